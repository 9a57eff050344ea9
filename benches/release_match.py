"""The expert against that of an installed release, both at their defaults.

Run `make bench-release`. Each deal is played once from every seat. The release plays in a process
of its own, on a copy of the game, and only the time inside each bot's `choose` counts. Both know
revision 2, so the games have its rules with today's stand-in tiles. Nothing was trained or tuned on
these seeds.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import tomllib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np

import nucleum
from nucleum.bots import make_bot

ROOT = Path(__file__).parents[1]
SEED = 910_000


def matches() -> dict[str, tuple[dict[str, Any], int, float]]:
    """The options, the number of games, and the share that the expert should win."""
    from benches.expert import random_market

    files = sorted((ROOT / "python" / "nucleum").glob("**/data/3/tiles.toml"))
    tiles = {
        name: {key: face[key] for key in face.keys() & {"halves", "colors"}}
        for file in files
        for name, face in tomllib.loads(file.read_text(encoding="utf-8"))["tiles"].items()
    }
    today = {"revision": 2, "components": {"tiles": tiles}}
    both = {"players": 4, "expansions": ["australia", "eri"], "patrons": True}
    return {
        "two": (today | {"players": 2}, 400, 0.8),
        "four": (today | both, 200, 0.5),
        "tiles": (today | {"components": {"tiles": tiles | random_market()["tiles"]}}, 400, 0.75),
        "old-tiles": ({"revision": 2}, 400, 0.8),
    }


def timed_choice(bot: Any, game: nucleum.Game) -> tuple[int, float]:
    began = time.process_time()
    return bot.choose(game), time.process_time() - began


def serve() -> None:
    """Starts a game for a line with options. Applies a line of actions, and chooses the next."""
    for request in map(json.loads, sys.stdin):
        if isinstance(request, dict):
            game = nucleum.Game(**request)
            bots = [make_bot("expert", game.seed + seat) for seat in range(game.num_seats)]
        else:
            for action in request:
                game.apply(action)
            print(json.dumps(timed_choice(bots[game.current_player], game)), flush=True)


def play_deals(
    release: Path, spec: str, options: dict[str, Any], seeds: range
) -> list[list[tuple[float, ...]]]:
    """For each deal and seat: the win, the lead over the mean rival, and each side's seconds."""
    command = [sys.executable, "-m", "benches.release_match", "--serve"]
    env = os.environ | {"PYTHONPATH": str(release.resolve())}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT, env=env, text=True) as rival:

        def play(seed: int, seat: int) -> tuple[float, ...]:
            game, bot = nucleum.Game(seed=seed, **options), make_bot(spec, seed)
            print(json.dumps(options | {"seed": seed}), file=rival.stdin)
            untold, seconds = [], [0.0, 0.0]
            while not game.is_over:
                if is_rival := game.current_player != seat:
                    print(json.dumps(untold), file=rival.stdin, flush=True)
                    untold, (action, spent) = [], json.loads(rival.stdout.readline())
                else:
                    action, spent = timed_choice(bot, game)
                seconds[is_rival] += spent
                untold.append(action)
                game.apply(action)
            rivals, scores = game.num_seats - 1, game.scores()
            lead = scores[seat] - (sum(scores) - scores[seat]) / rivals
            return game.returns()[seat], lead, seconds[0], seconds[1] / rivals

        return [[play(seed, seat) for seat in range(options.get("players", 2))] for seed in seeds]


def main() -> None:
    from nucleum.stats.intervals import wilson

    known = matches()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a folder that the release is installed in")
    parser.add_argument("--only", nargs="+", choices=known, default=[*known])
    parser.add_argument("--bot", default="expert", help="the spec of this build's side")
    parser.add_argument("--games", type=int, help="of each match, in place of its own number")
    parser.add_argument("--seed", type=int, default=SEED, help="use another one for tuning")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.only:
        options, games, goal = known[name]
        count = (arguments.games or games) // options.get("players", 2)
        seeds, jobs = range(arguments.seed, arguments.seed + count), arguments.jobs
        with ProcessPoolExecutor(jobs) as pool:
            work = partial(play_deals, arguments.release, arguments.bot, options)
            parts = pool.map(work, [seeds[job::jobs] for job in range(jobs)])
            deals = [deal for part in parts for deal in part]
        wins, leads, ours, theirs = np.mean(deals, axis=1).T.tolist()
        played = len(deals) * len(deals[0])
        won = wilson(fmean(wins), played)
        print(
            f"{name}: {won.mean:.1%} ({won.low:.1%} to {won.high:.1%}) of {played} games, goal "
            f"{goal:.0%}; {fmean(leads):+.1f} ± {1.96 * stdev(leads) / len(leads) ** 0.5:.1f} VP; "
            f"{fmean(ours):.3f} processor seconds a game against {fmean(theirs):.3f}",
            flush=True,
        )


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
