"""Pictures and pages in headless Chromium."""

from itertools import groupby

import pytest

from nucleum.cli import main
from nucleum.render.page import to_html
from nucleum.render.svg import picture_of
from tests.render.samples import MARKUP, SETS, early_and_late, finished, with_markup

# For each part: its texts that leave its box, or that touch another.
TEXT_FAULTS = """(sizes) => {
  const faults = [];
  document.querySelectorAll(":root > g").forEach((part, n) => {
    const [width, height] = sizes[n];
    const boxes = [...part.querySelectorAll("text")].map((text) => {
      const box = text.getBBox(), size = text.getAttribute("font-size");
      const toPart = part.getCTM().inverse().multiply(text.getCTM());
      const middle = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
      const {x, y} = middle.matrixTransform(toPart);
      return {x, y, across: box.width / 2, down: size * 0.4, words: text.textContent};
    });
    boxes.forEach((a, i) => {
      const sides = Math.min(a.x, width - a.x) - a.across;
      if (Math.min(sides, Math.min(a.y, height - a.y) - a.down) < -1)
        faults.push(["leaves its box", a.words]);
      for (const b of boxes.slice(i + 1)) {
        const beside = Math.abs(a.x - b.x) > a.across + b.across - 0.5;
        if (!beside && Math.abs(a.y - b.y) < a.down + b.down)
          faults.push(["touches", a.words, b.words]);
      }
    });
  });
  return faults;
}"""
PARTS = """() => [...document.querySelectorAll("#board > g > g")].map(
  (part) => part.getAttribute("transform") + " " + part.textContent).sort()"""


def shown(page):
    return int(page.input_value("#slider"))


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    """The page of a long game of four with both expansions."""
    folder = tmp_path_factory.mktemp("page")
    finished("australia-4").save(folder / "game.json")
    files = [str(folder / "game.json"), "--html", str(folder / "game.html")]
    assert main(["replay", *files, "--nodes", "100"]) == 0
    return folder / "game.html"


@pytest.mark.parametrize("name", SETS)
def test_no_text_touches_another_or_leaves_its_box(name, visit, tmp_path):
    for game in early_and_late(name)[1:3]:
        (path := tmp_path / "board.svg").write_text(game.to_svg(), encoding="utf-8")
        parts = sorted(picture_of(game).parts, key=lambda part: part.depth)
        sizes = [[part.block.width, part.block.height] for part in parts]
        assert visit(path).evaluate(TEXT_FAULTS, sizes) == []


def test_a_long_game_is_under_2_mb(replay):
    assert len(finished("australia-4").history) > 700
    assert replay.stat().st_size < 2_000_000


def test_keys_slider_and_clicks_step_through_the_game(replay, visit):
    game, page = finished("australia-4"), visit(replay)
    last = len(game.history)
    for key, step in [("ArrowLeft", 0), ("ArrowRight", 1), ("End", last), ("ArrowRight", last)]:
        page.keyboard.press(key)
        assert shown(page) == step
    scores = page.locator("#chart .score").all_text_contents()
    assert scores == [str(score) for score in game.scores()]
    page.locator("#slider").fill("100")
    page.keyboard.press("ArrowRight")
    assert (shown(page), page.url.partition("#")[2]) == (101, "101")
    page.keyboard.press("ArrowDown")
    assert game.at(shown(page) - 1).turn == game.at(101).turn == game.at(shown(page)).turn - 1
    page.keyboard.press("ArrowUp")
    assert game.at(shown(page)).turn == game.at(101).turn
    page.locator(".step").nth(7).click()
    end = sorted({entry.end for entry in game.log()})[7]
    words = next(entry.text for entry in game.log() if entry.end == end)
    assert (shown(page), words in page.inner_text("[aria-current]")) == (end, True)
    page.keyboard.press("p")
    page.locator("#place", has_text=f"Action {end + 1} ").wait_for()
    page.keyboard.press("Home")
    assert (shown(page), page.inner_text("#play")) == (0, "Play")


def test_any_order_of_steps_gives_the_pictures_of_to_svg(replay, visit, tmp_path):
    game, steps = finished("australia-4"), (600, 41, 300)
    page, seen = visit(replay, "#600"), []
    assert shown(page) == 600
    for step in steps:
        page.locator("#slider").fill(str(step))
        seen.append(page.evaluate(PARTS))
    for step, parts in zip(steps, seen, strict=True):
        (path := tmp_path / "board.svg").write_text(game.at(step).to_svg(), encoding="utf-8")
        drawn = visit(path).evaluate(PARTS.replace("#board > g", ":root"))
        # The page has its log in place of the caption.
        assert parts == [part.partition("Last action, by")[0] for part in drawn]


def test_the_barons_reasons_follow_the_action_that_led_to_them(visit, tmp_path):
    game = finished("solo")
    (path := tmp_path / "game.html").write_text(to_html(game), encoding="utf-8")
    script = "steps => steps.map(s => [...s.children].map(line => line.firstChild.textContent))"
    steps = visit(path).locator(".step").evaluate_all(script)
    assert steps == [[str(e) for e in group] for _, group in groupby(game.log(), lambda e: e.end)]
    assert sum(". Why: " in line for lines in steps for line in lines) > 30


def test_names_stay_text(visit, tmp_path):
    (path := tmp_path / "game.html").write_text(to_html(with_markup(), MARKUP), encoding="utf-8")
    page = visit(path)
    page.keyboard.press("End")
    assert page.title() == page.inner_text("h1") == MARKUP
    assert f"between {MARKUP} and Leipzig" in page.inner_text("[aria-current]")
    assert f"{MARKUP}, a green city" in page.text_content("#board")
    assert page.locator("img").count() == 0


def test_the_chances_are_charted_and_a_costly_turn_leads_to_its_verdict(replay, visit):
    page = visit(replay)
    assert page.locator("#chances polyline").count() == 4
    worst = page.locator("#chances .costly").last
    verdict = worst.locator("title").text_content()
    worst.locator("circle").click(force=True)
    page.wait_for_function("() => document.getElementById('slider').value !== '0'")
    assert "Better: " in verdict
    assert verdict in page.locator(".step[aria-current]").text_content()
