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

GAMES = {
    "2 players": {"players": 2},
    "solo": {"players": 1},
    "4 players, all": {"players": 4, "expansions": ["australia", "eri"], "patrons": True},
}
# A revision that every release since 0.2.0 plays alike.
REVISION = 2
SEEDS, REPEATS, ROUNDS = 3, 10, 3


def measure(methods: list[str]) -> dict[str, dict[str, float]]:
    """The least processor time of each method, in ms for a game."""
    from nucleum import Game
    from nucleum.bots import GreedyBot

    times: dict[str, dict[str, float]] = {}
    for name, options in GAMES.items():
        games = [Game(seed=seed, revision=REVISION, **options) for seed in range(SEEDS)]  # type: ignore[arg-type]
        for game in games:
            bot = GreedyBot(0)
            while not game.is_over:
                game.apply(bot.choose(game))
        for method in methods:
            spent = []
            for _ in range(REPEATS):
                began = time.process_time()
                for game in games:
                    sum(len(each.text) for each in getattr(game, method)())
                spent.append(time.process_time() - began)
            times.setdefault(name, {})[method] = 1000 * min(spent) / SEEDS
    return times


def in_release(folder: str) -> dict[str, dict[str, float]]:
    command = [sys.executable, __file__, "--measure"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": folder}))  # type: ignore[no-any-return]


def main(release: str) -> None:
    rounds = [(in_release(release), measure(["log", "events"])) for _ in range(ROUNDS)]
    print(f"{'ms for a game':<16}{'old events':>12}{'log':>8}{'ratio':>8}{'events':>8}{'ratio':>8}")
    for name in GAMES:
        old = min(theirs[name]["events"] for theirs, _ in rounds)
        new = (min(ours[name][method] for _, ours in rounds) for method in ("log", "events"))
        print(f"{name:<16}{old:>12.2f}" + "".join(f"{ms:>8.2f}{ms / old:>8.2f}" for ms in new))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--measure"]:
            print(json.dumps(measure(["events"])))
        case [folder]:
            main(folder)
        case _:
            sys.exit(__doc__)
