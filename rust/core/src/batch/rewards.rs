//! What the seats of a batch's games are paid.

use crate::{ids::Id, queries::leaders, rules::Rules, state::State};

/// What a seat gets for a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// When the game ends, the winners share 1.
    Win,
    /// When the game ends, the seat's score less the best score of the others.
    Margin,
    /// At every step, the change in the seat's score.
    Score,
}

impl Reward {
    /// Writes what each seat gets because the game has ended in this state.
    pub(super) fn pay_ending(self, rules: &Rules, state: &State, rewards: &mut [f32]) {
        let scores = state.scores(rules);
        let winners = leaders(rules, &scores);
        for (seat, cell) in rules.all_seats().zip(rewards) {
            let others = rules.clockwise(seat).skip(1).map(|other| scores[other.index()]);
            *cell += match self {
                Self::Win => f32::from(winners.contains(seat)) / winners.len() as f32,
                Self::Margin => (scores[seat.index()] - others.max().unwrap_or(0)) as f32,
                Self::Score => 0.0,
            };
        }
    }
}
