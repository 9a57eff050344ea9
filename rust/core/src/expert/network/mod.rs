//! The value network.
//!
//! Its sums are made in a fixed order, without fused multiplications, so every machine gets the
//! same bits.

mod file;

use multiversion::multiversion;

use super::features::{FEATURES, Row};
use crate::rules::MAX_SEATS;

/// The units of the first layer come in blocks that fit the vector registers.
const BLOCK: usize = 64;
pub(super) const MAX_UNITS: usize = 512;
/// The units of each later layer.
const WIDTH: usize = 32;

type Block = [f32; BLOCK];
type Units = [f32; WIDTH];
pub(super) type Accumulator = [Block; MAX_UNITS / BLOCK];

/// The weights of a value network. One serves any ruleset and number of seats.
#[derive(Debug, Clone)]
pub struct Network {
    /// By block, then by feature.
    first: Vec<[Block; FEATURES]>,
    pub(super) first_bias: Accumulator,
    second: Vec<Units>,
    second_bias: Units,
    own: Vec<Units>,
    rivals: Vec<Units>,
    third_bias: Units,
    out: Units,
    /// The features that count toward the sharpness, with their weights.
    sharpness: Vec<(usize, f32)>,
    sharpness_bias: f32,
}

impl Network {
    /// How much one VP of lead adds to the log of a seat's odds. It grows as the end comes nearer.
    pub(super) fn sharpness(&self, rows: &[Row]) -> f32 {
        let of_row = |row: &Row| {
            self.sharpness.iter().map(|&(place, weight)| row[place] * weight).sum::<f32>()
        };
        let log = self.sharpness_bias + rows.iter().map(of_row).sum::<f32>() / rows.len() as f32;
        log.clamp(-8.0, 2.0).exp()
    }
}

/// The first layer's sums for `row`, from those of an earlier row. Few features differ.
#[multiversion(targets("x86_64+avx2+bmi1"))]
pub(super) fn update(
    network: &Network,
    earlier: (&Row, &Accumulator),
    row: &Row,
    sums: &mut Accumulator,
) {
    let (mut changed, mut count) = ([(0, 0.0); FEATURES], 0);
    for (word, (new, old)) in row.chunks(64).zip(earlier.0.chunks(64)).enumerate() {
        let mut bits = new
            .iter()
            .zip(old)
            .enumerate()
            .fold(0u64, |bits, (bit, (new, old))| bits | u64::from(new != old) << bit);
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            changed[count] = ((64 * word + bit) as u32, new[bit] - old[bit]);
            (count, bits) = (count + 1, bits & (bits - 1));
        }
    }
    for (block, weights) in network.first.iter().enumerate() {
        sums[block] = add_weighted(earlier.1[block], weights, &changed[..count]);
    }
}

/// Runs the layers after the first, and returns the VP that each seat is expected still to gain.
#[multiversion(targets("x86_64+avx2+bmi1"))]
pub(super) fn output_layers(network: &Network, sums: &[Accumulator]) -> [f32; MAX_SEATS] {
    let (mut summaries, mut all) = ([[0.0; WIDTH]; MAX_SEATS], [0.0; WIDTH]);
    let mut active = [(0, 0.0); MAX_UNITS];
    for (summary, sums) in summaries.iter_mut().zip(sums) {
        let active = active_units(sums[..network.first.len()].as_flattened(), &mut active);
        *summary =
            add_weighted(network.second_bias, &network.second, active).map(|sum| sum.max(0.0));
        all = std::array::from_fn(|unit| all[unit] + summary[unit]);
    }
    let mut outputs = [0.0; MAX_SEATS];
    for (output, own) in outputs.iter_mut().zip(&summaries[..sums.len()]) {
        let share = 1.0 / (sums.len() - 1) as f32;
        let rivals: Units = std::array::from_fn(|unit| (all[unit] - own[unit]) * share);
        let third = add_weighted(network.third_bias, &network.own, active_units(own, &mut active));
        let third = add_weighted(third, &network.rivals, active_units(&rivals, &mut active));
        *output = third.iter().zip(network.out).map(|(unit, weight)| unit.max(0.0) * weight).sum();
    }
    outputs
}

/// Lists the units above 0, without a branch for each.
#[inline(always)]
fn active_units<'a>(units: &[f32], list: &'a mut [(u32, f32); MAX_UNITS]) -> &'a [(u32, f32)] {
    let mut count = 0;
    for (unit, &value) in (0..).zip(units) {
        list[count % MAX_UNITS] = (unit, value);
        count += usize::from(value > 0.0);
    }
    &list[..count]
}

#[inline(always)]
fn add_weighted<const N: usize>(
    mut sums: [f32; N],
    weights: &[[f32; N]],
    inputs: &[(u32, f32)],
) -> [f32; N] {
    for &(input, value) in inputs {
        let weights = &weights[input as usize];
        for unit in 0..N {
            sums[unit] += weights[unit] * value;
        }
    }
    sums
}
