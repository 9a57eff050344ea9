"""Times `game.log()` and `game.events()` of whole games against an earlier release's `events()`.

    python benches/log.py RELEASE

RELEASE is a folder from which that release imports. Both sides play the same games by Greedy, take
turns to be timed, and read the text of all that they get.
"""

import json
import os
import subprocess
import sys
import time
from statistics import median

GAMES = {
    "2 players": {"players": 2},
    "solo": {"players": 1},
    "4 players, all": {"players": 4, "expansions": ["australia", "eri"], "patrons": True},
}
# A revision that every release since 0.2.0 plays alike.
REVISION = 2
GAMES_AT_ONCE, ROUNDS = 40, 3


def measure(method: str, first_seed: int) -> dict[str, float]:
    """The processor time in ms for a game. Each is told once, so no cache has seen it."""
    from nucleum import Game
    from nucleum.bots import GreedyBot

    times = {}
    for name, options in GAMES.items():
        spent = []
        for seed in range(first_seed, first_seed + GAMES_AT_ONCE):
            game, bot = Game(seed=seed, revision=REVISION, **options), GreedyBot(0)  # type: ignore[arg-type]
            while not game.is_over:
                game.apply(bot.choose(game))
            began = time.process_time()
            sum(len(each.text) for each in getattr(game, method)())
            spent.append(time.process_time() - began)
        times[name] = 1000 * median(spent)
    return times


def in_process(method: str, first_seed: int, folder: str | None = None) -> dict[str, float]:
    """As `measure`, in a new process that imports the package from this folder."""
    command = [sys.executable, __file__, "--measure", method, str(first_seed)]
    env = os.environ | ({"PYTHONPATH": folder} if folder else {})
    return dict(json.loads(subprocess.check_output(command, env=env)))


def main(release: str) -> None:
    sides = (("events", release), ("log", None), ("events", None))
    seeds = range(0, ROUNDS * GAMES_AT_ONCE, GAMES_AT_ONCE)
    rounds = [[in_process(method, seed, folder) for method, folder in sides] for seed in seeds]
    print(f"{'ms for a game':<16}{'old events':>12}{'log':>8}{'ratio':>8}{'events':>8}{'ratio':>8}")
    for name in GAMES:
        old, *new = (median(times[name] for times in side) for side in zip(*rounds, strict=True))
        print(f"{name:<16}{old:>12.2f}" + "".join(f"{ms:>8.2f}{ms / old:>8.2f}" for ms in new))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure", method, seed]:
            print(json.dumps(measure(method, int(seed))))
        case [folder]:
            main(folder)
        case _:
            sys.exit(__doc__)
