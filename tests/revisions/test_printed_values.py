"""The component values that revision 2 corrects."""

import pytest

from nucleum.rules.effects import ActionEffect

SAXONY_1_2 = (
    "Leipzig, Plauen, Dresden, Grimma, Zittau, Joachimsthal, Marienberg, Praha, Bautzen, Freiberg, "
    "Preßnitz, Glashütte, Chemnitz, Brüx, Riesa, Aussig, Zwickau"
)
SAXONY_3_4 = (
    "Leipzig, Plauen, Dresden, Grimma, Görlitz, Joachimsthal, Aussig, Marienberg, Karlsbad, Praha, "
    "Freiberg, Bautzen, Brüx, Chemnitz, Riesa, Zittau, Preßnitz, Glashütte, Zwickau"
)
AUSTRALIA_1_2 = (
    "Sydney, Newcastle, Gold Coast, Brisbane, Toowoomba, Mount Thorley, Broken Hill, Radium Hill, "
    "Olympic Dam, Port Pirie, Mildura, Latrobe, Wagga Wagga, Toongi, Lucas Heights, Wollongong, "
    "Launceston, Hobart, Melbourne, Geelong, Adelaide"
)
AUSTRALIA_3_4 = (
    "Sydney, Newcastle, Gold Coast, Brisbane, Toowoomba, Mount Thorley, Broken Hill, Radium Hill, "
    "Wooltana, Olympic Dam, Port Pirie, Mildura, Bendigo, Wagga Wagga, Toongi, Lucas Heights, "
    "Wollongong, Launceston, Hobart, Latrobe, Melbourne, Geelong, Adelaide"
)


@pytest.mark.parametrize(
    ("players", "expansions", "in_order"),
    [
        (2, (), SAXONY_1_2),
        (3, (), SAXONY_3_4),
        (2, ("australia",), AUSTRALIA_1_2),
        (3, ("australia",), AUSTRALIA_3_4),
    ],
    ids=["Saxony 1-2", "Saxony 3-4", "Australia 1-2", "Australia 3-4"],
)
def test_the_cities_have_their_printed_numbers(engine, revision, players, expansions, in_order):
    cities = engine(players, expansions=expansions, revision=revision).ruleset.map.cities
    printed = {name: number for number, name in enumerate(in_order.split(", "), 1)}
    assert ({city.name: city.number for city in cities} == printed) == (revision == 2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bendigo_is_on_the_larger_side_of_australia(engine, revision, players):
    cities = engine(players, expansions=("australia",), revision=revision).ruleset.map.cities
    assert ("Bendigo" in {city.name for city in cities}) == (revision == 2 and players > 2)


def test_one_half_of_the_genius_special_tiles_is_no_main_action(engine, revision):
    tiles = engine(2, expansions=("eri",), revision=revision).ruleset.tiles
    halves = [half for tile in tiles if tile.name in ("XK1", "XK2") for half in tile.effects]
    assert sum(isinstance(half, ActionEffect) for half in halves) == {1: 4, 2: 3}[revision]
