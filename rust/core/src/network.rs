//! Pieces on the map, and the connectivity that follows from them.
//!
//! Networks and the plants' grids only ever grow, so each placement updates them.

use crate::{
    Rules, Set, State,
    action::Placement,
    ids::{Building, City, Id, IndustrySite, Link, Row, Seat, Space, Tile, UrbanSite},
    rules::{ExperimentBoard, Map, Piece},
};

/// The cities that these links join to those of `start`.
pub(crate) fn flood(map: &Map, mut links: Set<Link>, start: Set<City>) -> Set<City> {
    let mut reached = start;
    loop {
        let before = reached;
        for link in links {
            if map.links[link].ends.meets(reached) {
                reached |= map.links[link].ends;
                links.remove(link);
            }
        }
        if reached == before {
            return reached;
        }
    }
}

impl State {
    /// The seat's networks, ordered by their first city.
    pub fn networks(&self, rules: &Rules, seat: Seat) -> impl Iterator<Item = Set<City>> {
        let (mut rest, lines) = (self[seat].presence, self[seat].lines);
        std::iter::from_fn(move || {
            let network = flood(&rules.map, lines, Set::of(rest.first()?));
            rest -= network;
            Some(network)
        })
    }

    /// The cities in which the seat may build. With no piece on the map, that is all of them.
    #[inline]
    pub(crate) fn reach(&self, rules: &Rules, seat: Seat, anywhere: bool) -> Set<City> {
        self[seat].presence.only_if(!anywhere).or(rules.map.all_cities)
    }

    pub(crate) fn railway_owner(&self, space: Space) -> Option<Seat> {
        self.players.iter().position(|player| player.railways.contains(space)).map(Seat::new)
    }

    /// Without an owner, the Building is Neutral.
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
        let Some(seat) = owner else {
            self.board.neutral.insert(site);
            return;
        };
        let player = &mut self[seat];
        player.unbuilt.remove(building);
        player.buildings.insert(site);
        player.presence.insert(rules.map.urban_sites[site].city);
    }

    pub(crate) fn put_industry(&mut self, rules: &Rules, seat: Seat, row: Row, site: IndustrySite) {
        self.board.taken_industry.insert(site);
        let (player, face) = (&mut self[seat], &rules.map.industry_sites[site]);
        player.industry.insert(site);
        player.presence.insert(face.city);
        match face.piece {
            Piece::Mine => player.mines[row.index()] = Some(site),
            Piece::Turbine => {
                player.turbines[row.index()] = Some(site);
                player.empower(rules, ExperimentBoard::turbine_bit(row));
            }
        }
    }

    /// Returns whether the tile filled its link.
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
        let face = &rules.map.links[link];
        let gaps = face.spaces - self.board.laid;
        if gaps.is_empty() {
            self.complete_line(rules, link);
            return true;
        }
        // On an unfinished link, a city belongs to every tile between it and the nearest gap.
        let before_gaps = Set((1 << gaps.0.trailing_zeros()) - 1);
        let after_gaps = Set(!(u64::MAX >> gaps.0.leading_zeros()));
        for player in &mut self.players[..rules.seats] {
            let own = player.railways & face.spaces;
            player.presence |= Set::of(face.between[0]).only_if(own.meets(before_gaps))
                | Set::of(face.between[1]).only_if(own.meets(after_gaps));
        }
        false
    }

    fn complete_line(&mut self, rules: &Rules, link: Link) {
        let face = &rules.map.links[link];
        for player in &mut self.players[..rules.seats] {
            if player.railways.meets(face.spaces) {
                let joined = flood(&rules.map, player.lines, face.ends);
                player.lines.insert(link);
                player.presence |= face.ends;
                player.most_joined = player.most_joined.max(joined.len() as u8);
            }
        }
        let known: Set<City> = self.board.grid.into_iter().filter(|g| g.meets(face.ends)).collect();
        if !known.is_empty() {
            let joined = flood(&rules.map, self.board.lines, known | face.ends);
            for grid in self.board.grid.iter_mut().filter(|grid| grid.meets(joined)) {
                *grid = joined;
            }
        }
        self.board.lines.insert(link);
    }
}
