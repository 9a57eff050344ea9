//! A breadth-first search for the turns of a position, which can be paused and taken up again.

use std::{collections::HashSet, sync::Arc};

use foldhash::fast::FixedState;

use super::{Frame, Mover};
use crate::{
    action::Action,
    game::Game,
    rules::Rules,
    state::{Conversions, Fingerprinter, State},
};

/// Room for a small turn's positions from the start.
const FIRST_CAPACITY: usize = 512;

/// How a position was first reached: by this action, from the inner position with this index.
#[derive(Debug, Clone, Copy)]
struct Edge {
    parent: u32,
    action: Action,
}

/// One turn for each distinct position that the deciding seat can reach, found as they are needed.
///
/// A turn is the shortest way to its position, and among those the first by its actions. Turns come
/// in that order too. Positions are told apart by a 64-bit hash.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let state = State::new(&rules, &Settings::default())?;
/// let mut game = Game::new(rules, state, 7, Chance::Sampled);
///
/// while game.state().turn() < 4 {
///     let mut turns = Turns::new(&game);
///     while turns.found() < 100 && turns.expand() {}
///     game.apply_turn(&turns.get(turns.found() - 1).unwrap())?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Turns {
    rules: Arc<Rules>,
    /// None if no seat decides.
    mover: Option<Mover>,
    /// The positions where the turn goes on, in the order found. The first is the start.
    inner: Vec<Edge>,
    /// How many of those have had their actions tried.
    expanded: usize,
    /// The positions where it ends.
    ends: Vec<Edge>,
    seen: HashSet<u64, FixedState>,
    fingerprinter: Fingerprinter,
    /// What the actions of one position lead to: the hash, if it is needed, and whether the turn goes on.
    children: Vec<(Action, Option<u64>, bool)>,
    /// The inner positions from the start to the one expanded last. No other state is kept: the next
    /// is played from the nearest of these, which is quicker than storing every state.
    path: Vec<(u32, Frame)>,
    /// Whether a position was passed over because of `MAX_POSITIONS` or `MAX_STEPS`.
    cut_short: bool,
}

impl Turns {
    /// The search stops once it has met this many positions, inner ones included.
    pub const MAX_POSITIONS: usize = 10_000_000;
    /// No turn that is listed has more actions.
    pub const MAX_STEPS: usize = 1000;

    /// A search that has found nothing yet. There is no turn at a draw or at the game's end.
    pub fn new(game: &Game) -> Self {
        let mut turns = Self {
            rules: game.rules().clone(),
            mover: None,
            inner: Vec::with_capacity(FIRST_CAPACITY),
            expanded: 0,
            ends: Vec::with_capacity(FIRST_CAPACITY),
            seen: HashSet::with_capacity_and_hasher(FIRST_CAPACITY, FixedState::default()),
            fingerprinter: Fingerprinter::new(),
            children: Vec::with_capacity(128),
            path: Vec::with_capacity(8),
            cut_short: false,
        };
        if let Some((mover, start)) = Mover::of(game) {
            turns.mover = Some(mover);
            turns.inner.push(Edge { parent: 0, action: Action::Done });
            turns.seen.insert(turns.fingerprinter.of(&start.state, game.rules()));
            turns.path.push((0, start));
        }
        turns
    }

    /// How many turns have been found so far.
    pub fn found(&self) -> usize {
        self.ends.len()
    }

    /// Whether the position has no turns but those found.
    pub fn is_complete(&self) -> bool {
        self.expanded == self.inner.len() && !self.cut_short
    }

    /// The actions of a turn that has been found.
    pub fn get(&self, index: usize) -> Option<Vec<Action>> {
        let earlier = |edge: &Edge| (edge.parent != 0).then(|| self.inner[edge.parent as usize]);
        let edges = std::iter::successors(Some(*self.ends.get(index)?), earlier);
        let mut actions: Vec<_> = edges.map(|edge| edge.action).collect();
        actions.reverse();
        Some(actions)
    }

    /// Tries each action of one more position. False if the search is over.
    pub fn expand(&mut self) -> bool {
        let Some(mover) = self.mover.filter(|_| self.expanded < self.inner.len()) else {
            return false;
        };
        let positions = self.inner.len() + self.ends.len();
        if positions >= Self::MAX_POSITIONS || self.path.len() >= Self::MAX_STEPS {
            self.cut_short = true;
            return false;
        }
        let parent = self.expanded as u32;
        self.expanded += 1;
        let depth = self.go_to(mover, parent);
        let (rules, frame) = (&*self.rules, &self.path[depth].1);
        let mut child = Frame { state: frame.state, legal: frame.legal };
        for (tried, action) in frame.legal.iter(&rules.by_code).enumerate() {
            if tried > 0 {
                child.state = frame.state;
            }
            let goes_on = mover.take(rules, &mut child, action);
            let unchecked = goes_on && only_chooses(action, &child.state);
            let hash = (!unchecked).then(|| self.fingerprinter.of(&child.state, rules));
            self.children.push((action, hash, goes_on));
        }
        // In a loop of their own, the table's cache misses overlap.
        for (action, hash, goes_on) in self.children.drain(..) {
            if hash.is_none_or(|hash| self.seen.insert(hash)) {
                let list = if goes_on { &mut self.inner } else { &mut self.ends };
                list.push(Edge { parent, action });
            }
        }
        true
    }

    /// Puts this inner position on the path, and gives its depth.
    fn go_to(&mut self, mover: Mover, index: u32) -> usize {
        if let Some(depth) = self.path.iter().position(|&(kept, _)| kept == index) {
            return depth;
        }
        let Edge { parent, action } = self.inner[index as usize];
        let depth = self.go_to(mover, parent) + 1;
        if depth == self.path.len() {
            self.path.extend_from_within(depth - 1..);
        }
        let (above, below) = self.path.split_at_mut(depth);
        let (kept, frame) = &mut below[0];
        (*kept, frame.state) = (index, above[depth - 1].1.state);
        mover.take(&self.rules, frame, action);
        depth
    }
}

/// Whether the action starts a task or makes one of its choices. There is hardly ever a second way
/// to such a position, so it is not worth a hash: a repeat is found once the task is carried out.
#[inline]
pub(super) fn only_chooses(action: Action, after: &State) -> bool {
    after.task.is_some()
        && after.conversions() == Conversions::WhenShort
        && !matches!(action, Action::ConvertWorker | Action::ConvertUranium(_))
}
