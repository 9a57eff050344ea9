"""Urban Buildings: whose they are, where they may stand, and what flipping one pays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from nucleum.oracle.abilities import modifiers
from nucleum.oracle.holdings import change
from nucleum.oracle.resources import gain
from nucleum.oracle.state import Built, State
from nucleum.oracle.steps import Rewards
from nucleum.rules.content import Building
from nucleum.rules.effects import Effect, Gain
from nucleum.rules.ruleset import UrbanSite


class Target(NamedTuple):
    """A Building that is not yet energized."""

    building: Building
    city: str
    site: str | None
    """None on the player board."""

    @property
    def name(self) -> str:
        return self.site or self.building.name


def on_player_board(state: State, seat: int) -> list[Building]:
    """The Buildings that the seat has still to build, in ruleset order."""
    player = state.players[seat]
    placed = state.board.neutral if modifiers(state, seat).espionage else player.buildings
    left = set(player.experiment.buildings if player.experiment else ())
    left -= {built.building.name for built in placed}
    return [building for building in state.ruleset.buildings if building.name in left]


def counted_buildings(state: State, seat: int) -> list[Built]:
    """The Buildings on the map that count and score as the seat's."""
    if modifiers(state, seat).espionage:
        return [built for built in state.board.neutral if built.energized]
    return state.players[seat].buildings


def empty_urban_sites(state: State, cities: set[str]) -> list[UrbanSite]:
    taken = state.board.urban_rubble | {built.site.name for built in state.buildings()}
    sites = state.ruleset.map.urban_sites
    return [site for site in sites if site.city in cities and site.name not in taken]


def sites_for(state: State, building: Building, cities: set[str]) -> list[UrbanSite]:
    """Where the Building may stand in these cities.

    A red site takes any Building. A black one must show one of its icons, and is barred if it has
    two icons while a site with one would do in the same city.
    """
    fitting = [
        site
        for site in empty_urban_sites(state, cities)
        if site.red or any(icon in building.icons for icon in site.icons)
    ]
    friendly = {site.city for site in fitting if len(site.icons) == 1}
    return [site for site in fitting if len(site.icons) < 2 or site.city not in friendly]


def targets(state: State, seat: int, *, on_board: bool = False) -> list[Target]:
    """What the seat may energize: own and Neutral Buildings, then any on its player board."""
    player = state.players[seat]
    on_map = () if on_board else (*player.buildings, *state.board.neutral)
    found = [Target(b.building, b.site.city, b.site.name) for b in on_map if not b.energized]
    city = player.presence
    if city and modifiers(state, seat).espionage and empty_urban_sites(state, {city}):
        found += [
            Target(building, city, None)
            for building in on_player_board(state, seat)
            if building.name not in player.energized_on_board
        ]
    return found


def target_named(state: State, seat: int, name: str) -> Target:
    if name in state.box.buildings:
        city = state.players[seat].presence
        assert city is not None
        return Target(state.box.buildings[name], city, None)
    built = _built_on(state, name)
    return Target(built.building, built.site.city, name)


def flip(
    state: State, seat: int, powered: Sequence[Target], burnt: Mapping[int, int]
) -> list[Effect]:
    """Energize the Buildings: the cubes `burnt` from each row's Mine go, and Achievements come.

    Returns the Buildings' benefits, which are still to be paid.
    """
    for target in powered:
        if target.site is None:
            state.players[seat].energized_on_board.add(target.building.name)
        else:
            _built_on(state, target.site).energized = True
    cubes = {row: -count for row, count in burnt.items()}
    need = sum(target.building.need for target in powered)
    change(state, seat, "energize", cubes=cubes, achievements=need)
    return [benefit for target in powered for benefit in target.building.benefit]


def pay_rewards(state: State, seat: int, rewards: Iterable[Effect]) -> None:
    """Pay the rewards that hold no choice at once, and let the seat order the others."""
    with_a_choice: list[Effect] = []
    for reward in rewards:
        if isinstance(reward, Gain) and not reward.uranium and not reward.any_income:
            gain(state, seat, reward)
        else:
            with_a_choice.append(reward)
    if with_a_choice:
        state.push(Rewards(seat, with_a_choice))


def _built_on(state: State, site: str) -> Built:
    return next(built for built in state.buildings() if built.site.name == site)
