//! What one seat has.

use crate::{
    ids::{
        Building, City, Contract, Effect, Experiment, Id, IndustrySite, Lane, Link, Row, Set,
        Space, Technology, Tile, UrbanSite,
    },
    rules::{
        CONTRACT_SPACES, EffectKind, Event, ExperimentBoard, MAX_PLANTS, MAX_ROWS, Modifiers,
        PatronPower, Piece, Rules, TIERS, TrackSpace,
    },
};

/// The most Thaler, Achievements, VP or Special VP that a seat holds. More is not gained.
pub(crate) const MAX_HELD: u32 = 1_000_000_000;

/// Adds to one of a seat's amounts, up to `MAX_HELD`. `gained` must not be above that either.
#[inline(always)]
pub(crate) fn raise(held: &mut u32, gained: u32) {
    *held = (*held + gained).min(MAX_HELD);
}

/// What one seat has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Player {
    pub(crate) experiment: Option<Experiment>,
    pub(crate) thaler: u32,
    pub(crate) achievements: u32,
    pub(crate) vp: u32,
    /// The Workers in the supply.
    pub(crate) workers: u8,
    pub(crate) reserve: u8,
    /// Steps advanced on the Thaler, Worker and VP tracks.
    pub(crate) income: [u8; 3],
    pub(crate) pool: Set<Tile>,
    pub(crate) played: Set<Tile>,
    pub(crate) slots_filled: u8,
    /// The top Contract of each space, and the one under it.
    pub(crate) contracts: [Option<Contract>; CONTRACT_SPACES],
    pub(crate) covered: [Option<Contract>; CONTRACT_SPACES],
    pub(crate) fulfilled: Set<Contract>,
    /// The marker's space in each tier, or 0. A Baron's just ascend.
    pub(crate) markers: [u8; TIERS],
    pub(crate) markers_on_zero: u32,
    /// Unlocked Technologies and built Turbines, as the Experiment's board numbers them.
    pub(crate) powers: u32,
    /// The sum of those powers' modifiers.
    pub(crate) modifiers: Modifiers,
    pub(crate) unbuilt: Set<Building>,
    pub(crate) buildings: Set<UrbanSite>,
    pub(crate) mines: [Option<IndustrySite>; MAX_ROWS],
    pub(crate) turbines: [Option<IndustrySite>; MAX_ROWS],
    /// By slot of the Extraction tile.
    pub(crate) coal_mines: [Option<IndustrySite>; MAX_ROWS],
    pub(crate) uranium: [u8; MAX_ROWS],
    /// The sites of the Mines, Coal Mines and Turbines.
    pub(crate) industry: Set<IndustrySite>,
    pub(crate) railways: Set<Space>,
    /// Lines with a railway of this seat.
    pub(crate) lines: Set<Link>,
    /// The cities of all its networks.
    pub(crate) presence: Set<City>,
    /// The most cities that its lines join.
    pub(crate) most_joined: u8,
    pub(crate) boats: Set<Lane>,
    /// The cities that all lines and its Boats join to each plant; empty while it has no Boat.
    pub(crate) fuel: [Set<City>; MAX_PLANTS],
    pub(crate) technology_points: u8,
    pub(crate) special_vp: u32,
    pub(crate) potential: u8,
    pub(crate) presence_marker: Option<City>,
    pub(crate) energized_on_board: Set<Building>,
    pub(crate) patron_used: bool,
    pub(crate) bid: u8,
}

/// The sum of the cubes from one row on. A multiplication adds the bytes, as no sum overflows.
#[inline]
pub(crate) fn sum_from(cubes: [u8; MAX_ROWS], row: usize) -> u32 {
    let mut bytes = [0; 8];
    bytes[..MAX_ROWS].copy_from_slice(&cubes);
    ((u64::from_le_bytes(bytes) >> (8 * row)).wrapping_mul(u64::MAX / 255) >> 56) as u32
}

impl Player {
    /// The spaces above 0 that can take this seat's next marker, ascending.
    pub(crate) fn open_track_spaces(&self, rules: &Rules) -> impl Iterator<Item = TrackSpace> {
        let track = rules.side_board.track.iter().copied();
        let reached = track.take_while(|space| u32::from(space.value) <= self.achievements);
        reached.filter(|space| self.markers[space.tier] == 0)
    }

    /// Whether the seat's Patron counts as a Building once it is used.
    #[cold]
    pub(crate) fn patron_is_building(&self, rules: &Rules) -> bool {
        let patron = self.experiment.and_then(|board| rules.experiments[board].patron.as_ref());
        patron.is_some_and(|patron| match patron.power {
            PatronPower::BetweenActions { effect } => {
                matches!(rules.effects[effect], EffectKind::CountAsBuilding {})
            }
            _ => false,
        })
    }

    pub(crate) fn new(rules: &Rules) -> Self {
        Self { reserve: rules.setup.total_workers, ..Self::default() }
    }

    #[inline]
    pub(crate) fn cubes(&self) -> u32 {
        sum_from(self.uranium, 0)
    }

    #[inline]
    pub(crate) fn markers_placed(&self) -> u32 {
        const LOW: u64 = u64::from_le_bytes([0x7F; 8]);
        let mut bytes = [0; 8];
        bytes[..TIERS].copy_from_slice(&self.markers);
        let spaces = u64::from_le_bytes(bytes);
        // The sum carries into the top bit of each byte that is not 0.
        self.markers_on_zero + ((((spaces & LOW) + LOW) | spaces) & !LOW).count_ones()
    }

    pub(crate) fn sites(&self, piece: Piece) -> &[Option<IndustrySite>; MAX_ROWS] {
        match piece {
            Piece::Mine => &self.mines,
            Piece::Turbine => &self.turbines,
            Piece::CoalMine => &self.coal_mines,
        }
    }

    /// How many more cubes the row's Mine takes.
    pub(crate) fn room(&self, rules: &Rules, row: Row) -> u8 {
        let capacity = rules.player_board.rows[row].capacity;
        self.mines[row.index()].map_or(0, |_| capacity - self.uranium[row.index()])
    }

    /// A Worker that the reserve lacks becomes a Thaler.
    #[inline]
    pub(crate) fn gain_workers(&mut self, count: u8) {
        let available = count.min(self.reserve);
        self.reserve -= available;
        self.workers += available;
        raise(&mut self.thaler, u32::from(count - available));
    }

    /// The seat's Experiment. Call it only after the setup, when every seat has one.
    #[inline]
    pub(crate) fn board<'a>(&self, rules: &'a Rules) -> &'a ExperimentBoard {
        &rules.experiments[self.experiment.expect("the setup gives every seat an Experiment")]
    }

    #[inline]
    pub(crate) fn triggers<'a>(
        &self,
        rules: &'a Rules,
        event: Event,
    ) -> impl DoubleEndedIterator<Item = Effect> + use<'a> {
        self.board(rules).triggers(event, self.powers)
    }

    /// Puts the power with this bit in force.
    pub(crate) fn activate_power(&mut self, rules: &Rules, bit: u32) {
        self.powers |= bit;
        self.modifiers = self.board(rules).modifiers(self.powers);
    }

    /// The Technologies that are not yet unlocked, up to this level.
    pub(crate) fn locked(&self, rules: &Rules, level: u8) -> impl Iterator<Item = Technology> {
        let locked = self.board(rules).technology_bits().filter(|(bit, _)| self.powers & bit == 0);
        locked.map(|(_, id)| id).filter(move |&id| rules.technologies[id].level <= level)
    }

    pub(crate) fn technologies(&self, rules: &Rules) -> Set<Technology> {
        let all = self.experiment.into_iter().flat_map(|e| rules.experiments[e].technology_bits());
        all.filter(|(bit, _)| self.powers & bit != 0).map(|(_, id)| id).collect()
    }

    pub(crate) fn has_every_technology(&self, rules: &Rules) -> bool {
        self.board(rules).technology_bits().all(|(bit, _)| self.powers & bit != 0)
    }
}
