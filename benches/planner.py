"""`Planner` against the expert: its strength, its speed, and the size of its batches.

Run `python -m benches.planner` on an optimised build. It takes about ten minutes of one core.
"""

import argparse
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest

import nucleum
from examples.numpy_expert import evaluate
from nucleum.bots import Bot, ExpertBot, PlannerBot

SEED = 910_000
NODES = 1200


def turn_starts(count: int) -> list[nucleum.Game]:
    """Positions from all parts of games between small experts."""
    found: list[nucleum.Game] = []
    for seed in range(SEED, SEED + count):
        game, bot = nucleum.Game(seed=seed, experiments="random"), ExpertBot(30, seed)
        while game.turn < seed % 36:
            game.apply(bot.choose(game))
        found.append(game)
    return found


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def speed(repeats: int = 7) -> None:
    """Both search the same 64 positions with the same budget, by turns."""
    games = turn_starts(64)
    ratios = [
        seconds(lambda: [ExpertBot(NODES, 1).choose(game) for game in games])
        / seconds(lambda: nucleum.Planner(games, NODES).run(lambda leaves: leaves.scores))
        for _ in range(repeats)
    ]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(
        f"with a free evaluator: {np.median(ratios):.2f} of the expert's speed ({spread}); goal 0.8"
    )


def batches() -> None:
    rows: list[int] = []

    def counting(leaves: nucleum.PlannerLeaves) -> NDArray[np.float32]:
        rows.append(len(leaves))
        return np.asarray(evaluate(leaves))

    games = turn_starts(64)
    for game in games:
        nucleum.Planner([game], NODES).run(counting)
    low, median, high = np.percentile(rows, [10, 50, 90])
    print(
        f"one game: {len(rows) / len(games):.1f} batches a turn, with a median of {median:.0f} rows"
    )
    print(f"  (deciles {low:.0f} to {high:.0f}), and {sum(rows) / len(games):.0f} rows in all")


def match(games: int) -> None:
    """Each deal is played from both seats."""
    wins, margins = 0.0, []
    for number in range(games):
        game, seat = nucleum.Game(seed=SEED + number // 2, experiments="random"), number % 2
        bots: list[Bot] = [ExpertBot(NODES, number)]
        bots.insert(seat, PlannerBot(evaluate, NODES, games + number))
        while (deciding := game.current_player) is not None:
            game.apply(bots[deciding].choose(game))
        wins += game.returns()[seat]
        margins.append(game.scores()[seat] - game.scores()[1 - seat])
    low, high = binomtest(round(wins), games).proportion_ci(method="wilson")
    error = np.reshape(margins, (-1, 2)).mean(axis=1).std(ddof=1) / np.sqrt(games / 2)
    print(
        f"PlannerBot wins {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games} games; goal 45%"
    )
    print(f"  its margin is {np.mean(margins):+.1f} VP, with a standard error of {error:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="of the match; 0 leaves it out")
    deals = parser.parse_args().deals
    speed()
    batches()
    if deals > 1:
        match(2 * deals)
