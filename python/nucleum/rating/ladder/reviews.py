"""What the bot's turns lost in some of its games, as the expert sees it."""

from typing import Annotated

import msgspec

from nucleum.analysis.analyst import turn_entries
from nucleum.analysis.turns import losses
from nucleum.engine.game import Game
from nucleum.errors import InvalidData
from nucleum.runs.game_result import GameResult
from nucleum.runs.job import Job
from nucleum.runs.schedule import Schedule
from nucleum.wording.log import in_one_line


class TurnLoss(msgspec.Struct, frozen=True):
    """One of the bot's turns, as `nucleum.review` rates it."""

    game: int
    """The game's number in the run."""
    turn: int
    """`game.turn` as it began."""
    start: int
    end: int
    """Its actions are `game.history[start:end]`."""
    lost: Annotated[float, msgspec.Meta(ge=0, le=1e6)]
    """The VP of final lead that its choices gave away."""
    error: float
    """The standard error of `lost`."""
    played: str
    better: str
    """The best turn that the expert found, in the words of `game.log()`."""
    better_actions: tuple[int, ...]


class GameReview(msgspec.Struct, frozen=True):
    """One line of `reviews.jsonl`."""

    game: int
    turns: tuple[TurnLoss, ...]


def review_game(job: Job, nodes: int, result: GameResult) -> GameReview:
    """Of a forfeited game, only the finished turns."""
    job.check_worker()
    game, turns = replayed(Schedule(job.plan), result), []
    for start, lost, error, best in losses(game, result.game % 2, nodes):
        entries = turn_entries(game, start)
        turns.append(
            TurnLoss(
                game=result.game,
                turn=entries[0].turn,
                start=start,
                end=entries[-1].end,
                lost=round(lost, 2),
                error=round(error, 2),
                played=in_one_line(entries),
                better=best.text,
                better_actions=best.actions,
            )
        )
    return GameReview(result.game, tuple(turns))


def replayed(schedule: Schedule, result: GameResult) -> Game:
    """The game, or `InvalidData` for a stored one that is damaged."""
    if (game := schedule.checked_replay(result)) is None:
        raise InvalidData(
            f"the actions of game {result.game} do not lead to its result; "
            "delete its line in games.jsonl, and resume"
        )
    return game
