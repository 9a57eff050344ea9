//! The observations of many games, on threads.

use super::Cell;
use crate::{game::Game, play::Node, threads::StepThreads};

/// The games that a thread takes at once.
const CHUNK: usize = 64;
/// With fewer games than this for each thread, starting it costs more than it saves.
const MIN_GAMES_PER_THREAD: usize = 256;

/// Writes a row for each game, for the seat that decides, or else the one whose turn it is. The
/// games must have the same ids and layout.
pub fn observe_many<C: Cell>(
    games: &[Game],
    observations: &mut [C],
    masks: Option<&mut [bool]>,
    threads: usize,
) {
    let Some(rules) = games.first().map(Game::rules) else { return };
    let (size, ids) = (rules.layout.size(), rules.num_actions());
    let mut masks = masks.unwrap_or_default().chunks_mut(CHUNK * ids);
    let rows = games.chunks(CHUNK).zip(observations.chunks_mut(CHUNK * size));
    let chunks = rows.map(|rows| (rows, masks.next().unwrap_or_default()));
    let mut threads = StepThreads::new(threads.min(games.len() / MIN_GAMES_PER_THREAD));
    threads.each(chunks, |((games, observations), masks)| {
        for (game, row) in games.iter().zip(observations.chunks_mut(size)) {
            let seat = match game.node() {
                Node::Decision(seat) => seat,
                _ => game.state().turn_player(),
            };
            game.state().observe(game.rules(), game.node(), seat, row);
        }
        games.iter().zip(masks.chunks_mut(ids)).for_each(|(game, mask)| game.fill_mask(mask));
    });
}
