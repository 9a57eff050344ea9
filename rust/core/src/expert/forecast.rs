//! What a network expects of a position between two turns.

use super::{
    features::{FEATURES, Features, Row},
    network::{self, Accumulator, Network},
};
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

    fn centred(rules: &Rules, mut scores: [f32; MAX_SEATS]) -> Self {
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

/// Evaluates positions incrementally, as NNUE does: the first layer is updated only for the
/// features that differ from a baseline position.
pub(super) struct Evaluator<'a> {
    pub features: &'a Features<'a>,
    network: &'a Network,
    /// The last position's features, and its scores so far.
    pub rows: [Row; MAX_SEATS],
    pub scores: [f32; MAX_SEATS],
    sums: [Accumulator; MAX_SEATS],
    /// The baseline's features and accumulators; None until the next position is evaluated.
    baseline: Option<([Row; MAX_SEATS], [Accumulator; MAX_SEATS])>,
}

impl<'a> Evaluator<'a> {
    pub fn new(features: &'a Features, network: &'a Network) -> Box<Self> {
        let (rows, sums) = ([[0.0; FEATURES]; MAX_SEATS], [network.first_bias; MAX_SEATS]);
        Box::new(Self { features, network, rows, scores: [0.0; MAX_SEATS], sums, baseline: None })
    }

    /// Makes the next position the baseline. Between two calls, equal positions get bit-identical
    /// forecasts.
    pub fn clear_baseline(&mut self) {
        self.baseline = None;
    }

    pub fn forecast(&mut self, state: &State) -> Forecast {
        let (rules, network) = (self.features.rules, self.network);
        if state.is_over() {
            return Forecast::terminal(state, rules);
        }
        self.scores = self.features.write(state, &mut self.rows);
        for seat in 0..rules.seats {
            let earlier = match &self.baseline {
                Some((rows, sums)) => (&rows[seat], &sums[seat]),
                None => (&[0.0; FEATURES], &network.first_bias),
            };
            network::update(network, earlier, &self.rows[seat], &mut self.sums[seat]);
        }
        if self.baseline.is_none() {
            self.baseline = Some((self.rows, self.sums));
        }
        let outputs = network::output_layers(network, &self.sums[..rules.seats]);
        let scores = std::array::from_fn(|seat| self.scores[seat] + outputs[seat]);
        let mut forecast = Forecast::centred(rules, scores);

        // No choice depends on the wins, so `exp` may differ between machines.
        let sharpness = network.sharpness(&self.rows[..rules.seats]);
        let (scores, wins) = (&forecast.scores[..rules.seats], &mut forecast.wins);
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        wins.iter_mut()
            .zip(scores)
            .for_each(|(win, score)| *win = (sharpness * (score - best)).exp());
        let all: f32 = wins.iter().sum();
        wins.iter_mut().for_each(|win| *win /= all);
        forecast
    }
}
