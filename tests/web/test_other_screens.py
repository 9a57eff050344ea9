"""Review and At a real table, each from start to end."""

import random

from playwright.sync_api import expect

import nucleum
from nucleum.bots import GreedyBot, RandomBot
from nucleum.web import reviewing
from tests.web.clicking import Mouse, put, whole_action

expect.set_options(timeout=60_000)


def test_a_record_is_reviewed_and_a_turn_tried_again(visit, folder, tmp_path, monkeypatch):
    monkeypatch.setitem(reviewing.EFFORTS, "normal", 30)
    game, bot = nucleum.Game(seed=3, experiments=("A", "C"), max_turns=10), RandomBot(1)
    while not game.is_over:
        game.apply(bot.choose(game))
    game.save(tmp_path / "friday.json")
    turns = nucleum.review(game, nodes=30)
    worst = max(turns, key=lambda turn: turn.lost)

    page = visit("/review")
    page.set_input_files("input[type=file]", tmp_path / "friday.json")
    expect(page.locator(".chart .column")).to_have_count(10)
    page.click(".costly-turn")
    expect(page.locator("#verdict")).to_contain_text(f"Lost {worst.lost:.1f} VP")
    expect(page.locator(".prompt")).to_contain_text(f"turn {worst.turn + 1},")
    expect(page.locator(".best-turn")).to_contain_text(f"{worst.best.win:.0%} to win")
    page.click("text=More good turns")
    expect(page.locator(".line").nth(2)).to_be_visible()

    page.click("text=Retry from here")
    page.wait_for_selector(".option.recharge")
    again = folder / f"friday, from turn {worst.turn + 1}.json"
    assert nucleum.load(again).history == game.history[: worst.start]
    assert nucleum.load(folder / "friday.json").history == game.history


def enter_draw(mouse, game, dice):
    outcomes, weights = zip(*game.chance_outcomes(), strict=True)
    outcome = game.describe(dice.choices(outcomes, weights)[0])
    if outcome.kind == "draw_logic":
        tiebreak, *order, piece = outcome.card.split()
        for value in (tiebreak, " ".join(order), piece):
            mouse.click(f'.picker [value="{value}"]')
    else:
        mouse.click(f'.choice[data-actions="{outcome.id}"]')
    game.apply(outcome.id)


def test_the_baron_is_run_at_a_real_table(visit, folder):
    page = visit("/table")
    page.fill("[name=name]", "Kitchen")
    page.click("text=Start")
    page.click("text=My tile is not here")
    page.keyboard.type("e4gcg")
    page.click("text=Add it")
    expect(page.locator(".toast")).to_contain_text("my-box.toml")
    mouse = Mouse(page, folder / "Kitchen.json")
    game = mouse.saved()
    [drawn] = (tile for tile in game.ruleset.tiles if tile.name == game.board.market[-1])
    assert drawn.colors == ("green", "green")
    for components in (folder / "my-box.toml", None):
        tiles = nucleum.Game(components=components).ruleset.tiles
        known = any((t.effects, t.colors) == (drawn.effects, drawn.colors) for t in tiles)
        assert known == (components is not None)

    dice, bot, told = random.Random(1), GreedyBot(1), []
    while not game.is_over:
        if game.current_player == nucleum.CHANCE:
            enter_draw(mouse, game, dice)
        elif game.turn < 4:
            mouse.take(whole_action(game, bot.choose))
        else:
            mouse.take(whole_action(game, lambda game: game.legal_actions()[0]))
        while mouse.wait(".next", ".choice, .sheet .scores") == 0:
            told.append(page.evaluate(INSTRUCTION))
            mouse.click(".next")
    assert mouse.saved().history == game.history
    reasons = {f"Why: {entry.rule}" for entry in game.log() if entry.rule}
    assert {lines for lines, *_ in told} == {1}
    assert {why for _, why, *_ in told} >= reasons
    assert {"Move", "Put", "Take", "Discard"} <= {how.split()[0] for *_, how in told if how}
    scores = [score for _, _, score, _ in told]
    assert (scores[0], scores[-1], sorted(scores)) == (0, game.players[1].vp, scores)


INSTRUCTION = """() => [document.querySelectorAll(".told .step").length,
  document.querySelector(".told .reason")?.textContent,
  Number(document.querySelector(".baron-score .amount").textContent),
  document.querySelector(".told .handling")?.textContent]"""


def test_a_real_tables_lit_spaces_lie_on_their_pieces(visit, folder):
    game = nucleum.Game(1, seed=1, experiments=("A", "C")).clone(chance="explicit")
    page = visit(f"/table{put(folder, game, ['human'])}")
    mouse = Mouse(page, folder / "game.json")
    mouse.saved()
    mouse.click(".hand .choice")
    mouse.wait(".spot.choice")
    assert max(page.evaluate(OFFSETS)) < 3


OFFSETS = """() => [...document.querySelectorAll(".spot.choice")].map((spot) => {
  const piece = document.querySelector(`[data-piece="${spot.dataset.key.slice(4)}"]`);
  const [a, b] = [spot, piece].map((each) => each.getBoundingClientRect());
  return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
})"""
