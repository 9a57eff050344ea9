//! The types of cell that an observation comes in. Floats are converted from a draft in bytes.

use std::cell::RefCell;

use multiversion::multiversion;

use super::cells::{Capped, ONE};

/// The cells that are compared and converted at once.
const CHUNK: usize = 32;

/// A cell of an observation: `f32`, or `u8` for 16 times its value, capped at 255.
pub trait Cell: Fill + Copy + Send {}

impl Cell for f32 {}
impl Cell for u8 {}

/// Fills a row from `write`, which puts an observation into bytes that are all zeros.
pub trait Fill: Sized {
    /// If `shown` is given, it tells what the row holds, and is brought up to date with it.
    fn fill(row: &mut [Self], shown: Option<&mut Draft>, write: impl Fn(&mut [u8], &mut Capped));
}

/// An observation in bytes. The default one is of a row whose cells are unknown.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    chunks: Vec<[u8; CHUNK]>,
    capped: Capped,
}

impl Draft {
    pub(crate) fn bytes(&self) -> &[u8] {
        self.chunks.as_flattened()
    }
}

thread_local! {
    static SCRATCH: RefCell<Draft> = RefCell::default();
}

impl Fill for u8 {
    /// Writing a row of bytes costs less than finding what has changed in it.
    #[inline]
    fn fill(row: &mut [u8], _: Option<&mut Draft>, write: impl Fn(&mut [u8], &mut Capped)) {
        row.fill(0);
        write(row, &mut Capped::new());
    }
}

impl Fill for f32 {
    #[inline]
    fn fill(row: &mut [f32], shown: Option<&mut Draft>, write: impl Fn(&mut [u8], &mut Capped)) {
        SCRATCH.with_borrow_mut(|draft| {
            draft.chunks.resize(row.len().div_ceil(CHUNK), [0; CHUNK]);
            draft.chunks.as_flattened_mut().fill(0);
            draft.capped.clear();
            write(draft.chunks.as_flattened_mut(), &mut draft.capped);
            match shown {
                Some(shown) if !shown.chunks.is_empty() => {
                    // A capped cell that falls to exactly 255 changes no byte.
                    shown.capped.iter().for_each(|&(cell, _)| row[cell] = float(u8::MAX));
                    shown.capped.clone_from(&draft.capped);
                    convert_changes(&draft.chunks, &mut shown.chunks, row);
                }
                Some(unknown) => {
                    convert(&draft.chunks, row);
                    *unknown = draft.clone();
                }
                None => convert(&draft.chunks, row),
            }
            for &(cell, amount) in &draft.capped {
                row[cell] = amount as f32 / f32::from(ONE);
            }
        });
    }
}

/// Converts the chunks that differ from `shown`, and copies them there.
#[multiversion(targets("x86_64+avx2+bmi1"))]
fn convert_changes(draft: &[[u8; CHUNK]], shown: &mut [[u8; CHUNK]], row: &mut [f32]) {
    let (whole, rest) = row.as_chunks_mut::<CHUNK>();
    floats(&draft.as_flattened()[whole.len() * CHUNK..], rest);
    let groups = draft.chunks(64).zip(shown.chunks_mut(64));
    for ((new, old), row) in groups.zip(whole.chunks_mut(64)) {
        let (new, old) = (&new[..row.len()], &mut old[..row.len()]);
        // Gathering the changed chunks as bits takes no branch for each.
        let mut changed = 0;
        for (new, old) in new.iter().zip(&*old).rev() {
            changed = 2 * changed + u64::from(new != old);
        }
        while changed != 0 {
            let index = changed.trailing_zeros() as usize;
            let chunk = new[index];
            old[index] = chunk;
            floats(&chunk, &mut row[index]);
            changed &= changed - 1;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn convert(draft: &[[u8; CHUNK]], row: &mut [f32]) {
    floats(draft.as_flattened(), row);
}

#[inline(always)]
fn floats(bytes: &[u8], floats: &mut [f32]) {
    for (cell, &byte) in floats.iter_mut().zip(bytes) {
        *cell = float(byte);
    }
}

#[inline(always)]
fn float(sixteenths: u8) -> f32 {
    f32::from(sixteenths) / f32::from(ONE)
}
