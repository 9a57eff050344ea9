"""Plays single games of a run. This is what workers do."""

from contextlib import ExitStack
from typing import NamedTuple

from nucleum.arena.entrants import BARON, Entrant
from nucleum.arena.external import ExternalSeat
from nucleum.arena.job import Job
from nucleum.arena.match import play_moves
from nucleum.arena.plan import release
from nucleum.arena.results import Fault, Forfeit, GameResult, SeatResult
from nucleum.arena.schedule import Schedule
from nucleum.bots.deciding import Contestant, Decider, Weights
from nucleum.bots.specs import make_bot
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions


class Played(NamedTuple):
    """A finished or forfeited game."""

    game: Game
    result: GameResult
    policies: list[Weights]
    """One for each of the result's actions."""


class Referee:
    """Seats the bots of a job, times them, and turns their faults into forfeits."""

    def __init__(self, job: Job) -> None:
        if job.plan.nucleum != release():
            raise InvalidOptions(f"a worker has nucleum {release()}, not {job.plan.nucleum}")
        self._job, self.schedule = job, Schedule(job.plan)

    def play(self, number: int) -> Played:
        """Plays the game of this number."""
        seating = self.schedule.seating(number)
        game = self.schedule.start(seating.deal)
        bots = [self._job.plan.bots[index] for index in seating.bots]
        names = [bot.name for bot in bots] + [BARON] * (game.num_seats - len(bots))
        times: list[list[float]] = [[] for _ in names]
        players: list[Contestant] = []
        policies: list[Weights] = []
        forfeit = None
        with ExitStack() as cleanup:
            try:
                for seat, bot in enumerate(bots):
                    players.append(_seat(self._job, bot, game, seat, seating.seeds[seat], cleanup))
                for seat, seconds, weights in play_moves(game, players):
                    times[seat].append(seconds)
                    policies.append(weights)
                wins = game.returns()
            except Fault as fault:
                seat = len(players) if len(players) < len(bots) else game.current_player or 0
                forfeit = Forfeit(number, seat, names[seat], fault.kind, str(fault))
                others = [name != forfeit.bot for name in names]
                wins = [other / max(sum(others), 1) for other in others]
            for player in players:
                if isinstance(player, ExternalSeat):
                    player.finish(game, wins, forfeit)
        result = GameResult(
            game=number,
            deal=seating.deal,
            seed=str(game.seed),
            seats=_seat_results(game, names, wins, times),
            turns=game.turn,
            truncated=game.truncated,
            forfeit=forfeit,
            actions=game.history,
        )
        return Played(game, result, policies)


def check_bots(job: Job) -> None:
    """Starts each bot once, so that a misspelt one stops the run before it begins."""
    game = Referee(job).schedule.start(0)
    for bot in job.plan.bots:
        with ExitStack() as cleanup:
            try:
                player = _seat(job, bot, game, 0, 0, cleanup)
            except Fault as fault:
                named = str(fault).startswith("the bot ")
                raise InvalidOptions(
                    str(fault) if named else f"the bot {bot.name} does not start: {fault}"
                ) from None
            if isinstance(player, ExternalSeat):
                player.rest()


def _seat(
    job: Job, bot: Entrant, game: Game, seat: int, seed: int, cleanup: ExitStack
) -> Contestant:
    command = bot.command(job.import_folders)
    if command is None:
        return Decider(make_bot(bot.spec, seed), seed, job.wants_policies)
    player = ExternalSeat(job, bot.name, command)
    cleanup.callback(player.abandon)
    player.start(game, seat, seed)
    return player


def _seat_results(
    game: Game, names: list[str], wins: list[float], times: list[list[float]]
) -> list[SeatResult]:
    experiments = dict(enumerate(player.experiment for player in game.position.players))
    return [
        SeatResult(
            bot=names[seat],
            experiment=experiments.get(seat),
            score=score,
            win=wins[seat],
            moves=len(times[seat]),
            seconds=round(sum(times[seat]), 7),
            slowest=round(max(times[seat], default=0.0), 7),
        )
        for seat, score in enumerate(game.scores())
    ]
