//! A game's past, in chapters that its clones share.
//!
//! Each chapter ends with a snapshot, so going back replays at most one chapter.

use std::sync::Arc;

use tinyvec::ArrayVec;

use crate::{
    action::Action,
    state::{Luck, State},
};

const CHAPTER_LENGTH: usize = 32;

/// One event in a game's log. Actions that the engine took itself are not logged.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Entry {
    /// A seat's action or a chance outcome.
    Action(Action),
    /// The game changed to the other mode of conversions.
    #[default]
    Switch,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Snapshot {
    pub state: State,
    pub luck: Luck,
}

pub(crate) type Entries = ArrayVec<[Entry; CHAPTER_LENGTH]>;

#[derive(Debug)]
struct Chapter {
    earlier: Option<Arc<Chapter>>,
    entries: Entries,
    end: Snapshot,
}

/// Frees a long past without recursion.
impl Drop for Chapter {
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(mut chapter) = earlier.and_then(Arc::into_inner) {
            earlier = chapter.earlier.take();
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct History {
    last_chapter: Arc<Chapter>,
    recent: Entries,
}

impl History {
    pub fn new(start: Snapshot) -> Self {
        let first = Chapter { earlier: None, entries: Entries::new(), end: start };
        Self { last_chapter: Arc::new(first), recent: Entries::new() }
    }

    /// Logs an entry that is about to be applied to this state.
    #[inline]
    pub fn push(&mut self, entry: Entry, state: &State, luck: &Luck) {
        if self.recent.len() == CHAPTER_LENGTH {
            let (earlier, entries) =
                (Some(self.last_chapter.clone()), std::mem::take(&mut self.recent));
            self.last_chapter = Arc::new(Chapter {
                earlier,
                entries,
                end: Snapshot { state: *state, luck: *luck },
            });
        }
        self.recent.push(entry);
    }

    pub fn pop(&mut self) -> Option<Entry> {
        if self.recent.is_empty() {
            let earlier = self.last_chapter.earlier.clone()?;
            self.recent = std::mem::replace(&mut self.last_chapter, earlier).entries;
        }
        self.recent.pop()
    }

    /// The last snapshot, and the entries that lead from it to the present.
    pub fn last_stretch(&self) -> (Snapshot, Entries) {
        (self.last_chapter.end, self.recent)
    }

    pub fn start(&self) -> &State {
        &self.chapters().last().unwrap_or(&self.last_chapter).end.state
    }

    /// Every entry, the latest first.
    pub fn backwards(&self) -> impl Iterator<Item = Entry> {
        let stretches = std::iter::once(&self.recent).chain(self.chapters().map(|c| &c.entries));
        stretches.flat_map(|entries| entries.iter().rev().copied())
    }

    fn chapters(&self) -> impl Iterator<Item = &Chapter> {
        std::iter::successors(Some(&*self.last_chapter), |chapter| chapter.earlier.as_deref())
    }
}
