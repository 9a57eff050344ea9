//! Killer lines: turns that were best in one rollout, and are tried first in the next ones.
//!
//! A plan seldom changes what the seats' best later turns are. So these lines make a short search
//! both better and more alike for all plans.

use std::sync::Arc;

use crate::action::Action;

/// A turn's actions, and how many turns after the searched one it was played.
pub(super) type Killer = (u32, Arc<[Action]>);

/// The most lines that are kept.
const CAPACITY: usize = 128;

/// Newest first.
#[derive(Debug, Clone, Default)]
pub(super) struct Killers(Vec<Killer>);

impl Killers {
    /// Puts these lines before the older ones.
    pub fn extended(&self, newest: impl Iterator<Item = Killer>) -> Arc<Self> {
        let mut lines: Vec<Killer> = Vec::new();
        for line in newest.chain(self.0.iter().cloned()) {
            if lines.len() < CAPACITY && !lines.contains(&line) {
                lines.push(line);
            }
        }
        Arc::new(Self(lines))
    }

    /// The lines of this turn, and then those of the same seat's other turns.
    pub fn for_turn(&self, turn: u32, seats: u32) -> impl Iterator<Item = &Arc<[Action]>> {
        let same = self.0.iter().filter(move |line| line.0 == turn);
        let others =
            self.0.iter().filter(move |line| line.0 != turn && line.0 % seats == turn % seats);
        same.chain(others).map(|line| &line.1)
    }
}
