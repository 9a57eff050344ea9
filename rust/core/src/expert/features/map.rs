//! The map: what all seats see of it, and where the seat can build.

use super::{View, row::Sink};
use crate::{
    expert::summary::{ComponentSummaries, EffectSummary},
    ids::{City, Id, Plant, Set, Space},
    rules::{Color, MAX_SEATS, Rules},
    state::State,
};

/// The facts about the board that all seats share, computed once for each position.
#[derive(Default)]
pub(super) struct BoardSummary {
    /// The cities that lines join to a plant, and to one with a Nucleum.
    pub powered: Set<City>,
    pub nuclear: Set<City>,
    /// The cities that one more railway would join to such plants.
    pub nearly_powered: Set<City>,
    pub nearly_nuclear: Set<City>,
    /// The spaces that can take a railway, and those of them that would finish a link.
    pub open: Set<Space>,
    pub finishing: Set<Space>,
    /// By side and colour: the open spaces on which such a half would match.
    pub matching: [[Set<Space>; Color::ALL.len()]; 2],
    /// By owner: the halves that face an open space, and those spaces.
    pub open_halves: [(EffectSummary, Set<Space>); MAX_SEATS],
    /// The market's tiles, the cheap ones counting most.
    pub market: EffectSummary,
    pub market_worth: f32,
    pub market_wild_halves: f32,
    /// The most by which a tile's worth exceeds its price.
    pub market_best: f32,
}

impl BoardSummary {
    #[inline(always)]
    pub fn of(state: &State, rules: &Rules, summaries: &ComponentSummaries) -> Self {
        let (board, map) = (&state.board, &rules.map);
        let open = state.supported_spaces(rules) - board.laid;
        let mut shared = Self { open, matching: map.by_matching_city, ..Self::default() };
        for plant in (0..map.plants.count()).map(Plant::new) {
            shared.powered |= board.grid[plant.index()];
            shared.nuclear |= board.grid[plant.index()].only_if(board.nucleums.contains(plant));
        }
        for link in map.links.values() {
            let gaps = link.spaces - board.laid;
            let ends = link.ends.only_if(gaps.len() == 1);
            shared.finishing |= gaps.only_if(gaps.len() == 1);
            shared.nearly_powered |= ends.only_if(ends.meets(shared.powered));
            shared.nearly_nuclear |= ends.only_if(ends.meets(shared.nuclear));
        }
        for space in board.laid & map.long_spaces & Set(open.0 << 1 | open.0 >> 1) {
            let gaps = map.links[map.spaces[space].link].spaces & open;
            for (side, beside) in
                [Set::of(space).0 >> 1, Set::of(space).0 << 1].into_iter().enumerate()
            {
                let gap = gaps & Set(beside);
                if !gap.is_empty()
                    && let Some(half) = state.half(rules, space, side)
                {
                    for color in Color::ALL {
                        shared.matching[1 - side][color as usize] |=
                            gap.only_if(color.matches(half.color));
                    }
                    let (summary, spaces) = &mut shared.open_halves[half.owner.index()];
                    *summary += summaries.effects[half.effect].summary;
                    *spaces |= gap;
                }
            }
        }
        for (tile, price) in board.market.iter().zip(rules.side_board.market_prices) {
            if let Some(tile) = *tile {
                let share = 1.0 / (1.0 + f32::from(price));
                shared.market += summaries.tiles[tile].summary * share;
                shared.market_worth += summaries.tiles[tile].worth * share;
                let wild = summaries.wild_halves.map(|tiles| f32::from(tiles.contains(tile)));
                shared.market_wild_halves += (wild[0] + wild[1]) * share;
                let surplus = summaries.tiles[tile].worth - f32::from(price);
                shared.market_best = shared.market_best.max(surplus);
            }
        }
        shared
    }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn sites(&self, out: &mut impl Sink) {
        let (board, map, me, shared) = (&self.state.board, &self.rules.map, self.me, self.shared);
        let urban = map.urban_in(me.presence) - board.taken_urban;
        let (black, powered) = (urban - map.red_urban, map.urban_in(shared.powered));
        out.each(
            "free_urban",
            ["black", "red", "powered", "powered_black", "nuclear", "capital", "on_map"],
            [
                black,
                urban - black,
                urban & powered,
                black & powered,
                urban & map.urban_in(shared.nuclear),
                urban & map.capital_sites,
                map.urban_in(map.all_cities) - board.taken_urban,
            ]
            .map(Set::len),
        );

        let free = map.industry_in(me.presence) - board.taken_industry;
        let nuclear = map.industry_in(shared.nuclear);
        let names = ["mines", "turbines", "coal_mines", "nuclear_mines", "nuclear_turbines"];
        let kinds = [
            map.mining_sites,
            map.turbine_spaces,
            map.coal_mines,
            map.mining_sites & nuclear,
            map.turbine_spaces & nuclear,
        ];
        out.each("free_industry", names, kinds.map(|kind| (free & kind).len().min(3)));
        out.each("industry", names, kinds.map(|kind| (me.industry & kind).len()));
        let nearly = map.industry_in(shared.nearly_nuclear) - nuclear;
        out.put(
            "industry",
            "nearly_nuclear_mines",
            (me.industry & map.mining_sites & nearly).len(),
        );
        let (mut half_pairs, mut cheapest) = (0.0, [5; 2]);
        for (row, face) in self.rules.player_board.rows.iter() {
            let built = [me.mines[row.index()].is_some(), me.turbines[row.index()].is_some()];
            half_pairs +=
                self.summaries.effects[face.pair_reward].worth * f32::from(built[0] != built[1]);
            cheapest =
                [0, 1].map(|piece| cheapest[piece].min(if built[piece] { 5 } else { face.cost }));
        }
        out.put("industry", "pair_rewards_one_short", half_pairs);
        out.each("industry", ["next_mine_cost", "next_turbine_cost"], cheapest);
        out.put("map", "nucleums", board.nucleums.len());
    }
}
