"""A ruleset's things by name, since positions hold only names."""

from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.rules.abilities import Abilities
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset


class Index:
    def __init__(self, ruleset: Ruleset) -> None:
        world = ruleset.map
        self.ruleset = ruleset
        self.tiles = {tile.name: tile for tile in ruleset.tiles}
        self.contracts = {contract.name: contract for contract in ruleset.contracts}
        self.buildings = {building.name: building for building in ruleset.buildings}
        self.milestones = {tile.name: tile for tile in ruleset.milestones}
        self.experiments = {experiment.name: experiment for experiment in ruleset.experiments}
        self.technologies = {t.name: t for e in ruleset.experiments for t in e.technologies}
        self.effects = all_effects(ruleset)
        """By their texts."""
        self.cities = {city.name: city for city in world.cities}
        self.plants = {plant.city: plant for plant in world.plants}
        self.urban_sites = {site.name: site for site in world.urban_sites}
        self.industry_sites = {site.name: site for site in world.industry_sites}
        self.sites = self.urban_sites | self.industry_sites
        self.links = {space.name: link for link in world.links for space in link.spaces}
        """By the name of each of their spaces."""

    def turbine(self, row: int, experiment: str | None) -> Abilities:
        """What the Turbine of a row, from 1, does for the seat with that Experiment."""
        printed = self.ruleset.player_board.rows[row - 1].turbine
        if printed is None:
            return self.experiments[experiment].turbine if experiment else ()
        return printed


@lru_cache(maxsize=32)
def index_of(edition: Edition) -> Index:
    return Index(edition.ruleset)
