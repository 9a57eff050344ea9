"""What a picture says."""

from xml.etree import ElementTree

import pytest

from nucleum import Game, oracle
from nucleum.render.svg import picture_of
from nucleum.render.svg.ground import LAND, SEA
from nucleum.render.svg.parts import Depth
from nucleum.rules import Event, Gain, Modifier, When
from nucleum.wording.components import power_words
from tests.api.games import played, python
from tests.render.samples import MARKUP, finished, with_markup

COLORS = ("Blue", "Yellow", "Red", "Black")
SVG = "{http://www.w3.org/2000/svg}"


def texts(svg, tag):
    return [" ".join(node.text.split()) for node in ElementTree.fromstring(svg).iter(SVG + tag)]


def rings(game):
    """The weight of the ring round each thing that has one."""
    parts = picture_of(game).parts
    names = {(part.x, part.y): part.block.name for part in parts if part.depth == Depth.PIECE}
    edges = ((p, ElementTree.fromstring(p.block.markup)) for p in parts if p.depth == Depth.RING)
    return {names[part.x, part.y]: float(edge.get("stroke-width")) for part, edge in edges}


def test_every_piece_is_drawn_with_its_owner():
    game = finished("australia-4")
    tips = "\n".join(texts(game.to_svg(), "title"))
    for player in game.players:
        assert player.railways
        for railway in player.railways:
            assert f"{railway.space}: railway of {COLORS[player.seat]}," in tips
        for placed in player.buildings:
            state = "energized" if placed.energized else "not energized"
            assert f"{placed.site}: {placed.building} ({COLORS[player.seat]}), {state};" in tips
        for mine in player.mines:
            assert (
                f"{mine.site}: {COLORS[player.seat]}, row {mine.row}, {mine.uranium} Uranium"
                in tips
            )
        for mine in player.coal_mines:
            assert f"{mine.site}: {COLORS[player.seat]}, slot {mine.slot}" in tips
        for lane in player.boats:
            assert f"{COLORS[player.seat]}" in tips.split(f"{lane}. Boats: ")[1].splitlines()[0]
    assert "The Presence marker of Yellow" in tips


def test_a_railways_colours_are_letters_in_the_order_of_its_link():
    for action, letters in (("", ["W", "P"]), (" reversed", ["P", "W"])):
        game = Game(2, seed=1, experiments=("A", "C"))
        game.apply("rail SA3")
        game.apply(f"lay Leipzig-Riesa 1{action}")
        (tile,) = (p.block for p in picture_of(game).parts if p.block.name == "Leipzig-Riesa 1")
        assert [n.text for n in ElementTree.fromstring(f"<g>{tile.markup}</g>").iter("text")] == [
            *letters,
            "0",
        ]


def test_the_last_action_is_ringed_and_the_rest_of_its_turn_thinly():
    game = Game(2, seed=1, experiments=("A", "C"))
    assert rings(game) == {}
    game.apply("play SA1")
    assert rings(game) == {"SA1 of seat 0": 3.5}
    game.apply("do 2 thaler")
    assert rings(game) == {"SA1 of seat 0": 1.5, "Thaler of seat 0": 3.5}
    assert "Last action, by Blue: Resolve: 2 Thaler" in texts(game.to_svg(), "text")
    game.apply("done")
    game.apply("rail SC3")
    game.apply("lay Leipzig-Riesa 2")
    assert set(rings(game)) == {"Leipzig-Riesa 2", "Workers of seat 1"}


def test_a_baron_shows_its_queue_in_order():
    game = finished("solo").at(30)
    words = texts(game.to_svg(), "text")
    for baron in game.players[1:]:
        queue = baron.baron.queue
        assert len(queue) > 5
        start = next(
            n for n, text in enumerate(words) if text.startswith(f"{COLORS[baron.seat]} Baron ")
        )
        names = [name.replace("Directive", "stopblock: Recharge") for name in queue]
        assert [text for text in words[start:] if text in names][: len(names)] == names
    assert (words.count("VP income"), str(game).count("the stopblock")) == (1, 2)


def test_names_stay_text():
    svg = with_markup().to_svg()
    assert f"{MARKUP}, a green city, number 50" in texts(svg, "title")
    tags = {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "defs", "g", "path", "rect", "circle", "use", "text", "title"}


def test_both_engines_and_a_notebook_get_the_same_picture():
    ours, theirs = (played(engine(2, seed=4), steps=12) for engine in (Game, oracle.Game))
    assert ours.to_svg() == theirs.to_svg() == ours._repr_svg_()


def test_drawing_changes_nothing_and_is_the_same_in_every_process():
    script = """
import sys, nucleum
game = nucleum.Game(2, seed=1, expansions="australia")
assert "nucleum.render.svg" not in sys.modules
key = game.key()
sys.stdout.buffer.write(game.to_svg().encode())
assert game.key() == key
"""
    svg = Game(2, seed=1, expansions="australia").to_svg()
    assert python("-c", script, encoding="utf-8") == svg


def test_every_ability_has_words():
    assert len({power_words(When(event, Gain(vp=1))) for event in Event}) == len(Event)
    assert power_words(Modifier(electricity=2, coal_discount=1)) == (
        "+2 electricity; 1 Thaler off coal"
    )


@pytest.mark.parametrize("players", [2, 4])
def test_every_shipping_lane_has_water_under_it_and_over_the_land(players):
    game = Game(players, seed=1, expansions="australia")
    paths = list(ElementTree.fromstring(game.to_svg()).iter(SVG + "path"))
    lanes = [path.get("d") for path in paths if path.get("stroke-dasharray") == "9 6"]
    top = [path for path in paths if path.get("stroke") in (LAND, SEA)][-1]
    assert len(lanes) == len(game.ruleset.map.lanes)
    assert (top.get("stroke"), top.get("d")) == (SEA, "".join(lanes))
