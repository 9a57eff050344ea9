"""Experiment L, the Urbanist: Parks and Technologies."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, play, resolve

PARKS = ("Park Residence II", "Park Residence III", "Park Factory II", "Park Factory III")


def test_parks_replace_the_residences_and_factories_of_levels_2_and_3(eri):
    game = eri("L").player(thaler=9).start("urbanize")
    play(game, "do urbanize")
    assert choices(game, "build") == {
        *PARKS,
        *("Residence I", "Residence IV", "Factory I", "Factory IV"),
        *("Laboratory I", "Laboratory II", "Laboratory III", "Laboratory IV"),
    }


@pytest.mark.parametrize(
    ("park", "site", "cost"),
    [("Park Residence II", "Dresden 1", 3), ("Park Factory III", "Dresden 3", 4)],
)
def test_a_park_keeps_the_type_and_cost_of_what_it_replaces(eri, park, site, cost):
    game = eri("L").start("urbanize")
    play(game, "do urbanize", f"build {park}", f"site {site}")
    assert gains(game) == {"thaler": -cost}


@pytest.mark.parametrize(("site", "tokens"), [("Leipzig 3", 2), ("Leipzig 1", 0)])
def test_l1_gives_2_tokens_for_urbanizing_on_red(having, site, tokens):
    game = having("L1").start("urbanize")
    play(game, "do urbanize", "build Residence I", f"site {site}")
    assert game.players[0].achievements == tokens


@pytest.mark.parametrize("name", ["L2", "M3"])
def test_l2_and_m3_develop_for_3_less_in_all(eri, name):
    game = eri(name[0]).board(market=["T01", "T02", "T03", "T04", "T05"]).use(name)
    play(game, "buy T01", "buy T03")
    assert gains(game) == {"thaler": -(2 + 2 + 1 - 3)}


def test_l3_gives_a_tile_that_builds_a_park_for_1_less(eri):
    game = eri("L").use("L3")
    play(game, "recharge", "play Park")
    resolve(game)
    assert choices(game, "build") == set(PARKS)
    play(game, "build Park Residence II", "site Leipzig 1")
    assert gains(game) == {"thaler": -2}


def test_l4_adds_1_electricity_and_gives_a_thaler_afterwards(having):
    game = having("L4").building("Residence I", "Grimma 1").start("energize +1")
    play(game, "do energize +1")
    assert gains(game) == {"thaler": 1, "achievements": 2, "worker_income": 1}


def test_l5_urbanizes_anywhere_at_the_usual_cost(having):
    game = having("L5").pieces("Brüx mine 2").start("urbanize")
    play(game, "do urbanize", "build Residence I", "site Praha 1")
    assert gains(game) == {"thaler": -2}


@pytest.mark.parametrize(
    ("tokens", "extra"),
    [(1, 3), (2, 3), (3, 7), (6, 7), (7, 10), (9, 10), (10, 16), (15, 16), (16, 28), (27, 28)],
)
def test_l6_opens_the_lowest_space_of_the_next_tier(having, tokens, extra):
    game = having("L6").player(achievements=tokens).start()
    play(game, "recharge")
    assert [space for space in amounts(game, "marker") if space > tokens] == [extra]


def test_l6_does_not_skip_a_tier_that_has_her_marker(having):
    game = having("L6").player(achievements=2, markers=[4]).start()
    play(game, "recharge")
    assert amounts(game, "marker") == [0, 1, 2]


def test_l6_needs_a_token(having):
    game = having("L6").start()
    play(game, "recharge")
    assert game.players[0].markers == (0,)


def test_the_space_opened_by_l6_gives_its_segments_reward(having):
    game = having("L6").player(achievements=16).start()
    play(game, "recharge", "marker 28")
    assert "L8" in choices(game, "unlock")


def test_l6_does_not_help_the_final_marker(having):
    game = having("L6").player(achievements=2).pieces("Brüx mine 2").start()
    assert final_score(game).milestones == 1


def test_l7_builds_and_flips_with_no_plant_and_no_effect_of_energizing(having):
    s = having("L4").turbine(2, "Zittau turbine 1").building("Park Residence II", "Dresden 1")
    game = s.use("L7")
    play(game, "build Factory I", "site Dresden 3")
    assert gains(game) == {"thaler": -2, "achievements": 3, "thaler_income": 1}
    assert [placed.energized for placed in game.players[0].buildings] == [False, True]


@pytest.mark.parametrize(("on_red", "vp"), [(1, 0), (2, 4), (3, 10), (4, 21)])
def test_l8_scores_for_2_3_or_4_parks_on_red_sites(having, on_red, vp):
    red = ("Leipzig 3", "Dresden 4", "Praha 3", "Praha 4")
    black = ("Leipzig 1", "Dresden 1", "Dresden 3", "Riesa 1")
    s = having("L8").building("Residence I", "Grimma 3")
    for park, site in zip(PARKS, red[:on_red] + black[on_red:], strict=True):
        s.building(park, site)
    assert final_score(s.start()).goals == vp
