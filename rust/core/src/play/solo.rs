//! The steps of a solo game: opening a Baron's turn, the die and the Logic deck.

use tinyvec::ArrayVec;

use crate::{
    action::{Action, Choices},
    ids::{Logic, Seat},
    rules::{MAX_LOGIC_CARDS, Rules},
    state::{State, Step, Stream, TurnKind},
};

impl State {
    #[cold]
    pub(super) fn open_baron_turn(&mut self, rules: &Rules) {
        (self.turn_kind, self.run.loop_counters.baron_steps) = (Some(TurnKind::Baron), 0);
        self.pending.push(Step::baron(self.turn_player, rules.solo().turn_job));
    }

    /// The faces of the die or the cards of the Logic deck, ascending and with their repeats.
    pub(super) fn solo_outcomes(
        &self,
        rules: &Rules,
        stream: Stream,
    ) -> ArrayVec<[Action; MAX_LOGIC_CARDS]> {
        let (solo, drawn) = (rules.solo(), &self.solo.logic_drawn);
        if stream == Stream::Die {
            return solo.die.iter().map(|&pips| Action::Roll(pips)).collect();
        }
        // A deck that is used up is about to be shuffled. Both lists ascend.
        let mut drawn = if drawn.len() < solo.logic_cards.len() { &drawn[..] } else { &[] };
        let is_left = |face: &&Logic| {
            drawn = &drawn[drawn.iter().take_while(|&other| other < face).count()..];
            let gone = drawn.first() == Some(face);
            drawn = &drawn[usize::from(gone)..];
            !gone
        };
        solo.logic_cards.iter().filter(is_left).map(|&face| Action::DrawLogic(face)).collect()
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
                self.work_on_baron(rules, Some(outcome), &mut Choices::new());
                return;
            }
        }
        self.pending.pop();
    }
}
