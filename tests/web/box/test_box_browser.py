"""My box in headless Chromium."""

import re
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager

import msgspec

import nucleum
from nucleum.components import list_values, load_components, read_corrections
from nucleum.rules.notation import effect_text
from nucleum.rules.parsing import parse_effect
from nucleum.web.box.draft import Draft
from tests.web.box.owners import (
    FIRST,
    SECOND,
    THIRD,
    open_pile,
    tap,
    type_at_once,
    wait_until_saved,
    yours,
)
from tests.web.serving import PHONE

# As docs/appendix/components.md gives them.
# The other halves have their initial, and their amount if any.
KEYS = {
    "industrialize +1 uranium": "i2",
    "pay 1 thaler for 1 any income": "y",
    "1 worker or 2 thaler": "r",
}
GAINS = {"achievement": "a", "thaler": "t", "worker": "k", "vp": "v", "any": "n"}
NEXT_COLOR = {"green": "white", "white": "orange", "orange": "purple", "purple": "green"}


def keys_of(half, color):
    if gain := re.fullmatch(r"(\d) (achievement|\w+(?= income))s?( income)?", half):
        keys = GAINS[gain[2]] + gain[1].replace("1", "")
    else:
        keys = KEYS.get(half) or half[0] + re.sub(r"\D", "", half)
    return keys + ("x" if color == "wild" else color[0])


def saved(folder):
    return Draft(read_corrections(folder / "my-box.toml").to_dict())


def test_fifty_tiles_by_keyboard_give_a_file_that_plays(visit, folder):
    # The built-in tiles in other colours: as much to enter as a real box, and nothing known.
    tiles = list(load_components(2, expansions=()).box.tiles.values())[:50]
    box = [(t.deck, t.halves, tuple(NEXT_COLOR.get(c, "wild") for c in t.colors)) for t in tiles]
    keys = ["".join(map(keys_of, halves, colors)) + "\n" for _, halves, colors in box]
    page = visit("/box")
    page.get_by_text("0 of 20 entered").wait_for()
    page.keyboard.type(keys[0])
    type_at_once(page, "".join(keys[1:20]))
    page.get_by_role("link", name="Next: Advanced tiles").click()
    page.get_by_text("0 of 30 entered").wait_for()
    type_at_once(page, "".join(keys[20:]))
    wait_until_saved(page)
    assert len("".join(keys)) == 305

    page.get_by_role("button", name="Play and share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(shared := folder.parent / "shared.toml")
    game = nucleum.Game(players=2, seed=1, components=shared)
    played = {t.name: t for t in game.ruleset.tiles if t.deck}
    faces = [(t.deck, tuple(map(effect_text, t.effects)), tuple(t.colors)) for t in played.values()]
    assert Counter(faces) == Counter(box)
    market = [v for v in list_values(saved(folder).components) if v.entry[-1] in played]
    assert {value.status for value in market} == {"corrected"}
    bot = nucleum.bots.GreedyBot()
    while not game.is_over:
        game.apply(bot.choose(game))
    assert min(game.scores()) > 0


def test_cards_buildings_and_a_map_on_a_phone(visit, folder):
    page = visit("/box#Logic%20cards", PHONE)
    tap(page, "Lowest", "Laboratory", "Factory", "Fewest built")
    page.keyboard.press("Enter")
    page.get_by_label("Pile", exact=True).select_option("Neutral Buildings")
    tap(page, "Factory", "Electricity: more", "Uranium", "2 uranium", "Other…")
    page.keyboard.type("2 thalr\n")
    page.get_by_text("did you mean 'thaler'").wait_for()
    page.get_by_label("The effect in words").fill("1 VP+6 thalers")
    tap(page, "Use")
    page.get_by_label("Benefit 2: 6 thaler + 1 vp").wait_for()
    tap(page, "Save")
    open_pile(page, "Saxony 1-2: cities")
    page.locator(".map [data-name=Bautzen] .digits").click()
    tap(page, "Urban sites 2: red urban site", "Change to government urban site")
    tap(page, "Add red mining site with +1 Uranium", "Save")
    open_pile(page, "Saxony 1-2: links")
    for city in ("Riesa", "Bautzen"):
        page.locator(f".map [data-name={city}] .digits").click()
    tap(page, "Add red space", "Add black space", "Save")
    wait_until_saved(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    draft = saved(folder)
    order = ["laboratory", "factory", "residence"]
    card = {"tiebreak": "lowest", "urbanize": order, "industrialize": "fewest built"}
    [building], [city] = yours(draft, "Neutral Buildings"), yours(draft, "Saxony 1-2: cities")
    assert yours(draft, "Logic cards") == [card]
    assert (building["need"], building["benefit"]) == (3, ["2 uranium", "6 thaler + 1 vp"])
    assert (city["urban"], city["mining"]) == (["factory+laboratory", "government"], ["red+1"])
    link = {"ends": ["Riesa", "Bautzen"], "spaces": ["red", "black"]}
    assert yours(draft, "Saxony 1-2: links") == [link]

    # Each button draws the effect that its text means.
    drawn = page.evaluate("""async () => {
        const { HALVES, REWARDS, effectOf } = await import("/static/box/effects.js");
        const all = [...HALVES, ...REWARDS].flatMap(({ variants }) => variants);
        return all.map(({ text }) => [text, effectOf(text)]);
    }""")
    for text, effect in drawn:
        meant = parse_effect(text)
        assert (effect_text(meant), msgspec.convert(effect, type(meant))) == (text, meant)


@contextmanager
def killed_afterwards(folder, port=0):
    script = "import sys, pathlib, nucleum.web.server as s\n"
    script += "server = s.Server(pathlib.Path(sys.argv[1]), int(sys.argv[2]))\n"
    script += "print(server.link, flush=True); server.run()"
    command = [sys.executable, "-c", script, str(folder), str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def test_two_tabs_and_a_killed_server_lose_nothing(browser, folder):
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        one, two = context.new_page(), context.new_page()
        with killed_afterwards(folder) as link:
            address = link.partition("/?")[0]
            one.goto(link)
            for page in (one, two):
                page.goto(f"{address}/box")
                page.get_by_text("0 of 20 entered").wait_for()
        one.keyboard.type("e4gcg\n")
        two.keyboard.type("dwa3x\ncge4g")
        two.get_by_text("You have entered this tile before").wait_for()
        tap(two, "Start over")
        two.keyboard.type("uo")
        two.get_by_text("This browser keeps 2 unsaved").wait_for()
        two.close()
        with killed_afterwards(folder, address.rpartition(":")[2]) as link:
            context.new_page().goto(link)
            wait_until_saved(one)
            one.close()
            (three := context.new_page()).goto(f"{address}/box")
            three.get_by_text("Choose the action of the right half.").wait_for()
            three.keyboard.type("v3o\n")
            wait_until_saved(three)
    assert yours(saved(folder)) == [FIRST, SECOND, THIRD]


def test_a_refused_tile_is_kept_and_moves_to_another_pile(visit, folder):
    page = visit("/box#Special%20tiles%20of%20B")
    page.get_by_text("0 of 2 entered").wait_for()
    page.get_by_role("button", name="Icons").wait_for()
    page.hover('.editor [data-icon="urbanize"]')
    page.locator(".explanation", has_text="put it on an empty urban site").wait_for()
    type_at_once(page, "e4gcg\ne4gcg\ndwa3x\n")
    page.get_by_text("Special tiles of B is complete").wait_for()
    page.get_by_text("1 duplicate").wait_for()
    open_pile(page, "Base tiles")
    page.get_by_role("button", name="Open it again").click()
    page.keyboard.press("Enter")
    page.get_by_text("1 of 20 entered").wait_for()
    wait_until_saved(page)
    theirs = b'[tiles.T10]\nhalves = ["urbanize", "3 vp income"]\ncolors = ["orange", "orange"]'
    upload = {"name": "<b>theirs.toml", "mimeType": "text/plain", "buffer": theirs}
    page.locator("input[type=file]").set_input_files(upload)
    page.get_by_role("heading", name="Merged <b>theirs.toml").wait_for()
    assert yours(saved(folder)) == [SECOND, THIRD]
