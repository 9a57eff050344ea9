//! Monte Carlo tree search with the greedy bot's ratings as priors and its play as rollouts.
//!
//! Each simulation samples its own draws. All stop at the same turn, so that their results compare.
//! A seat's result is its lead over the best of the others.

use std::sync::Arc;

use super::{
    selection::SmoothedPuct,
    tree::{Edge, ROOT, SeatValues, Tree},
};
use crate::{
    action::{Action, Legal},
    bots::{Greedy, estimate},
    ids::{Id, Seat},
    queries::leaders,
    rules::{MAX_SEATS, Rules},
    state::{Luck, State, nth},
};

/// How many rounds a simulation looks ahead.
const ROUNDS: u32 = 2;
/// Its exploration weight is in VP.
const RULE: SmoothedPuct = SmoothedPuct(12.0);
/// An action that the greedy bot rates this many VP below the best gets a quarter of its prior.
const TEMPERATURE: f32 = 4.0;
/// What winning adds to a lead, where a simulation reaches the end.
const WIN_BONUS: f32 = 8.0;
/// Once the tree has this many edges, simulations go on and it stops growing.
const MAX_EDGES: usize = 1 << 23;
const STOP_CHECK_INTERVAL: u32 = 8;

/// `MctsBot`'s search of one decision. [`run`](Self::run) can be called repeatedly.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// # let state = State::new(&rules, &Settings::default())?;
/// # let mut game = Game::new(rules.clone(), state, 7, Chance::Sampled);
/// let Node::Decision(seat) = game.node() else { unreachable!() };
/// let mut search = Mcts::new(rules, game.state(), seat, game.legal_actions(), 1);
/// search.run(20, || false);
/// assert_eq!(search.visits().map(|(_, visits)| visits).sum::<u32>(), 20);
/// game.apply(search.best())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Mcts {
    rules: Arc<Rules>,
    root: (State, Seat),
    seed: u64,
    tree: Tree<SmoothedPuct>,
}

impl Mcts {
    /// A search with no simulation yet. `legal` holds the actions listed for this seat.
    pub fn new(rules: Arc<Rules>, state: &State, seat: Seat, legal: &[Action], seed: u64) -> Self {
        let mut search = Self { rules, root: (*state, seat), seed, tree: Tree::new(0) };
        search.expand(None, state, seat, legal);
        search
    }

    /// Adds up to this many simulations, and returns how many. It asks `stop` after every few.
    pub fn run(&mut self, simulations: u32, mut stop: impl FnMut() -> bool) -> u32 {
        let mut legal = Legal::new();
        let stopped = (1..=simulations).find(|done| {
            self.simulate(&mut legal);
            done % STOP_CHECK_INTERVAL == 0 && stop()
        });
        stopped.unwrap_or(simulations)
    }

    /// Each legal action with the simulations that took it.
    pub fn visits(&self) -> impl Iterator<Item = (Action, u32)> {
        self.tree.edges_of(ROOT).iter().map(|edge| (self.action(edge), edge.visits))
    }

    /// The most visited action; of those, the greedy bot's.
    pub fn best(&self) -> Action {
        self.action(self.best_edge())
    }

    /// The deciding seat's mean lead in VP, over the simulations that took the best action.
    pub fn value(&self) -> f64 {
        let edge = self.best_edge();
        edge.value / f64::from(edge.visits.max(1))
    }

    fn best_edge(&self) -> &Edge<f64> {
        let rank = |edge: &&Edge<f64>| (edge.visits, edge.prior.to_bits());
        self.tree.edges_of(ROOT).iter().max_by_key(rank).expect("a decision has an action")
    }

    fn action(&self, edge: &Edge<f64>) -> Action {
        self.rules.actions()[usize::from(edge.id)]
    }

    fn simulate(&mut self, legal: &mut Legal) {
        let (rules, (mut state, mut seat)) = (self.rules.clone(), self.root);
        let seed = nth(self.seed, self.tree.decisions[ROOT as usize].visits.into());
        let (mut luck, horizon) = (Luck::new(seed), state.turn() + ROUNDS * rules.seats as u32 + 1);
        // None once the simulation has left the tree, and the rollout has begun.
        let mut decision = Some(ROOT);
        self.tree.path.clear();
        for step in 1u64 << 32.. {
            let edge = decision.map(|decision| self.tree.select(decision, &RULE));
            let action = match decision.zip(edge) {
                Some((decision, edge)) => {
                    self.tree.path.push((decision, edge as u32));
                    luck.outcomes_hash = 0;
                    self.action(&self.tree.edges[edge])
                }
                None => Greedy::TUNED.choose(&state, &rules, seat, legal, nth(seed, step)),
            };
            let Some(next) = state.step(&rules, &mut luck, legal, seat, action) else { break };
            // Once the end is triggered, playing on to the real result is worth its cost.
            if state.turn() >= horizon && state.turns_left.is_none() {
                break;
            }
            seat = next;
            let Some(edge) = edge else { continue };
            let draws = Some(luck.outcomes_hash).filter(|&hash| hash != 0);
            decision = self.tree.child(edge, draws);
            if decision.is_none() && self.tree.edges.len() < MAX_EDGES {
                self.expand(draws, &state, seat, legal);
            }
        }
        self.tree.back_up(&leads(&state, &rules));
    }

    fn expand(&mut self, draws: Option<u64>, state: &State, seat: Seat, legal: &[Action]) {
        let edges = self.tree.expand(draws, seat, legal.iter().map(|&a| self.rules.id(a)));
        let (mut index, mut best, mut sum) = (0, f32::MIN, 0.0);
        Greedy::TUNED.rate(state, &self.rules, seat, legal, |_, price| {
            edges[index].prior = price;
            (index, best) = (index + 1, best.max(price));
        });
        for edge in &mut *edges {
            // Not a softmax, since the last digit of `exp` differs between platforms.
            let closeness = TEMPERATURE / (TEMPERATURE + best - edge.prior);
            edge.prior = closeness * closeness;
            sum += edge.prior;
        }
        edges.iter_mut().for_each(|edge| edge.prior /= sum);
    }
}

/// Each seat's estimated final score, less the best of the others.
fn leads(state: &State, rules: &Rules) -> SeatValues {
    let mut worth = [0.0; MAX_SEATS];
    if state.is_over() {
        let scores = state.scores(rules);
        worth = scores.map(|score| score as f32);
        leaders(rules, &scores).iter().for_each(|seat| worth[seat.index()] += WIN_BONUS);
    } else {
        rules.all_seats().for_each(|seat| worth[seat.index()] = estimate(state, rules, seat));
    }
    let mut leads = worth;
    for seat in rules.all_seats() {
        let others = rules.clockwise(seat).skip(1).map(|other| worth[other.index()]);
        leads[seat.index()] -= others.fold(f32::MIN, f32::max);
    }
    leads
}
