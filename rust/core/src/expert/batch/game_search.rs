//! The search of one game of a batch, which pauses whenever it needs evaluations.

use std::sync::Arc;

use crate::{
    action::Action,
    expert::{
        Features, Forecast, Line, Policy,
        budget::Allocation,
        comparison::{Comparison, Root},
        evaluator::LeafQueue,
        forecast::Estimate,
        planner::Planner,
    },
    ids::Seat,
    state::State,
};

/// Bounds the nodes of one step, and so its time, even if none of them needs an evaluation.
const MAX_STEP_NODES: u32 = 8192;

/// The best turn that a search found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ChosenTurn {
    /// The deciding seat's actions, until its turn ends, a draw is due or another seat decides.
    pub actions: Vec<Action>,
    /// How the game is then expected to end. The evaluator gives no wins.
    pub forecast: Forecast,
}

pub(super) struct GameSearch<'a> {
    /// Its game's place in the batch.
    pub game: usize,
    pub features: Arc<Features<'a>>,
    pub leaves: Vec<State>,
    pub chosen: Option<ChosenTurn>,
    root: Root<'a>,
    pub budget: Allocation,
    planner: Planner<'a>,
    comparison: Option<Comparison<'a>>,
}

impl<'a> GameSearch<'a> {
    /// A seat must decide in the root.
    pub fn new(
        game: usize,
        root: Root<'a>,
        features: Arc<Features<'a>>,
        budget: Allocation,
    ) -> Self {
        let (mut planner, budget) = (Planner::new(root.rules), budget);
        planner.start(budget.planning);
        Self {
            game,
            features,
            leaves: Vec::new(),
            chosen: None,
            root,
            budget,
            planner,
            comparison: None,
        }
    }

    /// Searches until `leaves` need their answers, the turn is `chosen`, or the step is used up.
    pub fn advance(&mut self, policy: Option<&Policy>) {
        let (budget, writer) = (&self.budget, self.features.writer());
        let mut queue = LeafQueue { leaves: &mut self.leaves, policy, writer };
        let (turn, mut quota) = (self.root.turn(0), MAX_STEP_NODES);
        let seat = turn.seat.expect("a seat decides");
        if self.comparison.is_none()
            && self.planner.advance(&turn, budget.wave, &mut quota, &mut queue)
        {
            self.comparison = Some(Comparison::new(self.root, seat, *budget, &self.planner));
        }
        if let Some(comparison) = &mut self.comparison
            && comparison.advance(&mut quota, &mut queue)
        {
            self.chosen = Some(certain_part(self.root, seat, &comparison.lines[0]));
        }
    }

    /// Takes an estimate for each of `leaves`.
    pub fn back_up(&mut self, mut answers: impl Iterator<Item = Estimate>) {
        match &mut self.comparison {
            Some(comparison) => comparison.back_up(&mut answers),
            None => self.planner.back_up(&mut answers),
        }
        self.leaves.clear();
    }
}

/// Cuts a line where it begins to depend on a sampled draw or on a rival.
fn certain_part(root: Root, seat: Seat, line: &Line) -> ChosenTurn {
    let mut turn = root.turn(0);
    let taken = turn.take_while_certain(seat, &line.actions);
    ChosenTurn { actions: line.actions[..taken].to_vec(), forecast: line.forecast }
}
