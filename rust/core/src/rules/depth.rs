//! Bounds the pending steps, so that the state's fixed stack cannot overflow.
//!
//! Effects nest without a fixed limit only through immediate Technologies, and each of those
//! unlocks once. So the stack holds at most what a turn leaves under a Technology reward, plus
//! what a Patron and each immediate Technology leave under the next one, plus the peak of the last.
//! A free action that is offered at any step can come on top of a peak, and not only of a reward.

use std::cmp::Reverse;

use super::{
    Event, MAX_PENDING, PatronPower, Rules,
    growth::{StackAnalysis, StackGrowth},
};
use crate::{
    error::{Checked, require},
    ids::{Experiment, Table},
};

/// Steps that a position can hold already, and still pass `StackBound::headroom`.
const SPARE_STEPS: usize = 10;

/// The most that Barons hold below a player's steps and push above them. Their actions never nest.
const BARON_STEPS: usize = 12;

#[derive(Debug, Default)]
pub struct StackBound {
    /// What any one turn, step or action can add.
    turn: usize,
    boards: Table<Experiment, BoardBound>,
}

#[derive(Debug, Default, Clone)]
struct BoardBound {
    /// What each immediate Technology can add, with its bit.
    immediates: Vec<(u32, usize)>,
    /// What free actions can add. Only one seat takes them in a turn.
    free_actions: usize,
}

impl StackBound {
    pub(super) fn of(rules: &Rules) -> Checked<Self> {
        let mut anyone = StackAnalysis::new(rules, rules.experiments.values(), None);
        let (turn, half) = (anyone.turn()?, anyone.half()?);
        let own = |board| StackAnalysis::new(rules, std::slice::from_ref(board), Some(half));
        let mut analyses: Vec<_> = rules.experiments.values().iter().map(own).collect();
        let mut beyond = turn.beyond_held();
        for analysis in &mut analyses {
            let each = analysis.immediates()?.into_iter();
            beyond = each.map(|(_, growth)| growth.beyond_held()).fold(beyond, usize::max);
        }
        let mut boards = rules.experiments.map(|_| BoardBound::default());
        for (board, analysis) in boards.values_mut().iter_mut().zip(&mut analyses) {
            *board = BoardBound::of(analysis, beyond)?;
        }
        let turn =
            turn.peak + turn.held.unwrap_or(0) + if rules.is_solo() { BARON_STEPS } else { 0 };
        let depth = Self { turn, boards };

        // Each Experiment in turn has the turn, and meets the deepest of the others.
        let mut deepest: Vec<Experiment> = rules.experiments.iter().map(|(id, _)| id).collect();
        deepest.sort_by_key(|&id| Reverse(depth.boards[id].locked(0)));
        let tables = deepest.iter().map(|first| {
            let others = deepest.iter().filter(|&other| other != first).take(rules.players - 1);
            depth.headroom(others.chain([first]).map(|&id| (id, 0)))
        });
        let needed = tables.max().unwrap_or(0) + SPARE_STEPS;
        require!(
            needed <= MAX_PENDING,
            "effects",
            "they can nest {needed} pending steps deep, and the core holds {MAX_PENDING}"
        );
        Ok(depth)
    }

    /// How many more steps can become pending, for seats with these Experiments and powers.
    pub fn headroom(&self, seats: impl Iterator<Item = (Experiment, u32)>) -> usize {
        let (mut locked, mut free_actions) = (0, 0);
        for (experiment, powers) in seats {
            locked += self.boards[experiment].locked(powers);
            free_actions = free_actions.max(self.boards[experiment].free_actions);
        }
        self.turn + locked + free_actions
    }
}

impl BoardBound {
    /// `interrupted` is the most steps that a free action can find above those that are counted.
    fn of(own: &mut StackAnalysis, interrupted: usize) -> Checked<Self> {
        let (rules, board) = (own.rules, &own.boards[0]);
        let below = own.triggers(&[Event::Unlocked])?.len();
        let held = |(bit, growth): (u32, StackGrowth)| (bit, growth.held.unwrap_or(0) + below);
        let mut immediates: Vec<_> = own.immediates()?.into_iter().map(held).collect();
        let mut free_actions = match board.patron.as_ref().map(|patron| &patron.power) {
            Some(&PatronPower::BetweenActions { effect }) if rules.keeps_steps_open => {
                interrupted + own.effect(effect)?.held.unwrap_or(0)
            }
            Some(
                &(PatronPower::BetweenActions { effect }
                | PatronPower::AfterIndustrialize { effect }),
            ) => own.effect(effect)?.held.map_or(0, |held| held + 1),
            _ => 0,
        };
        if board.modifiers(u32::MAX).technology_points() {
            // Points buy one Technology a turn, as a free action.
            let most = immediates.drain(..).map(|(_, held)| held).max();
            free_actions += interrupted + most.unwrap_or(0);
        }
        Ok(Self { immediates, free_actions })
    }

    fn locked(&self, powers: u32) -> usize {
        self.immediates.iter().filter(|(bit, _)| powers & bit == 0).map(|(_, held)| held).sum()
    }
}
