//! Finds the sections of an observation that a step changed. Most steps change few of them.

use crate::{
    ids::{Card, Contract, Id, Plant, Seat, Set, Space, Tile, UrbanSite},
    rules::{
        CONTRACT_SPACES, MARKET_SLOTS, MAX_AREAS, MAX_SEATS, OFFER_SLOTS, PURPLE_SLOTS, Rules,
        SEGMENTS,
    },
    state::{Phase, State},
};

/// Enough of a position to tell which sections differ in a later one of the same game.
///
/// After the setup, pieces and powers are only ever added. So their numbers stand for them, and for
/// the networks that they make.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sources {
    /// None if the next observation may differ in anything.
    observer: Option<Seat>,
    tiles: [(Set<Tile>, Set<Tile>); MAX_SEATS],
    contracts: [([u8; CONTRACT_SPACES], [u8; CONTRACT_SPACES]); MAX_SEATS],
    powers: u32,
    /// The pieces and Rubble on urban and industry sites.
    built: u32,
    /// The Boats, and the Buildings that are energized on a seat's board.
    others: u32,
    presence_markers: [u8; MAX_SEATS],
    energized: Set<UrbanSite>,
    laid: Set<Space>,
    setup_cards: Set<Card>,
    side_board: SideBoard,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct SideBoard {
    unseen: (Set<Tile>, Set<Contract>),
    decks: (u8, u8, u8),
    market: [u8; MARKET_SLOTS],
    offer: [u8; OFFER_SLOTS],
    purple: [u8; PURPLE_SLOTS],
    nucleums: (Set<Plant>, [bool; SEGMENTS]),
    coal: [u8; MAX_AREAS],
}

/// How an observation differs from the one before. Each flag stands for a section that must be
/// written again. The turn, the supplies and the decision at hand always are.
#[derive(Clone, Copy)]
pub(crate) struct Changes {
    /// The cells may hold anything.
    pub(super) all: bool,
    /// How many places clockwise the observer has moved.
    pub(super) rotation: usize,
    /// The seats whose row of tiles has changed.
    pub(super) tiles: Set<Seat>,
    pub(super) powers: bool,
    pub(super) contracts: bool,
    pub(super) pieces: bool,
    pub(super) networks: bool,
    pub(super) side_board: bool,
    pub(super) sites: bool,
    pub(super) links: bool,
}

impl Changes {
    pub const ALL: Self = Self {
        all: true,
        rotation: 0,
        tiles: Set::EMPTY,
        powers: true,
        contracts: true,
        pieces: true,
        networks: true,
        side_board: true,
        sites: true,
        links: true,
    };
}

impl Sources {
    /// For a new game, or cells that may hold anything.
    pub fn forget(&mut self) {
        self.observer = None;
    }

    /// Takes on the position, and returns how it differs from the last.
    #[inline]
    pub fn update(&mut self, rules: &Rules, state: &State, observer: Seat) -> Changes {
        let (board, stock) = (&state.board, &state.stock);
        let (mut tiles, mut contracts, mut networks) = (Set::EMPTY, false, false);
        let (mut powers, mut others) = (0, 0);
        let mut built = board.neutral.len() + board.taken_urban.len() + board.taken_industry.len();
        for (seat, player) in state.players.iter().enumerate() {
            if replace(&mut self.tiles[seat], (player.pool, player.played)) {
                tiles.insert(Seat::new(seat));
            }
            let held = (raw(player.contracts), raw(player.covered));
            contracts |= replace(&mut self.contracts[seat], held);
            networks |= replace(&mut self.presence_markers[seat], byte(player.presence_marker));
            powers += player.powers.count_ones();
            built += player.buildings.len() + player.industry.len();
            others += player.boats.len() + player.energized_on_board.len();
        }
        let (powers, pieces) = (replace(&mut self.powers, powers), replace(&mut self.built, built));
        // A power can make railways wild, or share them.
        let railways = powers | replace(&mut self.laid, board.laid);
        networks |= pieces | railways | replace(&mut self.others, others);
        let sites = pieces | replace(&mut self.energized, board.energized);
        let links = railways | replace(&mut self.setup_cards, board.setup_cards);
        let side_board = SideBoard {
            unseen: (stock.tiles, stock.contracts),
            decks: (stock.advanced_left, stock.silver_left, stock.gold_left),
            market: raw(board.market),
            offer: raw(board.offer),
            purple: raw(board.purple),
            nucleums: (board.nucleums, board.segment_nucleums),
            coal: board.coal,
        };
        let side_board = replace(&mut self.side_board, side_board);
        let next = (state.phase != Phase::Setup).then_some(observer);
        let Some(last) = std::mem::replace(&mut self.observer, next) else { return Changes::ALL };
        let (all, rotation) = (false, rules.places_from(last, observer));
        Changes {
            all,
            rotation,
            tiles,
            powers,
            contracts,
            pieces,
            networks,
            side_board,
            sites,
            links,
        }
    }
}

/// Stores the new value, and says whether it differs from the old.
#[inline(always)]
fn replace<T: PartialEq>(old: &mut T, new: T) -> bool {
    let differs = *old != new;
    if differs {
        *old = new;
    }
    differs
}

/// Bytes compare at once, where ids would take a branch each.
#[inline(always)]
fn raw<I: Id, const N: usize>(ids: [Option<I>; N]) -> [u8; N] {
    ids.map(byte)
}

#[inline(always)]
fn byte<I: Id>(id: Option<I>) -> u8 {
    id.map_or(0, I::raw)
}
