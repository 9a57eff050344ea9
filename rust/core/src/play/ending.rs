//! VP on the track, and the end conditions.

use super::KINGS_DAYS;
use crate::{
    ids::{Id, Seat},
    rules::Rules,
    state::{Cause, EndCondition, EventKind, State, raise},
};

const CONDITION_VP: u32 = 3;

impl State {
    #[inline]
    pub(crate) fn gain_vp(&mut self, rules: &Rules, seat: Seat, vp: u32, cause: Cause) {
        raise(&mut self[seat].vp, vp);
        self.tell_changes(cause);
        self.check_flag(rules, seat);
    }

    #[inline]
    pub(super) fn check_flag(&mut self, rules: &Rules, seat: Seat) {
        if self.has_reached_flag(rules, seat) {
            self.meet(rules, seat, EndCondition::Vp);
        }
    }

    #[inline]
    pub(crate) fn has_reached_flag(&self, rules: &Rules, seat: Seat) -> bool {
        self[seat].vp + u32::from(self.solo.flag_lowered) >= rules.setup.flag
            && (!rules.is_baron(seat) || rules.solo().reaches_flag)
    }

    /// Notes that the seat meets an end condition. Each condition counts, and pays, once.
    #[cold]
    pub(crate) fn meet(&mut self, rules: &Rules, seat: Seat, condition: EndCondition) {
        if self.has_met(condition) {
            return;
        }
        self.end_conditions |= condition.bit();
        self.tell(Some(seat), || EventKind::EndCondition { subject: condition });
        self.count_down_if_triggered(rules);
        self.gain_vp(rules, seat, CONDITION_VP, Cause::EndCondition);
    }

    pub(crate) fn count_down_if_triggered(&mut self, rules: &Rules) {
        if self.turns_left.is_none() && self.end_is_triggered(rules) {
            self.turns_left = Some(self.turns_after_trigger(rules));
            self.tell(None, || EventKind::LastRound);
        }
    }

    pub(crate) fn has_met(&self, condition: EndCondition) -> bool {
        self.end_conditions & condition.bit() != 0
    }

    pub(crate) fn end_is_triggered(&self, rules: &Rules) -> bool {
        self.end_conditions.count_ones() >= rules.setup.end_conditions.into()
            || rules.is_solo()
                && rules.barons().all(|seat| self.recharges(rules, seat) >= KINGS_DAYS)
    }

    /// The turns left once the end is triggered: the rest of this round, and one more round.
    pub(crate) fn turns_after_trigger(&self, rules: &Rules) -> u8 {
        (2 * rules.seats - 1 - self.turn_player.index()) as u8
    }
}
