//! The action under way: its choices are collected, then it is paid, then carried out.

use super::{Node, payment::Cost};
use crate::{
    action::{Action, Choices},
    ids::Seat,
    rules::Rules,
    state::{Cause, State, Task},
};

pub(super) trait Procedure: Copy {
    /// What the event of its payment gives as the cause.
    const CAUSE: Cause;

    /// Whether `ask` may fill in choices that are not put to the seat.
    const FILLS_IN: bool = false;

    /// Lists the next choice; with every choice made, returns the cost instead.
    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost>;

    /// Notes a choice that `ask` listed.
    fn choose(&mut self, rules: &Rules, action: Action);

    /// Runs after the cost is paid.
    fn carry_out(self, state: &mut State, rules: &Rules, paid: Cost);

    /// Whether the choices so far are legal and the rest can be made and paid.
    /// It must cope with any values, since positions come from users.
    fn can_finish(&self, state: &State, rules: &Rules) -> bool;
}

macro_rules! tasks {
    ($($variant:ident),*) => {

        impl Task {
            #[inline(always)]
            pub(crate) fn choose(&mut self, rules: &Rules, action: Action) {
                match self {
                    $(Self::$variant(task) => task.choose(rules, action),)*
                }
            }

            pub(crate) fn seat(&self) -> Seat {
                match self {
                    $(Self::$variant(task) => task.seat,)*
                }
            }

            pub(crate) fn can_finish(&self, state: &State, rules: &Rules) -> bool {
                match self {
                    $(Self::$variant(task) => task.can_finish(state, rules),)*
                }
            }
        }

        impl State {
            #[inline(always)]
            pub(super) fn work_on_task(
                &mut self,
                rules: &Rules,
                legal: &mut Choices,
            ) -> Option<Node> {
                match self.task.as_ref()? {
                    $(Task::$variant(_) => {
                        // One function for each kind, to keep the stack frames small.
                        #[inline(never)]
                        fn work(state: &mut State, rules: &Rules, legal: &mut Choices) -> Option<Node> {
                            let Some(Task::$variant(task)) = state.task else { return None };
                            state.proceed(rules, task.seat, task, Task::$variant, legal)
                        }
                        work(self, rules, legal)
                    })*
                }
            }
        }
    };
}

tasks!(Pay, Urbanize, Industrialize, Market, Contract, Energize, Railway, Boat, Move);

impl State {
    #[inline]
    fn proceed<P: Procedure>(
        &mut self,
        rules: &Rules,
        seat: Seat,
        mut task: P,
        wrap: impl Fn(P) -> Task,
        legal: &mut Choices,
    ) -> Option<Node> {
        let cost = task.ask(self, rules, legal);
        if let Some(cost) = cost
            && self[seat].holds(cost)
        {
            self.task = None;
            self[seat].pay(cost);
            self.tell_changes(P::CAUSE);
            task.carry_out(self, rules, cost);
            return None;
        }
        if P::FILLS_IN {
            self.task = Some(wrap(task));
        }
        if let Some(cost) = cost
            && !self.converts_any_time()
        {
            self.list_conversions_for(seat, cost, legal);
        }
        Some(Node::Decision(seat))
    }
}
