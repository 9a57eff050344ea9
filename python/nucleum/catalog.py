"""From options to the ruleset and the table of ids, each built once."""

from functools import lru_cache

from nucleum.base.ruleset import build_ruleset
from nucleum.components import Corrections
from nucleum.errors import InvalidOptions
from nucleum.options import Options
from nucleum.rules.actions import ActionTable
from nucleum.rules.ruleset import Ruleset
from nucleum.spelling import shorten


class Edition:
    """A ruleset with its table of ids. Games that differ only in how they are run share one."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.table = ActionTable(ruleset)


def edition_for(options: Options) -> Edition:
    """The edition that these options play."""
    edition = _edition(options.players, options.revision, options.components)
    if isinstance(options.experiments, tuple):
        known = [experiment.name for experiment in edition.ruleset.experiments]
        for name in options.experiments:
            if name not in known:
                raise InvalidOptions(
                    f"there is no Experiment {shorten(name)!r} here; there are {', '.join(known)}"
                )
    return edition


@lru_cache(maxsize=32)
def _edition(seats: int, revision: int, corrections: Corrections | None) -> Edition:
    return Edition(build_ruleset(seats, revision, corrections))
