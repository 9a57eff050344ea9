"""The Urbanize action: a Building goes from the player board to an urban site."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.networks import cities_to_build_in
from nucleum.oracle.payments import RED_SURCHARGE, Cost
from nucleum.oracle.state import Built, State
from nucleum.oracle.underway import UnderWay
from nucleum.rules.content import Building
from nucleum.rules.effects import Urbanize
from nucleum.rules.ruleset import UrbanSite
from nucleum.rules.terms import URBANIZED


@dataclass(frozen=True)
class Urbanizing(UnderWay):
    kind = "urbanize"
    effect: Urbanize
    building: str | None = None
    site: str | None = None

    def is_chosen(self, state: State) -> bool:
        return self.site is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.building is None:
            on_map = {built.building.name for built in state.players[self.seat].buildings}
            for name, building in state.box.buildings.items():
                if building.level and name not in on_map:
                    yield f"build {name}", replace(self, building=name)
            return
        anywhere = self.effect.anywhere or any(
            modifier.urbanize_anywhere for modifier in modifiers(state, self.seat)
        )
        cities = cities_to_build_in(state, self.seat, anywhere=anywhere)
        for site in sites_for(state, state.box.buildings[self.building], cities):
            yield f"site {site.name}", replace(self, site=site.name)

    def cost(self, state: State) -> Cost:
        built = self._built(state)
        price = built.building.cost + (RED_SURCHARGE if built.site.red else 0)
        lasting = sum(modifier.urbanize_discount for modifier in modifiers(state, self.seat))
        return Cost(thaler=max(0, price - self.effect.discount - lasting))

    def carry_out(self, state: State) -> None:
        note_modifiers(state, self.seat, "urbanize_discount", "urbanize_anywhere")
        state.players[self.seat].buildings.append(self._built(state))
        state.push(*trigger_steps(state, self.seat, URBANIZED))

    def _built(self, state: State) -> Built:
        assert self.building is not None and self.site is not None
        return Built(state.box.buildings[self.building], state.box.urban_sites[self.site])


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
