//! Reading a weights file. `docs/appendix/weights.md` gives the format.

use std::collections::HashMap;

use safetensors::{Dtype, SafeTensors};

use super::{Aligned, BLOCK, FEATURES, MAX_UNITS, Network, WIDTH};
use crate::error::{Checked, InvalidData, require};

const FORMAT: &str = "nucleum-expert 1";
/// The bound on a weight, low enough that no sum overflows.
const MAX_WEIGHT: f32 = 1e4;

impl Network {
    /// Reads a safetensors file. `features` are the [names](crate::expert::Features::names) of the inputs.
    pub fn from_bytes(bytes: &[u8], features: &[String]) -> Result<Self, InvalidData> {
        let unread = |error| {
            InvalidData::new(".", format_args!("this is no whole safetensors file ({error})"))
        };
        let file = SafeTensors::deserialize(bytes).map_err(unread)?;
        let notes = SafeTensors::read_metadata(bytes).map_err(unread)?.1.metadata().clone();
        let note = |key| notes.as_ref().and_then(|notes| notes.get(key)).map_or("", String::as_str);
        require!(note("format") == FORMAT, ".", "these are not weights of the format {FORMAT:?}");

        let inputs: Vec<&str> = note("features").split_whitespace().collect();
        let units = file.tensor("first.bias").map_or(0, |bias| bias.data().len() / 4);
        let fits = (1..=MAX_UNITS).contains(&units) && units % BLOCK == 0;
        require!(fits, "first.bias", "must have a multiple of {BLOCK} units, at most {MAX_UNITS}");
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(note("features").as_bytes());
        let mut read = |name, shape: &[usize]| floats(&file, name, shape, &mut checksum);
        let by_input = read("first.weight", &[inputs.len(), units])?;
        let mut network = Self {
            first: vec![[Aligned([0.0; BLOCK]); FEATURES]; units / BLOCK],
            first_bias: rows(read("first.bias", &[units])?),
            second: rows(read("second.weight", &[units, WIDTH])?),
            second_bias: rows(read("second.bias", &[WIDTH])?)[0].0,
            own: rows(read("third.own", &[WIDTH, WIDTH])?),
            rivals: rows(read("third.rivals", &[WIDTH, WIDTH])?),
            third_bias: rows(read("third.bias", &[WIDTH])?)[0].0,
            out: rows(read("out.weight", &[WIDTH])?)[0].0,
            sharpness: Vec::new(),
            sharpness_bias: read("sharpness.bias", &[1])?[0],
        };
        let sharpness = read("sharpness.weight", &[inputs.len()])?;
        let whole = note("crc32") == checksum.finalize().to_string();
        require!(whole, ".", "the weights are damaged: their checksum differs");

        let mut places: HashMap<&str, usize> =
            features.iter().map(String::as_str).zip(0..).collect();
        for (input, (name, weights)) in inputs.into_iter().zip(by_input.chunks(units)).enumerate() {
            let cause = || format!("{name:?} is named twice, or is no feature of this release");
            let place = places.remove(name).ok_or_else(|| InvalidData::new("features", cause()))?;
            for (block, weights) in network.first.iter_mut().zip(weights.as_chunks().0) {
                block[place].0 = *weights;
            }
            if sharpness[input] != 0.0 {
                network.sharpness.push((place, sharpness[input]));
            }
        }
        // Sums then do not depend on the order in the file.
        network.sharpness.sort_by_key(|&(place, _)| place);
        Ok(network)
    }
}

fn floats(
    file: &SafeTensors,
    name: &str,
    shape: &[usize],
    checksum: &mut crc32fast::Hasher,
) -> Checked<Vec<f32>> {
    let tensor = file.tensor(name).map_err(|_| InvalidData::new(name, "is missing"))?;
    let fits = tensor.dtype() == Dtype::F32 && tensor.shape() == shape;
    require!(fits, name, "must be float32 of shape {shape:?}");
    checksum.update(tensor.data());
    let cells: Vec<f32> =
        tensor.data().as_chunks().0.iter().map(|&cell| f32::from_le_bytes(cell)).collect();
    let tame = cells.iter().all(|cell| cell.abs() <= MAX_WEIGHT);
    require!(tame, name, "is damaged: a weight is no number, or is beyond {MAX_WEIGHT}");
    Ok(cells)
}

fn rows<const N: usize>(cells: Vec<f32>) -> Vec<Aligned<[f32; N]>> {
    cells.as_chunks().0.iter().copied().map(Aligned).collect()
}
