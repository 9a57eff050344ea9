"""Assembles a game's ruleset from the base game, its expansions and the user's content.

An expansion's declarations are imported only when they are needed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from nucleum.base.ruleset import base_ruleset
from nucleum.components import EXPANSIONS, Components, Corrections, Expansion, load_components
from nucleum.components.corrections import Source, corrections_from, read_raw
from nucleum.editions.baron_names import CardSpeller
from nucleum.editions.faults import all_faults
from nucleum.editions.validation import validate
from nucleum.editions.validation.baron import check_barons
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.rules import (
    PURPLE_DECK,
    Building,
    Content,
    Contract,
    ContractDeck,
    Experiment,
    MilestoneTile,
    Tile,
)
from nucleum.rules.baron import BaronCard
from nucleum.rules.ruleset import Ruleset, SideBoard

HIGHEST_BID = 50

_Kind = TypeVar("_Kind", bound=Content)


class Variant(NamedTuple):
    """The options that add to the base game's ruleset."""

    expansions: tuple[Expansion, ...] = ()
    patrons: bool = False
    auction: bool = False
    content: tuple[Content, ...] = ()
    solo: bool = False
    sly: bool = False


BASE_GAME = Variant()


def build_ruleset(
    seats: int, revision: int, corrections: Corrections | None, variant: Variant = BASE_GAME
) -> Ruleset:
    """The validated ruleset for 2 to 4 seats.

    Faulty corrections raise `InvalidData`, and faulty content raises `InvalidOptions`.
    """
    if corrections is None:
        components = load_components(revision, None, variant.expansions)
    else:
        check = partial(_checked, revision, variant)
        try:
            components = check(corrections)
        except InvalidData as error:
            raise all_faults(error, read_raw(corrections), check) from None
    try:
        ruleset = _ruleset(components, seats, variant)
        return _solo(ruleset, components, corrections, variant) if variant.solo else ruleset
    except InvalidData as error:
        if not variant.content:
            raise
        raise InvalidOptions(f"content: {error}") from None


def read_user_corrections(source: Source | Sequence[Source], revision: int) -> Corrections:
    """As `read_corrections`. If that finds faults, it lists those of a build with them."""
    raws = read_raw(source)
    try:
        return corrections_from(raws)
    except InvalidData as error:
        raise all_faults(error, raws, partial(_checked, revision, BASE_GAME)) from None


def _checked(revision: int, variant: Variant, corrections: Corrections) -> Components:
    """A fault is reported even if it lies in a map or an expansion that is not played."""
    components = load_components(revision, corrections)
    others = [Variant((name,)) for name in components.touched if name not in variant.expansions]
    with naming_file(corrections.file):
        for checked in dict.fromkeys(
            [BASE_GAME, *others, variant._replace(content=(), solo=False)]
        ):
            for count in (2, 3, 4):
                _ruleset(components, count, checked)
    return components


def _ruleset(components: Components, seats: int, variant: Variant) -> Ruleset:
    ruleset = _assembled(components, seats, variant)
    validate(ruleset)
    return ruleset


def _solo(
    ruleset: Ruleset, components: Components, corrections: Corrections | None, variant: Variant
) -> Ruleset:
    from nucleum.baron.ruleset import with_barons

    revision = components.revision
    own = [card for card in variant.content if isinstance(card, BaronCard)]
    if own:
        speller = CardSpeller(ruleset, revision, partial(_every_ruleset, revision, corrections))
        own = [speller.with_exact_names(card) for card in own]
    played = components.played_with(variant.expansions)
    ruleset = with_barons(ruleset, played, variant.sly, "eri" in variant.expansions, own)
    if own and ruleset.solo:
        check_barons(ruleset, ruleset.solo, own, revision)
    return ruleset


def _every_ruleset(revision: int, corrections: Corrections | None) -> Iterator[Ruleset]:
    """One for each map and box, but for those that the corrections leave unplayable."""
    components = load_components(revision, corrections)
    for expansions, seats in product([("eri",), EXPANSIONS], (2, 3, 4)):
        with suppress(InvalidData):
            yield _assembled(components, seats, Variant(expansions, patrons=True))


def _assembled(components: Components, seats: int, variant: Variant) -> Ruleset:
    played = components.played_with(variant.expansions)
    ruleset = base_ruleset(played, seats, _more_purple(components))
    if "eri" in variant.expansions:
        from nucleum.expansions.eri.ruleset import with_eri

        ruleset = with_eri(ruleset, components.revision)
    if "australia" in variant.expansions:
        from nucleum.expansions.australia.ruleset import with_australia, with_shipping

        ruleset = with_shipping(_with_content(with_australia(ruleset), variant.content))
    else:
        ruleset = _with_content(ruleset, variant.content)
    if not variant.patrons:
        experiments = tuple(replace(e, patron=None) for e in ruleset.experiments)
        ruleset = replace(ruleset, experiments=experiments)
    if variant.auction:
        ruleset = replace(ruleset, setup=replace(ruleset.setup, highest_bid=HIGHEST_BID))
    return _arranged(ruleset)


def _more_purple(components: Components) -> list[str]:
    """Corrected groups may list Australia's Purple Contract, whether or not it is played."""
    if ("side_board", "purple_groups") not in components.corrected:
        return []
    from nucleum.expansions.australia.declarations import CONTRACTS

    return [contract.name for contract in CONTRACTS if contract.deck is PURPLE_DECK]


def _with_content(ruleset: Ruleset, content: tuple[Content, ...]) -> Ruleset:
    def own(kind: type[_Kind]) -> tuple[_Kind, ...]:
        return tuple(thing for thing in content if isinstance(thing, kind))

    return replace(
        ruleset,
        tiles=ruleset.tiles + own(Tile),
        buildings=ruleset.buildings + own(Building),
        contracts=ruleset.contracts + own(Contract),
        milestones=ruleset.milestones + own(MilestoneTile),
        experiments=ruleset.experiments + own(Experiment),
    )


def _arranged(ruleset: Ruleset) -> Ruleset:
    """Each addition follows the others of its kind."""
    decks = list(ContractDeck)
    return replace(
        ruleset,
        side_board=_grouped(ruleset.side_board, ruleset.contracts),
        tiles=tuple(sorted(ruleset.tiles, key=lambda tile: tile.deck is None)),
        buildings=tuple(sorted(ruleset.buildings, key=lambda building: building.level == 0)),
        contracts=tuple(sorted(ruleset.contracts, key=lambda c: decks.index(c.deck))),
    )


def _grouped(board: SideBoard, contracts: tuple[Contract, ...]) -> SideBoard:
    """The groups hold the Purple Contracts in play; one that none lists joins its `group`."""
    purple = {c.name: c.group for c in contracts if c.deck is PURPLE_DECK}
    unlisted = [name for name in purple if not any(name in g for g in board.purple_groups)]
    groups = (
        (*(name for name in group if name in purple), *(n for n in unlisted if purple[n] == number))
        for number, group in enumerate(board.purple_groups, 1)
    )
    return replace(board, purple_groups=tuple(groups))
