//! What each power plant could give the seat.

use super::{View, row::Sink};
use crate::{
    ids::{Id, Plant, Set, UrbanSite},
    queries::{Load, Supply},
    rules::{MAX_PLANTS, Terms},
};

/// The electricity that a plant gives the seat without coal, and with all that it can pay for.
#[derive(Clone, Copy, Default)]
pub(super) struct PlantOutput {
    pub sites: Set<UrbanSite>,
    pub free: u32,
    pub most: u32,
    /// The cubes that it could burn beyond those at hand; negative if some are left over.
    spare_capacity: i32,
    has_coal: bool,
}

/// The most that a plant which is joined to any of these sites gives, up to 15.
#[inline(always)]
pub(super) fn best(outputs: &[PlantOutput], sites: Set<UrbanSite>) -> PlantOutput {
    let (mut free, mut most) = (0, 0);
    for output in outputs {
        let joined = u32::from(output.sites.meets(sites));
        (free, most) = (free.max(joined * output.free), most.max(joined * output.most));
    }
    PlantOutput { sites, free: free.min(15), most: most.min(15), ..PlantOutput::default() }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn electricity(&self, out: &mut impl Sink, outputs: &[PlantOutput]) {
        let (rules, me, board) = (self.rules, self.me, &self.state.board);
        let near = rules.map.urban_in(me.presence);
        let free_sites = near - board.taken_urban;
        let anywhere = best(outputs, rules.map.urban_in(rules.map.all_cities));
        let (nearby, at_free_site) = (best(outputs, near), best(outputs, free_sites));
        out.each(
            "electricity",
            ["free", "free_near", "free_at_free_site", "most_near"],
            [anywhere.free, nearby.free, at_free_site.free, nearby.most],
        );
        let areas = rules.map.coal_areas.iter();
        let cheap = areas.map(|(area, face)| {
            u32::from(board.wagons(rules, area).0)
                * u32::from(face.cities.meets(self.shared.powered & me.presence))
        });
        out.put("electricity", "cheap_coal_near", cheap.sum::<u32>());

        let (mut plants, mut with_coal, mut capacity, mut cubes) = (0, 0, 0, 0);
        for output in outputs.iter().filter(|output| output.sites.meets(near)) {
            (plants, with_coal) = (plants + 1, with_coal + i32::from(output.has_coal));
            capacity = capacity.max(output.spare_capacity);
            cubes = cubes.max(-output.spare_capacity);
        }
        let names = ["plants_near", "plants_with_coal", "spare_capacity", "spare_cubes"];
        out.each("electricity", names, [plants, with_coal, capacity, cubes.min(6)]);
    }

    #[inline(always)]
    pub(super) fn outputs(&self) -> [PlantOutput; MAX_PLANTS] {
        let (state, rules, modifiers) = (self.state, self.rules, &self.me.modifiers);
        let mut outputs = [PlantOutput::default(); MAX_PLANTS];
        for plant in (0..rules.map.plants.count()).map(Plant::new) {
            let cities = state.electricity_grid(rules, plant, modifiers.energize_anywhere());
            outputs[plant.index()] = Supply::with(
                state,
                rules,
                self.seat,
                &Terms::default(),
                modifiers,
                plant,
                #[inline(always)]
                |supply| {
                    let joined: u32 = supply.joined.into_iter().map(u32::from).sum();
                    let cubes = Load { cubes: joined.min(supply.capacity), ..Load::default() };
                    PlantOutput {
                        sites: rules.map.urban_in(cities),
                        free: supply.output(cubes),
                        most: supply.most_output(Load::default()).unwrap_or(0),
                        spare_capacity: supply.capacity as i32 - joined as i32,
                        has_coal: supply.coal.iter().any(|coal| coal.open),
                    }
                },
            );
        }
        outputs
    }
}
