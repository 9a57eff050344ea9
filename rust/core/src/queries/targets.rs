//! The Buildings that an Energize can aim at: on the map, or on a spy's player board.

use crate::{
    ids::{Building, Id, Plant, Seat, Set, UrbanSite},
    rules::{BuildingFace, Rules},
    state::{State, Target},
};

#[derive(Debug, Clone, Copy, Default)]
pub struct Targets {
    pub sites: Set<UrbanSite>,
    pub on_board: Set<Building>,
}

impl Targets {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.sites.is_empty() && self.on_board.is_empty()
    }

    /// Takes the target out, and says whether it was there.
    pub fn remove(&mut self, target: Target) -> bool {
        match target {
            Target::Site(site) => self.sites.remove(site),
            Target::OnBoard(building) => self.on_board.remove(building),
        }
    }

    /// In the order of their actions.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Target> {
        self.sites.iter().map(Target::Site).chain(self.on_board.iter().map(Target::OnBoard))
    }
}

impl FromIterator<Target> for Targets {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Target>>(targets: T) -> Self {
        let mut all = Self::default();
        targets.into_iter().for_each(|target| match target {
            Target::Site(site) => all.sites |= Set::of(site),
            Target::OnBoard(building) => all.on_board |= Set::of(building),
        });
        all
    }
}

impl State {
    /// The target's Building. A site must have one.
    #[inline]
    pub(crate) fn building_at(&self, target: Target) -> Building {
        match target {
            Target::Site(site) => {
                self.board.buildings[site.index()].expect("the site has a Building")
            }
            Target::OnBoard(building) => building,
        }
    }

    #[inline]
    pub(crate) fn face_of<'a>(&self, rules: &'a Rules, target: Target) -> &'a BuildingFace {
        &rules.buildings[self.building_at(target)]
    }

    /// The sites of the unenergized Buildings that are the seat's or Neutral.
    #[inline]
    pub(crate) fn unenergized_sites(&self, seat: Seat) -> Set<UrbanSite> {
        (self[seat].buildings | self.board.neutral) - self.board.energized
    }

    /// The plants that may reach the named target, or any target if none is named. It takes no
    /// branch, and may keep too many.
    #[inline]
    pub(crate) fn likely_plants(
        &self,
        rules: &Rules,
        seat: Seat,
        named: Option<Target>,
        anywhere: bool,
    ) -> Set<Plant> {
        let sites = match named {
            Some(Target::Site(site)) => Set::of(site),
            _ => self.unenergized_sites(seat),
        };
        let reaching = self.board.grid_sites.iter().enumerate();
        let reaching =
            reaching.map(|(plant, grid)| Set::of(Plant::new(plant)).only_if(grid.meets(sites)));
        reaching.collect::<Set<_>>()
            | rules.map.all_plants.only_if(anywhere | self[seat].presence_marker.is_some())
    }

    /// The unenergized Buildings, the seat's or Neutral, that the plant's electricity reaches.
    #[inline]
    pub(crate) fn targets(
        &self,
        rules: &Rules,
        seat: Seat,
        plant: Plant,
        anywhere: bool,
        only_on_board: bool,
    ) -> Targets {
        let (player, unenergized) = (&self[seat], self.unenergized_sites(seat));
        let present = player.presence_marker.is_some_and(|city| {
            self.electricity_grid(rules, plant, anywhere).contains(city)
                && !(rules.map.urban_in(Set::of(city)) - self.board.taken_urban).is_empty()
        });
        Targets {
            sites: (unenergized
                & (self.board.grid_sites[plant.index()] | unenergized.only_if(anywhere)))
            .only_if(!only_on_board),
            on_board: (player.unbuilt - player.energized_on_board).only_if(present),
        }
    }
}
