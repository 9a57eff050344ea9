"""Seats' links and the keeping of games, in the browser."""

import nucleum
from tests.web.clicking import Mouse, put
from tests.web.devices import CAUGHT_UP, device, play_apart, played_out
from tests.web.serving import PHONE
from tests.web.test_server import ask, link_for

MARKUP = "<img src=x onerror=a()>&amp;"


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")


def test_two_browsers_finish_a_game(browser, client, folder):
    """`make bench-devices` plays a whole one."""
    whole = played_out(nucleum.Game(seed=1))
    last = [entry for entry in whole.log() if entry.actions]
    start = next(entry.start for entry in reversed(last) if entry.seat != last[-1].seat)
    put(folder, whole.at(start), ["human", "human"])
    links = [link_for(client, "game.json", seat) for seat in range(2)]
    assert len(play_apart(browser, links, folder / "game.json")) >= 2


def test_a_guest_is_invited_sleeps_resigns_and_is_revoked(browser, client, visit, folder):
    desk = visit(f"/{put(folder, nucleum.Game(seed=1, experiments=('A', 'C')), ['human'] * 2)}")
    tap(desk, "Seats")
    desk.get_by_label("The name of Yellow").fill(MARKUP)
    desk.keyboard.press("Tab")
    tap(desk, "Make a link")
    link = desk.get_by_label("The link", exact=True).input_value()
    tap(desk, "Close")
    with device(browser, link) as phone:
        phone.get_by_text("Waiting for Blue").wait_for()
        assert phone.locator("#top a, .seat img").count() == 0
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        phone.context.set_offline(True)
        game = nucleum.load(folder / "game.json")
        Mouse(desk, folder / "game.json").take([game.check_legal("recharge")])
        desk.get_by_text(f"Waiting for {MARKUP}").wait_for()
        phone.get_by_text("No connection").wait_for()
        phone.context.set_offline(False)
        phone.evaluate(CAUGHT_UP, 1)
        phone.locator(".hand .choice").first.wait_for()
        tap(phone, "Resign", "Resign")
        desk.get_by_role("heading", name=f"{MARKUP} resigned, and Blue wins").wait_for()
        ask(client, "revoke", game="game.json", seat=1)
        phone.get_by_text("ask for a new one").wait_for()
    tap(desk, "Undo", "Undo in a copy")
    desk.get_by_text(f"{MARKUP}: Pick a tile").wait_for()
    assert "reopened" in desk.url


def test_the_owners_phone_keeps_games_and_enters_a_tile(browser, server, folder):
    put(folder, game := played_out(nucleum.Game(seed=1)), ["human", "greedy"])
    with device(browser, server.link) as page:
        page.get_by_text(f"Greedy: {game.scores()[1]}").wait_for()
        assert "token" not in page.url
        tap(page, "More for game")
        page.locator("dialog input").fill(MARKUP)
        tap(page, "Rename", f"More for {MARKUP}")
        with page.expect_download() as download:
            tap(page, "Download")
        assert nucleum.load(download.value.path()).history == game.history
        page.locator("dialog").wait_for(state="detached")
        tap(page, f"More for {MARKUP}", "Delete")
        page.get_by_text("None yet.").wait_for()
        tap(page, "Restore")
        page.get_by_role("link", name=MARKUP).wait_for()
        page.goto(f"{server.address}/box")
        page.get_by_text("0 of 20 entered").wait_for()
        page.keyboard.type("e4gcg\n")
        page.get_by_text("All saved in my-box.toml").wait_for()
