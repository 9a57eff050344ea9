"""Tiles, Buildings and Contracts as the Baron reads them, worked out once for a ruleset."""

from typing import NamedTuple

from nucleum.baron.atlas import COLORS, where
from nucleum.baron.bits import Bits, bits
from nucleum.rules import content, effects
from nucleum.rules.inventory import all_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import BUILDING_TYPES, Job
from nucleum.rules.terms import GOLD, GOVERNMENT, PARK, Icon

SUBSIDIZE = len(Job)
"""Ranks after the main actions, which rank by their jobs."""

_MAIN_ACTIONS: dict[type, Job] = {
    effects.PlaceBoat: Job.BOAT,
    effects.Urbanize: Job.URBANIZE,
    effects.Industrialize: Job.INDUSTRIALIZE,
    effects.Develop: Job.DEVELOP,
    effects.TakeContract: Job.CONTRACT,
    effects.Energize: Job.ENERGIZE,
}


class Tile(NamedTuple):
    name: str
    effects: tuple[int, ...]
    colors: tuple[int, ...]
    main_actions: Bits
    """Their jobs."""
    chaining: bool


class Building(NamedTuple):
    name: str
    type: Icon
    level: int
    need: int
    government: bool
    sites: Bits
    """The black ones that take it."""


class Contract(NamedTuple):
    name: str
    gold: bool
    vp: int
    technology: int


class Faces:
    def __init__(self, ruleset: Ruleset) -> None:
        by_text = all_effects(ruleset)
        self.effects, self.effect_texts = list(by_text.values()), list(by_text)
        self.actions = [_action(effect) for effect in self.effects]
        """For each effect, the job that resolves it, or `SUBSIDIZE`."""

        self.tiles = [self._tile(tile) for tile in ruleset.tiles]
        self.tile_index = {tile.name: index for index, tile in enumerate(self.tiles)}
        self.advanced_tiles = where(ruleset.tiles, lambda tile: tile.deck == "advanced")
        self.buildings = [_building(ruleset, building) for building in ruleset.buildings]
        self.contracts = [_contract(contract) for contract in ruleset.contracts]

        index = {building.name: index for index, building in enumerate(self.buildings)}

        def stacks(*levels: str) -> dict[Icon, list[int]]:
            return {t: [index[f"{t.title()} {level}"] for level in levels] for t in BUILDING_TYPES}

        self.stacks = stacks("I", "II", "IV", "III")
        """Top first."""
        self.genius_stacks = stacks("I", "IV", "II", "III")
        self.parks = [
            bits(index[n] for n in e.buildings if PARK in ruleset.buildings[index[n]].icons)
            for e in ruleset.experiments
        ]
        """For each Experiment."""

    def _tile(self, tile: content.Tile) -> Tile:
        halves = tuple(self.effect_texts.index(effect_text(effect)) for effect in tile.effects)
        main = bits(self.actions[half] for half in halves) & ~(1 << SUBSIDIZE)
        return Tile(tile.name, halves, tuple(map(COLORS.index, tile.colors)), main, tile.chaining)


def _action(effect: effects.Effect) -> int:
    if isinstance(effect, effects.Urbanize) and effect.icon is PARK:
        return Job.PARK
    return _MAIN_ACTIONS.get(type(effect), SUBSIDIZE)


def _building(ruleset: Ruleset, building: content.Building) -> Building:
    icons = building.icons
    sites = where(ruleset.map.urban_sites, lambda site: set(site.icons) & set(icons))
    government = GOVERNMENT in icons
    return Building(building.name, icons[0], building.level, building.need, government, sites)


def _contract(contract: content.Contract) -> Contract:
    vp = sum(effect.vp for effect in contract.reward if isinstance(effect, effects.Gain))
    level = sum(effect.level for effect in contract.reward if isinstance(effect, effects.Unlock))
    return Contract(contract.name, contract.deck is GOLD, vp, level)
