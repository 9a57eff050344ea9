//! The Urbanize action.

use super::{RED_COST, not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{Building, Effect, Seat, Set, UrbanSite},
    rules::{EffectKind, Event, Rules},
    state::{Cause, State, Step, Urbanize, raise},
};

/// Where the seat can build, and for how much.
#[derive(Clone, Copy)]
pub(super) struct BuildOptions {
    pub empty: Set<UrbanSite>,
    /// The highest price that it can pay, before discounts.
    pub budget: u32,
}

impl BuildOptions {
    /// Ignores friendly placement, which never bars a city's last site.
    #[inline]
    pub(super) fn sites(self, rules: &Rules, building: Building) -> Set<UrbanSite> {
        let face = &rules.buildings[building];
        let cost = u32::from(face.cost);
        let red = rules.map.red_urban.only_if(cost + RED_COST <= self.budget);
        self.empty & (face.sites.only_if(cost <= self.budget) | red)
    }

    /// A site with one icon bars the sites with two in its city.
    fn friendly_sites(self, rules: &Rules, building: Building) -> Set<UrbanSite> {
        let (map, sites) = (&rules.map, self.sites(rules, building));
        let simple = sites & map.one_icon;
        let two_icons = sites - simple - map.red_urban;
        let barred =
            |&site: &UrbanSite| map.urban_in(Set::of(map.urban_sites[site].city)).meets(simple);
        sites - two_icons.iter().filter(barred).collect()
    }
}

impl Urbanize {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, building: None, site: None }
    }

    #[inline(never)]
    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        let options = self.build_options(state, rules);
        let unbuilt = self.unbuilt(state, rules).only_if(!options.empty.is_empty());
        unbuilt.iter().any(|building| !options.sites(rules, building).is_empty())
    }

    #[inline]
    fn discount(&self, state: &State, rules: &Rules) -> u32 {
        u32::from(rules.terms[self.effect].discount)
            + u32::from(state[self.seat].modifiers.urbanize_discount)
    }

    #[inline]
    pub(super) fn build_options(&self, state: &State, rules: &Rules) -> BuildOptions {
        let player = &state[self.seat];
        let anywhere = rules.terms[self.effect].anywhere || player.modifiers.urbanize_anywhere();
        let mut cities = state.reach(rules, self.seat, anywhere);
        if rules.terms[self.effect].alongside {
            cities = player.buildings.iter().map(|site| rules.map.urban_sites[site].city).collect();
        }
        BuildOptions {
            empty: rules.map.urban_in(cities) - state.board.taken_urban,
            budget: player.means().units + self.discount(state, rules),
        }
    }

    #[inline]
    pub(super) fn unbuilt(&self, state: &State, rules: &Rules) -> Set<Building> {
        let unbuilt = state[self.seat].unbuilt;
        let Some(icon) = rules.terms[self.effect].icon else { return unbuilt };
        unbuilt.iter().filter(|&building| rules.buildings[building].icons.contains(&icon)).collect()
    }
}

impl Procedure for Urbanize {
    const CAUSE: Cause = Cause::Urbanize;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        match (self.building, self.site) {
            (None, _) => {
                let options = self.build_options(state, rules);
                let possible = |building| {
                    Set::of(building).only_if(!options.sites(rules, building).is_empty())
                };
                legal.add(Action::Build, self.unbuilt(state, rules).iter().map(possible).collect());
            }
            (Some(building), None) => {
                let sites = self.build_options(state, rules).friendly_sites(rules, building);
                legal.add(Action::UrbanSite, sites);
            }
            (Some(building), Some(site)) => {
                let surcharge = RED_COST * u32::from(rules.map.red_urban.contains(site));
                let price = u32::from(rules.buildings[building].cost) + surcharge;
                return Some(Cost::thaler(price.saturating_sub(self.discount(state, rules))));
            }
        }
        None
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        match action {
            Action::Build(building) => self.building = Some(building),
            Action::UrbanSite(site) => self.site = Some(site),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let (building, site) = self.building.zip(self.site).expect("every choice is made");
        let (seat, face) = (self.seat, &rules.buildings[building]);
        state.put_building(rules, Some(seat), building, site);
        if rules.terms[self.effect].energized && state.board.energized.insert(site) {
            raise(&mut state[seat].achievements, u32::from(face.need));
            state.tell_changes(Cause::Energize);
            state.pay_energize_rewards(rules, seat, face.benefit.iter().copied());
        }
        let player = &state[seat];
        let row_cleared = player.board(rules).listens(Event::RowCleared, player.powers)
            && player.unbuilt.iter().all(|other| rules.buildings[other].level != face.level);
        if player.modifiers.energize_new_buildings() && !state.board.energized.contains(site) {
            state.pending.push(Step::EnergizeNew { seat, site });
        }
        let red = rules.map.red_urban.contains(site);
        let events = [
            (Event::Urbanized, true),
            (Event::UrbanizedOnRed, red),
            (Event::RowCleared, row_cleared),
        ];
        state.push_triggers(rules, seat, events);
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::Urbanize(_))
            && match self.building {
                None => self.site.is_none() && self.can_start(state, rules),
                Some(building) => {
                    let sites = self.build_options(state, rules).friendly_sites(rules, building);
                    self.unbuilt(state, rules).contains(building) && sites.allows(self.site)
                }
            }
    }
}
