"""`python -m tests.web.screenshot FILE` takes the README's picture."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nucleum
from nucleum.bots import GreedyBot
from tests.chromium import chromium
from tests.web.clicking import Mouse, put
from tests.web.serving import DESKTOP, serving


def can_lay(game):
    return any(game.describe(action).kind == "rail" for action in game.legal_actions())


def main(out):
    game, bot = nucleum.Game(3, seed=4), GreedyBot(1)
    while game.turn < 24 or game.current_player or not can_lay(game):
        game.apply(bot.choose(game))
    with TemporaryDirectory() as name, serving(Path(name)) as server, chromium() as browser:
        page = browser.new_page(viewport=DESKTOP)
        page.goto(server.link)
        page.goto(f"{server.address}/{put(Path(name), game, ['human', 'greedy', 'greedy'])}")
        mouse = Mouse(page, None)
        mouse.click(".hand .choice")
        mouse.wait(".spot")
        page.screenshot(path=out)


if __name__ == "__main__":
    main(sys.argv[1])
