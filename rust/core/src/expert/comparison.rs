//! Compares the best plans for a turn by rollouts, with sequential halving.

use std::sync::Arc;

use super::{
    budget::Allocation,
    distinct::different_plans,
    evaluator::Evaluator,
    forecast::{Estimate, Forecast},
    killers::Killers,
    planner::{Plan, Planner},
    rollout::Rollout,
    turn::Turn,
};
use crate::{
    action::Action,
    ids::{Id, Seat},
    rules::Rules,
    state::{Luck, State, nth},
};

/// A plan that trails the best by more VP than this gets no rollouts.
const PRUNING_MARGIN: f32 = 8.0;
/// The same after one sample. It falls with the square root of their number.
const RACING_MARGIN: f32 = 8.0;
/// Rollouts are noisy, so the evaluator's own estimate of a plan counts as so many of them.
const STATIC_WEIGHT: f32 = 1.0;
/// So many of the turn's best plans are killer lines for the seat's later turns.
const KILLER_PLANS: usize = 4;

/// A way to play the rest of a turn, with its expected result.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The actions of all seats. Those after a draw assume the outcome that the search sampled.
    pub actions: Vec<Action>,
    /// The mean over its rollouts; without any, the evaluator's forecast at the end of the turn.
    pub forecast: Forecast,
    /// The deciding seat's margin in each rollout.
    pub margins: Vec<f32>,
    /// The deciding seat's utility at the end of the turn.
    static_utility: f32,
}

impl Line {
    pub(super) fn new(Plan { actions, estimate }: Plan, rules: &Rules, seat: Seat) -> Self {
        let forecast = estimate.forecast(rules);
        Self {
            actions,
            forecast,
            margins: Vec::new(),
            static_utility: forecast.utilities[seat.index()],
        }
    }

    fn utility(&self, seat: Seat, static_weight: f32) -> f32 {
        let samples = self.margins.len() as f32;
        let share = static_weight / (samples + static_weight).max(f32::MIN_POSITIVE);
        let rolled_out = self.forecast.utilities[seat.index()];
        rolled_out + share * (self.static_utility - rolled_out)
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

pub(super) struct Comparison<'a> {
    root: Root<'a>,
    seat: Seat,
    budget: Allocation,
    /// The planner's lines, best first, and then any that was added.
    pub lines: Vec<Line>,
    /// How many lines are the planner's, and how many get further rollouts.
    planned: usize,
    open: usize,
    samples_done: u32,
    rollouts_left: u32,
    killers: Arc<Killers>,
    /// Those under way, by sample and then by line.
    rollouts: Vec<Rollout<'a>>,
    spare: Vec<Planner<'a>>,
}

impl<'a> Comparison<'a> {
    /// Compares the best plans of a planner that has searched `seat`'s turn.
    pub fn new(root: Root<'a>, seat: Seat, budget: Allocation, planner: &Planner) -> Self {
        let margin = if budget.prunes { PRUNING_MARGIN } else { f32::INFINITY };
        let (plans, openings) = match budget.rollouts > 1 {
            true => (
                different_plans(root, seat, planner.plans_within(margin), budget.plans),
                planner.plans(KILLER_PLANS, 1, f32::INFINITY),
            ),
            false => (vec![planner.best()], Vec::new()),
        };
        let openings = openings.into_iter().map(|plan| (0, plan.actions.into()));
        let (planned, killers) = (plans.len(), Killers::default().extended(openings));
        let mut comparison = Self {
            root,
            seat,
            budget,
            lines: plans.into_iter().map(|plan| Line::new(plan, root.rules, seat)).collect(),
            planned,
            open: planned,
            samples_done: 0,
            rollouts_left: budget.rollouts,
            killers,
            rollouts: Vec::new(),
            spare: Vec::new(),
        };
        comparison.sort();
        comparison
    }

    /// Adds a plan that stays last, whatever its value. No line is then dropped.
    pub fn add(&mut self, plan: Plan) {
        self.lines.push(Line::new(plan, self.root.rules, self.seat));
        self.open += 1;
    }

    /// Goes on until it must pause, as [`Planner::advance`] does, and returns whether it has
    /// finished. `lines` always holds the result of the samples that are complete.
    pub fn advance(&mut self, quota: &mut u32, evaluator: &mut impl Evaluator) -> bool {
        while self.needs_samples() {
            if self.rollouts.is_empty() {
                self.start_rollouts();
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

    /// Lets `play` run the rollouts, as many at a time as are sure to be needed. It returns how many
    /// of the first ones it has finished, and the comparison ends unless that is all of them.
    pub fn run(&mut self, mut play: impl FnMut(&mut [Rollout<'a>]) -> usize) {
        let mut stopped = false;
        while !stopped && self.needs_samples() {
            self.start_rollouts();
            let finished = play(&mut self.rollouts);
            stopped = finished < self.rollouts.len();
            self.rollouts.truncate(finished - finished % self.open);
            self.rank();
        }
    }

    /// Takes the forecasts that the evaluator put off, in the order in which it was asked.
    pub fn back_up(&mut self, answers: &mut impl Iterator<Item = Estimate>) {
        self.rollouts.iter_mut().for_each(|rollout| rollout.back_up(answers));
    }

    fn needs_samples(&self) -> bool {
        self.next_samples() > 0
    }

    /// How many samples come before the next ranking; 0 once the choice is clear or the budget spent.
    fn next_samples(&self) -> u32 {
        let affordable = match self.budget.prunes {
            true => self.rollouts_left / self.open as u32 * u32::from(self.open > 1),
            false => self.budget.rollouts / self.budget.plans as u32 - self.samples_done,
        };
        affordable
            .min(self.budget.samples_at_once.max(self.budget.rollouts_at_once / self.open as u32))
    }

    fn static_weight(&self) -> f32 {
        if self.budget.prunes { STATIC_WEIGHT } else { 0.0 }
    }

    fn start_rollouts(&mut self) {
        for sample in (self.samples_done + 1..).take(self.next_samples() as usize) {
            for line in &self.lines[..self.open] {
                let mut turn = self.root.turn(sample);
                turn.follow(&line.actions);
                let killers = self.killers.clone();
                self.rollouts.push(Rollout::after(self.root.rules, self.seat, turn, killers));
            }
        }
    }

    fn rank(&mut self) {
        let (seat, rollouts) = (self.seat, std::mem::take(&mut self.rollouts));

        for sample in rollouts.chunks(self.open) {
            self.samples_done += 1;
            for (line, forecast) in self.lines.iter_mut().zip(sample.iter().map(Rollout::result)) {
                line.forecast = line.forecast.lerp(forecast, 1.0 / self.samples_done as f32);
                line.margins.push(forecast.margins[seat.index()]);
            }
        }
        self.rollouts_left = self.rollouts_left.saturating_sub(rollouts.len() as u32);
        self.killers =
            self.killers.extended(rollouts.into_iter().flat_map(|rollout| rollout.lines));
        self.sort();
        if self.budget.prunes && self.lines.len() == self.planned {
            let utility = |line: &Line| line.utility(seat, self.static_weight());
            let floor = utility(&self.lines[0]) - RACING_MARGIN / (self.samples_done as f32).sqrt();
            let close = self.lines[..self.open].iter().take_while(|line| utility(line) >= floor);
            self.open = close.count().clamp(1, self.open.div_ceil(2).max(2));
        }
    }

    fn sort(&mut self) {
        let (seat, weight) = (self.seat, self.static_weight());
        let utility = |line: &Line| line.utility(seat, weight);
        self.lines[..self.open.min(self.planned)].sort_by(|a, b| utility(b).total_cmp(&utility(a)));
    }
}
