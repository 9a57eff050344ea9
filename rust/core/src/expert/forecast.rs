//! What an evaluator expects of a position between two turns.

use crate::{
    ids::{Id, Seat},
    queries::leaders,
    rules::{MAX_SEATS, Rules},
    state::State,
};

/// A rival who is this many VP behind the best one counts a quarter as much.
const RIVAL_WEIGHT_SCALE: f32 = 15.0;

/// How a game is expected to end. Beyond the last seat, all is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Forecast {
    /// Each seat's final score, less the mean of all.
    pub scores: [f32; MAX_SEATS],
    /// Each seat's expected share of the win.
    pub wins: [f32; MAX_SEATS],
}

impl Forecast {
    /// The seat's score less the best of the others.
    pub fn margin(&self, rules: &Rules, seat: Seat) -> f32 {
        self.scores[seat.index()] - self.rivals(rules, seat).fold(f32::MIN, f32::max)
    }

    /// Each seat's [`margin`](Self::margin), from seat 0.
    pub fn margins(&self, rules: &Rules) -> impl Iterator<Item = f32> {
        rules.all_seats().map(|seat| self.margin(rules, seat))
    }

    /// What the search maximizes: the seat's lead over a weighted mean of its rivals, in which the
    /// leading ones count most.
    pub(super) fn utility(&self, rules: &Rules, seat: Seat) -> f32 {
        let best = self.rivals(rules, seat).fold(f32::MIN, f32::max);
        let (mut sum, mut weights) = (0.0, 0.0);
        for score in self.rivals(rules, seat) {
            // Subtract first: adding the scale to a huge score would lose it to rounding.
            let closeness = RIVAL_WEIGHT_SCALE / (RIVAL_WEIGHT_SCALE + (best - score));
            (sum, weights) = (sum + closeness * closeness * score, weights + closeness * closeness);
        }
        self.scores[seat.index()] - sum / weights
    }

    /// Interpolates linearly: a `share` of 0 gives `self`, and 1 gives `other`.
    pub(super) fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |a: [f32; MAX_SEATS], b: [f32; MAX_SEATS]| {
            std::array::from_fn(|seat| a[seat] + share * (b[seat] - a[seat]))
        };
        Self { scores: mix(self.scores, other.scores), wins: mix(self.wins, other.wins) }
    }

    fn rivals(&self, rules: &Rules, seat: Seat) -> impl Iterator<Item = f32> {
        rules.clockwise(seat).skip(1).map(|rival| self.scores[rival.index()])
    }

    pub(super) fn centred(rules: &Rules, mut scores: [f32; MAX_SEATS]) -> Self {
        let mean = scores.iter().sum::<f32>() / rules.seats as f32;
        scores[..rules.seats].iter_mut().for_each(|score| *score -= mean);
        Self { scores, wins: [0.0; MAX_SEATS] }
    }

    pub(super) fn terminal(state: &State, rules: &Rules) -> Self {
        let scores = state.scores(rules);
        let (winners, mut end) =
            (leaders(rules, &scores), Self::centred(rules, scores.map(|vp| vp as f32)));
        winners.iter().for_each(|seat| end.wins[seat.index()] = 1.0 / winners.len() as f32);
        end
    }
}
