//! The list of legal actions, which is filled in place.

use std::{fmt, ops::Deref};

use super::Action;

/// It holds every tile twice, and every free action.
const CAPACITY: usize = 320;

/// The legal actions of a node, ascending.
#[derive(Clone, Copy)]
pub struct Legal {
    len: usize,
    actions: [Action; CAPACITY],
}

impl Legal {
    pub fn new() -> Self {
        Self { len: 0, actions: [Action::Done; CAPACITY] }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn push(&mut self, action: Action) {
        self.actions[self.len] = action;
        self.len += 1;
    }

    /// Without a branch, for conditions that are hard to predict.
    #[inline]
    pub(crate) fn push_if(&mut self, condition: bool, action: Action) {
        self.actions[self.len] = action;
        self.len += usize::from(condition);
    }

    /// Adds an action in its place, unless it is there. Mostly that is the end.
    #[inline]
    pub(crate) fn insert(&mut self, action: Action) {
        if self.last().is_none_or(|last| last.code() < action.code()) {
            self.push(action);
        } else {
            self.insert_before_last(action);
        }
    }

    fn insert_before_last(&mut self, action: Action) {
        let mut place = self.len;
        while place > 0 && self.actions[place - 1].code() >= action.code() {
            if self.actions[place - 1].code() == action.code() {
                return;
            }
            place -= 1;
        }
        self.push(action);
        (place + 1..self.len).rev().for_each(|index| self.actions.swap(index, index - 1));
    }

    #[inline]
    pub(crate) fn only(&self) -> Option<Action> {
        (self.len == 1).then(|| self.actions[0])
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
