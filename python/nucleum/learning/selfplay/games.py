"""Plays the games of a self-play run, and keeps what their rows need."""

from typing import NamedTuple

from nucleum.bots.deciding import Decider, Weights
from nucleum.bots.specs import find_bot, is_built_in
from nucleum.engine.game import Game
from nucleum.learning.selfplay.exploration import Explorer
from nucleum.learning.selfplay.plan import SelfplayPlan
from nucleum.runs.game_result import Forfeit
from nucleum.runs.job import Job
from nucleum.runs.match import play_moves
from nucleum.runs.referee import Referee


class Recorded(NamedTuple):
    """A game that was played to its end."""

    number: int
    start: Game
    end: Game
    bots: list[int]
    """For each player, an index into the plan's bots."""
    choices: list[int]
    """What the bot chose at each decision. `end.history` has what was played."""
    found: list[Weights]


class SelfplayGames:
    """The games of a job, by their numbers."""

    def __init__(self, job: Job, plan: SelfplayPlan) -> None:
        self._job, self._plan, self.referee = job, plan, Referee(job)
        self.schedule, folder = self.referee.schedule, job.working_folder()
        self._built_in = {
            index: find_bot(bot.spec, folder)
            for index, bot in enumerate(plan.bots)
            if is_built_in(bot.spec)
        }

    def play(self, number: int) -> Recorded | Forfeit:
        """The game, or the forfeit that left it without an outcome."""
        seating, explorer = self.schedule.seating(number), Explorer(self._plan, number)
        start = self.schedule.start(seating.deal)
        if self._built_in.keys() >= {*seating.bots}:
            # These neither cheat nor fail, and a referee would take longer than Greedy thinks.
            players = [
                Decider(self._built_in[index](seed), seed, policies=True, trusted=True)
                for index, seed in zip(seating.bots, seating.seeds, strict=True)
            ]
            end = start.clone()
            found = [weights for _, _, weights in play_moves(end, explorer.guide(players))]
            self._job.check_worker()
        else:
            played = self.referee.play(number, explorer.guide)
            if played.result.forfeit:
                return played.result.forfeit
            end, found = played.game, played.policies
        return Recorded(number, start, end, seating.bots, explorer.choices or end.history, found)
