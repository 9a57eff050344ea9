"""A game between two browsers, each with its seat's link."""

import time
from contextlib import contextmanager

import nucleum
from nucleum.bots import GreedyBot
from tests.web.clicking import WARNING, Mouse, whole_action
from tests.web.serving import DESKTOP, PHONE

# Browsers trust loopback addresses. This takes away what they refuse to plain HTTP on a network.
AS_ON_A_NETWORK = """
  Object.defineProperty(window, "isSecureContext", { value: false });
  for (const name of ["locks", "clipboard", "share"]) delete Navigator.prototype[name];
  for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
"""
# Waits until the page has the game at that move, and has drawn it.
CAUGHT_UP = """async (moves) => {
  const { game } = await import("/static/game/session.js");
  for (const end = Date.now() + 60000; game.state.view?.moves !== moves; ) {
    if (Date.now() > end) throw new Error(`the page stays at move ${game.state.view?.moves}`);
    await new Promise((go) => setTimeout(go, 4));
  }
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
}"""


def played_out(game):
    bot = GreedyBot(1)
    while not game.is_over:
        game.apply(bot.choose(game))
    return game


@contextmanager
def device(browser, link, size=PHONE):
    """A page with cookies and storage of its own. A script that fails there fails the test."""
    faults = []
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        context.add_init_script(f"{AS_ON_A_NETWORK} localStorage.setItem('pace', 'Instant');")
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.goto(link)
        yield page
    assert faults == []


def play_apart(browser, links, path, mouse=Mouse):
    """Plays the game in `path` to its end by clicks, Blue at a desk and Yellow on a phone.

    Gives the seconds from each move's saving until the other browser showed it.
    """
    game, bot, delays = nucleum.load(path), GreedyBot(1), []
    with device(browser, links[0], DESKTOP) as desk, device(browser, links[1]) as phone:
        mice = [mouse(desk, path), mouse(phone, path)]
        while not game.is_over:
            mover, other = mice[game.current_player], mice[1 - game.current_player]
            other.wait(".waiting")
            assert other.page.locator(f".choice, {WARNING}").count() == 0
            mover.take(whole_action(game, bot.choose))
            other.page.evaluate(CAUGHT_UP, len(game.history))
            delays.append(time.time() - path.stat().st_mtime)
            assert nucleum.load(path).history == game.history
        for each in mice:
            each.wait(".sheet .scores")
            totals = each.page.locator(".sheet .scores tr:last-child td").all_inner_texts()
            assert totals == [str(score) for score in game.scores()]
    return delays
