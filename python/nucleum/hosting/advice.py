"""The expert's view of a position or a game, with its lines ready to show on the map."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

from msgspec.structs import asdict, replace

from nucleum.analysis import Line, analyze, review_turns
from nucleum.analysis.analyst import turn_entries
from nucleum.bots.deciding import Adviser
from nucleum.bots.specs import tidy_spec
from nucleum.engine.game import Game
from nucleum.hosting.foresight import foresee
from nucleum.hosting.picture import map_picture
from nucleum.hosting.steps import steps
from nucleum.hosting.view import networks
from nucleum.rules.actions import Action
from nucleum.wording.differences import difference_words, tally
from nucleum.wording.log import in_one_line


class Hints:
    """The advice of one bot. Only the plain expert tells a whole turn."""

    def __init__(self, spec: str, game: Game) -> None:
        self._bot = None if tidy_spec(spec) == "expert" else Adviser(spec, game, "hint")

    def of(self, game: Game) -> tuple[Action, str]:
        """The next action, and the rest of the turn in words."""
        if self._bot is not None:
            return self._bot.choose(game), ""
        best = analyze(game).lines[0]
        return game.describe(best.actions[0]), best.text


def analysis_data(
    game: Game, nodes: int | None = None, seconds: float | None = None, seed: int = 0
) -> dict[str, Any]:
    """`analyze`, with each line's `log`, `steps`, and the `pieces` of the map that it changes."""
    analysis = analyze(game, nodes, seconds, seed)
    return asdict(analysis) | {"lines": [_line(game, line)[0] for line in analysis.lines]}


def review_data(game: Game, nodes: int | None = None, seed: int = 0) -> Iterator[dict[str, Any]]:
    """`review`, a turn at a time, with `best` as a line of `analysis_data`, and `difference`."""
    for turn in review_turns(game, nodes, seed=seed):
        # The line may follow the turn as it was played through some of its draws.
        played = game.history[turn.start : turn.end]
        shared = sum(takewhile(bool, map(eq, played, turn.best.actions)))
        best, trial = _line(game.at(turn.start), turn.best, shared)
        after, seat = game.at(turn.end), turn.seat
        log = [e for e in after.log(turn.start) if e.turn == turn.turn and e.kind != "setup"]
        difference = difference_words(
            tally(trial.players[seat], best["log"]),
            tally(after.players[seat], log),
            best["cut_short"],
        )
        is_same = shared == len(turn.best.actions)
        yield asdict(turn) | {"best": best, "difference": "" if is_same else difference}


def _line(game: Game, line: Line, played: int = 0) -> tuple[dict[str, Any], Game]:
    """The line's data, and the game after it. So many first actions get the game's own draws."""
    start, trial = len(game.clone(chance="explicit").history), game.clone()
    for action in line.actions[:played]:
        trial.apply(action)
    seen = list(foresee(trial, line.actions[played:]))
    trial = seen[-1].game if seen else trial.clone(chance="explicit")
    log = turn_entries(trial, start)
    if (sure := played + len(seen)) < len(line.actions):
        text = f"{in_one_line(log)} The rest depends on the draw."
        line = replace(line, actions=line.actions[:sure], text=text, cut_short=True)
    told = (s for s in steps(trial, start) if s["after"] > start and s["turn"] == game.turn)
    changed = set(map_picture(seen[-1].other if seen else trial).pieces)
    changed -= set(map_picture(game).pieces)
    data = asdict(line) | {
        "steps": [step for step in told if step["kind"] in ("choice", "forced")],
        "log": log,
        "pieces": [piece for piece in map_picture(trial).pieces if piece in changed],
        "networks": networks(trial),
    }
    return data, trial
