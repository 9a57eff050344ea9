"""Following a hint. Greedy's turns stand in for the expert's, whose weights may change."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import nucleum
from nucleum.bots import RandomBot
from nucleum.hosting import hints
from tests.hosting.lines import bots_line, kinds, line_of, until
from tests.web.clicking import IN_SIGHT, WARNING, Mouse, put
from tests.web.serving import DESKTOP, PHONE

expect.set_options(timeout=60_000)

BONUS = ("play SA2", "do 1 thaler income", "done")


@pytest.fixture
def scripted(monkeypatch):
    """Lines by the length of the history. Elsewhere the hint is Greedy's turn."""
    lines = {}

    def analyze(game, nodes):
        return SimpleNamespace(lines=lines.get(len(game.history)) or [bots_line(game)])

    monkeypatch.setattr(hints, "analyze", analyze)
    return lines


@pytest.fixture
def hinted(visit, folder, scripted):
    def hinted(game, size=DESKTOP):
        page = visit(f"/{put(folder, game, ['human', 'human'])}", size)
        mouse = Mouse(page, folder / "game.json")
        mouse.wait(".choice")
        page.keyboard.press("h")
        page.wait_for_selector(".hinted")
        return page, mouse

    return hinted


def opening():
    return nucleum.Game(seed=1, experiments=("A", "C"))


def texts(game):
    return [game.action_text(action) for action in game.history]


@pytest.mark.parametrize(("size", "kind"), [(DESKTOP, "import"), (PHONE, "lay")])
def test_clicking_only_what_is_marked_plays_the_turn(hinted, size, kind):
    def wanted(game):
        if "recharge" not in kinds(game):
            return False
        hint = hints.hint_of(game, bots_line(game))
        alone = {choice.seat for choice in hint.choices} == {game.turn_player}
        taken = {game.describe(choice.action).kind for choice in hint.choices}
        return alone and not hint.cut_short and kind in taken

    game = until(wanted)
    page, mouse = hinted(game, size)
    while (found := page.evaluate(WAIT, WARNING)) != "closed":
        if found == "marked":
            assert page.evaluate(IN_SIGHT, ".hinted") == [True]
            expect(page.locator(".hint [aria-current]")).to_have_count(1)
        mouse.click(WARNING, ".hinted")
    assert mouse.saved().history == [*game.history, *bots_line(game).actions]


WAIT = """async (warning) => {
  for (;; await new Promise((go) => setTimeout(go, 4))) {
    if (document.querySelector(warning)) return "warned";
    if (document.body.ariaBusy === "true") continue;
    return document.querySelector(".hint > *") ? "marked" : "closed";
  }
}"""


def test_a_step_or_the_rest_is_played_with_one_click_and_undo_goes_back(hinted, scripted):
    game = opening()
    scripted[0] = [line_of(game, "recharge"), line_of(game, *BONUS)]
    page, mouse = hinted(game)
    page.get_by_role("button", name="Another").click()
    steps = page.locator(".hint li")
    expect(steps).to_contain_text(
        ["1. Blue plays", "2. Blue takes the tile's bonus", "3. Blue ends"]
    )
    expect(steps.nth(1).get_by_label("+1 Thaler income")).to_be_visible()
    hint, boards = (page.locator(each).bounding_box() for each in (".hint", "aside"))
    assert hint["x"] == boards["x"] and hint["y"] >= boards["y"] + boards["height"]
    mouse.click(".hint .primary")
    assert texts(mouse.saved()) == ["play SA2"]
    expect(page.locator(".hint [aria-current]")).to_contain_text("2.")
    page.keyboard.press("u")
    expect(page.locator(".hint [aria-current]")).to_contain_text("1.")
    mouse.click(".hint .primary + button")
    assert texts(mouse.saved()) == list(BONUS)
    expect(page.locator(".hint")).to_be_hidden()


def test_a_player_who_leaves_the_line_gets_the_best_from_there(hinted, scripted):
    game = opening()
    scripted[0], scripted[1] = [line_of(game, *BONUS)], [line_of(game, "do 2 thaler", "done")]
    page, mouse = hinted(game)
    mouse.take([game.describe("play SA1")])
    expect(page.locator(".hint")).to_contain_text("The turn has gone another way")
    expect(page.locator(".hinted")).to_contain_text("2 Thaler")
    page.keyboard.press("Escape")
    expect(page.locator(".hint, .hinted")).to_be_hidden()


def test_play_all_stops_at_a_draw_that_matters_and_the_hint_goes_on(hinted, scripted):
    game, line = opening(), ["play SA1", "do develop", "buy T12", "done"]
    scripted[0] = [line_of(game, *line, cut_short=True)]
    page, mouse = hinted(game)
    expect(page.locator(".hint li").last).to_have_text("The rest depends on the draw.")
    mouse.click(".hint .primary + button")
    expect(page.locator(".hint")).to_contain_text("now that the draw is known")
    assert texts(mouse.saved()) == line


def test_play_all_never_chooses_for_a_rival(hinted, scripted):
    played, bot = opening(), RandomBot(1)
    while played.current_player == played.turn_player:
        played.apply(bot.choose(played))
    game = played.at(next(e.start for e in played.log() if e.turn == played.turn))
    line = [*played.history[len(game.history) :], played.legal_actions()[0]]
    scripted[len(game.history)] = [line_of(game, *line)]
    page, mouse = hinted(game)
    mouse.click(".hint .primary + button")
    assert mouse.saved().history == played.history
    expect(page.locator(".hinted, .hint .primary:enabled")).to_have_count(0)
