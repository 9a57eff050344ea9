//! What it is worth to place a railway or a Boat.

use tinyvec::ArrayVec;

use super::{heuristic::Heuristic, industry::IMPOSSIBLE};
use crate::{
    ids::{City, Lane, Set, Space, Tile},
    play::RED_COST,
    rules::Color,
};

/// One thing that a half on this space would touch.
#[derive(Debug, Clone, Copy, Default)]
struct Neighbour {
    /// A bit for each colour that matches it.
    colors: u32,
    /// What a match gives besides the new half's action.
    extra: f32,
}

/// The part of a placement's value that depends only on the space.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SpaceValue {
    worth: f32,
    sides: [Neighbour; 2],
}

/// The part of a placement's value that depends only on the tile.
pub(super) struct TileValue {
    colors: [u32; 2],
    halves: [f32; 2],
    cost: f32,
}

/// How many spaces the narrowest vector instructions rate at once.
const LANES: usize = 4;

/// `LANES` [`SpaceValue`]s as a struct of arrays, for SIMD. An unused lane is worth minus infinity.
#[derive(Debug, Clone, Copy)]
pub(super) struct SpaceLanes {
    worth: [f32; LANES],
    colors: [[u32; LANES]; 2],
    extra: [[f32; LANES]; 2],
}

impl Default for SpaceLanes {
    fn default() -> Self {
        Self {
            worth: [f32::NEG_INFINITY; LANES],
            colors: [[0; LANES]; 2],
            extra: [[0.0; LANES]; 2],
        }
    }
}

impl SpaceLanes {
    #[inline(always)]
    fn get(&self, lane: usize) -> SpaceValue {
        let side = |side: usize| Neighbour {
            colors: self.colors[side][lane],
            extra: self.extra[side][lane],
        };
        SpaceValue { worth: self.worth[lane], sides: [side(0), side(1)] }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, value: SpaceValue) {
        self.worth[lane] = value.worth;
        for (side, Neighbour { colors, extra }) in value.sides.into_iter().enumerate() {
            (self.colors[side][lane], self.extra[side][lane]) = (colors, extra);
        }
    }
}

pub(super) type SpaceValues = ArrayVec<[SpaceLanes; 64 / LANES]>;

impl TileValue {
    #[inline]
    pub fn on(&self, value: &SpaceValue, reversed: bool) -> f32 {
        let side = |side: usize| {
            let (half, neighbour) = (side ^ usize::from(reversed), value.sides[side]);
            f32::from(self.colors[half] & neighbour.colors != 0)
                * (self.halves[half] + neighbour.extra)
        };
        value.worth + side(0) + side(1) - self.cost
    }

    #[inline(never)]
    pub fn on_best(&self, space_values: &SpaceValues) -> f32 {
        let higher = |best: f32, worth: f32| if worth > best { worth } else { best };
        let mut best = [IMPOSSIBLE; LANES];
        for lanes in space_values {
            for (lane, best) in best.iter_mut().enumerate() {
                let value = lanes.get(lane);
                *best = higher(*best, higher(self.on(&value, false), self.on(&value, true)));
            }
        }
        best.into_iter().fold(IMPOSSIBLE, higher)
    }
}

fn matching(color: Color) -> u32 {
    if color == Color::Wild { u32::MAX } else { 1 << color as u8 }
}

/// The cities that matter to a new connection.
pub(super) struct KeyCities {
    powered: Set<City>,
    /// The cities where a Building or Mine of the seat is not yet joined to a plant.
    waiting: Set<City>,
}

impl Heuristic<'_> {
    pub(super) fn tile_value(&self, tile: Tile) -> TileValue {
        let (w, rules, me) = (self.w, self.rules, self.me);
        let (face, owned) = (&rules.tiles[tile], me.pool | me.played);
        let others =
            (owned - Set::of(tile)).iter().fold(0, |kinds, t| kinds | rules.tiles[t].actions);
        let lost = (face.actions & !others).count_ones() as f32 * w.last_of_its_kind;
        let few = w.small_pool * 6u32.saturating_sub(owned.len()) as f32;
        let wild = me.modifiers.wild_railways();
        TileValue {
            colors: [0, 1].map(|half| matching(if wild { Color::Wild } else { face.colors[half] })),
            halves: [0, 1].map(|half| w.own_match * self.quick_effect(face.effects[half]).max(0.0)),
            cost: self.worker + self.tile + self.objectives().tile + (lost + few) * self.early
                - w.railway
                - w.railway_early * self.early
                - self.objectives().railway,
        }
    }

    pub(super) fn key_cities(&self) -> KeyCities {
        let (map, me, powered) = (&self.rules.map, self.me, self.powered(false));
        let unenergized = (me.buildings - self.state.board.energized)
            .iter()
            .map(|site| map.urban_sites[site].city);
        let mines =
            (me.industry - map.turbine_spaces).iter().map(|site| map.industry_sites[site].city);
        let waiting = (unenergized.collect::<Set<_>>() - powered)
            | (mines.collect::<Set<_>>() - self.powered(true));
        KeyCities { powered, waiting }
    }

    pub(super) fn space_values(&self) -> SpaceValues {
        let key_cities = self.key_cities();
        let spaces = self.state.railway_spaces(self.rules, self.me);
        let mut space_values = SpaceValues::new();
        space_values.set_len((spaces.len() as usize).div_ceil(LANES));
        for (index, space) in spaces.iter().enumerate() {
            space_values[index / LANES].set(index % LANES, self.space_value(space, &key_cities));
        }
        space_values
    }

    pub(super) fn space_value(&self, space: Space, key_cities: &KeyCities) -> SpaceValue {
        let (w, state, rules) = (self.w, self.state, self.rules);
        let link = &rules.map.links[rules.map.spaces[space].link];
        let completes = link.spaces - state.board.laid == Set::of(space);
        let (mut value, mut cities) = (SpaceValue::default(), link.ends.only_if(completes));
        for (side, beside) in [Set::of(space).0 >> 1, Set::of(space).0 << 1].into_iter().enumerate()
        {
            let Some(next) = (link.spaces & Set(beside)).first() else {
                cities.insert(link.between[side]);
                value.sides[side].colors = matching(rules.map.cities[link.between[side]].color);
                continue;
            };
            if let Some(half) = state.half(rules, next, 1 - side) {
                let own = half.owner == self.seat;
                let extra = if own {
                    w.own_match * self.quick_effect(half.effect).max(0.0)
                } else {
                    -w.rival_match
                };
                value.sides[side] = Neighbour { colors: matching(half.color), extra };
            }
        }
        value.worth = self.new_cities(cities);
        if rules.map.red_spaces.contains(space) {
            value.worth -= RED_COST as f32 * self.thaler;
        }
        let reaches = link.ends.meets(key_cities.powered) && link.ends.meets(self.me.presence);
        let share = if completes { 1.0 } else { 0.4 };
        value.worth += share * w.line_to_grid * f32::from(reaches) * self.early
            + share * w.line_to_building * f32::from(link.ends.meets(key_cities.waiting));
        if completes {
            value.worth += w.line + w.inauguration * f32::from(link.inauguration) * self.income[2];
        }
        value
    }

    pub fn boat(&self, lane: Lane) -> f32 {
        let ends = self.rules.map.lanes[lane].between;
        self.w.boat * self.early + self.objectives().boat + self.new_cities(ends)
            - 1.5 * self.thaler
    }

    #[inline]
    fn new_cities(&self, cities: Set<City>) -> f32 {
        let (w, new) = (self.w, cities - self.me.presence);
        if new.is_empty() {
            return 0.0;
        }
        let free = (self.rules.map.urban_in(new) - self.state.board.taken_urban).len();
        let joined = self.objectives().city * f32::from(new != cities);
        w.new_city + (w.new_city_early + w.free_site * free as f32) * self.early + joined
    }
}
