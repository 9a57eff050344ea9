//! Reading the networks of a weights file.

use std::sync::Arc;

use super::{Aligned, BLOCK, FEATURES, MAX_UNITS, Network, WIDTH, tensors::Tensors};
use crate::{
    error::{Checked, InvalidData, require},
    expert::policy::{CONTEXT, HIDDEN, Head, KINDS, Policy, TERMS},
};

impl Network {
    /// Reads a safetensors file. `features` are the [names](crate::expert::Features::names) of the inputs.
    pub fn from_bytes(bytes: &[u8], features: &[String]) -> Result<Self, InvalidData> {
        let mut file = Tensors::open(bytes)?;
        let (inputs, units) = (file.inputs(), file.len("first.bias"));
        let fits = (1..=MAX_UNITS).contains(&units) && units % BLOCK == 0;
        require!(fits, "first.bias", "must have a multiple of {BLOCK} units, at most {MAX_UNITS}");
        let by_input = file.read("first.weight", &[inputs, units])?;
        let mut network = Self {
            first: vec![[Aligned([0; BLOCK / 2]); FEATURES]; units / BLOCK],
            first_scales: Box::new([0.0; FEATURES]),
            first_bias: aligned(file.rows("first.bias", &[units])?),
            second: aligned(file.rows("second.weight", &[units, WIDTH])?),
            second_bias: file.rows("second.bias", &[WIDTH])?[0],
            own: aligned(file.rows("third.own", &[WIDTH, WIDTH])?),
            rivals: aligned(file.rows("third.rivals", &[WIDTH, WIDTH])?),
            third_bias: file.rows("third.bias", &[WIDTH])?[0],
            out: file.rows("out.weight", &[WIDTH])?[0],
            sharpness: Vec::new(),
            sharpness_bias: file.read("sharpness.bias", &[1])?[0],
            policy: None,
        };
        let sharpness = file.read("sharpness.weight", &[inputs])?;
        let policy = file.has_policy().then(|| read_policy(&mut file)).transpose()?;
        file.check()?;

        let places = file.places(features)?;
        for ((&place, weights), sharpness) in
            places.iter().zip(by_input.chunks(units)).zip(sharpness)
        {
            let step = weights.iter().fold(0f32, |most, weight| most.max(weight.abs()))
                / f32::from(i16::MAX);
            let steps = |weight: f32| i32::from((weight / step).round() as i16);
            network.first_scales[place] = step / 65536.0;
            for (block, weights) in network.first.iter_mut().zip(weights.chunks(BLOCK)) {
                block[place].0 = std::array::from_fn(|unit| {
                    steps(weights[unit + BLOCK / 2]) << 16 | steps(weights[unit]) & 0xFFFF
                });
            }
            if sharpness != 0.0 {
                network.sharpness.push((place, sharpness));
            }
        }
        // Sums then do not depend on the order in the file.
        network.sharpness.sort_by_key(|&(place, _)| place);
        network.policy = policy.map(|policy| {
            let mut context = vec![Aligned([0.0; CONTEXT]); FEATURES];
            places
                .iter()
                .zip(policy.context)
                .for_each(|(&place, weights)| context[place] = weights);
            Arc::new(Policy { context, ..policy })
        });
        Ok(network)
    }
}

/// Its `context` is in the order of the file's features.
fn read_policy(file: &mut Tensors) -> Checked<Policy> {
    let context = aligned(file.rows("context.weight", &[file.inputs(), CONTEXT])?);
    let context_bias = file.rows("context.bias", &[CONTEXT])?[0];
    let tunings = file.rows("tuning.weight", &[KINDS, CONTEXT, TERMS + HIDDEN])?;
    let biases = file.rows("tuning.bias", &[KINDS, TERMS + HIDDEN])?;
    let hidden = file.rows("hidden.weight", &[KINDS, TERMS, HIDDEN])?;
    let out = file.rows("logit.weight", &[KINDS, HIDDEN])?;
    let head = |kind: usize| Head {
        tuning: std::array::from_fn(|unit| {
            if unit < CONTEXT { tunings[kind * CONTEXT + unit] } else { biases[kind] }
        }),
        hidden: hidden.as_chunks().0[kind],
        out: out[kind],
    };
    Ok(Policy { context, context_bias, heads: (0..KINDS).map(head).collect() })
}

fn aligned<T>(rows: Vec<T>) -> Vec<Aligned<T>> {
    rows.into_iter().map(Aligned).collect()
}
