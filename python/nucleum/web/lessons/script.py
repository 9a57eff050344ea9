"""What a lesson is made of, and how its game follows from the learner's answers."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.hosting.trials import half_chosen

# A revision's values never change, so corrected stand-ins cannot spoil a lesson.
_OPTIONS = {"revision": 3, "experiments": ["A", "B"]}
_BOARD = {
    "market": ["T07", "T30", "T02", "T46", "T12"],
    "offer": ["C13", "C10", "C22", "C31"],
    "purple": ["C37", "C44", "C50"],
    "milestones": ["energized-cities", "residences", "railway-pairs", "laboratories"],
    "nucleums": ["Grimma"],
}


class Step(NamedTuple):
    """Something to read, and perhaps one whole action to take."""

    text: str
    task: str = ""
    answer: str = ""
    """The action's first choices, with commas and wildcards. It may be finished in any way.

    Bars part several answers.
    """
    look: str = ""
    """What to mark, with commas: the page's keys of things, or the classes of its parts."""
    nudge: str = ""
    """If given, nothing is marked unasked, and this is said after a wrong answer."""
    flaw: str = ""
    """Why any other answer to such an open question fails."""
    reply: str = ""
    """The rival's choices after this step, with commas."""


class Lesson(NamedTuple):
    key: str
    title: str
    position: dict[str, Any]
    steps: tuple[Step, ...]

    def game_after(self, path: Sequence[int]) -> Game:
        """`path` has an index into `answers` for each step that is done."""
        if len(path) >= len(self.steps):
            raise InvalidOptions(f"this lesson has only {len(self.steps)} steps")
        game = Game.from_dict(self.position, seed=1)
        for step, chosen in zip(self.steps, path, strict=False):
            found = answers(game, step)
            if not 0 <= chosen < len(found):
                raise InvalidOptions(f"a step of this lesson has no answer {chosen}")
            actions: list[int | str] = [*found[chosen], *listed(step.reply)]
            for action in actions:
                game.apply(action)
        return game


def position(
    blue: dict[str, Any], yellow: dict[str, Any], board: dict[str, Any] | None = None, **more: int
) -> dict[str, Any]:
    """A typed position in which Blue, the learner, is to move."""
    return {"options": _OPTIONS, "players": [blue, yellow], "board": _BOARD | (board or {}), **more}


def answers(game: Game, step: Step) -> list[list[int]]:
    """Every list of choices that does the step. One that is only read has the empty list."""
    if not step.answer:
        return [[]]
    return [
        found for each in step.answer.split(" | ") for found in _completions(game, listed(each))
    ]


def listed(text: str) -> list[str]:
    return text.split(", ") if text else []


def _completions(game: Game, patterns: list[str]) -> Iterator[list[int]]:
    for action in game.legal_actions():
        if patterns and not fnmatchcase(game.action_text(action), patterns[0]):
            continue
        (then := game.clone()).apply(action)
        if half_chosen(then):
            yield from ([action, *rest] for rest in _completions(then, patterns[1:]))
        elif len(patterns) <= 1:
            yield [action]
