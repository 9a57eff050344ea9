//! The Energize action.

use super::{
    fuel_plan::{Amounts, Next, Plan},
    not_listed,
    payment::Cost,
    task::Procedure,
};
use crate::{
    action::{Action, Choices},
    ids::{Effect, Id, Plant, Seat, Set, UrbanSite},
    queries::{Load, Supply, Targets},
    rules::{EffectKind, Event, ExperimentBoard, MAX_ROWS, Rules},
    state::{Cause, Energize, Menu, State, Step, Target, raise},
};

impl Energize {
    pub(crate) fn new(seat: Seat, effect: Effect) -> Self {
        let (burn, fees, coal, enrich) = Default::default();
        let (copied, targets, sole, plant) = Default::default();
        Self { seat, effect, copied, targets, sole, plant, burn, fees, coal, enrich }
    }

    /// A plain Energize of this Building and no other.
    pub(super) fn only(rules: &Rules, seat: Seat, site: UrbanSite) -> Self {
        Self {
            targets: [Some(Target::Site(site)), None],
            sole: true,
            ..Self::new(seat, rules.plain_energize)
        }
    }

    #[inline(never)]
    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        if self.must_copy(state, rules) {
            return self.copies(state, rules).next().is_some();
        }
        self.has_plant(state, rules)
    }

    pub(super) fn has_use_for_remote_cubes(&self, state: &State, rules: &Rules) -> bool {
        if self.must_copy(state, rules) {
            let with = |other| Self { copied: Some(other), ..*self };
            let mut copies = state.copyable_turbines(rules, self.seat);
            return copies.any(|other| with(other).has_use_for_remote_cubes(state, rules));
        }
        self.plants(state, rules).any(|(plant, mut further)| {
            let supply = self.supply(state, rules, plant);
            further.next().is_some() && (0..MAX_ROWS).any(|row| supply.is_remote(row))
        })
    }

    pub(super) fn burnt(&self) -> [u8; MAX_ROWS] {
        std::array::from_fn(|row| self.burn.get(row).copied().unwrap_or(0))
    }

    #[inline]
    pub(super) fn must_copy(&self, state: &State, rules: &Rules) -> bool {
        self.copied.is_none() && state.copyable_turbines(rules, self.seat).next().is_some()
    }

    /// The opponents with whose Turbine effect the action can be finished.
    fn copies(&self, state: &State, rules: &Rules) -> impl Iterator<Item = Seat> {
        let works = |&other: &Seat| Self { copied: Some(other), ..*self }.has_plant(state, rules);
        state.copyable_turbines(rules, self.seat).filter(works)
    }

    fn has_plant(&self, state: &State, rules: &Rules) -> bool {
        self.plants(state, rules)
            .any(|(_, mut further)| self.targets[0].is_some() || further.next().is_some())
    }

    #[inline]
    pub(super) fn takes_target(&self, state: &State, rules: &Rules) -> bool {
        let [first, second] = self.targets;
        first.is_none() || second.is_none() && self.takes_second_target(state, rules)
    }

    fn takes_second_target(&self, state: &State, rules: &Rules) -> bool {
        !self.sole && state.energize_modifiers(rules, self.seat, self.copied).two_buildings()
    }

    #[inline]
    pub(crate) fn need(&self, state: &State, rules: &Rules) -> u32 {
        let need =
            |target: Option<Target>| target.map_or(0, |t| state.face_of(rules, t).need.into());
        need(self.targets[0]) + need(self.targets[1])
    }

    #[inline(always)]
    pub(crate) fn supply(&self, state: &State, rules: &Rules, plant: Plant) -> Supply {
        let modifiers = state.energize_modifiers(rules, self.seat, self.copied);
        Supply::new(state, rules, self.seat, &rules.terms[self.effect], &modifiers, plant)
    }

    /// Each plant that is joined to the targets named so far, with the others that it reaches.
    #[inline(always)]
    pub(crate) fn joined_plants(
        &self,
        state: &State,
        rules: &Rules,
    ) -> impl Iterator<Item = (Plant, Targets)> {
        let on_board = rules.terms[self.effect].on_board;
        let anywhere = state.energize_modifiers(rules, self.seat, self.copied).energize_anywhere();
        state.likely_plants(rules, self.seat, self.targets[0], anywhere).iter().filter_map(
            #[inline(always)]
            move |plant| {
                let mut others = state.targets(rules, self.seat, plant, anywhere, on_board);
                let joined = !others.is_empty()
                    && self
                        .targets
                        .iter()
                        .all(|named| named.is_none_or(|named| others.remove(named)));
                joined.then_some((plant, others))
            },
        )
    }

    /// Each joined plant that can supply the targets named so far, with the further targets that it
    /// could also supply.
    #[inline(always)]
    fn plants(
        &self,
        state: &State,
        rules: &Rules,
    ) -> impl Iterator<Item = (Plant, impl Iterator<Item = Target>)> {
        self.joined_plants(state, rules).filter_map(
            #[inline(always)]
            move |(plant, others)| {
                let (terms, modifiers) = (
                    &rules.terms[self.effect],
                    state.energize_modifiers(rules, self.seat, self.copied),
                );
                let most = Supply::with(
                    state,
                    rules,
                    self.seat,
                    terms,
                    &modifiers,
                    plant,
                    #[inline(always)]
                    |supply| supply.most_output(Load::default()),
                )?;
                let spare = most.checked_sub(self.need(state, rules))?;
                Some((
                    plant,
                    others
                        .iter()
                        .filter(move |&t| u32::from(state.face_of(rules, t).need) <= spare),
                ))
            },
        )
    }

    /// The fuel chosen so far.
    #[inline]
    pub(crate) fn load(&self, supply: &Supply) -> Load {
        let load = self.burn.iter().fold(Load::default(), |load, &n| load.with_cubes(supply, n));
        self.coal.iter().fold(load, |load, &units| load.with_coal(supply, units))
    }

    fn list_targets_and_plants(&self, state: &State, rules: &Rules, legal: &mut Choices) {
        if self.takes_target(state, rules) {
            let targets: Targets =
                self.plants(state, rules).flat_map(|(_, further)| further).collect();
            legal.add(Action::Power, targets.sites);
            legal.add(Action::PowerOnBoard, targets.on_board);
        }
        if self.targets[0].is_some() {
            legal.add(Action::Plant, self.plants(state, rules).map(|(plant, _)| plant).collect());
        }
    }

    #[inline]
    fn plan<'a>(&self, state: &'a State, rules: &'a Rules, plant: Plant) -> Plan<'a> {
        let enrich = state.energize_modifiers(rules, self.seat, self.copied).enrich();
        let (supply, need) = (self.supply(state, rules, plant), self.need(state, rules));
        Plan::new(state, rules, self.seat, plant, supply, need, enrich)
    }

    fn amounts(&self) -> Amounts<'_> {
        Amounts { burn: &self.burn, fees: &self.fees, coal: &self.coal, enrich: &self.enrich }
    }
}

impl Procedure for Energize {
    const CAUSE: Cause = Cause::Energize;
    const FILLS_IN: bool = true;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        if self.must_copy(state, rules) {
            let places = |other: Seat| rules.places_from(self.seat, other);
            legal.extend(
                self.copies(state, rules).map(|other| Action::Copy(Seat::new(places(other)))),
            );
            return None;
        }
        let Some(plant) = self.plant else {
            self.list_targets_and_plants(state, rules, legal);
            return None;
        };
        let plan = self.plan(state, rules, plant);
        if plan.supply.capacity == 0 {
            // Without Uranium there is nothing to burn, and no Turbine to pay for.
            self.burn.set_len(rules.player_board.rows.count());
            self.fees.set_len(rules.seats - 1);
        }
        let load = self.load(&plan.supply);
        loop {
            match plan.next(self.amounts(), load, legal) {
                Next::Listed => return None,
                Next::Zero(action) => self.choose(rules, action),
                Next::AllChosen(cost) => return Some(cost),
            }
        }
    }

    fn choose(&mut self, rules: &Rules, action: Action) {
        let next_target = usize::from(self.targets[0].is_some());
        match action {
            Action::Copy(places) => self.copied = Some(rules.seat_after(self.seat, places.index())),
            Action::Power(site) => self.targets[next_target] = Some(Target::Site(site)),
            Action::PowerOnBoard(building) => {
                self.targets[next_target] = Some(Target::OnBoard(building))
            }
            Action::Plant(plant) => self.plant = Some(plant),
            Action::Burn(cubes) => self.burn.push(cubes.amount()),
            Action::Fee(turbines) => self.fees.push(turbines.amount()),
            Action::Import(coal) => self.coal.push(coal.amount()),
            Action::Enrich(cubes) => self.enrich.push(cubes.amount()),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let seat = self.seat;
        for (owner, fee) in rules.clockwise(seat).skip(1).zip(self.fees) {
            if rules.is_baron(owner) {
                state.gain_vp(
                    rules,
                    owner,
                    u32::from(fee) * u32::from(rules.solo().fee_vp),
                    Cause::Fee,
                );
            } else {
                raise(&mut state[owner].thaler, u32::from(fee));
                state.tell_changes(Cause::Fee);
            }
        }
        if !self.enrich.is_empty() {
            state[seat].uranium.iter_mut().zip(self.enrich).for_each(|(cubes, new)| *cubes += new);
            state.tell_changes(Cause::Enrich);
        }
        state[seat].uranium.iter_mut().zip(self.burn).for_each(|(cubes, burnt)| *cubes -= burnt);
        for (steps_left, units) in state.board.coal.iter_mut().zip(self.coal) {
            *steps_left = steps_left.saturating_sub(units);
        }
        let need = self.need(state, rules);
        raise(&mut state[seat].achievements, need);
        state.tell_changes(Cause::Energize);
        self.targets.into_iter().flatten().for_each(|target| state.flip(seat, target));

        state.push_after_energize(rules, seat, self.copied);
        let faces = self.targets.map(|target| target.map(|target| state.face_of(rules, target)));
        let benefits = faces.into_iter().flatten().flat_map(|face| face.benefit.iter().copied());
        let copied = self.copied.map(|other| state[other].board(rules)).into_iter();
        let copied = copied.flat_map(|board| board.triggers(Event::Energized, board.own_turbine));
        let own = state[seat].triggers(rules, Event::Energized);
        state.pay_energize_rewards(rules, seat, benefits.chain(own).chain(copied));
    }

    /// Checks the choices by making them again from the start.
    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        let (copied, targets, sole, plant) = (self.copied, self.targets, self.sole, self.plant);
        let mut again = Self { copied, targets, sole, plant, ..Self::new(self.seat, self.effect) };
        let named = targets.iter().flatten().count();
        let in_order = matches!(rules.effects[self.effect], EffectKind::Energize(_))
            && copied
                .is_none_or(|other| state.copyable_turbines(rules, self.seat).any(|s| s == other))
            && (!self.must_copy(state, rules) || plant.is_none() && named == usize::from(sole))
            && named >= usize::from(sole || plant.is_some())
            && (named < 2 || self.takes_second_target(state, rules));
        let Some(plant) = plant.filter(|_| in_order) else {
            return in_order && *self == again && self.can_start(state, rules);
        };
        if !self.plants(state, rules).map(|(able, _)| able).collect::<Set<_>>().contains(plant) {
            return false;
        }
        let (plan, mut legal) = (self.plan(state, rules, plant), Choices::new());
        for &amount in self.burn.iter().chain(&self.fees).chain(&self.coal).chain(&self.enrich) {
            legal.clear();
            if let Next::Zero(action) =
                plan.next(again.amounts(), again.load(&plan.supply), &mut legal)
            {
                legal.push(action);
            }
            let Some(action) =
                legal.iter(&rules.by_code).find(|action| action.amount() == Some(amount))
            else {
                return false;
            };
            again.choose(rules, action);
        }
        *self == again
    }
}

impl State {
    fn flip(&mut self, seat: Seat, target: Target) {
        match target {
            Target::Site(site) => self.board.energized.insert(site),
            Target::OnBoard(building) => self[seat].energized_on_board.insert(building),
        };
    }

    /// Pushes what waits until an Energize and all that it nests are over.
    #[inline]
    pub(super) fn push_after_energize(&mut self, rules: &Rules, seat: Seat, copied: Option<Seat>) {
        let turbines = ExperimentBoard::TURBINE_BITS;
        if self[seat].board(rules).listens(Event::AfterEnergize, turbines) {
            self.pending.push(Step::Turbines { seat });
        }
        if let Some(board) = copied.map(|other| self[other].board(rules)) {
            self.push_effects(seat, board.triggers(Event::AfterEnergize, board.own_turbine));
        }
        let others = self[seat].powers & !turbines;
        self.push_triggers_of(rules, seat, others, [(Event::AfterEnergize, true)]);
    }

    /// The seat's Turbines are listed only now, so that one built during the Energize pays too.
    pub(super) fn trigger_turbines(&mut self, rules: &Rules, seat: Seat) {
        let built = self[seat].powers & ExperimentBoard::TURBINE_BITS;
        self.push_triggers_of(rules, seat, built, [(Event::AfterEnergize, true)]);
    }

    /// Pays the rewards of an Energize: fixed gains at once, and the others in the order that the
    /// seat chooses.
    pub(super) fn pay_energize_rewards(
        &mut self,
        rules: &Rules,
        seat: Seat,
        rewards: impl Iterator<Item = Effect>,
    ) {
        let mut effects = Menu::EMPTY;
        rewards.for_each(|effect| match rules.effects[effect].fixed_gain() {
            Some(gain) => self.gain(rules, seat, gain),
            None => effects.insert(effect),
        });
        if !effects.is_empty() {
            self.pending.push(Step::Rewards { seat, effects });
        }
    }
}
