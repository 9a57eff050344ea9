//! The Industrialize action: Mines, Turbines and Coal Mines.

use super::{
    RED_COST, not_listed,
    payment::{Cost, Means},
    task::Procedure,
};
use crate::{
    action::{Action, Choices},
    ids::{Effect, Id, IndustrySite, Row, Seat, Set},
    rules::{EffectKind, Event, Piece, Rules, Terms},
    state::{Cause, Industrialize, Player, State, Step, raise},
};

type Choice = fn(Row) -> Action;

pub(super) const PIECES: [(Piece, Choice); 3] = [
    (Piece::Mine, Action::Mine),
    (Piece::Turbine, Action::Turbine),
    (Piece::CoalMine, Action::CoalMine),
];

/// Where the seat can build, and for how much.
pub(super) struct BuildOptions<'a> {
    rules: &'a Rules,
    player: &'a Player,
    terms: &'a Terms,
    empty: Set<IndustrySite>,
    means: Means,
}

impl BuildOptions<'_> {
    #[inline]
    fn worker_discount(&self) -> u8 {
        self.terms.worker_discount.saturating_add(self.player.modifiers.worker_discount)
    }

    #[inline]
    fn cost(&self, piece: Piece, row: Row, red: bool) -> Cost {
        let workers = match piece {
            // With a discount, the Worker who stays there comes from the reserve.
            Piece::CoalMine => u8::from(self.worker_discount() == 0 || self.player.reserve == 0),
            _ => self.rules.player_board.rows[row].cost.saturating_sub(self.worker_discount()),
        };
        let thaler = (RED_COST * u32::from(red)).saturating_sub(self.terms.discount.into());
        Cost { thaler, workers: workers.into() }
    }

    #[inline]
    fn empty_for(&self, piece: Piece) -> Set<IndustrySite> {
        let map = &self.rules.map;
        let sites = self.empty & map.sites_for(piece);
        if !self.terms.alongside {
            return sites;
        }
        let same = (self.player.industry & map.sites_for(piece)) - map.coal_mines;
        sites & map.industry_in(same.iter().map(|site| map.industry_sites[site].city).collect())
    }

    /// Whether the seat's board has this row, or this slot for a Coal Mine.
    #[inline]
    pub(super) fn exists(&self, piece: Piece, row: Row) -> bool {
        let board = &self.rules.player_board;
        match piece {
            Piece::CoalMine => row.index() < board.extraction_slots,
            _ => !board.rows[row].extension | self.player.modifiers.extension(),
        }
    }

    /// Whether the seat has this row's piece, and can pay for it on a red site or a black one.
    #[inline]
    fn can_build(&self, piece: Piece, row: Row, red: bool) -> bool {
        let exists = self.exists(piece, row);
        self.player.sites(piece)[row.index()].is_none()
            & exists
            & self.means.cover(self.cost(piece, row, red))
    }

    /// The empty sites that this row's piece can take.
    #[inline]
    fn sites(&self, piece: Piece, row: Row) -> Set<IndustrySite> {
        let too_dear = self.rules.map.red_industry.only_if(!self.can_build(piece, row, true));
        (self.empty_for(piece) - too_dear).only_if(self.can_build(piece, row, false))
    }

    /// Each row with whether its piece has a site; none if no site is empty.
    #[inline(always)]
    fn rows(&self, piece: Piece) -> impl Iterator<Item = (Row, bool)> {
        let empty = self.empty_for(piece);
        let only_red = (empty - self.rules.map.red_industry).is_empty();
        let rows = if empty.is_empty() { 0 } else { self.rules.player_board.rows.count() };
        (0..rows).map(Row::new).map(move |row| (row, self.can_build(piece, row, only_red)))
    }
}

impl Industrialize {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, piece: None, row: None, site: None }
    }

    #[inline(never)]
    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        let options = self.build_options(state, rules);
        let any = |piece| options.rows(piece).any(|(_, possible)| possible);
        any(Piece::Mine) || any(Piece::Turbine) || any(Piece::CoalMine)
    }

    #[inline]
    pub(super) fn build_options<'a>(&self, state: &'a State, rules: &'a Rules) -> BuildOptions<'a> {
        let (player, terms) = (&state[self.seat], &rules.terms[self.effect]);
        let anywhere = terms.anywhere || player.modifiers.industrialize_anywhere();
        let empty = rules.map.industry_in(state.reach(rules, self.seat, anywhere))
            - state.board.taken_industry;
        BuildOptions { rules, player, terms, empty, means: player.means() }
    }

    /// The pair reward of a row, or the rewards beside a slot of the Extraction tile.
    fn push_rewards(&self, state: &mut State, rules: &Rules, piece: Piece, row: Row) {
        let (seat, board, player) = (self.seat, &rules.player_board, &state[self.seat]);
        if piece == Piece::CoalMine {
            let filled = player.coal_mines;
            let borders = board.borders.iter().filter(|border| {
                border.slots.contains(row)
                    && border.slots.iter().all(|s| filled[s.index()].is_some())
            });
            state.push_effects(seat, borders.map(|border| border.reward));
        } else if player.mines[row.index()].is_some() && player.turbines[row.index()].is_some() {
            state.pending.push(Step::Effect { seat, effect: board.rows[row].pair_reward });
        }
    }
}

impl Procedure for Industrialize {
    const CAUSE: Cause = Cause::Industrialize;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        let options = self.build_options(state, rules);
        match (self.piece.zip(self.row), self.site) {
            (None, _) => {
                for (piece, action) in PIECES {
                    legal.add(
                        action,
                        options
                            .rows(piece)
                            .map(|(row, possible)| Set::of(row).only_if(possible))
                            .collect(),
                    );
                }
            }
            (Some((piece, row)), None) => {
                let sites = options.sites(piece, row);
                legal.add(Action::IndustrySite, sites);
            }
            (Some((piece, row)), Some(site)) => {
                return Some(options.cost(piece, row, rules.map.red_industry.contains(site)));
            }
        }
        None
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        match action {
            Action::Mine(row) => (self.piece, self.row) = (Some(Piece::Mine), Some(row)),
            Action::Turbine(row) => (self.piece, self.row) = (Some(Piece::Turbine), Some(row)),
            Action::CoalMine(slot) => (self.piece, self.row) = (Some(Piece::CoalMine), Some(slot)),
            Action::IndustrySite(site) => self.site = Some(site),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules, paid: Cost) {
        let ((piece, row), site) =
            self.piece.zip(self.row).zip(self.site).expect("every choice is made");
        // A Turbine does not trigger on its own building.
        let (seat, powers) = (self.seat, state[self.seat].powers);
        let extra = rules.terms[self.effect].uranium;
        let (mut cubes, last_cubes) =
            if rules.readings.uranium_at_the_end { (0, extra) } else { (extra, 0) };
        match piece {
            Piece::Mine => {
                let mines = 1 + state[seat].mines.iter().flatten().count() as u8;
                cubes = cubes
                    .saturating_add(mines)
                    .saturating_add(rules.map.industry_sites[site].bonus);
            }
            Piece::CoalMine => {
                // A discount that the empty reserve cannot give is worth a Thaler.
                let refund =
                    paid.workers > 0 && self.build_options(state, rules).worker_discount() > 0;
                raise(&mut state[seat].thaler, u32::from(refund));
                state[seat].reserve -= 1;
                state.tell_changes(Cause::Industrialize);
            }
            Piece::Turbine => {}
        }
        state.put_industry(rules, seat, Some(row), site);

        if state.patron_follows(rules, seat, !rules.readings.patron_price_at_the_end) {
            state.pending.push(Step::Patron { seat });
        }
        state.push_triggers_of(rules, seat, powers, [(Event::AfterIndustrialize, true)]);
        state.push_uranium(seat, last_cubes);
        self.push_rewards(state, rules, piece, row);
        let events = [
            (Event::MineOrTurbineBuilt, piece != Piece::CoalMine),
            (Event::Industrialized, true),
            (Event::IndustrializedOnRed, rules.map.red_industry.contains(site)),
        ];
        state.push_triggers_of(rules, seat, powers, events);
        state.push_uranium(seat, cubes);
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        let options = self.build_options(state, rules);
        matches!(rules.effects[self.effect], EffectKind::Industrialize(_))
            && match (self.piece, self.row) {
                (None, None) => self.site.is_none() && self.can_start(state, rules),
                (Some(piece), Some(row)) => options.sites(piece, row).allows(self.site),
                _ => false,
            }
    }
}
