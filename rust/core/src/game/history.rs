//! A game's past, in chapters that its clones share.
//!
//! Each chapter ends with a snapshot, so going back replays at most one chapter.

use std::sync::Arc;

use tinyvec::ArrayVec;

use super::Chance;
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

impl Entry {
    /// The action, if a caller applies such entries in this mode of chance.
    pub(super) fn applied(self, chance: Chance) -> Option<Action> {
        match self {
            Self::Action(action) if chance == Chance::Explicit || !action.is_outcome() => {
                Some(action)
            }
            _ => None,
        }
    }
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
    /// The length of the history at its end, by `Chance`.
    lengths: [usize; 2],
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
        let first = Chapter { earlier: None, entries: Entries::new(), end: start, lengths: [0; 2] };
        Self { last_chapter: Arc::new(first), recent: Entries::new() }
    }

    /// Logs an entry that is about to be applied to this state.
    #[inline]
    pub fn push(&mut self, entry: Entry, state: &State, luck: &Luck) {
        if self.recent.len() == CHAPTER_LENGTH {
            let lengths = [Chance::Sampled, Chance::Explicit].map(|chance| self.len(chance));
            let (earlier, entries) =
                (Some(self.last_chapter.clone()), std::mem::take(&mut self.recent));
            self.last_chapter = Arc::new(Chapter {
                earlier,
                entries,
                end: Snapshot { state: *state, luck: *luck },
                lengths,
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
    pub fn since_snapshot(&self) -> (Snapshot, Entries) {
        (self.last_chapter.end, self.recent)
    }

    pub fn start(&self) -> &State {
        &self.chapters().last().unwrap_or(&self.last_chapter).end.state
    }

    /// Every entry, the latest first.
    pub fn backwards(&self) -> impl Iterator<Item = Entry> {
        let runs = std::iter::once(&self.recent).chain(self.chapters().map(|c| &c.entries));
        runs.flat_map(|entries| entries.iter().rev().copied())
    }

    /// How many entries a caller applies to get here.
    pub fn len(&self, chance: Chance) -> usize {
        let recent = self.recent.iter().filter_map(|entry| entry.applied(chance));
        self.last_chapter.lengths[chance as usize] + recent.count()
    }

    /// The last snapshot before the applied entry with this index, or for 0 the start; the length
    /// of the history there; and every entry after it.
    pub fn suffix_from(&self, index: usize, chance: Chance) -> (Snapshot, usize, Vec<Entry>) {
        let (mut chapter, mut runs) = (&*self.last_chapter, vec![&self.recent]);
        while let Some(earlier) = &chapter.earlier
            && (index == 0 || chapter.lengths[chance as usize] > index)
        {
            runs.push(&chapter.entries);
            chapter = earlier;
        }
        let entries = runs.into_iter().rev().flatten().copied().collect();
        (chapter.end, chapter.lengths[chance as usize], entries)
    }

    fn chapters(&self) -> impl Iterator<Item = &Chapter> {
        std::iter::successors(Some(&*self.last_chapter), |chapter| chapter.earlier.as_deref())
    }
}
