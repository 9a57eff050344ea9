//! What a Baron can ask about railway spaces, and about a tile's matches on one.

use super::{Baron, ThingSet, facts::things};
use crate::{
    ids::{City, Effect, Id, Set, Space, Tile},
    rules::{
        Color,
        baron::{Fact, Kind},
    },
};

/// What a half matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Neighbour {
    OwnTile,
    City,
    OtherTile,
}

type Matches = [Option<(Effect, Neighbour)>; 2];

impl Baron<'_> {
    pub(super) fn spaces_by_fact(&self, fact: Fact) -> Set<Space> {
        let (map, laid, own) = (&self.rules.map, self.state.board.laid, self.own());
        let links = map.links.values().iter();
        if fact == Fact::LastGap {
            let gaps = links.map(|link| link.spaces - laid);
            return gaps.map(|gaps| gaps.only_if(gaps.len() == 1)).collect();
        }
        if fact == Fact::LinkEmpty {
            return links.map(|link| link.spaces.only_if(!link.spaces.meets(laid))).collect();
        }
        let networks = self.state.networks(self.rules, self.seat).filter(|&cities| {
            map.urban_in(cities).meets(own.buildings) || map.industry_in(cities).meets(own.industry)
        });
        if fact == Fact::WithinNetwork {
            let within = |cities| links.clone().filter(move |link| (link.ends - cities).is_empty());
            return networks.flat_map(within).map(|link| link.spaces).collect();
        }
        let reach: Set<City> = networks.collect();
        let ends = links.flat_map(|link| link.between.into_iter().zip(link.end_spaces));
        ends.map(|(city, space)| Set::of(space).only_if(reach.contains(city))).collect()
    }

    /// The spaces on which the tile that the Baron looks at would get a match, and two.
    pub(super) fn matching_spaces(&self) -> [ThingSet; 2] {
        let (rules, laid) = (self.rules, self.state.board.laid);
        let tile =
            self.id::<Tile>(Kind::Tile).filter(|&tile| rules.decks.railway_tiles.contains(tile));
        let Some(colors) = tile.map(|tile| [0, 1].map(|half| rules.tiles[tile].colors[half]))
        else {
            return [0; 2];
        };
        // For each side of a space, and each half of the tile.
        let [[a, b], [c, d]] = [0, 1].map(|side| {
            let mut spaces = colors.map(|color| rules.map.by_matching_city[side][color as usize]);
            let beside = if side == 0 { laid.0 << 1 } else { laid.0 >> 1 };
            let inner =
                rules.map.long_spaces - rules.map.by_matching_city[side][Color::Wild as usize];
            for space in Set::<Space>(beside) & inner {
                let other =
                    self.state.half(rules, Space::new(space.index() + 2 * side - 1), 1 - side);
                for (spaces, color) in spaces.iter_mut().zip(colors) {
                    *spaces |= Set::of(space)
                        .only_if(other.as_ref().is_some_and(|other| color.matches(other.color)));
                }
            }
            spaces
        });
        [a | b | c | d, a & d | b & c].map(things)
    }

    /// A number about this railway space, or about this way round.
    pub(super) fn railway_number(&self, fact: Fact, thing: usize) -> Option<usize> {
        let count = |matches: Matches| matches.iter().flatten().count();
        let meets = |neighbour| Some((self.only_match(thing)?.1 == neighbour).into());
        match fact {
            Fact::MostMatches => self.matches(Space::new(thing))?.map(count).into_iter().max(),
            Fact::Matches => Some(count(self.matches(self.id(Kind::Rail)?)?[thing])),
            Fact::MeetsOwnTile => meets(Neighbour::OwnTile),
            Fact::MeetsCity => meets(Neighbour::City),
            _ => {
                let (map, space) = (&self.rules.map, Space::new(thing));
                let (link, city) = (&map.links[map.spaces[space].link], self.id(Kind::City)?);
                let side = link.between.iter().position(|&end| end == city)?;
                let clockwise = &map.cities[city].clockwise;
                let place = clockwise.iter().position(|&other| other == link.between[1 - side])?;
                Some(2 * place + usize::from(space != link.end_spaces[side]))
            }
        }
    }

    /// The one match of the picked tile on the picked space, if this way round gives exactly one.
    pub(super) fn only_match(&self, way: usize) -> Option<(Effect, Neighbour)> {
        let [first, second] = self.matches(self.id(Kind::Rail)?)?[way];
        first.xor(second)
    }

    /// For the tile that the Baron looks at, as printed and reversed: what matches on each side.
    fn matches(&self, space: Space) -> Option<[Matches; 2]> {
        let (rules, tile) = (self.rules, self.id::<Tile>(Kind::Tile)?);
        let face = rules.decks.railway_tiles.contains(tile).then(|| &rules.tiles[tile])?;
        let link = &rules.map.links[rules.map.spaces[space].link];
        let neighbours = [0, 1].map(|side| {
            if space == link.end_spaces[side] {
                return Some((rules.map.cities[link.between[side]].color, Neighbour::City));
            }
            let beside = Space::new(space.index() + 2 * side - 1);
            let half = self.state.half(rules, beside, 1 - side)?;
            Some((
                half.color,
                if half.owner == self.seat { Neighbour::OwnTile } else { Neighbour::OtherTile },
            ))
        });
        Some([0, 1].map(|way| {
            [0, 1].map(|side| {
                let (color, neighbour) = neighbours[side]?;
                face.colors[side ^ way]
                    .matches(color)
                    .then(|| (face.effects[side ^ way], neighbour))
            })
        }))
    }
}
