//! The fixed sizes of a state's arrays, which every ruleset must fit.

/// The most seats that a state holds, automated ones included.
pub const MAX_SEATS: usize = 4;

pub(crate) const CONTRACT_SPACES: usize = 4;
pub(crate) const MARKET_SLOTS: usize = 5;
pub(crate) const OFFER_SLOTS: usize = 4;
pub(crate) const PURPLE_SLOTS: usize = 3;
pub(crate) const SEGMENTS: usize = 4;
pub(crate) const SETUP_CARDS: usize = 4;
pub(crate) const TIERS: usize = 6;
pub(crate) const MAX_AREAS: usize = 2;
pub(crate) const MAX_PENDING: usize = 80;
pub(crate) const MAX_PLANTS: usize = 6;
pub(crate) const MAX_REWARDS: usize = 4;
pub(crate) const MAX_ROWS: usize = 5;
pub(crate) const END_CONDITIONS: usize = 5;
pub(crate) const MAX_BARONS: usize = 2;
pub(crate) const MAX_LOGIC_CARDS: usize = 20;
pub(crate) const MAX_QUEUE: usize = 56;
