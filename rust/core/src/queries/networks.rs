//! Which cities are joined, for building, for fuel and for electricity.
//!
//! There are three graphs. A seat's networks use its own lines and Boats; its fuel uses all lines and
//! its own Boats; electricity uses all lines.

use crate::{
    ids::{City, Id, Lane, Link, Plant, Seat, Set, Space},
    rules::{Map, Rules},
    state::{Player, State},
};

/// The cities that these links and lanes join to those of `start`.
pub(crate) fn flood(
    map: &Map,
    mut links: Set<Link>,
    lanes: Set<Lane>,
    start: Set<City>,
) -> Set<City> {
    let (mut reached, mut frontier) = (start, start);
    while !frontier.is_empty() {
        let touching = links & map.links_at(frontier);
        links -= touching;
        let by_sea =
            lanes.iter().map(|lane| map.lanes[lane].between).filter(|ends| ends.meets(frontier));
        frontier =
            touching.iter().map(|link| map.links[link].ends).chain(by_sea).collect::<Set<_>>()
                - reached;
        reached |= frontier;
    }
    reached
}

impl Player {
    /// The cities that the seat's lines and Boats join to these.
    pub(crate) fn network_around(&self, map: &Map, cities: Set<City>) -> Set<City> {
        flood(map, self.lines, self.boats, cities)
    }
}

impl State {
    /// The seat's networks, ordered by their first city.
    pub fn networks(&self, rules: &Rules, seat: Seat) -> impl Iterator<Item = Set<City>> {
        let mut rest = self[seat].presence;
        std::iter::from_fn(move || {
            let network = self[seat].network_around(&rules.map, Set::of(rest.first()?));
            rest -= network;
            Some(network)
        })
    }

    /// The cities in which the seat may build. With no piece on the map, that is all of them.
    #[inline]
    pub(crate) fn reach(&self, rules: &Rules, seat: Seat, anywhere: bool) -> Set<City> {
        self[seat].presence.only_if(!anywhere).or(rules.map.all_cities)
    }

    /// The cities that the plant's electricity reaches; with `anywhere`, all of them.
    #[inline]
    pub(crate) fn electricity_grid(
        &self,
        rules: &Rules,
        plant: Plant,
        anywhere: bool,
    ) -> Set<City> {
        self.board.grid[plant.index()] | rules.map.all_cities.only_if(anywhere)
    }

    /// The cities from which the seat can bring fuel to the plant.
    #[inline]
    pub(crate) fn fuel_grid(
        &self,
        rules: &Rules,
        seat: Seat,
        plant: Plant,
        anywhere: bool,
    ) -> Set<City> {
        self.electricity_grid(rules, plant, anywhere) | self[seat].fuel[plant.index()]
    }

    pub(crate) fn railway_owner(&self, space: Space) -> Option<Seat> {
        let seats = self.players.iter().enumerate();
        seats
            .map(|(seat, own)| Set::of(Seat::new(seat)).only_if(own.railways.contains(space)))
            .collect::<Set<_>>()
            .first()
    }
}
