//! The Industrialize action.

use serde::{Deserialize, Serialize};

use super::{
    RED_COST, not_listed,
    payment::{Cost, Means},
    task::Procedure,
};
use crate::{
    Action, Legal, Rules, Set, State,
    ids::{Effect, Id, IndustrySite, Row, Seat},
    rules::{EffectKind, Event, Piece},
    state::Step,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Industrialize {
    pub(super) seat: Seat,
    effect: Effect,
    piece: Option<Piece>,
    row: Option<Row>,
    site: Option<IndustrySite>,
}

impl Industrialize {
    pub(super) fn new(seat: Seat, effect: Effect) -> Self {
        Self { seat, effect, piece: None, row: None, site: None }
    }

    pub(super) fn can_start(&self, state: &State, rules: &Rules) -> bool {
        let (empty, means) = (self.empty_sites(state, rules), state[self.seat].means());
        [Piece::Mine, Piece::Turbine]
            .into_iter()
            .any(|piece| self.rows(state, rules, piece, empty, means).next().is_some())
    }

    #[inline]
    fn cost(&self, rules: &Rules, row: Row, red: bool) -> Cost {
        let terms = rules.terms[self.effect];
        Cost {
            thaler: (RED_COST * u32::from(red)).saturating_sub(terms.discount.into()),
            workers: rules.player_board.rows[row].cost.saturating_sub(terms.worker_discount).into(),
        }
    }

    #[inline]
    fn empty_sites(&self, state: &State, rules: &Rules) -> Set<IndustrySite> {
        let cities = state.reach(rules, self.seat, rules.terms[self.effect].anywhere);
        rules.map.industry_in(cities) - state.board.taken_industry
    }

    #[inline]
    fn affordable(
        &self,
        rules: &Rules,
        row: Row,
        sites: Set<IndustrySite>,
        means: Means,
    ) -> Set<IndustrySite> {
        let too_dear = rules.map.red_industry.only_if(!means.cover(self.cost(rules, row, true)));
        (sites - too_dear).only_if(means.cover(self.cost(rules, row, false)))
    }

    /// The rows whose piece is unbuilt and has a site.
    #[inline]
    fn rows(
        &self,
        state: &State,
        rules: &Rules,
        piece: Piece,
        empty: Set<IndustrySite>,
        means: Means,
    ) -> impl Iterator<Item = Row> {
        let sites = empty & rules.map.sites_for(piece);
        let rows = if sites.is_empty() { 0 } else { rules.player_board.rows.count() };
        let built = state[self.seat].sites(piece);
        (0..rows).map(Row::new).filter(move |&row| {
            built[row.index()].is_none() && !self.affordable(rules, row, sites, means).is_empty()
        })
    }

    fn sites(&self, state: &State, rules: &Rules, piece: Piece, row: Row) -> Set<IndustrySite> {
        let sites = self.empty_sites(state, rules) & rules.map.sites_for(piece);
        self.affordable(rules, row, sites, state[self.seat].means())
    }
}

impl Procedure for Industrialize {
    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Legal) -> Option<Cost> {
        match (self.piece.zip(self.row), self.site) {
            (None, _) => {
                let (empty, means) = (self.empty_sites(state, rules), state[self.seat].means());
                legal.extend(self.rows(state, rules, Piece::Mine, empty, means).map(Action::Mine));
                legal.extend(
                    self.rows(state, rules, Piece::Turbine, empty, means).map(Action::Turbine),
                );
            }
            (Some((piece, row)), None) => {
                legal.extend(self.sites(state, rules, piece, row).iter().map(Action::IndustrySite));
            }
            (Some((_, row)), Some(site)) => {
                return Some(self.cost(rules, row, rules.map.red_industry.contains(site)));
            }
        }
        None
    }

    fn choose(&mut self, action: Action) {
        match action {
            Action::Mine(row) => (self.piece, self.row) = (Some(Piece::Mine), Some(row)),
            Action::Turbine(row) => (self.piece, self.row) = (Some(Piece::Turbine), Some(row)),
            Action::IndustrySite(site) => self.site = Some(site),
            _ => not_listed(action),
        }
    }

    fn carry_out(self, state: &mut State, rules: &Rules) {
        let (row, site) = self.row.zip(self.site).expect("every choice is made");
        let seat = self.seat;
        // Listed first: a Turbine does not trigger on its own building.
        let triggers = state[seat].triggers(rules, Event::MineOrTurbineBuilt);
        state.put_industry(rules, seat, row, site);

        let player = &state[seat];
        let mut cubes = rules.terms[self.effect].uranium;
        if self.piece == Some(Piece::Mine) {
            let mines = player.mines.iter().flatten().count() as u8;
            cubes =
                cubes.saturating_add(mines).saturating_add(rules.map.industry_sites[site].bonus);
        }
        if player.mines[row.index()].is_some() && player.turbines[row.index()].is_some() {
            let effect = rules.player_board.rows[row].pair_reward;
            state.pending.push(Step::Effect { seat, effect });
        }
        state.push_effects(seat, triggers);
        state.push_uranium(seat, cubes);
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        matches!(rules.effects[self.effect], EffectKind::Industrialize(_))
            && match (self.piece, self.row) {
                (None, None) => self.site.is_none() && self.can_start(state, rules),
                (Some(piece), Some(row)) => {
                    state[self.seat].sites(piece)[row.index()].is_none()
                        && self.sites(state, rules, piece, row).allows(self.site)
                }
                _ => false,
            }
    }
}
