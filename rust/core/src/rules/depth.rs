//! Bounds the pending steps, so that the state's fixed stack cannot overflow.
//!
//! Effects nest without a fixed limit only through immediate Technologies, and each of those
//! unlocks once. So the stack holds at most what a turn leaves under a Technology reward, plus
//! what a Patron and each immediate Technology leave under the next one, plus the peak of the last.

use std::collections::HashMap;

use super::{EffectKind, Event, ExperimentBoard, MAX_PENDING, PatronPower, Rules};
use crate::{
    error::{Checked, InvalidData, require},
    ids::{Effect, Experiment, Table},
};

/// Steps that a position can hold already, and still pass `Depth::headroom`.
const SPARE: usize = 10;

/// The most that Barons hold below a player's steps and push above them. Their actions never nest.
const BARON_STEPS: usize = 12;

/// How far the stack grows while something is resolved, without nested immediate Technologies.
#[derive(Debug, Clone, Copy, Default)]
struct Growth {
    peak: usize,
    /// The steps that are left under a Technology reward, if it can give one.
    held: Option<usize>,
}

impl Growth {
    const STEP: Self = Self { peak: 1, held: None };

    fn max(self, other: Self) -> Self {
        Self { peak: self.peak.max(other.peak), held: self.held.max(other.held) }
    }

    fn above(self, steps: usize) -> Self {
        Self { peak: self.peak + steps, held: self.held.map(|held| held + steps) }
    }

    fn in_order(parts: impl DoubleEndedIterator<Item = Self>) -> Self {
        parts.rev().enumerate().map(|(later, part)| part.above(later)).fold(Self::STEP, Self::max)
    }
}

#[derive(Debug, Default)]
pub struct Depth {
    /// What any one turn, step or action can add.
    turn: usize,
    /// What each immediate Technology can add, with its bit.
    immediates: Table<Experiment, Vec<(u32, usize)>>,
}

impl Depth {
    pub(super) fn of(rules: &Rules) -> Checked<Self> {
        let mut analysis = Analysis { rules, known: HashMap::new(), nesting: 0 };
        let turn = analysis.turn()?;
        let after_unlocking = analysis.triggers(&[Event::Unlocked])?.len();
        let held = |effect| analysis.known[&effect].and_then(|growth| growth.held);
        let patron = |board: &ExperimentBoard| match board.patron.as_ref()?.power {
            PatronPower::BetweenActions { effect } | PatronPower::AfterIndustrialize { effect } => {
                held(effect)
            }
            PatronPower::Boosts { .. } => None,
        };
        let patron = rules.experiments.values().iter().filter_map(patron).max();
        let immediates = rules.experiments.map(|board| {
            let below = if board.listens(Event::Unlocked, u32::MAX) { after_unlocking } else { 0 };
            let each = board.technology_bits().map(|(bit, technology)| {
                (
                    bit,
                    rules.technologies[technology].immediate().and_then(held).unwrap_or(0) + below,
                )
            });
            if board.modifiers(u32::MAX).technology_points() {
                // One a turn, but on top of any step, and not only of a Technology reward.
                let most = each.map(|(_, held)| held).max().unwrap_or(0);
                return vec![(0, most + turn.peak - turn.held.unwrap_or(0))];
            }
            each.collect()
        });
        let turn = turn.peak + turn.held.unwrap_or(0) + patron.map_or(0, |held| held + 1);
        let turn = turn + if rules.is_solo() { BARON_STEPS } else { 0 };
        let depth = Self { turn, immediates };

        let mut boards: Vec<usize> =
            rules.experiments.iter().map(|(id, _)| depth.locked(id, 0)).collect();
        boards.sort_unstable();
        let needed = depth.turn + boards.iter().rev().take(rules.players).sum::<usize>() + SPARE;
        require!(
            needed <= MAX_PENDING,
            "effects",
            "they can nest {needed} pending steps deep, and the core holds {MAX_PENDING}"
        );
        Ok(depth)
    }

    /// How many more steps can become pending, for seats with these Experiments and powers.
    pub fn headroom(&self, seats: impl Iterator<Item = (Experiment, u32)>) -> usize {
        self.turn + seats.map(|(experiment, powers)| self.locked(experiment, powers)).sum::<usize>()
    }

    fn locked(&self, experiment: Experiment, powers: u32) -> usize {
        let immediates = self.immediates[experiment].iter();
        immediates.filter(|(bit, _)| powers & bit == 0).map(|(_, held)| held).sum()
    }
}

struct Analysis<'a> {
    rules: &'a Rules,
    /// None while the effect is being measured.
    known: HashMap<Effect, Option<Growth>>,
    nesting: usize,
}

impl Analysis<'_> {
    fn turn(&mut self) -> Checked<Growth> {
        let rules = self.rules;
        let any = self.worst(rules.effects.iter().map(|(effect, _)| effect))?;
        let triggers = self.triggers(&[Event::ContractFulfilled, Event::GoldContractFulfilled])?;
        let mut fulfil = Growth::STEP;
        for contract in rules.contracts.values() {
            let reward = self.worst(contract.reward.iter().copied())?;
            let steps = contract.reward.len().saturating_sub(1) + triggers.len();
            fulfil = triggers.iter().copied().fold(reward, Growth::max).above(steps).max(fulfil);
        }
        let side = &rules.side_board;
        let bonuses = rules.map.plants.values().iter().filter_map(|plant| plant.bonus);
        let rewards = side.segments.iter().filter_map(|segment| segment.reward);
        let recharge = self.worst(bonuses.chain(rewards).chain([side.top_reward]))?.above(2);
        let cards = rules.map.setup_cards.values().iter();
        let setup = cards.map(|card| card.mining_rubble.len()).max().unwrap_or(0);
        let railway = self.railway()?.max(fulfil.above(4));
        let unlocking = Growth::in_order(self.triggers(&[Event::Unlocked])?.into_iter());
        // Under a tile's action lie its own step and a Chaining tile's follower.
        Ok(any
            .above(2)
            .max(railway)
            .max(recharge)
            .max(unlocking)
            .max(Growth::STEP.above(setup + 1)))
    }

    fn effect(&mut self, effect: Effect) -> Checked<Growth> {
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

    fn measure(&mut self, effect: Effect) -> Checked<Growth> {
        use Event::*;
        let (rules, board) = (self.rules, &self.rules.player_board);
        Ok(match &rules.effects[effect] {
            EffectKind::Gain(_) => Growth::STEP.above(1),
            EffectKind::Unlock { .. } => Growth { peak: 1, held: Some(0) },
            EffectKind::CopyTechnology { .. } => {
                self.worst(rules.technologies.iter().filter_map(|(id, _)| rules.copyable(id)))?
            }
            kind
            @ (EffectKind::Pay { .. } | EffectKind::May { .. } | EffectKind::Choice { .. }) => {
                self.worst(kind.inner().iter().copied())?
            }
            EffectKind::Sequence { parts } => {
                Growth::in_order(self.each(parts.iter().copied())?.into_iter())
            }
            EffectKind::Urbanize(terms) => {
                let mut parts = self.triggers(&[Urbanized, UrbanizedOnRed, RowCleared])?;
                let energizes =
                    |e: &ExperimentBoard| e.modifiers(u32::MAX).energize_new_buildings();
                if terms.energized || rules.experiments.values().iter().any(energizes) {
                    parts.push(self.energize()?);
                }
                Growth::in_order(parts.into_iter())
            }
            EffectKind::Industrialize(_) => {
                let pair = self.worst(board.rows.values().iter().map(|row| row.pair_reward))?;
                let borders = self.each(board.borders.iter().map(|border| border.reward))?;
                let reward = Growth::in_order(borders.into_iter()).max(pair);
                let triggers =
                    self.triggers(&[MineOrTurbineBuilt, Industrialized, IndustrializedOnRed])?;
                let patron = rules.has_free_actions.then_some(Growth::STEP);
                Growth::in_order(
                    [Growth::STEP].into_iter().chain(triggers).chain([reward]).chain(patron),
                )
            }
            EffectKind::TakeContract(_) => {
                let reward = self.worst(board.contract_rewards.into_iter())?;
                let triggers = self.triggers(&[ContractTaken])?;
                Growth::in_order([reward; 3].into_iter().chain(triggers).chain([Growth::STEP]))
            }
            EffectKind::FulfillBoxedContract {} => {
                let triggers =
                    self.triggers(&[ContractTaken, ContractFulfilled, GoldContractFulfilled])?;
                Growth::in_order(triggers.into_iter())
            }
            EffectKind::Energize(_) | EffectKind::CountAsBuilding {} => self.energize()?,
            EffectKind::TakeTile(terms) if terms.railway => self.railway()?,
            EffectKind::PlaceRailway { .. } => self.railway()?,
            EffectKind::TakeTile(_)
            | EffectKind::Develop(_)
            | EffectKind::PlaceBoat(_)
            | EffectKind::ForEach { .. }
            | EffectKind::GainTiles { .. } => Growth::STEP,
        })
    }

    fn energize(&mut self) -> Checked<Growth> {
        let benefits = self.rules.buildings.values().iter().flat_map(|face| &face.benefit);
        let benefit = self.worst(benefits.copied())?;
        Ok(self.triggers(&[Event::Energized])?.into_iter().fold(benefit, Growth::max).above(1))
    }

    /// A placement pushes its own matches, those of two neighbours and the inauguration.
    fn railway(&mut self) -> Checked<Growth> {
        let tiles = self.rules.tiles.values().iter().filter(|tile| !tile.colors.is_empty());
        let half = self.worst(tiles.flat_map(|tile| tile.effects.iter().copied()))?;
        let finding = self.worst(self.rules.map.spaces.values().iter().filter_map(|s| s.reward))?;
        let triggers = self.triggers(&[Event::RailwayPlaced, Event::RailwayPlacedOnRed])?;
        Ok(Growth::in_order([finding].into_iter().chain(triggers)).max(half).above(4))
    }

    /// As many triggers as any one Experiment has, each as deep as the deepest.
    fn triggers(&mut self, events: &[Event]) -> Checked<Vec<Growth>> {
        let boards = self.rules.experiments.values().iter();
        let of = |board: &ExperimentBoard| {
            events.iter().flat_map(|&event| board.triggers(event, u32::MAX)).collect::<Vec<_>>()
        };
        let lists: Vec<_> = boards.map(of).collect();
        let worst = self.worst(lists.iter().flatten().copied())?;
        Ok(vec![worst; lists.iter().map(Vec::len).max().unwrap_or(0)])
    }

    fn each(&mut self, effects: impl Iterator<Item = Effect>) -> Checked<Vec<Growth>> {
        effects.map(|effect| self.effect(effect)).collect()
    }

    fn worst(&mut self, effects: impl Iterator<Item = Effect>) -> Checked<Growth> {
        Ok(self.each(effects)?.into_iter().fold(Growth::STEP, Growth::max))
    }
}
