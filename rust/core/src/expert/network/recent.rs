//! The first layer's sums for the latest rows of one seat.
//!
//! The ends of a turn differ from its start in about 50 features, but from the nearest other end in
//! about 10. So each row's sums start from those of the most similar recent row.

use multiversion::multiversion;

use super::{
    Aligned, BLOCK, Network, SeatUnits,
    first::{Change, Inputs, Sums},
};
use crate::expert::features::{FEATURES, Row};

/// More rows offer a nearer one, but take longer to compare and crowd the processor's cache.
const CAPACITY: usize = 32;
const SKETCH: usize = 64;
/// So many `u64` have a bit for each feature.
const WORDS: usize = FEATURES.div_ceil(64);
const NO_SUMS: Sums = Aligned([0; BLOCK]);

/// A byte for every few features. Rows are similar if few of these differ.
type Sketch = [u8; SKETCH];

#[derive(Default)]
pub(in crate::expert) struct RecentRows {
    sketches: Vec<Sketch>,
    rows: Vec<Aligned<Inputs>>,
    /// By row, then by block.
    sums: Vec<Sums>,
    units: Vec<SeatUnits>,
    /// The "clock" rule of replacement: the next place to try, and a bit for each row in use.
    hand: usize,
    used: u64,
    changes: Vec<Change>,
}

impl RecentRows {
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
            self.rows.push(Aligned([0; FEATURES]));
            self.sums.resize(self.rows.len() * blocks, NO_SUMS);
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
    let (inputs, blocks) = (network.first.inputs(row), &network.first.blocks);
    let sketch = sketch(&inputs);
    let nearest = recent.nearest(&sketch);
    let earlier = nearest.map_or(&[0; FEATURES], |place| &recent.rows[place].0);
    list_changes(earlier, &inputs, &mut recent.changes);
    if let Some(place) = nearest {
        recent.used |= 1 << place;
        if recent.changes.is_empty() {
            return place;
        }
    }
    let (place, count) = (recent.free_place(blocks.len()), blocks.len());
    for (at, block) in blocks.iter().enumerate() {
        let earlier = nearest.map_or(NO_SUMS, |nearest| recent.sums[nearest * count + at]);
        recent.sums[place * count + at] = block.update(earlier, &recent.changes);
    }
    recent.sketches[place] = sketch;
    recent.rows[place].0 = inputs;
    recent.units[place] = network.seat_units(&inputs, &recent.sums[place * count..][..count]);
    place
}

#[inline(always)]
fn sketch(inputs: &Inputs) -> Sketch {
    const ODD: i16 = 0x79B1;
    let (mut lanes, mut sketch) = ([0i16; SKETCH], [0; SKETCH]);
    // The last chunk overlaps the one before, so that it is whole.
    for chunk in inputs.as_chunks::<SKETCH>().0.iter().chain(inputs.last_chunk()) {
        for lane in 0..SKETCH {
            lanes[lane] = lanes[lane].wrapping_add(chunk[lane]).wrapping_mul(ODD);
        }
    }
    for lane in 0..SKETCH {
        sketch[lane] = (lanes[lane] >> 8) as u8;
    }
    sketch
}

#[inline(always)]
fn list_changes(old: &Inputs, new: &Inputs, changes: &mut Vec<Change>) {
    /// Multiplying by this gathers the low bits of eight bytes in the top one.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut differs, mut bytes) = ([0; FEATURES.next_multiple_of(64)], [0; WORDS * 8]);
    for place in 0..FEATURES {
        differs[place] = u8::from(old[place] != new[place]);
    }
    for (byte, &eight) in bytes.iter_mut().zip(differs.as_chunks().0) {
        *byte = (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
    }
    changes.clear();
    for (word, &eight) in bytes.as_chunks().0.iter().enumerate() {
        let mut bits = u64::from_le_bytes(eight);
        while bits != 0 {
            let place = 64 * word + bits.trailing_zeros() as usize;
            changes.push((place as u16, new[place] - old[place]));
            bits &= bits - 1;
        }
    }
}
