//! Summarizes what each component does as a few amounts. The network sees only these, and never a
//! component's name.

use std::ops::{Add, AddAssign, Index, Mul};

use crate::{
    ids::{Building, Contract, Effect, Id, Set, Table, Tile},
    rules::{Color, Count, EffectKind, Rules, Terms, TileFace},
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

/// The pairs of main actions that a tile can have, in the order of [`pair_bit`].
#[rustfmt::skip]
pub(super) const PAIRS: [&str; 15] = [
    "urbanize_urbanize",
    "urbanize_industrialize", "industrialize_industrialize",
    "urbanize_develop", "industrialize_develop", "develop_develop",
    "urbanize_contract", "industrialize_contract", "develop_contract", "contract_contract",
    "urbanize_energize", "industrialize_energize", "develop_energize", "contract_energize",
    "energize_energize",
];

/// The kinds of thing that a Contract, Milestone tile or goal can count.
pub(super) const COUNTED: [&str; 9] = [
    "buildings",
    "energized",
    "industry",
    "any_pieces",
    "railways",
    "network",
    "tiles",
    "achievements",
    "other",
];
pub(super) const ACHIEVEMENTS: usize = 7;

/// The place in [`COUNTED`] of what this counts.
#[inline(always)]
pub(super) fn counted(count: &Count) -> usize {
    match count {
        Count::Pieces(pieces)
        | Count::Cities { holding: pieces, .. }
        | Count::Colors { holding: pieces } => {
            match (pieces.urban.is_empty(), pieces.industry.is_empty()) {
                _ if pieces.energized => 1,
                (_, true) => 0,
                (true, _) => 2,
                _ => 3,
            }
        }
        Count::Railways {} => 4,
        Count::LargestNetwork {} => 5,
        Count::ActionTiles {} => 6,
        Count::Achievements {} => ACHIEVEMENTS,
        _ => 8,
    }
}

/// The count that is assumed for a `ForEach` effect.
const TYPICAL_COUNT: f32 = 3.0;

/// The amount of each [`Kind`] of gain or action that an effect gives.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct EffectSummary(pub [f32; KINDS.len()]);

impl EffectSummary {
    fn of(amounts: &[(Kind, u8)]) -> Self {
        let mut summary = Self::default();
        amounts.iter().for_each(|&(kind, amount)| summary.0[kind as usize] += f32::from(amount));
        summary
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

    /// The amounts from Thaler to VP income.
    pub fn resources(self) -> [f32; 6] {
        std::array::from_fn(|kind| self.0[Kind::Thaler as usize + kind])
    }
}

impl Index<Kind> for EffectSummary {
    type Output = f32;
    #[inline(always)]
    fn index(&self, kind: Kind) -> &f32 {
        &self.0[kind as usize]
    }
}

impl Add for EffectSummary {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }
}

impl AddAssign for EffectSummary {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for EffectSummary {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] * factor))
    }
}

/// A summary with its rough price in VP.
#[derive(Debug, Clone, Copy)]
pub(super) struct PricedSummary {
    pub summary: EffectSummary,
    pub worth: f32,
}

/// The summary of every component of one ruleset.
#[derive(Debug)]
pub(super) struct ComponentSummaries {
    pub effects: Table<Effect, PricedSummary>,
    pub tiles: Table<Tile, PricedSummary>,
    pub contracts: Table<Contract, PricedSummary>,
    /// What energizing gives, without the Building's VP.
    pub buildings: Table<Building, PricedSummary>,
    /// By half: the tiles on which it is wild.
    pub wild_halves: [Set<Tile>; 2],
    /// The bit of each tile's place in [`PAIRS`]; 0 unless both halves are main actions.
    pub action_pairs: Table<Tile, u16>,
}

impl ComponentSummaries {
    pub fn of(rules: &Rules) -> Self {
        let mut known = vec![None; rules.effects.count()];
        let mut sum = |effects: &[Effect]| {
            let summaries = effects.iter().map(|&effect| summarize(rules, effect, &mut known));
            let summary = summaries.fold(EffectSummary::default(), EffectSummary::add);
            PricedSummary { summary, worth: summary.worth() }
        };
        let mut ids = (0..).map(Effect::new);
        Self {
            effects: rules.effects.map(|_| sum(ids.next().as_slice())),
            tiles: rules.tiles.map(|tile| sum(&tile.effects)),
            contracts: rules.contracts.map(|contract| sum(&contract.reward)),
            buildings: rules.buildings.map(|building| sum(&building.benefit)),
            wild_halves: [0, 1]
                .map(|half| rules.tiles.select(|tile| tile.colors.get(half) == Some(&Color::Wild))),
            action_pairs: rules.tiles.map(|tile| pair_bit(rules, tile)),
        }
    }
}

fn pair_bit(rules: &Rules, tile: &TileFace) -> u16 {
    let mut actions = tile.effects.iter().filter_map(|&half| rules.effects[half].main_action());
    let pair = actions.next().zip(actions.next()).map(|(a, b)| (a.min(b), a.max(b)));
    pair.map_or(0, |(low, high)| 1 << (high * (high + 1) / 2 + low))
}

fn summarize(rules: &Rules, effect: Effect, known: &mut [Option<EffectSummary>]) -> EffectSummary {
    if let Some(summary) = known[effect.index()] {
        return summary;
    }
    let kind = &rules.effects[effect];
    let inner = kind.inner().iter().map(|&inner| summarize(rules, inner, known));
    let inner = inner.fold(EffectSummary::default(), EffectSummary::add);
    let summary = match kind {
        EffectKind::Gain(gain) => EffectSummary::of(&[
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
        EffectKind::ForEach { .. } => inner * TYPICAL_COUNT,
        &EffectKind::Unlock { level, .. } | &EffectKind::CopyTechnology { level } => {
            EffectSummary::of(&[(Kind::Technology, level)])
        }
        EffectKind::Urbanize(terms) => EffectSummary::action(Kind::Urbanize, terms),
        EffectKind::Industrialize(terms) => EffectSummary::action(Kind::Industrialize, terms),
        EffectKind::Develop(terms) | EffectKind::TakeTile(terms) => {
            EffectSummary::action(Kind::Develop, terms)
        }
        EffectKind::TakeContract(terms) => EffectSummary::action(Kind::Contract, terms),
        EffectKind::Energize(terms) => EffectSummary::action(Kind::Energize, terms),
        EffectKind::PlaceBoat(terms) => EffectSummary::action(Kind::Transport, terms),
        EffectKind::PlaceRailway { .. } => EffectSummary::of(&[(Kind::Transport, 1)]),
        EffectKind::FulfillBoxedContract {} => {
            EffectSummary::of(&[(Kind::Vp, 6), (Kind::Technology, 1)])
        }
        EffectKind::CountAsBuilding {} => EffectSummary::of(&[(Kind::Urbanize, 1)]),
        EffectKind::GainTiles { tiles } => EffectSummary::of(&[(Kind::Develop, tiles.len() as u8)]),
        &EffectKind::Pay { thaler, .. } => {
            inner + EffectSummary::of(&[(Kind::Thaler, thaler)]) * -1.0
        }
        // A choice is worth more than its mean option, and less than all of them.
        EffectKind::Choice { options } => inner * (2.0 / (options.len() as f32 + 1.0)),
        EffectKind::May { .. } | EffectKind::Sequence { .. } => inner,
    };
    known[effect.index()] = Some(summary);
    summary
}
