//! Games given as lists of indices into the legal actions, so that a failure shrinks.

mod common;

use std::sync::Arc;

use common::{EXPANDED, RULES, settings};
use nucleum_core::{Chance, Game, Node, Rules, State};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

/// Every game on the way, from the start to the last pick or the end.
fn play(
    rules: &Arc<Rules>,
    seed: u64,
    explicit: bool,
    any_time: bool,
    picks: &[Index],
) -> Vec<Game> {
    let chance = if explicit { Chance::Explicit } else { Chance::Sampled };
    let start = State::new(rules, &settings(any_time)).unwrap();
    let mut game = Game::new(rules.clone(), start, seed, chance);
    let mut games = vec![game.clone()];
    for pick in picks {
        if game.node() == Node::Over {
            break;
        }
        game.apply(*pick.get(game.legal_actions())).unwrap();
        games.push(game.clone());
    }
    games
}

fn rules(expanded: bool) -> Arc<Rules> {
    if expanded { EXPANDED.clone() } else { RULES.clone() }
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), 0..1200)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_retraces_a_game(
        expanded: bool, seed: u64, explicit: bool, any_time: bool, picks in picks()
    ) {
        let rules = rules(expanded);
        let mut games = play(&rules, seed, explicit, any_time, &picks);
        let mut game = games.pop().unwrap();
        for earlier in games.iter().rev() {
            prop_assert!(game.undo(1));
            prop_assert_eq!(game.state(), earlier.state());
            prop_assert_eq!(game.luck(), earlier.luck());
            prop_assert_eq!(game.legal_actions(), earlier.legal_actions());
        }
        prop_assert!(!game.undo(1));
    }

    #[test]
    fn every_position_reads_back(
        expanded: bool, seed: u64, explicit: bool, any_time: bool, picks in picks()
    ) {
        let rules = rules(expanded);
        for game in play(&rules, seed, explicit, any_time, &picks) {
            let json = game.state().to_json(&rules);
            let state = State::from_json(&rules, &settings(any_time), &json).unwrap();
            let read = Game::new(rules.clone(), state, seed, Chance::Explicit);
            prop_assert_eq!(read.state(), game.state());
            prop_assert_eq!(read.state().key(), game.state().key());
            prop_assert_eq!(read.legal_actions(), game.legal_actions());
        }
    }

    #[test]
    fn every_reading_of_the_legal_actions_agrees(
        expanded: bool, seed: u64, explicit: bool, any_time: bool, picks in picks()
    ) {
        let rules = rules(expanded);
        for game in play(&rules, seed, explicit, any_time, &picks).iter().step_by(7) {
            let legal: Vec<_> =
                rules.actions().iter().copied().filter(|&action| game.is_legal(action)).collect();
            prop_assert_eq!(game.legal_actions(), &legal[..]);
            prop_assert_eq!(game.legal_count(), legal.len());
            prop_assert!((0..).map_while(|index| game.nth_legal(index)).eq(game.legal()));
            prop_assert!(game.legal_ids().eq(legal.iter().map(|&action| rules.id(action))));
            let mut mask = vec![true; rules.num_actions()];
            game.fill_mask(&mut mask);
            let mut flags = mask.iter().zip(rules.actions());
            prop_assert!(flags.all(|(&flag, &action)| flag == game.is_legal(action)));
        }
    }

    #[test]
    fn only_listed_actions_are_accepted(
        expanded: bool, seed: u64, explicit: bool, any_time: bool, picks in picks()
    ) {
        let rules = rules(expanded);
        let game = play(&rules, seed, explicit, any_time, &picks).pop().unwrap();
        for &action in rules.actions() {
            let mut tried = game.clone();
            let accepted = tried.apply(action).is_ok();
            prop_assert_eq!(accepted, game.legal_actions().contains(&action));
            prop_assert!(accepted || tried.state() == game.state());
        }
    }
}
