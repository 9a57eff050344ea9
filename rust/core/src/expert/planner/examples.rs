//! What a finished search teaches the policy.

use super::{Branch, Planner};
use crate::{
    action::Legal,
    expert::{
        Features,
        policy::{TERMS, Terms, describe_all},
        turn::Turn,
    },
    ids::Seat,
    state::{below, nth},
};

/// The most actions in an example: the best half of these, and a sample of the others.
pub const EXAMPLE_ACTIONS: usize = 16;
/// A decision is drawn in proportion to its visits, up to so many.
const MAX_VISITS: u32 = 24;
/// A decision that was visited less often has not been searched enough to learn from.
const MIN_VISITS: u32 = 4;

/// One action of a decision.
#[derive(Debug, Clone, Copy)]
pub struct ExampleAction {
    /// The place of its kind.
    pub kind: u8,
    /// What describes it.
    pub terms: Terms,
    /// The VP by which its best line trailed the best action's; infinite if it was not tried.
    pub regret: f32,
    /// How many of the legal actions it stands for; 0 in an unused place.
    pub count: f32,
}

/// A decision, with what the search found out about its actions.
#[derive(Debug, Clone, Copy)]
pub struct PolicyExample {
    /// Who decides.
    pub seat: Seat,
    /// The best one is first.
    pub actions: [ExampleAction; EXAMPLE_ACTIONS],
}

impl Planner<'_> {
    /// Up to `count` different decisions of the search from `root`, drawn with `seed`.
    pub fn examples(
        &self,
        features: &Features,
        root: &Turn,
        count: u64,
        seed: u64,
    ) -> Vec<PolicyExample> {
        let mut weights: Vec<u32> = (self.decisions.iter())
            .map(|decision| {
                let searched = decision.tried - decision.first > 1
                    && (decision.visits >= MIN_VISITS || decision.exhausted);
                decision.visits.min(MAX_VISITS) * u32::from(searched)
            })
            .collect();
        let draw = |number| {
            let mut ticket = below(nth(seed, number), weights.iter().sum());
            let place = weights.iter().position(|&weight| {
                ticket.checked_sub(weight).map(|rest| ticket = rest).is_none()
            })?;
            weights[place] = 0;
            Some(self.example(features, root, place, nth(seed, count + number)))
        };
        (0..count).map_while(draw).collect()
    }

    fn example(&self, features: &Features, root: &Turn, place: usize, seed: u64) -> PolicyExample {
        let (decision, mut turn, mut legal) = (self.decisions[place], root.clone(), Legal::new());
        self.actions_to(decision.parent).into_iter().for_each(|action| turn.take(action));
        turn.list(&mut legal);
        let tried = &self.branches[decision.first as usize..decision.tried as usize];
        let (top, mut all) = (self.branches[decision.best as usize].utility, Vec::new());
        describe_all(
            features,
            &turn.state,
            decision.seat,
            &legal,
            &mut Vec::new(),
            |action, kind, &terms| {
                let found = tried.iter().find(|branch| branch.action == action);
                let regret = found.map_or(f32::INFINITY, |branch: &Branch| top - branch.utility);
                let lot = nth(seed, all.len() as u64);
                all.push((lot, ExampleAction { kind: kind as u8, terms, regret, count: 1.0 }));
            },
        );
        all.sort_by(|a, b| a.1.regret.total_cmp(&b.1.regret).then(a.0.cmp(&b.0)));
        if all.len() > EXAMPLE_ACTIONS {
            let others = &mut all[EXAMPLE_ACTIONS / 2..];
            let count = others.len() as f32 / (EXAMPLE_ACTIONS / 2) as f32;
            others.sort_by_key(|&(lot, _)| lot);
            others.iter_mut().for_each(|(_, action)| action.count = count);
        }
        let unused =
            ExampleAction { kind: 0, terms: [0.0; TERMS], regret: f32::INFINITY, count: 0.0 };
        let actions =
            std::array::from_fn(|place| all.get(place).map_or(unused, |&(_, action)| action));
        PolicyExample { seat: decision.seat, actions }
    }
}
