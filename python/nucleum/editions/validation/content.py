"""Checks tiles, Buildings, Contracts and Milestone tiles."""

from collections.abc import Iterator

from nucleum.editions.validation.boards import MARKET_SLOTS, SEGMENTS
from nucleum.editions.validation.checks import (
    check_count,
    check_distinct,
    check_name,
    check_numbers,
    check_range,
)
from nucleum.editions.validation.effects import placed_effects
from nucleum.rules.abilities import Goal, each_ability
from nucleum.rules.counts import Cities, Colors, Count, Pieces
from nucleum.rules.effects import ForEach, GainTiles
from nucleum.rules.inventory import all_effects, with_nested
from nucleum.rules.places import Place, fault, place_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.suggestions import did_you_mean
from nucleum.rules.terms import FACTORY, GOLD, INITIAL, LABORATORY, RESIDENCE, SILVER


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
        for thing in things:
            check_name(thing.name, (section,))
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
        if deck is not INITIAL:
            _check_extra_contracts(ruleset, deck.title(), len(members) - needed)


def _check_extra_contracts(ruleset: Ruleset, deck: str, spare: int) -> None:
    """The box has enough even if the Experiments that add the most all play."""
    most = sorted(ruleset.experiments, key=lambda e: -e.extra_contracts)[: ruleset.seats]
    if (extra := sum(e.extra_contracts for e in most)) > spare:
        names = ", ".join(e.name for e in most if e.extra_contracts)
        raise fault(
            ("experiments",),
            f"the extra_contracts of {names} need {extra} spare {deck} Contracts, "
            f"and {ruleset.seats} players leave {spare}",
        )


def _check_tiles(ruleset: Ruleset) -> None:
    for tile in ruleset.tiles:
        place = ("tiles", tile.name)
        if tile.chaining and tile.colors:
            raise fault(place, "a Chaining tile is never a railway, so it has no colours")
        if tile.colors or tile.deck:
            check_count(tile.colors, 2, 2, "colors", (*place, "colors"))
        check_count(tile.effects, 2 if tile.colors else 1, 2, "halves", (*place, "halves"))


def check_tiles_are_used(ruleset: Ruleset) -> None:
    """A tile that can never come into play is a misspelling or a leftover."""
    gains = (e for e in all_effects(ruleset).values() if isinstance(e, GainTiles))
    used = {name for gain in gains for name in gain.tiles}
    used.update(name for experiment in ruleset.experiments for name in experiment.tiles)
    for tile in ruleset.tiles:
        if not tile.deck and tile.name not in used:
            place = ("tiles", tile.name)
            raise fault(place, "no Experiment starts with this tile, and no effect gains it")


def _check_buildings(ruleset: Ruleset) -> None:
    for building in ruleset.buildings:
        place = ("buildings", building.name)
        check_range(building.level, 0, 4, (*place, "level"))
        check_range(building.need, 1, 24, (*place, "need"))
        check_count(building.icons, 1, 2, "icons", (*place, "icons"))
        check_distinct((icon.value for icon in building.icons), (*place, "icons"))
        if building.icons[0] not in (RESIDENCE, FACTORY, LABORATORY):
            raise fault((*place, "icons"), "must start with residence, factory or laboratory")
    targets = (*ruleset.map.urban_sites, *ruleset.buildings)
    check_count(targets, 1, 128, "urban sites and Buildings together", ("buildings",))


def _check_counts(ruleset: Ruleset) -> None:
    for milestone in ruleset.milestones:
        check_range(milestone.per, 1, 40, ("milestones", milestone.name, "per"))
    cities = [city.name for city in ruleset.map.cities]
    regions = [city.region for city in ruleset.map.cities if city.region]
    place: Place = ("maps", ruleset.map.name, "cities")
    for owner, count in _counts(ruleset):
        pieces = count.holding if isinstance(count, Cities | Colors) else count
        if not isinstance(pieces, Pieces):
            continue
        for kind, name, known in (
            ("", pieces.city, cities),
            ("the region ", pieces.region, regions),
        ):
            if name is not None and name not in known:
                check_name(name, place)
                hint = did_you_mean(name, known)
                raise fault(place, f"must include {kind}{name}, which {owner} names{hint}")


def _counts(ruleset: Ruleset) -> Iterator[tuple[str, Count]]:
    yield from ((f"Contract {c.name}", c.needs.count) for c in ruleset.contracts)
    yield from ((f"the Milestone tile {m.name}", m.count) for m in ruleset.milestones)
    for experiment in ruleset.experiments:
        powers = [(f"Technology {t.name}", t.effect) for t in experiment.technologies]
        for owner, power in (*powers, (f"the Turbine of {experiment.name}", experiment.turbine)):
            yield from ((owner, a.count) for a in each_ability(power) if isinstance(a, Goal))
    for place, effect in placed_effects(ruleset):
        parts = (part for part in with_nested([effect]) if isinstance(part, ForEach))
        yield from ((place_text(place), part.count) for part in parts)
