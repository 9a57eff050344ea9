"""The expert's matches, and how far its analysis can be trusted. Run `make bench-expert`.

All of it takes about an hour of one core. Nothing was trained or tuned on its seeds.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np

import nucleum
from nucleum.arena import run_arena
from nucleum.bench.report import machine, setting, versions
from nucleum.bots import ExpertBot
from nucleum.engine import native

SEED = 900_000
POSITIONS_A_GAME = 3

ACTIONS = (
    *("urbanize", "urbanize -1 thaler", "urbanize -2 thaler", "urbanize -3 thaler"),
    *("industrialize", "industrialize -1 worker", "industrialize +1 uranium"),
    *("develop", "develop -1 thaler", "develop -2 thaler", "contract", "contract x2"),
    *("energize", "energize +1", "energize +2", "energize +3"),
)
SUBSIDIES = (
    *("1 achievement", "3 achievements", "1 worker or 2 thaler", "3 thaler", "2 workers"),
    *("1 any income", "2 thaler income", "1 worker income", "2 vp income"),
)
COLORS = ("green", "white", "orange", "purple", "wild")


def random_market() -> dict[str, Any]:
    """Corrections that give all 50 market tiles random faces, a quarter of them Subsidize."""
    dice = random.Random(SEED)

    def tile() -> dict[str, list[str]]:
        halves = [dice.choice(ACTIONS if dice.random() < 0.75 else SUBSIDIES) for _ in range(2)]
        return {"halves": halves, "colors": dice.choices(COLORS, k=2)}

    return {"tiles": {f"T{number:02}": tile() for number in range(1, 51)}}


# The bots, of which the first is measured; the options; and the share that it should win.
MATCHES: dict[str, tuple[list[str], dict[str, Any], float]] = {
    "two": (["expert", "mcts:1000"], {}, 0.9),
    "four": (["expert", "a=mcts:100", "b=mcts:100", "c=mcts:100"], {}, 0.65),
    "both": (["expert", "mcts:100"], {"expansions": ("australia", "eri"), "patrons": True}, 0.85),
    "tiles": (["expert", "mcts:100"], {"components": random_market()}, 0.85),
    "baron": (["expert"], {"players": 1}, 0.95),
    "sly": (["expert"], {"players": 1, "sly": True}, 0.9),
    "budget": (["expert:12000", "expert"], {}, 0.6),
}


def match(name: str, games: int, jobs: int) -> Iterator[str]:
    bots, options, goal = MATCHES[name]
    report = run_arena(bots, games, seed=SEED, jobs=jobs, **options)
    wins = report.bots[bots[0]].win_rate
    assert wins is not None and wins.low is not None and wins.high is not None
    yield f"{bots[0]} wins {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%}); goal {goal:.0%}"
    for bot, standing in report.bots.items():
        assert standing.score is not None
        seconds = (standing.processor_seconds_per_move or 0) * standing.moves / standing.games
        yield f"{bot}: {standing.score.mean:.0f} VP, and {seconds:.2f} processor seconds a game"


def own_game(number: int) -> nucleum.Game:
    game = nucleum.Game(seed=SEED + number, experiments="random")
    bots = [ExpertBot(seed=2 * number + seat) for seat in range(2)]
    while (seat := game.current_player) is not None:
        game.apply(bots[seat].choose(game))
    return game


def some_turns(game: nucleum.Game) -> list[nucleum.Game]:
    """The starts of a few turns, drawn evenly from the whole game."""
    starts = {each.turn: each.index for each in reversed(game.events()) if each.kind == "choice"}
    chosen = random.Random(game.seed).sample(sorted(starts.values()), POSITIONS_A_GAME)
    return [game.at(start) for start in chosen]


def forecasts(number: int) -> list[tuple[float, float, float]]:
    """At a few turns, for the seat that decides: its chance, its win, and the margin it missed."""
    game, rows = own_game(number), []
    for analysis in map(nucleum.analyze, some_turns(game)):
        seat = analysis.seat or 0
        missed = analysis.margin[seat] - (game.scores()[seat] - game.scores()[1 - seat])
        rows.append((analysis.win[seat], game.returns()[seat], missed))
    return rows


def calibration(games: int, jobs: int) -> Iterator[str]:
    with ProcessPoolExecutor(jobs) as pool:
        chances, wins, missed = np.concatenate([*pool.map(forecasts, range(10 * games))]).T
    yield f"{10 * games:,} games against itself; goal: within 5 points in each decile"
    yield f"the seat that decides ends {missed.mean():.1f} VP below its forecast"
    chances, wins = np.append(chances, 1 - chances), np.append(wins, 1 - wins)
    deciles = np.minimum(chances * 10, 9).astype(int)
    for decile in np.unique(deciles):
        said, won = (100 * each[deciles == decile] for each in (chances, wins))
        yield f"{said.mean():5.1f}% expected, {won.mean():5.1f}% won, in {len(won):,} forecasts"


def disagreements(number: int) -> list[float]:
    return [
        100 * abs(nucleum.analyze(turn, seed=1).win[0] - nucleum.analyze(turn, seed=2).win[0])
        for turn in some_turns(own_game(number))
    ]


def agreement(games: int, jobs: int) -> Iterator[str]:
    with ProcessPoolExecutor(jobs) as pool:
        gaps = np.concatenate([*pool.map(disagreements, range(-(-games // 2)))])
    yield f"two seeds differ by {gaps.mean():.2f} points in {len(gaps)} positions; goal 3"


def review(games: int, jobs: int) -> Iterator[str]:
    times = []
    for game in map(own_game, range(-(-games // 40))):
        started = time.process_time()
        nucleum.review(game)
        times.append(time.process_time() - started)
    spread = f"{min(times):.1f} to {max(times):.1f}"
    yield f"{statistics.median(times):.1f} processor seconds a game ({spread}); goal 30"


PARTS: dict[str, Callable[[int, int], Iterator[str]]] = {
    **{name: partial(match, name) for name in MATCHES},
    **{part.__name__: part for part in (calibration, agreement, review)},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=200, help="of a match; the rest scales too")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if set(arguments.parts) - set(PARTS) or arguments.games < 8 or arguments.jobs < 1:
        parser.error(f"it takes at least 8 games and 1 job, and the parts {', '.join(PARTS)}")
    if not native.RELEASE:
        parser.error("this is a debug build of the core; `make bench-expert` optimises it")
    print(*setting(machine(), versions()), sep="\n")
    for name in arguments.parts or PARTS:
        print(f"\n{name}", *PARTS[name](arguments.games, arguments.jobs), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
