//! The loop with its draws made from a seed, for playouts, batches and searches.

use super::Node;
use crate::{
    action::{Action, Choices, Legal},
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
        self.advance_and_list(rules, luck, legal, None)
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
        self.advance_and_list(rules, luck, legal, Some((seat, action)))
    }

    fn advance_and_list(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Legal,
        taken: Option<(Seat, Action)>,
    ) -> Option<Seat> {
        let mut choices = Choices::new();
        let seat = self.advance(rules, luck, &mut choices, taken);
        legal.clear();
        legal.extend(choices.iter(&rules.by_code));
        seat
    }

    /// Applies the action taken, if any, and runs on to the next decision; None if there is none.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Choices,
        taken: Option<(Seat, Action)>,
    ) -> Option<Seat> {
        self.play_on(rules, luck, legal, taken, |_| None)
    }

    /// Plays on for as long as `pick` gives the index of an action among so many.
    #[inline(always)]
    pub(crate) fn play_on(
        &mut self,
        rules: &Rules,
        luck: &mut Luck,
        legal: &mut Choices,
        mut taken: Option<(Seat, Action)>,
        mut pick: impl FnMut(u32) -> Option<u32>,
    ) -> Option<Seat> {
        loop {
            match self.run_on(rules, legal, taken.take(), |_, _, _| {}) {
                Node::Decision(seat) => match pick(legal.len()) {
                    Some(index) => taken = Some((seat, legal.nth(&rules.by_code, index))),
                    None => return Some(seat),
                },
                Node::Chance(stream) => self.draw(rules, luck, stream, legal),
                Node::Over => return None,
            }
        }
    }

    #[inline(never)]
    fn draw(&mut self, rules: &Rules, luck: &mut Luck, stream: Stream, listed: &Choices) {
        let outcome =
            self.sample_among(rules, luck, stream, listed.len(), |n| listed.nth(&rules.by_code, n));
        luck.spend(stream, outcome);
        self.apply_outcome(rules, outcome);
    }

    /// Plays a game again, listing every decision in full and taking the action at the given place
    /// in each list. False unless the last of them ends the game.
    #[inline(never)]
    pub fn replay(&mut self, rules: &Rules, mut luck: Luck, places: &[u16]) -> bool {
        let mut places = places.iter().map(|&place| u32::from(place));
        self.play_on(rules, &mut luck, &mut Choices::new(), None, |len| {
            places.next().filter(|&place| place < len)
        });
        self.is_over() && places.next().is_none()
    }
}
