//! Taking and fulfilling Contracts.

use serde::{Deserialize, Serialize};

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    Action, Legal, Rules, Set, State,
    ids::{Contract, ContractSpace, Effect, Id, Seat},
    rules::{EffectKind, Event},
    state::{CONTRACT_SPACES, Step, Window},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TakeContract {
    pub(super) seat: Seat,
    effect: Effect,
    contract: Option<Contract>,
    space: Option<ContractSpace>,
}

impl TakeContract {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, contract: None, space: None }
    }

    pub(super) fn can_start(&self, state: &State) -> bool {
        state[self.seat].contracts.contains(&None) && state.board.offer.iter().any(Option::is_some)
    }

    fn on_offer(state: &State) -> Set<Contract> {
        state.board.offer.into_iter().flatten().collect()
    }

    fn empty_spaces(&self, state: &State) -> Set<ContractSpace> {
        let contracts = state[self.seat].contracts;
        (0..CONTRACT_SPACES)
            .filter(|&space| contracts[space].is_none())
            .map(ContractSpace::new)
            .collect()
    }
}

impl Procedure for TakeContract {
    fn ask(&mut self, state: &State, _: &Rules, legal: &mut Legal) -> Option<Cost> {
        match (self.contract, self.space) {
            (None, _) => legal.extend(Self::on_offer(state).iter().map(Action::Take)),
            (Some(_), None) => legal.extend(self.empty_spaces(state).iter().map(Action::Space)),
            (Some(_), Some(_)) => return Some(Cost::thaler(0)),
        }
        None
    }

    fn choose(&mut self, action: Action) {
        match action {
            Action::Take(contract) => self.contract = Some(contract),
            Action::Space(space) => self.space = Some(space),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules) {
        let (contract, space) = self.contract.zip(self.space).expect("every choice is made");
        let seat = self.seat;
        clear(&mut state.board.offer, contract);
        state[seat].contracts[space.index()] = Some(contract);

        state.pending.push(Step::RefillOffer { seat, deck: rules.contracts[contract].deck });
        state.push_triggers(rules, seat, Event::ContractTaken);
        if state[seat].modifiers.second_reward {
            state.pending.push(Step::SecondReward { seat, space });
        }
        let reward = rules.player_board.contract_rewards[space.index()];
        let times = 1 + usize::from(rules.terms[self.effect].double);
        state.push_effects(seat, std::iter::repeat_n(reward, times));
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::TakeContract(_))
            && (self.contract.is_some() || self.space.is_none())
            && Self::on_offer(state).allows(self.contract)
            && self.empty_spaces(state).allows(self.space)
    }
}

impl State {
    #[inline]
    pub(super) fn list_fulfillments(
        &self,
        rules: &Rules,
        seat: Seat,
        window: Option<Window>,
        legal: &mut Legal,
    ) {
        let player = &self[seat];
        let open = match window {
            Some(Window::Tile) => true,
            Some(Window::Railway) => player.modifiers.railway_contract,
            None => false,
        };
        if !open || self.contract_fulfilled || seat != self.turn_player {
            return;
        }
        let mut met = Set::EMPTY;
        for slots in [&player.contracts[..], &self.board.purple] {
            for &contract in slots.iter().flatten() {
                let needs = &rules.contracts[contract].needs;
                if self.tally(rules, player, &needs.count) >= needs.amount.into() {
                    met.insert(contract);
                }
            }
        }
        legal.extend(met.iter().map(Action::Fulfill));
    }

    /// Fixed rewards come first, so that they can pay for an immediate Technology.
    pub(super) fn fulfill(&mut self, rules: &Rules, seat: Seat, contract: Contract) {
        self.contract_fulfilled = true;
        clear(&mut self.board.purple, contract);
        clear(&mut self[seat].contracts, contract);
        self[seat].fulfilled.insert(contract);

        let reward = rules.contracts[contract].reward.iter().copied();
        let unlocks = |&effect: &Effect| matches!(rules.effects[effect], EffectKind::Unlock { .. });
        self.push_effects(seat, reward.clone().filter(unlocks));
        self.push_triggers(rules, seat, Event::ContractFulfilled);
        self.push_effects(seat, reward.filter(|effect| !unlocks(effect)));
    }
}

fn clear(slots: &mut [Option<Contract>], contract: Contract) {
    slots.iter_mut().filter(|slot| **slot == Some(contract)).for_each(|slot| *slot = None);
}
