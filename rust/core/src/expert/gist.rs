//! What each component does, as a few amounts. The network sees these and never a component's name.

use std::ops::{Add, AddAssign, Mul};

use crate::{
    ids::{Building, Contract, Effect, Id, Table, Tile},
    rules::{EffectKind, Rules, Terms},
};

macro_rules! kinds {
    ($($kind:ident $name:literal $worth:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Kind { $($kind,)* }
        pub(super) const KINDS: [&str; 16] = [$($name),*];
        /// Rough prices in VP, only to tell a large reward from a small one.
        const WORTH: [f32; 16] = [$($worth),*];
    };
}

kinds! {
    Urbanize "urbanize" 3.0,
    Industrialize "industrialize" 3.0,
    Develop "develop" 3.0,
    Contract "contract" 3.0,
    Energize "energize" 3.0,
    Transport "transport" 3.0,
    Discount "discount" 0.6,
    Electricity "electricity" 0.8,
    Vp "vp" 1.0,
    Thaler "thaler" 0.6,
    Workers "workers" 0.9,
    Uranium "uranium" 1.0,
    Achievements "achievements" 0.7,
    Income "income" 1.5,
    VpIncome "vp_income" 1.5,
    Technology "technology" 2.5,
}

/// The main actions, which are the first kinds.
pub(super) const ACTIONS: [&str; 5] = [KINDS[0], KINDS[1], KINDS[2], KINDS[3], KINDS[4]];

/// How many of what a `ForEach` counts a seat is taken to have.
const USUAL_COUNT: f32 = 3.0;

/// How much of each [`Kind`] of gain or action something gives.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Gist(pub [f32; KINDS.len()]);

impl Gist {
    fn of(amounts: &[(Kind, u8)]) -> Self {
        let mut gist = Self::default();
        amounts.iter().for_each(|&(kind, amount)| gist.0[kind as usize] += f32::from(amount));
        gist
    }

    fn action(kind: Kind, terms: &Terms) -> Self {
        Self::of(&[
            (kind, 1 + u8::from(terms.double)),
            (Kind::Transport, terms.railway.into()),
            (Kind::Discount, terms.discount),
            (Kind::Discount, terms.worker_discount),
            (Kind::Discount, 2 * u8::from(terms.free) + u8::from(terms.anywhere)),
            (Kind::Uranium, terms.uranium),
            (Kind::Electricity, terms.electricity),
            (Kind::Electricity, 3 * u8::from(terms.energized)),
        ])
    }

    pub fn worth(self) -> f32 {
        self.0.iter().zip(WORTH).map(|(amount, worth)| amount * worth).sum()
    }

    pub fn actions(self) -> [f32; ACTIONS.len()] {
        std::array::from_fn(|kind| self.0[kind])
    }
}

impl Add for Gist {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }
}

impl AddAssign for Gist {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Gist {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] * factor))
    }
}

/// A reward with its rough price.
#[derive(Debug, Clone, Copy)]
pub(super) struct Priced {
    pub gist: Gist,
    pub worth: f32,
}

/// The gist of every component of one ruleset.
#[derive(Debug)]
pub(super) struct Gists {
    pub effects: Table<Effect, Priced>,
    pub tiles: Table<Tile, Priced>,
    pub contracts: Table<Contract, Priced>,
    /// What energizing gives, without the Building's VP.
    pub buildings: Table<Building, Priced>,
}

impl Gists {
    pub fn of(rules: &Rules) -> Self {
        let mut known = vec![None; rules.effects.count()];
        let mut sum = |effects: &[Effect]| {
            let gists = effects.iter().map(|&effect| gist_of(rules, effect, &mut known));
            let gist = gists.fold(Gist::default(), Gist::add);
            Priced { gist, worth: gist.worth() }
        };
        let mut ids = (0..).map(Effect::new);
        Self {
            effects: rules.effects.map(|_| sum(ids.next().as_slice())),
            tiles: rules.tiles.map(|tile| sum(&tile.effects)),
            contracts: rules.contracts.map(|contract| sum(&contract.reward)),
            buildings: rules.buildings.map(|building| sum(&building.benefit)),
        }
    }
}

fn gist_of(rules: &Rules, effect: Effect, known: &mut [Option<Gist>]) -> Gist {
    if let Some(gist) = known[effect.index()] {
        return gist;
    }
    let kind = &rules.effects[effect];
    let inner = kind.inner().iter().map(|&inner| gist_of(rules, inner, known));
    let inner = inner.fold(Gist::default(), Gist::add);
    let gist = match kind {
        EffectKind::Gain(gain) => Gist::of(&[
            (Kind::Vp, gain.vp),
            (Kind::Thaler, gain.thaler),
            (Kind::Workers, gain.workers),
            (Kind::Workers, gain.potential),
            (Kind::Uranium, gain.uranium),
            (Kind::Achievements, gain.achievements),
            (Kind::Income, gain.thaler_income),
            (Kind::Income, gain.worker_income),
            (Kind::Income, gain.any_income),
            (Kind::VpIncome, gain.vp_income),
        ]),
        EffectKind::ForEach { .. } => inner * USUAL_COUNT,
        &EffectKind::Unlock { level, .. } | &EffectKind::CopyTechnology { level } => {
            Gist::of(&[(Kind::Technology, level)])
        }
        EffectKind::Urbanize(terms) => Gist::action(Kind::Urbanize, terms),
        EffectKind::Industrialize(terms) => Gist::action(Kind::Industrialize, terms),
        EffectKind::Develop(terms) | EffectKind::TakeTile(terms) => {
            Gist::action(Kind::Develop, terms)
        }
        EffectKind::TakeContract(terms) => Gist::action(Kind::Contract, terms),
        EffectKind::Energize(terms) => Gist::action(Kind::Energize, terms),
        EffectKind::PlaceBoat(terms) => Gist::action(Kind::Transport, terms),
        EffectKind::PlaceRailway { .. } => Gist::of(&[(Kind::Transport, 1)]),
        EffectKind::FulfillBoxedContract {} => Gist::of(&[(Kind::Vp, 6), (Kind::Technology, 1)]),
        EffectKind::CountAsBuilding {} => Gist::of(&[(Kind::Urbanize, 1)]),
        EffectKind::GainTiles { tiles } => Gist::of(&[(Kind::Develop, tiles.len() as u8)]),
        &EffectKind::Pay { thaler, .. } => inner + Gist::of(&[(Kind::Thaler, thaler)]) * -1.0,
        // A choice is worth more than its mean option, and less than all of them.
        EffectKind::Choice { options } => inner * (2.0 / (options.len() as f32 + 1.0)),
        EffectKind::May { .. } | EffectKind::Sequence { .. } => inner,
    };
    known[effect.index()] = Some(gist);
    gist
}
