//! The value network.
//!
//! Its sums are made in a fixed order, without fused multiplications, so every machine gets the
//! same bits.

mod file;
mod first;
mod recent;
mod tensors;

use std::sync::Arc;

use multiversion::multiversion;

use self::first::{FirstLayer, Inputs, Sums};
pub(super) use self::recent::RecentRows;
use super::policy::Policy;
use crate::rules::MAX_SEATS;

/// The units of the first layer come in blocks that fit the vector registers.
const BLOCK: usize = 64;
const MAX_UNITS: usize = 512;
/// The units of each later layer.
const WIDTH: usize = 32;

/// Starts at a cache line, so that no vector load spans two. Keep it on the heap: a `Network` lies
/// in a Python object, which is aligned to only 16 bytes.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Aligned<T>(pub T);

type Units = Aligned<[f32; WIDTH]>;

/// The weights of a value network and its policy. One serves any ruleset and number of seats.
#[derive(Debug, Clone)]
pub struct Network {
    first: FirstLayer,
    second: Vec<Units>,
    second_bias: [f32; WIDTH],
    own: Vec<Units>,
    rivals: Vec<Units>,
    third_bias: [f32; WIDTH],
    out: [f32; WIDTH],
    /// The inputs that count toward the sharpness, with their weights.
    sharpness: Vec<(usize, f32)>,
    sharpness_bias: f32,
    /// Without one, actions are tried in the order of Greedy's prices.
    pub policy: Option<Arc<Policy>>,
}

/// All that follows from one seat's row alone.
#[derive(Clone, Copy)]
pub(super) struct SeatUnits {
    second: [f32; WIDTH],
    /// The third layer's sums, before the rivals' part.
    third: [f32; WIDTH],
    log_sharpness: f32,
}

const _: () = assert!(align_of::<Network>() <= 16);

impl SeatUnits {
    pub const NONE: Self = Self { second: [0.0; WIDTH], third: [0.0; WIDTH], log_sharpness: 0.0 };
}

impl Network {
    /// The lead in VP that adds 1 to the log of a seat's odds. It falls as the end comes nearer.
    pub(super) fn spread(&self, seats: &[&SeatUnits]) -> f32 {
        let sum: f32 = seats.iter().map(|seat| seat.log_sharpness).sum();
        libm::expf(-(self.sharpness_bias + sum / seats.len() as f32).clamp(-8.0, 2.0))
    }

    /// `sums` are the first layer's for these inputs.
    #[inline(always)]
    fn seat_units(&self, inputs: &Inputs, sums: &[Sums]) -> SeatUnits {
        let (mut second, blocks) = (self.second_bias, self.first.blocks.iter().zip(sums));
        for ((block, sums), weights) in blocks.zip(self.second.chunks_exact(BLOCK)) {
            add_active(&mut second, weights, &block.units(sums));
        }
        for unit in &mut second {
            *unit = unit.max(0.0);
        }
        let mut third = self.third_bias;
        add_active(&mut third, &self.own, &second);
        let terms = self.sharpness.iter().map(|&(place, weight)| f32::from(inputs[place]) * weight);
        SeatUnits { second, third, log_sharpness: terms.sum() }
    }
}

/// Runs the layers that join the seats, and returns the VP that each is expected still to gain.
#[multiversion(targets("x86_64+avx2+bmi1"))]
pub(super) fn output_layers(network: &Network, seats: &[&SeatUnits]) -> [f32; MAX_SEATS] {
    let (mut all, mut outputs) = ([0.0; WIDTH], [0.0; MAX_SEATS]);
    for seat in seats {
        add_scaled(&mut all, &seat.second, 1.0);
    }
    let share = 1.0 / (seats.len() - 1) as f32;
    for (output, seat) in outputs.iter_mut().zip(seats) {
        let (mut rivals, mut third) = (all, seat.third);
        for (rivals, own) in rivals.iter_mut().zip(&seat.second) {
            *rivals = (*rivals - own) * share;
        }
        add_active(&mut third, &network.rivals, &rivals);
        for (unit, weight) in third.iter_mut().zip(&network.out) {
            *unit = unit.max(0.0) * weight;
        }
        *output = third.iter().sum();
    }
    outputs
}

/// Adds the weights of those of 32 or 64 inputs that are above 0, each times its input.
///
/// It must stay a call. Inlined with LTO, its sums leave the vector registers and take three times
/// as long.
#[multiversion(targets("x86_64+avx2+bmi1"))]
fn add_active(sums: &mut [f32; WIDTH], weights: &[Units], inputs: &[f32]) {
    let (mut bits, mut total, weights) = (0, *sums, &weights[..inputs.len()]);
    for (half, inputs) in inputs.as_chunks::<32>().0.iter().enumerate() {
        bits |= u64::from(bits_where(|input| inputs[input] > 0.0)) << (32 * half);
    }
    while bits != 0 {
        let input = bits.trailing_zeros() as usize;
        add_scaled(&mut total, &weights[input].0, inputs[input]);
        bits &= bits - 1;
    }
    *sums = total;
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], weights: &[f32; N], factor: f32) {
    for unit in 0..N {
        sums[unit] += weights[unit] * factor;
    }
}

/// A bit for each of 32 places. With 64, the compiler would use vectors of half as many lanes.
#[inline(always)]
fn bits_where(test: impl Fn(usize) -> bool) -> u32 {
    let mut bits = 0;
    for bit in 0..32 {
        bits |= u32::from(test(bit)) << bit;
    }
    bits
}
