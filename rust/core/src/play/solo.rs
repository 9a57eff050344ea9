//! The steps of a solo game: opening a Baron's turn, the die and the Logic deck.

use super::{Node, draw::draw};
use crate::{
    action::{Action, Legal},
    ids::{Logic, Seat, Set},
    rules::Rules,
    state::{State, Step, Stream, TurnKind},
};

impl State {
    #[cold]
    pub(super) fn open_baron_turn(&mut self, rules: &Rules) {
        (self.turn_kind, self.run.baron_steps) = (Some(TurnKind::Baron), 0);
        self.pending.push(Step::baron(self.turn_player, rules.solo().turn_job));
    }

    pub(super) fn list_rolls(rules: &Rules, legal: &mut Legal) -> Option<Node> {
        let faces = rules.solo().die.chunk_by(PartialEq::eq);
        draw(Stream::Die, faces.map(|same| Action::Roll(same[0])), legal)
    }

    pub(super) fn list_logic_draw(&self, rules: &Rules, legal: &mut Legal) -> Option<Node> {
        let faces: Set<Logic> = rules.solo().logic_cards.iter().copied().collect();
        let left = faces.iter().filter(|&face| self.logic_cards_left(rules, face) > 0);
        draw(Stream::Logic, left.map(Action::DrawLogic), legal)
    }

    /// A deck that is used up is about to be shuffled.
    pub(super) fn logic_cards_left(&self, rules: &Rules, face: Logic) -> u32 {
        let (deck, drawn) = (&rules.solo().logic_cards, &self.solo.logic_drawn);
        let count = |cards: &[Logic]| cards.iter().filter(|&&card| card == face).count() as u32;
        count(deck).saturating_sub(if drawn.len() < deck.len() { count(drawn) } else { 0 })
    }

    /// The Baron whose step asked for the next draw, if one did.
    #[inline]
    pub(crate) fn drawing_baron(&self) -> Option<Seat> {
        match *self.pending.last()? {
            Step::Baron { seat, .. } | Step::Roll { seat } | Step::DrawLogic { seat } => Some(seat),
            _ => None,
        }
    }

    #[cold]
    pub(super) fn deal_to_baron(&mut self, rules: &Rules, outcome: Action) {
        let solo = &mut self.solo;
        match outcome {
            Action::Roll(pips) => solo.die = Some(pips),
            Action::DrawLogic(face) => {
                if solo.logic_drawn.len() == rules.solo().logic_cards.len() {
                    solo.logic_drawn.clear();
                }
                solo.logic_drawn.insert(solo.logic_drawn.partition_point(|&f| f < face), face);
                solo.logic_card = Some(face);
            }
            _ => {
                self.work_on_baron(rules, Some(outcome), &mut Legal::new());
                return;
            }
        }
        self.pending.pop();
    }
}
