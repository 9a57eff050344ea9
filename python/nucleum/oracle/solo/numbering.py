"""Between the oracle's names and the indices that the Baron uses."""

from collections.abc import Iterable
from functools import lru_cache

from nucleum.oracle.box import Box
from nucleum.rules.solo import LOGIC_FACES, SPECIALIZATIONS
from nucleum.rules.terms import Color


class Numbered:
    """The names of one kind of thing, in ruleset order."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self.index = {name: index for index, name in enumerate(self.names)}

    def bits(self, names: Iterable[str]) -> int:
        return sum(1 << self.index[name] for name in set(names))

    def indices(self, names: Iterable[str | None]) -> list[int]:
        """In the same order, without empty slots."""
        return [self.index[name] for name in names if name is not None]

    def find(self, name: str | None) -> int | None:
        return None if name is None else self.index[name]


class Numbering:
    def __init__(self, box: Box) -> None:
        self.areas = Numbered(area.name for area in box.ruleset.map.coal_areas)
        self.buildings = Numbered(box.buildings)
        self.cities = Numbered(box.cities)
        self.colors = Numbered(Color)
        self.contracts = Numbered(box.contracts)
        self.effects = Numbered(box.effects)
        self.experiments = Numbered(box.experiments)
        self.industry_sites = Numbered(box.industry_sites)
        self.lanes = Numbered(box.lanes)
        self.logic_faces = Numbered(face.name for face in LOGIC_FACES)
        self.plants = Numbered(box.plants)
        self.rail_spaces = Numbered(box.rail_spaces)
        self.setup_cards = Numbered(box.setup_cards)
        self.specializations = Numbered(SPECIALIZATIONS)
        self.tiles = Numbered(box.tiles)
        self.urban_sites = Numbered(box.urban_sites)
        self.subjects = {"tile": self.tiles, "site": self.urban_sites, "city": self.cities}
        """By the field of a `baron` step."""


@lru_cache(maxsize=32)
def numbering_for(box: Box) -> Numbering:
    return Numbering(box)
