//! Chance: the outcomes of a draw, their weights, and where the thing drawn goes.

use super::{Node, not_listed};
use crate::{
    action::{Action, Choices},
    ids::{Contract, Seat, Set, Tile},
    rules::{CONTRACT_SPACES, ContractDeck, Rules},
    state::{EndCondition, Luck, Railway, State, Step, Stream, Task},
};

impl State {
    #[inline]
    pub(super) fn market_draw(&self, rules: &Rules) -> Option<Node> {
        self.tile_draw(rules).filter(|_| self.board.market.contains(&None))
    }

    #[inline]
    pub(super) fn tile_draw(&self, rules: &Rules) -> Option<Node> {
        (!self.stock.drawable_tiles(rules).is_empty()).then_some(Node::Chance(Stream::Tiles))
    }

    pub(super) fn offer_draw(&self, deck: ContractDeck) -> Option<Node> {
        let stock = &self.stock;
        let silver = stock.gold_left == 0 || deck == ContractDeck::Silver && stock.silver_left > 0;
        let stream = if silver { Stream::Silver } else { Stream::Gold };
        (stock.has_contracts() && self.board.offer.contains(&None)).then_some(Node::Chance(stream))
    }

    pub(super) fn contract_draw(&self, rules: &Rules, stream: Stream) -> Option<Node> {
        (!self.drawable_contracts(rules, stream).is_empty()).then_some(Node::Chance(stream))
    }

    /// Empty for a stream that draws no Contracts.
    fn drawable_contracts(&self, rules: &Rules, stream: Stream) -> Set<Contract> {
        let among = match stream {
            Stream::Initial => rules.decks.contracts(ContractDeck::Initial),
            Stream::Silver => rules.decks.contracts(ContractDeck::Silver),
            Stream::Gold => rules.decks.contracts(ContractDeck::Gold),
            Stream::Purple => {
                let slot = self.board.purple.iter().position(Option::is_none);
                slot.map_or(Set::EMPTY, |slot| rules.side_board.purple_groups[slot])
            }
            Stream::BoxedGold => self.stock.boxed_gold(rules),
            _ => Set::EMPTY,
        };
        among & self.stock.contracts
    }

    /// The outcomes of a draw from a deck or of a roll. Other draws have listed theirs.
    pub(super) fn list_deck(&self, rules: &Rules, stream: Stream, legal: &mut Choices) {
        if matches!(stream, Stream::Die | Stream::Logic) {
            legal.extend(
                self.solo_outcomes(rules, stream).chunk_by(PartialEq::eq).map(|same| same[0]),
            );
        }
        let tiles = self.stock.drawable_tiles(rules).only_if(stream == Stream::Tiles);
        legal.add(Action::DrawTile, tiles);
        legal.add(Action::DrawContract, self.drawable_contracts(rules, stream));
    }

    /// The weights of a Base tile, which is surely in the deck, and of an advanced one.
    #[inline]
    fn tile_weights(&self, rules: &Rules) -> [u32; 2] {
        let unseen = (rules.decks.advanced_tiles & self.stock.tiles).len();
        [unseen.max(1), self.stock.advanced_left.into()]
    }

    /// Samples by runs of tiles of equal weight, since a loop over every tile would be slow.
    fn sample_tile(&self, rules: &Rules, luck: &Luck) -> Tile {
        let weights = self.tile_weights(rules);
        let runs = rules.decks.runs.iter();
        let runs = runs
            .map(|&(tiles, advanced)| (tiles & self.stock.tiles, weights[usize::from(advanced)]));
        let total = runs.clone().map(|(tiles, weight)| tiles.len() * weight).sum();
        let mut ticket = luck.ticket(Stream::Tiles, total);
        for (tiles, weight) in runs {
            match ticket.checked_sub(tiles.len() * weight) {
                Some(rest) => ticket = rest,
                None => return tiles.nth(ticket / weight),
            }
        }
        unreachable!("the ticket is below the total weight")
    }

    /// The weight of each of a draw's outcomes; its probability is its share of their sum.
    pub fn weights(
        &self,
        rules: &Rules,
        stream: Stream,
        outcomes: &[Action],
    ) -> impl Iterator<Item = u32> + Clone {
        let (advanced, weights) = (rules.decks.advanced_tiles, self.tile_weights(rules));
        outcomes.iter().map(move |outcome| match *outcome {
            _ if stream == Stream::Baron => 1,
            Action::Roll(_) | Action::DrawLogic(_) => {
                self.solo_outcomes(rules, stream).iter().filter(|&same| same == outcome).count()
                    as u32
            }
            Action::DrawTile(tile) => weights[usize::from(advanced.contains(tile))],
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
        self.sample_among(rules, luck, stream, outcomes.len() as u32, |index| {
            outcomes[index as usize]
        })
    }

    /// `listed` gives each of so many outcomes, for a draw that is not from a deck or the die.
    #[inline]
    pub(crate) fn sample_among(
        &self,
        rules: &Rules,
        luck: &Luck,
        stream: Stream,
        count: u32,
        listed: impl FnOnce(u32) -> Action,
    ) -> Action {
        if stream == Stream::Tiles {
            return Action::DrawTile(self.sample_tile(rules, luck));
        }
        if stream == Stream::Die {
            let die = &rules.solo().die;
            return Action::Roll(die[luck.ticket(stream, die.len() as u32) as usize]);
        }
        if stream == Stream::Logic {
            let outcomes = self.solo_outcomes(rules, stream);
            return outcomes[luck.ticket(stream, outcomes.len() as u32) as usize];
        }
        let contracts = self.drawable_contracts(rules, stream);
        if contracts.is_empty() {
            return listed(luck.ticket(stream, count));
        }
        Action::DrawContract(contracts.nth(luck.ticket(stream, contracts.len())))
    }

    /// Applies an outcome that `settle` listed. Call `settle` next.
    pub fn apply_outcome(&mut self, rules: &Rules, outcome: Action) {
        match outcome {
            _ if self.drawing_baron().is_some() => self.deal_to_baron(rules, outcome),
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

    /// No refill step is pending during the setup.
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
    legal: &mut Choices,
) -> Option<Node> {
    legal.add_alike(outcomes);
    (!legal.is_empty()).then_some(Node::Chance(stream))
}

fn fill_first<'a, T: 'a>(slots: impl IntoIterator<Item = &'a mut Option<T>>, value: T) {
    *slots.into_iter().find(|slot| slot.is_none()).expect("the draw was for an empty slot") =
        Some(value);
}
