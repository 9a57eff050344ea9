//! What an evaluator expects of a position between two turns.

use std::array::from_fn;

use crate::{
    ids::{Id, Seat, Set},
    queries::leaders,
    rules::{MAX_SEATS, Rules},
    state::State,
};

/// A rival who is this many VP behind the best one counts a quarter as much, or at this many
/// times the spread if that is less.
const RIVAL_WEIGHT_SCALE: f32 = 15.0;
const RIVAL_WEIGHT_SPREADS: f32 = 1.5;
/// Plans are compared as if the win were worth this many VP. That counts for little while the
/// spread is wide, and decides close games near their end.
const WIN_VP: f32 = 30.0;
/// Experts of three or four finish closer than in self-play, which has no rollouts, and the more so
/// the wider the spread still is. This scale, in VP, was fitted to 2,100 of their games.
const CLOSING_SPREAD: f32 = 46.0;
/// Learning from the best of many plans makes a network optimistic, and against a Baron no rival's
/// optimism cancels that. It is what the spread exceeds the first number by, up to the second, in
/// VP. Both were fitted to 1,900 solo games.
const SOBER_SPREAD: f32 = 7.5;
const MAX_OPTIMISM: f32 = 12.0;
/// At any margin, a Baron's odds are so many times those that the spread implies. This was fitted
/// to 3,500 games.
const BARON_ODDS_FACTOR: f32 = 2.0;
/// Real turns differ from a rollout's, so each but the last adds so many VP to the spread around
/// the rollout's final scores. This was fitted to 1,200 games between experts.
const SPREAD_PER_TURN: f32 = 1.1;

/// How far the final scores may stray from those that are expected.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Doubt {
    /// The game is over, and these seats have won.
    None(Set<Seat>),
    /// Each score has Gumbel noise of this scale, in VP, so the chances to win are a softmax.
    Spread(f32),
    /// The evaluator does not say.
    #[default]
    Unknown,
}

/// An evaluator's answer.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Estimate {
    /// Each seat's final score, less the mean of all. Beyond the last seat it is 0.
    pub scores: [f32; MAX_SEATS],
    pub doubt: Doubt,
}

/// How a game is expected to end. Beyond the last seat, all is 0.
///
/// The corrections that were fitted to games change `wins` and `margins`, and never a choice.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Forecast {
    /// Each seat's final score, less the mean of all.
    pub scores: [f32; MAX_SEATS],
    /// Each seat's share of the win; 0 if the evaluator gives no chances.
    pub wins: [f32; MAX_SEATS],
    /// Each seat's lead over whoever turns out to be the best of the others.
    pub margins: [f32; MAX_SEATS],
    /// What the search maximizes for each seat, in VP.
    pub utilities: [f32; MAX_SEATS],
}

impl Estimate {
    pub fn centred(rules: &Rules, mut scores: [f32; MAX_SEATS], doubt: Doubt) -> Self {
        let mean = scores.iter().sum::<f32>() / rules.seats as f32;
        scores[..rules.seats].iter_mut().for_each(|score| *score -= mean);
        Self { scores, doubt }
    }

    pub fn terminal(state: &State, rules: &Rules) -> Self {
        let scores = state.scores(rules);
        Self::centred(rules, scores.map(|vp| vp as f32), Doubt::None(leaders(rules, &scores)))
    }

    /// The seat's lead over a weighted mean of its rivals, in which the leading ones count most.
    /// At the end of the game only the best one counts.
    pub fn utility(&self, rules: &Rules, seat: Seat) -> f32 {
        let (own, best) = (self.scores[seat.index()], self.best_rival(rules, seat));
        let scale = match self.doubt {
            Doubt::Spread(spread) => RIVAL_WEIGHT_SCALE.min(RIVAL_WEIGHT_SPREADS * spread),
            Doubt::Unknown => RIVAL_WEIGHT_SCALE,
            Doubt::None(_) => return own - best,
        };
        let (mut sum, mut weights) = (0.0, 0.0);
        for score in self.rivals(rules, seat) {
            // Subtract first: adding the scale to a huge score would lose it to rounding.
            let closeness = scale / (scale + (best - score));
            (sum, weights) = (sum + closeness * closeness * score, weights + closeness * closeness);
        }
        own - sum / weights
    }

    /// The end of a game that a rollout reached in so many turns.
    pub fn played_out(state: &State, rules: &Rules, turns: usize) -> Forecast {
        let end = Self::terminal(state, rules);
        let mut forecast = end.forecast(rules);
        if turns > 1 {
            let blurred =
                Self { doubt: Doubt::Spread(SPREAD_PER_TURN * (turns - 1) as f32), ..end };
            for seat in rules.all_seats() {
                (forecast.wins[seat.index()], _) = blurred.win_and_margin(rules, seat);
            }
        }
        forecast
    }

    pub fn forecast(&self, rules: &Rules) -> Forecast {
        let mut forecast = Forecast { scores: self.scores, ..Forecast::default() };
        let sober = self.without_optimism(rules);
        for seat in rules.all_seats() {
            let own @ (win, _) = self.win_and_margin(rules, seat);
            (forecast.wins[seat.index()], forecast.margins[seat.index()]) =
                sober.map_or(own, |sober| sober.win_and_margin(rules, seat));
            let bonus = if self.doubt == Doubt::Unknown { 0.0 } else { WIN_VP * (win - 0.5) };
            forecast.utilities[seat.index()] = self.utility(rules, seat) + bonus;
        }
        if sober.is_some() {
            let (player, baron) = (forecast.wins[0], BARON_ODDS_FACTOR * forecast.wins[1]);
            forecast.wins[..2].copy_from_slice(&[player, baron].map(|w| w / (player + baron)));
        }
        forecast
    }

    /// None if there is no optimism to correct.
    fn without_optimism(mut self, rules: &Rules) -> Option<Self> {
        let (Doubt::Spread(spread), Some(_)) = (self.doubt, &rules.solo) else { return None };
        self.scores[0] -= (spread - SOBER_SPREAD).clamp(0.0, MAX_OPTIMISM);
        Some(self)
    }

    /// Choices depend on the result, so it takes `libm`, which gives the same bits on any machine.
    fn win_and_margin(&self, rules: &Rules, seat: Seat) -> (f32, f32) {
        let (own, best) = (self.scores[seat.index()], self.best_rival(rules, seat));
        match self.doubt {
            Doubt::None(winners) => {
                (f32::from(winners.contains(seat)) / winners.len().max(1) as f32, own - best)
            }
            Doubt::Spread(spread) => {
                // The best of several rivals is expected to beat the one that leads now.
                let odds = self.rivals(rules, seat).map(|vp| libm::expf((vp - best) / spread));
                let margin = own - best - spread * libm::logf(odds.sum());
                let (crowd, width) = (rules.players.saturating_sub(2), spread / CLOSING_SPREAD);
                let kept = libm::expf(-(crowd as f32) * width * width);
                (1.0 / (1.0 + libm::expf(-margin / spread)), kept * margin)
            }
            Doubt::Unknown => (0.0, own - best),
        }
    }

    fn rivals(&self, rules: &Rules, seat: Seat) -> impl Iterator<Item = f32> {
        rules.clockwise(seat).skip(1).map(|rival| self.scores[rival.index()])
    }

    fn best_rival(&self, rules: &Rules, seat: Seat) -> f32 {
        self.rivals(rules, seat).fold(f32::MIN, f32::max)
    }
}

impl Forecast {
    /// Interpolates linearly: a `share` of 0 gives `self`, and 1 gives `other`.
    pub(super) fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |a: [f32; MAX_SEATS], b: [f32; MAX_SEATS]| {
            from_fn(|seat| a[seat] + share * (b[seat] - a[seat]))
        };
        Self {
            scores: mix(self.scores, other.scores),
            wins: mix(self.wins, other.wins),
            margins: mix(self.margins, other.margins),
            utilities: mix(self.utilities, other.utilities),
        }
    }
}
