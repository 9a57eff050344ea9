//! Writes the positions that wait for their evaluation to the caller's arrays.

use super::{BatchPlanner, game_search::GameSearch};
use crate::{expert::FEATURES, play::Node, rules::Rules};

/// What an evaluator sees of a position, for each seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    /// The expert's [features](crate::expert::Features).
    Features,
    /// The seat's [observation](crate::State::observe).
    Observations,
}

impl Inputs {
    /// The cells for one seat.
    pub fn width(self, rules: &Rules) -> usize {
        match self {
            Self::Features => FEATURES,
            Self::Observations => rules.layout.size(),
        }
    }
}

/// Arrays with at least a row for each waiting leaf. Seats count from 0.
#[derive(Debug)]
pub struct LeafRows<'a> {
    /// The place of the leaf's game in the batch.
    pub games: &'a mut [i64],
    /// Rows by seats: what final scoring would give now.
    pub scores: &'a mut [f32],
    /// Rows by seats by the [width](Inputs::width) of the inputs.
    pub inputs: &'a mut [f32],
}

impl BatchPlanner<'_> {
    /// Writes the waiting leaves, which stay the same until they are answered. Any further rows
    /// repeat the last leaf.
    pub fn write_leaves(&mut self, kind: Inputs, out: LeafRows) {
        let Some(first) = self.active.first() else { return };
        let (rows, seats) = (self.rows(), self.seats);
        let cells = seats * kind.width(first.features.rules);
        let (mut games, mut scores, mut inputs) =
            (&mut *out.games, &mut *out.scores, &mut *out.inputs);
        let parts = self.active.iter().map(|search| {
            let rows = search.leaves.len();
            let part = LeafRows {
                games: take(&mut games, rows),
                scores: take(&mut scores, rows * seats),
                inputs: take(&mut inputs, rows * cells),
            };
            (search, part)
        });
        self.threads.each(parts, |(search, part)| write(search, kind, part));
        repeat_last(out.games, rows, 1);
        repeat_last(out.scores, rows, seats);
        repeat_last(out.inputs, rows, cells);
    }
}

fn write(search: &GameSearch, kind: Inputs, out: LeafRows) {
    let rules = search.features.rules;
    let (seats, width) = (rules.seats, kind.width(rules));
    out.games.fill(search.game as i64);
    let rows = out.scores.chunks_mut(seats).zip(out.inputs.chunks_mut(seats * width));
    let mut writer = search.features.writer();
    for (state, (scores, inputs)) in search.leaves.iter().zip(rows) {
        let so_far = match kind {
            Inputs::Features => writer.write(state, inputs.as_chunks_mut().0),
            Inputs::Observations => {
                for (seat, cells) in rules.all_seats().zip(inputs.chunks_mut(width)) {
                    state.observe(rules, Node::Decision(state.turn_player()), seat, cells);
                }
                state.scores(rules).map(|vp| vp as f32)
            }
        };
        scores.copy_from_slice(&so_far[..seats]);
    }
}

fn take<'a, T>(rest: &mut &'a mut [T], cells: usize) -> &'a mut [T] {
    rest.split_off_mut(..cells).expect("there is a row for each leaf")
}

fn repeat_last<T: Copy>(cells: &mut [T], rows: usize, width: usize) {
    let (written, padding) = cells.split_at_mut(rows * width);
    if let Some(last) = written.rchunks(width).next() {
        padding.chunks_mut(width).for_each(|row| row.copy_from_slice(last));
    }
}
