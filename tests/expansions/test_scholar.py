"""Experiment N, the Scholar: the Technologies that no other Experiment has."""

import pytest

from tests.scenario import amounts, final_score, gains, legal, play

PAIRS = (
    ("Leipzig 1", "Leipzig 3"),
    ("Brüx mine 1", "Brüx mine 2"),
    ("Zittau turbine 1", "Zittau turbine 2"),
    ("Plauen 1", "Plauen turbine 1"),
    ("Chemnitz 1", "Chemnitz mine 1"),
    ("Praha 1", "Praha 3"),
)


def test_n6_gives_2_uranium_and_4_thaler(eri):
    assert gains(eri("N").mine(1, "Brüx mine 2").use("N6")) == {"uranium": 2, "thaler": 4}


@pytest.fixture
def just_built(having):
    """The Scholar has built a Factory that needs 3, in reach of a plant, coal and a Neutral one."""
    s = having("N7").player(thaler=9).lines("Leipzig-Grimma").building("Neutral 1", "Leipzig 1")
    game = s.turbine(2, "Zittau turbine 1").start("urbanize")
    play(game, "do urbanize", "build Factory I", "site Leipzig 4")
    return game


def test_n7_may_energize_the_new_building_only_with_fuel_and_turbines(just_built):
    assert legal(just_built) == {"power Leipzig 4", "done"}
    play(just_built, "power Leipzig 4")
    assert amounts(just_built, "import")[0] == 2
    play(just_built, "import 2 from Ruhr")
    assert gains(just_built) == {"thaler": -(2 + 2), "achievements": 3, "thaler_income": 1}


def test_n7_may_be_declined(just_built):
    play(just_built, "done")
    assert (gains(just_built), just_built.turn) == ({"thaler": -2}, 1)


def test_n7_needs_a_plant_in_reach(having):
    game = having("N7").start("urbanize")
    play(game, "do urbanize", "build Residence I", "site Praha 1")
    assert (gains(game), game.turn) == ({"thaler": -2}, 1)


@pytest.mark.parametrize(("cities", "vp"), [(3, 0), (4, 4), (5, 10), (6, 21)])
def test_n8_scores_for_4_5_or_6_cities_with_any_two_structures(having, cities, vp):
    s = having("N8").pieces(*(site for pair in PAIRS[:cities] for site in pair))
    game = s.pieces("Dresden 4").pieces("Dresden 1", seat=1).start()
    assert final_score(game).goals == vp
