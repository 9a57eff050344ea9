"""What the log calls the things of a ruleset: by name or face, and never by code."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.formats.log import Face
from nucleum.formats.pieces import piece_of
from nucleum.rules.content import Building, Tile
from nucleum.rules.effects import Choice
from nucleum.rules.ruleset import IndustrySite, Link, UrbanSite
from nucleum.wording.components import power_words
from nucleum.wording.counts import need_words
from nucleum.wording.effects import plain_words
from nucleum.wording.seats import seat_name

_PIECES = {"mine": "a Mine", "turbine": "a Turbine", "coal_mine": "a Coal Mine"}


class Things:
    """The words for each thing, by its name in the ruleset."""

    def __init__(self, edition: Edition) -> None:
        ruleset, index = edition.ruleset, index_of(edition)
        barons = ruleset.solo.barons if ruleset.solo else 0
        self.index, self.actions = index, edition.table.actions
        self.action_pieces = [piece_of(action) for action in self.actions]
        self.seats = tuple(seat_name(seat, barons) for seat in range(ruleset.seats))
        self.tiles = {name: Face("tile", name, _tile(tile)) for name, tile in index.tiles.items()}
        self.contracts = {
            name: Face(
                "contract",
                name,
                f"the {each.deck.title()} Contract for "
                + need_words(each.needs.amount, each.needs.count),
            )
            for name, each in index.contracts.items()
        }
        self.technologies = {
            name: Face(
                "technology",
                name,
                f"the level {each.level} Technology [{power_words(each.effect)}]",
            )
            for name, each in index.technologies.items()
        }
        self.buildings = {name: _building(each) for name, each in index.buildings.items()}
        self.experiments = {
            name: f"{each.title} (Experiment {name})" for name, each in index.experiments.items()
        }
        self.sites = _sites([*index.sites.values()])
        self.pieces = {name: _PIECES[site.piece] for name, site in index.industry_sites.items()}
        """What is built on each site of industry."""
        self.rail_spaces = {name: _rail_space(name, link) for name, link in index.links.items()}
        self.lines = {link.name: _between(link.between) for link in ruleset.map.links}
        self.lanes = {lane.name: _between(lane.between) for lane in ruleset.map.lanes}
        self.by_kind: dict[str, Mapping[str, str | Face]] = {
            "tile": self.tiles,
            "contract": self.contracts,
            "building": self.buildings,
            "experiment": self.experiments,
            "site": self.sites,
            "industry": self.sites,
            "rail": self.rail_spaces,
            "lane": self.lanes,
        }
        """By the fields of a Baron's texts."""

    def facing(self, tile: str, space: str, reversed_: bool) -> str:
        """Which way round a railway lies, as "its blue end toward Leipzig"."""
        colors, ends = self.index.tiles[tile].colors, self.index.links[space].between
        if colors[0] == colors[1]:
            half = plain_words(self.index.tiles[tile].effects[0])
            return f"its half [{half}] toward {ends[reversed_]}"
        return f"its {colors[0]} end toward {ends[reversed_]}"


@lru_cache(maxsize=32)
def things_of(edition: Edition) -> Things:
    return Things(edition)


def _tile(tile: Tile) -> str:
    if not (tile.colors or tile.chaining) and isinstance(tile.effects[0], Choice):
        return "the Special Directive"
    halves = " | ".join(map(plain_words, tile.effects))
    return f"[{halves}; then play another tile]" if tile.chaining else f"[{halves}]"


def _building(building: Building) -> str:
    if building.level:
        return building.name
    return f"the Neutral {building.icons[0].title() if building.icons else 'Building'}"


def _sites(sites: list[UrbanSite | IndustrySite]) -> dict[str, str]:
    """A site has its number only if its city has several of its kind."""
    alike = defaultdict(list)
    for site in sites:
        alike[site.city, site.piece if isinstance(site, IndustrySite) else None].append(site)
    return {
        site.name: site.city + f" (site {number})" * (len(group) > 1)
        for group in alike.values()
        for number, site in enumerate(group, 1)
    }


def _between(cities: tuple[str, str]) -> str:
    return "between {} and {}".format(*cities)


def _rail_space(name: str, link: Link) -> str:
    number, spaces = [space.name for space in link.spaces].index(name) + 1, len(link.spaces)
    if spaces == 1:
        return _between(link.between)
    # The board prints no numbers on its spaces.
    first, last = link.between
    ends = {1: f"the space next to {first}", spaces: f"the space next to {last}"}
    middle = "the middle space" if spaces == 3 else f"space {number}, counting from {first}"
    return f"{_between(link.between)} ({ends.get(number, middle)})"
