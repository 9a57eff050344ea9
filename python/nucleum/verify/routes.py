"""Compares `energize_options`, whose routes may differ where two are equally short."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from nucleum import oracle
from nucleum.engine.game import Game
from nucleum.formats.results import EnergizeOption, Route
from nucleum.verify.checks import Mismatch, same

_Lines = set[frozenset[str]]


def check_energize_options(
    core: Game, reference: oracle.Game, seat: int, electricity: int, discount: int
) -> None:
    call = f"energize_options({seat}, electricity={electricity}, discount={discount})"
    ours = core.energize_options(seat, electricity=electricity, discount=discount)
    theirs = reference.energize_options(seat, electricity=electricity, discount=discount)
    same(f"the sites of {call}", [o.site for o in ours], [o.site for o in theirs])
    same(call, [*map(_outline, ours)], [*map(_outline, theirs)])
    lines = _lines(core) if ours else set()
    for_fuel = lines | _lanes(core, seat) if ours else lines
    for option, model in zip(ours, theirs, strict=True):
        for route, starts in zip(option.routes, _starts(core, model), strict=True):
            along = lines if route.carries == "electricity" else for_fuel
            if not _is_shortest(route.cities, starts, along):
                raise Mismatch(
                    f"{call}: the core's {route.carries} route for {option.site}, "
                    f"{list(route.cities)}, is no shortest way from {list(starts)}"
                )


def _outline(option: EnergizeOption) -> EnergizeOption:
    """The option with only the last city of each route."""
    return replace(option, routes=tuple(Route(r.carries, r.cities[-1:]) for r in option.routes))


def _starts(game: Game, option: EnergizeOption) -> list[Sequence[str]]:
    """For each route, the cities in which it may begin."""
    entries = (area.cities for area in game.ruleset.map.coal_areas if option.coal[area.name])
    # The areas come first. Every other route has one start.
    return [next(entries, route.cities[:1]) for route in option.routes]


def _lanes(game: Game, seat: int) -> _Lines:
    boats = game.position.players[seat].boats
    return {frozenset(lane.between) for lane in game.ruleset.map.lanes if lane.name in boats}


def _lines(game: Game) -> _Lines:
    laid = {railway.space for player in game.position.players for railway in player.railways}
    return {
        frozenset(link.between)
        for link in game.ruleset.map.links
        if all(space.name in laid for space in link.spaces)
    }


def _is_shortest(cities: Sequence[str], starts: Sequence[str], lines: _Lines) -> bool:
    if cities[0] not in starts:
        return False
    reached, length = set(starts), 1
    while cities[-1] not in reached:
        wider = reached.union(*(line for line in lines if line & reached))
        if wider == reached:
            # The oracle has this route too, so the seat needs no lines.
            return len(cities) == 2
        reached, length = wider, length + 1
    return len(cities) == length and all(frozenset(hop) in lines for hop in pairwise(cities))
