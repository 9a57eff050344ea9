//! The colours and Building icons that are printed on the map and on components.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    Green,
    White,
    Orange,
    Purple,
    Wild,
}

impl Color {
    pub const ALL: [Self; 5] = [Self::Green, Self::White, Self::Orange, Self::Purple, Self::Wild];

    pub fn matches(self, other: Self) -> bool {
        (self == other) | (self == Self::Wild) | (other == Self::Wild)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    Residence,
    Factory,
    Laboratory,
    Government,
    Park,
}

impl Icon {
    pub const COUNT: usize = Self::Park as usize + 1;
}
