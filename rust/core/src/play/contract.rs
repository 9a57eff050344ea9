//! Taking and fulfilling Contracts.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{Contract, ContractSpace, Effect, Id, Seat, Set},
    queries::ContractBound,
    rules::{CONTRACT_SPACES, ContractDeck, Count, EffectKind, Event, Rules},
    state::{Cause, FulfillWindow, Player, State, Step, TakeContract},
};

impl TakeContract {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, contract: None, space: None }
    }

    pub(super) fn can_start(&self, state: &State) -> bool {
        self.lowest_layer(state).contains(&None) && state.board.offer.iter().any(Option::is_some)
    }

    /// The Contracts that bar a space.
    fn lowest_layer(&self, state: &State) -> [Option<Contract>; CONTRACT_SPACES] {
        let player = &state[self.seat];
        if player.modifiers.stacked_contracts() { player.covered } else { player.contracts }
    }

    fn on_offer(state: &State) -> Set<Contract> {
        state.board.offer.into_iter().flatten().collect()
    }

    fn open_spaces(&self, state: &State) -> Set<ContractSpace> {
        let contracts = self.lowest_layer(state);
        (0..CONTRACT_SPACES)
            .filter(|&space| contracts[space].is_none())
            .map(ContractSpace::new)
            .collect()
    }
}

impl Procedure for TakeContract {
    const CAUSE: Cause = Cause::Contract;

    fn ask(&mut self, state: &State, _: &Rules, legal: &mut Choices) -> Option<Cost> {
        match (self.contract, self.space) {
            (None, _) => legal.add(Action::Take, Self::on_offer(state)),
            (Some(_), None) => legal.add(Action::Space, self.open_spaces(state)),
            (Some(_), Some(_)) => return Some(Cost::thaler(0)),
        }
        None
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        match action {
            Action::Take(contract) => self.contract = Some(contract),
            Action::Space(space) => self.space = Some(space),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let (contract, space) = self.contract.zip(self.space).expect("every choice is made");
        let seat = self.seat;
        clear(&mut state.board.offer, contract);
        state[seat].covered[space.index()] = state[seat].contracts[space.index()].replace(contract);

        state.pending.push(Step::RefillOffer { seat, deck: rules.contracts[contract].deck });
        state.push_triggers(rules, seat, [(Event::ContractTaken, true)]);
        if state[seat].modifiers.second_reward() {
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
            && self.open_spaces(state).allows(self.space)
    }
}

impl State {
    #[inline]
    pub(super) fn list_fulfillments(
        &self,
        rules: &Rules,
        seat: Seat,
        window: Option<FulfillWindow>,
        legal: &mut Choices,
    ) {
        let player = &self[seat];
        let open = match window {
            Some(FulfillWindow::Tile) => true,
            Some(FulfillWindow::Railway) => player.modifiers.railway_contract(),
            None => false,
        };
        if !open || self.contract_fulfilled || seat != self.turn_player {
            return;
        }
        self.list_met(rules, player, legal);
    }

    #[inline(never)]
    fn list_met(&self, rules: &Rules, player: &Player, legal: &mut Choices) {
        let holdings = ContractBound::new(self, rules, player);
        let ([a, b, c, d], [e, f, g]) = (player.contracts, self.board.purple);
        for slot in [a, b, c, d, e, f, g] {
            if holdings.may_meet(slot) {
                self.list_if_met(rules, player, slot.unwrap_or_default(), legal);
            }
        }
    }

    #[inline(never)]
    fn list_if_met(&self, rules: &Rules, player: &Player, contract: Contract, legal: &mut Choices) {
        if self.missing_for(rules, player, contract) == 0 {
            legal.insert(Action::Fulfill(contract));
        }
    }

    /// How many more of what the Contract counts the player needs to fulfill it.
    #[inline(always)]
    pub(crate) fn missing_for(&self, rules: &Rules, player: &Player, contract: Contract) -> u32 {
        let (have, need) = self.progress_of(rules, player, contract);
        need.saturating_sub(have)
    }

    /// How many of what the Contract counts the seat has, and how many it needs.
    pub fn contract_progress(&self, rules: &Rules, seat: Seat, contract: Contract) -> (u32, u32) {
        self.progress_of(rules, &self[seat], contract)
    }

    #[inline(always)]
    fn progress_of(&self, rules: &Rules, player: &Player, contract: Contract) -> (u32, u32) {
        let (needs, purple) = (
            &rules.contracts[contract].needs,
            rules.contracts[contract].deck == ContractDeck::Purple,
        );
        let easier = if purple { 0 } else { player.modifiers.easier_contracts };
        let amount = needs.amount.saturating_sub(easier).max(needs.amount.min(1));
        // Only Contracts count the energized Buildings that are still on a player board.
        let off_map = matches!(&needs.count, Count::Pieces(p) if p.any_building && p.energized);
        let have = self.count(rules, player, &needs.count)
            + player.energized_on_board.only_if(off_map).len();
        (have, amount.into())
    }

    pub(super) fn fulfill_boxed(&mut self, rules: &Rules, seat: Seat, contract: Contract) {
        self.stock.contracts.remove(contract);
        self.stock.unboxed_gold += 1;
        self[seat].fulfilled.insert(contract);
        let events = [
            Event::ContractTaken,
            Event::ContractFulfilled,
            Event::GoldContractFulfilled,
            Event::AfterFulfilling,
        ];
        self.push_triggers(rules, seat, events.map(|event| (event, true)));
    }

    /// Fixed rewards come first, so that they can pay for an immediate Technology.
    pub(super) fn fulfill(&mut self, rules: &Rules, seat: Seat, contract: Contract) {
        self.contract_fulfilled = true;
        clear(&mut self.board.purple, contract);
        let player = &mut self[seat];
        if let Some(space) = player.contracts.iter().position(|&top| top == Some(contract)) {
            player.contracts[space] = player.covered[space].take();
        }
        player.fulfilled.insert(contract);

        let reward = rules.contracts[contract].reward.iter().copied();
        let unlocks = |&effect: &Effect| matches!(rules.effects[effect], EffectKind::Unlock { .. });
        self.push_triggers(rules, seat, [(Event::AfterFulfilling, true)]);
        self.push_effects(seat, reward.clone().filter(unlocks));
        let gold = rules.contracts[contract].deck == ContractDeck::Gold;
        self.push_triggers(
            rules,
            seat,
            [(Event::ContractFulfilled, true), (Event::GoldContractFulfilled, gold)],
        );
        self.push_effects(seat, reward.filter(|effect| !unlocks(effect)));
    }
}

fn clear(slots: &mut [Option<Contract>], contract: Contract) {
    slots.iter_mut().filter(|slot| **slot == Some(contract)).for_each(|slot| *slot = None);
}
