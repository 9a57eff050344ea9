"""The work that is timed. Wherever games are played, every call plays new ones."""

import itertools
import random
import subprocess
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Unpack

from nucleum.bench.timing import Done, Sample, Work
from nucleum.bots import MctsBot
from nucleum.editions.options import OptionArguments, Policy
from nucleum.engine.game import Game
from nucleum.engine.native import greedy_replays, played_out
from nucleum.engine.vec import VecGame
from nucleum.errors import NucleumError

if TYPE_CHECKING:
    from nucleum import oracle

REPLAYED_GAMES = 2000
"""So many games are too many for a branch predictor to learn."""

POSITIONS = 50

# The rows of a new VecGame are all in the opening. This many steps are about three games.
_SETTLING_STEPS = 1500
_STEPS = 20

_START = """
import time
started = time.perf_counter()
import nucleum
nucleum.Game(4)
print(time.perf_counter() - started)
"""


def root(players: int = 4, **options: Unpack[OptionArguments]) -> Game:
    """A game before its first draw, so that every game from it has a setup of its own."""
    return Game(players, **options | {"chance": "explicit"})


def playouts(start: Game, games: int, threads: int = 1, policy: Policy = "random") -> Work:
    seeds = itertools.count()

    def work() -> Done:
        played = start.playout(games, next(seeds), threads, policy=policy)
        return Done(int(played.decisions.sum()), int(played.turns.sum()), games)

    return work


def replays(start: Game, games: int = REPLAYED_GAMES) -> Work:
    recorded = greedy_replays(start, games, 1)
    return lambda: Done(recorded.run(), games=games)


def python_loop(start: "Game | oracle.Game") -> Work:
    seeds, choice = itertools.count(), random.Random(0).choice

    def work() -> Done:
        game, decisions = start.clone(seed=next(seeds), chance="sampled"), 0
        while not game.is_over:
            game.apply(choice(game.legal_actions()))
            decisions += 1
        return Done(decisions, game.turn, 1)

    return work


def reading_loop(start: Game) -> Work:
    """The Python loop of a heuristic, which also reads a number of one player at each decision."""
    seeds, choice = itertools.count(), random.Random(0).choice

    def work() -> Done:
        game, decisions = start.clone(seed=next(seeds), chance="sampled"), 0
        while not game.is_over:
            _ = game.players[0].thaler
            game.apply(choice(game.legal_actions()))
            decisions += 1
        return Done(decisions, game.turn, 1)

    return work


def middles(start: Game) -> list[Game]:
    """Greedy games, each after half of its decisions."""
    games = (played_out(start, 1, number, "greedy") for number in range(POSITIONS))
    return [game.at(len(game.history) // 2) for game in games]


def clones(positions: Sequence[Any]) -> Work:
    # Long enough that reading the clock does not count.
    games = [*positions] * 100

    def work() -> Done:
        for game in games:
            game.clone()
        return Done(len(games))

    return work


def vec_steps(
    rows: int,
    threads: int = 1,
    reuse: bool | Literal["read_only"] = True,
    dtype: str = "float32",
    **options: Unpack[OptionArguments],
) -> Work:
    vec = VecGame(rows, threads=threads, reuse=reuse, players=4, dtype=dtype, **options)

    def work() -> Done:
        for _ in range(_STEPS):
            vec.step(vec.sample_actions())
        return Done(_STEPS * rows)

    for _ in range(_SETTLING_STEPS // _STEPS):
        work()
    return work


def searches(positions: Sequence[Game]) -> Work:
    bot = MctsBot(seed=1)
    # The bot does not search a decision that has one action.
    games = itertools.cycle([game for game in positions if len(game.legal_actions()) > 1])

    def work() -> Done:
        bot.choose(next(games))
        return Done(bot.simulations)

    return work


def start_up(seconds: float) -> Sample:
    """One fresh process, however long the stretch. The interpreter's own start is left out."""
    child = subprocess.run([sys.executable, "-P", "-c", _START], capture_output=True, text=True)
    if child.returncode:
        cause = child.stderr.strip().rpartition("\n")[2]
        raise NucleumError(f"a fresh Python could not start a game: {cause}")
    return Sample(float(child.stdout.split()[-1]), Done(1))
