//! What the seat could build and energize, and at what cost.

use super::{View, row::Sink};
use crate::{
    expert::summary::EffectSummary,
    ids::{Building, Id, Plant, Set, UrbanSite},
    queries::{Load, Supply},
    rules::{BuildingFace, MAX_PLANTS, Terms},
    state::Target,
};

/// The electricity that a plant gives the seat without coal, and with all that it can pay for.
#[derive(Clone, Copy, Default)]
struct PlantOutput {
    sites: Set<UrbanSite>,
    free: u32,
    most: u32,
}

/// The most that a plant which is joined to any of these sites gives, up to 15.
#[inline(always)]
fn best(outputs: &[PlantOutput], sites: Set<UrbanSite>) -> PlantOutput {
    let (mut free, mut most) = (0, 0);
    for output in outputs {
        let joined = u32::from(output.sites.meets(sites));
        (free, most) = (free.max(joined * output.free), most.max(joined * output.most));
    }
    PlantOutput { sites, free: free.min(15), most: most.min(15) }
}

/// Buildings that wait to be energized.
#[derive(Default)]
struct Unenergized {
    in_reach: u32,
    /// The sum of their values, each discounted by the coal that it needs.
    eased: f32,
    best_eased: f32,
    most_tokens: u32,
}

impl Unenergized {
    #[inline(always)]
    fn add(&mut self, outputs: &[PlantOutput], site: UrbanSite, need: u32, worth: f32) {
        let (mut free, mut most) = (0, 0);
        for output in outputs {
            let joined = u32::from(output.sites.contains(site));
            (free, most) =
                (free.max(joined * (output.free + 1)), most.max(joined * (output.most + 1)));
        }
        let (joined, in_reach) = (free > 0, most > need);
        let eased =
            f32::from(joined) * worth * 2.0 / (2.0 + (need + 1).saturating_sub(free) as f32);
        self.in_reach += u32::from(in_reach);
        self.eased += eased;
        self.best_eased = self.best_eased.max(eased * f32::from(in_reach));
        self.most_tokens = self.most_tokens.max(need * u32::from(in_reach));
    }

    #[inline(always)]
    fn put(&self, out: &mut impl Sink, group: &str) {
        out.each(group, ["in_reach", "most_tokens"], [self.in_reach.min(3), self.most_tokens]);
        out.each(group, ["eased", "best_eased"], [self.eased, self.best_eased]);
    }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn buildings(&self, out: &mut impl Sink) {
        let (state, rules, me, board) = (self.state, self.rules, self.me, &self.state.board);
        let outputs = self.outputs();
        let near = rules.map.urban_in(me.presence);
        let free_sites = near - board.taken_urban;
        let anywhere = best(&outputs, rules.map.urban_in(rules.map.all_cities));
        let (nearby, at_free_site) = (best(&outputs, near), best(&outputs, free_sites));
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

        let [powered, nearly] = [self.shared.powered, self.shared.nearly_powered]
            .map(|cities| rules.map.urban_in(cities));
        let (mut own, mut benefits) = (Unenergized::default(), EffectSummary::default());
        let (mut needs, mut vp, mut cut_off, mut far_off) = (0u32, 0.0, 0.0, 0.0);
        for site in me.buildings - board.energized {
            let (building, face) = self.building_on(site);
            let (own_vp, benefit) = (self.vp_on(site, face), self.summaries.buildings[building]);
            let worth = own_vp + benefit.worth + f32::from(face.need);
            own.add(&outputs, site, face.need.into(), worth);
            benefits += benefit.summary;
            (needs, vp) = (needs + u32::from(face.need), vp + own_vp);
            cut_off += worth * f32::from(!powered.contains(site));
            far_off += worth * f32::from(!(powered | nearly).contains(site));
        }
        own.put(out, "waiting");
        out.each("waiting", ["buildings", "need"], [(me.buildings - board.energized).len(), needs]);
        out.each("waiting", ["own_vp", "cut_off", "far_off"], [vp, cut_off, far_off]);
        out.summary("waiting", benefits);

        let mut neutral = Unenergized::default();
        for site in board.neutral - board.energized {
            let (building, face) = self.building_on(site);
            let worth = self.summaries.buildings[building].worth + f32::from(face.need);
            neutral.add(&outputs, site, face.need.into(), worth);
        }
        neutral.put(out, "neutral");

        let energized = state.buildings_of(me) & board.energized;
        let growing = energized.iter().filter(|&site| self.building_on(site).1.vp_per_building);
        out.each(
            "energized",
            ["buildings", "scoring_by_network"],
            [energized.len() as usize, growing.count()],
        );
        out.put("energized", "on_board", me.energized_on_board.len());
        self.unbuilt(out, free_sites & powered, at_free_site.free);
    }

    /// `sites` are free and joined to a plant, which gives `free` electricity without coal.
    #[inline(always)]
    fn unbuilt(&self, out: &mut impl Sink, sites: Set<UrbanSite>, free: u32) {
        let (me, mut levels) = (self.me, [0u32; 4]);
        let budget = me.means().units + u32::from(me.modifiers.urbanize_discount);
        let (mut fitting, mut best_eased, mut best_affordable) = (0u32, 0f32, 0f32);
        for building in me.unbuilt.only_if(!self.rules.is_baron(self.seat)) {
            let face = &self.rules.buildings[building];
            levels[usize::from(face.level.clamp(1, 4)) - 1] += 1;
            let fits = sites.meets(face.sites);
            let worth = f32::from(face.vp)
                + self.summaries.buildings[building].worth
                + f32::from(face.need);
            let eased = f32::from(fits) * worth * 2.0
                / (2.0 + u32::from(face.need).saturating_sub(free) as f32);
            fitting += u32::from(fits);
            best_eased = best_eased.max(eased);
            best_affordable =
                best_affordable.max(eased * f32::from(u32::from(face.cost) <= budget));
        }
        out.each("unbuilt", ["level_1", "level_2", "level_3", "level_4"], levels);
        out.put("unbuilt", "with_a_site", fitting);
        out.each("unbuilt", ["best_eased", "best_affordable"], [best_eased, best_affordable]);
    }

    #[inline(always)]
    fn outputs(&self) -> [PlantOutput; MAX_PLANTS] {
        let (state, rules, modifiers) = (self.state, self.rules, &self.me.modifiers);
        let mut outputs = [PlantOutput::default(); MAX_PLANTS];
        for plant in (0..rules.map.plants.count()).map(Plant::new) {
            let cities = state.electricity_grid(rules, plant, modifiers.energize_anywhere());
            let (free, most) = Supply::with(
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
                    (supply.output(cubes), supply.most_output(Load::default()).unwrap_or(0))
                },
            );
            outputs[plant.index()] = PlantOutput { sites: rules.map.urban_in(cities), free, most };
        }
        outputs
    }

    #[inline(always)]
    fn building_on(&self, site: UrbanSite) -> (Building, &BuildingFace) {
        let building = self.state.building_at(Target::Site(site));
        (building, &self.rules.buildings[building])
    }

    /// What final scoring would give for the Building, once energized.
    #[inline(always)]
    fn vp_on(&self, site: UrbanSite, face: &BuildingFace) -> f32 {
        let map = &self.rules.map;
        let city = map.urban_sites[site].city;
        let mut times = u32::from(map.cities[city].vp_multiplier);
        if face.vp_per_building {
            let network = map.urban_in(self.me.network_around(map, Set::of(city)));
            times *= (network & self.state.board.with_icon[face.icons[0] as usize]).len();
        }
        (u32::from(face.vp) * times) as f32
    }
}
