"""Which results rest on components whose printed values are not known."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import msgspec

from nucleum.components import list_values, load_components
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options
from nucleum.rules.content import STANDARD_BUILDINGS

MARK = "*"

_KINDS = {"maps": "map", "tiles": "Action tiles", "buildings": "Buildings"}
_KINDS |= {"logic_cards": "Logic cards"}


def stand_ins_of(options: Options, played: Iterable[str]) -> dict[str, list[str]]:
    """For those of these Experiments that have any: their own tiles and Buildings with stand-ins.

    What every Experiment shares, such as the map, is left out. Corrections count as known.
    """
    named = ("tiles", "buildings")
    guessed = {str(entry[1]) for entry in _guessed(options) if entry[0] in named}
    guessed -= {*STANDARD_BUILDINGS}
    experiments = {each.name: each for each in edition_for(options).ruleset.experiments}
    # A Technology or a Patron may bring tiles too, so every name in the declaration counts.
    own = {name: sorted(guessed & {*_texts(experiments.get(name))}) for name in played}
    return {name: parts for name, parts in own.items() if parts}


def shared_stand_ins(options: Options) -> list[str]:
    """The kinds of component with stand-ins that are in play whichever Experiments are."""
    ruleset = edition_for(options).ruleset
    own = {*_texts(ruleset.experiments)} - {*STANDARD_BUILDINGS}
    tiles, buildings = {t.name for t in ruleset.tiles}, {b.name for b in ruleset.buildings}
    used = {ruleset.map.name, *tiles, *buildings} - own
    kinds = {
        str(kind)
        for kind, *place in _guessed(options)
        if (options.barons if kind == "logic_cards" else kind not in _KINDS or place[0] in used)
    }
    return sorted((_KINDS.get(kind, kind.replace("_", " ")) for kind in kinds), key=str.lower)


def shared_note(kinds: list[str]) -> list[str]:
    """What tells of those kinds, if there are any."""
    note = f"All results rest on stand-ins, and may differ in your box: {', '.join(kinds)}."
    return [note] if kinds else []


def marked(experiment: str, stand_ins: Mapping[str, list[str]]) -> str:
    """An Experiment's name in a table."""
    return experiment + MARK * (experiment in stand_ins)


def footnote(stand_ins: Mapping[str, list[str]]) -> list[str]:
    """What explains the marks, if there are any."""
    note = (
        "Some of its own tiles or Buildings are stand-ins, so its results may differ in your box."
    )
    return [f"{MARK} {note}"] if stand_ins else []


@lru_cache(maxsize=8)
def _guessed(options: Options) -> set[tuple[object, ...]]:
    """The entries that have a stand-in."""
    values = list_values(load_components(options.revision, options.components, options.expansions))
    return {value.entry for value in values if value.status == "stand-in"}


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _texts(item)
