//! The seat's networks, and what its next railway could match and join.

use super::{View, row::Sink};
use crate::{
    expert::summary::ACTIONS,
    ids::{City, Id, Set, Space},
    rules::Color,
};

impl View<'_> {
    #[inline(always)]
    pub(super) fn railways(&self, out: &mut impl Sink) {
        let (rules, map, me, shared) = (self.rules, &self.rules.map, self.me, self.shared);
        out.each(
            "network",
            ["cities", "largest", "powered_cities", "nuclear_cities", "railways", "lines", "boats"],
            [
                me.presence.len(),
                me.most_joined.into(),
                (me.presence & shared.powered).len(),
                (me.presence & shared.nuclear).len(),
                me.railways.len(),
                me.lines.len(),
                me.boats.len(),
            ],
        );
        let (mut near, mut unfinished, mut inaugurations) = (Set::EMPTY, 0u32, 0u32);
        let (mut next_door, mut growing, mut best_inauguration) = (Set::EMPTY, Set::EMPTY, 0);
        for link in map.links_at(me.presence) - self.state.board.lines {
            let link = &map.links[link];
            let own = (link.spaces & me.railways).len();
            near |= link.spaces & shared.open;
            unfinished += own;
            inaugurations += u32::from(link.inauguration) * own;
            let last = link.spaces & shared.finishing;
            next_door |= link.ends.only_if(!last.is_empty());
            growing |= last.only_if(!(link.ends - me.presence).is_empty());
            best_inauguration =
                best_inauguration.max(link.inauguration * u8::from(!last.is_empty()));
        }
        out.each("network", ["unfinished", "inaugurations_to_come"], [unfinished, inaugurations]);
        let (halves, beside_own) = shared.open_halves[self.seat.index()];
        out.each("open_halves", ACTIONS, halves.actions());
        out.put("open_halves", "count", beside_own.len());

        let (mut doubles, mut singles, mut tiles) = (Set::EMPTY, Set::EMPTY, 0u32);
        // By main action: the spaces on which a tile would give it, and would match twice as well.
        let (mut once, mut twice) = ([Set::EMPTY; ACTIONS.len()], [Set::EMPTY; ACTIONS.len()]);
        for tile in me.pool & rules.decks.railway_tiles {
            let colors = &rules.tiles[tile].colors;
            let [first, second] = [colors[0], colors[1]].map(|color| {
                let color = if me.modifiers.wild_railways() { Color::Wild } else { color };
                [0, 1].map(|side| shared.matching[side][color as usize] & shared.open)
            });
            let both = first[0] & second[1] | first[1] & second[0];
            doubles |= both;
            singles |= first[0] | first[1] | second[0] | second[1];
            tiles += u32::from(!both.is_empty());
            for (&half, sides) in rules.tiles[tile].effects.iter().zip([first, second]) {
                if let Some(action) = rules.effects[half].main_action() {
                    once[action] |= sides[0] | sides[1];
                    twice[action] |= both;
                }
            }
        }
        out.put("rail", "tiles_that_match_twice", tiles.min(4));
        out.put("rail", "open_spaces", shared.open.len());
        out.each(
            "rail",
            [
                "twice",
                "twice_near",
                "once_near",
                "finishing_near",
                "finishing_match",
                "own_half",
                "own_half_twice",
            ],
            [
                doubles,
                doubles & near,
                singles & near,
                shared.finishing & near,
                shared.finishing & near & singles,
                beside_own & singles,
                beside_own & doubles,
            ]
            .map(|spaces| spaces.len().min(3)),
        );
        out.each("rail_once", ACTIONS, once.map(|spaces| !spaces.is_empty()));
        out.each("rail_once_near", ACTIONS, once.map(|spaces| spaces.meets(near)));
        out.each("rail_twice", ACTIONS, twice.map(|spaces| !spaces.is_empty()));

        let board = &self.state.board;
        let waiting =
            (me.buildings - board.energized).iter().map(|site| map.urban_sites[site].city);
        let mines =
            (me.industry & map.mining_sites).iter().map(|site| map.industry_sites[site].city);
        let to_power = self.joining(waiting.collect(), shared.powered);
        let to_fuel = self.joining(mines.collect(), shared.nuclear);
        let beside_rivals: Set<_> =
            self.rivals().map(|rival| shared.open_halves[rival.index()].1).collect();
        out.each(
            "rail",
            [
                "joins_building",
                "joins_building_match",
                "joins_mine",
                "joins_mine_match",
                "new_city",
                "rival_half",
            ],
            [
                to_power,
                to_power & singles,
                to_fuel,
                to_fuel & singles,
                growing & singles,
                beside_rivals & near,
            ]
            .map(|spaces| spaces.len().min(2)),
        );
        out.put("rail", "best_inauguration", best_inauguration);
        let new = next_door - me.presence;
        let industry = map.industry_in(new) - board.taken_industry;
        out.put("next_door", "urban", (map.urban_in(new) - board.taken_urban).len());
        let kinds = [map.mining_sites, map.turbine_spaces];
        out.each(
            "next_door",
            ["mines", "turbines"],
            kinds.map(|kind| (industry & kind).len().min(3)),
        );
    }

    /// The spaces on which one railway would join any of these cities to the `grid`.
    #[inline(always)]
    fn joining(&self, cities: Set<City>, grid: Set<City>) -> Set<Space> {
        let map = &self.rules.map;
        let links = map.links_at(cities - grid) & map.links_at(grid);
        links.iter().map(|link| map.links[link].spaces & self.shared.finishing).collect()
    }
}
