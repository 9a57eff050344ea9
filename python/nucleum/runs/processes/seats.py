"""Seats a bot for one game, and tells a bot's own fault from that of its machine."""

from contextlib import ExitStack
from time import thread_time
from typing import Any

from nucleum.bots.deciding import Decider, Weights
from nucleum.bots.specs import find_bot
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.runs.entrants import Entrant
from nucleum.runs.game_result import Fault, Unloadable
from nucleum.runs.job import Job
from nucleum.runs.processes.external import ExternalSeat


class BuiltInSeat:
    """A built-in bot, which thinks in the thread that plays the game."""

    def __init__(self, decider: Decider) -> None:
        self._decider, self._seconds = decider, 0.0

    def decide(self, game: Game) -> tuple[Any, Weights]:
        # A cluster's worker may play other games in its other threads.
        started = thread_time()
        decision = self._decider.decide(game)
        self._seconds += thread_time() - started
        return decision

    def processor_seconds(self) -> float:
        """Of all its decisions so far."""
        return self._seconds


Seat = BuiltInSeat | ExternalSeat


def take_seat(job: Job, bot: Entrant, game: Game, seat: int, seed: int, cleanup: ExitStack) -> Seat:
    """The bot, ready for its first move. Raises `Fault` if it does not start."""
    command = bot.command(job.import_folders)
    if command is None:
        made = find_bot(bot.spec, job.working_folder())(seed)
        return BuiltInSeat(Decider(made, seed, job.wants_policies))
    player = ExternalSeat(job, bot.name, command)
    cleanup.callback(player.abandon)
    player.start(game, seat, seed)
    return player


def check_starts(job: Job, bot: Entrant, game: Game) -> list[str]:
    """The files that the bot reads as it starts in seat 0. `InvalidOptions` if it does not."""
    with ExitStack() as cleanup:
        try:
            player = take_seat(job, bot, game, 0, 0, cleanup)
        except Unloadable as fault:
            raise InvalidOptions(str(fault)) from None
        except Fault as fault:
            raise InvalidOptions(f"the bot {bot.name} does not start: {fault}") from None
        if isinstance(player, ExternalSeat):
            player.rest()
            return player.files_read
    return []
