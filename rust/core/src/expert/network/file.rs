//! Reading the networks of a weights file.

use std::sync::Arc;

use super::{
    Aligned, BLOCK, MAX_UNITS, Network, WIDTH,
    first::{FirstLayer, INPUT_STEPS},
    tensors::Tensors,
};
use crate::{
    error::{Checked, InvalidData, require},
    expert::{
        features::FEATURES,
        policy::{CONTEXT, HIDDEN, Head, KINDS, Policy, TERMS},
    },
};

impl Network {
    /// Reads a safetensors file. `features` are the [names](crate::expert::Features::names) of the inputs.
    pub fn from_bytes(bytes: &[u8], features: &[String]) -> Result<Self, InvalidData> {
        let mut file = Tensors::open(bytes)?;
        let (inputs, units) = (file.inputs(), file.len("first.bias"));
        let fits = (1..=MAX_UNITS).contains(&units) && units % BLOCK == 0;
        require!(fits, "first.bias", "must have a multiple of {BLOCK} units, at most {MAX_UNITS}");
        let by_input = file.read("first.weight", &[inputs, units])?;
        let first_bias = file.read("first.bias", &[units])?;
        let second = aligned(file.rows("second.weight", &[units, WIDTH])?);
        let second_bias = file.rows("second.bias", &[WIDTH])?[0];
        let own = aligned(file.rows("third.own", &[WIDTH, WIDTH])?);
        let rivals = aligned(file.rows("third.rivals", &[WIDTH, WIDTH])?);
        let third_bias = file.rows("third.bias", &[WIDTH])?[0];
        let out = file.rows("out.weight", &[WIDTH])?[0];
        let sharpness_bias = file.read("sharpness.bias", &[1])?[0];
        let sharpness = file.read("sharpness.weight", &[inputs])?;
        let policy = file.has_policy().then(|| read_policy(&mut file)).transpose()?;
        file.check()?;

        let places = file.places(features)?;
        let first = FirstLayer::new(&places, &by_input, &first_bias);
        let weights = sharpness.into_iter().map(|weight| weight / INPUT_STEPS);
        let mut sharpness: Vec<_> = places.iter().copied().zip(weights).collect();
        sharpness.retain(|&(_, weight)| weight != 0.0);
        // Sums then do not depend on the order in the file.
        sharpness.sort_by_key(|&(place, _)| place);
        let policy = policy.map(|policy| {
            let mut context = vec![Aligned([0.0; CONTEXT]); FEATURES];
            places
                .iter()
                .zip(policy.context)
                .for_each(|(&place, weights)| context[place] = weights);
            Arc::new(Policy { context, ..policy })
        });
        Ok(Self {
            first,
            second,
            second_bias,
            own,
            rivals,
            third_bias,
            out,
            sharpness,
            sharpness_bias,
            policy,
        })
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
