"""From options to the ruleset and the table of ids, each built once."""

from functools import lru_cache

from nucleum.components import Corrections
from nucleum.editions.actions import ActionTable
from nucleum.editions.assembly import Variant, build_ruleset
from nucleum.editions.options import UNDESCRIBED, Options
from nucleum.errors import InvalidOptions
from nucleum.rules.ruleset import Ruleset
from nucleum.util.spelling import shorten


class Edition:
    """A ruleset with its table of ids. Games that differ only in how they are run share one."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.table = ActionTable(ruleset)


def edition_for(options: Options) -> Edition:
    """The edition that these options play."""
    variant = Variant(
        options.expansions,
        options.patrons,
        options.auction,
        options.content,
        bool(options.barons),
        options.sly,
    )
    edition = _edition(options.seats, options.revision, options.components, variant)
    if options.offer is not None and options.offer > len(edition.ruleset.experiments):
        raise InvalidOptions(
            f"offer must be from {options.players} to {len(edition.ruleset.experiments)}, "
            f"the number of Experiments here, not {options.offer}"
        )
    if isinstance(options.experiments, tuple):
        known = [experiment.name for experiment in edition.ruleset.experiments]
        for name in options.experiments:
            if name not in known:
                raise InvalidOptions(_why_unknown(name, known, options))
    return edition


def _why_unknown(name: str, known: list[str], options: Options) -> str:
    if name == "J" and options.barons:
        return "Experiment J, the Mistress of Espionage, is not played in the solo game"
    if name in ("E", "F"):
        return f"Experiment {name} cannot be played: {UNDESCRIBED}"
    if name in tuple("GHIJKLMN"):
        return f'Experiment {name} comes with Energy Research Institute: add "eri" to expansions'
    return f"there is no Experiment {shorten(name)!r} here; there are {', '.join(known)}"


@lru_cache(maxsize=32)
def _edition(
    seats: int, revision: int, corrections: Corrections | None, variant: Variant
) -> Edition:
    return Edition(build_ruleset(seats, revision, corrections, variant))
