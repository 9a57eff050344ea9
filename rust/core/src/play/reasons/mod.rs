//! Why an action is not legal. Play never calls this.
//!
//! Nothing here decides what is legal: it only names a cause for what the loop did not list. Every
//! amount that is missing comes from the loop's own tests, by way of `shortfall`.

mod building;
mod effects;
mod energize;
mod reason;
mod shortfall;
mod turn;

use std::mem::discriminant;

pub use reason::Reason;

use super::Node;
use crate::{
    action::{Action, Choices},
    ids::Seat,
    rules::Rules,
    state::{Phase, Player, State, Step},
};

/// One seat's decision, with what the loop has listed for it.
#[derive(Clone, Copy)]
struct Decision<'a> {
    state: &'a State,
    rules: &'a Rules,
    seat: Seat,
    legal: &'a Choices,
}

impl State {
    /// None if the action is among `legal`, which the loop has listed for this node.
    pub(crate) fn why_not(
        &self,
        rules: &Rules,
        node: Node,
        legal: &Choices,
        action: Action,
    ) -> Option<Reason> {
        (!legal.contains(action)).then(|| match node {
            Node::Over => Reason::GameOver,
            Node::Chance(_) if lists_kind(rules, legal, action) => Reason::Absent,
            Node::Chance(_) => Reason::DrawDue,
            Node::Decision(seat) => {
                Decision { state: self, rules, seat, legal }.why(action).unwrap_or(Reason::NotAsked)
            }
        })
    }

    /// Each of the candidates that is in view and not legal.
    pub(crate) fn reasons(
        &self,
        rules: &Rules,
        node: Node,
        legal: &Choices,
        candidates: &[Action],
    ) -> Vec<(Action, Reason)> {
        let with_reason =
            |&action: &Action| Some((action, self.why_not(rules, node, legal, action)?));
        let all = candidates.iter().filter_map(with_reason);
        all.filter(|(_, reason)| reason.is_in_view()).collect()
    }

    /// The reasons at the seat's decision after a legal action. If the engine takes that itself and
    /// it is part of an action under way, also those at the further choices of that action.
    pub(crate) fn reasons_after(
        &self,
        rules: &Rules,
        seat: Seat,
        action: Action,
        candidates: &[Action],
    ) -> Vec<(Action, Reason)> {
        let (mut state, mut legal, mut decisions) = (*self, Choices::new(), Vec::new());
        let node = state.run_on(rules, &mut legal, Some((seat, action)), |state, seat, only| {
            let mut legal = Choices::new();
            legal.push(only);
            decisions.push((*state, Node::Decision(seat), legal));
        });
        decisions.push((state, node, legal));

        let mut found = Vec::new();
        for (index, (state, node, legal)) in decisions.iter().enumerate() {
            let same_turn = state.turn() == self.turn() && state.phase == self.phase;
            let same_action = index == 0 || state.task.is_some() && decisions[0].0.task.is_some();
            if *node != Node::Decision(seat) || !same_turn || !same_action {
                break;
            }
            found.extend(state.reasons(rules, *node, legal, candidates));
        }
        found.sort_by_key(|&(action, _)| action);
        found.dedup_by_key(|&mut (action, _)| action);
        found
    }
}

fn lists_kind(rules: &Rules, legal: &Choices, action: Action) -> bool {
    legal.iter(&rules.by_code).any(|other| discriminant(&other) == discriminant(&action))
}

impl Decision<'_> {
    /// None if the decision is about something else.
    fn why(&self, action: Action) -> Option<Reason> {
        use Action::*;
        match action {
            Done => Some(Reason::Required),
            Do(_) | Patron | PatronDo(_) => self.why_no_effect(action),
            Build(_) | UrbanSite(_) => self.why_no_building(action),
            Mine(_) | Turbine(_) | CoalMine(_) | IndustrySite(_) => self.why_no_industry(action),
            Copy(_) | Power(_) | PowerOnBoard(_) | Plant(_) => self.why_no_energize(action),
            Burn(_) | Fee(_) | Import(_) | Enrich(_) | Bid(_) => self.why_not_so_many(action),
            RechargeWith(_) | Play(_) | Rail(_) | Fulfill(_) | Unlock(_) | Move(_) | Store(_) => {
                self.why_not_in_turn(action)
            }
            ConvertWorker | ConvertUranium(_) => Some(self.why_no_conversion(action)),
            Buy(tile) => self.why_no_tile(tile),
            _ if self.asks(action) => self.why_not_this_one(action),
            _ => None,
        }
    }

    fn player(&self) -> &Player {
        &self.state[self.seat]
    }

    /// Whether an action of the same kind is legal.
    fn asks(&self, action: Action) -> bool {
        lists_kind(self.rules, self.legal, action)
    }

    /// The step that is being decided, if it is one.
    fn step(&self) -> Option<Step> {
        self.state.next_step().filter(|_| self.state.task.is_none())
    }

    /// Whether the seat is in its own turn, with no action under way.
    fn is_free(&self) -> bool {
        let state = self.state;
        state.phase == Phase::Play && state.task.is_none() && self.seat == state.turn_player
    }

    fn opens_turn(&self) -> bool {
        self.is_free() && self.step().is_none()
    }
}
