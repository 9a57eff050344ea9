//! What it is worth to build and to energize.

use super::heuristic::Heuristic;
use crate::{
    ids::{Building, City, Id, IndustrySite, Plant, Row, Set, UrbanSite},
    play::RED_COST,
    queries::Load,
    rules::{BuildingFace, Piece, Power, Terms},
    state::{Energize, Target},
};

/// The price of an action that cannot be taken; lower than any other.
pub(super) const IMPOSSIBLE: f32 = -1000.0;

impl Heuristic<'_> {
    /// The cities that lines join to any plant, or to one with a Nucleum.
    pub fn powered(&self, nuclear: bool) -> Set<City> {
        let board = &self.state.board;
        let plants = (0..self.rules.map.plants.count()).map(Plant::new);
        plants
            .filter(|&plant| !nuclear || board.nucleums.contains(plant))
            .map(|plant| board.grid[plant.index()])
            .collect()
    }

    fn energized(&self, face: &BuildingFace, vp_multiplier: f32) -> f32 {
        let vp = f32::from(face.vp) * if face.vp_per_building { self.w.government } else { 1.0 };
        let tokens = f32::from(face.need) * (self.token + self.objectives().token);
        vp * vp_multiplier + tokens + self.rewards(&face.benefit)
    }

    /// What the Building on this site would give its owner if it were energized.
    pub fn building_on(&self, site: UrbanSite) -> f32 {
        let city = &self.rules.map.cities[self.rules.map.urban_sites[site].city];
        let face = self.state.face_of(self.rules, Target::Site(site));
        let vp = f32::from(face.vp) * if face.vp_per_building { self.w.government } else { 1.0 };
        vp * f32::from(city.vp_multiplier) + self.rewards(&face.benefit)
    }

    /// The worth of an Energize that is finished as cheaply as its choices so far allow.
    pub fn energize(&self, task: &Energize) -> f32 {
        let (state, rules) = (self.state, self.rules);
        let worth = |target| {
            let (own, multiplier) = match target {
                Target::Site(site) => {
                    let city = rules.map.urban_sites[site].city;
                    let own = self.me.buildings.contains(site) || self.me.modifiers.espionage();
                    (f32::from(own), f32::from(rules.map.cities[city].vp_multiplier))
                }
                Target::OnBoard(_) => (1.0, 0.5),
            };
            let face = state.face_of(rules, target);
            self.energized(face, own * multiplier)
                + own * self.objectives().energized
                + self.w.energize
        };
        let price = |cubes: u32, thaler: u32| {
            cubes as f32 * self.cube + thaler as f32 * self.thaler * self.w.coal_cost_factor
        };
        let mut best = IMPOSSIBLE;
        for (plant, others) in task.joined_plants(state, rules) {
            let supply = task.supply(state, rules, plant);
            let outlay = |load, need| supply.cheapest(load, need, price).unwrap_or(-IMPOSSIBLE);
            if task.targets[0].is_none() {
                for target in others.iter() {
                    let outlay = outlay(Load::default(), state.face_of(rules, target).need.into());
                    best =
                        best.max(if outlay < -IMPOSSIBLE { worth(target) - outlay } else { best });
                }
            } else if task.plant.is_none_or(|chosen| chosen == plant) {
                let outlay = outlay(task.load(&supply), task.need(state, rules));
                best =
                    best.max(task.targets.into_iter().flatten().map(worth).sum::<f32>() - outlay);
            }
        }
        best
    }

    /// The chance that a Building which needs nothing would get energized.
    fn energize_chance(&self) -> f32 {
        let (w, me) = (self.w, self.me);
        let power = u32::from(me.modifiers.electricity) + me.industry.len();
        let backlog = (me.buildings - self.state.board.energized).len();
        w.chance_base + w.chance_early * self.early + w.chance_per_power * power as f32
            - w.chance_per_backlog * backlog as f32
    }

    /// The empty sites that an Urbanize with these terms reaches.
    pub fn urban_reach(&self, terms: &Terms) -> Set<UrbanSite> {
        let anywhere = terms.anywhere || self.me.modifiers.urbanize_anywhere();
        let cities = self.state.reach(self.rules, self.seat, anywhere);
        self.rules.map.urban_in(cities) - self.state.board.taken_urban
    }

    /// The worth of the best of these Buildings, each on the best of these sites that takes it.
    pub fn urbanize(&self, buildings: Set<Building>, sites: Set<UrbanSite>, discount: u8) -> f32 {
        let (w, map, base_chance) = (self.w, &self.rules.map, self.energize_chance());
        let discount = u32::from(discount) + u32::from(self.me.modifiers.urbanize_discount);
        let budget = self.me.means().units + discount;
        let powered = map.urban_in(self.powered(false));
        let worth = |building: Building| {
            let face = &self.rules.buildings[building];
            let black = sites & face.sites;
            let price = u32::from(face.cost) + if black.is_empty() { RED_COST } else { 0 };
            let fitting = black.or(sites & map.red_urban);
            if fitting.is_empty() || price > budget {
                return IMPOSSIBLE;
            }
            let (objectives, chance) = (
                self.objectives(),
                (base_chance - w.chance_per_need * f32::from(face.need)).clamp(0.0, 1.0),
            );
            let multiplier = 1.0 + w.capital * f32::from(fitting.meets(map.capital_sites));
            let icons: f32 = face.icons.iter().map(|&icon| objectives.icons[icon as usize]).sum();
            chance * (self.energized(face, multiplier) + objectives.energized)
                + w.building
                + objectives.building
                + icons
                + objectives.on_urban(fitting)
                + w.powered_site * f32::from(fitting.meets(powered))
                - price.saturating_sub(discount) as f32 * self.thaler
        };
        buildings.only_if(!sites.is_empty()).iter().map(worth).fold(IMPOSSIBLE, f32::max)
    }

    pub fn industry_reach(&self, terms: &Terms) -> Set<IndustrySite> {
        let anywhere = terms.anywhere || self.me.modifiers.industrialize_anywhere();
        let cities = self.state.reach(self.rules, self.seat, anywhere);
        self.rules.map.industry_in(cities) - self.state.board.taken_industry
    }

    /// The worth of the best piece that can go on any of these sites.
    pub fn industrialize(&self, sites: Set<IndustrySite>, terms: &Terms) -> f32 {
        let mut best = IMPOSSIBLE;
        for piece in [Piece::Mine, Piece::Turbine, Piece::CoalMine] {
            let sites = sites & self.rules.map.sites_for(piece);
            if !sites.is_empty() {
                let rows = (0..self.rules.player_board.rows.count()).map(Row::new);
                let row = rows.map(|row| self.row(piece, row, terms)).fold(IMPOSSIBLE, f32::max);
                best = best.max(row + self.industry_sites(piece, sites));
            }
        }
        best
    }

    /// What a piece is worth wherever it stands.
    pub fn row(&self, piece: Piece, row: Row, terms: &Terms) -> f32 {
        let (w, me, face) = (self.w, self.me, &self.rules.player_board.rows[row]);
        let cost = if piece == Piece::CoalMine { 1 } else { face.cost };
        let workers =
            cost.saturating_sub(terms.worker_discount.saturating_add(me.modifiers.worker_discount));
        let barred = face.extension && !me.modifiers.extension();
        if me.sites(piece)[row.index()].is_some()
            || barred
            || u32::from(workers) > me.means().workers
        {
            return IMPOSSIBLE;
        }
        let pair = |other: Piece| {
            let share =
                if me.sites(other)[row.index()].is_some() { 1.0 } else { w.pair * self.early };
            share * self.reward(face.pair_reward)
        };
        let worth = match piece {
            Piece::Mine => {
                let mines = (me.industry & self.rules.map.mining_sites).len() as f32;
                let first = w.first_mine * f32::from(mines == 0.0);
                w.mine
                    + w.mine_early * self.early
                    + first
                    + (mines + 1.0) * self.cube
                    + pair(Piece::Turbine)
            }
            Piece::Turbine => {
                let electricity = match face.turbine.as_deref() {
                    Some([Power::Modifier(modifiers)]) => f32::from(modifiers.electricity) + 0.5,
                    _ => 1.0,
                };
                w.turbine
                    + (w.turbine_early + w.turbine_electricity * electricity) * self.early
                    + pair(Piece::Mine)
            }
            Piece::CoalMine => w.coal_mine * self.early,
        };
        worth - f32::from(workers) * self.worker
    }

    /// What the best of these sites adds to a piece.
    pub fn industry_sites(&self, piece: Piece, sites: Set<IndustrySite>) -> f32 {
        let (w, map) = (self.w, &self.rules.map);
        let black = sites - map.red_industry;
        let surcharge = if black.is_empty() { RED_COST as f32 * self.thaler } else { 0.0 };
        let sites = black.or(sites);
        let nuclear = f32::from(sites.meets(map.industry_in(self.powered(true))));
        let bonus = sites.iter().map(|site| map.industry_sites[site].bonus).max().unwrap_or(0);
        let fuelled = if piece == Piece::Turbine { w.nuclear_turbine } else { w.fuelled_mine };
        nuclear * fuelled + f32::from(bonus) * self.cube + self.objectives().on_industry(sites)
            - surcharge
    }
}
