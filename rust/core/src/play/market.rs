//! Develop, and taking tiles from the market by another effect.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{Effect, Seat, Set, Tile},
    rules::{EffectKind, MARKET_SLOTS, Rules},
    state::{Cause, Market, State, Step},
};

const SECOND_TILE_FEE: u32 = 2;

impl Market {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, tiles: [None; 2], closed: false }
    }

    #[inline]
    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        self.affordable(state, rules).next().is_some()
    }

    fn is_develop(&self, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::Develop(_))
    }

    /// Prices hold until both tiles are chosen.
    #[inline]
    fn priced(&self, state: &State, rules: &Rules) -> impl DoubleEndedIterator<Item = (Tile, u32)> {
        let free = rules.terms[self.effect].free;
        let slots = state.board.market.into_iter().zip(rules.side_board.market_prices);
        slots.filter_map(move |(tile, price)| Some((tile?, if free { 0 } else { price.into() })))
    }

    fn second_tile_fee(&self, rules: &Rules) -> u32 {
        if self.is_develop(rules) { SECOND_TILE_FEE } else { 0 }
    }

    fn allows_two(&self, rules: &Rules) -> bool {
        self.is_develop(rules) || rules.terms[self.effect].double
    }

    #[inline]
    fn discount(&self, state: &State, rules: &Rules) -> u32 {
        let lasting =
            if self.is_develop(rules) { state[self.seat].modifiers.develop_discount } else { 0 };
        u32::from(rules.terms[self.effect].discount) + u32::from(lasting)
    }

    /// The price of the tiles chosen so far, before the discount.
    #[inline]
    fn price(&self, state: &State, rules: &Rules) -> u32 {
        let slots = state.board.market.into_iter().zip(rules.side_board.market_prices);
        let chosen = |tile: Option<Tile>| {
            tile.is_some() & ((tile == self.tiles[0]) | (tile == self.tiles[1]))
        };
        let listed: u32 =
            slots.map(|(tile, price)| u32::from(price) * u32::from(chosen(tile))).sum();
        listed * u32::from(!rules.terms[self.effect].free)
            + self.second_tile_fee(rules) * u32::from(self.tiles[1].is_some())
    }

    /// The price of the tiles chosen so far, after the discount.
    #[inline]
    pub(crate) fn cost(&self, state: &State, rules: &Rules) -> u32 {
        self.price(state, rules).saturating_sub(self.discount(state, rules))
    }

    /// The tiles that can be the next one, from the right.
    #[inline]
    fn affordable(&self, state: &State, rules: &Rules) -> impl Iterator<Item = Tile> {
        let budget = state[self.seat].means().units + self.discount(state, rules);
        let so_far =
            self.tiles[0].map_or(0, |_| self.price(state, rules) + self.second_tile_fee(rules));
        let others =
            self.priced(state, rules).rev().filter(|&(tile, _)| Some(tile) != self.tiles[0]);
        let open = others.take(if rules.terms[self.effect].rightmost { 1 } else { MARKET_SLOTS });
        open.filter(move |(_, price)| so_far + price <= budget).map(|(tile, _)| tile)
    }
}

impl Procedure for Market {
    const CAUSE: Cause = Cause::Develop;
    const FILLS_IN: bool = true;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        let has_one = self.tiles[0].is_some();
        self.closed |= has_one && !self.allows_two(rules);
        if self.closed {
            return Some(Cost::thaler(self.cost(state, rules)));
        }
        let tiles: Set<Tile> = self.affordable(state, rules).collect();
        legal.push_if(has_one & (self.is_develop(rules) | tiles.is_empty()), Action::Done);
        legal.add(Action::Buy, tiles);
        None
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        self.closed = self.tiles[0].is_some();
        match action {
            Action::Buy(tile) => self.tiles[usize::from(self.closed)] = Some(tile),
            Action::Done => {}
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let seat = self.seat;
        let bought: Set<Tile> = self.tiles.into_iter().flatten().collect();
        state[seat].pool |= bought;
        state.board.clear_from_market(bought);
        if let Some(tile) = self.tiles[0].filter(|_| rules.terms[self.effect].railway) {
            state.pending.push(Step::Railway { seat, tile: Some(tile) });
        }
        state.pending.push(Step::RefillMarket { seat });
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        let fresh = Self::new(self.seat, self.effect);
        let with_first = Self { tiles: [self.tiles[0], None], ..fresh };
        matches!(rules.effects[self.effect], EffectKind::Develop(_) | EffectKind::TakeTile(_))
            && fresh.affordable(state, rules).collect::<Set<_>>().allows(self.tiles[0])
            && match self.tiles {
                [None, _] => !self.closed,
                [Some(_), None] => true,
                [Some(_), Some(second)] => {
                    self.closed
                        && self.allows_two(rules)
                        && with_first.affordable(state, rules).any(|tile| tile == second)
                }
            }
    }
}
