//! A Baron's rules, compiled from the declarations of `nucleum.baron`.
//!
//! Named rules and cards are written out in place, and whatever is printed on a component comes as
//! a table. `docs/appendix/baron.md` specifies what each part does.

use serde::Deserialize;

use super::Cause;
use crate::ids::{Building, Experiment, Job, Specialization};

/// What a Baron can look at and pick.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Tile,
    Half,
    Building,
    Site,
    Industry,
    City,
    Plant,
    Rail,
    Way,
    Contract,
    Lane,
    Area,
    SetupCard,
    Specialization,
    Space,
}

impl Kind {
    pub const COUNT: usize = Self::Space as usize + 1;

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

macro_rules! facts {
    ($($fact:ident = $name:literal $(of $kind:ident $(and $other:ident)*)?,)*) => {
        /// What changes in play. `nucleum.rules.baron.facts` says what each means.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
        pub enum Fact {
            $(#[serde(rename = $name)] $fact,)*
        }

        impl Fact {
            /// The kind of thing that it is about; None if it is about the Baron or its card.
            fn kind(self) -> Option<Kind> {
                match self {
                    $(Self::$fact => None $(.or(Some(Kind::$kind)))?,)*
                }
            }

            fn reads(self) -> u16 {
                match self {
                    $(Self::$fact => 0 $(| Kind::$kind.bit() $(| Kind::$other.bit())*)?,)*
                }
            }
        }
    };
}

facts! {
    Thaler = "baron.thaler",
    Workers = "baron.workers",
    Contracts = "baron.contracts",
    Markers = "baron.markers",
    MinesLeft = "baron.mines_left",
    TurbinesLeft = "baron.turbines_left",
    BoatsLeft = "baron.boats_left",
    HasNetwork = "baron.has_network",
    Ahead = "baron.ahead",
    Behind = "baron.behind",
    Die = "baron.die",
    Acted = "baron.acted",
    TilesTaken = "baron.tiles_taken",
    LastTurn = "baron.last_turn",
    InPlayersTurn = "baron.in_players_turn",
    WantsMine = "card.wants_mine",
    WantsTurbine = "card.wants_turbine",
    WantsFewest = "card.wants_fewest",
    Unseen = "tile.unseen" of Tile,
    StartingTile = "tile.of_experiment" of Tile,
    InQueue = "tile.in_queue" of Tile,
    Place = "tile.place" of Tile,
    InMarket = "tile.in_market" of Tile,
    Slot = "tile.slot" of Tile,
    RarestInQueue = "tile.rarest_in_queue" of Tile,
    RarestInMarket = "tile.rarest_in_market" of Tile,
    Unbuilt = "building.unbuilt" of Building,
    OfExperiment = "building.of_experiment" of Building,
    TopPark = "building.top_park" of Building,
    BuiltOfType = "building.built_of_type" of Building,
    EmptySite = "site.empty" of Site,
    OwnSite = "site.own" of Site,
    Neutral = "site.neutral" of Site,
    Energized = "site.energized" of Site,
    InCity = "site.in_city" of Site and City,
    SuitsBuilding = "site.suits_building" of Site and Building,
    IsSubject = "site.is_subject" of Site,
    EmptyIndustry = "industry.empty" of Industry,
    OwnIndustry = "industry.own" of Industry,
    FirstRubble = "industry.first_rubble" of Industry,
    WithPlant = "industry.with_plant" of Industry and Plant,
    InNetwork = "city.in_network" of City,
    InPlayersNetwork = "city.in_players_network" of City,
    HasOwnBuilding = "city.has_own_building" of City,
    CityHasNucleum = "city.has_nucleum" of City,
    HasNucleum = "plant.has_nucleum" of Plant,
    JoinedToSite = "plant.joined_to_site" of Plant and Site,
    ReachesCoal = "plant.reaches_coal" of Plant,
    ReachesOwnMine = "plant.reaches_own_mine" of Plant,
    LastGap = "rail.last_gap" of Rail,
    LinkEmpty = "rail.link_empty" of Rail,
    BesideNetwork = "rail.beside_network" of Rail,
    WithinNetwork = "rail.within_network" of Rail,
    MostMatches = "rail.matches" of Rail and Tile,
    Bearing = "rail.bearing" of Rail and City,
    Matches = "way.matches" of Way and Tile and Rail,
    MeetsOwnTile = "way.meets_own_tile" of Way and Tile and Rail,
    MeetsCity = "way.meets_city" of Way and Tile and Rail,
    OnOffer = "contract.on_offer" of Contract,
    Column = "contract.column" of Contract,
    Row = "contract.row" of Contract,
    Boats = "lane.boats" of Lane,
    OwnLane = "lane.own" of Lane,
    PlayersLane = "lane.players" of Lane,
    Reached = "area.reached" of Area and City,
    WagonsAt1 = "area.wagons_at_1" of Area,
    WagonsAt2 = "area.wagons_at_2" of Area,
    Drawn = "setup_card.drawn" of SetupCard,
    Held = "specialization.held" of Specialization,
    AboveLast = "space.above_last" of Space,
}

impl Fact {
    /// For a fact about a thing: whether it is more than true or false.
    #[inline]
    pub fn is_number(self) -> bool {
        use Fact::*;
        matches!(
            self,
            Place
                | Slot
                | RarestInQueue
                | RarestInMarket
                | BuiltOfType
                | MostMatches
                | Bearing
                | Matches
                | MeetsOwnTile
                | MeetsCity
                | Column
                | Row
                | Boats
                | WagonsAt1
                | WagonsAt2
                | AboveLast
        )
    }
}

/// A whole number, which as a condition holds unless it is 0.
#[derive(Debug, Deserialize)]
#[serde(from = "Term")]
pub struct Value {
    pub term: Term,
    /// For a fact about a thing, that thing's kind.
    pub about: Option<Kind>,
    /// The kinds of thing on which it depends, as bits.
    kinds: u16,
}

impl Value {
    #[inline]
    pub fn depends_on(&self, kind: Kind) -> bool {
        self.kinds & kind.bit() != 0
    }
}

impl From<Term> for Value {
    fn from(term: Term) -> Self {
        let all = |parts: &[Self]| parts.iter().fold(0, |kinds, part| kinds | part.kinds);
        let kinds = match &term {
            Term::Number(_) | Term::HasExperiment(_) | Term::HasSpecialization(_) => 0,
            Term::Printed(table) => table.kind.bit(),
            Term::Fact(fact) => fact.reads(),
            Term::OnTop(_) => Kind::Building.bit(),
            Term::Picked(kind) => kind.bit(),
            Term::Not(value) => value.kinds,
            Term::And(parts) | Term::Or(parts) | Term::Sum(parts) | Term::Product(parts) => {
                all(parts)
            }
            Term::Less(parts) => all(&**parts),
            Term::If(parts) => all(&**parts),
            Term::Count(kind, value) => value.kinds & !kind.bit(),
            Term::Joined(value) => value.kinds & !Kind::Plant.bit() | Kind::City.bit(),
            Term::Via(Kind::Way, _, value) => value.kinds | Fact::Matches.reads(),
            Term::Via(from, to, value) => value.kinds & !to.bit() | from.bit(),
        };
        let about = if let Term::Fact(fact) = term { fact.kind() } else { None };
        Self { term, about, kinds }
    }
}

/// This and the other nodes of a job have a plain tag, which is quicker to read than a niche.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Term {
    Number(i32),
    Printed(Printed),
    Fact(Fact),
    /// The first unbuilt Building of each stack.
    OnTop(Vec<Vec<Building>>),
    HasExperiment(Experiment),
    HasSpecialization(Specialization),
    Picked(Kind),
    Not(Box<Value>),
    And(Vec<Value>),
    Or(Vec<Value>),
    Sum(Vec<Value>),
    Product(Vec<Value>),
    Less(Box<[Value; 2]>),
    If(Box<[Value; 3]>),
    Count(Kind, Box<Value>),
    Joined(Box<Value>),
    /// From a thing of the first kind to one of the second.
    Via(Kind, Kind, Box<Value>),
}

/// A number for each thing of a kind, which no play changes.
#[derive(Debug, Deserialize)]
#[serde(from = "(Kind, Vec<i32>)")]
pub struct Printed {
    pub kind: Kind,
    pub values: Vec<i32>,
    /// The things whose number is not 0.
    pub holding: u128,
}

impl From<(Kind, Vec<i32>)> for Printed {
    fn from((kind, values): (Kind, Vec<i32>)) -> Self {
        let holding =
            (0..128).zip(&values).map(|(bit, &value)| u128::from(value != 0) << bit).sum();
        Self { kind, values, holding }
    }
}

/// One step of a pick, with its reason.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Narrowing {
    Require(Value, String),
    Prefer(Value, String),
    Most(Value, String),
    Fewest(Value, String),
    FirstOf(Vec<(Value, String)>, String),
    ByCard(String),
    ByLot(String),
    If(Value, Vec<Self>, Vec<Self>),
}

/// Something that a Baron does.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Deed {
    If(Value, Vec<Self>, Vec<Self>),
    /// The steps, the reason if none gives one, and what is done with and without a result.
    Pick(Kind, Vec<Narrowing>, String, Vec<Self>, Vec<Self>),
    /// The text, the reason and the amount that they may name.
    Say(String, String, Value),
    /// The reason, then Thaler, Workers and VP.
    Gain(Cause, String, Value, Value, Value),
    Pay(Cause, Value),
    Do(Operation),
    Enqueue(Value),
    /// How many times, and whether the steps are about the following tile.
    Next(Vec<Job>, Value, bool),
    /// A half's priority, and how one without a main action is resolved.
    Resolve(Value, Vec<Self>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Stop,
    CountAsAction,
    Roll,
    UseDie,
    DrawLogicCard,
    DiscardLogicCard,
    UnboxTile,
    TakeTile,
    BoxTile,
    RefillMarket,
    PutBack,
    Shuffle,
    PutStopblockLast,
    TakeContract,
    DiscardContracts,
    Build,
    Industrialize,
    IndustrializeSpecial,
    Lay,
    PlaceBoat,
    Flip,
    ImportCoal,
    PlaceMarker,
    LowerFlag,
    Specialize,
    RevealPark,
    RevealSetupCard,
}
