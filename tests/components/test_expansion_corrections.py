"""The data of Energy Research Institute, and corrections to both expansions."""

import tomllib

from nucleum import rules as r
from nucleum.components import read_corrections
from nucleum.editions.assembly import Variant, build_ruleset

BOTH = Variant(("australia", "eri"))
RULESET = build_ruleset(2, 1, None, BOTH)
TILES = {tile.name: tile for tile in RULESET.tiles}

SAMPLE = """
maps.australia-1-2.cities.Sydney.coal_mine = true
maps.australia-1-2.links.Wollongong-Latrobe.remove = true
maps.australia-1-2.links.Sydney-Toongi.spaces = ["red+1", "black"]
player_board.extraction.borders.1-4.reward = "1 uranium"
player_board.rows.5.turbine_electricity = 1
buildings."Park Factory II".vp = 9
tiles.Deal.halves = ["contract x2"]
tiles.T56 = { expansion = "australia", deck = "advanced", halves = ["boat", "1 vp"], colors = ["wild", "wild"] }
"""  # noqa: E501


def named(things, name):
    return next(thing for thing in things if thing.name == name)


def test_starting_sets_pair_the_same_halves_differently():
    def pairs(letter):
        tiles = (TILES[f"S{letter}{n}"] for n in (1, 2, 3, 4))
        return frozenset(frozenset(zip(t.effects, t.colors, strict=True)) for t in tiles)

    halves = {letter: frozenset().union(*pairs(letter)) for letter in "AGHIJKLMN"}
    assert len({pairs(experiment.name) for experiment in RULESET.experiments}) == 12
    assert all(halves[letter] == halves["A"] for letter in "GHIJKLM")
    assert halves["N"] - halves["A"] == {(r.Gain(worker_income=1), r.GREEN)}


def test_special_tiles():
    assert TILES["Directive2"].effects == TILES["Directive"].effects
    assert TILES["Park"].effects == (r.Urbanize(discount=1, icon=r.PARK),)
    assert [t.name for t in RULESET.tiles if t.chaining] == ["Deal", "Park", "Shipping"]


def test_special_buildings_keep_the_place_of_those_they_replace():
    for experiment in RULESET.experiments:
        for name, usual in zip(experiment.buildings, r.STANDARD_BUILDINGS, strict=True):
            new, old = named(RULESET.buildings, name), named(RULESET.buildings, usual)
            assert (new.icons[0], new.level, new.cost) == (old.icons[0], old.level, old.cost)
    laboratory = named(RULESET.buildings, "Special Laboratory III")
    assert (laboratory.icons, laboratory.vp_per_building) == ((r.LABORATORY, r.GOVERNMENT), False)


def test_one_file_corrects_both_expansions_and_leaves_the_base_game_alone():
    corrections = read_corrections(tomllib.loads(SAMPLE))
    assert build_ruleset(2, 1, corrections) == build_ruleset(2, 1, None)
    ruleset = build_ruleset(2, 1, corrections, BOTH)
    assert named(ruleset.map.industry_sites, "Sydney coal mine").piece == "coal_mine"
    spaces = named(ruleset.map.links, "Toongi-Sydney").spaces
    assert [(s.red, s.reward) for s in spaces] == [(False, None), (True, r.Gain(uranium=1))]
    assert ruleset.player_board.borders[-1].slots == (1, 4)
    assert ruleset.player_board.rows[4].turbine == r.Modifier(electricity=1)
    assert named(ruleset.buildings, "Park Factory II").vp == 9
    assert named(ruleset.tiles, "Deal").effects == (r.TakeContract(double=True),)
    assert ruleset.tiles[55].name == "T56"


def test_corrected_groups_may_list_australias_purple_contract():
    plain = build_ruleset(2, 1, None).side_board.purple_groups
    groups = (plain[0], plain[1], (*plain[2], "C59"))
    corrections = read_corrections({"side_board": {"purple_groups": groups}})
    assert build_ruleset(2, 1, corrections).side_board.purple_groups == plain
    assert build_ruleset(2, 1, corrections, BOTH).side_board.purple_groups == groups
