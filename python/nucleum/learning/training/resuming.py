"""Checks that the arguments given on resuming describe the stored run."""

from collections.abc import Iterator, Mapping
from typing import Any

from nucleum.editions.options import make_options
from nucleum.errors import InvalidOptions
from nucleum.learning.training.checkpoint import Checkpoint
from nucleum.learning.training.config import Variant


def conflicts(
    run: Checkpoint,
    seed: int | None,
    units: int | None,
    start: str | None,
    every_variant: bool,
    options: Mapping[str, Any],
) -> Iterator[str]:
    """What the run has in place of each argument that differs. `start` is a digest of weights."""
    if seed not in (None, run.seed):
        yield "another seed"
    if units not in (None, run.units):
        yield "other units"
    if start not in (None, run.start):
        yield "no record of its start" if run.start is None else "another start"
    names = {name for each in run.variants for name in _other_options(each, options)}
    if every_variant and len(run.variants) == 1:
        names.add("every_variant")
    if names:
        yield f"other options ({', '.join(sorted(names))})"


def _other_options(variant: Variant, given: Mapping[str, Any]) -> list[str]:
    stored = dict(variant.options)
    players = stored.pop("players")
    # The draws of training are always explicit.
    given = {name: value for name, value in given.items() if value is not None and name != "chance"}
    if given.pop("players", players) != players:
        return ["players"]
    try:
        theirs = make_options(players, stored | given).to_dict()
    except InvalidOptions as error:
        raise InvalidOptions(f"the options do not fit the stored run: {error}") from None
    ours = make_options(players, stored).to_dict()
    return [name for name in given if theirs[name] != ours[name]]
