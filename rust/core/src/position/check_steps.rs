//! The checks of the pending steps and the action under way.

use crate::{
    action::{Action, Split},
    error::{Faults, check},
    ids::{Effect, Id},
    play::KINGS_DAYS,
    rules::{ContractDeck, EffectKind, MAX_PENDING, Rules},
    state::{EndCondition, State, Step, TurnKind},
};

impl State {
    /// The last seat's third marker meets an end condition, but only at the end of its Recharge.
    pub(super) fn check_recharges(&self, rules: &Rules, faults: &mut Faults) {
        let in_the_end =
            |seat| self.recharges(rules, seat) + self.steps_like(Step::Marker { seat });
        let due = !rules.is_solo()
            && !self.has_met(EndCondition::Recharges)
            && rules.all_seats().all(|seat| in_the_end(seat) >= KINGS_DAYS);
        let noted = self.turn_kind == Some(TurnKind::Recharge)
            && in_the_end(self.turn_player) == KINGS_DAYS;
        if self.all_have_recharged_enough(rules) {
            check!(faults, !due || noted, "end_conditions", "lacks \"recharges\", which is met");
        } else {
            check!(
                faults,
                !due || noted,
                "pending",
                "a `marker` step belongs to the Recharge of the seat whose turn it is"
            );
        }
    }

    fn steps_like(&self, step: Step) -> u32 {
        self.pending.iter().filter(|&&pending| pending == step).count() as u32
    }

    fn check_followers(&self, rules: &Rules, faults: &mut Faults) {
        for seat in rules.all_seats() {
            let (player, steps) = (&self[seat], self.steps_like(Step::Follower { seat }));
            let covered = player.played.len() - u32::from(player.slots_filled);
            let free = (player.played & rules.decks.chaining_tiles).len().saturating_sub(covered);
            check!(
                faults,
                steps <= free,
                "pending",
                "a `follower` step of seat {} needs a played Chaining tile with nothing on it",
                seat.index()
            );
        }
    }

    pub(super) fn check_pending(&self, rules: &Rules, faults: &mut Faults) {
        let has_id = |&effect: &Effect| rules.id(Action::Do(effect)) != u16::MAX;
        let choosable = |effect| match &rules.effects[effect] {
            EffectKind::Choice { options } => options.iter().all(has_id),
            _ => has_id(&effect),
        };
        for (index, &step) in self.pending.iter().rev().enumerate() {
            let place = || format!("pending[{index}]");
            check!(
                faults,
                self.step_fits_seat_and_phase(rules, step),
                place(),
                "does not fit the phase or the seat"
            );
            let fits = match step {
                Step::Effect { effect, .. } if rules.keeps_steps_open => {
                    !rules.effects[effect].is_action() || has_id(&effect)
                }
                Step::Actions { effects, .. } => effects.iter().all(choosable),
                Step::Rewards { effects, .. } => effects.iter().all(choosable),
                Step::Uranium { count, .. } => count > 0,
                Step::Income { count, .. } => {
                    let split = || Split::all(count).map(Action::Advance);
                    count <= Split::MAX_STEPS && split().all(|action| rules.id(action) != u16::MAX)
                }
                Step::Technology { level, .. }
                | Step::Unlock { level, .. }
                | Step::Copy { level, .. } => (1..=3).contains(&level),
                Step::RefillOffer { deck, .. } => {
                    matches!(deck, ContractDeck::Silver | ContractDeck::Gold)
                }
                _ => true,
            };
            check!(
                faults,
                fits,
                place(),
                "holds an amount, deck or effect that this step cannot offer"
            );
        }
        self.check_followers(rules, faults);
        let seats = self.players[..rules.players]
            .iter()
            .filter_map(|player| Some((player.experiment?, player.powers)));
        let most = MAX_PENDING.saturating_sub(rules.depth.headroom(seats));
        check!(
            faults,
            self.pending.len() <= most,
            "pending",
            "this position has room for {most} steps"
        );
        // Trying the action out needs a state that is sound.
        let finishable =
            !faults.is_empty() || self.task.is_none_or(|task| task.can_finish(self, rules));
        check!(
            faults,
            finishable,
            "action",
            "its choices are not legal, or it cannot be finished and paid"
        );
    }
}
