//! The terms of laying a railway.

use super::terms::{Decision, Description, Kind, terms};
use crate::{
    action::Placement,
    ids::{City, Effect, Set, Tile},
    rules::Color,
};

/// What all placements of one decision share.
pub(super) struct Layout {
    /// The cities that lines join to a plant, and to one with a Nucleum.
    powered: Set<City>,
    nuclear: Set<City>,
    /// The cities of the seat's Buildings and Mines that are not so joined.
    waiting: Set<City>,
    idle_mines: Set<City>,
    /// What Greedy expects of each half of the tile.
    halves: [f32; 2],
}

/// The halves that a placement gives the seat.
#[derive(Default)]
struct Matches {
    actions: [f32; 5],
    count: u8,
    worth: f32,
}

impl Decision<'_> {
    fn layout(&self, tile: Tile) -> &Layout {
        self.layout.get_or_init(|| {
            let (map, me) = (&self.rules.map, self.me);
            let [powered, nuclear] = [false, true].map(|nuclear| self.heuristic.powered(nuclear));
            let waiting = (me.buildings - self.state.board.energized).iter();
            let mines = (me.industry & map.mining_sites).iter();
            Layout {
                powered,
                nuclear,
                waiting: waiting.map(|site| map.urban_sites[site].city).collect::<Set<_>>()
                    - powered,
                idle_mines: mines.map(|site| map.industry_sites[site].city).collect::<Set<_>>()
                    - nuclear,
                halves: [0, 1].map(|half| self.worth_now(self.rules.tiles[tile].effects[half])),
            }
        })
    }

    pub fn lay(&self, tile: Tile, at: Placement) -> Description {
        let (state, rules, me, map) = (self.state, self.rules, self.me, &self.rules.map);
        let (space, face, layout) = (at.space(), &rules.tiles[tile], self.layout(tile));
        let link = &map.links[map.spaces[space].link];
        let gaps = (link.spaces - state.board.laid).len() - 1;
        let (mut matches, mut cities) = (Matches::default(), link.ends.only_if(gaps == 0));
        let (mut for_rivals, mut left_open) = (0.0, 0.0);
        let mut gain = |effect: Effect, worth: f32| {
            if let Some(action) = rules.effects[effect].main_action() {
                matches.actions[action] += 1.0;
            }
            (matches.count, matches.worth) = (matches.count + 1, matches.worth + worth);
        };
        for (side, beside) in [Set::of(space).0 >> 1, Set::of(space).0 << 1].into_iter().enumerate()
        {
            let half = side ^ usize::from(at.reversed());
            let color = if me.modifiers.wild_railways() { Color::Wild } else { face.colors[half] };
            let Some(next) = (link.spaces & Set(beside)).first() else {
                cities.insert(link.between[side]);
                if color.matches(map.cities[link.between[side]].color) {
                    gain(face.effects[half], layout.halves[half]);
                }
                continue;
            };
            match state.half(rules, next, 1 - side) {
                None => left_open += self.summaries.effects[face.effects[half]].worth,
                Some(other) if color.matches(other.color) => {
                    gain(face.effects[half], layout.halves[half]);
                    if other.owner == self.seat {
                        gain(other.effect, self.worth_now(other.effect));
                    } else {
                        for_rivals += self.summaries.effects[other.effect].worth;
                    }
                }
                Some(_) => {}
            }
        }

        let (new, board, ends) = (cities - me.presence, &state.board, link.ends);
        let (urban, industry) =
            (map.urban_in(new) - board.taken_urban, map.industry_in(new) - board.taken_industry);
        let share = 1.0 / (1.0 + 1.5 * gaps as f32);
        let joins = |own: Set<City>, grid: Set<City>| {
            share * f32::from(ends.meets(own) && ends.meets(grid) && !(ends - grid).is_empty())
        };
        let own_tiles = (link.spaces & me.railways).len();
        let reward =
            map.spaces[space].reward.map_or(0.0, |effect| self.summaries.effects[effect].worth);
        let objectives = self.heuristic.objectives();
        terms!(
            Kind::Lay,
            matches.actions,
            [matches.count],
            [matches.worth] => 10.0,
            [for_rivals, left_open, reward] => 3.0,
            [map.red_spaces.contains(space), gaps == 0, ends.meets(me.presence)],
            [share * f32::from(link.inauguration) * (1 + own_tiles) as f32],
            [(urban - map.red_urban).len(), (urban & map.urban_in(layout.powered)).len()] => 2.0,
            [(industry & map.mining_sites).len(), (industry & map.turbine_spaces).len()] => 2.0,
            [
                joins(layout.waiting, layout.powered),
                joins(layout.idle_mines, layout.nuclear),
                joins(map.all_cities, layout.powered),
                share * f32::from(ends.meets(layout.nuclear)),
            ],
            [new.len(), u32::from(urban.meets(map.capital_sites))],
            [objectives.on_urban(urban) + objectives.on_industry(industry)] => 5.0,
            [(link.spaces & board.laid).len() - own_tiles],
        )
    }
}
