"""How long the browser app takes to answer a click, over whole games in Chromium.

A click is answered when the page has drawn its result: from the mouse's event to the end of the
first frame after the page's work. That includes the server, and saving the game.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nucleum
from nucleum.bots import GreedyBot
from tests.chromium import chromium
from tests.web.clicking import Mouse, put, whole_action
from tests.web.serving import DESKTOP, serving

LIMIT_MS = 100
GAMES: dict[str, dict[str, Any]] = {
    "solo": {"players": 1},
    "4 people, both expansions": {
        "players": 4,
        "expansions": ("australia", "eri"),
        "patrons": True,
    },
}
STOPWATCH = """() => {
  window.times = [];
  window.answered = Promise.resolve();
  addEventListener("click", ({ timeStamp }) => {
    window.answered = new Promise((resolve) => {
      const frame = () => requestAnimationFrame(() => {
        if (document.body.ariaBusy === "true" && !document.querySelector("dialog")) return frame();
        // A message is delivered once the frame is laid out and painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(times.push(performance.now() - timeStamp));
        port2.postMessage(null);
      });
      frame();
    });
  }, true);
}"""


class PatientMouse(Mouse):
    """Waits for each answer, as a person does."""

    def click(self, *selectors: str) -> int:
        found = super().click(*selectors)
        self.page.evaluate("answered")
        time.sleep(0.05)
        return found


def measure(browser: Any, options: dict[str, Any], seed: int) -> list[float]:
    """The milliseconds of each click of one game."""
    game, bot = nucleum.Game(seed=seed, **options), GreedyBot(seed)
    with TemporaryDirectory() as name, serving(Path(name)) as server:
        page = browser.new_page(viewport=DESKTOP)
        page.goto(server.link)
        page.goto(f"{server.address}/{put(Path(name), game, ['human'] * game.num_players)}")
        page.select_option("#tools select", "Instant")
        page.evaluate(STOPWATCH)
        mouse = PatientMouse(page, Path(name) / "game.json")
        while not game.is_over:
            mouse.take(whole_action(game, bot.choose))
        assert mouse.saved().history == game.history
        times: list[float] = page.evaluate("times")
        page.close()
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed, slow = parser.parse_args().seed, False
    print(f"{'game':<28}{'clicks':>7}{'median':>8}{'95%':>7}{'worst':>7}  within {LIMIT_MS} ms")
    with chromium() as browser:
        for title, options in GAMES.items():
            times = measure(browser, options, seed)
            high = statistics.quantiles(times, n=20)[-1]
            within = sum(each <= LIMIT_MS for each in times) / len(times)
            figures = f"{statistics.median(times):>8.0f}{high:>7.0f}{max(times):>7.0f}"
            print(f"{title:<28}{len(times):>7}{figures}  {within:.1%}", flush=True)
            slow |= high > LIMIT_MS
    return int(slow)


if __name__ == "__main__":
    sys.exit(main())
