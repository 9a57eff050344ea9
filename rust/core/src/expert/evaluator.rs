//! What rates the ends of turns: the expert's network at once, or a caller's evaluator later.

use super::{
    features::{FEATURES, Features, Row, RowWriter},
    forecast::Forecast,
    network::{self, Network, RecentRows, SeatUnits},
};
use crate::{
    game::Game,
    rules::{MAX_SEATS, Rules},
    state::State,
    threads::StepThreads,
};

/// The games that a thread of [`forecast_many`] takes at once.
const CHUNK: usize = 64;

pub(super) trait Evaluator {
    /// The forecast for a position between two turns; None if it will be given later.
    fn evaluate(&mut self, state: &State, rules: &Rules) -> Option<Forecast>;
}

/// The positions that wait for a caller's evaluator.
#[derive(Default)]
pub(super) struct LeafQueue(pub Vec<State>);

impl Evaluator for LeafQueue {
    fn evaluate(&mut self, state: &State, rules: &Rules) -> Option<Forecast> {
        if state.is_over() {
            return Some(Forecast::terminal(state, rules));
        }
        self.0.push(*state);
        None
    }
}

/// Evaluates positions incrementally, as NNUE does: the first layer is updated only for the
/// features that differ from a recent position's.
pub(super) struct NetworkEvaluator<'a> {
    writer: RowWriter<'a>,
    network: &'a Network,
    /// The last position's features, and its scores so far.
    pub rows: [Row; MAX_SEATS],
    pub scores: [f32; MAX_SEATS],
    recent: [RecentRows; MAX_SEATS],
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(features: &'a Features, network: &'a Network) -> Box<Self> {
        let (writer, rows) = (features.writer(), [[0.0; FEATURES]; MAX_SEATS]);
        let (scores, recent) = Default::default();
        Box::new(Self { writer, network, rows, scores, recent })
    }

    /// After this, no forecast depends on the earlier positions, even in its rounding.
    pub fn reset(&mut self) {
        self.recent.iter_mut().for_each(RecentRows::clear);
    }

    /// The forecast for this position alone, whatever was evaluated before.
    pub fn forecast(&mut self, state: &State) -> Forecast {
        self.reset();
        self.forecast_from_recent(state)
    }

    fn forecast_from_recent(&mut self, state: &State) -> Forecast {
        let (rules, network) = (self.writer.rules(), self.network);
        if state.is_over() {
            return Forecast::terminal(state, rules);
        }
        self.scores = self.writer.write(state, &mut self.rows);
        let mut units = [&SeatUnits::NONE; MAX_SEATS];
        for ((units, recent), row) in
            units.iter_mut().zip(&mut self.recent).zip(&self.rows[..rules.seats])
        {
            *units = recent.units(network, row);
        }
        let outputs = network::output_layers(network, &units[..rules.seats]);
        let scores = std::array::from_fn(|seat| self.scores[seat] + outputs[seat]);
        let mut forecast = Forecast::centred(rules, scores);

        // No choice depends on the wins, so `exp` may differ between machines.
        let sharpness = network.sharpness(&units[..rules.seats]);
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

impl Evaluator for NetworkEvaluator<'_> {
    #[inline]
    fn evaluate(&mut self, state: &State, _: &Rules) -> Option<Forecast> {
        Some(self.forecast_from_recent(state))
    }
}

/// The network's forecast for each game, without any search. None depends on the other games.
pub fn forecast_many(network: &Network, games: &[Game], threads: usize) -> Vec<Forecast> {
    let mut forecasts = vec![Forecast::default(); games.len()];
    let chunks = games.chunks(CHUNK).zip(forecasts.chunks_mut(CHUNK));
    StepThreads::new(threads.min(games.len() / CHUNK)).each(chunks, |(games, forecasts)| {
        let mut forecasts = forecasts.iter_mut();
        for alike in games.chunk_by(|a, b| std::sync::Arc::ptr_eq(a.rules(), b.rules())) {
            let features = Features::new(alike[0].rules());
            let mut evaluator = NetworkEvaluator::new(&features, network);
            for (game, forecast) in alike.iter().zip(&mut forecasts) {
                *forecast = evaluator.forecast(game.state());
            }
        }
    });
    forecasts
}
