//! The terms of building and of energizing.

use super::terms::{Decision, Description, Kind, terms};
use crate::{
    action::Action,
    expert::{features::Powers, summary::Kind::*},
    ids::{Building, City, Id, IndustrySite, Plant, Row, Set, UrbanSite},
    rules::{Icon, Piece},
    state::{Target, Task},
};

impl Decision<'_> {
    /// The cities that lines join to the same plants as this one.
    fn grid_of(&self, city: City) -> Set<City> {
        self.state.board.grid.into_iter().filter(|grid| grid.contains(city)).collect()
    }

    /// The seat's Turbines, cubes, Mines and waiting Buildings in these cities; the rivals' Turbines,
    /// Mines and waiting Buildings; and the Neutral Buildings that wait.
    fn pieces_in(&self, cities: Set<City>) -> [u32; 8] {
        let (map, board, me) = (&self.rules.map, &self.state.board, self.me);
        let (sites, waiting) = (map.industry_in(cities), map.urban_in(cities) - board.energized);
        let players = self.state.players.iter();
        let theirs = (players.clone().map(|player| player.industry).collect::<Set<_>>()
            - me.industry)
            & sites;
        let their_buildings =
            players.map(|player| player.buildings).collect::<Set<_>>() - me.buildings;
        let cubes = me.mines.iter().zip(me.uranium).map(|(site, cubes)| {
            u32::from(cubes) * u32::from(site.is_some_and(|site| sites.contains(site)))
        });
        [
            (me.industry & sites & map.turbine_spaces).len(),
            cubes.sum(),
            (me.industry & sites & map.mining_sites).len(),
            (me.buildings & waiting).len(),
            (theirs & map.turbine_spaces).len(),
            (theirs & map.mining_sites).len(),
            (their_buildings & waiting).len(),
            (board.neutral & waiting).len(),
        ]
    }

    fn has_coal(&self, cities: Set<City>) -> bool {
        self.rules.map.coal_areas.values().iter().any(|area| area.cities.meets(cities))
    }

    pub fn build(&self, building: Building) -> Description {
        let (face, benefit) = (&self.rules.buildings[building], self.summaries.buildings[building]);
        let (map, objectives, summary) =
            (&self.rules.map, self.heuristic.objectives(), benefit.summary);
        let (terms, pays) = match self.state.task {
            Some(Task::Urbanize(task)) => {
                (self.rules.terms[task.effect], self.me.modifiers.urbanize_discount)
            }
            _ => Default::default(),
        };
        let sites = self.heuristic.urban_reach(&terms) & face.sites;
        let cost = face.cost.saturating_sub(terms.discount.saturating_add(pays));
        let joined =
            [false, true].map(|nuclear| sites.meets(map.urban_in(self.heuristic.powered(nuclear))));
        let energizes = self.effects_left()[Energize];
        terms!(
            Kind::Build,
            [cost.into(), u32::from(cost).saturating_sub(self.me.thaler), face.need.into(), face.vp.into()] => 4.0,
            [face.vp_per_building, sites.is_empty(), sites.meets(map.capital_sites)],
            joined,
            [Icon::Residence, Icon::Factory, Icon::Laboratory].map(|icon| face.icons.contains(&icon)),
            [summary[Technology], summary[Vp]] => 2.0,
            summary.resources() => 2.0,
            [face.icons.iter().map(|&icon| objectives.icons[icon as usize]).sum(), objectives.on_urban(sites)] => 5.0,
            [energizes, energizes * f32::from(face.need) / 4.0],
            [face.level] => 2.0,
        )
    }

    pub fn urban_site(&self, site: UrbanSite) -> Description {
        let (map, board) = (&self.rules.map, &self.state.board);
        let (face, here) = (&map.urban_sites[site], Set::of(map.urban_sites[site].city));
        let grid = self.grid_of(face.city);
        let network = map.urban_in(self.me.network_around(map, here));
        let alike = match self.state.task {
            Some(Task::Urbanize(task)) => task.building.map(|id| &self.rules.buildings[id]),
            _ => None,
        }
        .filter(|face| face.vp_per_building)
        .map_or(0, |face| (network & board.with_icon[face.icons[0] as usize]).len());
        terms!(
            Kind::UrbanSite,
            [map.red_urban.contains(site), !grid.is_empty(), self.has_coal(grid), face.icons.len() > 1],
            [self.heuristic.powered(true).contains(face.city), map.capital_sites.contains(site)],
            [self.me.buildings.meets(map.urban_in(here)), self.effects_left()[Energize] > 0.0],
            self.pieces_in(grid) => 2.0,
            [alike, (map.urban_in(here) - board.taken_urban).len(), grid.len()] => 3.0,
            [self.heuristic.objectives().on_urban(Set::of(site))] => 5.0,
        )
    }

    pub fn piece(&self, action: Action, row: Row) -> Description {
        let (me, map) = (self.me, &self.rules.map);
        let piece = match action {
            Action::Mine(_) => Piece::Mine,
            Action::Turbine(_) => Piece::Turbine,
            _ => return terms!(Kind::Piece, [true], [row.index()] => 3.0),
        };
        let (face, is_mine, mut powers) =
            (&self.rules.player_board.rows[row], piece == Piece::Mine, Powers::default());
        let bit = crate::rules::ExperimentBoard::turbine_bit(row);
        for (_, power) in
            me.board(self.rules).powers.iter().filter(|(own, _)| *own == bit && !is_mine)
        {
            powers.add(self.summaries, power);
        }
        let other = if is_mine { me.turbines } else { me.mines }[row.index()].is_some();
        let pair = self.summaries.effects[face.pair_reward];
        let sites =
            (map.industry_in(me.presence) - self.state.board.taken_industry) & map.sites_for(piece);
        terms!(
            Kind::Piece,
            [false, false, is_mine, other, face.cost > me.workers, (sites - map.red_industry).is_empty()],
            [sites.meets(map.industry_in(self.heuristic.powered(true))), self.effects_left()[Energize] > 0.0],
            [face.cost, face.cost * u8::from(is_mine), face.capacity * u8::from(is_mine)] => 2.0,
            [pair.worth, pair.worth * f32::from(other), powers.triggered.worth()] => 4.0,
            [pair.summary[Technology] * f32::from(other)],
            [powers.modifiers.electricity, powers.modifiers.coal_discount],
            [powers.modifiers.amounts().into_iter().fold(0, u8::saturating_add)],
            [(me.industry & map.sites_for(piece)).len()] => 2.0,
            [self.heuristic.objectives().on_industry(sites)] => 5.0,
        )
    }

    pub fn industry_site(&self, site: IndustrySite) -> Description {
        let (map, face) = (&self.rules.map, &self.rules.map.industry_sites[site]);
        let (grid, is_mine) = (self.grid_of(face.city), face.piece == Piece::Mine);
        let nuclear = self.heuristic.powered(true).contains(face.city);
        terms!(
            Kind::IndustrySite,
            [is_mine, face.piece == Piece::Turbine, map.red_industry.contains(site), !grid.is_empty()],
            [nuclear, nuclear && is_mine, self.has_coal(grid), self.effects_left()[Energize] > 0.0],
            [face.bonus],
            self.pieces_in(grid) => 2.0,
            [grid.len(), (map.urban_in(grid) - self.state.board.taken_urban).len()] => 4.0,
            [self.heuristic.objectives().on_industry(Set::of(site))] => 5.0,
        )
    }

    pub fn power(&self, action: Action) -> Description {
        let (target, own, times) = match action {
            Action::Power(site) => {
                let city = &self.rules.map.cities[self.rules.map.urban_sites[site].city];
                (Target::Site(site), self.me.buildings.contains(site), city.vp_multiplier)
            }
            Action::PowerOnBoard(building) => (Target::OnBoard(building), true, 0),
            _ => unreachable!("the action names a Building"),
        };
        let building = self.state.building_at(target);
        let (face, benefit) = (&self.rules.buildings[building], self.summaries.buildings[building]);
        let second =
            matches!(self.state.task, Some(Task::Energize(task)) if task.targets[0].is_some());
        terms!(
            Kind::Power,
            [own, face.vp_per_building, second],
            [f32::from(face.need), f32::from(face.vp) * f32::from(times) * f32::from(own), benefit.worth] => 4.0,
            benefit.summary.0 => 2.0,
        )
    }

    pub fn fuel(&self, action: Action) -> Description {
        let amount = action.amount().unwrap_or(0).min(12);
        let pieces = match action {
            Action::Plant(plant) => self.pieces_in(self.state.board.grid[plant.index()]),
            _ => [0; 8],
        };
        let kinds = [
            matches!(action, Action::Burn(_)),
            matches!(action, Action::Fee(_)),
            matches!(action, Action::Import(_)),
            matches!(action, Action::Enrich(_)),
        ];
        terms!(
            Kind::Fuel,
            kinds,
            kinds.map(|is| u8::from(is) * amount) => 2.0,
            pieces => 2.0,
            [matches!(action, Action::Plant(plant) if self.state.board.nucleums.contains(plant))],
            [action == Action::ConvertWorker, matches!(action, Action::ConvertUranium(_)), matches!(action, Action::Copy(_))],
        )
    }

    pub fn nucleum(&self, plant: Plant) -> Description {
        let (face, grid) = (&self.rules.map.plants[plant], self.state.board.grid[plant.index()]);
        let bonus =
            face.bonus.map(|bonus| self.summaries.effects[bonus].summary).unwrap_or_default();
        terms!(
            Kind::Nucleum,
            self.pieces_in(grid) => 2.0,
            [(face.turbine_spaces & self.me.industry).len()],
            [grid.meets(self.me.presence), grid.meets(self.heuristic.powered(true))],
            [grid.len() as f32, bonus.worth()] => 4.0,
            bonus.resources(),
        )
    }

    /// For a Boat or the Presence marker, which bring these cities into reach.
    pub fn reach(&self, kind: Kind, cities: Set<City>) -> Description {
        let (map, board, new) = (&self.rules.map, &self.state.board, cities - self.me.presence);
        terms!(
            kind,
            [true, cities.meets(self.me.presence), cities.meets(self.heuristic.powered(true))],
            [new.len(), (map.urban_in(new) - board.taken_urban).len(), (map.industry_in(new) - board.taken_industry).len()] => 3.0,
            self.pieces_in(cities) => 2.0,
        )
    }

    /// Whether the action names a Mine that lines join to a Nucleum.
    pub fn is_nuclear_mine(&self, action: Action) -> bool {
        let (Action::Store(row) | Action::ConvertUranium(row)) = action else { return false };
        let joined = self.rules.map.industry_in(self.heuristic.powered(true));
        self.me.mines[row.index()].is_some_and(|site| joined.contains(site))
    }
}
