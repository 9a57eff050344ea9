//! The first layer's sums for the latest rows of one seat.
//!
//! The ends of a turn differ from its start in about 50 features, but from the nearest other end in
//! about 10. So each row's sums start from those of the most similar recent row. Their rounding
//! then depends on the rows that came since the last `clear`.

use multiversion::multiversion;

use super::{Aligned, BLOCK, Block, Network, SeatUnits, bits_where};
use crate::expert::features::{FEATURES, Row};

/// More rows offer a nearer one, but take longer to compare and crowd the processor's cache.
const CAPACITY: usize = 32;
const SKETCH: usize = 64;
/// So many `u32` have a bit for each feature, and come in pairs.
const WORDS: usize = FEATURES.div_ceil(64) * 2;

/// A byte for every few features. Rows are similar if few of these differ.
type Sketch = [u8; SKETCH];

#[derive(Default)]
pub(in crate::expert) struct RecentRows {
    sketches: Vec<Sketch>,
    rows: Vec<Aligned<Row>>,
    /// By row, then by block.
    sums: Vec<Block>,
    units: Vec<SeatUnits>,
    /// The "clock" rule of replacement: the next place to try, and a bit for each row in use.
    hand: usize,
    used: u64,
    /// The features that differ, and by how much.
    changes: Vec<(usize, f32)>,
}

impl RecentRows {
    pub fn clear(&mut self) {
        self.sketches.clear();
        self.rows.clear();
        self.sums.clear();
        self.units.clear();
        (self.hand, self.used) = (0, 0);
    }

    /// Runs the layers that see only this row.
    pub fn units(&mut self, network: &Network, row: &Row) -> &SeatUnits {
        let place = find_or_add(self, network, row);
        &self.units[place]
    }

    #[inline(always)]
    fn nearest(&self, sketch: &Sketch) -> Option<usize> {
        let mut best = usize::MAX;
        for (place, other) in self.sketches.iter().enumerate() {
            let mut equal = 0u8;
            for lane in 0..SKETCH {
                equal += u8::from(sketch[lane] == other[lane]);
            }
            best = best.min((SKETCH - usize::from(equal)) * CAPACITY + place);
        }
        (best != usize::MAX).then_some(best % CAPACITY)
    }

    /// A new place, or else that of a row which has not been the nearest for a while.
    #[inline(always)]
    fn free_place(&mut self, blocks: usize) -> usize {
        if self.rows.len() < CAPACITY {
            if self.rows.len() == 1 {
                self.rows.reserve_exact(CAPACITY - 1);
                self.sums.reserve_exact((CAPACITY - 1) * blocks);
            }
            self.sketches.push([0; SKETCH]);
            self.rows.push(Aligned([0.0; FEATURES]));
            self.sums.resize(self.rows.len() * blocks, Aligned([0.0; BLOCK]));
            self.units.push(SeatUnits::NONE);
            return self.rows.len() - 1;
        }
        loop {
            let place = self.hand;
            self.hand = (place + 1) % CAPACITY;
            if self.used & 1 << place == 0 {
                return place;
            }
            self.used &= !(1 << place);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn find_or_add(recent: &mut RecentRows, network: &Network, row: &Row) -> usize {
    let (sketch, blocks) = (sketch(row), network.first.len());
    let nearest = recent.nearest(&sketch);
    let earlier = nearest.map_or(&[0.0; FEATURES], |place| &recent.rows[place].0);
    list_changes(earlier, row, &mut recent.changes);
    if let Some(place) = nearest {
        recent.used |= 1 << place;
        if recent.changes.is_empty() {
            return place;
        }
    }
    recent.changes.retain_mut(|(feature, change)| {
        *change *= network.first_scales[*feature];
        *change != 0.0
    });
    let place = recent.free_place(blocks);
    for (block, weights) in network.first.iter().enumerate() {
        let mut sums = match nearest {
            Some(nearest) => recent.sums[nearest * blocks + block].0,
            None => network.first_bias[block].0,
        };
        for &(feature, change) in &recent.changes {
            for (unit, &word) in weights[feature].0.iter().enumerate() {
                sums[unit] += (word << 16) as f32 * change;
                sums[unit + BLOCK / 2] += (word & !0xFFFF) as f32 * change;
            }
        }
        recent.sums[place * blocks + block].0 = sums;
    }
    recent.sketches[place] = sketch;
    recent.rows[place].0 = *row;
    recent.units[place] = network.seat_units(row, &recent.sums[place * blocks..][..blocks]);
    place
}

#[inline(always)]
fn sketch(row: &Row) -> Sketch {
    const ODD: u32 = 0x9E37_79B1;
    let (mut lanes, mut sketch) = ([0u32; SKETCH], [0; SKETCH]);
    let (chunks, _) = row.as_chunks::<SKETCH>();
    for chunk in chunks {
        for lane in 0..SKETCH {
            lanes[lane] = lanes[lane].rotate_right(5) ^ chunk[lane].to_bits();
        }
    }
    // The last chunk overlaps the one before, so that it is whole.
    let last = &row[FEATURES - SKETCH..];
    for lane in 0..SKETCH {
        let mixed = lanes[lane].wrapping_add(last[lane].to_bits() >> 9);
        sketch[lane] = (mixed.wrapping_mul(ODD) >> 24) as u8;
    }
    sketch
}

#[inline(always)]
fn list_changes(old: &Row, new: &Row, changes: &mut Vec<(usize, f32)>) {
    let mut words = [0; WORDS];
    mark_changes(old, new, &mut words);
    changes.clear();
    for (word, &[low, high]) in words.as_chunks().0.iter().enumerate() {
        let mut bits = u64::from(high) << 32 | u64::from(low);
        while bits != 0 {
            let feature = 64 * word + bits.trailing_zeros() as usize;
            changes.push((feature, new[feature] - old[feature]));
            bits &= bits - 1;
        }
    }
}

/// Sets a bit for each feature that differs. As a call, it keeps its full vectors with LTO.
#[multiversion(targets("x86_64+avx2"))]
fn mark_changes(old: &Row, new: &Row, words: &mut [u32; WORDS]) {
    let ((old, old_rest), (new, new_rest)) = (old.as_chunks::<32>(), new.as_chunks::<32>());
    for ((word, old), new) in words.iter_mut().zip(old).zip(new) {
        *word = bits_where(|place| old[place] != new[place]);
    }
    for (place, (before, after)) in old_rest.iter().zip(new_rest).enumerate() {
        words[old.len()] |= u32::from(before != after) << place;
    }
}
