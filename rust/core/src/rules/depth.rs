//! Bounds the pending steps, so that the state's fixed stack cannot overflow.
//!
//! Effects nest without a fixed limit only through immediate Technologies, and each of those
//! unlocks once. So the stack holds at most what a turn leaves under a Technology reward, plus
//! what each immediate Technology leaves under the next one, plus the peak of the last.

use std::collections::HashMap;

use super::{EffectKind, Event, ExperimentBoard, Power, Rules};
use crate::{
    InvalidData,
    error::{Checked, require},
    ids::{Effect, Experiment, Table},
    state::MAX_PENDING,
};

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
        let immediates = rules.experiments.map(|board| {
            let held = |(bit, power): &(u32, Power)| match power {
                Power::Immediate { effect } => Some((*bit, analysis.known[effect]?.held?)),
                _ => None,
            };
            board.powers.iter().filter_map(held).collect()
        });
        let depth = Self { turn: turn.peak + turn.held.unwrap_or(0), immediates };

        let mut boards: Vec<usize> =
            rules.experiments.iter().map(|(id, _)| depth.locked(id, 0)).collect();
        boards.sort_unstable();
        // Twice the turn, so that every position that play reaches passes `headroom` too.
        let needed = 2 * depth.turn + boards.iter().rev().take(rules.seats).sum::<usize>();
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
        let triggers = self.triggers(Event::ContractFulfilled)?;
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
        Ok(any.above(1).max(railway).max(recharge).max(Growth::STEP.above(setup + 1)))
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
        let rules = self.rules;
        Ok(match &rules.effects[effect] {
            EffectKind::Gain(_) => Growth::STEP.above(1),
            EffectKind::Unlock { .. } => Growth { peak: 1, held: Some(0) },
            EffectKind::Pay { effect, .. } | EffectKind::May { effect } => self.effect(*effect)?,
            EffectKind::Choice { options } => self.worst(options.iter().copied())?,
            EffectKind::Sequence { parts } => {
                Growth::in_order(self.each(parts.iter().copied())?.into_iter())
            }
            EffectKind::Urbanize(_) => {
                Growth::in_order(self.triggers(Event::Urbanized)?.into_iter())
            }
            EffectKind::Industrialize(_) => {
                let pair =
                    self.worst(rules.player_board.rows.values().iter().map(|r| r.pair_reward))?;
                let triggers = self.triggers(Event::MineOrTurbineBuilt)?;
                Growth::in_order([Growth::STEP].into_iter().chain(triggers).chain([pair]))
            }
            EffectKind::TakeContract(_) => {
                let reward = self.worst(rules.player_board.contract_rewards.into_iter())?;
                let triggers = self.triggers(Event::ContractTaken)?;
                Growth::in_order([reward; 3].into_iter().chain(triggers).chain([Growth::STEP]))
            }
            EffectKind::Energize(_) => {
                let benefits = rules.buildings.values().iter().flat_map(|face| &face.benefit);
                let benefit = self.worst(benefits.copied())?;
                self.triggers(Event::Energized)?.into_iter().fold(benefit, Growth::max).above(1)
            }
            EffectKind::TakeTile(terms) if terms.railway => self.railway()?,
            EffectKind::TakeTile(_) | EffectKind::Develop(_) | EffectKind::GainTiles { .. } => {
                Growth::STEP
            }
        })
    }

    /// A placement pushes its own matches, those of two neighbours and the inauguration.
    fn railway(&mut self) -> Checked<Growth> {
        let tiles = self.rules.tiles.values().iter().filter(|tile| !tile.colors.is_empty());
        let half = self.worst(tiles.flat_map(|tile| tile.effects.iter().copied()))?;
        Ok(Growth::in_order(self.triggers(Event::RailwayPlaced)?.into_iter()).max(half).above(4))
    }

    /// As many triggers as any one Experiment has, each as deep as the deepest.
    fn triggers(&mut self, event: Event) -> Checked<Vec<Growth>> {
        let boards = self.rules.experiments.values().iter();
        let of = |board: &ExperimentBoard| board.triggers(event, u32::MAX).collect::<Vec<_>>();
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
