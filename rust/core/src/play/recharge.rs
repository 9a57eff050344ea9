//! Income, Milestone markers and King's Day.

use std::mem::take;

use crate::{
    ids::Seat,
    rules::Rules,
    state::{Cause, EndCondition, EventKind, Player, State, Step, Track, raise},
};

/// The most Temporary Potential tiles that one Recharge can use.
const MAX_POTENTIAL: u8 = 2;
pub(crate) const KINGS_DAYS: u32 = 3;
const KINGS_DAY_PRIZES: [u32; 2] = [6, 2];

impl Player {
    /// The lowest space of the tier above the seat's tokens, if it may use that.
    #[inline]
    pub(super) fn next_tier_space(&self, rules: &Rules) -> Option<u8> {
        if !self.modifiers.next_tier() {
            return None;
        }
        let track = &rules.side_board.track;
        let reached = track.iter().rfind(|space| u32::from(space.value) <= self.achievements)?;
        let next = track.iter().find(|space| space.tier > reached.tier)?;
        (self.markers[next.tier] == 0).then_some(next.value)
    }

    /// The slots that count as filled for income.
    fn income_slots(&self, rules: &Rules, potential: u8) -> u8 {
        let filled = self.slots_filled.saturating_add(self.modifiers.constant_potential);
        filled.saturating_add(potential).min(rules.player_board.tile_slots)
    }

    /// The Thaler, Workers and VP of a Recharge with so many Temporary Potential tiles.
    #[inline]
    pub(crate) fn income_due(&self, rules: &Rules, potential: u8) -> [u32; 3] {
        let slots = self.income_slots(rules, potential);
        // Each slot stands over two steps of the tracks.
        let Some(covered) = (2 * usize::from(slots)).checked_sub(1) else { return [0; 3] };
        let [thaler, workers, vp] = self.income.map(|steps| covered.min(steps.into()));
        let tracks = &rules.player_board.income;
        let vp = [tracks.thaler_track_vp[thaler], tracks.worker_track_vp[workers], tracks.vp[vp]];
        [
            tracks.thaler[thaler].into(),
            tracks.workers[workers].into(),
            vp.into_iter().map(u32::from).sum(),
        ]
    }

    /// The Temporary Potential tiles that have a slot to fill.
    pub(super) fn usable_potential(&self, rules: &Rules) -> u8 {
        self.income_slots(rules, self.potential.min(MAX_POTENTIAL)) - self.income_slots(rules, 0)
    }
}

impl State {
    pub(super) fn collect_income(&mut self, rules: &Rules, seat: Seat, potential: u8) {
        let player = &mut self[seat];
        let [thaler, workers, vp] = player.income_due(rules, potential);
        player.potential -= potential;
        raise(&mut player.thaler, thaler);
        player.gain_workers(workers as u8);
        self.tell_track(seat, Track::Potential, potential, 0);
        self.gain_vp(rules, seat, vp, Cause::Income);
    }

    pub(super) fn place_marker(&mut self, rules: &Rules, seat: Seat, value: u8) {
        let side = &rules.side_board;
        if value == 0 {
            self[seat].markers_on_zero += 1;
            self.pending.push(Step::Effect { seat, effect: side.bailout });
            return;
        }
        let space = side.space(value).expect("the space was listed from the track");
        self[seat].markers[space.tier] = value;
        let on_top = side.track.last().is_some_and(|top| top.value == value);
        let rewards = [side.segments[space.segment].reward, on_top.then_some(side.top_reward)];
        self.push_effects(seat, rewards.into_iter().flatten());
        if take(&mut self.board.segment_nucleums[space.segment]) {
            self.pending.push(Step::Nucleum { seat });
        }
    }

    pub(super) fn finish_recharge(&mut self, rules: &Rules, seat: Seat) {
        self.hold_kings_day_if_due(rules, seat);
        let player = &mut self[seat];
        player.achievements = 0;
        player.pool |= take(&mut player.played);
        player.slots_filled = 0;
        self.tell_changes(Cause::Recharge);
    }

    /// Holds King's Day if the marker that this seat has just placed brings it on.
    pub(crate) fn hold_kings_day_if_due(&mut self, rules: &Rules, seat: Seat) {
        let count = self.recharges(rules, seat);
        if (1..=KINGS_DAYS).contains(&count) && self.fewest_recharges(rules) == count {
            self.hold_kings_day(rules, seat);
            if self.all_have_recharged_enough(rules) {
                self.meet(rules, seat, EndCondition::Recharges);
            }
        }
    }

    /// Whether the end condition of Recharges is met. A solo game lacks it.
    pub(crate) fn all_have_recharged_enough(&self, rules: &Rules) -> bool {
        self.fewest_recharges(rules) >= KINGS_DAYS && !rules.is_solo()
    }

    /// How often the seat has recharged. A Baron's first marker is from the setup, and does not
    /// count.
    pub(crate) fn recharges(&self, rules: &Rules, seat: Seat) -> u32 {
        self[seat].markers_placed().saturating_sub(rules.is_baron(seat).into())
    }

    fn fewest_recharges(&self, rules: &Rules) -> u32 {
        rules.all_seats().map(|seat| self.recharges(rules, seat)).min().unwrap_or(0)
    }

    fn hold_kings_day(&mut self, rules: &Rules, active: Seat) {
        self.tell(None, || EventKind::KingsDay);
        let mut ceiling = u32::MAX;
        for prize in KINGS_DAY_PRIZES {
            let markers = self.players.iter().flat_map(|player| player.markers);
            let lower = markers.filter(|&space| space > 0 && u32::from(space) < ceiling);
            let Some(highest) = lower.max() else { break };
            for player in self.players.iter_mut().filter(|player| player.markers.contains(&highest))
            {
                raise(&mut player.vp, prize);
            }
            self.tell_changes(Cause::KingsDay);
            ceiling = highest.into();
        }
        rules.clockwise(active).for_each(|seat| self.check_flag(rules, seat));
    }
}
