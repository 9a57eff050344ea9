"""How a later revision states its difference from the one before."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from nucleum.rules.content import Contract, Experiment, MilestoneTile, Technology, Tile
from nucleum.rules.ruleset import Ruleset

Amendment: TypeAlias = Experiment | Technology | Contract | MilestoneTile | Tile

_Change = TypeVar("_Change")
_Thing = TypeVar("_Thing", bound=Amendment)


def up_to(revision: int, changes: Mapping[int, _Change]) -> Iterator[_Change]:
    """The changes of this revision and of those before it, oldest first."""
    return (changes[number] for number in sorted(changes) if number <= revision)


def revised(
    ruleset: Ruleset, revision: int, changes: Mapping[int, Callable[[Ruleset], Ruleset]]
) -> Ruleset:
    """A ruleset of revision 1 with the changes up to this revision."""
    for revise in up_to(revision, changes):
        ruleset = revise(ruleset)
    return ruleset


def amended(ruleset: Ruleset, *amendments: Amendment) -> Ruleset:
    """The ruleset with each declaration in place of the one of its kind and name."""
    unused: dict[tuple[type, str], Any] = {(type(new), new.name): new for new in amendments}

    def swapped(things: tuple[_Thing, ...]) -> tuple[_Thing, ...]:
        return tuple(unused.pop((type(old), old.name), old) for old in things)

    ruleset = replace(
        ruleset,
        tiles=swapped(ruleset.tiles),
        contracts=swapped(ruleset.contracts),
        milestones=swapped(ruleset.milestones),
        experiments=tuple(
            replace(experiment, technologies=swapped(tuple(experiment.technologies)))
            for experiment in swapped(ruleset.experiments)
        ),
    )
    if unused:
        raise LookupError(f"nothing to amend for {', '.join(name for _, name in unused)}")
    return ruleset
