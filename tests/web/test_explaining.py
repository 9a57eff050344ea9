"""Terms, icons and choices explain themselves, in the words of `rules_text()`."""

from playwright.sync_api import expect

import nucleum
from nucleum.web.explanations import explanations
from nucleum.wording.glossary import glossary
from tests.web.clicking import Mouse, put
from tests.web.serving import DESKTOP, PHONE

expect.set_options(timeout=60_000)

UNEXPLAINED_ICONS = """async () => {
  const { allTerms, symbolKey } = await import("/static/explain/terms.js");
  const symbols = [...document.querySelectorAll("main :is([data-icon], use)")];
  return symbols.map(symbolKey).filter((key) => !allTerms()[key] && !/^seat/.test(key));
}"""


def sit(visit, folder, game, size=DESKTOP):
    page = visit(f"/{put(folder, game, ['human'] * game.num_players)}", size)
    (mouse := Mouse(page, folder / "game.json")).wait(".choice")
    rules = {key: term.text for key, term in glossary(game.edition, game.options).items()}
    return page, mouse, page.locator(".explanation"), rules


def test_every_place_of_a_map_has_its_entries():
    for expansions in ((), ("australia",)):
        game = nucleum.Game(4, expansions=expansions)
        told = explanations(game.edition, game.options)
        assert {key for keys in told["pieces"].values() for key in keys} <= told["terms"].keys()
        assert all(term["text"] in game.rules_text() for term in told["terms"].values())


def test_by_pointer_keyboard_and_help(visit, folder):
    game = nucleum.Game(seed=1, experiments=("A", "L"), expansions=("australia", "eri"))
    page, _, card, rules = sit(visit, folder, game)
    assert page.evaluate(UNEXPLAINED_ICONS) == []
    page.hover('[data-key="tile:SA3"] [data-icon="industrialize"]')
    expect(card).to_contain_text(rules["industrialize"])
    page.hover('[data-piece^="coal_from"]')
    expect(card).to_contain_text(rules["coal"])
    page.locator(".side h3", has_text="Milestones").hover()
    expect(card).to_contain_text(rules["milestone"])

    page.focus('[data-key="tile:SA3"]')
    page.keyboard.press("e")
    expect(card).to_contain_text(rules["tile"])
    page.keyboard.press("ArrowUp")
    expect(card).to_contain_text(rules["recharge"])
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()

    page.keyboard.press("?")
    expect(page.locator("dialog")).to_contain_text(rules["goal"])
    page.get_by_label("Search the rules").fill("king")
    expect(page.locator("dialog").get_by_text(rules["kings_day"])).to_be_visible()


def test_a_finger_that_holds_reads_and_one_that_taps_plays(visit, folder):
    page, mouse, card, rules = sit(visit, folder, nucleum.Game(experiments=("A", "C")), PHONE)
    device = page.context.new_cdp_session(page)

    def touch(selector, then=lambda: None):
        box = page.locator(selector).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        then()
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch(".option.recharge", lambda: expect(card).to_be_visible())
    expect(card).to_contain_text("Recharge")
    touch('[data-key="tile:SA2"]')
    mouse.wait(".option.play")
    expect(card).to_be_hidden()
    assert mouse.saved().history == []
    touch('.seat.seat0 [data-icon="uranium"]')
    expect(card).to_contain_text(rules["uranium"])


def test_the_choices_before_a_game(visit, folder):
    page = visit("/")
    page.select_option("[name=seat1]", "level:1")
    expect(page.locator("[name=seat1]")).to_have_accessible_description(
        "The gentlest of 10 bots. Start here."
    )
    expect(page.locator("#about-components")).to_contain_text("stand-ins")

    (game := nucleum.Game(seed=1)).apply("experiment A")
    page, _, _, rules = sit(visit, folder, game)
    expect(page.locator(".option:has(.recommended)")).to_contain_text("D · ")
    for name in "BCD":
        assert (
            page.inner_text(f".option:has-text('{name} · ') .character")
            in rules[f"experiment:{name}"]
        )
