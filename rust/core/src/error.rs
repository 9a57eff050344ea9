//! What a caller can get wrong.

use std::fmt::Display;

/// A ruleset or position that cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}{}", .others.iter().map(|other| format!("\n{other}")).collect::<String>())]
pub struct InvalidData {
    /// The path to the fault, as `players[1].pool`.
    pub place: String,
    /// What is wrong at that place.
    pub cause: String,
    /// The further faults of a position.
    pub others: Vec<InvalidData>,
}

impl InvalidData {
    pub(crate) fn new(place: impl Display, cause: impl Display) -> Self {
        Self { place: place.to_string(), cause: cause.to_string(), others: Vec::new() }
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

/// The most faults that one error lists.
const MAX_FAULTS: usize = 100;

/// The faults found so far, by a reader that goes on after each.
#[derive(Debug, Default)]
pub(crate) struct Faults(Vec<InvalidData>);

impl Faults {
    #[cold]
    pub fn add(&mut self, place: impl Display, cause: impl Display) {
        if self.0.len() < MAX_FAULTS {
            self.0.push(InvalidData::new(place, cause));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value if there is no fault, or else the first fault with the others.
    pub fn or_value<T>(self, value: T) -> Checked<T> {
        let mut faults = self.0.into_iter();
        faults
            .next()
            .map_or(Ok(value), |first| Err(InvalidData { others: faults.collect(), ..first }))
    }
}

/// Whether the condition holds. If not, it adds a fault at a place, with a formatted cause.
macro_rules! check {
    ($faults:expr, $condition:expr, $place:expr, $($cause:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            $faults.add($place, format_args!($($cause)+));
        }
        holds
    }};
}
pub(crate) use check;
