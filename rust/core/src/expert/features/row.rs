//! Sinks for features: one writes their values to a row, the other collects their names.

use super::{Row, memo::SectionMemo};
use crate::expert::summary::{EffectSummary, KINDS};

/// A number or flag that converts to a feature value.
pub(in crate::expert) trait Amount: Copy {
    fn float(self) -> f32;
}

macro_rules! amounts {
    ($($number:ty),*) => {$(
        impl Amount for $number {
            #[inline(always)]
            fn float(self) -> f32 {
                self as f32
            }
        }
    )*};
}

amounts!(u8, u32, i32, usize, f32);

impl Amount for bool {
    #[inline(always)]
    fn float(self) -> f32 {
        u8::from(self).into()
    }
}

/// Keeps the entries with the highest ranks, best first. The first of equal ones stays ahead.
#[inline(always)]
pub(super) fn keep_best<T: Copy, const N: usize>(best: &mut [(f32, T); N], mut new: (f32, T)) {
    for kept in best {
        if new.0 > kept.0 {
            std::mem::swap(kept, &mut new);
        }
    }
}

pub(super) trait Sink {
    /// Adds features named `group.name`.
    fn each<const N: usize>(&mut self, group: &str, names: [&str; N], values: [impl Amount; N]);

    /// Adds the features of `describe`, which must be the same whenever `key` is.
    #[inline(always)]
    fn section(&mut self, _key: u64, describe: impl FnOnce(&mut Self)) {
        describe(self);
    }

    #[inline(always)]
    fn put(&mut self, group: &str, name: &str, value: impl Amount) {
        self.each(group, [name], [value]);
    }

    #[inline(always)]
    fn summary(&mut self, group: &str, summary: EffectSummary) {
        self.each(group, KINDS, summary.0);
    }

    /// Adds an amount capped in several ways, since its first units are worth the most.
    #[inline(always)]
    fn capped(&mut self, group: &str, amount: u32) {
        let names = ["up_to_1", "up_to_2", "up_to_4", "up_to_8", "up_to_30"];
        self.each(group, names, [1, 2, 4, 8, 30].map(|cap| amount.min(cap)));
    }
}

pub(super) struct Writer<'a> {
    row: &'a mut Row,
    written: usize,
    memo: &'a mut SectionMemo,
}

impl<'a> Writer<'a> {
    pub fn new(row: &'a mut Row, memo: &'a mut SectionMemo) -> Self {
        Self { row, written: 0, memo }
    }
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn each<const N: usize>(&mut self, _: &str, _: [&str; N], values: [impl Amount; N]) {
        for (cell, value) in self.row[self.written..][..N].iter_mut().zip(values) {
            *cell = value.float();
        }
        self.written += N;
    }

    #[inline(always)]
    fn section(&mut self, key: u64, describe: impl FnOnce(&mut Self)) {
        let start = self.written;
        // Tests describe every section anew, to check the keys.
        if let Some(known) = self.memo.get(key).filter(|_| !cfg!(debug_assertions)) {
            self.written += known.len();
            return self.row[start..self.written].copy_from_slice(known);
        }
        describe(self);
        let values = &self.row[start..self.written];
        debug_assert_eq!(self.memo.get(key).unwrap_or(values), values, "the key lacks a field");
        self.memo.insert(key, values);
    }
}

impl Sink for &mut Vec<String> {
    fn each<const N: usize>(&mut self, group: &str, names: [&str; N], _: [impl Amount; N]) {
        self.extend(names.map(|name| format!("{group}.{name}")));
    }
}
