//! A tree for each of many games, whose leaves the caller evaluates a batch at a time.

use super::{
    LeafArrays, ResultArrays, SearchError, SearchSettings, error::check_evaluation, walk::Walk,
};
use crate::{
    action::Choices,
    game::Game,
    ids::Seat,
    observation::{Cell, prefetch},
    play::Node,
    state::nth,
    threads::StepThreads,
};

/// The games that a thread takes at once.
const CHUNK: usize = 8;
/// The simulations that the games share in one call, so that it returns soon even if all of them
/// reach the end and need no evaluation.
const MOST_AT_ONCE: usize = 20_000;

/// A search that any evaluator can guide. Its results do not depend on the number of threads.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// # let state = State::new(&rules, &Settings::default())?;
/// let game = Game::new(rules.clone(), state, 7, Chance::Sampled);
/// let mut search = BatchSearch::new(vec![game], SearchSettings::default(), 1, 1)?;
/// let (mut seen, mut mask) = (vec![0u8; rules.layout().size()], vec![false; rules.num_actions()]);
/// let mut batches = 0;
/// while search.leaves(LeafArrays {
///     observations: &mut seen,
///     masks: &mut mask,
///     seats: &mut [0],
///     scores: &mut [],
///     needed: &mut [false],
/// }) {
///     search.back_up(&vec![1.0; rules.num_actions()], &[0.25; 4])?;
///     batches += 1;
/// }
/// assert_eq!(batches, 1 + 64);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct BatchSearch {
    /// Each game, with the seat that decides in it.
    roots: Vec<(Game, Seat)>,
    walks: Vec<Walk>,
    settings: SearchSettings,
    threads: StepThreads,
}

impl BatchSearch {
    /// A search of one or more games that have the same ids and layout. Their seeds are not used.
    pub fn new(
        games: Vec<Game>,
        settings: SearchSettings,
        seed: u64,
        threads: usize,
    ) -> Result<Self, SearchError> {
        // With the position's key in it, a seed is unrelated to any game's, and to the last search's.
        let walk = |(row, game): (u64, &Game)| {
            Walk::new(nth(nth(seed, row), game.state().key()), &settings)
        };
        let walks = (0..).zip(&games).map(walk).collect();
        let root = |(row, game): (usize, Game)| match game.node() {
            Node::Decision(seat) => Ok((game, seat)),
            _ => Err(SearchError::NoDecision(row)),
        };
        let roots: Vec<_> = games.into_iter().enumerate().map(root).collect::<Result<_, _>>()?;
        let threads = StepThreads::new(threads.min(roots.len().div_ceil(CHUNK)));
        Ok(Self { roots, walks, settings, threads })
    }

    /// Fills the arrays with the next positions to evaluate, which are the same until
    /// [`back_up`](Self::back_up). False once every game has had its simulations.
    pub fn leaves<C: Cell>(&mut self, arrays: LeafArrays<C>) -> bool {
        let (rules, settings) = (self.roots[0].0.rules(), &self.settings);
        let most = MOST_AT_ONCE.div_ceil(self.roots.len());
        let games = self.roots.chunks(CHUNK).zip(self.walks.chunks_mut(CHUNK));
        self.threads.each(games.zip(arrays.chunks(rules, CHUNK)), |((roots, walks), arrays)| {
            let mut legal = Choices::new();
            for (index, (walk, row)) in walks.iter_mut().zip(arrays.chunks(rules, 1)).enumerate() {
                let (game, seat) = &roots[index];
                prefetch(row.observations);
                roots.get(index + 1).inspect(|(next, _)| prefetch(next.state()));
                walk.advance((game, *seat), settings, most, &mut legal, row);
            }
        });
        !self.is_done()
    }

    fn is_done(&self) -> bool {
        self.walks.iter().all(|walk| walk.is_done(&self.settings))
    }

    /// The game that a row of the last leaves shows, with draws to come that are not the root's.
    pub fn leaf(&self, row: usize) -> Option<Game> {
        let walk = self.walks.get(row).filter(|walk| !walk.tree.is_empty())?;
        Some(walk.leaf(&self.roots[row].0))
    }

    /// Takes a row for each leaf: weights by action id, and shares of the win clockwise from the
    /// leaf's seat. A row that waits for no evaluation ignores it. An error changes nothing.
    pub fn back_up(&mut self, priors: &[f32], values: &[f32]) -> Result<(), SearchError> {
        let (rules, settings) = (self.roots[0].0.rules(), &self.settings);
        let (ids, seats) = (rules.num_actions(), rules.seats);
        check_evaluation(self.walks.len(), rules, priors, values)?;
        let answers = priors.chunks(CHUNK * ids).zip(values.chunks(CHUNK * seats));
        self.threads.each(
            self.walks.chunks_mut(CHUNK).zip(answers),
            |(walks, (priors, values))| {
                let answers = priors.chunks(ids).zip(values.chunks(seats));
                for (walk, (priors, values)) in walks.iter_mut().zip(answers) {
                    walk.back_up(priors, values, settings);
                }
            },
        );
        Ok(())
    }

    /// Fills the arrays, once every game has had its simulations.
    pub fn results(&self, mut arrays: ResultArrays) -> Result<(), SearchError> {
        if !self.is_done() {
            return Err(SearchError::Unfinished);
        }
        arrays.clear();
        for (row, ((game, seat), walk)) in self.roots.iter().zip(&self.walks).enumerate() {
            arrays.show(row, (game, *seat), walk, &self.settings);
        }
        Ok(())
    }

    /// The trees so far, for [`resume`](Self::resume) in the same release.
    pub fn progress(&self) -> String {
        serde_json::to_string(&self.walks).expect("a tree holds only numbers")
    }

    /// Goes on from the progress of a search with the same games and settings.
    pub fn resume(&mut self, progress: &str) -> Result<(), SearchError> {
        let walks: Option<Vec<Walk>> = serde_json::from_str(progress).ok();
        let fitting = walks.filter(|walks| walks.len() == self.roots.len());
        self.walks = fitting.ok_or(SearchError::Progress)?;
        Ok(())
    }
}
