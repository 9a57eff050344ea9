"""Plays single games of a run. This is what workers do."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from nucleum.bots.deciding import Agent, Weights
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.runs.digests import file_digests, merged
from nucleum.runs.entrants import BARON, Entrant
from nucleum.runs.game_result import Fault, Forfeit, GameResult, Missing, SeatResult
from nucleum.runs.job import Job
from nucleum.runs.match import play_moves
from nucleum.runs.processes.external import ExternalSeat
from nucleum.runs.processes.seats import Seat, check_starts, take_seat
from nucleum.runs.schedule import Schedule

Guide = Callable[[Sequence[Agent]], Sequence[Agent]]


class Played(NamedTuple):
    """A finished or forfeited game."""

    game: Game
    result: GameResult
    policies: list[Weights]
    """One for each of the result's actions."""


class Referee:
    """Seats the bots of a job, times them, and turns their faults into forfeits.

    A machine that lacks a bot, or plays another game, raises `InvalidOptions` and gives no result.
    """

    def __init__(self, job: Job) -> None:
        job.check_worker()
        self._job, self.schedule = job, Schedule(job.plan)
        self.files_read: dict[str, str] = {}
        """Digests of the files that the bots have read in its games."""

    def play(self, number: int, guide: Guide = list, rival: int | None = None) -> Played:
        """Plays the game of this number. `guide` gives whom to ask in place of each player."""
        seating = self.schedule.seating(number, rival)
        game = self.schedule.start(seating.deal)
        bots = [self._job.plan.bots[index] for index in seating.bots]
        names = [bot.name for bot in bots] + [BARON] * (game.num_seats - len(bots))
        times: list[list[float]] = [[] for _ in names]
        players: list[Seat] = []
        policies: list[Weights] = []
        forfeit = None
        with ExitStack() as cleanup:
            try:
                for seat, bot in enumerate(bots):
                    seed = seating.seeds[seat]
                    players.append(take_seat(self._job, bot, game, seat, seed, cleanup))
                for seat, seconds, weights in play_moves(game, guide(players)):
                    times[seat].append(seconds)
                    policies.append(weights)
                wins = game.returns()
            except Fault as fault:
                seat = len(players) if len(players) < len(bots) else game.current_player or 0
                self.check_blame(fault, bots[seat], started=seat < len(players))
                forfeit = Forfeit(number, seat, names[seat], fault.kind, str(fault))
                others = [name != forfeit.bot for name in names]
                wins = [other / max(sum(others), 1) for other in others]
            processor = [player.processor_seconds() for player in players]
            self.finish(players, game, wins, forfeit)
        result = GameResult(
            game=number,
            deal=seating.deal,
            seed=str(game.seed),
            seats=_seat_results(game, names, wins, times, processor),
            turns=game.turn,
            truncated=game.truncated,
            forfeit=forfeit,
            actions=game.history,
        )
        return Played(game, result, policies)

    def check_blame(self, fault: Fault, bot: Entrant, started: bool) -> None:
        """Raises `InvalidOptions` if the fault is this machine's, and so no forfeit."""
        if self._job.on_cluster and isinstance(fault, Missing):
            cause = f"the bot {bot.name} lacks something that it needs: {fault}"
            raise InvalidOptions(cause) from None
        if not started:
            # Only a bot that this machine can start is to blame for not starting.
            check_starts(self._job, bot, self.schedule.start(0))

    def finish(
        self, players: list[Seat], game: Game, wins: list[float], forfeit: Forfeit | None
    ) -> None:
        """Tells the players how the game ended. Raises `InvalidOptions` if it cannot count."""
        for player in players:
            if isinstance(player, ExternalSeat):
                player.finish(game, wins, forfeit)
                read = _digests_of(player.files_read, self._job, self._job.plan.digests)
                self.files_read = merged(self.files_read, read)
        # A bot whose file was replaced meanwhile may have played as another.
        self._job.check_worker()


def check_bots(job: Job) -> dict[str, str]:
    """Starts each bot once, so that a misspelt one stops the run before it begins.

    Gives this machine's digests, with those of the files that the bots read as they start.
    """
    game, machine = Referee(job).schedule.start(0), job.machine()
    digests = machine.digests()
    for bot in job.plan.bots:
        digests |= _digests_of(check_starts(job, bot, game), job, digests)
    return digests


def _digests_of(paths: list[str], job: Job, known: Mapping[str, str]) -> dict[str, str]:
    """A known module keeps its one label, since another machine may have it in another folder."""
    files = job.machine().files
    modules = {each for label, each in known.items() if label.startswith("module ")}
    read = file_digests(files, map(files.label, paths))
    return {label: each for label, each in read.items() if each not in modules}


def _seat_results(
    game: Game,
    names: list[str],
    wins: list[float],
    times: list[list[float]],
    processor: list[float | None],
) -> list[SeatResult]:
    experiments = dict(enumerate(player.experiment for player in game.position.players))
    spent = {seat: round(used, 7) for seat, used in enumerate(processor) if used is not None}
    return [
        SeatResult(
            bot=names[seat],
            experiment=experiments.get(seat),
            score=score,
            win=wins[seat],
            moves=len(times[seat]),
            seconds=round(sum(times[seat]), 7),
            slowest=round(max(times[seat], default=0.0), 7),
            processor_seconds=spent.get(seat),
        )
        for seat, score in enumerate(game.scores())
    ]
