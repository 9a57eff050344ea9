//! What a caller can get wrong.

use std::fmt::Display;

/// A ruleset or position that cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct InvalidData {
    /// The path to the fault, as `players[1].pool`.
    pub place: String,
    /// What is wrong at that place.
    pub cause: String,
}

impl InvalidData {
    pub(crate) fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}

pub(crate) type Checked<T = ()> = Result<T, InvalidData>;

/// Returns `InvalidData` at a place, with a formatted cause, unless the condition holds.
macro_rules! require {
    ($condition:expr, $place:expr, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::InvalidData::new($place, format_args!($($cause)+)));
        }
    };
}
pub(crate) use require;
