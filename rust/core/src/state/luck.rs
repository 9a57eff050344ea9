//! The generator. It counts, so that a draw depends only on the seed, its stream and its number.

use crate::action::Action;

/// The source of one kind of draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    /// The Action deck.
    Tiles,
    /// The Initial Contracts.
    Initial,
    /// The stack of Silver Contracts.
    Silver,
    /// The stack of Gold Contracts.
    Gold,
    /// The Purple Contracts.
    Purple,
    /// The Milestone tiles.
    Milestones,
    /// The Setup cards.
    Cards,
    /// The Neutral Buildings.
    Neutral,
    /// Ties among the sites for Rubble.
    Rubble,
    /// The Experiments that are dealt or revealed.
    Experiments,
    /// The Gold Contracts that were left in the box.
    BoxedGold,
    /// The Baron's die.
    Die,
    /// The Logic deck.
    Logic,
    /// A Baron's shuffles and ties.
    Baron,
}

const STREAMS: usize = Stream::Baron as usize + 1;

/// A seed, and how many draws each stream has had.
///
/// ```
/// # use nucleum_core::*;
/// let mut luck = Luck::new(7);
/// let next_tile = luck.ticket(Stream::Tiles, 1000);
///
/// // A roll of the die leaves the other streams as they were.
/// luck.spend(Stream::Die, Action::Roll(2));
/// assert_eq!(luck.ticket(Stream::Tiles, 1000), next_tile);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Luck {
    /// The seed of the draws to come.
    pub seed: u64,
    draws: [u32; STREAMS],
    /// A hash of the outcomes so far, by which a search tells runs of draws apart.
    pub(crate) outcomes_hash: u64,
}

impl Luck {
    /// The luck of this seed, before any draw.
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: [0; STREAMS], outcomes_hash: 0 }
    }

    /// The n-th of a series of unrelated seeds that one seed stands for.
    pub fn derive(seed: u64, n: u64) -> u64 {
        nth(seed, n)
    }

    /// The number below `total` that the stream's next draw gets.
    pub fn ticket(&self, stream: Stream, total: u32) -> u32 {
        below(nth(nth(self.seed, stream as u64), self.draws[stream as usize].into()), total)
    }

    /// Moves the stream on by one draw, which had this outcome.
    pub fn spend(&mut self, stream: Stream, outcome: Action) {
        self.outcomes_hash = nth(self.outcomes_hash, outcome.code() as u64);
        self.draws[stream as usize] += 1;
    }
}

/// The n-th output, from 0, of SplitMix64 with this seed.
#[inline]
pub(crate) fn nth(seed: u64, n: u64) -> u64 {
    mix(seed.wrapping_add(n.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)))
}

#[inline]
pub(crate) fn mix(z: u64) -> u64 {
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}

#[inline]
pub(crate) fn below(random: u64, bound: u32) -> u32 {
    ((u128::from(random) * u128::from(bound)) >> 64) as u32
}

/// True for about this share of random numbers.
pub(crate) fn happens(random: u64, probability: f32) -> bool {
    (below(random, 1000) as f32) < 1000.0 * probability
}

#[cfg(test)]
mod tests {
    use super::nth;

    #[test]
    fn matches_the_reference_outputs_of_splitmix64() {
        assert_eq!(nth(0, 0), 0xE220_A839_7B1D_CDAF);
        assert_eq!(nth(0, 1), 0x6E78_9E6A_A1B9_65F4);
    }
}
