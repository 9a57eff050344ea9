//! Finds the greedy bot's weights by self-play, or fits the search's estimate to its games.
//!
//! `cargo run --release --example tune -- weights GENERATIONS RULESET.json...` prints the lines of
//! `bots/weights.rs`; `estimate GAMES` in its place prints the table of `bots/estimate.rs`.

use std::{env, error::Error, fs};

use nucleum_core::{
    Legal, Luck, Rules, Settings, State,
    bots::{FEATURES, Greedy, features},
    ids::{Id, Seat},
};
use rayon::prelude::*;

const PAIRS: u64 = 96;
const GAMES: u64 = 8;
/// Trials differ from the current weights by this share of each weight's size.
const NOISE_SCALE: f32 = 0.15;
const LEARNING_RATE: f32 = 0.03;
/// A rival's VP counts for half, so that the bot learns to score and not just to spoil.
const RIVAL_WEIGHT: f32 = 0.5;
/// Each further turn costs `OVERTIME_PENALTY` VP, so that the bot learns to end the game.
const TARGET_TURNS: f32 = 25.0;
const OVERTIME_PENALTY: f32 = 6.0;

fn random(seed: u64, n: u64) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    std::hash::Hash::hash(&(seed, n), &mut hasher);
    std::hash::Hasher::finish(&hasher)
}

fn play(
    rules: &Rules,
    seed: u64,
    bot: impl Fn(Seat) -> Greedy,
    mut watch: impl FnMut(&State),
) -> State {
    let settings =
        Settings { max_turns: Some(50 * rules.num_seats() as u32), ..Settings::default() };
    let mut state = State::new(rules, &settings).expect("the settings name no Experiment");
    let (mut luck, mut legal, mut made) = (Luck::new(seed), Legal::new(), 0);
    let bots: Vec<Greedy> = rules.all_seats().map(bot).collect();
    while let Some(seat) = state.next_decision(rules, &mut luck, &mut legal) {
        watch(&state);
        made += 1;
        let action = bots[seat.index()].choose(&state, rules, seat, &legal, random(seed, made));
        state.apply(rules, seat, action);
    }
    state
}

/// How well the trial does in one seat against the current weights in the others.
fn fitness(rulesets: &[Rules], trial: Greedy, current: Greedy, seed: u64) -> f32 {
    let game = |game: u64| {
        let rules = &rulesets[game as usize % rulesets.len()];
        let (seed, seats) = (random(seed, game), rules.num_seats());
        let own = seed as usize % seats;
        let end =
            play(rules, seed, |seat| if seat.index() == own { trial } else { current }, |_| {});
        let scores = end.scores(rules);
        let others = (scores.iter().sum::<i32>() - scores[own]) as f32 / (seats - 1) as f32;
        let overtime = (end.turn() as f32 / seats as f32 - TARGET_TURNS).max(0.0);
        scores[own] as f32 - RIVAL_WEIGHT * others - OVERTIME_PENALTY * overtime
    };
    (0..GAMES).map(game).sum::<f32>() / GAMES as f32
}

/// Evolution strategies with mirrored trials on the same deals.
fn tune_weights(rulesets: &[Rules], generations: u64) {
    let mut current = Greedy::TUNED;
    let mut momentum = vec![0.0; current.weights().len()];
    for generation in 0..generations {
        let sizes: Vec<f32> =
            current.weights().iter().map(|(name, weight)| size(name, **weight)).collect();
        let sign = |pair: u64, index: usize| {
            if random(random(generation, pair), !(index as u64)) & 1 == 0 { 1.0 } else { -1.0 }
        };
        let trial = |pair: u64, direction: f32| {
            let mut trial = current;
            for (index, (_, weight)) in trial.weights().into_iter().enumerate() {
                *weight += direction * sign(pair, index) * NOISE_SCALE * sizes[index];
            }
            fitness(rulesets, trial, current, random(generation, pair))
        };
        let merits: Vec<[f32; 2]> =
            (0..PAIRS).into_par_iter().map(|p| [trial(p, 1.0), trial(p, -1.0)]).collect();
        let noise =
            merits.iter().map(|[up, down]| (up - down).powi(2)).sum::<f32>().sqrt().max(1e-3);
        let rate = LEARNING_RATE * (1.0 - 0.8 * generation as f32 / generations as f32);
        for (index, (_, weight)) in current.weights().into_iter().enumerate() {
            let slope: f32 =
                (0..).zip(&merits).map(|(p, [up, down])| sign(p, index) * (up - down)).sum();
            momentum[index] = 0.5 * momentum[index] + slope / noise;
            *weight += rate * sizes[index] * momentum[index].clamp(-4.0, 4.0);
        }
        let mean = merits.as_flattened().iter().sum::<f32>() / (2 * PAIRS) as f32;
        eprintln!("generation {generation}: merit {mean:.1}");
    }
    for (name, weight) in current.weights() {
        println!("    {name} = {weight:.3},");
    }
}

fn size(name: &str, weight: f32) -> f32 {
    if name == "length" { 0.0 } else { weight.abs() + 0.15 }
}

/// Least squares for what a seat still gains, relative to the others, from the start of a turn on.
fn fit_estimate(rulesets: &[Rules], games: u64) {
    let mut system = [[0f64; FEATURES + 1]; FEATURES];
    for game in 0..games {
        let (rules, mut seen) = (&rulesets[game as usize % rulesets.len()], Vec::<State>::new());
        let end = play(
            rules,
            game,
            |_| Greedy::TUNED,
            |state| {
                if state.turn() > seen.last().map_or(0, State::turn) {
                    seen.push(*state);
                }
            },
        );
        let (first, second) = (Seat::new(0), Seat::new(1));
        for state in &seen {
            let row = |seat: Seat| {
                let gain = end.score(rules, seat).total() - state.score(rules, seat).total();
                features(state, rules, seat).into_iter().chain([gain as f32]).map(f64::from)
            };
            let row: Vec<f64> = row(first).zip(row(second)).map(|(a, b)| a - b).collect();
            for (equation, x) in system.iter_mut().zip(&row) {
                equation.iter_mut().zip(&row).for_each(|(sum, y)| *sum += x * y);
            }
        }
    }
    for pivot in 0..FEATURES {
        // A little ridge keeps a feature that never differs at 0.
        system[pivot][pivot] += 1.0;
        let solved = system[pivot].map(|x| x / system[pivot][pivot]);
        for equation in &mut system {
            let factor = equation[pivot];
            equation.iter_mut().zip(solved).for_each(|(x, y)| *x -= factor * y);
        }
        system[pivot] = solved;
    }
    for pair in system.chunks(2) {
        println!("    {:.3}, {:.3},", pair[0][FEATURES], pair[1][FEATURES]);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let usage = "usage: tune weights|estimate COUNT RULESET.json...";
    let [what, count, files @ ..] = &arguments[..] else { return Err(usage.into()) };
    let read = |file| Ok::<_, Box<dyn Error>>(Rules::from_json(&fs::read_to_string(file)?)?);
    let rulesets = files.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    match what.as_str() {
        "weights" if !rulesets.is_empty() => tune_weights(&rulesets, count.parse()?),
        "estimate" if !rulesets.is_empty() => fit_estimate(&rulesets, count.parse()?),
        _ => return Err(usage.into()),
    }
    Ok(())
}
