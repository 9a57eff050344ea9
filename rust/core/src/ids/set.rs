//! Bit sets of ids.

use std::{
    fmt::{self, Debug},
    hash::Hash,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Id, Names};

/// An unsigned integer that holds a set.
pub trait Bits:
    Copy + Eq + Hash + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;
    fn bit(index: usize) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    /// The low and the high 64 bits.
    fn words(self) -> [u64; 2];
}

macro_rules! bits {
    ($($int:ty),*) => {$(
        impl Bits for $int {
            const NONE: Self = 0;
            #[inline]
            fn bit(index: usize) -> Self {
                1 << index
            }
            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }
            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }
            #[inline]
            fn without_lowest(self) -> Self {
                self & (self - 1)
            }
            #[inline]
            fn words(self) -> [u64; 2] {
                let wide = u128::from(self);
                [wide as u64, (wide >> 64) as u64]
            }
        }
    )*};
}

bits!(u16, u32, u64, u128);

/// An id that sets can hold.
pub trait Member: Id + Hash {
    type Bits: Bits;
}

/// A set of ids as the bits of one integer. It iterates in ascending order.
///
/// ```
/// # use nucleum_core::*;
/// use nucleum_core::ids::{Id, Seat};
///
/// let [a, b, c] = [0, 1, 2].map(Seat::new);
/// let seats: Set<Seat> = [c, a].into_iter().collect();
/// assert!(seats.contains(c) && !seats.contains(b));
/// assert_eq!((seats | Set::of(b)).iter().collect::<Vec<_>>(), [a, b, c]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<I: Member>(pub(crate) I::Bits);

impl<I: Member> Set<I> {
    /// The set with no member.
    pub const EMPTY: Self = Self(I::Bits::NONE);

    /// The set of this one id.
    #[inline]
    pub fn of(id: I) -> Self {
        Self(I::Bits::bit(id.index()))
    }

    /// Whether the set has no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// How many members the set has.
    #[inline]
    pub fn len(self) -> u32 {
        self.0.count()
    }

    /// Whether the id is a member.
    #[inline]
    pub fn contains(self, id: I) -> bool {
        self.meets(Self::of(id))
    }

    /// Whether the sets have a member in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set holds the choice; before a choice is made, whether it holds any.
    pub(crate) fn allows(self, choice: Option<I>) -> bool {
        choice.map_or(!self.is_empty(), |id| self.contains(id))
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<I> {
        (!self.is_empty()).then(|| I::new(self.0.lowest()))
    }

    /// Adds the id, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, id: I) -> bool {
        let new = !self.contains(id);
        *self |= Self::of(id);
        new
    }

    /// Takes the id out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, id: I) -> bool {
        let present = self.contains(id);
        *self -= Self::of(id);
        present
    }

    /// This set if the condition holds, and otherwise the empty one.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    /// This set, or the other one if this is empty.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(self) -> Members<I> {
        Members(self)
    }

    /// The member at this place, from 0, in ascending order.
    #[inline]
    pub(crate) fn nth(self, n: u32) -> I {
        let [low, high] = self.0.words();
        I::new(nth_bit(u128::from(high) << 64 | u128::from(low), n))
    }
}

/// For each byte, where its set bits are.
static BITS_OF: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut rest, mut n) = (byte as u8, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            (rest, n) = (rest & (rest - 1), n + 1);
        }
        byte += 1;
    }
    table
};

/// The place of the set bit with this index. It has no branch, since the index is mostly random.
#[inline]
pub(crate) fn nth_bit(bits: u128, index: u32) -> usize {
    const BYTES: u64 = u64::MAX / 255;
    let (low, high) = (bits as u64, (bits >> 64) as u64);
    let beyond = (high, index.wrapping_sub(low.count_ones()), 64);
    let (word, index, first) =
        std::hint::select_unpredictable(index >= low.count_ones(), beyond, (low, index, 0));
    // Each byte of `sums` counts the bits up to its end.
    let pairs = word - ((word >> 1) & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + ((pairs >> 2) & (0x33 * BYTES));
    let sums = ((nibbles + (nibbles >> 4)) & (0x0F * BYTES)).wrapping_mul(BYTES);
    let passed = u64::from(index | 0x80).wrapping_mul(BYTES).wrapping_sub(sums) & (0x80 * BYTES);
    let shift = 8 * passed.count_ones() % 64;
    let rest = index.wrapping_sub(u32::from((sums << 8 >> shift) as u8));
    first
        + shift as usize
        + usize::from(BITS_OF[usize::from((word >> shift) as u8)][rest as usize % 8])
}

/// An iterator over a set's members.
pub struct Members<I: Member>(Set<I>);

impl<I: Member> Iterator for Members<I> {
    type Item = I;
    #[inline]
    fn next(&mut self) -> Option<I> {
        let first = self.0.first()?;
        self.0 = Set(self.0.0.without_lowest());
        Some(first)
    }

    /// Word by word, which is faster than `next` on the widest sets.
    #[inline]
    fn fold<T, F: FnMut(T, I) -> T>(self, mut folded: T, mut step: F) -> T {
        for (mut word, first) in self.0.0.words().into_iter().zip([0, 64]) {
            while word != 0 {
                folded = step(folded, I::new(first + word.lowest()));
                word = word.without_lowest();
            }
        }
        folded
    }
}

impl<I: Member> IntoIterator for Set<I> {
    type Item = I;
    type IntoIter = Members<I>;
    #[inline]
    fn into_iter(self) -> Members<I> {
        self.iter()
    }
}

impl<I: Member> FromIterator<I> for Set<I> {
    #[inline]
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        ids.into_iter().map(Self::of).collect()
    }
}

/// The union.
impl<I: Member> FromIterator<Set<I>> for Set<I> {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Set<I>>>(sets: T) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

macro_rules! operator {
    ($op:ident, $method:ident, $assign:ident, $assign_method:ident, $combine:expr) => {
        impl<I: Member> $op for Set<I> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($combine(self.0, other.0))
            }
        }

        impl<I: Member> $assign for Set<I> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

fn difference<B: Bits>(all: B, unwanted: B) -> B {
    all & !unwanted
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign, BitAnd::bitand);
operator!(BitOr, bitor, BitOrAssign, bitor_assign, BitOr::bitor);
operator!(Sub, sub, SubAssign, sub_assign, difference);

impl<I: Member> Default for Set<I> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<I: Member + Debug> Debug for Set<I> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<I: Member + Serialize> Serialize for Set<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, I: Member + Deserialize<'de>> Deserialize<'de> for Set<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::EMPTY;
        for id in Vec::<I>::deserialize(deserializer)? {
            if !set.insert(id) {
                let cause = Names::in_scope(|names| format!("lists {} twice", names.name(id)));
                return Err(D::Error::custom(cause));
            }
        }
        Ok(set)
    }
}
