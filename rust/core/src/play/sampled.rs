//! The loop with its draws made from a seed, for playouts, batches and searches.

use super::Node;
use crate::{
    action::{Action, Legal},
    ids::Seat,
    rules::Rules,
    state::{Luck, State, Stream},
};

impl State {
    /// Runs on, drawing by this luck, and lists the next decision; None if there is none.
    #[inline]
    pub fn next_decision(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Legal,
    ) -> Option<Seat> {
        self.advance(rules, luck, legal, None)
    }

    /// Applies an action that was listed for this seat, and goes on as `next_decision` does.
    #[inline]
    pub fn step(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Legal,
        seat: Seat,
        action: Action,
    ) -> Option<Seat> {
        self.advance(rules, luck, legal, Some((seat, action)))
    }

    /// The one copy of the whole loop that every sampled game shares.
    #[inline(never)]
    fn advance(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Legal,
        mut taken: Option<(Seat, Action)>,
    ) -> Option<Seat> {
        loop {
            match self.run_on(rules, legal, taken.take(), |_, _, _| {}) {
                Node::Decision(seat) => return Some(seat),
                Node::Chance(stream) => self.draw(rules, luck, stream, legal),
                Node::Over => return None,
            }
        }
    }

    #[inline(never)]
    fn draw(&mut self, rules: &Rules, luck: &mut Luck, stream: Stream, listed: &[Action]) {
        let outcome = self.sample(rules, luck, stream, listed);
        luck.spend(stream, outcome);
        self.apply_outcome(rules, outcome);
    }

    /// Plays a game again, listing every decision in full and taking the action at the given place
    /// in each list. False unless the last of them ends the game.
    pub fn replay(&mut self, rules: &Rules, mut luck: Luck, places: &[u16]) -> bool {
        let mut legal = Legal::new();
        let mut next = self.next_decision(rules, &mut luck, &mut legal);
        for &place in places {
            let Some((seat, &action)) = next.zip(legal.get(usize::from(place))) else {
                return false;
            };
            next = self.step(rules, &mut luck, &mut legal, seat, action);
        }
        self.is_over()
    }
}
