//! What the seat could build and energize, and at what cost.

use super::{
    View,
    electricity::{PlantOutput, best},
    row::{Sink, keep_best},
};
use crate::{
    expert::summary::{EffectSummary, Kind},
    ids::{Building, Set, UrbanSite},
    rules::{BuildingFace, Icon},
    state::Target,
};

const ICONS: [&str; Icon::COUNT] = ["residence", "factory", "laboratory", "government", "park"];

/// Buildings that wait to be energized.
#[derive(Default)]
struct Unenergized {
    joined: u32,
    in_reach: u32,
    without_coal: u32,
    /// The sum of their values, each discounted by the coal that it needs.
    eased: f32,
    best_eased: f32,
    most_tokens: u32,
}

impl Unenergized {
    /// Returns the Building's discounted worth, the coal that it needs, and whether it is in reach.
    #[inline(always)]
    fn add(&mut self, outputs: &[PlantOutput], site: UrbanSite, need: u32, worth: f32) -> [f32; 3] {
        let (mut free, mut most) = (0, 0);
        for output in outputs {
            let joined = u32::from(output.sites.contains(site));
            (free, most) =
                (free.max(joined * (output.free + 1)), most.max(joined * (output.most + 1)));
        }
        let (joined, in_reach) = (free > 0, most > need);
        let short = (need + 1).saturating_sub(free) as f32;
        let eased = f32::from(joined) * worth * 2.0 / (2.0 + short);
        self.joined += u32::from(joined);
        self.without_coal += u32::from(free > need);
        self.in_reach += u32::from(in_reach);
        self.eased += eased;
        self.best_eased = self.best_eased.max(eased * f32::from(in_reach));
        self.most_tokens = self.most_tokens.max(need * u32::from(in_reach));
        [eased, short, in_reach.into()]
    }

    #[inline(always)]
    fn put(&self, out: &mut impl Sink, group: &str) {
        out.each(group, ["in_reach", "most_tokens"], [self.in_reach.min(3), self.most_tokens]);
        out.each(group, ["eased", "best_eased"], [self.eased, self.best_eased]);
        out.each(group, ["joined", "without_coal"], [self.joined, self.without_coal.min(3)]);
    }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn buildings(&self, out: &mut impl Sink) {
        let (state, rules, me, board) = (self.state, self.rules, self.me, &self.state.board);
        let outputs = self.outputs();
        self.electricity(out, &outputs);

        let [powered, nearly] = [self.shared.powered, self.shared.nearly_powered]
            .map(|cities| rules.map.urban_in(cities));
        let (mut own, mut benefits) = (Unenergized::default(), EffectSummary::default());
        let (mut needs, mut vp, mut cut_off, mut far_off) = (0u32, 0.0, 0.0, 0.0);
        let mut leading = [(0.0, [0.0; 6]); 2];
        for site in me.buildings - board.energized {
            let (building, face) = self.building_on(site);
            let (own_vp, benefit) = (self.vp_on(site, face), self.summaries.buildings[building]);
            let worth = own_vp + benefit.worth + f32::from(face.need);
            let [eased, short, in_reach] = own.add(&outputs, site, face.need.into(), worth);
            let technology = benefit.summary[Kind::Technology];
            let details = [face.need.into(), short, in_reach, own_vp, benefit.worth, technology];
            keep_best(&mut leading, (eased + 0.1 * worth, details));
            benefits += benefit.summary;
            (needs, vp) = (needs + u32::from(face.need), vp + own_vp);
            cut_off += worth * f32::from(!powered.contains(site));
            far_off += worth * f32::from(!(powered | nearly).contains(site));
        }
        own.put(out, "waiting");
        out.each("waiting", ["buildings", "need"], [(me.buildings - board.energized).len(), needs]);
        out.each("waiting", ["own_vp", "cut_off", "far_off"], [vp, cut_off, far_off]);
        out.summary("waiting", benefits);
        let names = ["need", "coal", "in_reach", "vp", "benefit", "technology"];
        out.each("first_waiting", names, leading[0].1);
        out.each("second_waiting", names, leading[1].1);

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
        out.each("built", ICONS, board.with_icon.map(|sites| (sites & me.buildings).len()));
        let free_sites = rules.map.urban_in(me.presence) - board.taken_urban;
        self.unbuilt(out, free_sites & powered, best(&outputs, free_sites).free);
    }

    /// `sites` are free and joined to a plant, which gives `free` electricity without coal.
    #[inline(always)]
    fn unbuilt(&self, out: &mut impl Sink, sites: Set<UrbanSite>, free: u32) {
        let (me, mut levels) = (self.me, [0u32; 4]);
        let budget = me.means().units + u32::from(me.modifiers.urbanize_discount);
        let (mut fitting, mut best_eased, mut best_affordable) = (0u32, 0f32, 0f32);
        let (mut icons, mut cheapest, mut affordable) = ([0u32; Icon::COUNT], 8, 0u32);
        let (mut technology, mut leading) = (0.0, [(0.0, [0.0; 5])]);
        for building in me.unbuilt.only_if(!self.rules.is_baron(self.seat)) {
            let face = &self.rules.buildings[building];
            levels[usize::from(face.level.clamp(1, 4)) - 1] += 1;
            let fits = sites.meets(face.sites);
            let benefit = &self.summaries.buildings[building];
            let worth = f32::from(face.vp) + benefit.worth + f32::from(face.need);
            let short = u32::from(face.need).saturating_sub(free) as f32;
            let eased = f32::from(fits) * worth * 2.0 / (2.0 + short);
            face.icons.iter().for_each(|&icon| icons[icon as usize] += 1);
            cheapest = cheapest.min(face.cost);
            affordable += u32::from(fits & (u32::from(face.cost) <= budget));
            let level = benefit.summary[Kind::Technology];
            technology += level;
            let details = [face.need.into(), face.cost.into(), face.vp.into(), level, short];
            keep_best(&mut leading, (eased, details));
            fitting += u32::from(fits);
            best_eased = best_eased.max(eased);
            best_affordable =
                best_affordable.max(eased * f32::from(u32::from(face.cost) <= budget));
        }
        out.each("unbuilt", ["level_1", "level_2", "level_3", "level_4"], levels);
        out.put("unbuilt", "with_a_site", fitting);
        out.each("unbuilt", ["best_eased", "best_affordable"], [best_eased, best_affordable]);
        out.each("unbuilt", ICONS, icons);
        out.each("unbuilt", ["lowest_cost", "affordable"], [cheapest.into(), affordable.min(4)]);
        out.put("unbuilt", "technology", technology);
        out.each("first_unbuilt", ["need", "cost", "vp", "technology", "coal"], leading[0].1);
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
