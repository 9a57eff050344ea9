//! Questions about a state. Nothing here changes one.

pub(crate) mod contract_bound;
mod counts;
pub(crate) mod fuel;
pub(crate) mod networks;
mod powers;
pub(crate) mod routing;
pub(crate) mod score;
pub(crate) mod targets;
