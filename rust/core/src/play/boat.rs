//! The Place a Boat action.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{Effect, Lane, Seat, Set},
    rules::{EffectKind, Rules},
    state::{Boat, Cause, State},
};

impl Boat {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, lane: None }
    }

    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        self.lanes(state, rules).next().is_some()
    }

    /// 1 Thaler, and 1 for each Boat that is there.
    fn cost(&self, state: &State, rules: &Rules, lane: Lane) -> Cost {
        let fleets =
            state.players.iter().map(|player| player.boats).chain([state.board.neutral_boats]);
        let price = 1 + fleets.filter(|fleet| fleet.contains(lane)).count() as u32;
        Cost::thaler(if rules.terms[self.effect].free { 0 } else { price })
    }

    fn lanes(&self, state: &State, rules: &Rules) -> impl Iterator<Item = Lane> {
        let player = &state[self.seat];
        let open = (rules.map.all_lanes - player.boats)
            .only_if(player.boats.len() < rules.setup.boats.into());
        open.iter().filter(|&lane| player.means().cover(self.cost(state, rules, lane)))
    }
}

impl Procedure for Boat {
    const CAUSE: Cause = Cause::Boat;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        if self.lane.is_none() {
            legal.extend(self.lanes(state, rules).map(Action::Boat));
        }
        self.lane.map(|lane| self.cost(state, rules, lane))
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        let Action::Boat(lane) = action else { not_listed(action) };
        self.lane = Some(lane);
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        state.put_boat(rules, self.seat, self.lane.expect("every choice is made"));
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::PlaceBoat(_))
            && self.lanes(state, rules).collect::<Set<_>>().allows(self.lane)
    }
}
