//! The worth of each legal action, and the choice of the best.

use std::cell::LazyCell;

use super::{Greedy, heuristic::Heuristic};
use crate::{
    action::Action,
    ids::{Id, Seat, Set, Technology, Tile},
    rules::{PatronPower, Piece, Power, Rules, TrackSpace},
    state::{Phase, State, Task, nth},
};

/// Enough to break ties at random, and too little to change a clear choice.
const TIE_BREAK_NOISE: f32 = 0.1;
/// The price of an action to take only when nothing else is legal. Negated, it forces an action.
const LAST_RESORT: f32 = -100.0;

impl Greedy {
    /// Picks the best-rated of `legal`, the actions listed for this seat. `random` breaks ties.
    pub fn choose(
        &self,
        state: &State,
        rules: &Rules,
        seat: Seat,
        legal: &[Action],
        random: u64,
    ) -> Action {
        let (mut best, mut index) = ((f32::NEG_INFINITY, legal[0]), 0);
        self.rate(state, rules, seat, legal, |action, worth| {
            let worth = worth + TIE_BREAK_NOISE * (nth(random, index) >> 48) as f32 / 65536.0;
            best = if worth > best.0 { (worth, action) } else { best };
            index += 1;
        });
        best.1
    }

    /// Calls `rated` with each action and its worth in VP, in the order of `legal`.
    #[inline]
    pub fn rate(
        &self,
        state: &State,
        rules: &Rules,
        seat: Seat,
        legal: &[Action],
        rated: impl FnMut(Action, f32),
    ) {
        Heuristic::new(self, state, rules, seat).rate(legal, rated);
    }
}

impl Heuristic<'_> {
    #[inline]
    pub fn rate(&self, legal: &[Action], mut rated: impl FnMut(Action, f32)) {
        let space_values = LazyCell::new(|| self.space_values());
        let laying = LazyCell::new(|| match self.state.task {
            Some(Task::Railway(railway)) => {
                Some((self.tile_value(railway.tile), self.key_cities()))
            }
            _ => None,
        });
        let mut space_value = Default::default();
        for &action in legal {
            let worth = match action {
                Action::Rail(tile) => self.tile_value(tile).on_best(&space_values),
                Action::Lay(at) => laying.as_ref().map_or(0.0, |(tile, key_cities)| {
                    // Both ways of a space are listed together.
                    if !at.reversed() {
                        space_value = self.space_value(at.space(), key_cities);
                    }
                    tile.on(&space_value, at.reversed())
                }),
                _ => self.action(action),
            };
            rated(action, worth);
        }
    }

    fn action(&self, action: Action) -> f32 {
        let (w, rules) = (self.w, self.rules);
        match action {
            Action::ConvertWorker => LAST_RESORT + self.thaler - self.worker,
            Action::ConvertUranium(_) => LAST_RESORT + self.thaler - self.cube,
            _ if self.state.task.is_some() => self.choice(action),
            Action::Recharge => self.recharge(0),
            Action::RechargeWith(potential) => self.recharge(potential),
            Action::Play(tile) => self.play(tile),
            Action::Do(effect) => self.effect(effect),
            Action::Fulfill(contract) => {
                self.rewards(&rules.contracts[contract].reward) - LAST_RESORT
            }
            Action::Reward(space) => self.space(space),
            Action::Advance(split) => {
                (0..3).map(|track| self.steps(track, split.steps()[track])).sum()
            }
            Action::Unlock(technology) => self.unlock(technology),
            Action::Score | Action::Store(_) | Action::Power(_) => 1.0,
            Action::Marker(space) => {
                rules.side_board.space(space).map_or(-3.0, |space| self.marker(space))
            }
            Action::Nucleum(plant) => {
                let bonus = rules.map.plants[plant].bonus.map_or(0.0, |bonus| self.reward(bonus));
                let grid = self.state.board.grid[plant.index()];
                bonus + w.nucleum * (rules.map.industry_in(grid) & self.me.industry).len() as f32
            }
            Action::Patron | Action::PatronDo(_) => self.patron(action),
            Action::Move(city) if self.state.phase == Phase::Setup => {
                self.powered(false).contains(city).into()
            }
            Action::Move(_) | Action::Bid(_) => LAST_RESORT,
            _ => 0.0,
        }
    }

    /// A choice within the action under way.
    fn choice(&self, action: Action) -> f32 {
        let (rules, terms) = (self.rules, |effect| &self.rules.terms[effect]);
        match (self.state.task, action) {
            (Some(Task::Urbanize(task)), Action::Build(building)) => {
                let terms = terms(task.effect);
                self.urbanize(Set::of(building), self.urban_reach(terms), terms.discount)
            }
            (Some(Task::Urbanize(task)), Action::UrbanSite(site)) => self.urbanize(
                task.building.into_iter().collect(),
                Set::of(site),
                terms(task.effect).discount,
            ),
            (
                Some(Task::Industrialize(task)),
                Action::Mine(row) | Action::Turbine(row) | Action::CoalMine(row),
            ) => {
                let piece = match action {
                    Action::Mine(_) => Piece::Mine,
                    Action::Turbine(_) => Piece::Turbine,
                    _ => Piece::CoalMine,
                };
                let sites = self.industry_reach(terms(task.effect)) & rules.map.sites_for(piece);
                self.row(piece, row, terms(task.effect)) + self.industry_sites(piece, sites)
            }
            (_, Action::IndustrySite(site)) => {
                self.industry_sites(rules.map.industry_sites[site].piece, Set::of(site))
            }
            (Some(Task::Market(mut task)), Action::Buy(tile)) => {
                let before = task.cost(self.state, rules);
                task.tiles[usize::from(task.tiles[0].is_some())] = Some(tile);
                self.new_tile(tile) - (task.cost(self.state, rules) - before) as f32 * self.thaler
            }
            (_, Action::Take(contract)) => self.contract(contract),
            (_, Action::Space(space)) => self.space(space),
            (_, Action::Boat(lane)) => self.boat(lane),
            (Some(Task::Energize(_)), Action::Enrich(cubes)) => -f32::from(cubes.amount()),
            (Some(task @ Task::Energize(_)), _) => {
                let mut task = task;
                task.choose(rules, action);
                let Task::Energize(task) = task else { return 0.0 };
                // An Energize that is under way must not lose to a conversion.
                self.energize(&task).max(LAST_RESORT / 2.0)
            }
            _ => 0.0,
        }
    }

    fn play(&self, tile: Tile) -> f32 {
        let face = &self.rules.tiles[tile];
        let mut halves = face.effects.iter().map(|&half| self.quick_effect(half).max(0.0));
        let (first, second) = (halves.next().unwrap_or(0.0), halves.next().unwrap_or(0.0));
        // A Chaining tile lets the seat play another for free, so it always comes first.
        let chained = if face.chaining && first > 0.0 { -LAST_RESORT } else { 0.0 };
        self.w.play
            + first.max(second)
            + self.w.second_half * first.min(second)
            + self.w.fulfilment * self.objectives().ready
            + chained
    }

    fn unlock(&self, technology: Technology) -> f32 {
        let (w, face) = (self.w, &self.rules.technologies[technology]);
        let power = |power: &Power| match power {
            &Power::Immediate { effect } => self.quick_effect(effect).max(0.0),
            Power::Goal { vp, .. } => w.goal * f32::from(vp.get(1).copied().unwrap_or(0)),
            _ => w.lasting_technology * f32::from(face.level * face.level) * self.early,
        };
        f32::from(face.level) + face.powers.iter().map(power).sum::<f32>()
    }

    fn marker(&self, space: TrackSpace) -> f32 {
        let (w, side) = (self.w, &self.rules.side_board);
        let met = self.objectives().milestones_met[space.segment] + w.marker_growth * self.early;
        let reward = side.segments[space.segment].reward.map_or(0.0, |reward| self.reward(reward));
        let on_top = side.track.last().is_some_and(|top| top.value == space.value);
        (space.tier as f32 + 1.0) * met
            + reward
            + w.marker_height * f32::from(space.value)
            + w.nucleum * f32::from(self.state.board.segment_nucleums[space.segment])
            + if on_top { self.reward(side.top_reward) } else { 0.0 }
    }

    fn recharge(&self, potential: u8) -> f32 {
        let (w, me) = (self.w, self.me);
        let [thaler, workers, vp] =
            me.income_due(self.rules, potential).map(|amount| amount as f32);
        let markers = me.open_track_spaces(self.rules).map(|space| self.marker(space));
        w.recharge
            + w.recharge_late * (1.0 - self.early)
            + w.recharge_income * (thaler * self.thaler + workers * self.worker + vp)
            + w.recharge_tiles * f32::from(me.slots_filled)
            + w.recharge_marker * markers.fold(-3.0, f32::max)
    }

    fn patron(&self, action: Action) -> f32 {
        let Some(patron) = self.me.board(self.rules).patron.as_ref() else { return 0.0 };
        let gain = match (&patron.power, action) {
            (_, Action::PatronDo(effect)) => self.effect(effect) + 2.0 * self.thaler,
            (
                &PatronPower::BetweenActions { effect }
                | &PatronPower::AfterIndustrialize { effect },
                _,
            ) => self.effect(effect),
            _ => 0.0,
        };
        gain - f32::from(patron.cost)
    }
}
