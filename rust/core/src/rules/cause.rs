//! The causes that events give for changes, which a Baron's rules name too.

use serde::{Deserialize, Serialize};

/// Why a resource changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/appendix/events.md` has the table of causes")]
pub enum Cause {
    Setup,
    Effect,
    Income,
    IncomeOverflow,
    Recharge,
    Conversion,
    Store,
    Urbanize,
    Industrialize,
    Develop,
    Contract,
    Energize,
    Enrich,
    Fee,
    Railway,
    Inauguration,
    Boat,
    Move,
    Price,
    Subsidize,
    Technology,
    Patron,
    KingsDay,
    EndCondition,
}
