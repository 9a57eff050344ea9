//! The loop that runs a position from one decision to the next. See `docs/appendix/decisions.md`.
//!
//! Nothing in this module allocates, except `reasons`.

mod auction;
mod baron;
mod boat;
mod contract;
mod conversions;
mod draw;
mod effects;
mod ending;
mod energize;
mod free_actions;
mod fuel_plan;
mod gain;
mod industrialize;
mod market;
mod patron;
mod pay;
mod payment;
mod placement;
mod railway;
mod reasons;
mod recharge;
mod sampled;
mod setup;
mod solo;
mod steps;
mod task;
mod technology;
mod turn;
mod turn_end;
mod urbanize;

pub use reasons::Reason;
pub(crate) use recharge::KINGS_DAYS;
pub(crate) use technology::MAX_POINTS;
pub(crate) use turn_end::TurnEnd;

use crate::{
    action::{Action, Choices, Legal},
    ids::Seat,
    rules::Rules,
    state::{Cause, Conversions, EventKind, Phase, State, Step, Stream},
};

/// The extra cost of a red site or railway space, in Thaler.
pub(crate) const RED_COST: u32 = 2;

/// Who is to act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Node {
    /// This seat chooses an action.
    Decision(Seat),
    /// A draw from this stream is due.
    Chance(Stream),
    /// The game has ended.
    Over,
}

impl State {
    /// Runs on until there is a real choice or a draw, and lists it in `legal`.
    ///
    /// `on_forced` is told each action that the engine takes because it is the only one.
    #[inline]
    pub fn settle(
        &mut self,
        rules: &Rules,
        legal: &mut Legal,
        mut on_forced: impl FnMut(Action),
    ) -> Node {
        let mut choices = Choices::new();
        let node = self.settle_after(rules, &mut choices, None, &mut on_forced);
        legal.clear();
        legal.extend(choices.iter(&rules.by_code));
        node
    }

    /// Applies the action taken, if any, then runs on to the next choice or draw and lists it.
    #[inline(never)]
    pub(crate) fn settle_after(
        &mut self,
        rules: &Rules,
        legal: &mut Choices,
        taken: Option<(Seat, Action)>,
        on_forced: &mut dyn FnMut(Action),
    ) -> Node {
        let node = self.run_on(rules, legal, taken, |state, seat, action| {
            state.tell(Some(seat), || EventKind::Forced { action: rules.id(action) });
            on_forced(action);
        });
        if let Node::Chance(stream) = node {
            self.list_deck(rules, stream, legal);
        }
        node
    }

    /// The loop itself: applies the action taken, if any, and runs on to the next choice or draw. A
    /// draw from a deck or the die is left unlisted, since `sample` needs no list of those.
    #[inline(always)]
    pub(crate) fn run_on(
        &mut self,
        rules: &Rules,
        legal: &mut Choices,
        mut taken: Option<(Seat, Action)>,
        mut on_forced: impl FnMut(&Self, Seat, Action),
    ) -> Node {
        loop {
            if let Some((seat, action)) = taken {
                self.answer(rules, seat, action);
            }
            let seat = loop {
                legal.clear();
                let node = if self.task.is_some() {
                    self.work_on_task(rules, legal)
                } else if let Some(step) = self.next_step() {
                    self.work_on_step(rules, step, legal)
                } else if self.phase != Phase::Play {
                    if self.is_over() { Some(Node::Over) } else { self.work_on_setup(rules, legal) }
                } else if self.ready_turn(rules, legal) {
                    self.list_openings(rules, legal);
                    self.list_free_conversions(rules, self.turn_player, legal);
                    return Node::Decision(self.turn_player);
                } else {
                    None
                };
                match node {
                    None => {}
                    Some(Node::Decision(seat)) => break seat,
                    Some(node) => return node,
                }
            };
            self.list_free_conversions(rules, seat, legal);
            let Some(only) = legal.only(&rules.by_code) else { return Node::Decision(seat) };
            on_forced(self, seat, only);
            taken = Some((seat, only));
        }
    }

    /// Finishes the turn, if one is open. True if a player is then to open the next.
    #[inline(always)]
    fn ready_turn(&mut self, rules: &Rules, scratch: &mut Choices) -> bool {
        if self.turn_kind.is_some() {
            self.finish_turn(rules, scratch);
            if self.turn_kind.is_some() || self.is_over() {
                return false;
            }
        }
        if rules.is_baron(self.turn_player) {
            self.open_baron_turn(rules);
            return false;
        }
        true
    }

    /// Applies an action that `settle` listed for this seat. Call `settle` next.
    pub fn apply(&mut self, rules: &Rules, seat: Seat, action: Action) {
        self.answer(rules, seat, action);
    }

    #[inline(always)]
    fn answer(&mut self, rules: &Rules, seat: Seat, action: Action) {
        if matches!(action, Action::ConvertWorker | Action::ConvertUranium(_)) {
            self[seat].convert(action);
            self.tell_changes(Cause::Conversion);
        } else if let Some(task) = &mut self.task {
            task.choose(rules, action);
        } else if let Some(step) = self.next_step() {
            self.drop_step();
            self.answer_step(rules, seat, step, action);
        } else if self.phase == Phase::Setup {
            self.answer_setup(rules, seat, action);
        } else {
            self.open_turn(rules, seat, action);
        }
    }

    /// Removes the next step. `pop` would also write a default over it.
    #[inline(always)]
    fn drop_step(&mut self) {
        self.pending.set_len(self.pending.len() - 1);
    }

    /// The step on top of the stack. Unlike `last`, it takes one comparison.
    #[inline(always)]
    fn next_step(&self) -> Option<Step> {
        self.pending.as_inner().get(self.pending.len().wrapping_sub(1)).copied()
    }

    #[inline]
    fn converts_any_time(&self) -> bool {
        self.run.conversions == Conversions::AnyTime
    }
}

/// Stops on an action that the node did not list. `Game` checks before it gets here.
#[cold]
#[track_caller]
fn not_listed(action: Action) -> ! {
    panic!("{action:?} was not among the legal actions")
}
