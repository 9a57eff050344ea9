//! The legal actions of a node, as a bit set for each kind of action.

use std::fmt;

use super::Action;
use crate::ids::{Member, Set, set::nth_bit};

/// More than the kinds that one node can offer.
const GROUPS: usize = 16;
/// The codes that one group stands for. A kind of action has two groups' worth.
const WIDTH: usize = u128::BITS as usize;
/// A power of two, so that a lookup by code needs no check of its bounds.
const TABLE: usize = Action::CODES.next_power_of_two();

/// The action with each code. A ruleset has one, for its own actions.
#[derive(Debug)]
pub(crate) struct ActionsByCode(Box<[Action; TABLE]>);

impl ActionsByCode {
    pub fn of(actions: &[Action]) -> Self {
        let mut table = Self::default();
        actions.iter().for_each(|&action| table.0[action.code()] = action);
        table
    }

    #[inline]
    fn get(&self, code: usize) -> Action {
        self.0[code % TABLE]
    }
}

impl Default for ActionsByCode {
    fn default() -> Self {
        Self(Box::new([Action::Done; TABLE]))
    }
}

/// Listing a set of actions is one store, and counting or picking needs no list of them.
#[derive(Clone, Copy)]
pub(crate) struct Choices {
    len: u32,
    groups: usize,
    /// For each group, ascending: its first code, its size, which is never 0, and its members.
    firsts: [u16; GROUPS],
    sizes: [u8; GROUPS],
    members: [u128; GROUPS],
}

impl Choices {
    pub fn new() -> Self {
        Self { len: 0, groups: 0, firsts: [0; GROUPS], sizes: [0; GROUPS], members: [0; GROUPS] }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.len, self.groups) = (0, 0);
    }

    /// Adds the actions whose codes are that of `first` plus these bits. They must be of a later
    /// kind than all so far.
    #[inline]
    pub fn add_bits(&mut self, first: Action, bits: u128) {
        self.add_group(first.code(), bits << (first.code() % WIDTH));
    }

    #[inline]
    fn add_group(&mut self, code: usize, bits: u128) {
        let group = self.groups % GROUPS;
        (self.firsts[group], self.members[group]) = ((code - code % WIDTH) as u16, bits);
        self.sizes[group] = bits.count_ones() as u8;
        self.groups += usize::from(bits != 0);
        self.len += bits.count_ones();
        debug_assert!(self.firsts[..self.groups].is_sorted_by(|a, b| a < b));
    }

    /// Adds an action for each of these things. It must be of a later kind than all so far.
    #[inline]
    pub fn add<I: Member<Bits: Into<u128>>>(&mut self, action: impl Fn(I) -> Action, ids: Set<I>) {
        self.add_bits(action(I::new(0)), ids.0.into());
    }

    /// Adds actions of one kind, later than all so far, whose codes differ only in their low 7 bits.
    #[inline]
    pub fn add_alike(&mut self, actions: impl Iterator<Item = Action>) {
        let with = |(_, bits), action: Action| (action.code(), bits | 1 << (action.code() % WIDTH));
        let (code, bits) = actions.fold((0, 0), with);
        self.add_group(code, bits);
    }

    /// Adds one action, of a later kind than all so far.
    #[inline]
    pub fn push(&mut self, action: Action) {
        self.add_bits(action, 1);
    }

    /// As `push`, without a branch, for conditions that are hard to predict.
    #[inline]
    pub fn push_if(&mut self, condition: bool, action: Action) {
        self.add_bits(action, condition.into());
    }

    /// Adds an action in its place, unless it is there.
    #[inline(never)]
    pub fn insert(&mut self, action: Action) {
        let code = action.code();
        let (first, bit) = ((code - code % WIDTH) as u16, 1 << (code % WIDTH));
        let group = self.firsts[..self.groups].iter().take_while(|&&other| other < first).count();
        if group == self.groups || self.firsts[group] != first {
            for later in (group..self.groups).rev() {
                self.firsts[later + 1] = self.firsts[later];
                self.sizes[later + 1] = self.sizes[later];
                self.members[later + 1] = self.members[later];
            }
            (self.firsts[group], self.sizes[group], self.members[group]) = (first, 0, 0);
            self.groups += 1;
        }
        let new = self.members[group] & bit == 0;
        self.len += u32::from(new);
        self.sizes[group] += u8::from(new);
        self.members[group] |= bit;
    }

    pub fn contains(&self, action: Action) -> bool {
        let (code, groups) =
            (action.code(), self.firsts.iter().zip(&self.members).take(self.groups));
        let holds = |(&first, &members): (&u16, &u128)| {
            (usize::from(first) == code - code % WIDTH) & (members >> (code % WIDTH) & 1 == 1)
        };
        groups.fold(false, |found, group| found | holds(group))
    }

    /// The action with this index, which is below `len`.
    #[inline]
    pub fn nth(&self, actions: &ActionsByCode, mut index: u32) -> Action {
        let mut group = 0;
        while let Some(rest) = index.checked_sub(self.sizes[group % GROUPS].into()) {
            (index, group) = (rest, group + 1);
        }
        let (first, members) = (self.firsts[group % GROUPS], self.members[group % GROUPS]);
        // This branch costs nothing, as it tells the kind of action, on which play branches next.
        let offset = if members == 1 { 0 } else { nth_bit(members, index) };
        actions.get(usize::from(first) + offset)
    }

    #[inline]
    pub fn only(&self, actions: &ActionsByCode) -> Option<Action> {
        let code = || usize::from(self.firsts[0]) + self.members[0].trailing_zeros() as usize;
        (self.len == 1).then(|| actions.get(code()))
    }

    /// Ascending.
    #[inline]
    pub fn iter<'a>(&'a self, actions: &'a ActionsByCode) -> impl ExactSizeIterator<Item = Action> {
        self.codes().map(|code| actions.get(code))
    }

    /// Ascending. It is quicker than going through `codes`.
    #[inline]
    pub fn for_each_code(&self, mut visit: impl FnMut(usize)) {
        for (&first, &members) in self.firsts.iter().zip(&self.members).take(self.groups) {
            for (mut rest, first) in [(members as u64, first), ((members >> 64) as u64, first + 64)]
            {
                while rest != 0 {
                    visit(usize::from(first) + rest.trailing_zeros() as usize);
                    rest &= rest - 1;
                }
            }
        }
    }

    /// Ascending.
    #[inline]
    pub fn codes(&self) -> impl ExactSizeIterator<Item = usize> {
        // Half a group at a time, as a word of 64 bits is quicker to go through.
        let (mut halves, mut first, mut rest) = (0, 0, 0u64);
        (0..self.len).map(move |_| {
            while rest == 0 {
                let (group, shift) = (halves / 2 % GROUPS, halves % 2 * 64);
                first = usize::from(self.firsts[group]) + shift;
                rest = (self.members[group] >> shift) as u64;
                halves += if self.members[group] >> 64 == 0 { 2 } else { 1 };
            }
            let code = first + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            code
        })
    }
}

impl Extend<Action> for Choices {
    #[inline]
    fn extend<T: IntoIterator<Item = Action>>(&mut self, actions: T) {
        actions.into_iter().for_each(|action| self.insert(action));
    }
}

impl fmt::Debug for Choices {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.codes()).finish()
    }
}
