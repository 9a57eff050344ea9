"""What Contracts, Milestone tiles and goals measure about a seat."""

from collections import Counter
from typing import assert_never

from nucleum.oracle.buildings import counted_buildings
from nucleum.oracle.networks import networks
from nucleum.oracle.patrons import patron_is_a_building
from nucleum.oracle.state import State
from nucleum.rules.counts import (
    Achievements,
    ActionTiles,
    Boats,
    Buildings,
    Cities,
    CoalMines,
    Colors,
    Count,
    FulfilledContracts,
    LargestNetwork,
    Markers,
    Mines,
    MinesAndTurbines,
    Pieces,
    Railways,
    SpecialVp,
    Structures,
    Technologies,
    TechnologyPoints,
    Turbines,
    Uranium,
)
from nucleum.rules.ruleset import City, IndustrySite, UrbanSite
from nucleum.rules.terms import WILD


def count(state: State, seat: int, what: Count) -> int:
    player = state.players[seat]
    match what:
        case Buildings():
            # A Patron's card has no type and stands nowhere.
            any_will_do = what == Buildings(energized=what.energized)
            card = any_will_do and patron_is_a_building(state, seat)
            return len(_cities_of(state, seat, what)) + card
        case Mines() | CoalMines() | Turbines() | MinesAndTurbines() | Structures():
            return len(_cities_of(state, seat, what))
        case Cities():
            held = Counter(city.name for city in _cities_of(state, seat, what.holding))
            return sum(pieces >= what.at_least for pieces in held.values())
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
        case Boats():
            return len(player.boats)
        case Technologies():
            return len(player.technologies)
        case TechnologyPoints():
            return player.technology_points
        case SpecialVp():
            return player.special_vp
        case Markers():
            return sum(space >= what.at_least for space in player.markers)
    assert_never(what)


def _cities_of(state: State, seat: int, pieces: Pieces) -> list[City]:
    """The city of each of the seat's pieces that fits the description."""
    sites = [site for site in _sites_of(state, seat, pieces) if site.red or not pieces.red]
    return [
        city
        for city in (state.box.cities[site.city] for site in sites)
        if pieces.color in (None, city.color)
        and pieces.city in (None, city.name)
        and pieces.region in (None, city.region)
    ]


def _sites_of(state: State, seat: int, pieces: Pieces) -> list[UrbanSite | IndustrySite]:
    player = state.players[seat]
    mines = [mine.site for mine in player.mines.values()]
    match pieces:
        case Buildings():
            return [
                built.site
                for built in counted_buildings(state, seat)
                if (pieces.icon is None or pieces.icon in built.building.icons)
                and (built.energized or not pieces.energized)
            ]
        case Mines():
            return [*mines, *(player.coal_mines.values() if pieces.coal else ())]
        case CoalMines():
            return [*player.coal_mines.values()]
        case Turbines():
            return [*player.turbines.values()]
        case MinesAndTurbines():
            return [*mines, *player.turbines.values()]
        case Structures():
            return [*_sites_of(state, seat, Buildings()), *player.industry_sites()]
    assert_never(pieces)
