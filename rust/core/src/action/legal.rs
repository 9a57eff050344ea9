//! The legal actions as a list, for callers that go through all of them. Play itself needs none.

use std::{fmt, ops::Deref};

use super::Action;

/// Room for every tile twice, to play and as a railway, and for every free action.
const CAPACITY: usize = 320;

/// The legal actions of a node, ascending. It has no heap, so one list can serve a whole game.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let (mut state, mut legal) = (State::new(&rules, &Settings::default())?, Legal::new());
/// state.next_decision(&rules, &mut Luck::new(7), &mut legal);
///
/// // The game opens with the pick of an Experiment.
/// assert!(legal.len() > 1 && legal.is_sorted());
/// assert!(legal.iter().all(|action| matches!(action, Action::Experiment(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Legal {
    len: usize,
    actions: [Action; CAPACITY],
}

impl Legal {
    /// An empty list.
    pub fn new() -> Self {
        Self { len: 0, actions: [Action::Done; CAPACITY] }
    }

    /// Whether no action is listed.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Empties the list.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds an action at the end. Panics if the list already has 320.
    #[inline]
    pub fn push(&mut self, action: Action) {
        self.actions[self.len] = action;
        self.len += 1;
    }
}

impl Default for Legal {
    fn default() -> Self {
        Self::new()
    }
}

impl Extend<Action> for Legal {
    /// `fold` keeps the length in a register, and lets a set go word by word.
    #[inline]
    fn extend<T: IntoIterator<Item = Action>>(&mut self, actions: T) {
        self.len = actions.into_iter().fold(self.len, |len, action| {
            self.actions[len] = action;
            len + 1
        });
    }
}

impl Deref for Legal {
    type Target = [Action];
    #[inline]
    fn deref(&self) -> &[Action] {
        &self.actions[..self.len]
    }
}

impl fmt::Debug for Legal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(f)
    }
}
