//! Actions. They order as their ids do, so the core needs no ids to play.

mod legal;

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
        /// One decision or chance outcome. `docs/decisions.md` gives the meaning of each.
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
    #[default]
    Done,
    Recharge,
    RechargeWith(potential: u8),
    Play(tile: Tile),
    Rail(tile: Tile),
    Lay(placement: Placement),
    Do(effect: Effect),
    Fulfill(contract: Contract),
    Build(building: Building),
    Mine(row: Row),
    Turbine(row: Row),
    /// The row stands for the slot of the Extraction tile.
    CoalMine(slot: Row),
    UrbanSite(site: UrbanSite),
    IndustrySite(site: IndustrySite),
    Buy(tile: Tile),
    Take(contract: Contract),
    Space(space: ContractSpace),
    Reward(space: ContractSpace),
    Boat(lane: Lane),
    /// The seat counts clockwise from the acting one.
    Copy(opponent: Seat),
    Power(site: UrbanSite),
    PowerOnBoard(building: Building),
    Plant(plant: Plant),
    Burn(cubes: Portion<Row>),
    /// The seat counts clockwise from the acting one.
    Fee(turbines: Portion<Seat>),
    Import(coal: Portion<Area, 7>),
    Enrich(cubes: Portion<Row>),
    Store(row: Row),
    StoreAsWorker,
    Advance(split: Split),
    Unlock(technology: Technology),
    Score,
    Marker(space: u8),
    Nucleum(plant: Plant),
    Experiment(experiment: Experiment),
    Pass,
    Bid(vp: u8),
    Patron,
    PatronDo(effect: Effect),
    Move(city: City),
    ConvertWorker,
    ConvertUranium(row: Row),
    DrawTile(tile: Tile),
    DrawContract(contract: Contract),
    DrawMilestone(tile: Milestone),
    DrawCard(card: Card),
    DrawBuilding(building: Building),
    Rubble(site: IndustrySite),
    DrawExperiment(experiment: Experiment),
    Roll(pips: u8),
    DrawLogic(face: Logic),
    DrawSpecialization(card: Specialization),
    DrawArea(area: Area),
}

impl Action {
    /// Whether chance takes it, not a seat.
    pub fn is_outcome(self) -> bool {
        self >= Self::DrawTile(Tile::new(0))
    }

    /// It does not stop at a match, whose place is hard to predict.
    #[inline]
    pub(crate) fn is_among(self, legal: &[Self]) -> bool {
        legal.iter().fold(false, |found, other| found | (other.code() == self.code()))
    }

    /// The cubes, Turbines or coal that it names.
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
    pub fn space(self) -> Space {
        Space::new(usize::from(self.0 >> 1))
    }

    pub fn reversed(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Argument for Placement {
    fn byte(self) -> u8 {
        self.0
    }
}

/// An amount of so many bits, and in the other bits its source.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "(I, u8)", bound = "I: Id + Deserialize<'de>")]
pub struct Portion<I, const BITS: u8 = 5>(u8, std::marker::PhantomData<I>);

impl<I: Id, const BITS: u8> From<(I, u8)> for Portion<I, BITS> {
    fn from((source, amount): (I, u8)) -> Self {
        Self((source.index() as u8) << BITS | (amount % (1 << BITS)), std::marker::PhantomData)
    }
}

impl<I, const BITS: u8> Portion<I, BITS> {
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
    pub(crate) const MOST_STEPS: u8 = 4;

    fn new(total: u8, not_thaler: u8, vp: u8) -> Self {
        Self(total * 25 + not_thaler * 5 + vp)
    }

    /// Every split of so many steps, ascending.
    pub(crate) fn all(total: u8) -> impl Iterator<Item = Self> {
        (0..=total).flat_map(move |rest| (0..=rest).map(move |vp| Self::new(total, rest, vp)))
    }

    pub fn steps(self) -> [u8; 3] {
        let (total, not_thaler, vp) = (self.0 / 25, self.0 / 5 % 5, self.0 % 5);
        [total - not_thaler, not_thaler - vp, vp]
    }
}

impl TryFrom<[u8; 3]> for Split {
    type Error = &'static str;
    fn try_from(steps: [u8; 3]) -> Result<Self, Self::Error> {
        let total = steps.into_iter().fold(0, u8::saturating_add);
        let fits = total <= Self::MOST_STEPS;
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
