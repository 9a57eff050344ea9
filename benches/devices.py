"""A whole game between two browsers, each with its seat's link, and a list of 1,000 games.

It times each click as `benches.clicks` does, and each move from its saving until the other
browser has drawn it.
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nucleum
from benches.clicks import LIMIT_MS, STOPWATCH, PatientMouse
from tests.chromium import chromium
from tests.web.clicking import put
from tests.web.devices import play_apart, played_out
from tests.web.serving import owner_of, serving
from tests.web.test_server import ask, link_for

MOVE_LIMIT_MS = 1000
GAMES = 1000


def report(title: str, times: list[float], limit: int) -> bool:
    """Whether 95% are within the limit."""
    high = statistics.quantiles(times, n=20)[-1]
    figures = f"median {statistics.median(times):.0f}, 95% {high:.0f}, worst {max(times):.0f} ms"
    print(f"{len(times)} {title}: {figures}", flush=True)
    return high <= limit


def play(folder: Path) -> bool:
    clicks: dict[Any, list[float]] = {}

    class TimedMouse(PatientMouse):
        def __init__(self, page: Any, path: Path) -> None:
            super().__init__(page, path)
            page.evaluate(STOPWATCH)

        def click(self, *selectors: str) -> int:
            found = super().click(*selectors)
            clicks[self] = self.page.evaluate("times")
            return found

    put(folder, nucleum.Game(seed=1), ["human", "human"])
    with serving(folder) as server, owner_of(server.link) as client, chromium() as browser:
        links = [link_for(client, "game.json", seat) for seat in range(2)]
        delays = play_apart(browser, links, folder / "game.json", TimedMouse)
    quick = report("clicks", [each for times in clicks.values() for each in times], LIMIT_MS)
    return report("moves", [1000 * each for each in delays], MOVE_LIMIT_MS) and quick


def list_games(folder: Path) -> None:
    for seed in range(GAMES):
        game = played_out(nucleum.Game(2 + seed % 3, seed=seed))
        put(folder, game, ["human", *["greedy"] * (game.num_players - 1)], f"{seed}.json")
    with serving(folder) as server, owner_of(server.link) as client:
        for sort in ("newest", "score"):
            for when in ("first", "again"):
                wall, processor = time.perf_counter(), time.process_time()
                ask(client, "games", sort=sort)
                wall, processor = time.perf_counter() - wall, time.process_time() - processor
                figures = f"{1000 * wall:.0f} ms ({1000 * processor:.0f} ms of processor)"
                print(f"{GAMES:,} games by {sort}, {when}: {figures}", flush=True)


def main() -> int:
    with TemporaryDirectory() as many, TemporaryDirectory() as one:
        list_games(Path(many))
        return int(not play(Path(one)))


if __name__ == "__main__":
    sys.exit(main())
