"""A Railway turn: the requirements, the choice of a space, and which way the tile faces."""

from collections.abc import Iterator
from typing import NamedTuple

from nucleum.baron.atlas import WILD, Link
from nucleum.baron.baron import Baron
from nucleum.baron.bits import bits, first
from nucleum.baron.faces import SUBSIDIZE, Tile
from nucleum.baron.patrons import CHIEF_MINER

# What a half can match, in the order of the Baron's liking.
_OWN_TILE, _CITY, _OTHER_TILE = range(3)


class Placement(NamedTuple):
    link: Link
    space: int
    ways: tuple[list[tuple[int, int]], ...]
    """For the tile as printed and reversed: each matched effect, with what it matches."""
    matches: int
    """The most that either way gives."""


def find_railway(baron: Baron, tile: int) -> Placement | str:
    """The space on which the Baron places this tile, or else why it does not. Changes nothing."""
    table, tiles = baron.table, baron.faces.tiles
    face = tiles[tile]
    if not face.colors:
        return "the tile cannot be a railway"
    if not table.workers:
        return "it has no Worker"
    elsewhere = 0
    for other in table.queue:
        if other != tile:
            elsewhere |= tiles[other].main_actions
    if face.main_actions & ~elsewhere:
        return "it keeps its last tile with a main action"

    for find, matches, requirement in _REQUIREMENTS:
        found = [_placement(baron, face, link, space) for link, space in find(baron)]
        if found := [placement for placement in found if placement.matches >= matches]:
            baron.rule = None
            best = _best(baron, found)
            baron.rule = f"{requirement}; {baron.rule}" if baron.rule else requirement
            return best
    return "no space meets a Railway requirement"


def place_railway(baron: Baron, tile: int, placement: Placement) -> None:
    table, names = baron.table, baron.atlas.space_names
    printed, turned = (_liking(baron, matched) for matched in placement.ways)
    reverse = turned < printed
    if baron.told:
        words = baron.faces.tiles[tile].name, names[placement.space], " reversed" * reverse
        baron.note("lays {} on {}{}", *words, rule=f"{baron.rule}{_why_that_way(printed, turned)}")
    table.lay(tile, placement.space, reverse)
    table.set_acted(True)
    if baron.patron == CHIEF_MINER and (market := table.market):
        table.take_tile(market[-1])
        table.set_queue([market[-1], *table.queue])
        table.push_market_refill()
        name = baron.faces.tiles[market[-1]].name
        baron.note("takes {}", name, rule="the Chief Miner takes the rightmost tile")


def _last_gaps(baron: Baron) -> Iterator[tuple[Link, int]]:
    laid = baron.table.laid
    for link in baron.atlas.long_links:
        gaps = link.spaces & ~laid
        if gaps.bit_count() == 1:
            yield link, first(gaps)


def _single_spaces(baron: Baron) -> Iterator[tuple[Link, int]]:
    laid = baron.table.laid
    return ((link, link.first_space) for link in baron.atlas.short_links if not link.spaces & laid)


def _extensions(baron: Baron) -> Iterator[tuple[Link, int]]:
    """The spaces of empty links next to a network that holds one of the Baron's structures."""
    table, atlas, laid = baron.table, baron.atlas, baron.table.laid
    built = atlas.urban.cities_of(table.buildings) | atlas.industry.cities_of(table.industry)
    networks = [network for network in table.networks if network & built]
    reach = sum(networks)
    for link in atlas.links:
        if link.spaces & laid or not link.cities & reach:
            continue
        if link.first_space != link.last_space:
            ends = zip(link.ends, (link.first_space, link.last_space), strict=True)
            yield from ((link, space) for city, space in ends if reach >> city & 1)
        elif all(link.cities & ~network for network in networks):
            yield link, link.first_space


_REQUIREMENTS = (
    (_last_gaps, 1, "it completes a line with a match"),
    (_single_spaces, 2, "it fills a link of one space with two matches"),
    (_extensions, 1, "it extends its network with a match"),
)


def _placement(baron: Baron, face: Tile, link: Link, space: int) -> Placement:
    ways: tuple[list[tuple[int, int]], ...] = ([], [])
    for side, end, beside in ((0, link.first_space, space - 1), (1, link.last_space, space + 1)):
        if space == end:
            kind, color = _CITY, baron.atlas.city_colors[link.ends[side]]
        elif baron.table.laid >> beside & 1:
            owner, color = baron.table.half(beside, 1 - side)
            kind = _OWN_TILE if owner == baron.table.seat else _OTHER_TILE
        else:
            continue
        for half, own in enumerate(face.colors):
            if own in (color, WILD) or color == WILD:
                ways[half ^ side].append((face.effects[half], kind))
    return Placement(link, space, ways, max(len(ways[0]), len(ways[1])))


def _best(baron: Baron, found: list[Placement]) -> Placement:
    most = max(placement.matches for placement in found)
    tied = [placement for placement in found if placement.matches == most]
    if len(tied) == 1:
        baron.rule = "two matches go before one" if len(found) > 1 else None
        return tied[0]
    city = baron.pick_city(bits(end for placement in tied for end in placement.link.ends))
    touching = [placement for placement in tied if city in placement.link.ends]
    if len(touching) > 1:
        baron.rule = f"{baron.rule}, then clockwise from the top of that city"

    def bearing(placement: Placement) -> tuple[int, bool]:
        link = placement.link
        neighbour, nearest = (
            (link.ends[1], link.first_space)
            if link.ends[0] == city
            else (link.ends[0], link.last_space)
        )
        return baron.atlas.clockwise[city].index(neighbour), placement.space != nearest

    return min(touching, key=bearing)


def _liking(baron: Baron, matched: list[tuple[int, int]]) -> tuple[int, ...]:
    """Lower is better: two matches, then the action's priority, then what it matches."""
    if len(matched) != 1:
        return (-len(matched),)
    effect, kind = matched[0]
    action = baron.faces.actions[effect]
    return -1, action if baron.is_available(action) else SUBSIDIZE + 1, kind


def _why_that_way(printed: tuple[int, ...], turned: tuple[int, ...]) -> str:
    """The preference that turned the tile, if each way gives one match."""
    if printed[0] != turned[0] or printed == turned:
        return ""
    if printed[1] != turned[1]:
        return "; it matches the available action of higher priority"
    return "; it matches its own tile before a city, and a city before an opponent's tile"
