"""Checks tiles, Buildings, Contracts, Milestone tiles and Experiments."""

from collections.abc import Iterator

from nucleum.rules.abilities import Goal
from nucleum.rules.counts import Cities, Colors, Count, Pieces
from nucleum.rules.effects import GainTiles
from nucleum.rules.inventory import all_effects
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, GOVERNMENT, INITIAL, SILVER
from nucleum.rules.validation.boards import MARKET_SLOTS, SEGMENTS
from nucleum.rules.validation.checks import (
    check_count,
    check_distinct,
    check_numbers,
    check_range,
)


def check_content(ruleset: Ruleset) -> None:
    """Everything fits the core, and there is enough of it for the setup."""
    check_numbers(ruleset.setup, ("setup",))
    for section, what, fewest, most in (
        ("tiles", "tiles", 1, 128),
        ("buildings", "Buildings", 1, 64),
        ("contracts", "Contracts", 1, 128),
        ("milestones", "Milestone tiles", SEGMENTS, 16),
        ("experiments", "Experiments", ruleset.seats, 16),
    ):
        things = getattr(ruleset, section)
        check_count(things, fewest, most, what, (section,))
        check_distinct((thing.name for thing in things), (section,))
        check_numbers(things, (section,))
    _check_decks(ruleset)
    _check_tiles(ruleset)
    _check_buildings(ruleset)
    _check_counts(ruleset)


def _check_decks(ruleset: Ruleset) -> None:
    setup, players = ruleset.setup, f"for {ruleset.seats} players"
    advanced = [tile for tile in ruleset.tiles if tile.deck == "advanced"]
    check_count(advanced, setup.advanced_tiles, 128, f"advanced tiles {players}", ("tiles",))
    if sum(tile.deck == "base" for tile in ruleset.tiles) + setup.advanced_tiles <= MARKET_SLOTS:
        raise fault(("tiles",), "the Action deck must be larger than the market")
    if min(setup.silver_contracts, setup.gold_contracts) < 3:
        raise fault(("setup",), "each Contract stack must be larger than its part of the offer")
    for deck, needed in (
        (INITIAL, ruleset.seats),
        (SILVER, setup.silver_contracts),
        (GOLD, setup.gold_contracts),
    ):
        members = [contract for contract in ruleset.contracts if contract.deck is deck]
        check_count(members, needed, 128, f"{deck.title()} Contracts {players}", ("contracts",))


def _check_tiles(ruleset: Ruleset) -> None:
    tiles = {tile.name: tile for tile in ruleset.tiles}
    starting = [(name, e.name) for e in ruleset.experiments for name in e.tiles]
    for name, experiment in starting:
        if name not in tiles or tiles[name].deck:
            raise fault(
                ("tiles", name), f"must be a starting tile: Experiment {experiment} starts with it"
            )
    gains = (e for e in all_effects(ruleset).values() if isinstance(e, GainTiles))
    reachable = {*(name for name, _ in starting), *(name for e in gains for name in e.tiles)}
    for tile in ruleset.tiles:
        place = ("tiles", tile.name)
        check_count(tile.effects, 2 if tile.colors else 1, 2, "halves", (*place, "halves"))
        if tile.colors:
            check_count(tile.colors, 2, 2, "colors", (*place, "colors"))
        if not tile.deck and tile.name not in reachable:
            raise fault(place, "no Experiment starts with this tile, and no effect gains it")


def _check_buildings(ruleset: Ruleset) -> None:
    for building in ruleset.buildings:
        place = ("buildings", building.name)
        check_range(building.need, 1, 24, (*place, "need"))
        check_count(building.icons, 1, 2, "icons", (*place, "icons"))
        check_distinct((icon.value for icon in building.icons), (*place, "icons"))
        if building.icons[0] is GOVERNMENT:
            raise fault((*place, "icons"), "must start with residence, factory or laboratory")


def _check_counts(ruleset: Ruleset) -> None:
    for milestone in ruleset.milestones:
        check_range(milestone.per, 1, 40, ("milestones", milestone.name, "per"))
    cities = [city.name for city in ruleset.map.cities]
    for owner, count in _counts(ruleset):
        pieces = count.holding if isinstance(count, Cities | Colors) else count
        if isinstance(pieces, Pieces) and pieces.city and pieces.city not in cities:
            place: Place = ("maps", ruleset.map.name, "cities")
            raise fault(place, f"must include {pieces.city}, which {owner} names")


def _counts(ruleset: Ruleset) -> Iterator[tuple[str, Count]]:
    yield from ((f"Contract {c.name}", c.needs.count) for c in ruleset.contracts)
    yield from ((f"the Milestone tile {m.name}", m.count) for m in ruleset.milestones)
    for experiment in ruleset.experiments:
        for technology in experiment.technologies:
            if isinstance(technology.effect, Goal):
                yield f"Technology {technology.name}", technology.effect.count
