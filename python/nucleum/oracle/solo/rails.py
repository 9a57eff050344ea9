"""A railway space as a Baron sees it: its neighbours, and what a tile would match there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from nucleum.oracle.railways import half_facing
from nucleum.oracle.solo.context import AS_PRINTED, REVERSED, Context
from nucleum.rules.effects import Effect
from nucleum.rules.terms import WILD, Color

Neighbour = Literal["city", "own tile", "other tile"]


class Match(NamedTuple):
    effect: Effect
    meets: Neighbour


def gaps(context: Context, rail: str) -> list[str]:
    """The empty spaces of this space's link."""
    spaces = context.box.link_of[rail].spaces
    return [space.name for space in spaces if space.name not in context.cache.railways]


def cities_beside(context: Context, rail: str) -> list[str]:
    link = context.box.link_of[rail]
    ends = zip(link.between, (link.spaces[0], link.spaces[-1]), strict=True)
    return [city for city, space in ends if space.name == rail]


def is_open(context: Context, rail: str) -> bool:
    """Whether the space is empty, and next to a city or a tile."""
    return rail not in context.cache.railways and any(_neighbours(context, rail))


def bearing(context: Context, rail: str, city: str) -> int:
    between = context.box.link_of[rail].between
    if city not in between:
        return 0
    other = between[1] if city == between[0] else between[0]
    place = context.box.cities[city].clockwise.index(other)
    return 2 * place + (city not in cities_beside(context, rail))


def matches(context: Context, way: str, tile: str, rail: str) -> list[Match]:
    """The tile's halves that would match on the space, that way round."""
    face = context.box.tiles[tile]
    found = []
    for end, neighbour, color in _neighbours(context, rail) if face.colors else ():
        half = 1 - end if way == REVERSED else end
        if face.colors[half] == color or WILD in (face.colors[half], color):
            found.append(Match(face.effects[half], neighbour))
    return found


def most_matches(context: Context, rail: str, tile: str) -> int:
    return max(len(matches(context, way, tile, rail)) for way in (AS_PRINTED, REVERSED))


def only_match(context: Context, way: str, tile: str, rail: str) -> Match | None:
    found = matches(context, way, tile, rail)
    return found[0] if len(found) == 1 else None


def _neighbours(context: Context, rail: str) -> Iterator[tuple[int, Neighbour, Color]]:
    """What touches the space towards its link's first city (end 0), and towards its second."""
    link = context.box.link_of[rail]
    spaces = [space.name for space in link.spaces]
    index = spaces.index(rail)
    for end, beside in enumerate((index - 1, index + 1)):
        if not 0 <= beside < len(spaces):
            yield end, "city", context.box.cities[link.between[end]].color
        elif railway := context.cache.railways.get(spaces[beside]):
            color = half_facing(context.state, railway, 1 - end).color
            yield end, "own tile" if railway.owner == context.seat else "other tile", color
