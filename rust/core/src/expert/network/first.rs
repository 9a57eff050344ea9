//! The first layer, in integers. Its sums are exact, so they can be updated in any order.

use super::{Aligned, BLOCK};
use crate::expert::features::{FEATURES, Row};

/// A feature is rounded to so many steps for each unit.
pub(super) const INPUT_STEPS: f32 = 64.0;
/// The bound on an input, which keeps the difference of two within 16 bits.
const MAX_INPUT: f32 = (i16::MAX / 2) as f32;
/// A unit's largest weight. Its sum overflows only if the features add up to over 4,096.
const MAX_WEIGHT: f32 = 8191.0;

/// A row of features in fixed point.
pub(super) type Inputs = [i16; FEATURES];
pub(super) type Sums = Aligned<[i32; BLOCK]>;
/// An input's place, and by how much it has changed.
pub(super) type Change = (u16, i16);

/// So many units as fit the vector registers.
#[derive(Debug, Clone)]
pub(super) struct Block {
    /// By feature. Unit `n` is in the low half of word `n`, and unit `n + 32` in its high half, so
    /// that no lanes need shuffling.
    weights: [Aligned<[i32; BLOCK / 2]>; FEATURES],
    /// What a sum is multiplied by.
    scales: [f32; BLOCK],
    bias: [f32; BLOCK],
}

#[derive(Debug, Clone)]
pub(super) struct FirstLayer {
    pub blocks: Vec<Block>,
    /// By feature: its steps, or 0 if the network does not use it.
    steps: Box<Row>,
}

impl FirstLayer {
    /// `weights` has a row of units for each of the features in `places`.
    pub fn new(places: &[usize], weights: &[f32], bias: &[f32]) -> Self {
        let rows = || places.iter().copied().zip(weights.chunks(bias.len()));
        let mut steps = Box::new([0.0; FEATURES]);
        places.iter().for_each(|&place| steps[place] = INPUT_STEPS);
        let block = |(block, &bias): (usize, &[f32; BLOCK])| {
            let step: [f32; BLOCK] = std::array::from_fn(|unit| {
                let column = rows().map(|(_, row)| row[block * BLOCK + unit].abs());
                column.fold(0.0, f32::max) / MAX_WEIGHT
            });
            let mut weights = [Aligned([0; BLOCK / 2]); FEATURES];
            for (place, row) in rows() {
                let rounded = |unit: usize| (row[block * BLOCK + unit] / step[unit]).round() as i32;
                weights[place].0 = std::array::from_fn(|unit| {
                    rounded(unit + BLOCK / 2) << 16 | rounded(unit) & 0xFFFF
                });
            }
            Block { weights, scales: step.map(|step| step / INPUT_STEPS), bias }
        };
        Self { blocks: bias.as_chunks().0.iter().enumerate().map(block).collect(), steps }
    }

    #[inline(always)]
    pub fn inputs(&self, row: &Row) -> Inputs {
        // Adding this leaves the rounded number in the low bits. A cast would not be vectorized.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut inputs = [0; FEATURES];
        for place in 0..FEATURES {
            let steps = (row[place] * self.steps[place]).clamp(-MAX_INPUT, MAX_INPUT);
            inputs[place] = (steps + ROUNDER).to_bits() as i16;
        }
        inputs
    }
}

impl Block {
    #[inline(always)]
    pub fn update(&self, mut sums: Sums, changes: &[Change]) -> Sums {
        for &(place, change) in changes {
            let change = i32::from(change);
            for (unit, &word) in self.weights[usize::from(place)].0.iter().enumerate() {
                let [low, high] = [i32::from(word as i16), word >> 16];
                sums.0[unit] = sums.0[unit].wrapping_add(low * change);
                sums.0[unit + BLOCK / 2] = sums.0[unit + BLOCK / 2].wrapping_add(high * change);
            }
        }
        sums
    }

    #[inline(always)]
    pub fn units(&self, sums: &Sums) -> [f32; BLOCK] {
        let mut units = self.bias;
        for (unit, value) in units.iter_mut().enumerate() {
            *value += sums.0[unit] as f32 * self.scales[unit];
        }
        units
    }
}
