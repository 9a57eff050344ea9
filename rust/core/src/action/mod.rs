//! Actions. They order as their ids do, so the core needs no ids to play.

mod choices;
mod legal;

pub(crate) use choices::{ActionsByCode, Choices};
pub use legal::Legal;
use serde::Deserialize;

use crate::ids::{
    Area, Building, Card, City, Contract, ContractSpace, Effect, Experiment, Id, IndustrySite,
    Lane, Logic, Milestone, Plant, Row, Seat, Space, Specialization, Technology, Tile, UrbanSite,
};

/// What an action carries, as the byte that it is in memory, so that `code` needs no table.
trait Argument {
    fn byte(self) -> u8;
}

impl<I: Id> Argument for I {
    #[inline]
    fn byte(self) -> u8 {
        self.raw()
    }
}

impl Argument for u8 {
    fn byte(self) -> u8 {
        self
    }
}

macro_rules! actions {
    ($($(#[$meta:meta])* $variant:ident $(($argument:ident: $type:ty))?,)*) => {
        /// One decision or chance outcome. `docs/appendix/decisions.md` gives the meaning of each.
        ///
        /// ```
        /// # use nucleum_core::*;
        /// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
        /// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
        /// let action = Action::Play(rules.find("T07").unwrap());
        /// assert_eq!(rules.actions()[usize::from(rules.id(action))], action);
        /// assert!(Action::Recharge < action && !action.is_outcome());
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[repr(u8)]
        pub enum Action {
            $($(#[$meta])* $variant $(($type))?,)*
        }

        impl Action {
            pub(crate) const CODES: usize = [$(stringify!($variant)),*].len() << 8;

            /// A number below `CODES` that no other action has. As one `match`, it would compile to
            /// a jump table.
            #[inline]
            pub(crate) fn code(self) -> usize {
                usize::from(self.kind()) << 8 | usize::from(self.argument())
            }

            #[inline]
            fn kind(self) -> u8 {
                enum Kind { $($variant,)* }
                match self {
                    $(Self::$variant { .. } => Kind::$variant as u8,)*
                }
            }

            #[inline]
            fn argument(self) -> u8 {
                match self {
                    $(Self::$variant $(($argument))? => 0 $(| $argument.byte())?,)*
                }
            }
        }
    };
}

actions! {
    /// Decline, or stop.
    #[default]
    Done,
    /// Take a Recharge turn.
    Recharge,
    /// Take a Recharge turn with this many Temporary Potential tiles.
    RechargeWith(potential: u8),
    /// Play a tile to the player board.
    Play(tile: Tile),
    /// Place a tile as a railway.
    Rail(tile: Tile),
    /// Choose the railway's space, and which way it faces.
    Lay(placement: Placement),
    /// Resolve an effect.
    Do(effect: Effect),
    /// Fulfill a Contract.
    Fulfill(contract: Contract),
    /// Choose the Building of an Urbanize.
    Build(building: Building),
    /// Build the Mine of this row.
    Mine(row: Row),
    /// Build the Turbine of this row.
    Turbine(row: Row),
    /// Build the Coal Mine from this slot of the Extraction tile.
    CoalMine(slot: Row),
    /// Choose the site for a Building.
    UrbanSite(site: UrbanSite),
    /// Choose the site for a Mine, Turbine or Coal Mine.
    IndustrySite(site: IndustrySite),
    /// Take a tile from the market.
    Buy(tile: Tile),
    /// Take a Contract from the offer.
    Take(contract: Contract),
    /// Choose the Contract space for the Contract just taken.
    Space(space: ContractSpace),
    /// Take the reward of another Contract space as well.
    Reward(space: ContractSpace),
    /// Place a Boat on this Shipping lane.
    Boat(lane: Lane),
    /// Use the Turbine effect of the opponent this many seats clockwise.
    Copy(opponent: Seat),
    /// Energize the Building on this site.
    Power(site: UrbanSite),
    /// Energize a Building that is still on the player board.
    PowerOnBoard(building: Building),
    /// Choose the power plant of an Energize.
    Plant(plant: Plant),
    /// Burn Uranium from one row's Mine.
    Burn(cubes: Portion<Row>),
    /// Pay to use Turbines of one opponent, whose seat counts clockwise from the acting one.
    Fee(turbines: Portion<Seat>),
    /// Buy coal from one area.
    Import(coal: Portion<Area, 7>),
    /// Spend Workers on cubes for one row's Mine.
    Enrich(cubes: Portion<Row>),
    /// Put a gained cube on this row's Mine.
    Store(row: Row),
    /// Take a Worker in place of a gained cube.
    StoreAsWorker,
    /// Split income steps among the tracks.
    Advance(split: Split),
    /// Unlock a Technology.
    Unlock(technology: Technology),
    /// Take VP in place of a Technology.
    Score,
    /// Place a Milestone marker on the space with this number.
    Marker(space: u8),
    /// Place a Nucleum in this plant.
    Nucleum(plant: Plant),
    /// Pick an Experiment.
    Experiment(experiment: Experiment),
    /// Leave the auction.
    Pass,
    /// Bid this many VP in the auction.
    Bid(vp: u8),
    /// Use the Patron.
    Patron,
    /// Resolve an effect with the Patron's boost.
    PatronDo(effect: Effect),
    /// Move the Presence marker to this city.
    Move(city: City),
    /// Turn a Worker into 1 Thaler.
    ConvertWorker,
    /// Turn a cube from this row's Mine into a Worker.
    ConvertUranium(row: Row),
    /// Chance draws an Action tile.
    DrawTile(tile: Tile),
    /// Chance draws a Contract.
    DrawContract(contract: Contract),
    /// Chance draws a Milestone tile.
    DrawMilestone(tile: Milestone),
    /// Chance draws a Setup card.
    DrawCard(card: Card),
    /// Chance draws a Building.
    DrawBuilding(building: Building),
    /// Chance picks the site that Rubble covers, among tied ones.
    Rubble(site: IndustrySite),
    /// Chance draws an Experiment.
    DrawExperiment(experiment: Experiment),
    /// Chance rolls the Baron's die.
    Roll(pips: u8),
    /// Chance draws a Logic card.
    DrawLogic(face: Logic),
    /// Chance draws a Baron's Specialization.
    DrawSpecialization(card: Specialization),
    /// Chance picks a coal area for a Baron.
    DrawArea(area: Area),
}

impl Action {
    /// Whether this is the outcome of a draw, which no seat chooses.
    pub fn is_outcome(self) -> bool {
        self >= Self::DrawTile(Tile::new(0))
    }

    /// The cubes, Turbines or coal of a `Burn`, `Enrich`, `Fee` or `Import`; None for any other
    /// action.
    pub fn amount(self) -> Option<u8> {
        match self {
            Self::Burn(cubes) | Self::Enrich(cubes) => Some(cubes.amount()),
            Self::Fee(turbines) => Some(turbines.amount()),
            Self::Import(coal) => Some(coal.amount()),
            _ => None,
        }
    }
}

/// A railway space, and which way the tile faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "(Space, bool)")]
pub struct Placement(u8);

impl From<(Space, bool)> for Placement {
    #[inline]
    fn from((space, reversed): (Space, bool)) -> Self {
        Self((space.index() as u8) << 1 | u8::from(reversed))
    }
}

impl Placement {
    /// The railway space that takes the tile.
    pub fn space(self) -> Space {
        Space::new(usize::from(self.0 >> 1))
    }

    /// Whether the tile's first half faces the link's second city.
    pub fn reversed(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Argument for Placement {
    fn byte(self) -> u8 {
        self.0
    }
}

/// An amount and its source in one byte: the amount takes the low `BITS` bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "(I, u8)", bound = "I: Id + Deserialize<'de>")]
pub struct Portion<I, const BITS: u8 = 5>(u8, std::marker::PhantomData<I>);

impl<I: Id, const BITS: u8> From<(I, u8)> for Portion<I, BITS> {
    fn from((source, amount): (I, u8)) -> Self {
        Self((source.index() as u8) << BITS | (amount % (1 << BITS)), std::marker::PhantomData)
    }
}

impl<I, const BITS: u8> Portion<I, BITS> {
    /// How many cubes, Turbines or units of coal the source gives.
    pub fn amount(self) -> u8 {
        self.0 % (1 << BITS)
    }
}

impl<I, const BITS: u8> Argument for Portion<I, BITS> {
    fn byte(self) -> u8 {
        self.0
    }
}

/// Income steps for each track. Splits order by their total, then with the most Thaler steps
/// first, then with the most Worker steps first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Split(u8);

impl Split {
    pub(crate) const MAX_STEPS: u8 = 4;

    fn new(total: u8, not_thaler: u8, vp: u8) -> Self {
        Self(total * 25 + not_thaler * 5 + vp)
    }

    /// Every split of so many steps, ascending.
    pub(crate) fn all(total: u8) -> impl Iterator<Item = Self> {
        (0..=total).flat_map(move |rest| (0..=rest).map(move |vp| Self::new(total, rest, vp)))
    }

    /// The steps on the Thaler, Worker and VP tracks.
    pub fn steps(self) -> [u8; 3] {
        let (total, not_thaler, vp) = (self.0 / 25, self.0 / 5 % 5, self.0 % 5);
        [total - not_thaler, not_thaler - vp, vp]
    }
}

impl TryFrom<[u8; 3]> for Split {
    type Error = &'static str;
    fn try_from(steps: [u8; 3]) -> Result<Self, Self::Error> {
        let total = steps.into_iter().fold(0, u8::saturating_add);
        let fits = total <= Self::MAX_STEPS;
        fits.then(|| Self::new(total, total - steps[0], steps[2])).ok_or("too many income steps")
    }
}

impl Argument for Split {
    fn byte(self) -> u8 {
        self.0
    }
}

const _: () = assert!(size_of::<Action>() == 2);

/// An action that is not legal in the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not legal in this position")]
pub struct IllegalAction(pub Action);
