//! The Energize action.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{
    fuel::{Load, Supply},
    not_listed,
    payment::Cost,
    task::Procedure,
};
use crate::{
    Action, Legal, MAX_SEATS, Rules, Set, State,
    ids::{Area, Effect, Id, Plant, Row, Seat, UrbanSite},
    rules::{BuildingFace, EffectKind, Event},
    state::{MAX_AREAS, MAX_ROWS, Menu, Step},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Energize {
    pub(super) seat: Seat,
    effect: Effect,
    site: Option<UrbanSite>,
    plant: Option<Plant>,
    burn: ArrayVec<[u8; MAX_ROWS]>,
    fees: ArrayVec<[u8; MAX_SEATS - 1]>,
    coal: ArrayVec<[u8; MAX_AREAS]>,
}

impl State {
    /// For a site that has a Building.
    #[inline]
    pub(crate) fn face_on<'a>(&self, rules: &'a Rules, site: UrbanSite) -> &'a BuildingFace {
        &rules.buildings[self.board.buildings[site.index()].expect("the site has a Building")]
    }

    /// The unenergized Buildings, the seat's or Neutral, that are joined to the plant.
    #[inline]
    pub(crate) fn targets(&self, rules: &Rules, seat: Seat, plant: Plant) -> Set<UrbanSite> {
        let dark = (self[seat].buildings | self.board.neutral) - self.board.energized;
        dark & rules.map.urban_in(self.grid(rules, seat, plant))
    }
}

impl Energize {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        let (burn, fees, coal) = Default::default();
        Self { seat, effect, site: None, plant: None, burn, fees, coal }
    }

    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        self.reach_of_plants(state, rules).any(|(_, sites)| !sites.is_empty())
    }

    pub(super) fn burnt(&self) -> [u8; MAX_ROWS] {
        std::array::from_fn(|row| self.burn.get(row).copied().unwrap_or(0))
    }

    fn supply(&self, state: &State, rules: &Rules, plant: Plant) -> Supply {
        Supply::new(state, rules, self.seat, rules.terms[self.effect], plant)
    }

    /// Each plant with the Buildings that it can energize.
    fn reach_of_plants(
        &self,
        state: &State,
        rules: &Rules,
    ) -> impl Iterator<Item = (Plant, Set<UrbanSite>)> {
        (0..rules.map.plants.count()).map(Plant::new).filter_map(move |plant| {
            let targets = state.targets(rules, self.seat, plant);
            targets.first()?;
            let most = self.supply(state, rules, plant).most_output(Load::default())?;
            let lit = |&site: &UrbanSite| u32::from(state.face_on(rules, site).need) <= most;
            Some((plant, targets.iter().filter(lit).collect()))
        })
    }

    fn plants_for(&self, state: &State, rules: &Rules, site: UrbanSite) -> Set<Plant> {
        let able = self.reach_of_plants(state, rules).filter(|(_, sites)| sites.contains(site));
        able.map(|(plant, _)| plant).collect()
    }

    /// The Mines are asked in order, then the opponents, then the coal areas.
    fn next_amount(&self, plan: &Plan, legal: &mut Legal) -> Amount {
        let Plan { supply, need, rules, .. } = plan;
        let load = self.burn.iter().fold(Load::default(), |load, &cubes| load.with_cubes(cubes));
        if self.burn.len() < rules.player_board.rows.count() {
            let burn = |cubes| Action::Burn((Row::new(load.rows), cubes).into());
            let most = u32::from(supply.cubes[load.rows]).min(supply.capacity - load.cubes) as u8;
            let enough = |&cubes: &u8| supply.reaches(load.with_cubes(cubes), *need);
            return Amount::among(most == 0, (0..most + 1).filter(enough), burn, legal);
        }
        if self.fees.len() < rules.seats - 1 {
            let places = self.fees.len() + 1;
            let fee = |turbines| Action::Fee((Seat::new(places), turbines).into());
            let owed = supply.fees(load) as u8 - self.fees.iter().sum::<u8>();
            let most = owed.min(plan.turbines[places]);
            let least = owed.saturating_sub(plan.turbines[places + 1..].iter().sum());
            return Amount::among(most == 0, least..most + 1, fee, legal);
        }
        let load = self.coal.iter().fold(load, |load, &units| load.with_coal(supply, units));
        if self.coal.len() < rules.map.coal_areas.count() {
            let import = |units| Action::Import((Area::new(load.areas), units).into());
            let enough = |&units: &u8| supply.reaches(load.with_coal(supply, units), *need);
            let amounts = (0..supply.most_coal(load, *need) + 1).filter(enough);
            return Amount::among(!supply.coal[load.areas].open, amounts, import, legal);
        }
        Amount::AllChosen(Cost::thaler(supply.cost(load)))
    }
}

/// What stays the same while the fuel is chosen.
struct Plan<'a> {
    rules: &'a Rules,
    supply: Supply,
    need: u32,
    /// The Turbines in the plant, by seats clockwise from the acting one.
    turbines: [u8; MAX_SEATS],
}

impl<'a> Plan<'a> {
    fn new(
        task: &Energize,
        state: &State,
        rules: &'a Rules,
        site: UrbanSite,
        plant: Plant,
    ) -> Self {
        let mut turbines = [0; MAX_SEATS];
        for (count, seat) in turbines.iter_mut().zip(rules.clockwise(task.seat)) {
            *count = (state[seat].industry & rules.map.plants[plant].turbine_spaces).len() as u8;
        }
        let (supply, need) =
            (task.supply(state, rules, plant), state.face_on(rules, site).need.into());
        Self { rules, supply, need, turbines }
    }
}

enum Amount {
    Listed,
    /// Nothing can come from this source, so the seat is not asked.
    Zero(Action),
    AllChosen(Cost),
}

impl Amount {
    #[inline]
    fn among(
        none: bool,
        amounts: impl Iterator<Item = u8>,
        action: impl Fn(u8) -> Action,
        legal: &mut Legal,
    ) -> Self {
        if none {
            return Self::Zero(action(0));
        }
        legal.extend(amounts.map(action));
        Self::Listed
    }
}

impl Procedure for Energize {
    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Legal) -> Option<Cost> {
        let Some(site) = self.site else {
            let sites: Set<_> =
                self.reach_of_plants(state, rules).map(|(_, sites)| sites).collect();
            legal.extend(sites.iter().map(Action::Power));
            return None;
        };
        let Some(plant) = self.plant else {
            legal.extend(self.plants_for(state, rules, site).iter().map(Action::Plant));
            return None;
        };
        let plan = Plan::new(self, state, rules, site, plant);
        loop {
            match self.next_amount(&plan, legal) {
                Amount::Listed => return None,
                Amount::Zero(action) => self.choose(action),
                Amount::AllChosen(cost) => return Some(cost),
            }
        }
    }

    fn choose(&mut self, action: Action) {
        match action {
            Action::Power(site) => self.site = Some(site),
            Action::Plant(plant) => self.plant = Some(plant),
            Action::Burn(cubes) => self.burn.push(cubes.amount()),
            Action::Fee(turbines) => self.fees.push(turbines.amount()),
            Action::Import(coal) => self.coal.push(coal.amount()),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules) {
        let (seat, site) = (self.seat, self.site.expect("every choice is made"));
        for (owner, fee) in rules.clockwise(seat).skip(1).zip(self.fees) {
            state[owner].thaler += u32::from(fee);
        }
        for (cubes, burnt) in state[seat].uranium.iter_mut().zip(self.burn) {
            *cubes -= burnt;
        }
        for (steps_left, units) in state.board.coal.iter_mut().zip(self.coal) {
            *steps_left = steps_left.saturating_sub(units);
        }
        let face = state.face_on(rules, site);
        state.board.energized.insert(site);
        state[seat].achievements += u32::from(face.need);

        let mut effects = Menu::EMPTY;
        for effect in
            face.benefit.iter().copied().chain(state[seat].triggers(rules, Event::Energized))
        {
            match rules.effects[effect].plain() {
                Some(gain) => state.gain(rules, seat, gain),
                None => effects.insert(effect),
            }
        }
        if !effects.is_empty() {
            state.pending.push(Step::Rewards { seat, effects });
        }
    }

    /// Makes the same choices again, from the start.
    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        let fresh = Self::new(self.seat, self.effect);
        let mut again = Self { site: self.site, plant: self.plant, ..fresh };
        if !matches!(rules.effects[self.effect], EffectKind::Energize(_)) {
            return false;
        }
        let Some(site) = self.site else { return *self == fresh && self.can_start(state, rules) };
        if !self.plants_for(state, rules, site).allows(self.plant) {
            return false;
        }
        let Some(plant) = self.plant else { return *self == again };
        let (plan, mut legal) = (Plan::new(self, state, rules, site, plant), Legal::new());
        for &amount in self.burn.iter().chain(&self.fees).chain(&self.coal) {
            legal.clear();
            if let Amount::Zero(action) = again.next_amount(&plan, &mut legal) {
                legal.push(action);
            }
            let Some(&action) = legal.iter().find(|action| action.amount() == Some(amount)) else {
                return false;
            };
            again.choose(action);
        }
        *self == again
    }
}
