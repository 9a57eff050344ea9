//! Chance: the outcomes of a draw, their weights, and where the thing drawn goes.

use super::{Node, Task, not_listed, railway::Railway};
use crate::{
    Action, Legal, Luck, Rules, Set, State, Stream,
    ids::{Contract, Seat, Tile},
    rules::ContractDeck,
    state::{CONTRACT_SPACES, EndCondition, Step},
};

impl State {
    pub(super) fn list_market_draw(&self, rules: &Rules, legal: &mut Legal) -> Option<Node> {
        self.list_tile_draw(rules, self.board.market.contains(&None), legal)
    }

    pub(super) fn list_tile_draw(
        &self,
        rules: &Rules,
        wanted: bool,
        legal: &mut Legal,
    ) -> Option<Node> {
        let tiles = self.stock.drawable_tiles(rules).only_if(wanted);
        draw(Stream::Tiles, tiles.iter().map(Action::DrawTile), legal)
    }

    pub(super) fn list_offer_draw(
        &self,
        rules: &Rules,
        deck: ContractDeck,
        legal: &mut Legal,
    ) -> Option<Node> {
        if !self.stock.has_contracts() || !self.board.offer.contains(&None) {
            return None;
        }
        let silver =
            self.stock.gold_left == 0 || deck == ContractDeck::Silver && self.stock.silver_left > 0;
        let (stream, deck) = if silver {
            (Stream::Silver, ContractDeck::Silver)
        } else {
            (Stream::Gold, ContractDeck::Gold)
        };
        self.list_contract_draw(stream, rules.decks.contracts(deck), legal)
    }

    pub(super) fn list_contract_draw(
        &self,
        stream: Stream,
        among: Set<Contract>,
        legal: &mut Legal,
    ) -> Option<Node> {
        draw(stream, (among & self.stock.contracts).iter().map(Action::DrawContract), legal)
    }

    /// Each outcome's weight. A Base tile is surely in the deck, an advanced one only maybe.
    pub fn weights(
        &self,
        rules: &Rules,
        stream: Stream,
        outcomes: &[Action],
    ) -> impl Iterator<Item = u32> + Clone {
        let advanced = rules.decks.advanced_tiles;
        let (unseen, left) = ((advanced & self.stock.tiles).len(), self.stock.advanced_left);
        outcomes.iter().map(move |outcome| match *outcome {
            _ if stream == Stream::Baron => 1,
            Action::Roll(pips) => rules.solo().die.iter().filter(|&&p| p == pips).count() as u32,
            Action::DrawLogic(face) => self.logic_cards_left(rules, face),
            Action::DrawTile(tile) if advanced.contains(tile) => left.into(),
            Action::DrawTile(_) => unseen.max(1),
            _ => 1,
        })
    }

    /// The outcome that this luck gives the draw that `settle` listed.
    pub fn sample(
        &self,
        rules: &Rules,
        luck: &Luck,
        stream: Stream,
        outcomes: &[Action],
    ) -> Action {
        if !matches!(stream, Stream::Tiles | Stream::Die | Stream::Logic) {
            return outcomes[luck.ticket(stream, outcomes.len() as u32) as usize];
        }
        let mut weights = self.weights(rules, stream, outcomes);
        let ticket = luck.ticket(stream, weights.clone().sum());
        let mut total = 0;
        let index = weights.position(|weight| {
            total += weight;
            total > ticket
        });
        outcomes[index.expect("the ticket is below the total weight")]
    }

    /// Applies an outcome that `settle` listed. Call `settle` next.
    pub fn apply_outcome(&mut self, rules: &Rules, outcome: Action) {
        match outcome {
            _ if self.baron_is_drawing() => self.deal_to_baron(rules, outcome),
            Action::DrawTile(tile) => self.deal_tile(rules, tile),
            Action::DrawContract(contract) => self.deal_contract(rules, contract),
            Action::DrawMilestone(tile) => fill_first(&mut self.board.milestones, tile),
            Action::DrawCard(card) => self.reveal_card(rules, card),
            Action::DrawBuilding(building) => {
                let Some(Step::NeutralBuilding { city }) = self.pending.pop() else {
                    not_listed(outcome)
                };
                let site = self.neutral_site(rules, city, building).expect("the Building fits");
                self.put_building(rules, None, building, site);
            }
            Action::Rubble(site) => {
                self.pending.pop();
                self.lay_mining_rubble(rules, site);
            }
            Action::DrawExperiment(experiment) => self.deal_experiment(rules, experiment),
            _ => not_listed(outcome),
        }
    }

    fn deal_tile(&mut self, rules: &Rules, tile: Tile) {
        self.stock.take_tile(rules, tile);
        let step = self.pending.last().copied();
        if let Some(Step::DrawRailway { seat }) = step {
            self.pending.pop();
            self[seat].pool.insert(tile);
            self.task = Some(Task::Railway(Railway::on_long_link(seat, tile)));
        } else {
            fill_first(self.board.market.iter_mut().rev(), tile);
        }
        if let Some(Step::RefillMarket { seat } | Step::DrawRailway { seat }) = step
            && self.stock.drawable_tiles(rules).is_empty()
        {
            self.meet(rules, seat, EndCondition::Tiles);
        }
    }

    fn deal_contract(&mut self, rules: &Rules, contract: Contract) {
        if let Some(&Step::DrawBoxed { seat }) = self.pending.last() {
            self.pending.pop();
            return self.fulfill_boxed(rules, seat, contract);
        }
        self.stock.take_contract(rules, contract);
        match rules.contracts[contract].deck {
            ContractDeck::Initial => {
                let spaces = self
                    .players
                    .iter_mut()
                    .map(|player| &mut player.contracts[CONTRACT_SPACES - 1]);
                fill_first(spaces, contract);
            }
            ContractDeck::Purple => fill_first(&mut self.board.purple, contract),
            ContractDeck::Silver | ContractDeck::Gold => {
                fill_first(&mut self.board.offer, contract)
            }
        }
        if let Some(seat) = self.pop_refill_offer()
            && !self.stock.has_contracts()
        {
            self.meet(rules, seat, EndCondition::Contracts);
        }
    }

    /// During the setup there is no such step.
    fn pop_refill_offer(&mut self) -> Option<Seat> {
        let &Step::RefillOffer { seat, .. } = self.pending.last()? else { return None };
        self.pending.pop();
        Some(seat)
    }
}

/// A chance node with these outcomes, if there are any.
pub(super) fn draw(
    stream: Stream,
    outcomes: impl Iterator<Item = Action>,
    legal: &mut Legal,
) -> Option<Node> {
    legal.extend(outcomes);
    (!legal.is_empty()).then_some(Node::Chance(stream))
}

fn fill_first<'a, T: 'a>(slots: impl IntoIterator<Item = &'a mut Option<T>>, value: T) {
    *slots.into_iter().find(|slot| slot.is_none()).expect("the draw was for an empty slot") =
        Some(value);
}
