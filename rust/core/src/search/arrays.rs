//! The arrays that a batched search fills, with a row for each game.

use std::iter::repeat_with;

use super::{root::RootResult, tree::Edge};
use crate::{
    game::Game,
    ids::{Id, Seat},
    observation::Cell,
    play::Node,
    rules::{Rules, set_only},
    state::State,
};

/// The positions that a search wants evaluated. Row `i` belongs to game `i`.
#[derive(Debug)]
pub struct LeafArrays<'a, C> {
    /// For the seat that decides.
    pub observations: &'a mut [C],
    /// A flag for each action id.
    pub masks: &'a mut [bool],
    /// The seat that decides.
    pub seats: &'a mut [i64],
    /// What final scoring would give each seat now, clockwise from the one that decides. Leave it
    /// empty to save the time.
    pub scores: &'a mut [i32],
    /// False if the game needs no evaluation this time. Its row then shows its root.
    pub needed: &'a mut [bool],
}

impl<'a, C: Cell> LeafArrays<'a, C> {
    /// Splits the arrays into parts of so many rows.
    pub(super) fn chunks(
        self,
        rules: &Rules,
        rows: usize,
    ) -> impl Iterator<Item = Self> + use<'a, C> {
        let observations = self.observations.chunks_mut(rows * rules.layout.size());
        let masks = self.masks.chunks_mut(rows * rules.num_actions());
        let scores =
            self.scores.chunks_mut(rows * rules.seats).chain(repeat_with(Default::default));
        let small = self.seats.chunks_mut(rows).zip(self.needed.chunks_mut(rows));
        observations.zip(masks).zip(scores).zip(small).map(
            |(((observations, masks), scores), (seats, needed))| Self {
                observations,
                masks,
                seats,
                scores,
                needed,
            },
        )
    }

    /// Fills a single row with a decision and its legal ids.
    pub(super) fn write(
        &mut self,
        rules: &Rules,
        state: &State,
        seat: Seat,
        ids: impl Iterator<Item = u16>,
    ) {
        state.observe(rules, Node::Decision(seat), seat, self.observations);
        set_only(ids, self.masks);
        self.seats[0] = seat.index() as i64;
        for (cell, seat) in self.scores.iter_mut().zip(rules.clockwise(seat)) {
            *cell = state.score(rules, seat).total();
        }
    }

    pub(super) fn write_game(&mut self, game: &Game) {
        if let Node::Decision(seat) = game.node() {
            self.write(game.rules(), game.state(), seat, game.legal_ids());
        }
    }
}

/// What a finished search has found. Row `i` belongs to game `i`.
#[derive(Debug)]
pub struct ResultArrays<'a> {
    /// The id to play.
    pub actions: &'a mut [i64],
    /// The improved policy, by id.
    pub policies: &'a mut [f32],
    /// Each seat's share of the win, clockwise from the one that decides.
    pub values: &'a mut [f32],
    /// The deciding seat's share after each id; NaN for one that no simulation took.
    pub action_values: &'a mut [f32],
    /// The simulations that started with each id.
    pub visits: &'a mut [i32],
}

impl ResultArrays<'_> {
    pub(super) fn write(
        &mut self,
        row: usize,
        (game, seat): (&Game, Seat),
        edges: &[Edge],
        result: RootResult,
    ) {
        let rules = game.rules();
        self.actions[row] = edges[result.best].id.into();
        for (edge, share) in edges.iter().zip(result.policy) {
            let cell = row * rules.num_actions() + usize::from(edge.id);
            (self.policies[cell], self.visits[cell]) = (share as f32, edge.visits as i32);
            self.action_values[cell] = if edge.visits > 0 { edge.value } else { f32::NAN };
        }
        for (cell, seat) in self.values[row * rules.seats..].iter_mut().zip(rules.clockwise(seat)) {
            *cell = result.values[seat.index()];
        }
    }
}
