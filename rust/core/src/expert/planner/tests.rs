//! The planner with a network of zeros, whose forecast is the score so far.

use std::collections::HashSet;

use super::*;
use crate::{
    expert::{Features, Network},
    state::{Luck, State},
};

/// Calls `check` at every fifth decision of a greedy game, with a planner started there.
fn at_decisions(mut check: impl FnMut(&mut Planner, &Turn)) {
    let rules = &Rules::from_json(include_str!("../../../tests/data/base-4-players.json")).unwrap();
    let (features, network) = (Features::new(rules), Network::zeros());
    let mut planner = Planner::new(Evaluator::new(&features, &network));
    let start = State::new(rules, &Default::default()).unwrap();
    let (mut turn, mut legal) = (Turn::begin(rules, start, Luck::new(1)), Legal::new());
    for step in 0.. {
        while turn.seat.is_none() && !turn.state.is_over() {
            turn = Turn::begin(rules, turn.state, turn.luck);
        }
        let Some(seat) = turn.seat else { return assert!(step > 100) };
        if step % 5 == 0 {
            planner.start(&turn);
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
        assert_eq!(planner.search(root, 1000) as usize, ends.len());
        let utilities = ends.iter().map(|end| Forecast::terminal(end, rules).utility(rules, seat));
        let best = utilities.clone().fold(f32::MIN, f32::max);
        assert_eq!(planner.best().forecast.utility(rules, seat), best);
        with_a_choice += usize::from(utilities.fold(f32::MAX, f32::min) < best);
    });
    assert!(with_a_choice >= 10, "only {with_a_choice} turns had a worse line");
}

#[test]
fn plans_are_legal_whole_turns_that_differ_and_come_best_first() {
    at_decisions(|planner, root| {
        planner.search(root, 60);
        let (rules, seat, plans) = (planner.rules, root.seat.unwrap(), planner.plans(5, 2));
        assert!((1..=5).contains(&plans.len()));
        assert!(plans.is_sorted_by_key(|plan| -plan.forecast.utility(rules, seat)));
        let mut lines = HashSet::new();
        for Plan { actions, forecast } in &plans {
            let mut turn = root.clone();
            for &action in actions {
                assert!(turn.seat.is_some() && turn.legal.contains(action));
                turn.take(action);
            }
            assert_eq!(turn.seat, None);
            assert_eq!(forecast.scores, Forecast::terminal(&turn.state, rules).scores);
            assert!(lines.insert(actions.iter().map(|&a| rules.id(a)).collect::<Vec<_>>()));
            assert!(plans.iter().filter(|other| other.actions[0] == actions[0]).count() <= 2);
        }
    });
}

#[test]
fn a_search_in_parts_equals_one_at_once() {
    at_decisions(|planner, root| {
        let in_parts = (planner.search(root, 15) + planner.search(root, 25), planner.plans(5, 5));
        planner.start(root);
        assert_eq!((planner.search(root, 40), planner.plans(5, 5)), in_parts);
    });
}
