//! The expert's search for many games at once, with the caller's evaluator in place of the network.

mod game_search;
mod leaves;

use std::sync::Arc;

use self::game_search::GameSearch;
pub use self::{
    game_search::ChosenTurn,
    leaves::{Inputs, LeafRows},
};
use super::{
    Budget, Features, Policy, Purpose,
    comparison::Root,
    forecast::{Doubt, Estimate},
};
use crate::{game::Game, play::Node, rules::MAX_SEATS, state::nth, threads::StepThreads};

/// So many games are searched at once that a batch has up to about this many rows. That bounds the
/// memory, however many games there are.
const TARGET_ROWS: usize = 8192;
const MAX_ACTIVE_GAMES: usize = 1024;
/// The bound on an expected score, low enough that no sum overflows.
const MAX_SCORE: f32 = 1e9;

/// Why an evaluator's answers were refused.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum AnswerError {
    /// There is not one number for each row and seat.
    #[error("expected must have a number for each of {0} rows and each seat")]
    Count(usize),
    /// The row, the seat and its score, which is NaN or out of bounds.
    #[error("expected[{0}, {1}] is {2}; a score must be a number within ±1e9")]
    Score(usize, usize, f32),
}

/// Finds the best turn in each of some games. It never sees their future draws.
///
/// Until it [is finished](Self::is_finished), call [`advance`](Self::advance), have the
/// [leaves](Self::write_leaves) evaluated, and [`back_up`](Self::back_up) the answers. Neither the
/// batches nor the turns depend on the number of threads.
pub struct BatchPlanner<'a> {
    games: &'a [Game],
    seats: usize,
    budget: Budget,
    policy: Option<Arc<Policy>>,
    seed: u64,
    /// The searches under way, in the order of their games.
    active: Vec<GameSearch<'a>>,
    /// One for each game that has been started.
    chosen: Vec<ChosenTurn>,
    threads: StepThreads,
}

impl<'a> BatchPlanner<'a> {
    /// The games must have the same seats and layout. The error is the place of one in which no
    /// seat decides.
    pub fn new(
        games: &'a [Game],
        policy: Option<Arc<Policy>>,
        nodes: u32,
        seed: u64,
        threads: usize,
    ) -> Result<Self, usize> {
        if let Some(idle) = games.iter().position(|game| !matches!(game.node(), Node::Decision(_)))
        {
            return Err(idle);
        }
        let seats = games.first().map_or(1, |game| game.rules().seats);
        let (budget, (active, chosen)) =
            (Budget { nodes, purpose: Purpose::PlayInBatches }, Default::default());
        let threads = StepThreads::new(threads.min(games.len()));
        Ok(Self { games, seats, budget, policy, seed, active, chosen, threads })
    }

    /// Whether every game has its turn.
    pub fn is_finished(&self) -> bool {
        self.active.is_empty() && self.chosen.len() == self.games.len()
    }

    /// The turn for each game, once all are finished.
    pub fn turns(&self) -> Option<&[ChosenTurn]> {
        self.is_finished().then_some(&self.chosen)
    }

    /// How many leaves wait for their evaluation.
    pub fn rows(&self) -> usize {
        self.active.iter().map(|search| search.leaves.len()).sum()
    }

    /// Searches for a short while, unless leaves are waiting. That may yield none.
    pub fn advance(&mut self) {
        if self.rows() > 0 {
            return;
        }
        self.start_games();
        let policy = self.policy.as_deref();
        self.threads.each(self.active.iter_mut(), |search| search.advance(policy));
        self.active.retain_mut(|search| {
            let chosen = search.chosen.take();
            chosen.map(|turn| self.chosen[search.game] = turn).is_none()
        });
    }

    /// Takes the final score to expect for each waiting row and each seat, from seat 0. An error
    /// changes nothing.
    pub fn back_up(&mut self, expected: &[f32]) -> Result<(), AnswerError> {
        let seats = self.seats;
        if expected.len() != self.rows() * seats {
            return Err(AnswerError::Count(self.rows()));
        }
        if let Some(bad) = expected.iter().position(|vp| !(-MAX_SCORE..=MAX_SCORE).contains(vp)) {
            return Err(AnswerError::Score(bad / seats, bad % seats, expected[bad]));
        }
        let mut rest = expected;
        let parts = self.active.iter_mut().map(|search| {
            let own;
            (own, rest) = rest.split_at(search.leaves.len() * seats);
            (search, own)
        });
        self.threads.each(parts, |(search, expected)| {
            let rules = search.features.rules;
            search.back_up(expected.chunks(seats).map(|row| {
                let mut scores = [0.0; MAX_SEATS];
                scores[..seats].copy_from_slice(row);
                Estimate::centred(rules, scores, Doubt::Unknown)
            }));
        });
        Ok(())
    }

    fn start_games(&mut self) {
        let mut rows: usize = self.active.iter().map(|search| search.budget.batch_rows()).sum();
        for (index, game) in self.games.iter().enumerate().skip(self.chosen.len()) {
            let Node::Decision(seat) = game.node() else { unreachable!("`new` has checked that") };
            let budget = self.budget.allocate(game.rules(), game.state(), seat);
            rows += budget.batch_rows();
            if self.active.len() == MAX_ACTIVE_GAMES
                || rows > TARGET_ROWS && !self.active.is_empty()
            {
                break;
            }
            let (rules, seed) = (&**game.rules(), nth(self.seed, index as u64));
            let features = match self.active.last() {
                Some(last) if std::ptr::eq(last.features.rules, rules) => last.features.clone(),
                _ => Arc::new(Features::new(rules)),
            };
            let root = Root { rules, state: game.state(), seed };
            self.active.push(GameSearch::new(index, root, features, budget));
            self.chosen.push(ChosenTurn::default());
        }
    }
}
