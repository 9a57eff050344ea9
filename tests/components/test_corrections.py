import json
import pickle
import re
import tomllib
from pathlib import Path

import pytest

import nucleum
from nucleum.components import EXPANSIONS, list_values, load_components, read_corrections
from nucleum.editions.assembly import Variant, build_ruleset
from nucleum.rules import Energize, Gain, GainTiles

SAMPLE = """
[maps.saxony-1-2.cities."Brüx"]
mining = ["red+2", "black"]

[maps.saxony-1-2.links]
"Glashütte-Brüx" = { spaces = ["red", "black"] }

[tiles.T10]
halves = ["energize +3", "2 vp"]
colors = ["purple", "wild"]
"""


def named(things, name):
    return next(thing for thing in things if thing.name == name)


def test_only_the_given_fields_change(corrected):
    ruleset, plain = corrected(SAMPLE), build_ruleset(2, 1, None)
    assert named(ruleset.tiles, "T10").effects == (Energize(electricity=3), Gain(vp=2))
    assert named(ruleset.tiles, "T10").deck == "base"
    assert [s.bonus for s in ruleset.map.industry_sites if s.city == "Brüx"] == [2, 0]
    assert ruleset.map.cities == plain.map.cities
    assert named(plain.tiles, "T10").effects[0] == Energize(electricity=2)


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.upper().encode(),
        SAMPLE.replace("ü", "u").encode(),
        SAMPLE.replace("ü", "ue").encode(),
        SAMPLE.replace("ü", "u\u0308").encode(),
        SAMPLE.replace(" ", "\xa0").encode(),
        SAMPLE.replace("colors", "colours").encode(),
        SAMPLE.replace("e-B", "e \u2013 B").encode(),
        re.sub(r'"([^"]*)"', r'" \1  "', SAMPLE).encode(),
    ],
    ids=range(11),
)
def test_files_as_people_save_them(data, tmp_path, corrected):
    (path := tmp_path / "box.toml").write_bytes(data)
    assert build_ruleset(2, 1, read_corrections(path)) == corrected(SAMPLE)


def test_corrections_are_values(tmp_path):
    (path := tmp_path / "box.toml").write_text(SAMPLE, encoding="utf-8")
    from_file = read_corrections(path)
    reordered = read_corrections(dict(reversed(tomllib.loads(SAMPLE).items())))
    assert from_file == reordered != read_corrections({})
    assert hash(from_file) == hash(reordered)
    assert read_corrections(json.loads(json.dumps(from_file.to_dict()))) == from_file
    assert pickle.loads(pickle.dumps(from_file)).file == str(path)
    from_file.to_dict().clear()
    assert from_file == reordered
    with pytest.raises(AttributeError):
        from_file.content = b"{}"


@pytest.mark.parametrize(
    "path", sorted(Path(nucleum.__file__).parent.glob("**/data/1/*.toml")), ids=lambda p: p.name
)
def test_a_built_in_file_is_a_correction_that_changes_nothing(path):
    variant = Variant(tuple(name for name in EXPANSIONS if name in path.parts[-4:]))
    assert build_ruleset(3, 1, read_corrections(path), variant) == build_ruleset(
        3, 1, None, variant
    )


def test_a_corrected_value_is_no_longer_a_stand_in():
    changes = {"maps": {"saxony-1-2": {"cities": {"bautzen": {"number": 6}}}}}
    values = list_values(load_components(1, read_corrections(changes)))
    bautzen = ("maps", "saxony-1-2", "cities", "Bautzen")
    status = {value.field: value.status for value in values if value.entry == bautzen}
    assert status["number"] == "corrected"
    assert (status["urban[0]"], status["urban[1]"]) == ("printed", "stand-in")


def test_new_entries_follow_their_kind_in_order_of_name(corrected):
    tile = '{ deck = "base", halves = ["develop", "gain tiles xb1"], colors = ["green", "wild"] }'
    ruleset = corrected(f"[tiles]\nT100 = {tile}\nT61 = {tile}\nT50.remove = true")
    assert [tile.name for tile in ruleset.tiles[48:52]] == ["T49", "T61", "T100", "SA1"]
    assert ruleset.tiles[49].effects[1] == GainTiles(["XB1"])


def test_a_link_can_be_named_from_its_other_end(corrected):
    world = corrected('maps.saxony-1-2.links.Riesa-Leipzig.spaces = ["red", "black"]').map
    assert len(world.links) == 23
    assert [space.red for space in named(world.links, "Leipzig-Riesa").spaces] == [False, True]


def test_clockwise_follows_the_links(corrected):
    world = corrected("""
        [maps.saxony-1-2.links]
        Leipzig-Riesa.remove = true
        Freiberg-Dresden.spaces = ["black"]
    """).map
    assert named(world.cities, "Leipzig").clockwise == ("Grimma",)
    assert named(world.cities, "Freiberg").clockwise == ("Riesa", "Dresden", "Marienberg", "Grimma")


def test_a_map_of_ones_own(corrected):
    text = """
        [maps]
        saxony-1-2.remove = true
        saxony-3-4.remove = true
        [maps.tiny]
        players = [2, 3, 4]
        setup_cards = "tiny"
        coal.Pit = { wagons = 3, cities = ["Praha"], at = [0, 0] }
        links.Baden-Baden-Praha.spaces = ["black"]
        cities.Praha = { number = 1, color = "wild", at = [9, 9], urban = ["red"] }
        cities.Baden-Baden = { number = 2, color = "green", at = [50, 9], plant = "nucleum" }
        [setup_cards.tiny]
    """
    text += "\n".join(f'{n}.nucleum = "Baden-Baden"' for n in range(4))
    world = corrected(text, seats=3).map
    assert [link.between for link in world.links] == [("Baden-Baden", "Praha")]
    assert world.coal_areas[0].wagons == 2
