//! From a state to its position.

use super::{
    BaronPosition, BoardPosition, IncomeSteps, PlacedBuilding, PlacedCoalMine, PlacedMine,
    PlacedRailway, PlacedTurbine, PlayerPosition, Position, SoloPosition, Wagons,
};
use crate::{
    ids::{Contract, Id, IndustrySite, Row, Seat, Set, Space, Tile, UrbanSite},
    rules::Rules,
    state::{EndCondition, State},
};

impl Position {
    pub fn of(state: &State, rules: &Rules) -> Self {
        Self {
            phase: state.phase,
            turn: state.run.turn,
            turn_player: state.turn_player,
            turn_kind: state.turn_kind,
            contract_fulfilled: state.contract_fulfilled,
            end_conditions: EndCondition::ALL.into_iter().filter(|&c| state.has_met(c)).collect(),
            turns_left: state.turns_left,
            players: rules.all_seats().map(|seat| player(state, rules, seat)).collect(),
            board: board(state, rules),
            action: state.task,
            pending: state.pending.iter().rev().copied().collect(),
            unlocked: state.unlocked,
            solo: rules.is_solo().then(|| SoloPosition::of(state)),
        }
    }
}

impl State {
    /// The tiles and Contracts that have been seen and are no longer anywhere.
    pub(crate) fn removed(&self, rules: &Rules) -> (Set<Tile>, Set<Contract>) {
        let board = &self.board;
        let laid = board.laid.iter().filter_map(|space| board.railways[space.index()]);
        let mut tiles = self.stock.tiles | laid.chain(board.market.into_iter().flatten()).collect();
        let offered = board.offer.into_iter().chain(board.purple).flatten();
        let mut contracts = self.stock.contracts | offered.collect();
        for player in &self.players {
            tiles |= player.pool | player.played;
            contracts |= player.fulfilled
                | player.contracts.into_iter().chain(player.covered).flatten().collect();
        }
        (
            rules.tiles.select::<Set<_>>(|_| true) - tiles,
            rules.contracts.select::<Set<_>>(|_| true) - contracts,
        )
    }
}

pub(super) fn player(state: &State, rules: &Rules, seat: Seat) -> PlayerPosition {
    let (player, is_baron) = (&state[seat], rules.is_baron(seat));
    let without_slot = (player.industry & rules.map.coal_mines).only_if(is_baron);
    let [thaler, workers, vp] = player.income;
    let on_zero = std::iter::repeat_n(0, player.markers_on_zero as usize);
    let railway = |space: Space| {
        let tile = state.board.railways[space.index()]?;
        Some(PlacedRailway { space, tile, reversed: state.board.reversed.contains(space) })
    };
    PlayerPosition {
        experiment: player.experiment,
        thaler: player.thaler,
        workers: player.workers,
        achievements: player.achievements,
        vp: player.vp,
        income: IncomeSteps { thaler, workers, vp },
        pool: player.pool.only_if(!is_baron),
        played: player.played,
        technologies: player.technologies(rules),
        contracts: std::array::from_fn(|i| {
            player.covered[i].into_iter().chain(player.contracts[i]).collect()
        }),
        fulfilled: player.fulfilled,
        markers: on_zero.chain(player.markers.into_iter().filter(|&space| space > 0)).collect(),
        buildings: buildings(state, player.buildings),
        mines: built(&player.mines)
            .map(|(row, site)| PlacedMine { row, site, uranium: player.uranium[row.index()] })
            .collect(),
        turbines: built(&player.turbines).map(|(row, site)| PlacedTurbine { row, site }).collect(),
        railways: player.railways.iter().filter_map(railway).collect(),
        followers: player.played.len() as u8 - player.slots_filled,
        boats: player.boats,
        coal_mines: built(&player.coal_mines)
            .map(|(slot, site)| PlacedCoalMine { slot: Some(slot), site })
            .chain(without_slot.iter().map(|site| PlacedCoalMine { slot: None, site }))
            .collect(),
        technology_points: player.technology_points,
        special_vp: player.special_vp,
        potential: player.potential,
        presence: player.presence_marker,
        energized_on_board: player.energized_on_board,
        patron_used: player.patron_used,
        bid: player.bid,
        baron: is_baron.then(|| BaronPosition::of(state, seat)),
    }
}

pub(super) fn board(state: &State, rules: &Rules) -> BoardPosition {
    let board = &state.board;
    let (removed_tiles, removed_contracts) = state.removed(rules);
    let coal = rules.map.coal_areas.iter().map(|(area, _)| {
        let (at_1, at_2) = board.wagons(rules, area);
        (area, Wagons { at_1, at_2 })
    });
    let players = state.players.iter();
    BoardPosition {
        market: board.market,
        offer: board.offer,
        purple: board.purple,
        milestones: board.milestones,
        segment_nucleums: board.segment_nucleums,
        nucleums: board.nucleums,
        coal: coal.collect(),
        neutral: buildings(state, board.neutral),
        urban_rubble: board.taken_urban
            - board.neutral
            - players.clone().map(|p| p.buildings).collect(),
        industry_rubble: board.taken_industry - players.map(|player| player.industry).collect(),
        setup_cards: board.setup_cards,
        removed_tiles,
        removed_contracts,
        neutral_boats: board.neutral_boats,
        unboxed_gold: state.stock.unboxed_gold,
        experiments: board.experiments,
        passed: board.passed.into_iter().flatten().collect(),
    }
}

fn buildings(state: &State, sites: Set<UrbanSite>) -> Vec<PlacedBuilding> {
    let placed = |site: UrbanSite| {
        let building = state.board.buildings[site.index()]?;
        Some(PlacedBuilding { building, site, energized: state.board.energized.contains(site) })
    };
    sites.iter().filter_map(placed).collect()
}

fn built(rows: &[Option<IndustrySite>]) -> impl Iterator<Item = (Row, IndustrySite)> {
    rows.iter().enumerate().filter_map(|(row, site)| Some((Row::new(row), (*site)?)))
}
