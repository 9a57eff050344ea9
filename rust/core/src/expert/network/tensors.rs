//! The checked arrays of a weights file. `docs/appendix/weights.md` gives the format.

use std::collections::HashMap;

use safetensors::{Dtype, SafeTensors};

use crate::error::{Checked, InvalidData, require};

/// The second adds the policy.
const FORMATS: [&str; 2] = ["nucleum-expert 1", "nucleum-expert 2"];
/// The bound on a weight, low enough that no sum overflows.
const MAX_WEIGHT: f32 = 1e4;

/// A file whose arrays are read in the order of its checksum.
pub(in crate::expert) struct Tensors<'a> {
    file: SafeTensors<'a>,
    notes: HashMap<String, String>,
    checksum: crc32fast::Hasher,
}

impl<'a> Tensors<'a> {
    pub fn open(bytes: &'a [u8]) -> Checked<Self> {
        let unread = |error| {
            InvalidData::new(".", format_args!("this is no whole safetensors file ({error})"))
        };
        let file = SafeTensors::deserialize(bytes).map_err(unread)?;
        let notes = SafeTensors::read_metadata(bytes).map_err(unread)?.1.metadata().clone();
        let mut tensors = Self {
            file,
            notes: notes.into_iter().flatten().collect(),
            checksum: crc32fast::Hasher::new(),
        };
        let [first, second] = FORMATS;
        let known = FORMATS.contains(&tensors.note("format"));
        require!(known, ".", "these are not weights of the format {first:?} or {second:?}");
        let features = tensors.note("features").to_owned();
        tensors.checksum.update(features.as_bytes());
        Ok(tensors)
    }

    pub fn has_policy(&self) -> bool {
        self.note("format") == FORMATS[1]
    }

    /// How many features the file names.
    pub fn inputs(&self) -> usize {
        self.note("features").split_whitespace().count()
    }

    /// The place among `features` of each one that the file names.
    pub fn places(&self, features: &[String]) -> Checked<Vec<usize>> {
        let mut places: HashMap<&str, usize> =
            features.iter().map(String::as_str).zip(0..).collect();
        let place = |name| {
            let cause = || format!("{name:?} is named twice, or is no feature of this release");
            places.remove(name).ok_or_else(|| InvalidData::new("features", cause()))
        };
        self.note("features").split_whitespace().map(place).collect()
    }

    /// The cells of an array; 0 if it is missing.
    pub fn len(&self, name: &str) -> usize {
        self.file.tensor(name).map_or(0, |tensor| tensor.data().len() / 4)
    }

    pub fn read(&mut self, name: &str, shape: &[usize]) -> Checked<Vec<f32>> {
        let tensor = self.file.tensor(name).map_err(|_| InvalidData::new(name, "is missing"))?;
        let fits = tensor.dtype() == Dtype::F32 && tensor.shape() == shape;
        require!(fits, name, "must be float32 of shape {shape:?}");
        self.checksum.update(tensor.data());
        let cells: Vec<f32> =
            tensor.data().as_chunks().0.iter().map(|&cell| f32::from_le_bytes(cell)).collect();
        let tame = cells.iter().all(|cell| cell.abs() <= MAX_WEIGHT);
        require!(tame, name, "is damaged: a weight is no number, or is beyond {MAX_WEIGHT}");
        Ok(cells)
    }

    /// Reads an array as rows of `N` cells.
    pub fn rows<const N: usize>(&mut self, name: &str, shape: &[usize]) -> Checked<Vec<[f32; N]>> {
        Ok(self.read(name, shape)?.as_chunks().0.to_vec())
    }

    /// Call this once all arrays have been read.
    pub fn check(&self) -> Checked {
        let whole = self.note("crc32") == self.checksum.clone().finalize().to_string();
        require!(whole, ".", "the weights are damaged: their checksum differs");
        Ok(())
    }

    fn note(&self, key: &str) -> &str {
        self.notes.get(key).map_or("", String::as_str)
    }
}
