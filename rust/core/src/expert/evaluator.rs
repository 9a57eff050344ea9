//! What rates the ends of turns: the expert's network at once, or a caller's evaluator later.

use super::{
    features::{FEATURES, Features, Row, RowWriter},
    forecast::{Doubt, Estimate, Forecast},
    network::{self, Network, RecentRows, SeatUnits},
    policy::{Policy, Prior},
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
    /// The estimate for a position between two turns; None if it will be given later.
    fn evaluate(&mut self, state: &State, rules: &Rules) -> Option<Estimate>;

    /// Lends `work` what orders the actions.
    fn with_prior(&mut self, work: impl FnOnce(Prior));
}

/// Queues positions for a caller's evaluator.
pub(super) struct LeafQueue<'a> {
    pub leaves: &'a mut Vec<State>,
    pub policy: Option<&'a Policy>,
    pub writer: RowWriter<'a>,
}

impl Evaluator for LeafQueue<'_> {
    fn evaluate(&mut self, state: &State, rules: &Rules) -> Option<Estimate> {
        if state.is_over() {
            return Some(Estimate::terminal(state, rules));
        }
        self.leaves.push(*state);
        None
    }

    fn with_prior(&mut self, work: impl FnOnce(Prior)) {
        work(Prior { policy: self.policy, writer: &mut self.writer });
    }
}

/// Evaluates positions incrementally, as NNUE does: the first layer is updated only for the
/// features that differ from a recent position's.
pub(super) struct NetworkEvaluator<'a> {
    writer: RowWriter<'a>,
    network: &'a Network,
    pub policy: Option<&'a Policy>,
    /// The last position's features, and its scores so far.
    pub rows: [Row; MAX_SEATS],
    pub scores: [f32; MAX_SEATS],
    recent: [RecentRows; MAX_SEATS],
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(features: &'a Features, network: &'a Network) -> Box<Self> {
        let (writer, rows) = (features.writer(), [[0.0; FEATURES]; MAX_SEATS]);
        let (scores, recent) = Default::default();
        Box::new(Self { writer, network, policy: network.policy.as_deref(), rows, scores, recent })
    }

    /// Each seat's features.
    pub fn describe(&mut self, state: &State) -> &[Row] {
        self.scores = self.writer.write(state, &mut self.rows);
        &self.rows
    }

    pub fn estimate(&mut self, state: &State) -> Estimate {
        let (rules, network) = (self.writer.features().rules, self.network);
        if state.is_over() {
            return Estimate::terminal(state, rules);
        }
        self.describe(state);
        let mut units = [&SeatUnits::NONE; MAX_SEATS];
        for ((units, recent), row) in
            units.iter_mut().zip(&mut self.recent).zip(&self.rows[..rules.seats])
        {
            *units = recent.units(network, row);
        }
        let outputs = network::output_layers(network, &units[..rules.seats]);
        let scores = std::array::from_fn(|seat| self.scores[seat] + outputs[seat]);
        Estimate::centred(rules, scores, Doubt::Spread(network.spread(&units[..rules.seats])))
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    #[inline]
    fn evaluate(&mut self, state: &State, _: &Rules) -> Option<Estimate> {
        Some(self.estimate(state))
    }

    #[inline]
    fn with_prior(&mut self, work: impl FnOnce(Prior)) {
        work(Prior { policy: self.policy, writer: &mut self.writer });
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
                *forecast = evaluator.estimate(game.state()).forecast(game.rules());
            }
        }
    });
    forecasts
}
