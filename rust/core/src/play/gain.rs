//! Gaining resources, income steps and Uranium.

use crate::{
    action::{Action, Choices},
    ids::{Id, Row, Seat, Set},
    rules::{Gain, Rules},
    state::{Cause, MAX_HELD, Player, State, Step, Track, raise},
};

pub(super) const VP_TRACK: usize = 2;
const INCOMES: [Track; 3] = [Track::ThalerIncome, Track::WorkerIncome, Track::VpIncome];

/// The repeats of a gain that are paid one by one. They use up any reserve and any income track.
const SINGLE_REPEATS: u32 = 1000;

impl Player {
    /// Repeats a gain whose Workers are all Thaler and whose income steps are all VP. The VP for
    /// the track are returned, not gained.
    #[cold]
    fn gain_at_once(&mut self, gain: &Gain, times: u32) -> u32 {
        let (all, modifiers) =
            (|each: u32| each.saturating_mul(times).min(MAX_HELD), self.modifiers);
        let tracks = [gain.thaler_income, gain.worker_income, gain.vp_income].map(u32::from);
        let beyond = tracks.into_iter().filter(|&steps| steps > 0).map(|steps| {
            let doubled = steps == 1 && modifiers.double_single_steps();
            steps + u32::from(doubled) + u32::from(modifiers.overflow_bonus)
        });
        let beyond: u32 = beyond.sum();
        let special = if modifiers.special_vp() { beyond } else { 0 };
        raise(&mut self.thaler, all(u32::from(gain.thaler) + u32::from(gain.workers)));
        raise(&mut self.achievements, all(gain.achievements.into()));
        raise(&mut self.special_vp, all(special));
        all(u32::from(gain.vp) + beyond - special)
    }
}

impl State {
    pub(super) fn gain(&mut self, rules: &Rules, seat: Seat, gain: &Gain) {
        let player = &mut self[seat];
        // `gain_workers` keeps the Thaler within their limit.
        player.thaler += u32::from(gain.thaler);
        player.gain_workers(gain.workers);
        raise(&mut player.achievements, u32::from(gain.achievements));
        let potential = player.potential;
        player.potential = potential.saturating_add(gain.potential);
        self.gain_vp(rules, seat, gain.vp.into(), Cause::Effect);
        self.tell_track(seat, Track::Potential, potential, self[seat].potential);
        self.advance_incomes(rules, seat, [gain.thaler_income, gain.worker_income, gain.vp_income]);
        if gain.any_income > 0 {
            self.pending.push(Step::Income { seat, count: gain.any_income });
        }
        self.push_uranium(seat, gain.uranium);
    }

    /// Repeats a gain that holds no choice.
    #[inline(never)]
    pub(super) fn gain_repeatedly(&mut self, rules: &Rules, seat: Seat, gain: &Gain, times: u32) {
        (0..times.min(SINGLE_REPEATS)).for_each(|_| self.gain(rules, seat, gain));
        if times > SINGLE_REPEATS {
            let special = self[seat].special_vp;
            let vp = self[seat].gain_at_once(gain, times - SINGLE_REPEATS);
            self.tell_track(seat, Track::SpecialVp, special, self[seat].special_vp);
            self.gain_vp(rules, seat, vp, Cause::Effect);
        }
    }

    #[inline]
    pub(super) fn advance_incomes(&mut self, rules: &Rules, seat: Seat, steps: [u8; 3]) {
        let mut tracks =
            (0..3).fold(0u8, |tracks, track| tracks | u8::from(steps[track] > 0) << track);
        while tracks != 0 {
            let track = tracks.trailing_zeros() as usize;
            self.advance_income(rules, seat, track, steps[track].into());
            tracks &= tracks - 1;
        }
    }

    /// Steps beyond the end of the track are 1 VP each.
    pub(super) fn advance_income(&mut self, rules: &Rules, seat: Seat, track: usize, steps: u32) {
        let player = &mut self[seat];
        let steps = if steps == 1 && player.modifiers.double_single_steps() { 2 } else { steps };
        let taken =
            steps.min((rules.player_board.income.last_step() - player.income[track]).into());
        player.income[track] += taken as u8;
        self.tell_track(seat, INCOMES[track], 0, taken);
        if steps > taken {
            let player = &mut self[seat];
            let vp = steps - taken + u32::from(player.modifiers.overflow_bonus);
            if player.modifiers.special_vp() {
                let special = player.special_vp;
                raise(&mut player.special_vp, vp);
                self.tell_track(seat, Track::SpecialVp, special, self[seat].special_vp);
            } else {
                self.gain_vp(rules, seat, vp, Cause::IncomeOverflow);
            }
        }
    }

    #[inline]
    pub(super) fn push_uranium(&mut self, seat: Seat, count: u8) {
        if count > 0 {
            self.pending.push(Step::Uranium { seat, count });
        }
    }

    /// Lists where the next cube can go. Returns false if there was nothing to choose, and the
    /// cubes are placed.
    pub(super) fn ask_for_cube(
        &mut self,
        rules: &Rules,
        seat: Seat,
        count: u8,
        legal: &mut Choices,
    ) -> bool {
        let any_time = self.converts_any_time();
        let player = &mut self[seat];
        let rows = || (0..rules.player_board.rows.count()).map(Row::new);
        let room: u8 = rows().map(|row| player.room(rules, row)).sum();
        if count >= room && !any_time {
            rows().for_each(|row| player.uranium[row.index()] += player.room(rules, row));
            player.gain_workers(count - room);
            self.tell_changes(Cause::Store);
            return false;
        }
        legal.add(
            Action::Store,
            rows().map(|row| Set::of(row).only_if(player.room(rules, row) > 0)).collect(),
        );
        legal.push_if(any_time, Action::StoreAsWorker);
        true
    }
}
