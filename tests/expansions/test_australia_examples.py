"""The turn that Australia's rulebook follows through a Boat, a Coal Mine and an Energize."""

import pytest

from tests.scenario import amounts, gains, legal, play, wagons


@pytest.fixture
def game(australia):
    """Red is seat 0 and Teal seat 1. SH1 shows Industrialize and Energize."""
    s = australia("H").boats("Brisbane-Sydney").lines("Toongi-Sydney").coal_mines("Latrobe")
    s.mine(1, "Toongi mine 1", uranium=2).turbine(4, "Hobart turbine 1")
    s.building("Residence IV", "Hobart 2").building("Neutral 1", "Sydney 1")
    s.boats("Sydney-Hobart", "Latrobe-Launceston", seat=1).lines("Launceston-Hobart", seat=1)
    return s.start()


def place_the_boat(game):
    play(game, "play Shipping", "do boat", "boat Sydney-Hobart")


def take_the_coal_mine(game):
    play(game, "play SH1", "do industrialize", "coal mine 2", "(site Toongi coal mine)")


def test_a_second_boat_on_a_lane_costs_2_and_a_tile_may_follow(game):
    place_the_boat(game)
    assert (gains(game), gains(game, 1)) == ({"thaler": -2}, {})
    assert {"play SH1", "done"} <= legal(game)


def test_a_coal_mine_costs_a_worker_and_pays_2_thaler_next_to_another(game):
    place_the_boat(game)
    assert game.players[0].thaler == 2
    take_the_coal_mine(game)
    assert (game.players[0].thaler, game.players[0].workers) == (4, 1)
    assert game.players[0].reserve == game.at(0).players[0].reserve


def test_fuel_comes_to_hobart_by_rail_and_boat_and_makes_8_electricity(game):
    place_the_boat(game)
    take_the_coal_mine(game)
    play(game, "do energize", "(power Hobart 2)", "(plant Hobart)", "burn 2 from mine 1")
    assert amounts(game, "import")[0] == 8 - 4 - 1 - 1
    play(game, "import 2 from Queensland")
    assert gains(game) == {
        **{"thaler": -2, "workers": -1, "uranium": -2},
        **{"achievements": 8, "worker_income": 4},
    }
    assert wagons(game, "Queensland")[1] == 2
    red = game.players[0]
    assert (red.buildings[0].energized, len(red.played) - red.followers) == (True, 1)
