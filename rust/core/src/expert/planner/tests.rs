//! The planner with the score so far as its estimate, given at once or after each wave.

use std::collections::HashSet;

use super::*;
use crate::{
    bots::Greedy,
    expert::{Features, RowWriter, evaluator::LeafQueue, policy::Prior},
    state::{Luck, State},
};

struct ScoreSoFar<'a>(RowWriter<'a>);

impl Evaluator for ScoreSoFar<'_> {
    fn evaluate(&mut self, state: &State, rules: &Rules) -> Option<Estimate> {
        Some(Estimate::terminal(state, rules))
    }

    fn with_prior(&mut self, work: impl FnOnce(Prior)) {
        work(Prior { policy: None, writer: &mut self.0 });
    }
}

/// Searches with answers at once, in calls of `quota` iterations.
fn search_at_once(planner: &mut Planner, root: &Turn, nodes: u32, quota: u32) {
    planner.start(nodes);
    finish(planner, root, quota);
}

fn finish(planner: &mut Planner, root: &Turn, quota: u32) {
    let features = Features::new(planner.rules);
    while !planner.advance(root, 1, &mut { quota }, &mut ScoreSoFar(features.writer())) {}
}

/// Searches with answers after each wave, and returns the keys of the positions asked for.
fn search_in_waves(planner: &mut Planner, root: &Turn, nodes: u32, wave: u32) -> Vec<u64> {
    let (rules, mut leaves, mut keys) = (planner.rules, Vec::new(), Vec::new());
    let features = Features::new(rules);
    let mut queue = LeafQueue { leaves: &mut leaves, policy: None, writer: features.writer() };
    planner.start(nodes);
    while !planner.advance(root, wave, &mut { u32::MAX }, &mut queue) {
        assert!((1..=wave as usize).contains(&queue.leaves.len()));
        keys.extend(queue.leaves.iter().map(State::key));
        planner.back_up(&mut queue.leaves.drain(..).map(|state| Estimate::terminal(&state, rules)));
    }
    keys
}

/// Calls `check` at every fifth decision of a greedy game.
fn at_decisions(mut check: impl FnMut(&mut Planner, &Turn)) {
    let rules = &Rules::from_json(include_str!("../../../tests/data/base-4-players.json")).unwrap();
    let mut planner = Planner::new(rules);
    let start = State::new(rules, &Default::default()).unwrap();
    let (mut turn, mut legal) = (Turn::begin(rules, start, Luck::new(1)), Legal::new());
    for step in 0.. {
        while turn.seat.is_none() && !turn.state.is_over() {
            turn = Turn::begin(rules, turn.state, turn.luck);
        }
        let Some(seat) = turn.seat else { return assert!(step > 100) };
        if step % 5 == 0 {
            check(&mut planner, &turn);
        }
        turn.list(&mut legal);
        turn.take(Greedy::TUNED.choose(&turn.state, rules, seat, &legal, step));
    }
}

/// Appends the end of every line. None if there are over 200, or if another seat decides in one.
fn enumerate(turn: &Turn, seat: Seat, ends: &mut Vec<State>) -> Option<()> {
    let Some(deciding) = turn.seat else {
        ends.push(turn.state);
        return (ends.len() <= 200).then_some(());
    };
    let mut legal = Legal::new();
    turn.list(&mut legal);
    (deciding == seat).then_some(())?;
    legal.iter().try_for_each(|&action| {
        let mut next = turn.clone();
        next.take(action);
        enumerate(&next, seat, ends)
    })
}

#[test]
fn a_small_turn_is_searched_whole_and_gives_its_best_line() {
    let mut with_a_choice = 0;
    at_decisions(|planner, root| {
        let (rules, seat, mut ends) = (planner.rules, root.seat.unwrap(), Vec::new());
        if enumerate(root, seat, &mut ends).is_none() {
            return;
        }
        let utilities = ends.iter().map(|end| Estimate::terminal(end, rules).utility(rules, seat));
        let best = utilities.clone().fold(f32::MIN, f32::max);
        let result =
            |planner: &Planner| (planner.ends.len(), planner.best().estimate.utility(rules, seat));
        search_at_once(planner, root, 1000, 1000);
        assert_eq!(result(planner), (ends.len(), best));

        let asked = search_in_waves(planner, root, 1000, 16);
        assert_eq!(result(planner), (ends.len(), best));
        let distinct: HashSet<_> =
            ends.iter().filter(|end| !end.is_over()).map(State::key).collect();
        assert_eq!(asked.len(), distinct.len());
        assert_eq!(HashSet::from_iter(asked), distinct);
        with_a_choice += usize::from(utilities.fold(f32::MAX, f32::min) < best);
    });
    assert!(with_a_choice >= 10, "only {with_a_choice} turns had a worse line");
}

#[test]
fn plans_are_legal_whole_turns_that_differ_and_come_best_first() {
    at_decisions(|planner, root| {
        search_in_waves(planner, root, 60, 25);
        let (rules, seat, plans) =
            (planner.rules, root.seat.unwrap(), planner.plans(5, 2, f32::INFINITY));
        assert!((1..=5).contains(&plans.len()));
        assert!(plans.is_sorted_by_key(|plan| -plan.estimate.utility(rules, seat)));
        let mut lines = HashSet::new();
        for Plan { actions, estimate } in &plans {
            let mut turn = root.clone();
            for &action in actions {
                assert!(turn.seat.is_some() && turn.legal.contains(action));
                turn.take(action);
            }
            assert_eq!(turn.seat, None);
            assert_eq!(estimate.scores, Estimate::terminal(&turn.state, rules).scores);
            assert!(lines.insert(actions.iter().map(|&a| rules.id(a)).collect::<Vec<_>>()));
            assert!(plans.iter().filter(|other| other.actions[0] == actions[0]).count() <= 2);
        }
    });
}

#[test]
fn a_search_in_parts_or_in_waves_of_one_equals_one_at_once() {
    at_decisions(|planner, root| {
        search_at_once(planner, root, 40, 40);
        let at_once = planner.plans(5, 5, f32::INFINITY);
        search_at_once(planner, root, 40, 15);
        assert_eq!(planner.plans(5, 5, f32::INFINITY), at_once);
        search_in_waves(planner, root, 40, 1);
        assert_eq!(planner.plans(5, 5, f32::INFINITY), at_once);
    });
}

#[test]
fn a_killer_line_is_the_first_that_is_played() {
    at_decisions(|planner, root| {
        search_at_once(planner, root, 60, 60);
        for plan in planner.plans(3, 1, f32::INFINITY) {
            planner.start(1);
            planner.try_first([plan.actions.clone().into()].into_iter());
            finish(planner, root, 1);
            assert_eq!(planner.best(), plan);
        }
    });
}

#[test]
fn plans_keep_within_their_margin() {
    let mut left_out = 0;
    at_decisions(|planner, root| {
        search_at_once(planner, root, 40, 40);
        let utility = |plan: &Plan| plan.estimate.utility(planner.rules, root.seat.unwrap());
        let floor = utility(&planner.best()) - 1.5;
        let (near, far): (Vec<_>, Vec<_>) =
            planner.plans_within(f32::INFINITY).partition(|plan| utility(plan) >= floor);
        assert_eq!(planner.plans_within(1.5).collect::<Vec<_>>(), near);
        left_out += far.len();
    });
    assert!(left_out > 50);
}
