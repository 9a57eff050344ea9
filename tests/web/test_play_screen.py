"""What a player sees and does on the screen Play."""

import re

import pytest
from playwright.sync_api import expect

import nucleum
from nucleum.bots import GreedyBot
from tests.scenario import Scenario
from tests.web.clicking import ASKING, Mouse, put
from tests.web.serving import PHONE

PEOPLE = ["human", "human"]
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("aside, .map-frame")]
  .map((each) => [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight])"""

expect.set_options(timeout=60_000)


@pytest.fixture
def sit(visit, folder):
    def sit(game, seats=PEOPLE, **size):
        mouse = Mouse(visit(f"/{put(folder, game, seats)}", **size), folder / "game.json")
        mouse.wait(".choice")
        return mouse.page, mouse

    return sit


def moves(mouse):
    game = mouse.saved()
    return [game.action_text(action) for action in game.history]


def fresh():
    return nucleum.Game(seed=1, experiments=("A", "C"))


def test_a_tile_lights_its_places_and_an_action_is_not_thrown_away_unasked(sit):
    page, mouse = sit(game := fresh())
    mouse.click('[data-key="tile:SA3"]')
    mouse.wait(".spot")
    game.apply("rail SA3")
    assert page.locator(".spot").count() * 2 == len(game.legal_actions())
    # The white half is Urbanize, and Leipzig is white.
    spot = page.locator('[data-key="map:Leipzig-Riesa_1"]')
    assert "−1 Workers, Urbanize" in spot.get_attribute("aria-label")  # noqa: RUF001
    assert moves(mouse) == []

    mouse.click(".option.play")
    mouse.click('[data-key="building:Factory I"].choice')
    mouse.wait(".spot")
    assert set(page.locator(".spot-label").all_inner_texts()) == {"−2", "−4"}  # noqa: RUF001
    page.click("text=Cancel")
    page.click("text=Cancel")
    page.click("text=End turn")
    assert "You have not used: Industrialize; Urbanize" in page.inner_text("dialog")
    page.click("text=Go back")
    assert moves(mouse) == ["play SA3"]
    assert not re.search(r"\b(S[A-D]|[TC]\d|[A-D])\d\b|[Ss]eat \d", page.inner_text("main"))


def test_a_turn_and_its_undoing_by_keyboard(sit):
    page, mouse = sit(fresh())

    def pick(selector):
        for _ in range(60):
            mouse.wait(selector)
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("ArrowRight")
        pytest.fail(f"the arrows never reach {selector}")

    for key in ("tile:SA3", None, "building:Residence I", "map:Grimma_1"):
        pick(f'[data-key="{key}"].choice' if key else ".option.play")
    assert moves(mouse) == ["play SA3", "do urbanize", "build Residence I", "site Grimma 1"]
    page.keyboard.press("u")
    assert moves(mouse) == ["play SA3"]


def test_energize_is_one_dialog_with_a_total_and_a_route(sit):
    scenario = Scenario(nucleum.Game).player(thaler=3, workers=1).lines("Leipzig-Grimma")
    page, mouse = sit(scenario.building("Factory I", "Grimma 1").start("energize"))
    mouse.click(".option.do")
    total = page.locator(".total [role=img]")
    expect(total).to_have_attribute("aria-label", "−3 Thaler")  # noqa: RUF001
    expect(page.locator(".target")).to_contain_text("Factory I in Grimma")
    assert page.locator(".coal-route, .electricity-route").count() == 2
    assert page.locator('[data-city="Leipzig"].seat0, [data-city="Grimma"].seat0').count() == 2
    page.get_by_role("group", name="Coal from Ruhr").get_by_text("4").click()
    expect(total).to_have_attribute("aria-label", "−4 Thaler")  # noqa: RUF001
    mouse.click(".sheet .primary")
    assert moves(mouse) == ["do energize", "import 4 from Ruhr"]
    assert page.get_attribute(".log .conversion", "title") == "converting 1 Worker into 1 Thaler"


def test_a_second_tab_cannot_overwrite_the_first(sit, visit):
    first, mouse = sit(fresh())
    late = Mouse(visit("/?game=game.json"), mouse.path)
    late.wait(".choice")
    # A hidden page does not watch the game, so this one's click comes before it has caught up.
    late.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    mouse.click(".option.recharge")
    assert moves(mouse) == ["recharge"]
    late.click(".option.recharge")
    expect(late.page.locator(".toast")).to_contain_text("moved on in another tab")
    expect(late.page.locator(".prompt")).to_contain_text("Yellow")
    assert moves(mouse) == ["recharge"]
    expect(first.locator(".prompt")).to_contain_text("Yellow")


def test_the_fullest_table_fits_the_window_and_a_phone(sit):
    both = {"expansions": ("australia", "eri"), "patrons": True}
    game, bot = nucleum.Game(4, seed=2, experiments=("K", "J", "G", "L"), **both), GreedyBot(1)
    while game.turn < 40:
        game.apply(bot.choose(game))
    page, mouse = sit(game, ["human"] * 4)
    assert page.evaluate(OVERFLOW) == [[0, 0]] * 3
    assert page.locator(".hand .stand-in").count() > 0
    assert f"{game.board.tiles_left} left" in page.inner_text(".side")
    page.set_viewport_size(PHONE)
    assert page.evaluate(OVERFLOW)[0][0] == 0
    mouse.click(".option.recharge")
    assert moves(mouse)[len(game.history)] == "recharge"


def test_pointing_at_a_button_on_a_phone_does_not_move_it(sit):
    page, mouse = sit(fresh(), size=PHONE)
    mouse.click('[data-key="tile:SA3"]')
    mouse.wait(".option.play")
    before = page.locator(".option.play").bounding_box()
    page.dispatch_event(".spot", "pointerenter")
    expect(page.locator(".detail")).to_be_in_viewport(ratio=1)
    assert page.locator(".option.play").bounding_box() == before


def test_a_phone_shows_the_map_while_a_rival_builds_on_it(sit):
    page, mouse = sit(fresh(), ["human", "greedy"], size=PHONE)
    page.get_by_label("The pace").select_option("Slow")
    page.locator(".log").scroll_into_view_if_needed()
    expect(page.locator(".map-frame")).not_to_be_in_viewport()
    mouse.click(".option.recharge")
    while mouse.wait(".told", ASKING) == 0 and not page.locator(".ring").count():
        mouse.click(".next")
    expect(page.locator(".told")).to_be_visible()
    assert page.locator(".map-frame").bounding_box()["y"] > -1


def test_the_final_score_gives_way_to_the_buttons_under_it(visit, folder):
    game = nucleum.Game(seed=1, experiments=("A", "C"), max_turns=1)
    game.apply("recharge")
    mouse = Mouse(visit(f"/{put(folder, game, PEOPLE)}", PHONE), None)
    mouse.click(".sheet header button")
    mouse.click(".options a.primary")
    expect(mouse.page).to_have_url(re.compile(r"/review\?game=game.json"))


def test_names_stay_text(visit, folder):
    name = "&lt;i&gt; #1 100% 'ü'.json"
    evil = "<img src=x onerror=alert(1)>"
    tiles = {evil: {"deck": "base", "halves": ["develop", "contract"], "colors": ["wild", "wild"]}}
    city = {"number": 50, "color": "green", "at": [50, 97], "urban": ["red"]}
    world = {"cities": {evil: city}, "links": {f"Praha-{evil}": {"spaces": ["black"]}}}
    components = {"tiles": tiles, "maps": {"saxony-1-2": world}}
    put(folder, nucleum.Game(seed=1, experiments=("A", "C"), components=components), PEOPLE, name)
    page = visit("/")
    page.click(f'text="{name.removesuffix(".json")}"')
    page.click('[data-key="tile:SA3"]')
    expect(page.get_by_label(f"Praha-{evil} 1")).to_be_visible()
    assert page.locator("img").count() == 0


def test_a_long_log_shows_its_end_and_follows_undo(sit):
    game, bot = fresh(), GreedyBot(1)
    while game.turn < 34:
        game.apply(bot.choose(game))
    page, mouse = sit(game)
    rows, pages = page.locator(".log .entry"), page.locator(".log-page").count()
    expect(rows.last).to_be_in_viewport()
    assert pages > 3
    while page.locator(".log-page").count() == pages:
        with page.expect_response("**/api/undo"):
            mouse.click(".controls button")
        expect(rows).to_have_count(len(mouse.saved().log()))
    left = rows.all_text_contents()
    page.reload()
    expect(rows).to_have_text(left)
    rows.first.scroll_into_view_if_needed()
    expect(rows.first).to_be_in_viewport()
