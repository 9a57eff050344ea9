//! What resources and rewards are worth to one seat at one decision.

use std::cell::{Cell, OnceCell};

use super::{Greedy, objectives::ObjectiveValues};
use crate::{
    ids::{Effect, Seat},
    rules::{EffectKind, Gain, Rules},
    state::{Player, State},
};

/// Greedy's evaluation for one seat at one decision. Resource prices are computed up front, and
/// whatever depends on the map lazily.
pub(crate) struct Heuristic<'a> {
    pub w: &'a Greedy,
    pub state: &'a State,
    pub rules: &'a Rules,
    pub seat: Seat,
    pub me: &'a Player,
    /// How much of the game is left, from 1 to 0.
    pub early: f32,
    pub thaler: f32,
    pub worker: f32,
    pub cube: f32,
    pub token: f32,
    pub tile: f32,
    pub technology: f32,
    pub income: [f32; 3],
    pub(super) objectives: OnceCell<ObjectiveValues>,
    /// The worth of each plain main action, once it is known.
    pub actions: [Cell<Option<f32>>; 5],
}

/// The share of the game that is left, from 1 to 0, if each player takes `length` turns.
pub(super) fn share_left(state: &State, rules: &Rules, length: f32) -> f32 {
    let all = length * rules.seats as f32;
    let left = (all - state.turn() as f32).max(2.5 * rules.seats as f32);
    state.turns_left.map_or(left, f32::from) / all
}

impl<'a> Heuristic<'a> {
    #[inline]
    pub fn new(w: &'a Greedy, state: &'a State, rules: &'a Rules, seat: Seat) -> Self {
        let (me, early) = (&state[seat], share_left(state, rules, w.length));
        let saturation = |rate: f32, held: u32| 1.0 + rate.abs() * held as f32;
        Self {
            w,
            state,
            rules,
            seat,
            me,
            early,
            thaler: (w.thaler + w.thaler_early * early)
                / saturation(w.thaler_saturation, me.thaler),
            worker: (w.worker + w.worker_early * early)
                / saturation(w.worker_saturation, me.workers.into()),
            cube: w.cube + w.cube_early * early,
            token: w.token + w.token_early * early,
            tile: (w.tile + w.tile_early * early)
                / saturation(w.tile_saturation, (me.pool | me.played).len()),
            technology: w.technology + w.technology_early * early,
            income: [
                w.thaler_income + w.thaler_income_early * early,
                w.worker_income + w.worker_income_early * early,
                w.vp_income + w.vp_income_early * early,
            ],
            objectives: OnceCell::new(),
            actions: Default::default(),
        }
    }

    /// The worth of advancing on an income track. A step beyond its end gives 1 VP.
    pub fn steps(&self, track: usize, steps: u8) -> f32 {
        let taken = steps.min(self.rules.player_board.income.last_step() - self.me.income[track]);
        f32::from(taken) * self.income[track] + f32::from(steps - taken)
    }

    #[inline]
    fn gain(&self, gain: &Gain) -> f32 {
        let mut worth = f32::from(gain.vp)
            + f32::from(gain.thaler) * self.thaler
            + (f32::from(gain.workers) + f32::from(gain.potential)) * self.worker
            + f32::from(gain.uranium) * self.cube
            + f32::from(gain.achievements) * self.token;
        if gain.thaler_income | gain.worker_income | gain.vp_income | gain.any_income == 0 {
            return worth;
        }
        let steps = [gain.thaler_income, gain.worker_income, gain.vp_income];
        for (track, steps) in steps.into_iter().enumerate().filter(|&(_, steps)| steps > 0) {
            worth += self.steps(track, steps);
        }
        if gain.any_income > 0 {
            worth += (0..3).map(|track| self.steps(track, gain.any_income)).fold(0.0, f32::max);
        }
        worth
    }

    /// The worth of an effect regardless of the map: all actions in it get one flat price.
    #[inline]
    pub fn reward(&self, effect: Effect) -> f32 {
        match &self.rules.effects[effect] {
            // Most rewards are plain gains, which need no call.
            EffectKind::Gain(gain) => self.gain(gain),
            _ => self.compound(effect, &|_| self.w.action),
        }
    }

    pub fn rewards(&self, effects: &[Effect]) -> f32 {
        effects.iter().map(|&effect| self.reward(effect)).sum()
    }

    /// The worth of an effect, with that of each action in it from `action`.
    pub fn compound(&self, effect: Effect, action: &impl Fn(Effect) -> f32) -> f32 {
        let inner = |&effect: &Effect| self.compound(effect, action);
        match &self.rules.effects[effect] {
            EffectKind::Gain(gain) => self.gain(gain),
            EffectKind::ForEach { count, gain } => {
                self.state.count(self.rules, self.me, count) as f32 * inner(gain)
            }
            &EffectKind::Unlock { level, .. } => f32::from(level) * self.technology,
            EffectKind::GainTiles { tiles } => tiles.len() as f32 * self.tile,
            EffectKind::Pay { thaler, effect } => inner(effect) - f32::from(*thaler) * self.thaler,
            EffectKind::May { effect } => inner(effect).max(0.0),
            EffectKind::Choice { options } => options.iter().map(inner).fold(f32::MIN, f32::max),
            EffectKind::Sequence { parts } => parts.iter().map(inner).sum(),
            _ => action(effect),
        }
    }
}
