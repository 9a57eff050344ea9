//! What a batched search refuses.

use crate::rules::Rules;

/// How far rounding may take a value outside 0 to 1.
const TOLERANCE: f32 = 0.001;

/// Why a call of a [`BatchSearch`](super::BatchSearch) did nothing.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum SearchError {
    /// The game in this row is over, or at a draw.
    #[error("no seat decides in games[{0}]")]
    NoDecision(usize),
    /// The results were asked for too early.
    #[error("the search has no results yet: go on until leaves() has none left")]
    Unfinished,
    /// An array has the wrong length.
    #[error("each game needs a prior for each action id and a value for each seat")]
    Shape,
    /// The row, the action id and the number of an unfit prior.
    #[error("priors[{0}, {1}] is {2}: priors are finite weights of 0 or more, not logits")]
    Prior(usize, usize, f32),
    /// The row, the column and the number of an unfit value.
    #[error("values[{0}, {1}] is {2}: values are shares of the win, from 0 to 1")]
    Value(usize, usize, f32),
    /// The text to resume from is not this search's.
    #[error("this is not the progress of such a search")]
    Progress,
}

pub(super) fn check_evaluation(
    rows: usize,
    rules: &Rules,
    priors: &[f32],
    values: &[f32],
) -> Result<(), SearchError> {
    let (ids, seats) = (rules.num_actions(), rules.seats);
    if (priors.len(), values.len()) != (rows * ids, rows * seats) {
        return Err(SearchError::Shape);
    }
    if let Some(cell) = first_outside(priors, 0.0, f32::MAX) {
        return Err(SearchError::Prior(cell / ids, cell % ids, priors[cell]));
    }
    match first_outside(values, -TOLERANCE, 1.0 + TOLERANCE) {
        Some(cell) => Err(SearchError::Value(cell / seats, cell % seats, values[cell])),
        None => Ok(()),
    }
}

/// NaN is outside any bounds.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn first_outside(numbers: &[f32], low: f32, high: f32) -> Option<usize> {
    let inside = |number: &f32| (*number >= low) & (*number <= high);
    // A pass without an early exit vectorizes.
    if numbers.iter().map(|number| u32::from(!inside(number))).fold(0, |any, one| any | one) == 0 {
        return None;
    }
    numbers.iter().position(|number| !inside(number))
}
