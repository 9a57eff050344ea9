//! How many steps each effect can make pending, which `depth` adds up.

use std::collections::HashMap;

use super::{EffectKind, Event, ExperimentBoard, PatronPower, Rules};
use crate::{
    error::{Checked, InvalidData, require},
    ids::Effect,
};

/// How far the stack grows while something is resolved, without nested immediate Technologies.
#[derive(Debug, Clone, Copy, Default)]
pub struct StackGrowth {
    pub peak: usize,
    /// The steps that are left under a Technology reward, if it can give one.
    pub held: Option<usize>,
}

impl StackGrowth {
    const STEP: Self = Self { peak: 1, held: None };

    fn max(self, other: Self) -> Self {
        Self { peak: self.peak.max(other.peak), held: self.held.max(other.held) }
    }

    fn above(self, steps: usize) -> Self {
        Self { peak: self.peak + steps, held: self.held.map(|held| held + steps) }
    }

    /// How far the peak lies above what is left under a Technology reward.
    pub fn beyond_held(self) -> usize {
        self.peak - self.held.unwrap_or(0)
    }

    fn in_order(parts: impl DoubleEndedIterator<Item = Self>) -> Self {
        parts.rev().enumerate().map(|(later, part)| part.above(later)).fold(Self::STEP, Self::max)
    }
}

pub struct StackAnalysis<'a> {
    pub rules: &'a Rules,
    /// The Experiments that the resolving seat may have.
    pub boards: &'a [ExperimentBoard],
    /// What a matched half adds for any seat, once that is known.
    half: Option<StackGrowth>,
    /// None while the effect is being measured.
    known: HashMap<Effect, Option<StackGrowth>>,
    nesting: usize,
}

impl<'a> StackAnalysis<'a> {
    pub fn new(rules: &'a Rules, boards: &'a [ExperimentBoard], half: Option<StackGrowth>) -> Self {
        Self { rules, boards, half, known: HashMap::new(), nesting: 0 }
    }

    /// Each Technology's bit, with the growth of its immediate effect.
    pub fn immediates(&mut self) -> Checked<Vec<(u32, StackGrowth)>> {
        let faces = &self.rules.technologies;
        let technologies = self.boards.iter().flat_map(ExperimentBoard::technology_bits);
        technologies
            .map(|(bit, id)| Ok((bit, self.worst(faces[id].immediate().into_iter())?)))
            .collect()
    }

    pub fn turn(&mut self) -> Checked<StackGrowth> {
        let rules = self.rules;
        let any = self.worst(rules.effects.iter().map(|(effect, _)| effect))?;
        let triggers = self.triggers(&[
            Event::ContractFulfilled,
            Event::GoldContractFulfilled,
            Event::AfterFulfilling,
        ])?;
        let mut fulfil = StackGrowth::STEP;
        for contract in rules.contracts.values() {
            let reward = self.worst(contract.reward.iter().copied())?;
            let steps = contract.reward.len().saturating_sub(1) + triggers.len();
            fulfil =
                triggers.iter().copied().fold(reward, StackGrowth::max).above(steps).max(fulfil);
        }
        let side = &rules.side_board;
        let bonuses = rules.map.plants.values().iter().filter_map(|plant| plant.bonus);
        let rewards = side.segments.iter().filter_map(|segment| segment.reward);
        let recharge = self.worst(bonuses.chain(rewards).chain([side.top_reward]))?.above(2);
        let cards = rules.map.setup_cards.values().iter();
        let setup = cards.map(|card| card.mining_rubble.len()).max().unwrap_or(0);
        let railway = self.railway()?.max(fulfil.above(4));
        let unlocking = StackGrowth::in_order(self.triggers(&[Event::Unlocked])?.into_iter());
        // Under a tile's action lie its own step and a Chaining tile's follower.
        Ok(any
            .above(2)
            .max(railway)
            .max(recharge)
            .max(unlocking)
            .max(StackGrowth::STEP.above(setup + 1)))
    }

    pub fn effect(&mut self, effect: Effect) -> Checked<StackGrowth> {
        let endless =
            || InvalidData::new(self.rules.name(effect), "can lead to itself without end");
        if let Some(known) = self.known.get(&effect) {
            return known.ok_or_else(endless);
        }
        require!(self.nesting < 64, self.rules.name(effect), "nests too deeply");
        self.known.insert(effect, None);
        self.nesting += 1;
        let growth = self.measure(effect)?;
        self.nesting -= 1;
        self.known.insert(effect, Some(growth));
        Ok(growth)
    }

    fn measure(&mut self, effect: Effect) -> Checked<StackGrowth> {
        use Event::*;
        let (rules, board) = (self.rules, &self.rules.player_board);
        Ok(match &rules.effects[effect] {
            EffectKind::Gain(_) => StackGrowth::STEP.above(1),
            EffectKind::Unlock { .. } => StackGrowth { peak: 1, held: Some(0) },
            EffectKind::CopyTechnology { .. } => {
                self.worst(rules.technologies.iter().filter_map(|(id, _)| rules.copyable(id)))?
            }
            kind
            @ (EffectKind::Pay { .. } | EffectKind::May { .. } | EffectKind::Choice { .. }) => {
                self.worst(kind.inner().iter().copied())?
            }
            EffectKind::Sequence { parts } => {
                StackGrowth::in_order(self.each(parts.iter().copied())?.into_iter())
            }
            EffectKind::Urbanize(terms) => {
                let mut parts = self.triggers(&[Urbanized, UrbanizedOnRed, RowCleared])?;
                let energizes =
                    |e: &ExperimentBoard| e.modifiers(u32::MAX).energize_new_buildings();
                if terms.energized || self.boards.iter().any(energizes) {
                    parts.push(self.energize()?);
                }
                StackGrowth::in_order(parts.into_iter())
            }
            EffectKind::Industrialize(terms) => {
                let pair = self.worst(board.rows.values().iter().map(|row| row.pair_reward))?;
                let borders = self.each(board.borders.iter().map(|border| border.reward))?;
                let reward = StackGrowth::in_order(borders.into_iter()).max(pair);
                let triggers =
                    self.triggers(&[MineOrTurbineBuilt, Industrialized, IndustrializedOnRed])?;
                let mut powers = self.boards.iter().filter_map(|board| board.patron.as_ref());
                let patron = powers
                    .any(|p| matches!(p.power, PatronPower::AfterIndustrialize { .. }))
                    .then_some(StackGrowth::STEP);
                let late = rules.readings.uranium_at_the_end && terms.uranium > 0;
                let after = self.triggers(&[AfterIndustrialize])?;
                let last = late.then_some(StackGrowth::STEP).into_iter().chain(after).chain(patron);
                StackGrowth::in_order(
                    [StackGrowth::STEP].into_iter().chain(triggers).chain([reward]).chain(last),
                )
            }
            EffectKind::TakeContract(_) => {
                let reward = self.worst(board.contract_rewards.into_iter())?;
                let triggers = self.triggers(&[ContractTaken])?;
                StackGrowth::in_order(
                    [reward; 3].into_iter().chain(triggers).chain([StackGrowth::STEP]),
                )
            }
            EffectKind::FulfillBoxedContract {} => {
                let triggers = self.triggers(&[
                    ContractTaken,
                    ContractFulfilled,
                    GoldContractFulfilled,
                    AfterFulfilling,
                ])?;
                StackGrowth::in_order(triggers.into_iter())
            }
            EffectKind::Energize(_) | EffectKind::CountAsBuilding {} => self.energize()?,
            EffectKind::TakeTile(terms) if terms.railway => self.railway()?,
            EffectKind::PlaceRailway { .. } => self.railway()?,
            EffectKind::TakeTile(_)
            | EffectKind::Develop(_)
            | EffectKind::PlaceBoat(_)
            | EffectKind::ForEach { .. }
            | EffectKind::GainTiles { .. } => StackGrowth::STEP,
        })
    }

    fn energize(&mut self) -> Checked<StackGrowth> {
        let benefits = self.rules.buildings.values().iter().flat_map(|face| &face.benefit);
        let benefit = self.worst(benefits.copied())?;
        let mut rewards =
            self.triggers(&[Event::Energized])?.into_iter().fold(benefit, StackGrowth::max);
        let mut after = self.triggers(&[Event::AfterEnergize])?;
        if self.boards.iter().any(|board| board.modifiers(u32::MAX).copy_turbine()) {
            let boards = self.rules.experiments.values();
            let copied = |event| boards.iter().map(move |b| b.triggers(event, b.own_turbine));
            rewards = rewards.max(self.worst(copied(Event::Energized).flatten())?);
            let worst = self.worst(copied(Event::AfterEnergize).flatten())?;
            let most = copied(Event::AfterEnergize).map(Iterator::count).max();
            after.extend(vec![worst; most.unwrap_or(0)]);
        }
        let waiting = after.len();
        Ok(after.into_iter().fold(rewards.above(1), StackGrowth::max).above(waiting))
    }

    pub fn half(&mut self) -> Checked<StackGrowth> {
        let tiles = self.rules.tiles.values().iter().filter(|tile| !tile.colors.is_empty());
        self.half
            .map_or_else(|| self.worst(tiles.flat_map(|tile| tile.effects.iter().copied())), Ok)
    }

    /// A placement pushes its own matches, those of two neighbours and the inauguration.
    fn railway(&mut self) -> Checked<StackGrowth> {
        let half = self.half()?;
        let finding = self.worst(self.rules.map.spaces.values().iter().filter_map(|s| s.reward))?;
        let triggers = self.triggers(&[Event::RailwayPlaced, Event::RailwayPlacedOnRed])?;
        Ok(StackGrowth::in_order([finding].into_iter().chain(triggers)).max(half).above(4))
    }

    /// As many triggers as any one Experiment has, each as deep as the deepest.
    pub fn triggers(&mut self, events: &[Event]) -> Checked<Vec<StackGrowth>> {
        let boards = self.boards.iter();
        let of = |board: &ExperimentBoard| {
            events.iter().flat_map(|&event| board.triggers(event, u32::MAX)).collect::<Vec<_>>()
        };
        let lists: Vec<_> = boards.map(of).collect();
        let worst = self.worst(lists.iter().flatten().copied())?;
        Ok(vec![worst; lists.iter().map(Vec::len).max().unwrap_or(0)])
    }

    fn each(&mut self, effects: impl Iterator<Item = Effect>) -> Checked<Vec<StackGrowth>> {
        effects.map(|effect| self.effect(effect)).collect()
    }

    fn worst(&mut self, effects: impl Iterator<Item = Effect>) -> Checked<StackGrowth> {
        Ok(self.each(effects)?.into_iter().fold(StackGrowth::STEP, StackGrowth::max))
    }
}
