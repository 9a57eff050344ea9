//! The action under way, with the choices made so far. `docs/appendix/positions.md` has their JSON.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use tinyvec::ArrayVec;

use crate::{
    action::Action,
    ids::{
        Building, City, Contract, ContractSpace, Effect, IndustrySite, Lane, Names, Plant, Row,
        Seat, Space, Tile, UrbanSite,
    },
    rules::{MAX_AREAS, MAX_ROWS, MAX_SEATS, Piece},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[repr(u8)]
pub enum Task {
    Pay(Pay),
    Urbanize(Urbanize),
    Industrialize(Industrialize),
    Market(Market),
    Contract(TakeContract),
    Energize(Energize),
    Railway(Railway),
    Boat(Boat),
    Move(Move),
}

/// Paying Thaler for an effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub seat: Seat,
    pub effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Urbanize {
    pub seat: Seat,
    pub effect: Effect,
    pub building: Option<Building>,
    pub site: Option<UrbanSite>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Industrialize {
    pub seat: Seat,
    pub effect: Effect,
    pub piece: Option<Piece>,
    /// For a Coal Mine, the slot of the Extraction tile.
    pub row: Option<Row>,
    pub site: Option<IndustrySite>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub seat: Seat,
    pub effect: Effect,
    #[serde(with = "up_to_two")]
    pub tiles: [Option<Tile>; 2],
    pub closed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TakeContract {
    pub seat: Seat,
    pub effect: Effect,
    pub contract: Option<Contract>,
    pub space: Option<ContractSpace>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Energize {
    pub seat: Seat,
    pub effect: Effect,
    /// The opponent whose Turbine effect is used.
    pub copied: Option<Seat>,
    #[serde(with = "up_to_two")]
    pub targets: [Option<Target>; 2],
    /// The one target was fixed from the start.
    #[serde(default)]
    pub sole: bool,
    pub plant: Option<Plant>,
    pub burn: ArrayVec<[u8; MAX_ROWS]>,
    pub fees: ArrayVec<[u8; MAX_SEATS - 1]>,
    pub coal: ArrayVec<[u8; MAX_AREAS]>,
    #[serde(default)]
    pub enrich: ArrayVec<[u8; MAX_ROWS]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Railway {
    pub seat: Seat,
    pub tile: Tile,
    pub space: Option<Space>,
    pub reversed: bool,
    /// Only links of two or three spaces are open.
    #[serde(default)]
    pub long: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boat {
    pub seat: Seat,
    pub effect: Effect,
    pub lane: Option<Lane>,
}

/// Paying to move the Presence marker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub seat: Seat,
    pub city: City,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Target {
    Site(UrbanSite),
    OnBoard(Building),
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let find = |names: &Names| {
            names.find(&name).map(Self::OnBoard).or_else(|_| names.find(&name).map(Self::Site))
        };
        Names::in_scope(find).map_err(D::Error::custom)
    }
}

impl From<Target> for Action {
    fn from(target: Target) -> Self {
        match target {
            Target::Site(site) => Self::Power(site),
            Target::OnBoard(building) => Self::PowerOnBoard(building),
        }
    }
}

/// One or two choices, written as a list of those made.
mod up_to_two {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<T: Serialize, S: Serializer>(
        made: &[Option<T>; 2],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(made.iter().flatten())
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<[Option<T>; 2], D::Error> {
        let mut made = Vec::deserialize(deserializer)?.into_iter();
        let two = [made.next(), made.next()];
        made.next()
            .map_or(Ok(two), |_| Err(D::Error::custom("an action names at most two of these")))
    }
}
