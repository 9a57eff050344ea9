"""What comes "after" or "at the end of" an Industrialize or a fulfilled Contract."""

import pytest

from tests.scenario import choices, cubes, gains, legal, play


@pytest.fixture
def fourth_pair(base):
    """The fourth Turbine will complete a pair, whose reward is a level 3 Technology."""
    s = base("A").player(thaler=0, workers=3).mine(4, "Chemnitz mine 1").lines("Grimma-Chemnitz")
    return s.board(nucleums=["Grimma"]).building("Factory III", "Grimma 3")


def test_the_tiles_uranium_comes_after_the_pair_reward(fourth_pair, revision):
    game = fourth_pair.start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "turbine 4")
    assert cubes(game) == {1: {4: 1}, 2: {4: 0}}[revision]
    play(game, "score")
    assert cubes(game) == {4: 1}


def test_the_tiles_uranium_cannot_be_burnt_for_the_pair_reward(fourth_pair, revision):
    game = fourth_pair.start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "turbine 4", "unlock A6")
    # The Factory needs 7: 4 from A6, 1 from the Turbine and 2 from the cube.
    assert ("do energize +4" in legal(game)) == {1: True, 2: False}[revision]


def test_a_new_mines_own_uranium_comes_before_the_pair_reward(base, revision):
    s = base("A").player(workers=3).turbine(4, "Zittau turbine 1").lines("Zittau-Aussig")
    game = s.start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "mine 4", "site Aussig mine 1")
    assert cubes(game) == {1: {4: 2}, 2: {4: 1}}[revision]
    play(game, "score")
    assert cubes(game) == {4: 2}


def test_the_tiles_uranium_comes_before_a_patrons_second_industrialize(table):
    s = table("B", patrons=True).player(workers=3).lines("Zittau-Aussig")
    game = s.start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "mine 1", "site Aussig mine 1")
    assert (cubes(game), legal(game)) == ({1: 2}, {"patron", "done"})


def test_h2_pays_after_the_pair_reward(table, revision):
    s = table("H").player(thaler=0, workers=3, technologies=["H2"]).mine(4, "Chemnitz mine 1")
    game = s.lines("Grimma-Chemnitz").start("industrialize")
    play(game, "do industrialize", "turbine 4")
    assert game.players[0].thaler == {1: 1, 2: 0}[revision]
    play(game, "score")
    assert game.players[0].thaler == 1


def test_h2_does_not_pay_for_the_industrialize_that_unlocks_it(table):
    s = table("H").player(thaler=0, workers=3).mine(4, "Chemnitz mine 1")
    game = s.lines("Grimma-Chemnitz").start("industrialize")
    play(game, "do industrialize", "turbine 4", "unlock H2")
    assert gains(game) == {"workers": -3}


def test_k2_pays_after_the_tiles_uranium(table):
    s = table("K").player(thaler=0, technologies=["K2"]).lines("Grimma-Chemnitz")
    game = s.mine(2, "Chemnitz mine 1").mine(3, "Brüx mine 2").start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "turbine 1")
    assert (choices(game, "store"), game.players[0].thaler) == ({"2", "3"}, 0)
    play(game, "store 3")
    assert gains(game) == {"workers": -1, "uranium": 1, "thaler": 1}


@pytest.mark.parametrize("technology", ["J1", "N1"])
def test_the_thaler_after_a_contract_follows_its_technology(table, revision, technology):
    s = table(technology[0]).player(thaler=0, achievements=17, technologies=[technology])
    game = s.contract("C37").start("1 achievement")
    play(game, "fulfill C37")
    assert game.players[0].thaler == {1: 1, 2: 0}[revision]
    play(game, "score")
    assert gains(game) == {"thaler": 1, "vp": 4 + 3}


def test_n1_does_not_pay_for_the_contract_that_unlocks_it(table):
    game = table("N").player(achievements=17).contract("C37").start("1 achievement")
    play(game, "fulfill C37", "unlock N1")
    assert gains(game) == {"vp": 4}
