//! Whole turns: listing them, taking one, and solving the last one.
//!
//! A turn is the actions that the deciding seat takes until its turn ends, a draw is due or another
//! seat decides. The whole setup counts as one turn. Nothing here reads a game's luck.

mod endgame;
mod listing;

pub use endgame::Endgame;
pub use listing::Turns;

use crate::{
    action::{Action, Choices},
    game::Game,
    ids::Seat,
    play::{Node, TurnEnd},
    rules::Rules,
    state::State,
};

/// Steps that are no turn in the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the step with index {step} is illegal, or lies beyond the seat's turn")]
pub struct IllegalTurn {
    /// The index of the first step that cannot be taken.
    pub step: usize,
}

/// The seat that takes a turn, and where the turn ends.
#[derive(Debug, Clone, Copy)]
struct Mover {
    seat: Seat,
    end: TurnEnd,
}

/// A position within a turn, with its legal actions. Aligned, it is copied faster.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Frame {
    state: State,
    legal: Choices,
}

impl Mover {
    /// The game's deciding seat and its position; None unless a seat decides.
    fn of(game: &Game) -> Option<(Self, Frame)> {
        let Node::Decision(seat) = game.node() else { return None };
        let mut frame = Frame { state: *game.state(), legal: *game.choices() };
        let end = TurnEnd::of(&frame.state);
        end.cap(&mut frame.state);
        Some((Self { seat, end }, frame))
    }

    /// Takes a legal action. True if the turn goes on.
    #[inline]
    fn take(self, rules: &Rules, frame: &mut Frame, action: Action) -> bool {
        let Frame { state, legal } = frame;
        let node = state.settle_after(rules, legal, Some((self.seat, action)), &mut |_| {});
        node == Node::Decision(self.seat) && !self.end.is_reached(state)
    }
}

impl Game {
    /// Takes all of these actions for the deciding seat, or none.
    ///
    /// They may stop short of the turn's end. They may not go on past it, past a draw or into
    /// another seat's decision, so whether they are taken never depends on the game's luck.
    pub fn apply_turn(&mut self, steps: &[Action]) -> Result<(), IllegalTurn> {
        let (mover, mut frame) = Mover::of(self).ok_or(IllegalTurn { step: 0 })?;
        let mut goes_on = true;
        for (step, &action) in steps.iter().enumerate() {
            if !goes_on || !frame.legal.contains(action) {
                return Err(IllegalTurn { step });
            }
            goes_on = mover.take(self.rules(), &mut frame, action);
        }
        steps.iter().for_each(|&action| self.apply(action).expect("each step was tried"));
        Ok(())
    }
}
