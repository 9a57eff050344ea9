//! Develop, and taking one tile from the market by another effect.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    Action, Legal, Rules, Set, State,
    ids::{Effect, Seat, Tile},
    rules::EffectKind,
    state::{MARKET_SLOTS, Step},
};

const SECOND_TILE_FEE: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    pub(super) seat: Seat,
    effect: Effect,
    #[serde(serialize_with = "write_tiles", deserialize_with = "read_tiles")]
    tiles: [Option<Tile>; 2],
    closed: bool,
}

impl Market {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, tiles: [None; 2], closed: false }
    }

    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        !self.affordable(state, rules).is_empty()
    }

    fn is_develop(&self, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::Develop(_))
    }

    /// Prices hold until both tiles are chosen.
    #[inline]
    fn priced(state: &State, rules: &Rules) -> impl Iterator<Item = (Tile, u32)> {
        let slots = state.board.market.into_iter().zip(rules.side_board.market_prices);
        slots.filter_map(|(tile, price)| Some((tile?, price.into())))
    }

    /// For the tiles chosen so far, before the discount.
    #[inline]
    fn price(&self, state: &State, rules: &Rules) -> u32 {
        let chosen =
            Self::priced(state, rules).filter(|&(tile, _)| self.tiles.contains(&Some(tile)));
        chosen.map(|(_, price)| price).sum::<u32>()
            + SECOND_TILE_FEE * u32::from(self.tiles[1].is_some())
    }

    /// The tiles that can be the next one.
    #[inline]
    fn affordable(&self, state: &State, rules: &Rules) -> Set<Tile> {
        let budget = state[self.seat].means().units + u32::from(rules.terms[self.effect].discount);
        let so_far = self.tiles[0].map_or(0, |_| self.price(state, rules) + SECOND_TILE_FEE);
        let within =
            |&(tile, price): &(Tile, u32)| so_far + price <= budget && Some(tile) != self.tiles[0];
        Self::priced(state, rules).filter(within).map(|(tile, _)| tile).collect()
    }
}

impl Procedure for Market {
    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Legal) -> Option<Cost> {
        let has_one = self.tiles[0].is_some();
        self.closed |= has_one && !self.is_develop(rules);
        if self.closed {
            let discount = rules.terms[self.effect].discount.into();
            return Some(Cost::thaler(self.price(state, rules).saturating_sub(discount)));
        }
        legal.extend(has_one.then_some(Action::Done));
        legal.extend(self.affordable(state, rules).iter().map(Action::Buy));
        None
    }

    fn choose(&mut self, action: Action) {
        self.closed = self.tiles[0].is_some();
        match action {
            Action::Buy(tile) => self.tiles[usize::from(self.closed)] = Some(tile),
            Action::Done => {}
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules) {
        let seat = self.seat;
        let bought: Set<Tile> = self.tiles.into_iter().flatten().collect();
        state[seat].pool |= bought;
        let kept = state.board.market.into_iter().flatten().filter(|&tile| !bought.contains(tile));
        state.board.market = [None; MARKET_SLOTS];
        for (slot, tile) in state.board.market.iter_mut().rev().zip(kept.rev()) {
            *slot = Some(tile);
        }
        if let Some(tile) = self.tiles[0].filter(|_| rules.terms[self.effect].railway) {
            state.pending.push(Step::Railway { seat, tile });
        }
        state.pending.push(Step::RefillMarket { seat });
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        let fresh = Self::new(self.seat, self.effect);
        let with_first = Self { tiles: [self.tiles[0], None], ..fresh };
        matches!(rules.effects[self.effect], EffectKind::Develop(_) | EffectKind::TakeTile(_))
            && fresh.affordable(state, rules).allows(self.tiles[0])
            && match self.tiles {
                [None, _] => !self.closed,
                [Some(_), None] => true,
                [Some(_), Some(second)] => {
                    self.closed
                        && self.is_develop(rules)
                        && with_first.affordable(state, rules).contains(second)
                }
            }
    }
}

fn write_tiles<S: Serializer>(tiles: &[Option<Tile>; 2], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tiles.iter().flatten())
}

fn read_tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[Option<Tile>; 2], D::Error> {
    let tiles = Vec::<Tile>::deserialize(deserializer)?;
    if tiles.len() > 2 {
        return Err(D::Error::custom("at most two tiles can be bought"));
    }
    Ok([0, 1].map(|index| tiles.get(index).copied()))
}
