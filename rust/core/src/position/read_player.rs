//! Reads what one seat has.

use super::{
    PlayerPosition,
    read::{MAX_COUNTED, Place, Reader},
};
use crate::{
    action::Action,
    error::check,
    ids::{Id, IndustrySite, Row, Seat, Set},
    play::MAX_POINTS,
    rules::{ContractDeck, Piece},
    state::MAX_HELD,
};

impl Reader<'_> {
    pub(super) fn resources(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, player) = (self.rules, &mut self.state[seat]);
        let at = |field| Place(Some(seat), field);
        for (field, amount) in
            [("thaler", given.thaler), ("achievements", given.achievements), ("vp", given.vp)]
        {
            check!(self.faults, amount <= MAX_HELD, at(field), "is above {MAX_HELD}");
        }
        (player.thaler, player.achievements, player.vp) =
            (given.thaler, given.achievements, given.vp.min(MAX_HELD));

        let (total, in_use) = (
            player.reserve,
            usize::from(given.workers) + given.railways.len() + given.coal_mines.len(),
        );
        check!(
            self.faults,
            in_use <= total.into(),
            at("workers"),
            "with those on the map the seat has {in_use} Workers, and there are only {total}"
        );
        (player.workers, player.reserve) =
            (given.workers, usize::from(total).saturating_sub(in_use) as u8);

        player.income = [given.income.thaler, given.income.workers, given.income.vp];
        let last = rules.player_board.income.last_step();
        check!(
            self.faults,
            player.income.iter().all(|&steps| steps <= last),
            at("income"),
            "a track ends at step {last}"
        );

        check!(
            self.faults,
            given.markers.len() <= MAX_COUNTED as usize,
            at("markers"),
            "has over {MAX_COUNTED} entries"
        );
        for &value in given.markers.iter().filter(|_| !rules.is_baron(seat)) {
            if let Some(space) = rules.side_board.space(value) {
                let other = std::mem::replace(&mut player.markers[space.tier], value);
                check!(
                    self.faults,
                    other == 0,
                    at("markers"),
                    "{other} and {value} are in the same tier"
                );
            } else {
                check!(
                    self.faults,
                    value == 0,
                    at("markers"),
                    "the Milestone track has no space {value}"
                );
                player.markers_on_zero += 1;
            }
        }
    }

    pub(super) fn experiment(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let Some(experiment) = given.experiment else {
            let bare = given.technologies.is_empty() && given.turbines.is_empty();
            check!(
                self.faults,
                bare,
                at("experiment"),
                "Technologies and Turbines need an Experiment"
            );
            return;
        };
        let taken = self.state.players.iter().any(|player| player.experiment == Some(experiment));
        check!(
            self.faults,
            !taken,
            at("experiment"),
            "another seat has {}",
            rules.name(experiment)
        );
        self.state.assign_experiment(rules, seat, experiment);
        let mut rest = given.technologies;
        for (bit, technology) in rules.experiments[experiment].technology_bits() {
            if rest.remove(technology) {
                self.state.activate_power(rules, seat, bit);
            }
        }
        for technology in rest {
            let (name, board) = (rules.name(technology), rules.name(experiment));
            self.faults.add(
                at("technologies"),
                format_args!("{name} is not on the board of Experiment {board}"),
            );
        }
    }

    pub(super) fn tiles(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let mut own =
            given.experiment.map_or(Set::EMPTY, |experiment| rules.experiments[experiment].tiles);
        let queue = given.baron.as_ref().map_or(&[][..], |baron| &baron.queue);
        if rules.is_baron(seat) {
            // A Baron gets its starting tiles in its own setup.
            own = (own | Set::of(rules.solo().stopblock)).only_if(!queue.is_empty());
        }
        let allowed = (rules.tiles.select::<Set<_>>(|_| true) - rules.decks.starting_tiles) | own;
        // This seat's copies of the shared tiles have not been seen yet.
        self.state.stock.tiles |= own & rules.decks.shared_tiles;
        self.take_tiles(at("pool"), given.pool, allowed);
        self.take_tiles(at("baron.queue"), queue.iter().copied(), allowed);
        self.take_tiles(at("played"), given.played, allowed);
        let laid = given.railways.iter().map(|railway| railway.tile);
        self.take_tiles(at("railways"), laid, allowed & rules.decks.railway_tiles);
        for tile in own & self.state.stock.tiles {
            self.faults
                .add(at("pool"), format_args!("the starting tile {} is nowhere", rules.name(tile)));
        }
        let slots = rules.player_board.tile_slots;
        let (played, chaining) =
            (given.played.len(), (given.played & rules.decks.chaining_tiles).len());
        let followers = u32::from(given.followers);
        check!(
            self.faults,
            followers <= chaining.min(played - chaining),
            at("followers"),
            "each lies on a played Chaining tile"
        );
        let filled = played.saturating_sub(followers);
        check!(self.faults, filled <= slots.into(), at("played"), "the board has {slots} slots");
        let player = &mut self.state[seat];
        (player.pool, player.played, player.slots_filled) =
            (given.pool, given.played, filled as u8);
    }

    pub(super) fn contracts(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let purple = rules.decks.contracts(ContractDeck::Purple);
        let most = 1 + usize::from(self.state[seat].modifiers.stacked_contracts());
        for (space, held) in given.contracts.iter().enumerate() {
            check!(
                self.faults,
                held.len() <= most,
                at("contracts"),
                "a space holds at most {most}"
            );
            self.take_contracts(
                at("contracts"),
                held.iter().copied(),
                held.iter().copied().collect::<Set<_>>() - purple,
            );
            let (player, mut from_top) = (&mut self.state[seat], held.iter().rev().copied());
            (player.contracts[space], player.covered[space]) = (from_top.next(), from_top.next());
        }
        self.take_contracts(at("fulfilled"), given.fulfilled, given.fulfilled);
        self.state[seat].fulfilled = given.fulfilled;
    }

    pub(super) fn pieces(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        for placed in &given.buildings {
            let player = &self.state[seat];
            let available =
                player.unbuilt.contains(placed.building) && !player.modifiers.espionage();
            self.building(at("buildings"), Some(seat), available, placed);
        }
        for mine in &given.coal_mines {
            let (slots, is_baron) = (rules.player_board.extraction_slots, rules.is_baron(seat));
            if check!(
                self.faults,
                mine.slot.map_or(is_baron, |slot| slot.index() < slots && !is_baron),
                at("coal_mines"),
                "a player's Extraction tile has {slots} slots, and a Baron has none"
            ) {
                self.industry(seat, Piece::CoalMine, mine.slot, mine.site);
            }
        }
        check!(
            self.faults,
            given.boats.len() <= rules.setup.boats.into(),
            at("boats"),
            "a seat has {}",
            rules.setup.boats
        );
        given.boats.iter().for_each(|lane| self.state.put_boat(rules, seat, lane));
        for mine in &given.mines {
            self.industry(seat, Piece::Mine, Some(mine.row), mine.site);
            let (capacity, row) =
                (rules.player_board.rows[mine.row].capacity, rules.name(mine.row));
            check!(
                self.faults,
                mine.uranium <= capacity,
                at("mines"),
                "the Mine of row {row} holds {capacity} cubes"
            );
            self.state[seat].uranium[mine.row.index()] = mine.uranium;
        }
        for turbine in given.turbines.iter().filter(|_| given.experiment.is_some()) {
            self.industry(seat, Piece::Turbine, Some(turbine.row), turbine.site);
        }
        for railway in &given.railways {
            let empty = !self.state.board.laid.contains(railway.space);
            check!(
                self.faults,
                empty,
                at("railways"),
                "{} is taken twice",
                rules.name(railway.space)
            );
            if !empty || !rules.decks.railway_tiles.contains(railway.tile) {
                continue;
            }
            self.state.put_railway(
                rules,
                seat,
                railway.tile,
                (railway.space, railway.reversed).into(),
            );
        }
    }

    /// What only some Experiments and options bring.
    pub(super) fn extras(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, player) = (self.rules, &mut self.state[seat]);
        let (modifiers, spy) = (player.modifiers, player.modifiers.espionage());
        let has_patron = given.experiment.is_some_and(|e| rules.experiments[e].patron.is_some());
        let has_potential = rules.id(Action::RechargeWith(1)) != u16::MAX;
        let limits = [
            (
                "technology_points",
                given.technology_points.into(),
                u32::from(MAX_POINTS) * u32::from(modifiers.technology_points()),
            ),
            ("special_vp", given.special_vp, MAX_HELD * u32::from(modifiers.special_vp())),
            ("potential", given.potential.into(), u32::from(u8::MAX) * u32::from(has_potential)),
            ("bid", given.bid.into(), rules.setup.highest_bid.into()),
        ];
        for (field, amount, most) in limits {
            check!(
                self.faults,
                amount <= most,
                Place(Some(seat), field),
                "is at most {most} for this seat"
            );
        }
        let at = |field| Place(Some(seat), field);
        check!(
            self.faults,
            has_patron || !given.patron_used,
            at("patron_used"),
            "the seat has no Patron"
        );
        check!(
            self.faults,
            spy || given.presence.is_none(),
            at("presence"),
            "the seat has no Presence marker"
        );
        let on_board = (given.energized_on_board - player.unbuilt.only_if(spy)).is_empty();
        check!(
            self.faults,
            on_board,
            at("energized_on_board"),
            "lists a Building that cannot be energized there"
        );

        (player.technology_points, player.special_vp) = (given.technology_points, given.special_vp);
        (player.potential, player.bid, player.patron_used) =
            (given.potential, given.bid, given.patron_used);
        (player.presence_marker, player.energized_on_board) =
            (given.presence, given.energized_on_board);
    }

    fn industry(&mut self, seat: Seat, piece: Piece, row: Option<Row>, site: IndustrySite) {
        let (rules, name) = (self.rules, self.rules.name(site));
        let place = Place(Some(seat), ["mines", "turbines", "coal_mines"][piece as usize]);
        if let Some(row) = row {
            let unbuilt = self.state[seat].sites(piece)[row.index()].is_none();
            check!(self.faults, unbuilt, place, "row {} is built twice", rules.name(row));
        }
        let empty = !self.state.board.taken_industry.contains(site);
        if check!(
            self.faults,
            rules.map.sites_for(piece).contains(site),
            place,
            "{name} takes no {piece:?}"
        ) && check!(self.faults, empty, place, "{name} is taken twice")
        {
            self.state.put_industry(rules, seat, row, site);
        }
    }
}
