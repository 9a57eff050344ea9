"""Fills in what a Baron says, and its reasons."""

import re
from collections.abc import Mapping

from nucleum.oracle.solo.context import Context

_FIELD = re.compile(r"\{(\w+)\}")
_BRACKETS = re.compile(r"\[([^\]]*)\]")


def reason(context: Context, why: str, *, so_far: str = "", amount: int = 0) -> str:
    """A `why`: a kind stands for the reason of its last pick."""
    kinds = context.reasons | {"half": context.looks.get("half")}
    return _fill(context, why, kinds | {"why": so_far}, amount)


def say(context: Context, text: str, why: str, amount: int = 0) -> None:
    said, rule = _fill(context, text, context.looks, amount), reason(context, why, amount=amount)
    context.state.tell("baron", context.seat, text=said, rule=rule or None)


def gain_text(thaler: int, workers: int, vp: int) -> str:
    parts = (thaler, "Thaler"), (workers, "Worker" if workers == 1 else "Workers"), (vp, "VP")
    return "gains " + (", ".join(f"{count} {noun}" for count, noun in parts if count) or "nothing")


def _fill(context: Context, template: str, kinds: Mapping[str, str | None], amount: int) -> str:
    fields = {
        **kinds,
        "option": context.option,
        "amount": str(amount),
        "experiment": context.experiment.name,
        "queue": " ".join(context.baron.queue),
        "tiebreak": context.card.tiebreak if context.card else None,
    }

    def if_complete(part: re.Match[str]) -> str:
        return part[1] if all(map(fields.get, _FIELD.findall(part[1]))) else ""

    return _FIELD.sub(
        lambda field: fields.get(field[1]) or "", _BRACKETS.sub(if_complete, template)
    )
