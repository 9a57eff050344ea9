//! Putting pieces on the map, and updating the connectivity that a state caches.
//!
//! Networks and grids only ever grow, so a placement floods from its own ends.

use crate::{
    action::Placement,
    ids::{Building, City, Id, IndustrySite, Lane, Link, Row, Seat, Set, Space, Tile, UrbanSite},
    queries::flood,
    rules::{ExperimentBoard, Map, Piece, Rules},
    state::{Player, State},
};

impl Player {
    /// Adds the ends of a new line or Boat to the seat's networks. Call it before the line or Boat
    /// is added.
    fn join(&mut self, map: &Map, ends: Set<City>) {
        self.presence |= ends;
        self.most_joined = self.most_joined.max(self.network_around(map, ends).len() as u8);
    }

    /// Adds the link's tiles to this seat's networks. On an unfinished link, a city belongs to
    /// every tile between it and the nearest gap.
    #[inline]
    fn connect(&mut self, map: &Map, link: Link, laid: Set<Space>) {
        let face = &map.links[link];
        let own = face.spaces & if self.modifiers.shared_railways() { laid } else { self.railways };
        let gaps = face.spaces - laid;
        if own.is_empty() {
            return;
        }
        if gaps.is_empty() {
            self.join(map, face.ends);
            self.lines.insert(link);
            return;
        }
        let before_gaps = Set((1 << gaps.0.trailing_zeros()) - 1);
        let after_gaps = Set(!(u64::MAX >> gaps.0.leading_zeros()));
        self.presence |= Set::of(face.between[0]).only_if(own.meets(before_gaps))
            | Set::of(face.between[1]).only_if(own.meets(after_gaps));
    }

    fn update_fuel(&mut self, map: &Map, lines: Set<Link>, grid: &[Set<City>]) {
        for (fuel, &grid) in self.fuel.iter_mut().zip(grid) {
            *fuel = flood(map, lines, self.boats, grid | *fuel);
        }
    }
}

impl State {
    /// Puts a seat's power in force. A Baron has none.
    pub(crate) fn activate_power(&mut self, rules: &Rules, seat: Seat, bit: u32) {
        if rules.is_baron(seat) {
            return;
        }
        let player = &mut self.players[seat.index()];
        player.activate_power(rules, bit);
        if player.modifiers.shared_railways() {
            rules
                .map
                .links
                .iter()
                .for_each(|(link, _)| player.connect(&rules.map, link, self.board.laid));
        }
    }

    pub(crate) fn put_boat(&mut self, rules: &Rules, seat: Seat, lane: Lane) {
        let player = &mut self.players[seat.index()];
        player.join(&rules.map, rules.map.lanes[lane].between);
        player.boats.insert(lane);
        player.update_fuel(&rules.map, self.board.lines, &self.board.grid);
    }

    /// Puts a Building on a site. Without an owner, or with a spy for one, it is Neutral.
    pub(crate) fn put_building(
        &mut self,
        rules: &Rules,
        owner: Option<Seat>,
        building: Building,
        site: UrbanSite,
    ) {
        self.board.buildings[site.index()] = Some(building);
        self.board.taken_urban.insert(site);
        for &icon in &rules.buildings[building].icons {
            self.board.with_icon[icon as usize].insert(site);
        }
        if let Some(seat) = owner {
            let player = &mut self.players[seat.index()];
            player.unbuilt.remove(building);
            if !player.modifiers.espionage() {
                player.buildings.insert(site);
                player.presence.insert(rules.map.urban_sites[site].city);
                return;
            }
            self.board.energized |=
                Set::of(site).only_if(player.energized_on_board.remove(building));
        }
        self.board.neutral.insert(site);
    }

    /// Puts a Mine, Turbine or Coal Mine on a site. Only a Baron's Coal Mine has no row.
    pub(crate) fn put_industry(
        &mut self,
        rules: &Rules,
        seat: Seat,
        row: Option<Row>,
        site: IndustrySite,
    ) {
        self.board.taken_industry.insert(site);
        let (player, face) = (&mut self[seat], &rules.map.industry_sites[site]);
        player.industry.insert(site);
        player.presence.insert(face.city);
        let Some(row) = row else { return };
        match face.piece {
            Piece::Mine => player.mines[row.index()] = Some(site),
            Piece::Turbine => {
                player.turbines[row.index()] = Some(site);
                self.activate_power(rules, seat, ExperimentBoard::turbine_bit(row));
            }
            Piece::CoalMine => player.coal_mines[row.index()] = Some(site),
        }
    }

    /// Puts a tile on a railway space, and returns whether that filled its link.
    pub(crate) fn put_railway(
        &mut self,
        rules: &Rules,
        seat: Seat,
        tile: Tile,
        at: Placement,
    ) -> bool {
        let space = at.space();
        self.board.railways[space.index()] = Some(tile);
        self.board.laid.insert(space);
        self.board.reversed |= Set::of(space).only_if(at.reversed());
        self[seat].railways.insert(space);

        let link = rules.map.spaces[space].link;
        for player in &mut self.players[..rules.seats] {
            player.connect(&rules.map, link, self.board.laid);
        }
        let filled = (rules.map.links[link].spaces - self.board.laid).is_empty();
        if filled {
            self.extend_grids(&rules.map, link);
        }
        filled
    }

    fn extend_grids(&mut self, map: &Map, line: Link) {
        let (board, ends) = (&mut self.board, map.links[line].ends);
        let known: Set<City> = board.grid.into_iter().filter(|grid| grid.meets(ends)).collect();
        if !known.is_empty() {
            let joined = flood(map, board.lines, Set::EMPTY, known | ends);
            for (grid, sites) in board.grid.iter_mut().zip(&mut board.grid_sites) {
                if grid.meets(joined) {
                    (*grid, *sites) = (joined, map.urban_in(joined));
                }
            }
        }
        board.lines.insert(line);
        for player in self.players.iter_mut().filter(|player| !player.boats.is_empty()) {
            player.update_fuel(map, board.lines, &board.grid);
        }
    }
}
