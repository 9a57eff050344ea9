"""Reads the names in a position as people and their editors write them."""

from collections.abc import Iterable
from functools import lru_cache

from nucleum.components.names import Names, name_key
from nucleum.editions.catalog import Edition
from nucleum.errors import InvalidData
from nucleum.rules.inventory import all_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.parsing import MAX_LENGTH, parse_effect
from nucleum.wording.effects import effect_words, half_words

_FIELDS = {
    "tile": "pool played market removed_tiles queue tile tiles",
    "Contract": "contracts fulfilled offer purple removed_contracts contract",
    "Building": "building energized_on_board park",
    "Experiment": "experiment experiments",
    "Technology": "technologies",
    "Milestone tile": "milestones",
    "Setup card": "setup_cards card",
    "Logic card or Specialization": "logic_card logic_drawn specializations",
    "city": "city presence",
    "power plant in": "nucleums plant",
    "coal area": "coal",
    "site": "site urban_rubble industry_rubble first_mining_rubble",
    "site or Building": "targets",
    "railway space": "space",
    "link": "link",
    "Shipping lane": "boats neutral_boats lane",
    "effect": "effect effects",
}
"""For each kind of name, the fields that hold one."""
_KINDS = {field: kind for kind, fields in _FIELDS.items() for field in fields.split()}


class NameResolver:
    """The names of one edition, by the fields of a position that hold them."""

    def __init__(self, edition: Edition) -> None:
        ruleset, world = edition.ruleset, edition.ruleset.map
        effects = all_effects(ruleset)
        sites = [site.name for site in world.urban_sites]
        sites += [site.name for site in world.industry_sites]
        buildings = [building.name for building in ruleset.buildings]
        names: dict[str, Iterable[str]] = {
            "tile": (tile.name for tile in ruleset.tiles),
            "Contract": (contract.name for contract in ruleset.contracts),
            "Building": buildings,
            "Experiment": (experiment.name for experiment in ruleset.experiments),
            "Technology": (t.name for each in ruleset.experiments for t in each.technologies),
            "Milestone tile": (tile.name for tile in ruleset.milestones),
            "Setup card": (card.name for card in world.setup_cards),
            "Logic card or Specialization": (a.card for a in edition.table.actions if a.card),
            "city": (city.name for city in world.cities),
            "power plant in": (plant.city for plant in world.plants),
            "coal area": (area.name for area in world.coal_areas),
            "site": sites,
            "site or Building": (*sites, *buildings),
            "railway space": (space.name for link in world.links for space in link.spaces),
            "link": (link.name for link in world.links),
            "Shipping lane": (lane.name for lane in world.lanes),
            "effect": effects,
        }
        self._exact = {kind: dict.fromkeys(each) for kind, each in names.items()}
        self._names = {kind: Names(kind, each) for kind, each in self._exact.items()}
        self._other: dict[tuple[str, str], tuple[str, bool]] = {}
        for text, effect in effects.items():
            self._also("effect", effect_words(effect), text)
            self._also("effect", half_words(effect), text)
        for lane in world.lanes:
            self._also("Shipping lane", "-".join(lane.between[::-1]), lane.name)
        for link in world.links:
            back = "-".join(link.between[::-1])
            self._also("link", back, link.name)
            for number, space in enumerate(reversed(link.spaces), 1):
                self._also("railway space", f"{back} {number}", space.name, turned=True)
            if len(link.spaces) == 1:
                self._also("railway space", link.name, link.spaces[0].name)
                self._also("railway space", back, link.spaces[0].name, turned=True)

    def _also(self, kind: str, spelling: str, name: str, turned: bool = False) -> None:
        self._other[kind, name_key(spelling)] = name, turned

    def name(self, field: str, text: str) -> tuple[str, bool]:
        """The name that a text in this field means, or `InvalidData`.

        The flag is set for a railway space that is named from the other end of its link.
        """
        if (kind := _KINDS.get(field)) is None or text in self._exact[kind]:
            return text, False
        text = text[: 2 * MAX_LENGTH]
        if name := self._names[kind].get(text):
            return name, False
        if found := self._other.get((kind, name_key(text))):
            return found
        if kind == "effect" and (name := self._names[kind].get(effect_text(parse_effect(text)))):
            return name, False
        raise InvalidData(self._names[kind].unknown(text))


@lru_cache(maxsize=32)
def resolver_for(edition: Edition) -> NameResolver:
    """The edition's `NameResolver`, made once."""
    return NameResolver(edition)
