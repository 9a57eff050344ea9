//! A tree for each of many games, whose leaves the caller evaluates a batch at a time.

use super::{
    LeafArrays, ResultArrays, SearchError, SearchSettings, error::check_evaluation,
    game_search::GameSearch, tree::ROOT,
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
/// Caps the simulations of all games in one call, so that it returns soon even if all of them end
/// the game and need no evaluation.
const MAX_SIMULATIONS_PER_CALL: usize = 20_000;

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
    searches: Vec<GameSearch>,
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
        // Mixing in the position's key makes the seed independent of the game's own, and of that of
        // a search of the previous decision.
        let search = |(row, game): (u64, &Game)| {
            GameSearch::new(nth(nth(seed, row), game.state().key()), &settings)
        };
        let searches = (0..).zip(&games).map(search).collect();
        let root = |(row, game): (usize, Game)| match game.node() {
            Node::Decision(seat) => Ok((game, seat)),
            _ => Err(SearchError::NoDecision(row)),
        };
        let roots: Vec<_> = games.into_iter().enumerate().map(root).collect::<Result<_, _>>()?;
        let threads = StepThreads::new(threads.min(roots.len().div_ceil(CHUNK)));
        Ok(Self { roots, searches, settings, threads })
    }

    /// Fills the arrays with the next positions to evaluate, which are the same until
    /// [`back_up`](Self::back_up). False once every game has had its simulations.
    pub fn leaves<C: Cell>(&mut self, arrays: LeafArrays<C>) -> bool {
        let (rules, settings) = (self.roots[0].0.rules(), &self.settings);
        let limit = MAX_SIMULATIONS_PER_CALL.div_ceil(self.roots.len());
        let games = self.roots.chunks(CHUNK).zip(self.searches.chunks_mut(CHUNK));
        self.threads.each(games.zip(arrays.chunks(rules, CHUNK)), |((roots, searches), arrays)| {
            let mut legal = Choices::new();
            let rows = searches.iter_mut().zip(arrays.chunks(rules, 1));
            for (index, (search, row)) in rows.enumerate() {
                let (game, seat) = &roots[index];
                prefetch(row.observations);
                roots.get(index + 1).inspect(|(next, _)| prefetch(next.state()));
                search.advance((game, *seat), settings, limit, &mut legal, row);
            }
        });
        !self.is_done()
    }

    fn is_done(&self) -> bool {
        self.searches.iter().all(|search| search.is_done(&self.settings))
    }

    /// The game that a row of the last leaves shows, with draws to come that are not the root's.
    pub fn leaf(&self, row: usize) -> Option<Game> {
        let search = self.searches.get(row).filter(|search| !search.tree.decisions.is_empty())?;
        Some(search.leaf(&self.roots[row].0))
    }

    /// Takes a row for each leaf: weights by action id, and shares of the win clockwise from the
    /// leaf's seat. A row that waits for no evaluation ignores it. An error changes nothing.
    pub fn back_up(&mut self, priors: &[f32], values: &[f32]) -> Result<(), SearchError> {
        let (rules, settings) = (self.roots[0].0.rules(), &self.settings);
        let (ids, seats) = (rules.num_actions(), rules.seats);
        check_evaluation(self.searches.len(), rules, priors, values)?;
        let answers = priors.chunks(CHUNK * ids).zip(values.chunks(CHUNK * seats));
        let chunks = self.searches.chunks_mut(CHUNK).zip(answers);
        self.threads.each(chunks, |(searches, (priors, values))| {
            let answers = priors.chunks(ids).zip(values.chunks(seats));
            for (search, (priors, values)) in searches.iter_mut().zip(answers) {
                search.back_up(priors, values, settings);
            }
        });
        Ok(())
    }

    /// Fills the arrays, once every game has had its simulations.
    pub fn results(&self, mut arrays: ResultArrays) -> Result<(), SearchError> {
        if !self.is_done() {
            return Err(SearchError::Unfinished);
        }
        arrays.policies.fill(0.0);
        arrays.action_values.fill(f32::NAN);
        arrays.visits.fill(0);
        for (row, ((game, seat), search)) in self.roots.iter().zip(&self.searches).enumerate() {
            let (edges, root) = (search.tree.edges_of(ROOT), search.root.as_ref());
            let result = root.expect("the search is done").result(edges, &self.settings);
            arrays.write(row, (game, *seat), edges, result);
        }
        Ok(())
    }

    /// The trees so far, for [`resume`](Self::resume) in the same release.
    pub fn progress(&self) -> String {
        serde_json::to_string(&self.searches).expect("a tree holds only numbers")
    }

    /// Goes on from the progress of a search with the same games and settings.
    pub fn resume(&mut self, progress: &str) -> Result<(), SearchError> {
        let searches: Option<Vec<GameSearch>> = serde_json::from_str(progress).ok();
        let fitting = searches.filter(|searches| searches.len() == self.roots.len());
        self.searches = fitting.ok_or(SearchError::Progress)?;
        Ok(())
    }
}
