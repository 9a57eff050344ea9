"""`legal_turns` against the same enumeration in Python with `clone` and `key`.

Usage: python -m benches.turns [--games 2] [--seed 0]

The positions open each fifth turn of Greedy's games. Both sides are timed in processor seconds,
one right after the other, and must agree on the number of turns.
"""

import argparse
import statistics
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from typing import Any

from nucleum import Game
from nucleum.bots import GreedyBot

LIMIT = 100_000
SIZES = (100, 1_000, 10_000, LIMIT)
VARIANTS: dict[str, dict[str, Any]] = {
    "2 players": {"players": 2},
    "4 players": {"players": 4},
    "solo": {"players": 1},
    "expansions": {"players": 3, "expansions": ("australia", "eri"), "patrons": True},
    "any_time": {"players": 2, "conversions": "any_time"},
}


def in_python(game: Game) -> int:
    """Finds the ids of each turn by a breadth-first search, and counts them."""
    seat, turn, root = game.current_player, game.turn, game.clone(chance="explicit")
    seen, turns = {root.key()}, []
    queue: deque[tuple[Game, tuple[int, ...]]] = deque([(root, ())])
    while queue and len(turns) < LIMIT:
        parent, steps = queue.popleft()
        for action in parent.legal_actions():
            child = parent.clone()
            child.apply(action)
            if (key := child.key()) not in seen:
                seen.add(key)
                if child.current_player == seat and child.turn == turn:
                    queue.append((child, (*steps, action)))
                else:
                    turns.append((*steps, action))
    return min(len(turns), LIMIT)


def in_rust(game: Game) -> int:
    return len(game.legal_turns(LIMIT))


def with_objects(game: Game) -> int:
    """As `in_rust`, and makes every `Turn` with its text."""
    return sum(1 for _ in game.legal_turns(LIMIT))


def timed(count: Callable[[Game], int], game: Game) -> tuple[int, float]:
    """The count and the seconds of one call, as the mean of calls that take 20 ms together."""
    started, calls = time.process_time(), 0
    while True:
        turns, calls = count(game), calls + 1
        if (seconds := time.process_time() - started) > 0.02:
            return turns, seconds / calls


def positions(options: dict[str, Any], seed: int) -> Iterator[Game]:
    game, bot, due = Game(seed=seed, **options), GreedyBot(seed), 1
    while not game.is_over:
        if game.turn >= due:
            due += 5
            yield game.clone()
        game.apply(bot.choose(game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each variant")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rows: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    for name, options in VARIANTS.items():
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            for game in positions(options, seed):
                turns, slow = timed(in_python, game)
                (found, quick), (_, whole) = timed(in_rust, game), timed(with_objects, game)
                if found != turns:
                    raise SystemExit(f"{name}, seed {seed}, turn {game.turn}: {found} != {turns}")
                size = f"up to {next(most for most in SIZES if turns <= most):7,} turns"
                for label in (name, size):
                    rows[label].append((slow / quick, slow / whole, turns / quick))
    print(f"{'':20} positions  times as fast  lowest  with every Turn  turns a second")
    for label in (*VARIANTS, *sorted(rows.keys() - VARIANTS)):
        ratios, whole_ratios, speeds = zip(*rows[label], strict=True)
        print(
            f"{label:20} {len(ratios):9} {statistics.median(ratios):14.1f} {min(ratios):7.1f} "
            f"{statistics.median(whole_ratios):16.1f} {statistics.median(speeds):15,.0f}"
        )


if __name__ == "__main__":
    main()
