"""The expert's matches, and how far its analysis can be trusted. Run `make bench-expert`.

All of it takes about two hours of one core. Nothing was trained or tuned on its games.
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
from numpy.typing import NDArray

import nucleum
from nucleum.arena import run_arena
from nucleum.bench.report import machine, setting, versions
from nucleum.bots import ExpertBot
from nucleum.engine import native

SEED = 900_000
POSITIONS_A_GAME = 3
CALIBRATION_TURNS, CALIBRATION_NODES = 8, 1500
# The forecasts were corrected on the games before these.
FIRST_CALIBRATION_GAME, FIRST_SOLO_CALIBRATION_GAME = 10_000, 20_000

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
    "sly": (["expert"], {"players": 1, "sly": True}, 0.98),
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


BOTH = {"expansions": ("australia", "eri"), "patrons": True}
TABLES: dict[str, dict[str, Any]] = {
    "two": {"players": 2},
    "three": {"players": 3},
    "four": {"players": 4},
    "two-both": {"players": 2, **BOTH},
    "three-both": {"players": 3, **BOTH},
    "four-both": {"players": 4, **BOTH},
    "solo": {"players": 1},
    "solo-sly": {"players": 1, "sly": True, **BOTH},
}


def own_game(number: int, table: str = "two") -> nucleum.Game:
    """The experts pick their Experiments in every other game."""
    dealt = {"experiments": "random"} if number % 2 else {}
    game = nucleum.Game(seed=SEED + number, **dealt, **TABLES[table])
    bots = [ExpertBot(seed=4 * number + seat) for seat in range(game.num_players)]
    while (seat := game.current_player) is not None:
        game.apply(bots[seat].choose(game))
    return game


def turn_starts(game: nucleum.Game) -> list[int]:
    """Where each turn since the setup begins in the history."""
    starts = {each.turn: each.start for each in reversed(game.log()) if each.kind != "setup"}
    return sorted(set(starts.values()))


def some_turns(game: nucleum.Game) -> list[nucleum.Game]:
    """The starts of a few turns, drawn evenly from the whole game."""
    chosen = random.Random(game.seed).sample(turn_starts(game), POSITIONS_A_GAME)
    return [game.at(start) for start in chosen]


def forecasts(table: str, number: int) -> list[tuple[bool, int, float, float, float]]:
    """For each seat at every few turns: whether that is the opening, the seat, its chance, its win,
    and the margin that it missed."""
    game, rows = own_game(number, table), []
    scores, (opening, *later) = game.scores(), turn_starts(game)
    for start in opening, *random.Random(number).sample(later, CALIBRATION_TURNS):
        analysis = nucleum.analyze(game.at(start), CALIBRATION_NODES)
        for seat, (chance, margin) in enumerate(zip(analysis.win, analysis.margin, strict=True)):
            lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
            rows.append((start == opening, seat, chance, game.returns()[seat], margin - lead))
    return rows


def mean_and_error(values: NDArray[np.float64], games: NDArray[np.intp]) -> str:
    """With half of a 95% interval. It counts games, as one game's forecasts share their outcome."""
    deviations = np.bincount(games, values - values.mean())
    return f"{values.mean():+.1f} ± {1.96 * np.linalg.norm(deviations) / len(values):.1f}"


def calibration(table: str, games: int, jobs: int) -> Iterator[str]:
    first = FIRST_CALIBRATION_GAME if TABLES[table]["players"] > 1 else FIRST_SOLO_CALIBRATION_GAME
    fresh = range(first, first + 5 * games)
    with ProcessPoolExecutor(jobs) as pool:
        played = [*pool.map(partial(forecasts, table), fresh)]
    is_opening, seats, chances, wins, missed = np.concatenate(played).T
    numbers = np.repeat(range(len(played)), [len(rows) for rows in played])

    def compare(title: str, among: NDArray[np.bool_]) -> str:
        points = mean_and_error(100 * (chances - wins)[among], numbers[among])
        margin = mean_and_error(missed[among], numbers[among])
        return (
            f"{title}: {chances[among].mean():5.1%} expected, too high by {points} points; "
            f"margin too high by {margin} VP; {among.sum():,} forecasts"
        )

    yield f"{len(played):,} games against itself; goal: within 5 points, and 2 VP over all"
    yield compare("all", seats >= 0)
    # Between two seats the errors cancel, so only a seat's own can show a fault.
    for seat in np.unique(seats):
        yield compare(f"seat {seat:.0f}", seats == seat)
        yield compare(f"seat {seat:.0f} in the opening", (seats == seat) & (is_opening > 0))
    deciles = np.minimum(chances * 10, 9).astype(int)
    yield from (compare(f"decile {each + 1:2}", deciles == each) for each in np.unique(deciles))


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
    **{part.__name__: part for part in (agreement, review)},
    **{f"calibration-{table}": partial(calibration, table) for table in TABLES},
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
