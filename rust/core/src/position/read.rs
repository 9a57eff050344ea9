//! From a position to a state, piece by piece, refusing each piece that does not fit.

use std::fmt::{self, Display};

use super::{BoardPosition, PlacedBuilding, PlayerPosition, Position};
use crate::{
    Rules, Set, State,
    error::{Checked, require},
    ids::{Contract, Id, IndustrySite, Row, Seat, Tile},
    rules::{ContractDeck, Piece},
    state::MAX_PENDING,
};

const MOST: u32 = 1_000_000;

/// A field of a seat, or of the board.
#[derive(Clone, Copy)]
pub(super) struct Place(pub Option<Seat>, pub &'static str);

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(seat) => write!(f, "players[{}].{}", seat.index(), self.1),
            None => write!(f, "board.{}", self.1),
        }
    }
}

impl Position {
    /// Sets the position up on a bare state.
    pub fn fill(&self, bare: State, rules: &Rules) -> Checked<State> {
        let seats = rules.seats;
        require!(self.players.len() == seats, "players", "must have {seats} entries");
        require!(self.turn <= MOST, "turn", "is above {MOST}");
        require!(self.pending.len() <= MAX_PENDING, "pending", "has over {MAX_PENDING} steps");
        let mut reader = Reader { rules, state: bare };
        reader.board(&self.board)?;
        for (seat, player) in rules.all_seats().zip(&self.players) {
            reader.resources(seat, player)?;
            reader.experiment(seat, player)?;
            reader.tiles_and_contracts(seat, player)?;
            reader.pieces(seat, player)?;
        }
        let mut state = reader.state;
        state.phase = self.phase;
        state.run.turn = self.turn;
        state.turn_player = self.turn_player;
        state.turn_kind = self.turn_kind;
        state.contract_fulfilled = self.contract_fulfilled;
        state.end_conditions = self.end_conditions.iter().fold(0, |met, c| met | c.bit());
        state.turns_left = self.turns_left;
        state.task = self.action;
        state.pending.extend(self.pending.iter().rev().copied());
        state.check(rules)?;
        Ok(state)
    }
}

struct Reader<'a> {
    rules: &'a Rules,
    state: State,
}

impl Reader<'_> {
    fn board(&mut self, board: &BoardPosition) -> Checked {
        let (rules, at) = (self.rules, |field| Place(None, field));
        let market_tiles = rules.decks.market_tiles();
        self.take_tiles(at("market"), board.market.into_iter().flatten(), market_tiles)?;
        let removable = rules.tiles.select::<Set<_>>(|_| true) - rules.decks.shared_tiles;
        self.take_tiles(at("removed_tiles"), board.removed_tiles, removable)?;
        let stacks =
            rules.decks.contracts(ContractDeck::Silver) | rules.decks.contracts(ContractDeck::Gold);
        self.take_contracts(at("offer"), board.offer.into_iter().flatten(), stacks)?;
        for (slot, group) in board.purple.into_iter().zip(rules.side_board.purple_groups) {
            self.take_contracts(at("purple"), slot, group)?;
        }
        self.take_contracts(
            at("removed_contracts"),
            board.removed_contracts,
            board.removed_contracts,
        )?;

        let drawn = board.milestones.iter().flatten();
        let distinct = drawn.clone().copied().collect::<Set<_>>().len() as usize == drawn.count();
        require!(distinct, at("milestones"), "has a tile twice");
        if let Some(plant) = (board.nucleums - rules.map.nucleum_spaces).first() {
            require!(false, at("nucleums"), "{} has no Nucleum space", rules.name(plant));
        }
        require!(
            board.coal.len() == rules.map.coal_areas.count(),
            at("coal"),
            "must list every area"
        );
        for (&area, wagons) in &board.coal {
            let (all, name) = (rules.map.coal_areas[area].wagons, rules.name(area));
            let present = wagons.at_1.saturating_add(wagons.at_2);
            let fits = present == all || present < all && wagons.at_1 == 0;
            require!(
                fits,
                at("coal"),
                "{name} has {all} wagons, and none leaves while one shows 1"
            );
            self.state.board.coal[area.index()] = 2 * wagons.at_1 + wagons.at_2;
        }

        let state = &mut self.state.board;
        (state.market, state.offer, state.purple) = (board.market, board.offer, board.purple);
        (state.milestones, state.setup_cards) = (board.milestones, board.setup_cards);
        (state.segment_nucleums, state.nucleums) = (board.segment_nucleums, board.nucleums);
        (state.taken_urban, state.taken_industry) = (board.urban_rubble, board.industry_rubble);
        self.buildings(None, &board.neutral)
    }

    fn resources(&mut self, seat: Seat, given: &PlayerPosition) -> Checked {
        let (rules, player) = (self.rules, &mut self.state[seat]);
        let at = |field| Place(Some(seat), field);
        for (field, amount) in
            [("thaler", given.thaler), ("achievements", given.achievements), ("vp", given.vp)]
        {
            require!(amount <= MOST, at(field), "is above {MOST}");
        }
        (player.thaler, player.achievements, player.vp) =
            (given.thaler, given.achievements, given.vp);

        let (total, in_use) = (player.reserve, usize::from(given.workers) + given.railways.len());
        require!(
            in_use <= total.into(),
            at("workers"),
            "with those on railways the seat has {in_use} Workers, and there are only {total}"
        );
        (player.workers, player.reserve) = (given.workers, total - in_use as u8);

        player.income = [given.income.thaler, given.income.workers, given.income.vp];
        let last = rules.player_board.income.last_step();
        require!(
            player.income.iter().all(|&steps| steps <= last),
            at("income"),
            "a track ends at step {last}"
        );

        require!(given.markers.len() <= MOST as usize, at("markers"), "has over {MOST} entries");
        for &value in &given.markers {
            if let Some(space) = rules.side_board.space(value) {
                let other = std::mem::replace(&mut player.markers[space.tier], value);
                require!(other == 0, at("markers"), "{other} and {value} are in the same tier");
            } else {
                require!(value == 0, at("markers"), "the Milestone track has no space {value}");
                player.markers_on_zero += 1;
            }
        }
        Ok(())
    }

    fn experiment(&mut self, seat: Seat, given: &PlayerPosition) -> Checked {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let Some(experiment) = given.experiment else {
            let bare = given.technologies.is_empty() && given.turbines.is_empty();
            require!(bare, at("experiment"), "Technologies and Turbines need an Experiment");
            return Ok(());
        };
        let taken = self.state.players.iter().any(|player| player.experiment == Some(experiment));
        require!(!taken, at("experiment"), "another seat has {}", rules.name(experiment));
        self.state[seat].experiment = Some(experiment);
        let mut rest = given.technologies;
        for (bit, technology) in rules.experiments[experiment].technology_bits() {
            if rest.remove(technology) {
                self.state[seat].empower(rules, bit);
            }
        }
        if let Some(technology) = rest.first() {
            let (name, board) = (rules.name(technology), rules.name(experiment));
            require!(false, at("technologies"), "{name} is not on the board of Experiment {board}");
        }
        Ok(())
    }

    fn tiles_and_contracts(&mut self, seat: Seat, given: &PlayerPosition) -> Checked {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let own =
            given.experiment.map_or(Set::EMPTY, |experiment| rules.experiments[experiment].tiles);
        let starting: Set<Tile> =
            rules.experiments.values().iter().map(|board| board.tiles).collect();
        let allowed = (rules.tiles.select::<Set<_>>(|_| true) - starting) | own;
        // This seat's copies of the shared tiles have not been seen yet.
        self.state.stock.tiles |= own & rules.decks.shared_tiles;
        self.take_tiles(at("pool"), given.pool, allowed)?;
        self.take_tiles(at("played"), given.played, allowed)?;
        let laid = given.railways.iter().map(|railway| railway.tile);
        self.take_tiles(at("railways"), laid, allowed & rules.decks.railway_tiles)?;
        if let Some(tile) = (own & self.state.stock.tiles).first() {
            require!(false, at("pool"), "the starting tile {} is nowhere", rules.name(tile));
        }
        let slots = rules.player_board.tile_slots;
        require!(given.played.len() <= slots.into(), at("played"), "the board has {slots} slots");

        let purple = rules.decks.contracts(ContractDeck::Purple);
        for held in given.contracts {
            require!(held.len() <= 1, at("contracts"), "a space holds one Contract");
            self.take_contracts(at("contracts"), held, held - purple)?;
        }
        self.take_contracts(at("fulfilled"), given.fulfilled, given.fulfilled)?;

        let player = &mut self.state[seat];
        (player.pool, player.played, player.slots_filled) =
            (given.pool, given.played, given.played.len() as u8);
        (player.contracts, player.fulfilled) = (given.contracts.map(Set::first), given.fulfilled);
        Ok(())
    }

    fn pieces(&mut self, seat: Seat, given: &PlayerPosition) -> Checked {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        self.buildings(Some(seat), &given.buildings)?;
        for mine in &given.mines {
            self.industry(seat, Piece::Mine, mine.row, mine.site)?;
            let (capacity, row) =
                (rules.player_board.rows[mine.row].capacity, rules.name(mine.row));
            require!(
                mine.uranium <= capacity,
                at("mines"),
                "the Mine of row {row} holds {capacity} cubes"
            );
            self.state[seat].uranium[mine.row.index()] = mine.uranium;
        }
        for turbine in &given.turbines {
            self.industry(seat, Piece::Turbine, turbine.row, turbine.site)?;
        }
        for railway in &given.railways {
            let empty = !self.state.board.laid.contains(railway.space);
            require!(empty, at("railways"), "{} is taken twice", rules.name(railway.space));
            self.state.put_railway(
                rules,
                seat,
                railway.tile,
                (railway.space, railway.reversed).into(),
            );
        }
        Ok(())
    }

    fn buildings(&mut self, owner: Option<Seat>, placed: &[PlacedBuilding]) -> Checked {
        let rules = self.rules;
        let (place, mut available) = match owner {
            Some(seat) => (Place(owner, "buildings"), self.state[seat].unbuilt),
            None => (Place(None, "neutral"), rules.decks.neutral_buildings),
        };
        for &PlacedBuilding { building, site, energized } in placed {
            let (name, site_name) = (rules.name(building), rules.name(site));
            require!(
                available.remove(building),
                place,
                "{name} is built twice, or belongs elsewhere"
            );
            require!(
                !self.state.board.taken_urban.contains(site),
                place,
                "{site_name} is taken twice"
            );
            self.state.put_building(rules, owner, building, site);
            self.state.board.energized |= Set::of(site).only_if(energized);
        }
        Ok(())
    }

    fn industry(&mut self, seat: Seat, piece: Piece, row: Row, site: IndustrySite) -> Checked {
        let (rules, name) = (self.rules, self.rules.name(site));
        let place = Place(Some(seat), if piece == Piece::Mine { "mines" } else { "turbines" });
        let unbuilt = self.state[seat].sites(piece)[row.index()].is_none();
        require!(unbuilt, place, "row {} is built twice", rules.name(row));
        require!(rules.map.sites_for(piece).contains(site), place, "{name} takes no {piece:?}");
        require!(!self.state.board.taken_industry.contains(site), place, "{name} is taken twice");
        self.state.put_industry(rules, seat, row, site);
        Ok(())
    }

    fn take_tiles(
        &mut self,
        place: Place,
        tiles: impl IntoIterator<Item = Tile>,
        allowed: Set<Tile>,
    ) -> Checked {
        let (rules, stock) = (self.rules, &mut self.state.stock);
        for tile in tiles {
            let name = rules.name(tile);
            require!(allowed.contains(tile), place, "the tile {name} cannot be here");
            require!(stock.tiles.contains(tile), place, "the tile {name} is in two places");
            let most = rules.setup.advanced_tiles;
            require!(
                stock.take_tile(rules, tile),
                place,
                "with {name}, over {most} advanced tiles are in the game"
            );
        }
        Ok(())
    }

    fn take_contracts(
        &mut self,
        place: Place,
        contracts: impl IntoIterator<Item = Contract>,
        allowed: Set<Contract>,
    ) -> Checked {
        let (rules, stock) = (self.rules, &mut self.state.stock);
        for contract in contracts {
            let name = rules.name(contract);
            require!(allowed.contains(contract), place, "the Contract {name} cannot be here");
            require!(
                stock.contracts.contains(contract),
                place,
                "the Contract {name} is in two places"
            );
            require!(
                stock.take_contract(rules, contract),
                place,
                "with {name}, its stack gave out more than it held"
            );
        }
        Ok(())
    }
}
