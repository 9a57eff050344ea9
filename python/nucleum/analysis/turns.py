"""`review`: what each turn of a game lost by choice, and gained by luck."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from nucleum.analysis.analyst import Analyst, standard_error, turn_entries
from nucleum.engine import native
from nucleum.engine.expert import SearchLine
from nucleum.engine.game import Game
from nucleum.formats.analysis import Line, TurnReview
from nucleum.formats.events import Event
from nucleum.util.files import StrPath
from nucleum.wording.log import in_one_line

# The other draws against which a turn's luck is measured.
_DRAWS = 24


class _Run(NamedTuple):
    """Choices of one seat, with no draw or other seat's choice between them."""

    start: int
    seat: int | None
    actions: list[int]


class _Turn(NamedTuple):
    game: Game
    """As it began."""
    runs: list[_Run]
    thoughts: list[SearchLine]
    """The best lines, then the first run's."""


def review(
    game: Game,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = 0,
    *,
    weights: StrPath | None = None,
    threads: int = 1,
) -> list[TurnReview]:
    """Each turn that a player has taken since the setup, with the VP that it lost.

    The budget is that of `analyze`, for each turn, and so many `threads` share each search.
    """
    return list(review_turns(game, nodes, seconds, seed, weights=weights, threads=threads))


def review_turns(
    game: Game,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = 0,
    *,
    weights: StrPath | None = None,
    threads: int = 1,
) -> Iterator[TurnReview]:
    """As `review`, but it works on a turn only when that is asked for."""
    return _reviews(Analyst(game, nodes, seconds, seed, weights, threads), game.clone())


def losses(game: Game, seat: int, nodes: int) -> Iterator[tuple[int, float, float, Line]]:
    """`start`, `lost`, `error` and `best` of one seat's finished turns, as `review` finds them."""
    analyst = Analyst(game, nodes, None, 0, None)
    for turn in _turns(analyst, game, seat):
        if game.is_over or turn.game.turn < game.turn:
            yield turn.runs[0].start, *_loss(analyst, game, turn)


def _reviews(analyst: Analyst, game: Game) -> Iterator[TurnReview]:
    # The search of the next turn tells how things stand after this one.
    turns = _turns(analyst, game)
    turn = next(turns, None)
    while turn is not None:
        following = next(turns, None)
        if following is None:
            after, last = game, analyst.position(game)
            win, margin = last.win, last.margin
        else:
            after, forecast = following.game, following.thoughts[0].forecast
            win, margin = tuple(forecast.wins), tuple(forecast.margins)
        seat, (lost, error, best) = turn.game.turn_player, _loss(analyst, game, turn)
        yield TurnReview(
            turn=turn.game.turn,
            seat=seat,
            start=turn.runs[0].start,
            end=len(after.history),
            text=in_one_line(turn_entries(after, turn.runs[0].start)),
            win=win,
            margin=margin,
            lost=lost,
            error=error,
            luck=_luck(analyst, turn, after),
            best=best,
            win_before=tuple(turn.thoughts[0].forecast.wins),
        )
        turn = following


def _turns(analyst: Analyst, game: Game, seat: int | None = None) -> Iterator[_Turn]:
    for _, group in groupby(game.events(), lambda event: event.turn):
        events = list(group)
        # The setup counts as turn 0 too, until that is announced.
        opening = max((at for at, event in enumerate(events) if event.kind == "turn"), default=0)
        if runs := _runs(events[opening:]):
            start = game.at(runs[0].start)
            if start.position.phase != "setup" and seat in (None, start.turn_player):
                yield _Turn(start, runs, analyst.think(start, runs[0].actions))


def _runs(events: Iterable[Event]) -> list[_Run]:
    runs: list[_Run] = []
    drawn = True
    for event in events:
        if event.kind == "choice" and event.action is not None:
            if drawn or event.seat != runs[-1].seat:
                runs.append(_Run(event.index, event.seat, []))
            runs[-1].actions.append(event.action)
        drawn = event.kind == "draw" or (drawn and event.kind != "choice")
    return runs


def _loss(analyst: Analyst, game: Game, turn: _Turn) -> tuple[float, float, Line]:
    """Each run is judged by what the seat knew then, against the best line on the same draws.

    The line that it gives leaves the played turn in the run that lost the most.
    """
    seat, lost, variance = turn.game.turn_player, 0.0, 0.0
    most, better = 0.0, (turn.game, turn.thoughts[0])
    for run in turn.runs:
        if run.seat == seat:
            first = run is turn.runs[0]
            start = turn.game if first else game.at(run.start)
            thoughts = turn.thoughts if first else analyst.think(start, run.actions, 2)
            best, played = thoughts[0], thoughts[-1]
            if best.actions[: len(run.actions)] != run.actions:
                gap = max(best.forecast.margins[seat] - played.forecast.margins[seat], 0)
                gaps = [a - b for a, b in zip(best.margins, played.margins, strict=True)]
                lost, variance = lost + gap, variance + standard_error(gaps) ** 2
                if gap > most:
                    most, better = gap, (start, best)
    return lost, math.sqrt(variance), analyst.line(*better, since=turn.runs[0].start)


def _luck(analyst: Analyst, turn: _Turn, after: Game) -> float:
    """The network's view of the real position, against the same actions under other draws."""
    seat, margins = turn.game.turn_player, []
    if after.turn == turn.game.turn or not (after.is_over or after.legal_mask().any()):
        return 0.0
    for copy in analyst.with_other_luck(turn.game, _DRAWS):
        actions = (action for run in turn.runs for action in run.actions)
        while copy.turn == turn.game.turn:
            legal = copy.legal_actions()
            action = next((action for action in actions if action in legal), None)
            copy.apply(native.greedy(copy, 0, 0) if action is None else action)
        margins.append(analyst.weights.forecast(copy).margins[seat])
    real = analyst.weights.forecast(after).margins[seat]
    return fmean(real - margin for margin in margins)
