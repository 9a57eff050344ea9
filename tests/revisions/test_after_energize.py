"""What pays "after" an Energize waits until the action's rewards are over, from revision 2 on."""

import pytest

from tests.scenario import choices, gains, legal, play


def energize_a_laboratory(s):
    """Stops at the level 1 Technology that it gives, with its 2 Achievement tokens paid."""
    game = s.building("Neutral 2", "Grimma 2").start("energize +4", "1 achievement")
    play(game, "do energize +4")
    return game


@pytest.mark.parametrize(
    ("name", "paid"),
    [
        ("B", {"achievements": 2 + 2}),
        ("D", {"achievements": 2, "workers": 1}),
        ("H", {"achievements": 2, "thaler": 2}),
    ],
)
def test_the_second_turbine_pays_after_the_technology(table, revision, name, paid):
    game = energize_a_laboratory(table(name).turbine(2, "Zittau turbine 1"))
    assert gains(game) == {1: paid, 2: {"achievements": 2}}[revision]
    play(game, "score")
    assert gains(game) == paid | {"vp": 1}


def test_the_worker_of_turbine_d_cannot_build_for_the_technology(base, revision):
    game = energize_a_laboratory(base("D").player(workers=0).turbine(2, "Zittau turbine 1"))
    play(game, "unlock D3")
    assert ("do industrialize anywhere" in legal(game)) == {1: True, 2: False}[revision]
    assert game.players[0].workers == 1


def test_a_turbine_built_with_the_technology_pays_for_that_energize(base, revision):
    game = energize_a_laboratory(base("D").player(workers=2))
    play(game, "unlock D3", "do industrialize anywhere", "turbine 2", "site Plauen turbine 1")
    assert game.players[0].workers == {1: 0, 2: 1}[revision]


def test_a_turbine_that_is_not_built_pays_nothing(base):
    game = energize_a_laboratory(base("D").turbine(1, "Zittau turbine 1"))
    play(game, "score")
    assert gains(game) == {"achievements": 2, "vp": 1}


@pytest.mark.parametrize(
    ("name", "reward", "choice"),
    [("I", "1 uranium", "store 2"), ("M", "1 any income", "advance vp")],
)
def test_a_turbines_choice_is_no_longer_ordered_among_the_rewards(
    table, revision, name, reward, choice
):
    s = table(name).turbine(2, "Zittau turbine 1").mine(1, "Brüx mine 2").mine(2, "Brüx mine 3")
    game = energize_a_laboratory(s)
    if revision == 1:
        assert choices(game, "do") == {"level 1 technology", reward}
        play(game, f"do {reward}", choice, "score")
    else:
        play(game, "score", choice)
    paid = {"I": {"uranium": 1}, "M": {"vp_income": 1}}[name]
    assert gains(game) == {"achievements": 2, "vp": 1} | paid


def test_the_point_of_turbine_k_follows_the_buildings_reward(table, revision):
    s = table("K").turbine(2, "Zittau turbine 1").building("Laboratory IV", "Grimma 2")
    game = s.lines("Leipzig-Grimma").player(thaler=12).start("energize +4", "1 achievement")
    play(game, "do energize +4", "(import 8 from Ruhr)")
    if revision == 1:
        play(game, "do level 1 technology", "do 3 any income")
    assert game.players[0].technology_points == {1: 1, 2: 0}[revision]
    play(game, "advance vp vp vp")
    assert game.players[0].technology_points == 1


def test_turbine_l_counts_a_park_built_with_the_technology(table, revision):
    s = table("L").turbine(2, "Zittau turbine 1").building("Laboratory III", "Grimma 2")
    s.turbine(3, "Grimma turbine 1")
    # The Laboratory needs 9: 4 from the tile, 2 from the third Turbine and 3 coal.
    game = s.lines("Leipzig-Grimma").player(thaler=6).start("energize +4", "1 achievement")
    play(game, "do energize +4", "import 3 from Ruhr")
    if revision == 1:
        play(game, "do 1 thaler for each park buildings")
    play(game, "unlock L7", "do urbanize energized", "build Park Residence II", "site Grimma 1")
    assert game.players[0].thaler == {1: 0, 2: 1}[revision]


def test_l4_pays_its_thaler_after_the_technology(table, revision):
    game = energize_a_laboratory(table("L").player(thaler=0, technologies=["L4"]))
    assert game.players[0].thaler == {1: 1, 2: 0}[revision]
    play(game, "score")
    assert game.players[0].thaler == 1


def test_l4_does_not_pay_for_the_energize_that_unlocks_it(table):
    s = table("L").turbine(3, "Grimma turbine 1").building("Laboratory II", "Grimma 2")
    game = s.start("energize +4", "1 achievement")
    play(game, "do energize +4", "unlock L4")
    assert gains(game) == {"achievements": 6}


def test_a_copied_turbine_pays_after_the_technology(table, revision):
    s = table("J", "H").turbine(2, "Zittau turbine 1").turbine(2, "Plauen turbine 1", seat=1)
    game = energize_a_laboratory(s.player(thaler=0))
    assert game.players[0].thaler == {1: 2, 2: 0}[revision]
    play(game, "score")
    assert game.players[0].thaler == 2


def test_a_building_that_is_placed_energized_is_no_energize(table):
    s = table("L").turbine(2, "Zittau turbine 1").player(thaler=3, technologies=["L4"])
    game = s.pieces("Grimma 2").use("L7")
    play(game, "build Park Residence II", "site Grimma 1")
    assert game.players[0].thaler == 0


def test_whenever_you_energize_still_pays_before_the_technology(base):
    game = energize_a_laboratory(base("A").player(technologies=["A2"]))
    assert (gains(game), "score" in legal(game)) == ({"achievements": 2, "thaler": 1}, True)
