//! Why a game's other actions are not legal.

use super::Game;
use crate::{
    action::{Action, IllegalAction},
    play::{Node, Reason},
};

impl Game {
    /// Why the action is not among the legal ones; None if it is.
    ///
    /// ```
    /// # use nucleum_core::*;
    /// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
    /// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
    /// # let state = State::new(&rules, &Settings::default())?;
    /// let game = Game::new(rules, state, 7, Chance::Sampled);
    ///
    /// // The game opens with the pick of an Experiment.
    /// assert_eq!(game.why_not(game.legal_actions()[0]), None);
    /// assert_eq!(game.why_not(Action::Recharge), Some(Reason::NotAsked));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_not(&self, action: Action) -> Option<Reason> {
        self.state().why_not(&self.rules, self.node, self.choices(), action)
    }

    /// Each of the candidates that is not legal and whose reason [is in view](Reason::is_in_view).
    pub fn reasons(&self, candidates: &[Action]) -> Vec<(Action, Reason)> {
        self.state().reasons(&self.rules, self.node, self.choices(), candidates)
    }

    /// As `reasons`, for the seat's decision that follows this action, even if the engine takes it
    /// itself; and then for the further choices of the same action too. It stops at any draw.
    pub fn reasons_after(
        &self,
        action: Action,
        candidates: &[Action],
    ) -> Result<Vec<(Action, Reason)>, IllegalAction> {
        match self.node {
            _ if !self.is_legal(action) => Err(IllegalAction(action)),
            Node::Decision(seat) => {
                Ok(self.state().reasons_after(&self.rules, seat, action, candidates))
            }
            _ => Ok(Vec::new()),
        }
    }
}
