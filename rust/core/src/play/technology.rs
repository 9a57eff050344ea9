//! Technology rewards: unlocking, points and copying.

use crate::{
    ids::{Effect, Seat, Technology},
    rules::{Event, Rules},
    state::{EndCondition, State, Step, Track},
};

pub(crate) const MAX_POINTS: u8 = 15;

impl State {
    pub(super) fn gain_technology(&mut self, seat: Seat, level: u8) {
        let player = &mut self[seat];
        if player.modifiers.technology_points() {
            let points = player.technology_points;
            player.technology_points = points.saturating_add(level).min(MAX_POINTS);
            self.tell_track(seat, Track::TechnologyPoints, points, self[seat].technology_points);
        } else {
            self.pending.push(Step::Technology { seat, level });
        }
    }

    pub(super) fn unlock(&mut self, rules: &Rules, seat: Seat, technology: Technology) {
        self.push_triggers(rules, seat, [(Event::Unlocked, true)]);
        let bits = self[seat].board(rules).technology_bits();
        bits.filter(|&(_, own)| own == technology)
            .for_each(|(bit, _)| self.activate_power(rules, seat, bit));
        if self[seat].has_every_technology(rules) {
            self.meet(rules, seat, EndCondition::Technologies);
        }
        if let Some(effect) = rules.technologies[technology].immediate() {
            self.offer(seat, effect);
        }
    }

    /// The immediate effects that the seat can take from its opponents' Technologies.
    pub(super) fn copyable(
        &self,
        rules: &Rules,
        seat: Seat,
        level: u8,
    ) -> impl Iterator<Item = Effect> {
        let unlocked =
            rules.clockwise(seat).skip(1).flat_map(|other| self[other].technologies(rules));
        unlocked
            .filter(move |&id| rules.technologies[id].level <= level)
            .filter_map(|id| rules.copyable(id))
    }
}
