"""Fills in what a Baron says, and its reasons."""

import re
from collections.abc import Mapping

from nucleum.formats.events import Message
from nucleum.oracle.solo.context import Context

_Fields = dict[str, str | None]

_FIELD = re.compile(r"\{(\w+)\}")
_BRACKETS = re.compile(r"\[([^\]]*)\]")


def reason(context: Context, why: str, *, so_far: str = "", amount: int = 0) -> str:
    """A `why`: a kind stands for the reason of its last pick."""
    return _fill(why, _reason_fields(context, amount) | {"why": so_far})


def say(context: Context, text: str, why: str, amount: int = 0) -> None:
    _tell(context, _fill(text, _fields(context, context.looks, amount)), text, why, amount)


def say_gain(context: Context, why: str, thaler: int, workers: int, vp: int) -> None:
    parts = (thaler, "Thaler"), (workers, "Worker" if workers == 1 else "Workers"), (vp, "VP")
    gains = ", ".join(f"{count} {noun}" for count, noun in parts if count)
    _tell(context, f"gains {gains or 'nothing'}", "", why, 0)


def _tell(context: Context, text: str, template: str, why: str, amount: int) -> None:
    things, reasons = _fields(context, context.looks, amount), _reason_fields(context, amount)
    in_text, in_why = (set(_FIELD.findall(each)) - {"amount"} for each in (template, why))
    message = Message(
        template,
        why,
        amount,
        {name: things.get(name) or "" for name in in_text | (in_why & {"half"})},
        {name: reasons.get(name) or "" for name in in_why - {"half"}},
    )
    rule = _fill(why, reasons) or None
    context.state.tell("baron", context.seat, text=text, rule=rule, message=message)


def _reason_fields(context: Context, amount: int) -> _Fields:
    return _fields(context, context.reasons | {"half": context.looks.get("half")}, amount)


def _fields(context: Context, kinds: Mapping[str, str | None], amount: int) -> _Fields:
    return {
        **kinds,
        "option": context.option,
        "amount": str(amount),
        "experiment": context.experiment.name,
        "queue": " ".join(context.baron.queue),
        "tiebreak": context.card.tiebreak if context.card else None,
    }


def _fill(template: str, fields: _Fields) -> str:
    def if_complete(part: re.Match[str]) -> str:
        return part[1] if all(map(fields.get, _FIELD.findall(part[1]))) else ""

    return _FIELD.sub(
        lambda field: fields.get(field[1]) or "", _BRACKETS.sub(if_complete, template)
    )
