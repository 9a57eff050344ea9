//! Move generation, flood-fill and Energize routing, on positions from greedy games.
//!
//! ```sh
//! cargo bench -p nucleum-core --bench positions
//! ```

use std::{hint::black_box, ops::Range, sync::Arc};

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use nucleum_core::{Chance, Game, Legal, Policy, Rules, Settings, State};

const RULESETS: [(&str, &str); 2] = [
    ("base", include_str!("../tests/data/base-4-players.json")),
    ("expanded", include_str!("../tests/data/expanded-4-players.json")),
];

/// In percent of a game's decisions.
const STAGES: [(&str, Range<usize>); 2] = [("mid", 40..60), ("late", 80..100)];

/// About 4,000 positions a stage, so that a branch predictor cannot learn a handful.
const GAMES: u64 = 32;

/// Decisions from one stage of several games.
struct Positions {
    name: String,
    rules: Arc<Rules>,
    states: Vec<State>,
}

/// The state at each decision of one greedy game.
fn decisions(root: &Game, number: u64) -> Vec<State> {
    let played = root.played_out(Policy::Greedy, 1, number);
    let mut game =
        Game::new(root.rules().clone(), *root.start(), played.luck().seed, Chance::Sampled);
    let step = |action| {
        let before = *game.state();
        game.apply(action).expect("a game replays");
        before
    };
    played.history().into_iter().map(step).collect()
}

fn positions((ruleset, json): (&str, &str)) -> [Positions; 2] {
    let rules = Arc::new(Rules::from_json(json).expect("the ruleset is sound"));
    let state = State::new(&rules, &Settings::default()).expect("the defaults are sound");
    let root = Game::new(rules.clone(), state, 0, Chance::Explicit);
    let games: Vec<_> = (0..GAMES).map(|number| decisions(&root, number)).collect();
    STAGES.map(|(stage, Range { start, end })| Positions {
        name: format!("{ruleset}/{stage}"),
        rules: rules.clone(),
        states: (games.iter())
            .flat_map(|game| &game[game.len() * start / 100..game.len() * end / 100])
            .copied()
            .collect(),
    })
}

/// One iteration is a pass over a stage, so the throughput is in positions a second.
fn group(
    criterion: &mut Criterion,
    name: &str,
    stages: &[Positions],
    mut work: impl FnMut(&Rules, &mut State),
) {
    let mut group = criterion.benchmark_group(name);
    for Positions { name, rules, states } in stages {
        group.throughput(Throughput::Elements(states.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                || states.clone(),
                |states| states.iter_mut().for_each(|state| work(rules, black_box(state))),
                BatchSize::PerIteration,
            );
        });
    }
    group.finish();
}

fn benchmarks(criterion: &mut Criterion) {
    let stages: Vec<_> = RULESETS.into_iter().flat_map(positions).collect();

    // A state that rests at a decision has nothing to run on, so this only lists its actions.
    let mut legal = Legal::new();
    group(criterion, "move_generation", &stages, |rules, state| {
        black_box((state.settle(rules, &mut legal, |_| {}), &legal));
    });
    group(criterion, "flood_fill", &stages, |rules, state| {
        for network in state.networks(rules, state.turn_player()) {
            black_box(network);
        }
    });
    group(criterion, "energize_routing", &stages, |rules, state| {
        black_box(state.energize_options(rules, state.turn_player(), 0, 0));
    });
}

criterion_group!(benches, benchmarks);
criterion_main!(benches);
