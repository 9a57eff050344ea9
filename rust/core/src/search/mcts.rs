//! Monte Carlo tree search with the greedy bot's ratings as priors and its play as rollouts.
//!
//! Each simulation has fresh luck. It plays to a fixed turn, so that all of them are judged at the
//! same stage, and each seat counts its lead over the best of the others.

use std::sync::Arc;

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
/// How strongly the priors draw the search to less visited actions, in VP.
const EXPLORATION: f32 = 12.0;
/// An action that the greedy bot rates so many VP below the best gets a quarter of its prior.
const TEMPERATURE: f32 = 4.0;
/// What winning adds to a lead, where a simulation reaches the end.
const VICTORY: f32 = 8.0;
/// Once the tree has this many edges, simulations go on and it stops growing.
const MOST_EDGES: usize = 1 << 23;
const NONE: u32 = u32::MAX;

/// A decision. One action leads to a different one for each run of draws.
#[derive(Debug)]
struct Decision {
    draws: u64,
    /// The next decision that the same action can lead to.
    sibling: u32,
    edges: std::ops::Range<u32>,
    visits: u32,
    /// The sum of the deciding seat's leads over all visits.
    total: f64,
}

#[derive(Debug)]
struct Edge {
    action: Action,
    prior: f32,
    visits: u32,
    total: f64,
    child: u32,
}

/// The search of one decision. It can be run in stretches.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// # let state = State::new(&rules, &Settings::default())?;
/// # let mut game = Game::new(rules.clone(), state, 7, Chance::Sampled);
/// use nucleum_core::bots::Search;
///
/// let Node::Decision(seat) = game.node() else { unreachable!() };
/// let mut search = Search::new(rules, game.state(), seat, game.legal_actions(), 1);
/// search.run(20);
/// assert_eq!(search.visits().map(|(_, visits)| visits).sum::<u32>(), 20);
/// game.apply(search.best())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    rules: Arc<Rules>,
    root: (State, Seat),
    seed: u64,
    decisions: Vec<Decision>,
    edges: Vec<Edge>,
    path: Vec<(usize, usize, Seat)>,
}

impl Search {
    /// A search with no simulation yet. `legal` holds the actions listed for this seat.
    pub fn new(rules: Arc<Rules>, state: &State, seat: Seat, legal: &[Action], seed: u64) -> Self {
        let (decisions, edges, path) = Default::default();
        let mut search = Self { rules, root: (*state, seat), seed, decisions, edges, path };
        search.expand(state, seat, legal, 0, NONE);
        search
    }

    /// Adds this many simulations.
    pub fn run(&mut self, simulations: u32) {
        let mut legal = Legal::new();
        (0..simulations).for_each(|_| self.simulate(&mut legal));
    }

    /// Each legal action with the simulations that took it.
    pub fn visits(&self) -> impl Iterator<Item = (Action, u32)> {
        self.edges_of(0).iter().map(|edge| (edge.action, edge.visits))
    }

    /// The most visited action; of those, the greedy bot's.
    pub fn best(&self) -> Action {
        self.best_edge().action
    }

    /// The deciding seat's mean lead in VP, over the simulations that took the best action.
    pub fn value(&self) -> f64 {
        let edge = self.best_edge();
        edge.total / f64::from(edge.visits.max(1))
    }

    fn best_edge(&self) -> &Edge {
        let rank = |edge: &&Edge| (edge.visits, edge.prior.to_bits());
        self.edges_of(0).iter().max_by_key(rank).expect("a decision has an action")
    }

    fn edges_of(&self, decision: usize) -> &[Edge] {
        let edges = &self.decisions[decision].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    fn simulate(&mut self, legal: &mut Legal) {
        let (rules, (mut state, mut seat)) = (self.rules.clone(), self.root);
        let seed = nth(self.seed, self.decisions[0].visits.into());
        let (mut luck, horizon) = (Luck::new(seed), state.turn() + ROUNDS * rules.seats as u32 + 1);
        let mut inside = Some(0);
        self.path.clear();
        for step in 1u64 << 32.. {
            let edge = inside.map(|decision| (decision, self.select(decision)));
            let action = match edge {
                Some((decision, edge)) => {
                    self.path.push((decision, edge, seat));
                    self.edges[edge].action
                }
                None => Greedy::TUNED.choose(&state, &rules, seat, legal, nth(seed, step)),
            };
            let Some(next) = state.step(&rules, &mut luck, legal, seat, action) else { break };
            // Near the end, the real result is worth the longer way.
            if state.turn() >= horizon && state.turns_left.is_none() {
                break;
            }
            seat = next;
            inside = edge
                .and_then(|(_, edge)| self.follow(edge, luck.outcomes_hash, &state, seat, legal));
        }
        let leads = leads(&state, &rules);
        for &(decision, edge, seat) in &self.path {
            let (decision, edge) = (&mut self.decisions[decision], &mut self.edges[edge]);
            let lead = f64::from(leads[seat.index()]);
            (decision.visits, decision.total) = (decision.visits + 1, decision.total + lead);
            (edge.visits, edge.total) = (edge.visits + 1, edge.total + lead);
        }
    }

    /// The index of the edge to take. One that is untried counts as average.
    fn select(&self, index: usize) -> usize {
        let decision = &self.decisions[index];
        let average = decision.total / f64::from(decision.visits.max(1));
        let urge = EXPLORATION * (decision.visits as f32 + 1.0).sqrt();
        let mut best = (f32::NEG_INFINITY, 0);
        for (place, edge) in self.edges_of(index).iter().enumerate() {
            let tries = edge.visits as f32 + 1.0;
            let worth = ((edge.total + average) as f32 + urge * edge.prior) / tries;
            best = if worth > best.0 { (worth, place) } else { best };
        }
        decision.edges.start as usize + best.1
    }

    /// The decision that the edge and these draws lead to; None if it is new.
    fn follow(
        &mut self,
        edge: usize,
        draws: u64,
        state: &State,
        seat: Seat,
        legal: &[Action],
    ) -> Option<usize> {
        let first = self.edges[edge].child;
        let mut child = first;
        while let Some(decision) = self.decisions.get(child as usize) {
            if decision.draws == draws {
                return Some(child as usize);
            }
            child = decision.sibling;
        }
        if self.edges.len() < MOST_EDGES {
            self.edges[edge].child = self.decisions.len() as u32;
            self.expand(state, seat, legal, draws, first);
        }
        None
    }

    fn expand(&mut self, state: &State, seat: Seat, legal: &[Action], draws: u64, sibling: u32) {
        let start = self.edges.len();
        Greedy::TUNED.rate(state, &self.rules, seat, legal, |action, prior| {
            self.edges.push(Edge { action, prior, visits: 0, total: 0.0, child: NONE });
        });
        let edges = &mut self.edges[start..];
        let best = edges.iter().map(|edge| edge.prior).fold(f32::MIN, f32::max);
        for edge in &mut *edges {
            // No `exp`, whose last digit differs between platforms.
            let closeness = TEMPERATURE / (TEMPERATURE + best - edge.prior);
            edge.prior = closeness * closeness;
        }
        let sum: f32 = edges.iter().map(|edge| edge.prior).sum();
        edges.iter_mut().for_each(|edge| edge.prior /= sum);
        let edges = start as u32..self.edges.len() as u32;
        self.decisions.push(Decision { draws, sibling, edges, visits: 0, total: 0.0 });
    }
}

fn leads(state: &State, rules: &Rules) -> [f32; MAX_SEATS] {
    let mut worth = [0.0; MAX_SEATS];
    if state.is_over() {
        let scores = state.scores(rules);
        worth = scores.map(|score| score as f32);
        leaders(rules, &scores).iter().for_each(|seat| worth[seat.index()] += VICTORY);
    } else {
        rules.all_seats().for_each(|seat| worth[seat.index()] = estimate(state, rules, seat));
    }
    let mut leads = [0.0; MAX_SEATS];
    for seat in rules.all_seats() {
        let others = rules.clockwise(seat).skip(1).map(|other| worth[other.index()]);
        leads[seat.index()] = worth[seat.index()] - others.fold(f32::MIN, f32::max);
    }
    leads
}
