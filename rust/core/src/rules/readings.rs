//! The readings of the rules that a ruleset can switch on. `docs/appendix/rules.md` lists them.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Readings {
    /// The Uranium of an Industrialize effect comes after the pair reward.
    pub uranium_at_the_end: bool,
    /// Each action in a sequence may be skipped, and the other parts still happen.
    pub skippable_parts: bool,
    /// Free actions are offered at every step, and keep open one that would pass unasked.
    pub free_actions_at_any_step: bool,
    /// The VP for a Patron that follows an Industrialize count once that action is over.
    pub patron_price_at_the_end: bool,
}
