//! The ids of a row's legal actions, kept for the next call.

use crate::{action::Choices, rules::Rules, state::below};

/// Most decisions have no more actions than this.
const INLINE: usize = 16;

/// The first ids are in a fixed list, which is searched without a loop.
#[derive(Debug, Clone, Default)]
pub(super) struct LegalIds {
    len: usize,
    /// Places past `len` hold `NO_ID`.
    first: [u16; INLINE],
    rest: Vec<u16>,
}

const NO_ID: u16 = u16::MAX;

impl LegalIds {
    /// Takes on these actions, and calls `visit` with the id of each.
    #[inline]
    pub fn replace(&mut self, rules: &Rules, legal: &Choices, mut visit: impl FnMut(u16)) {
        self.first = [NO_ID; INLINE];
        self.rest.clear();
        let mut len = 0;
        rules.for_each_id(legal, |id| {
            visit(id);
            match self.first.get_mut(len) {
                Some(place) => *place = id,
                None => self.rest.push(id),
            }
            len += 1;
        });
        self.len = len;
    }

    #[inline]
    pub fn contains(&self, id: u16) -> bool {
        let among_first = self.first.iter().fold(false, |found, &other| found | (other == id));
        self.len > 0 && id != NO_ID && (among_first || self.rest.contains(&id))
    }

    /// One of the ids, each as likely.
    #[inline]
    pub fn pick(&self, random: u64) -> u16 {
        let place = below(random, self.len as u32) as usize;
        self.first.get(place).copied().unwrap_or_else(|| self.rest[place - INLINE])
    }
}
