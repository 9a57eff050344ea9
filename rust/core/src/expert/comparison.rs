//! Compares the best plans for a turn by rollouts, with sequential halving.

use super::{
    budget::{Budget, survivors},
    distinct::different_plans,
    evaluator::Evaluator,
    forecast::Forecast,
    planner::{Plan, Planner},
    rollout::Rollout,
    turn::Turn,
};
use crate::{
    action::Action,
    ids::Seat,
    rules::Rules,
    state::{Luck, State, nth},
};

/// A plan that trails the best by more VP than this gets no rollouts.
const PRUNING_MARGIN: f32 = 8.0;

/// A way to play the rest of a turn, with its expected result.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The actions of all seats. Those after a draw assume the outcome that the search sampled.
    pub actions: Vec<Action>,
    /// The mean over its rollouts; without any, the evaluator's forecast at the end of the turn.
    pub forecast: Forecast,
    /// The deciding seat's margin in each rollout.
    pub margins: Vec<f32>,
}

impl From<Plan> for Line {
    fn from(Plan { actions, forecast }: Plan) -> Self {
        Self { actions, forecast, margins: Vec::new() }
    }
}

/// The position to search, and the seed of the draws that the search samples.
#[derive(Clone, Copy)]
pub(super) struct Root<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub seed: u64,
}

impl<'a> Root<'a> {
    /// The turn under the draws of this sample. Sample 0 is for planning.
    pub fn turn(&self, sample: u32) -> Turn<'a> {
        Turn::begin(self.rules, *self.state, Luck::new(nth(self.seed, sample.into())))
    }
}

/// Rollouts that are played before the plans are final, in case they are needed.
#[derive(Default)]
pub(super) struct EarlyRollouts<'a> {
    pub rollouts: Vec<Rollout<'a>>,
    /// The sample and the actions of each, which fix its result.
    origins: Vec<(u32, Vec<Action>)>,
}

impl<'a> EarlyRollouts<'a> {
    fn take(&mut self, sample: u32, actions: &[Action]) -> Option<Rollout<'a>> {
        self.origins.truncate(self.rollouts.len());
        let place =
            self.origins.iter().position(|origin| origin.0 == sample && origin.1 == actions)?;
        self.origins.swap_remove(place);
        Some(self.rollouts.swap_remove(place))
    }
}

pub(super) struct Comparison<'a> {
    root: Root<'a>,
    seat: Seat,
    budget: Budget,
    /// The planner's lines, best first, and then any that was added.
    pub lines: Vec<Line>,
    /// How many lines are the planner's, and how many get further rollouts.
    planned: usize,
    open: usize,
    samples_done: u32,
    /// Those under way, by sample and then by line.
    rollouts: Vec<Rollout<'a>>,
    spare: Vec<Planner<'a>>,
}

impl<'a> Comparison<'a> {
    /// Compares the best plans of a planner that has searched `seat`'s turn.
    pub fn new(root: Root<'a>, seat: Seat, budget: Budget, planner: &Planner) -> Self {
        let mut plans = if budget.prunes {
            planner.plans(budget.plans, budget.plans.div_ceil(2))
        } else {
            different_plans(root, seat, planner.plans(usize::MAX, usize::MAX), budget.plans)
        };
        let utility = |plan: &Plan| plan.forecast.utility(root.rules, seat);
        let top = utility(&plans[0]);
        plans.retain(|plan| !budget.prunes || utility(plan) >= top - PRUNING_MARGIN);
        let (planned, lines) = (plans.len(), plans.into_iter().map(Line::from).collect());
        let (rollouts, spare) = Default::default();
        Self { root, seat, budget, lines, planned, open: planned, samples_done: 0, rollouts, spare }
    }

    /// Adds a plan that stays last, whatever its value. No line is then dropped.
    pub fn add(&mut self, plan: Plan) {
        self.lines.push(plan.into());
        self.open += 1;
    }

    /// Goes on until it must pause, as [`Planner::advance`] does, and returns whether it has
    /// finished. `lines` always holds the result of the samples that are complete.
    pub fn advance(&mut self, quota: &mut u32, evaluator: &mut impl Evaluator) -> bool {
        while self.needs_samples() {
            if self.rollouts.is_empty() {
                self.start_rollouts(self.budget.samples_at_once, &mut EarlyRollouts::default());
            }
            let mut finished = true;
            for rollout in &mut self.rollouts {
                finished &= rollout.advance(&self.budget, &mut self.spare, quota, evaluator);
            }
            if !finished {
                return false;
            }
            self.rank();
        }
        true
    }

    /// The rollouts that are sure to be needed if the plans stay as they are, the best plan's first.
    pub fn likely_rollouts(self) -> EarlyRollouts<'a> {
        let samples = if self.needs_samples() { self.sure_samples() } else { 0 };
        let origins: Vec<_> = (self.lines.iter())
            .flat_map(|line| (1..=samples).map(|sample| (sample, line.actions.clone())))
            .collect();
        let rollouts = origins.iter().map(|(sample, actions)| self.rollout(*sample, actions));
        EarlyRollouts { rollouts: rollouts.collect(), origins }
    }

    /// Lets `play` run the rollouts, as many at a time as are sure to be needed. It returns how many
    /// of the first ones it has finished, and the comparison ends unless that is all of them.
    pub fn run(
        &mut self,
        mut early: EarlyRollouts<'a>,
        mut play: impl FnMut(&mut [Rollout<'a>]) -> usize,
    ) {
        let mut stopped = false;
        while !stopped && self.needs_samples() {
            self.start_rollouts(self.sure_samples(), &mut early);
            let finished = play(&mut self.rollouts);
            stopped = finished < self.rollouts.len();
            self.rollouts.truncate(finished - finished % self.open);
            self.rank();
        }
    }

    /// Takes the forecasts that the evaluator put off, in the order in which it was asked.
    pub fn back_up(&mut self, answers: &mut impl Iterator<Item = Forecast>) {
        self.rollouts.iter_mut().for_each(|rollout| rollout.back_up(answers));
    }

    fn needs_samples(&self) -> bool {
        self.samples_done < self.budget.samples && (self.open > 1 || !self.budget.prunes)
    }

    /// How many lines stay open after the next ranking.
    fn next_open(&self) -> usize {
        let halves = self.budget.prunes && self.lines.len() == self.planned;
        if halves { survivors(self.open) } else { self.open }
    }

    /// How many samples come before a line can be dropped.
    fn sure_samples(&self) -> u32 {
        if self.next_open() < self.open { self.budget.samples_at_once } else { self.budget.samples }
    }

    fn rollout(&self, sample: u32, actions: &[Action]) -> Rollout<'a> {
        let mut turn = self.root.turn(sample);
        turn.follow(actions);
        Rollout::after(self.root.rules, self.seat, turn)
    }

    fn start_rollouts(&mut self, most_samples: u32, early: &mut EarlyRollouts<'a>) {
        let samples = self.samples_done + 1..=self.budget.samples;
        for sample in samples.take(most_samples as usize) {
            for line in &self.lines[..self.open] {
                let known = early.take(sample, &line.actions);
                self.rollouts.push(known.unwrap_or_else(|| self.rollout(sample, &line.actions)));
            }
        }
    }

    fn rank(&mut self) {
        let (rules, seat) = (self.root.rules, self.seat);
        for sample in self.rollouts.chunks(self.open) {
            self.samples_done += 1;
            for (line, forecast) in self.lines.iter_mut().zip(sample.iter().map(Rollout::result)) {
                line.forecast = line.forecast.lerp(forecast, 1.0 / self.samples_done as f32);
                line.margins.push(forecast.margin(rules, seat));
            }
        }
        self.rollouts.clear();
        let utility = |line: &Line| line.forecast.utility(rules, seat);
        self.lines[..self.open.min(self.planned)].sort_by(|a, b| utility(b).total_cmp(&utility(a)));
        self.open = self.next_open();
    }
}
