//! How a search divides its budget.

use crate::{
    ids::{Id, Seat},
    rules::Rules,
    state::State,
};

/// The first nodes all go to the turn itself. Of the others it gets this times their square root,
/// since it has few good lines.
const BASE_PLANNING: u32 = 120;
const PLANNING_GROWTH: f32 = 4.0;
/// The nodes for a round of a rollout are this times the fourth root of those for all rollouts.
/// Many short searches tell more than a few good ones.
const ROUND_NODES: f32 = 5.5;
/// With so many nodes for all rollouts, each goes on for another round.
const DEEPER_AT: [u32; 3] = [300, 4000, 100_000];
/// The plans that are tried are at most this times the square root of the rollouts.
const PLANS_GROWTH: f32 = 2.5;
/// The plans that an analysis rates, and the rounds for which it plays them on.
const EXPLAINED_PLANS: u32 = 5;
const EXPLAINED_ROUNDS: u32 = 2;
/// The most nodes in a wave of the turn itself, and in one of a rollout's turn.
const MAX_WAVE: u32 = 256;
const MAX_ROLLOUT_WAVE: u32 = 48;

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Finding the best turn. It drops plans that fall behind, and stops once one is left.
    Play,
    /// The same, in few and large batches of evaluations.
    PlayInBatches,
    /// Playing as a weak level does: with Greedy's prices in place of the policy, and no rollouts.
    PlayCasually {
        /// The probability of opening the turn in another way than the best that was found.
        slips: f32,
    },
    /// Rating several turns with equal effort.
    Explain,
}

/// The limit of a search. A node is one way to play a turn, with its evaluation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget {
    /// The most nodes in all.
    pub nodes: u32,
    /// What they are spent on.
    pub purpose: Purpose,
}

/// A budget, shared out for one position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Allocation {
    /// The nodes for the turn itself.
    pub planning: u32,
    /// How many of the best plans get rollouts, or are reported.
    pub plans: usize,
    /// The most rollouts of all plans together. The n-th rollouts of all plans share their draws.
    pub rollouts: u32,
    /// The nodes for each of the deciding seat's turns in a rollout, and for each of a rival's.
    pub own: u32,
    pub rival: u32,
    /// The turns of a rollout, by all seats.
    pub turns: u32,
    /// Whether plans that fall behind get no further samples.
    pub prunes: bool,
    /// How many samples are played side by side, before any plan is dropped.
    pub samples_at_once: u32,
    /// More of them are, as long as that makes no more rollouts than this.
    pub rollouts_at_once: u32,
    /// The nodes that the search of the turn itself plays before it waits for a batched evaluator.
    pub wave: u32,
    /// The same for each turn of a rollout.
    pub rollout_wave: u32,
}

impl Budget {
    /// Shares the nodes out among the turn under way and those that can still follow it.
    pub(super) fn allocate(self, rules: &Rules, state: &State, deciding: Seat) -> Allocation {
        let (nodes, seats) = (self.nodes, rules.seats as u32);
        let turns_left = state.turns_left.map_or(u32::MAX, u32::from);
        let growth = PLANNING_GROWTH * (nodes.saturating_sub(BASE_PLANNING) as f32).sqrt();
        let planning =
            if turns_left == 0 { nodes } else { nodes.min(BASE_PLANNING + growth as u32) };
        let lookahead = nodes - planning;

        let prunes = self.purpose != Purpose::Explain;
        let deeper = DEEPER_AT.iter().filter(|&&nodes| lookahead >= nodes).count() as u32;
        let rounds = if prunes { 1 + deeper } else { EXPLAINED_ROUNDS };
        let turns = (rounds * seats).min(turns_left);
        let later = (1..=turns).map(|turn| state.turn_player.index() + turn as usize);
        let later = later.map(|place| Seat::new(place % rules.seats));
        let own_turns = later.clone().filter(|&seat| seat == deciding).count() as f32;
        let rival_turns = later.filter(|&seat| seat != deciding && !rules.is_baron(seat)).count();
        // In play a seat's own turn gets as much as all its rivals', since it tells more about the
        // plan. Equal shares make a forecast that favours no seat.
        let ratio = if prunes { (seats - 1) as f32 } else { 1.0 };
        let shares = (own_turns * ratio + rival_turns as f32).max(1.0);

        let (plans, rollouts) = if prunes {
            // After the last turn a rollout only samples the draws, which takes no nodes.
            let nodes = if turns == 0 { nodes } else { lookahead } as f32;
            let each = ROUND_NODES * nodes.sqrt().sqrt() * (turns as f32 / seats as f32).max(1.0);
            let rollouts = (nodes / each.max(1.0)) as u32;
            ((rollouts / 2).min((PLANS_GROWTH * (rollouts as f32).sqrt()) as u32).max(2), rollouts)
        } else {
            (EXPLAINED_PLANS, EXPLAINED_PLANS * 2 * (nodes.isqrt() / 24).max(1))
        };
        let rival = lookahead as f32 / rollouts.max(1) as f32 / shares;
        let own = (rival * ratio) as u32;
        let samples_at_once = if prunes { (rollouts / (4 * plans)).max(1) } else { 2 };
        let in_batches = self.purpose == Purpose::PlayInBatches;
        let waves = |nodes: u32, most: u32, fewest: u32| match self.purpose {
            Purpose::PlayInBatches => nodes.div_ceil(nodes.div_ceil(most).max(fewest)).max(1),
            _ => 1,
        };
        Allocation {
            planning,
            plans: plans as usize,
            rollouts,
            own,
            rival: rival as u32,
            turns,
            prunes,
            samples_at_once,
            rollouts_at_once: if in_batches { (plans + 2) * samples_at_once } else { 0 },
            wave: waves(planning, MAX_WAVE, 2),
            rollout_wave: waves(own, MAX_ROLLOUT_WAVE, 1),
        }
    }
}

impl Allocation {
    /// The most positions that a batched search asks for at once, Barons' turns aside.
    pub fn batch_rows(&self) -> usize {
        let rollouts = self.rollouts_at_once.min(self.rollouts) as usize;
        (rollouts * self.rollout_wave as usize).max(self.wave as usize)
    }
}
