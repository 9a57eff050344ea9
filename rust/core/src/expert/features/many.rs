//! The features of a batch of games.

use std::sync::Arc;

use super::{Features, Row};
use crate::{game::Game, threads::StepThreads};

/// With fewer games than this for each, threads take longer to start than they save.
const MIN_GAMES: usize = 64;

/// Fills a row for each game and seat. The games have one number of seats.
pub fn write_features(games: &[&Game], rows: &mut [Row], threads: usize) {
    let Some(seats) = games.first().map(|game| game.rules().seats) else { return };
    let mut threads = StepThreads::new(threads.min(games.len() / MIN_GAMES));
    let chunk = games.len().div_ceil(threads.size());
    threads.each(games.chunks(chunk).zip(rows.chunks_mut(chunk * seats)), |(games, rows)| {
        let mut by_game = rows.chunks_mut(seats);
        for alike in games.chunk_by(|a, b| Arc::ptr_eq(a.rules(), b.rules())) {
            let features = Features::new(alike[0].rules());
            let mut writer = features.writer();
            for (game, rows) in alike.iter().zip(&mut by_game) {
                writer.write(game.state(), rows);
            }
        }
    });
}
