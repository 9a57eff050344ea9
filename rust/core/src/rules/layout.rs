//! Where each named part of an observation lies. See `docs/appendix/observations.md`.

use std::ops::Range;

use super::{CONTRACT_SPACES, Color, END_CONDITIONS, Icon, MAX_SEATS, Rules, SEGMENTS, TIERS};
use crate::ids::{
    Area, Building, Card, City, Contract, Effect, Experiment, IndustrySite, Lane, Logic, Milestone,
    Plant, Row, Set, Space, Specialization, Tile, UrbanSite,
};

pub(crate) const COLORS: usize = Color::Wild as usize;
pub(crate) const HALF_KINDS: usize = 6;
/// The cells of an open half: its colours, its kind of action, and the number of its effect.
const HALF_FEATURES: usize = COLORS + HALF_KINDS + 1;
const TASK_KINDS: usize = 9;
const TERMS: usize = 9;
const STEP_KINDS: usize = 28;
/// How many pending steps are described. Deeper ones are only counted.
pub(crate) const LISTED_STEPS: usize = 16;
/// The cells of a listed step: its kind, its seat and four fields.
const STEP_FEATURES: usize = 6;

/// The cells that one copy of a rotation moves.
pub(crate) const BLOCK: usize = 64;

/// One named part: rows of equal width. A part that the ruleset has no use for is empty.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Part {
    pub start: usize,
    pub width: usize,
}

macro_rules! layout {
    (|$rules:ident| { $($sizes:tt)* } $($part:ident: [$rows:expr, $width:expr],)*) => {
        /// Where each named part of an observation lies. See `docs/appendix/observations.md`.
        #[derive(Debug, Default)]
        pub struct Layout {
            $(pub(crate) $part: Part,)*
            parts: Vec<(&'static str, Range<usize>)>,
            size: usize,
            /// The first and the last spaces of the links that have several.
            pub(crate) link_ends: [Set<Space>; 2],
            /// By places: the blocks to copy, from and to, for an observer so far clockwise. They
            /// count from the first cell of the seats' holdings.
            pub(crate) rotations: [Vec<(u16, u16)>; MAX_SEATS],
        }

        impl Layout {
            pub(crate) fn of($rules: &Rules) -> Self {
                $($sizes)*
                let mut layout = Self { link_ends: link_ends($rules), ..Self::default() };
                $(layout.$part = layout.add(stringify!($part), $rows, $width);)*
                for places in 1..$rules.seats {
                    layout.rotations[places] = layout.rotation($rules.seats, places);
                }
                layout
            }
        }
    };
}

impl Layout {
    /// The number of cells in one observation.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The name and the cells of each part that is not empty, in order.
    pub fn parts(&self) -> &[(&'static str, Range<usize>)] {
        &self.parts
    }

    /// The copies ascend, so each mends what the one before wrote past its rows.
    fn rotation(&self, seats: usize, places: usize) -> Vec<(u16, u16)> {
        let (holdings, mut copies) = (self.experiment.start..self.market.start, Vec::new());
        let mut copy = |from: usize, to: usize, length: usize| {
            let (from, to) = (from - holdings.start, to - holdings.start);
            let offsets = (0..length).step_by(BLOCK);
            copies.extend(offsets.map(|offset| ((from + offset) as u16, (to + offset) as u16)));
        };
        for (_, part) in self.parts.iter().filter(|(_, part)| holdings.contains(&part.start)) {
            let shift = part.len() / seats * places;
            copy(part.start + shift, part.start, part.len() - shift);
            copy(part.start, part.end - shift, shift);
        }
        copy(holdings.end, holdings.end, BLOCK);
        copies
    }

    fn add(&mut self, name: &'static str, rows: usize, width: usize) -> Part {
        let start = self.size;
        self.size += rows * width;
        if self.size > start {
            self.parts.push((name, start..self.size));
        }
        Part { start, width: width * rows.min(1) }
    }
}

fn link_ends(rules: &Rules) -> [Set<Space>; 2] {
    let links = || rules.map.long_links.iter().map(|link| rules.map.links[link].spaces);
    [
        links().filter_map(Set::first).collect(),
        links().filter_map(|spaces| spaces.iter().last()).collect(),
    ]
}

layout! {
    |rules| {
        let (names, seats, barons) = (&rules.names, rules.seats, rules.seats - rules.players);
        let (tiles, contracts) = (names.count::<Tile>(), names.count::<Contract>());
        let (urban, industry) = (names.count::<UrbanSite>(), names.count::<IndustrySite>());
        let (cities, spaces, rows) = (names.count::<City>(), names.count::<Space>(), names.count::<Row>());
        let (buildings, effects) = (names.count::<Building>(), names.count::<Effect>());
        let (plants, areas, lanes) = (names.count::<Plant>(), names.count::<Area>(), names.count::<Lane>());
        let boards = rules.experiments.values();
        let technologies = boards.iter().map(|board| board.technologies.len()).max().unwrap_or(0);
        let (auction, solo) = (usize::from(rules.setup.highest_bid > 0), barons.min(1));
        let spies = usize::from(boards.iter().any(|board| board.modifiers(u32::MAX).espionage()));
    }
    phase: [1, 4],
    seat: [1, seats],
    current_player: [1, seats],
    turn_player: [1, seats],
    turn: [1, 1],
    turn_kind: [1, 5],
    used_this_turn: [1, 2],
    end_conditions: [1, END_CONDITIONS],
    turns_left: [1, 2],

    thaler: [seats, 1],
    workers: [seats, 1],
    reserve: [seats, 1],
    uranium: [seats, rows],
    achievements: [seats, 1],
    vp: [seats, 1],
    income: [seats, 3],
    recharges: [seats, 1],
    markers: [seats, TIERS],
    slots_filled: [seats, 1],
    fulfilled: [seats, 1],
    extras: [seats, 4],
    experiment: [seats, names.count::<Experiment>()],
    technologies: [seats, technologies],
    tiles: [seats, tiles],
    contracts: [seats, contracts],
    buildings: [seats, urban],
    industry: [seats, industry],
    railways: [seats, spaces],
    networks: [seats, cities],
    boats: [seats, lanes],
    bid: [seats, auction],
    passed: [seats, auction],
    presence_marker: [seats * spies, cities],
    energized_on_board: [seats * spies, buildings],

    market: [1, tiles],
    unseen_tiles: [1, tiles],
    offer: [1, contracts],
    unseen_contracts: [1, contracts],
    decks: [1, 4],
    milestones: [SEGMENTS, names.count::<Milestone>()],
    segment_nucleums: [1, SEGMENTS],
    nucleums: [1, plants],
    coal: [areas, 2],
    site_icons: [Icon::COUNT, urban],
    site_building: [1, urban],
    site_need: [1, urban],
    energized: [1, urban],
    neutral: [1, urban],
    urban_rubble: [1, urban],
    industry_rubble: [1, industry],
    open_halves: [2 * rules.map.long_links.len() as usize, HALF_FEATURES],
    neutral_boats: [1, lanes],
    setup_cards: [1, names.count::<Card>()],
    revealed_experiments: [1, names.count::<Experiment>()],

    action: [1, TASK_KINDS],
    action_terms: [1, TERMS],
    chosen_tiles: [1, tiles],
    chosen_contract: [1, contracts],
    chosen_contract_space: [1, CONTRACT_SPACES],
    chosen_buildings: [1, buildings],
    chosen_urban_sites: [1, urban],
    chosen_piece: [3, rows],
    chosen_place: [1, 2],
    chosen_plant: [1, plants],
    chosen_amounts: [1, 2 * rows + seats + areas],
    step: [1, STEP_KINDS],
    step_effects: [1, effects],
    steps: [LISTED_STEPS, STEP_FEATURES],
    step_counts: [1, STEP_KINDS],

    queues: [barons, tiles],
    specializations: [barons, names.count::<Specialization>()],
    parks: [barons, 1],
    logic_card: [1, names.count::<Logic>()],
    logic_drawn: [1, names.count::<Logic>()],
    solo: [solo, 4],
}
