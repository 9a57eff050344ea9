"""Checks a solo game's cards, and that their rules draw only before they change anything."""

import warnings
from collections.abc import Sequence
from typing import Any

from nucleum.editions.baron_facts import things_by_kind
from nucleum.editions.baron_tables import Compiler
from nucleum.editions.baron_work import WorkBound
from nucleum.editions.validation.checks import check_name
from nucleum.errors import InvalidData
from nucleum.rules.baron import BaronCard
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import SPECIALIZATIONS, Solo
from nucleum.rules.suggestions import did_you_mean

MAX_JOBS = 32
MAX_WORK = 150_000
"""For one step, as `WorkBound` counts. The built-in steps in play take up to 12,000."""

FIRST_STRICT_REVISION = 3
"""Before it, names are matched letter for letter, and any name and any amount of work is taken."""


def refuse_or_warn(fault: InvalidData, revision: int) -> None:
    """Raise a fault that the first revisions took. Their stored games must still open."""
    if revision >= FIRST_STRICT_REVISION:
        raise fault
    warnings.warn(f"{fault} (revision {revision} plays the card as it is written)", stacklevel=2)


def check_barons(ruleset: Ruleset, solo: Solo, own: Sequence[BaronCard], revision: int) -> None:
    """`own` are the user's among the cards."""
    experiments = [None, *(experiment.name for experiment in ruleset.experiments)]
    compiled = Compiler(ruleset, solo)
    known = compiled.used | {r.name for c in solo.cards if c not in own for r in c.rules}
    for card in own:
        check_name(card.name, ("BaronCard",))
        place, names = f"BaronCard {card.name!r}", [rule.name for rule in card.rules]
        if card.experiment not in experiments:
            raise InvalidData(f"there is no Experiment {card.experiment!r} for a Baron here", place)
        if card.specialization not in (None, *SPECIALIZATIONS * bool(solo.patrons)):
            raise InvalidData(f"there is no Specialization {card.specialization!r} here", place)
        if (card.experiment or card.specialization) and card.terms():
            raise InvalidData(
                f"only a card for every Baron can set {', '.join(card.terms())}", place
            )
        if card.specialization and card.government_bonus:
            raise InvalidData("a Specialization cannot set government_bonus", place)
        for name in names:
            if names.count(name) > 1:
                raise InvalidData(f"has two rules called {name!r}", place)
            if name not in known:
                raise InvalidData(f"no rule uses {name!r}{did_you_mean(name, known)}", place)
    if len(compiled.jobs) > MAX_JOBS:
        raise InvalidData(f"at most {MAX_JOBS} rules can be steps of their own", "BaronCard")
    bound = WorkBound({kind: len(things) for kind, things in things_by_kind(ruleset).items()})
    for name, deeds in compiled.jobs.items():
        _changes(deeds, name, name in ("setup", "actions"))
        if (work := bound.of_deeds(deeds)) > MAX_WORK:
            cause = (
                f"may take {work:,} operations, and the limit is {MAX_WORK:,}; a value within "
                "Count, Joined or a Pick is worked out again for each thing"
            )
            refuse_or_warn(InvalidData(cause, f"the Baron's step {name!r}"), revision)


def _changes(deeds: list[Any], job: str, changed: bool) -> bool | None:
    """Whether these compiled deeds may have changed something by their end; None if they stop."""
    for deed in deeds:
        ((kind, parts),) = deed.items()
        if kind in ("if", "pick"):
            changed = _draws(parts[1], job, changed) if kind == "pick" else changed
            ends = {_changes(branch, job, changed) for branch in parts[-2:]} - {None}
            if not ends:
                return None
            changed = any(ends)
        elif kind == "resolve":
            changed = _changes(parts[1], job, True) is not False
        elif parts == "stop":
            return None
        elif parts in ("roll", "draw_logic_card", "shuffle"):
            changed = _draws([{"by_lot" if parts == "shuffle" else "by_card": ""}], job, changed)
        else:
            changed = True
    return changed


def _draws(steps: list[Any], job: str, changed: bool) -> bool:
    """As `_changes`, for the steps of a pick. A lot counts as a change."""
    for step in steps:
        if "if" in step:
            changed = any([_draws(branch, job, changed) for branch in step["if"][1:]])  # noqa: C419
        elif changed and step.keys() & {"by_card", "by_lot"}:
            raise InvalidData(
                "may need the die, the Logic card or a lot after it has told, changed or drawn "
                "something; draw first, or make the rest a step of its own with Next",
                f"the Baron's step {job!r}",
            )
        changed = changed or "by_lot" in step
    return changed
