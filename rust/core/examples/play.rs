//! Plays one game from an exported ruleset, and prints its actions and scores.
//!
//! ```sh
//! nucleum ruleset --players 3 --out rules.json
//! cargo run --release -p nucleum-core --example play -- rules.json 7
//! ```

use std::{
    env,
    error::Error,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
};

use nucleum_core::{Action, Chance, Game, Node, Rules, Settings, State, ids::Seat};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("play: {error}");
    ExitCode::from(2)
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let path = arguments.next().ok_or("usage: play RULESET [SEED]")?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse());
    let seed = seed.map_err(|_| "the seed must be a whole number")?;
    let rules = read(&path).map_err(|error| format!("{path}: {error}"))?;

    let state = State::new(&rules, &Settings::default())?;
    let mut game = Game::new(rules.clone(), state, seed, Chance::Sampled);
    let mut out = io::stdout().lock();
    while let Node::Decision(seat) = game.node() {
        let action = choose(&game, seat);
        writeln!(
            out,
            "seat {}: {}",
            rules.name(seat),
            rules.text(action).ok_or("the file lacks the actions' texts")?
        )?;
        game.apply(action)?;
    }
    Ok(writeln!(out, "scores: {:?}", &game.state().scores(&rules)[..rules.num_seats()])?)
}

fn read(path: &str) -> Result<Arc<Rules>, Box<dyn Error>> {
    Ok(Arc::new(Rules::from_json(&fs::read_to_string(path)?)?))
}

/// Looks one action ahead, and breaks ties by a hash.
fn choose(game: &Game, seat: Seat) -> Action {
    let value = |&action: &Action| {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let noise = hasher.hash_one((game.state().turn(), game.rules().id(action)));
        let mut copy = game.clone();
        // A plain copy would make the game's own next draws.
        copy.reseed(noise);
        copy.apply(action).expect("the action is legal");
        (copy.state().score(game.rules(), seat).total(), noise)
    };
    game.legal_actions().iter().copied().max_by_key(value).expect("a decision has an action")
}
