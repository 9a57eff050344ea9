//! The decision at hand: the action under way with its choices, and the pending steps.

use super::{HALF, ONE, Writer, flag, number};
use crate::{
    ids::{Effect, Id},
    rules::layout::LISTED_STEPS,
    state::{Energize, Menu, Step, Target, Task},
};

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn pending(&mut self) {
        let (state, at) = (self.state, self.layout);
        if let Some(task) = &state.task {
            self.task(task);
        }
        for (depth, &step) in state.pending.iter().rev().enumerate() {
            let (kind, [a, b, c, d]) = describe(step);
            self.part(at.step_counts).count(kind);
            if depth < LISTED_STEPS {
                let seat = step.seat().map_or(0, |seat| self.place(seat) as u8 + 1);
                self.row(at.steps, depth).amounts([kind as u8 + 1, seat, a, b, c, d]);
            }
            if depth == 0 {
                self.part(at.step).flag(kind);
                let mut listed = self.part(at.step_effects);
                let mut list = |effect: Effect| listed.count(effect.index());
                match step {
                    Step::Actions { effects, .. } => effects.iter().for_each(&mut list),
                    Step::Rewards { effects, .. } => effects.iter().for_each(&mut list),
                    _ => {}
                }
            }
        }
    }

    #[inline(always)]
    fn task(&mut self, task: &Task) {
        let at = self.layout;
        let (kind, effect, own_flag) = match *task {
            Task::Pay(pay) => (0, Some(pay.effect), false),
            Task::Urbanize(urbanize) => {
                self.part(at.chosen_buildings).one(urbanize.building);
                self.part(at.chosen_urban_sites).one(urbanize.site);
                (1, Some(urbanize.effect), false)
            }
            Task::Industrialize(build) => {
                if let Some(piece) = build.piece {
                    self.row(at.chosen_piece, piece as usize).one(build.row);
                }
                self.part(at.chosen_place).amount(0, number(build.site));
                (2, Some(build.effect), false)
            }
            Task::Market(market) => {
                for (value, tile) in [ONE, HALF].into_iter().zip(market.tiles) {
                    self.part(at.chosen_tiles).places([tile], value);
                }
                (3, Some(market.effect), market.closed)
            }
            Task::Contract(take) => {
                self.part(at.chosen_contract).one(take.contract);
                self.part(at.chosen_contract_space).one(take.space);
                (4, Some(take.effect), false)
            }
            Task::Energize(ref energize) => {
                self.energize(energize);
                (5, Some(energize.effect), energize.sole)
            }
            Task::Railway(railway) => {
                self.part(at.chosen_tiles).one(Some(railway.tile));
                self.part(at.chosen_place).amounts([number(railway.space), flag(railway.reversed)]);
                (6, None, railway.long)
            }
            Task::Boat(boat) => {
                self.part(at.chosen_place).amount(0, number(boat.lane));
                (7, Some(boat.effect), false)
            }
            Task::Move(moving) => {
                self.part(at.chosen_place).amount(0, number(Some(moving.city)));
                (8, None, false)
            }
        };
        self.part(at.action).flag(kind);
        let terms = effect.map(|effect| self.rules.terms[effect]).unwrap_or_default();
        let mut cells = self.part(at.action_terms);
        cells.amounts([terms.discount, terms.worker_discount, terms.uranium, terms.electricity]);
        cells.amount(4, number(effect));
        for (index, set) in (5..).zip([terms.anywhere, terms.double, terms.free, own_flag]) {
            cells.amount(index, flag(set));
        }
    }

    #[inline(always)]
    fn energize(&mut self, energize: &Energize) {
        let (at, rules) = (self.layout, self.rules);
        for (value, target) in [ONE, HALF].into_iter().zip(energize.targets) {
            match target {
                Some(Target::Site(site)) => {
                    self.part(at.chosen_urban_sites).amount(site.index(), value)
                }
                Some(Target::OnBoard(id)) => {
                    self.part(at.chosen_buildings).amount(id.index(), value)
                }
                None => {}
            }
        }
        self.part(at.chosen_plant).one(energize.plant);
        let copied = energize.copied.map_or(0, |seat| self.place(seat) as u8 + 1);
        let (rows, areas) = (rules.player_board.rows.count(), rules.map.coal_areas.count());
        let lists = [
            (&energize.burn[..], rows),
            (&energize.fees[..], rules.seats - 1),
            (&energize.coal[..], areas),
            (&energize.enrich[..], rows),
        ];
        let (mut cells, mut start) = (self.part(at.chosen_amounts), 0);
        for (amounts, length) in lists {
            for (index, &amount) in amounts.iter().enumerate() {
                cells.amount(start + index, u32::from(ONE) + u32::from(amount));
            }
            start += length;
        }
        cells.amount(start, copied);
    }
}

/// The step's kind, in the order of `docs/appendix/observations.md`, and its fields as numbers.
#[inline(always)]
fn describe(step: Step) -> (usize, [u8; 4]) {
    fn listed<const N: usize>(menu: Menu<N>) -> [u8; 4] {
        let mut effects = menu.iter();
        std::array::from_fn(|_| number(effects.next()))
    }
    let one = |field: u8| [field, 0, 0, 0];
    match step {
        Step::Effect { effect, .. } => (0, one(number(Some(effect)))),
        // This step shares a kind, since a new one would change the layout that models were trained
        // on.
        Step::Turbines { .. } => (0, one(0)),
        Step::Actions { effects, window, .. } => {
            let [first, second, ..] = listed(effects);
            (1, [first, second, window.map_or(0, |window| window as u8 + 1), 0])
        }
        Step::Rewards { effects, .. } => (2, listed(effects)),
        Step::Uranium { count, .. } => (3, one(count)),
        Step::Income { count, .. } => (4, one(count)),
        Step::Technology { level, .. } => (5, one(level)),
        Step::SecondReward { space, .. } => (6, one(number(Some(space)))),
        Step::Railway { tile, .. } => (7, one(number(tile))),
        Step::Inauguration { link, .. } => (8, one(number(Some(link)))),
        Step::Marker { .. } => (9, one(0)),
        Step::Nucleum { .. } => (10, one(0)),
        Step::RefillMarket { .. } => (11, one(0)),
        Step::RefillOffer { deck, .. } => (12, one(deck as u8)),
        Step::Follower { .. } => (13, one(0)),
        Step::Unlock { level, .. } => (14, one(level)),
        Step::Copy { level, .. } => (15, one(level)),
        Step::EnergizeNew { site, .. } => (16, one(number(Some(site)))),
        Step::Patron { .. } => (17, one(0)),
        Step::FreeActions { .. } => (18, one(0)),
        Step::DrawRailway { .. } => (19, one(0)),
        Step::DrawBoxed { .. } => (20, one(0)),
        Step::Baron { job, tile, site, city, .. } => {
            (21, [number(Some(job)), number(tile), number(site), number(city)])
        }
        Step::BaronActions { effects, .. } => (22, listed(effects)),
        Step::Roll { .. } => (23, one(0)),
        Step::DrawLogic { .. } => (24, one(0)),
        Step::NeutralBuilding { city } => (25, one(number(Some(city)))),
        Step::Rubble { card } => (26, one(number(Some(card)))),
        Step::MiningRubble { city } => (27, one(number(Some(city)))),
    }
}
