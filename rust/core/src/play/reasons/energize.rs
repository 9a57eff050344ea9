//! Why a Building cannot be energized, or not in this way.

use super::{Decision, Reason, shortfall::Need};
use crate::{
    action::Action,
    ids::{Effect, Id},
    state::{Energize, Step, Target, Task},
};

impl Decision<'_> {
    /// For an Energize that no Thaler or electricity make possible.
    pub(super) fn why_no_target(&self, effect: Effect) -> Reason {
        let (player, on_board) = (self.player(), self.rules.terms[effect].on_board);
        let unbuilt = player.unbuilt - player.energized_on_board;
        if !on_board && !self.state.unenergized_sites(self.seat).is_empty() {
            Reason::NotJoined
        } else if player.presence_marker.is_some() && !unbuilt.is_empty() {
            Reason::NoPresence
        } else {
            Reason::NoneLeft { subject: "target" }
        }
    }

    pub(super) fn why_no_energize(&self, action: Action) -> Option<Reason> {
        let Self { state, rules, seat, .. } = *self;
        let cause = match (action, state.task, self.step()) {
            (Action::Power(site), _, Some(Step::EnergizeNew { site: new, .. })) if site == new => {
                Reason::NotJoined
            }
            (Action::Copy(places), Some(Task::Energize(task)), _) if self.asks(action) => {
                let other = rules.seat_after(seat, places.index());
                if state.copyable_turbines(rules, seat).any(|built| built == other) {
                    self.why_no_target(task.effect)
                } else {
                    Reason::Unbuilt
                }
            }
            (Action::Plant(_), ..) if self.asks(action) => Reason::NotJoined,
            (Action::Power(site), Some(Task::Energize(task)), _) => {
                self.why_not_this_target(task, Target::Site(site))?
            }
            (Action::PowerOnBoard(building), Some(Task::Energize(task)), _) => {
                self.why_not_this_target(task, Target::OnBoard(building))?
            }
            _ => return None,
        };
        self.lacks_for(action, Some(Need::Electricity)).or(Some(cause))
    }

    fn why_not_this_target(&self, task: Energize, target: Target) -> Option<Reason> {
        let (Self { state, rules, seat, .. }, player) = (*self, self.player());
        if task.must_copy(state, rules) || task.plant.is_some() || !task.takes_target(state, rules)
        {
            return None;
        }
        Some(match target {
            _ if task.targets.contains(&Some(target)) => return None,
            Target::Site(site) if state.board.buildings[site.index()].is_none() => Reason::Absent,
            Target::Site(site) if state.board.energized.contains(site) => Reason::Already,
            Target::Site(site) if !state.unenergized_sites(seat).contains(site) => {
                Reason::RivalsBuilding
            }
            Target::Site(_) if rules.terms[task.effect].on_board => Reason::WrongKind,
            Target::Site(_) => Reason::NotJoined,
            Target::OnBoard(face)
                if player.presence_marker.is_none() || !player.unbuilt.contains(face) =>
            {
                Reason::Absent
            }
            Target::OnBoard(face) if player.energized_on_board.contains(face) => Reason::Already,
            Target::OnBoard(_) => Reason::NoPresence,
        })
    }

    /// For the amounts of fuel, fees and bids. Those that are legal have no gap.
    pub(super) fn why_not_so_many(&self, action: Action) -> Option<Reason> {
        let amount_of =
            |action| if let Action::Bid(vp) = action { Some(vp) } else { action.amount() };
        let source_of = |action: Action| Some(action.code() - usize::from(amount_of(action)?));
        let others = self
            .legal
            .iter(&self.rules.by_code)
            .filter(|&other| source_of(other) == source_of(action));
        let amounts: Vec<u32> = others.filter_map(amount_of).map(u32::from).collect();
        let (&least, &most) = amounts.first().zip(amounts.last())?;
        let bound = if u32::from(amount_of(action)?) < least {
            Reason::AtLeast { amount: least }
        } else {
            Reason::AtMost { amount: most }
        };
        let lacks = self.state.task.and_then(|_| self.lacks_for(action, None));
        lacks.or(Some(bound))
    }
}
