"""What Contracts, Milestone tiles and goals measure about a seat."""

from typing import assert_never

from nucleum.oracle.networks import networks, structure_cities
from nucleum.oracle.state import State
from nucleum.rules.counts import (
    Achievements,
    ActionTiles,
    Buildings,
    Cities,
    Colors,
    Count,
    FulfilledContracts,
    LargestNetwork,
    Markers,
    Mines,
    Pieces,
    Railways,
    Structures,
    Turbines,
    Uranium,
)
from nucleum.rules.ruleset import City
from nucleum.rules.terms import WILD


def count(state: State, seat: int, what: Count) -> int:
    player = state.players[seat]
    match what:
        case Buildings() | Mines() | Turbines() | Structures():
            return len(_cities_of(state, seat, what))
        case Cities():
            return len({city.name for city in _cities_of(state, seat, what.holding)})
        case Colors():
            return len({city.color for city in _cities_of(state, seat, what.holding)} - {WILD})
        case Railways():
            return len(player.railways)
        case LargestNetwork():
            return max(map(len, networks(state, seat)), default=0)
        case ActionTiles():
            return len(player.pool) + len(player.played)
        case Achievements():
            return player.achievements
        case Uranium():
            return player.uranium
        case FulfilledContracts():
            return len(player.fulfilled)
        case Markers():
            return sum(space >= what.at_least for space in player.markers)
    assert_never(what)


def _cities_of(state: State, seat: int, pieces: Pieces) -> list[City]:
    """The city of each of the seat's pieces that fits the description."""
    player = state.players[seat]
    match pieces:
        case Buildings():
            names = [
                built.site.city
                for built in player.buildings
                if (pieces.icon is None or pieces.icon in built.building.icons)
                and (built.energized or not pieces.energized)
            ]
        case Mines():
            names = [mine.site.city for mine in player.mines.values()]
        case Turbines():
            names = [site.city for site in player.turbines.values()]
        case Structures():
            names = structure_cities(player)
    cities = [state.box.cities[name] for name in names]
    return [c for c in cities if pieces.color in (None, c.color) and pieces.city in (None, c.name)]
