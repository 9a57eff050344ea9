"""Which Experiments rest on components whose printed values are not known."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from nucleum.components import list_values, load_components
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options
from nucleum.rules.content import STANDARD_BUILDINGS

MARK = "*"


def stand_ins_of(options: Options, played: Iterable[str]) -> dict[str, list[str]]:
    """For those of these Experiments that have any: their own tiles and Buildings with stand-ins.

    What every Experiment shares, such as the map, is left out. Corrections count as known.
    """
    values = list_values(load_components(options.revision, options.components, options.expansions))
    guessed = {
        str(value.entry[1])
        for value in values
        if value.status == "stand-in" and value.entry[0] in ("tiles", "buildings")
    } - {*STANDARD_BUILDINGS}
    experiments = {each.name: each for each in edition_for(options).ruleset.experiments}
    # A Technology or a Patron may bring tiles too, so every name in the declaration counts.
    own = {name: sorted(guessed & {*_texts(experiments.get(name))}) for name in played}
    return {name: parts for name, parts in own.items() if parts}


def marked(experiment: str, stand_ins: Mapping[str, list[str]]) -> str:
    """An Experiment's name in a table."""
    return experiment + MARK * (experiment in stand_ins)


def footnote(stand_ins: Mapping[str, list[str]]) -> list[str]:
    """What explains the marks, if there are any."""
    note = (
        "Some of its own tiles or Buildings are stand-ins, so its results may differ in your box."
    )
    return [f"{MARK} {note}"] if stand_ins else []


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _texts(item)
