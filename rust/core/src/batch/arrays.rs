//! The arrays that a batch fills.

use crate::rules::Rules;

/// The arrays that a step of a [`Batch`](super::Batch) fills, each with one row for each game.
pub struct StepArrays<'a, C = f32> {
    /// What the deciding seat sees: [`Layout::size`](crate::Layout::size) cells a game.
    pub observations: &'a mut [C],
    /// Which ids are legal: [`Rules::num_actions`] flags a game.
    pub masks: &'a mut [bool],
    /// The seat that decides next.
    pub current_player: &'a mut [i64],
    /// A [`Reward`](super::Reward) for each seat; all 0 unless this step ended the game.
    pub rewards: &'a mut [f32],
    /// Whether this step ended the game by the rules.
    pub terminated: &'a mut [bool],
    /// Whether this step ended the game by the cap on turns.
    pub truncated: &'a mut [bool],
}

/// How much of the observations and masks a call must write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refill {
    /// Every cell, whatever the arrays hold.
    All,
    /// Only what changes. If the last call was of this kind too, it must have had the same arrays,
    /// and they must hold what it left there.
    Changes,
}

impl<'a, C> StepArrays<'a, C> {
    /// Splits the arrays into chunks of `games` rows.
    #[inline]
    pub(super) fn split(
        self,
        rules: &Rules,
        games: usize,
    ) -> impl Iterator<Item = Self> + use<'a, C> {
        let mut observations = self.observations.chunks_mut(games * rules.layout.size());
        let mut masks = self.masks.chunks_mut(games * rules.num_actions());
        let mut current_player = self.current_player.chunks_mut(games);
        let mut rewards = self.rewards.chunks_mut(games * rules.seats);
        let mut terminated = self.terminated.chunks_mut(games);
        let mut truncated = self.truncated.chunks_mut(games);
        std::iter::from_fn(move || {
            Some(Self {
                observations: observations.next()?,
                masks: masks.next()?,
                current_player: current_player.next()?,
                rewards: rewards.next()?,
                terminated: terminated.next()?,
                truncated: truncated.next()?,
            })
        })
    }
}
