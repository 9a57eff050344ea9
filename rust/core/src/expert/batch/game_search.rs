//! The search of one game of a batch, which pauses whenever it needs evaluations.

use std::sync::Arc;

use crate::{
    action::Action,
    expert::{
        Budget, Features, Forecast, Line,
        comparison::{Comparison, Root},
        evaluator::LeafQueue,
        planner::Planner,
    },
    ids::Seat,
};

/// Bounds the nodes of one step, and so its time, even if none of them needs an evaluation.
const MAX_STEP_NODES: u32 = 8192;

/// The best turn that a search found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ChosenTurn {
    /// The deciding seat's actions, until its turn ends, a draw is due or another seat decides.
    pub actions: Vec<Action>,
    /// How the game is then expected to end. Only `scores` counts: the evaluator gives no wins.
    pub forecast: Forecast,
}

pub(super) struct GameSearch<'a> {
    /// Its game's place in the batch.
    pub game: usize,
    pub features: Arc<Features<'a>>,
    pub leaves: LeafQueue,
    pub chosen: Option<ChosenTurn>,
    root: Root<'a>,
    planner: Planner<'a>,
    comparison: Option<Comparison<'a>>,
}

impl<'a> GameSearch<'a> {
    /// A seat must decide in the root.
    pub fn new(game: usize, root: Root<'a>, features: Arc<Features<'a>>, budget: &Budget) -> Self {
        let (mut planner, leaves) = (Planner::new(root.rules), LeafQueue::default());
        planner.start(&root.turn(0), budget.planning);
        Self { game, features, leaves, chosen: None, root, planner, comparison: None }
    }

    /// Searches until `leaves` need their answers, the turn is `chosen`, or the step is used up.
    pub fn advance(&mut self, budget: &Budget) {
        let (turn, mut quota) = (self.root.turn(0), MAX_STEP_NODES);
        let seat = turn.seat.expect("a seat decides");
        if self.comparison.is_none()
            && self.planner.advance(&turn, budget.wave, &mut quota, &mut self.leaves)
        {
            self.comparison = Some(Comparison::new(self.root, seat, *budget, &self.planner));
        }
        if let Some(comparison) = &mut self.comparison
            && comparison.advance(&mut quota, &mut self.leaves)
        {
            self.chosen = Some(certain_part(self.root, seat, &comparison.lines[0]));
        }
    }

    /// Takes a forecast for each of `leaves`.
    pub fn back_up(&mut self, mut answers: impl Iterator<Item = Forecast>) {
        match &mut self.comparison {
            Some(comparison) => comparison.back_up(&mut answers),
            None => self.planner.back_up(&mut answers),
        }
        self.leaves.0.clear();
    }
}

/// Cuts a line where it begins to depend on a sampled draw or on a rival.
fn certain_part(root: Root, seat: Seat, line: &Line) -> ChosenTurn {
    let mut turn = root.turn(0);
    let taken = turn.take_while_certain(seat, &line.actions);
    ChosenTurn { actions: line.actions[..taken].to_vec(), forecast: line.forecast }
}
