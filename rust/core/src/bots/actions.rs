//! What it is worth to resolve an effect now.

use super::{heuristic::Heuristic, industry::IMPOSSIBLE};
use crate::{
    ids::{ContractSpace, Effect, Id, Tile},
    rules::{CONTRACT_SPACES, EffectKind, Terms},
    state::Energize,
};

impl Heuristic<'_> {
    /// The worth of resolving an effect now.
    pub fn effect(&self, effect: Effect) -> f32 {
        let is_gain = self.rules.effects[effect].fixed_gain().is_some();
        let action = |effect| self.main_action(effect, &self.rules.terms[effect]);
        self.compound(effect, &action) + self.w.gain_first.abs() * f32::from(is_gain)
    }

    /// A quicker estimate of an effect's worth: each kind of action is priced once, and the worth
    /// of its modifiers is added.
    pub fn quick_effect(&self, effect: Effect) -> f32 {
        self.compound(effect, &|effect| {
            let (kind, terms) = (&self.rules.effects[effect], &self.rules.terms[effect]);
            let Some(index) =
                kind.main_action().filter(|_| terms.electricity == 0 && terms.icon.is_none())
            else {
                return self.main_action(effect, terms);
            };
            let known = &self.actions[index];
            let plain = known.get().unwrap_or_else(|| self.main_action(effect, &Terms::default()));
            known.set(Some(plain));
            plain + self.modifiers(terms)
        })
    }

    fn modifiers(&self, terms: &Terms) -> f32 {
        f32::from(terms.discount) * self.thaler
            + (f32::from(terms.worker_discount) + f32::from(terms.double)) * self.worker
            + f32::from(terms.uranium) * self.cube
    }

    fn main_action(&self, effect: Effect, terms: &Terms) -> f32 {
        let (state, rules) = (self.state, self.rules);
        match &rules.effects[effect] {
            EffectKind::Urbanize(_) => {
                let fits = |id: &_| {
                    terms.icon.is_none_or(|icon| rules.buildings[*id].icons.contains(&icon))
                };
                self.urbanize(
                    self.me.unbuilt.iter().filter(fits).collect(),
                    self.urban_reach(terms),
                    terms.discount,
                )
            }
            EffectKind::Industrialize(_) => {
                self.industrialize(self.industry_reach(terms), terms)
                    + f32::from(terms.uranium) * self.cube
            }
            EffectKind::Develop(_) | EffectKind::TakeTile(_) => {
                let slots = state.board.market.iter().zip(rules.side_board.market_prices);
                let price = |price: u8| {
                    f32::from(price.saturating_sub(terms.discount)) * f32::from(!terms.free)
                };
                let worth = slots
                    .filter_map(|(tile, p)| Some(self.new_tile((*tile)?) - price(p) * self.thaler));
                worth.fold(IMPOSSIBLE, f32::max)
            }
            EffectKind::TakeContract(_) => {
                let open = (0..CONTRACT_SPACES).filter(|&space| self.me.contracts[space].is_none());
                let space = open
                    .map(|space| self.space(ContractSpace::new(space)))
                    .fold(IMPOSSIBLE, f32::max);
                let offer = state.board.offer.iter().flatten();
                offer.map(|&id| self.contract(id)).fold(IMPOSSIBLE, f32::max)
                    + space * (1.0 + f32::from(terms.double))
            }
            EffectKind::Energize(_) => self.energize(&Energize::new(self.seat, effect)),
            EffectKind::PlaceBoat(_) => {
                let lanes = (rules.map.all_lanes - self.me.boats)
                    .only_if(self.me.boats.len() < rules.setup.boats.into());
                lanes.iter().map(|lane| self.boat(lane)).fold(IMPOSSIBLE, f32::max)
            }
            _ => self.w.action,
        }
    }

    pub fn new_tile(&self, tile: Tile) -> f32 {
        let halves = self.rules.tiles[tile].effects.iter().map(|&half| &self.rules.terms[half]);
        let modifiers: f32 =
            halves.map(|terms| self.modifiers(terms) + f32::from(terms.electricity)).sum();
        self.tile + self.objectives().tile + self.w.tile_modifier * modifiers * self.early
    }

    pub fn space(&self, space: ContractSpace) -> f32 {
        self.reward(self.rules.player_board.contract_rewards[space.index()])
    }
}
