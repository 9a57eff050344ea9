"""A whole turn as data, and the other forms in which callers give one."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias

import msgspec

from nucleum.editions.actions import ActionTable
from nucleum.errors import IllegalAction
from nucleum.util.spelling import fold

MAX_STEPS = 1000
"""The most actions in one turn."""


class Turn(msgspec.Struct, frozen=True):
    """The actions that one seat takes in a row, as `Game.legal_turns` lists them.

    `Game.apply_turn` takes the turn itself, its `actions` or its `text`. `str(turn)` is the text.
    """

    actions: tuple[int, ...]
    """The ids, in order. As in `Game.history`, a decision with one legal action is left out."""
    text: str
    """The actions' texts joined by "; ", such as "rail S3; lay Leipzig-Riesa 2 reversed"."""

    def __str__(self) -> str:
        return self.text


TurnLike: TypeAlias = Turn | str | SupportsIndex | Iterable[SupportsIndex | str]
"""A `Turn`, texts joined by ";", a list of ids or texts, or one action."""


def turn_text(actions: Iterable[int], table: ActionTable) -> str:
    """The text of a turn with these ids."""
    by_id = table.actions
    return "; ".join([by_id[action].text for action in actions])


def step_ids(turn: TurnLike, table: ActionTable) -> list[int]:
    """The ids of a turn in any form, whether or not they are legal, or `IllegalAction`."""
    if isinstance(turn, Turn) and turn.text and not _has_its_text(turn, table):
        # It is from a game with other options, whose ids mean other actions.
        turn = turn.text
    steps = listed_steps(_split(turn, table) if isinstance(turn, str) else turn)
    if not 1 <= len(steps) <= MAX_STEPS:
        found = "more" if steps else "none"
        raise IllegalAction(f"a turn has 1 to {MAX_STEPS} steps, and this one has {found}")
    ids: list[int] = []
    try:
        for step in steps:
            ids.append(table.lookup(step).id)
    except IllegalAction as error:
        raise at_step(len(ids), len(steps), error) from None
    return ids


def at_step(index: int, count: int, cause: object) -> IllegalAction:
    """The error for a turn that fails at this step. One action alone needs no number."""
    return IllegalAction(f"step {index + 1} of {count}: {cause}" if count > 1 else str(cause))


def listed_steps(turn: Any) -> list[Any]:
    """The steps of a `Turn` or a list, up to one past the limit. All else is one step."""
    steps = turn.actions if isinstance(turn, Turn) else turn
    if isinstance(steps, int | str | bytes | bytearray | Set | Mapping):
        return [turn]
    try:
        # A numpy array without dimensions claims to be iterable, so only trying tells.
        each = iter(steps)
    except TypeError:
        return [turn]
    return list(islice(each, MAX_STEPS + 1))


def _has_its_text(turn: Turn, table: ActionTable) -> bool:
    try:
        return turn.text == turn_text(turn.actions, table)
    except (IndexError, TypeError):
        return False


def _split(text: str, table: ActionTable) -> Iterator[str]:
    """Splits at each ";" that is not part of a component's name. Empty steps are passed over."""
    heads, step = _heads(table), ""
    for piece in text.split(";"):
        step += piece
        if heads and fold(step) in heads:
            step += ";"
        else:
            if step.strip():
                yield step.strip()
            step = ""
    if step:
        yield step.removesuffix(";")


@lru_cache(maxsize=32)
def _heads(table: ActionTable) -> frozenset[str]:
    """What stands before each ";" in the text of an action."""
    texts = [action.text for action in table.actions if ";" in action.text]
    return frozenset(fold(t[:i]) for t in texts for i, letter in enumerate(t) if letter == ";")
