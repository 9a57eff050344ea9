//! Questions about a state. Nothing here changes one.

mod contract_bound;
mod counts;
mod fuel;
mod networks;
mod powers;
mod routing;
mod score;
mod sources;
mod targets;

pub(crate) use contract_bound::ContractBound;
pub(crate) use fuel::{Load, Supply};
pub(crate) use networks::flood;
pub use routing::EnergizeOption;
pub use score::Score;
pub(crate) use score::leaders;
pub use sources::{PlantOutput, ScoreSource};
pub(crate) use targets::Targets;
