"""The routes of the lessons. They store nothing: the page says how far it has come."""

from functools import lru_cache
from typing import Annotated, Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from nucleum.engine.game import Game
from nucleum.hosting.energize import plan
from nucleum.hosting.metadata import Metadata
from nucleum.hosting.seating import HUMAN
from nucleum.hosting.view import sources
from nucleum.web.game_store import GameStore
from nucleum.web.lessons import building, scoring
from nucleum.web.lessons.script import Lesson, answers, listed
from nucleum.web.open_game import Saved
from nucleum.web.replies import post, reply
from nucleum.web.states import choices, choices_after, components, picture_state

LESSONS = (
    building.BUILD,
    building.RAILWAYS,
    building.COAL,
    building.URANIUM,
    scoring.CONTRACTS,
    scoring.DEVELOP,
    scoring.RECHARGE,
    scoring.ALONE,
    scoring.END,
)


class Progress(msgspec.Struct):
    """The table's requests have further fields, such as a version, that a lesson has no use for."""

    lesson: str
    path: Annotated[tuple[int, ...], msgspec.Meta(max_length=100)] = ()
    actions: Annotated[tuple[int, ...], msgspec.Meta(max_length=100)] = ()

    @property
    def game(self) -> Game:
        return _game(self.lesson, self.path).clone()


def routes(store: GameStore) -> list[Route]:
    def contents(request: Request) -> Response:
        return reply([{"key": e.key, "title": e.title, "steps": len(e.steps)} for e in LESSONS])

    def state(at: Progress) -> dict[str, Any]:
        game, lesson = at.game, _lesson(at.lesson)
        step = lesson.steps[len(at.path)]
        told = {"text": step.text, "task": step.task, "nudge": step.nudge, "flaw": step.flaw}
        return {
            **picture_state(store, Saved.of(game, Metadata.of(game)), [HUMAN, "your rival"]),
            **choices(game, bool(step.answer)),
            "name": lesson.title,
            "seat": None,
            "since": 0,
            "log": game.log(),
            "step": told | {"look": listed(step.look), "answers": answers(game, step)},
        }

    return [
        Route("/list", contents),
        post("/state", Progress, state),
        post("/components", Progress, lambda at: components(at.game)),
        post("/previews", Progress, lambda at: choices_after(at.game, at.actions)),
        post("/energize", Progress, lambda at: plan(at.game, at.actions)),
        post("/score", Progress, lambda at: sources(at.game)),
    ]


def _lesson(key: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.key == key:
            return lesson
    raise HTTPException(404, "There is no such lesson.")


@lru_cache(maxsize=32)
def _game(key: str, path: tuple[int, ...]) -> Game:
    return _lesson(key).game_after(path)
