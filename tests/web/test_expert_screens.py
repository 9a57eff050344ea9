"""Hint, Best turns and Review, with the real expert on a small budget."""

import pytest
from playwright.sync_api import expect

import nucleum
from nucleum.analysis import costliest
from nucleum.bots import GreedyBot, RandomBot
from nucleum.web import reviewing
from tests.web.clicking import Mouse, put
from tests.web.serving import PHONE

NODES = 30

expect.set_options(timeout=60_000)


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setitem(reviewing.EFFORTS, "normal", NODES)


def random_turns(game, turns):
    bot = RandomBot(1)
    while game.turn < turns:
        game.apply(bot.choose(game))
    return game


def after_setup():
    game = nucleum.Game(seed=1)
    while game.position.phase == "setup":
        game.apply(game.legal_actions()[0])
    return game


def test_a_hint_is_the_experts_best_turn_and_can_be_played(visit, folder):
    game = nucleum.Game(seed=1, experiments=("A", "C"))
    best = nucleum.analyze(game, NODES).lines[0]
    page = visit(f"/{put(folder, game, ['human', 'human'])}")
    mouse = Mouse(page, folder / "game.json")
    mouse.wait(".choice")
    page.keyboard.press("h")
    lead = f"{abs(best.margin):.1f} VP {'behind' if best.margin < 0 else 'ahead'}"
    expect(page.locator(".hint .value")).to_have_text(f"{best.win:.0%} to win {lead}")
    mouse.click(".hint .primary")
    played = mouse.saved().history
    assert played and played == list(best.actions[: len(played)])


def test_a_hint_during_a_draw_says_why_there_is_none(visit, folder):
    page = visit(f"/table{put(folder, nucleum.Game(1, chance='explicit'), ['human'])}")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".toast")).to_contain_text("once you have a choice")


@pytest.mark.parametrize("among", [True, False])
def test_best_turns_are_about_the_first_turn_and_not_the_setup(visit, folder, among):
    game = after_setup()
    lines = nucleum.analyze(game, NODES).lines
    for action in lines[1].actions if among else ():
        game.apply(action)
    while game.turn < 1:
        game.apply(game.legal_actions()[0])
    game.apply(next(a for a in game.legal_actions() if game.describe(a).kind == "rail"))
    game.apply(game.legal_actions()[0])
    assert game.networks(1)
    while game.current_player != 1:
        game.apply(game.legal_actions()[0])
    page = visit(f"/{put(folder, game, ['expert:1', 'human'])}", PHONE)
    expect(page.locator(".log h3")).to_contain_text(["Setup", "Turn 1Best turns"])
    expect(page.locator(".log h3").first).to_have_text("Setup")
    page.click("text=Best turns")
    expect(page.locator(".sheet h2")).to_have_text("The expert's best for Blue in turn 1")
    expect(page.locator(".line")).to_have_count(len(lines))
    marked = ["Played" in text for text in page.locator(".line .row").all_inner_texts()]
    assert marked == [among and place == 1 for place in range(len(lines))]
    assert ("not among these" in page.inner_text(".sheet")) != among
    expect(page.locator(".map-frame")).to_be_in_viewport(ratio=0.99)
    page.click(".line[aria-pressed=true]")
    expect(page.locator(".band"), "nobody had a network before turn 1").to_have_count(0)


def test_the_costliest_turns_are_the_persons_until_another_seat_is_chosen(visit, folder):
    game = random_turns(nucleum.Game(seed=3, experiments=("A", "C")), 8)
    turns = nucleum.review(game, nodes=NODES)
    page = visit(f"/review{put(folder, game, ['random', 'human'])}")
    expect(page.locator(".chart .column")).to_have_count(8)

    def listed(seats):
        worst = costliest(turn for turn in turns if turn.seat in seats)
        assert worst
        return [f"Turn {turn.turn + 1} " for turn in worst]

    expect(page.locator(".costly-turn")).to_contain_text(listed({1}))
    expect(page.locator(".costly-turn")).to_have_count(len(listed({1})))
    page.get_by_label("Whose costliest turns").select_option("All seats")
    expect(page.locator(".costly-turn")).to_contain_text(listed({0, 1}))


def test_another_effort_replaces_the_best_turn_on_show(visit, folder, monkeypatch):
    monkeypatch.setitem(reviewing.EFFORTS, "quick", 1)
    game = random_turns(nucleum.Game(seed=3, experiments=("A", "C")), 2)
    leads = [f"{abs(nucleum.review(game, n)[0].best.margin):.1f} VP" for n in (NODES, 1)]
    assert leads[0] != leads[1]
    page = visit(f"/review{put(folder, game, ['human', 'human'])}")
    expect(page.locator(".best-turn .value")).to_contain_text(leads[0])
    page.get_by_label("How long the expert thinks").select_option("quick")
    expect(page.locator(".best-turn .value")).to_contain_text(leads[1])


def test_review_sets_the_turn_played_beside_the_best_with_the_chances(visit, folder):
    game, bot = nucleum.Game(1, seed=4, experiments=("A", "C")), GreedyBot(1)
    while game.turn < 2:
        game.apply(bot.choose(game))
    [turn] = nucleum.review(game, NODES)
    page = visit(f"/review{put(folder, game, ['human'])}", PHONE)
    chances = f"{turn.win_before[0]:.0%} before, {turn.win[0]:.0%} after"
    expect(page.locator("#verdict")).to_contain_text(f"Blue's chance to win: {chances}")
    played, best = (page.locator(f".{side}-turn").bounding_box() for side in ("played", "best"))
    assert played["y"] == best["y"] and played["x"] + played["width"] <= best["x"]
    own = [entry for entry in game.log() if entry.turn == 0 and entry.kind != "setup"]
    expect(page.locator(".played-turn li")).to_have_count(len(own))
    expect(page.locator(".verdicts")).to_contain_text("assume expert play")
    expect(page.locator(".then")).to_contain_text("Baron rolls")
    pieces = {piece for entry in own for piece in entry.pieces}
    page.click(".played-turn")
    assert pieces
    expect(page.locator(".ring")).to_have_count(len(pieces))
