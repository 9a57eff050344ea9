"""The contents of the game box, by name."""

from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.rules.inventory import all_effects


class Box:
    """A ruleset's things by name. Each dict is in ruleset order."""

    def __init__(self, edition: Edition) -> None:
        ruleset, world = edition.ruleset, edition.ruleset.map
        self.edition, self.ruleset = edition, ruleset
        self.cities = {city.name: city for city in world.cities}
        self.urban_sites = {site.name: site for site in world.urban_sites}
        self.industry_sites = {site.name: site for site in world.industry_sites}
        self.plants = {plant.city: plant for plant in world.plants}
        self.links = {link.name: link for link in world.links}
        self.lanes = {lane.name: lane for lane in world.lanes}
        self.rail_spaces = {space.name: space for link in world.links for space in link.spaces}
        self.link_of = {space.name: link for link in world.links for space in link.spaces}
        self.setup_cards = {card.name: card for card in world.setup_cards}
        self.rows = dict(enumerate(ruleset.player_board.rows, 1))
        self.tiles = {tile.name: tile for tile in ruleset.tiles}
        self.buildings = {building.name: building for building in ruleset.buildings}
        self.contracts = {contract.name: contract for contract in ruleset.contracts}
        self.milestones = {tile.name: tile for tile in ruleset.milestones}
        self.experiments = {experiment.name: experiment for experiment in ruleset.experiments}
        self.technologies = {t.name: t for e in ruleset.experiments for t in e.technologies}
        self.effects = all_effects(ruleset)


@lru_cache(maxsize=32)
def box_for(edition: Edition) -> Box:
    return Box(edition)
