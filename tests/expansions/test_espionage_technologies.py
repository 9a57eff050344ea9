"""The Technologies of the Mistress of Espionage, and those that others share with her."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, play, resolve

COPIED = (
    *("A3", "A5", "A6", "B3", "B6", "C3", "C5", "C6", "D3", "D5", "D6", "G3", "G6", "H5", "H6"),
    *("I5", "I6", "K3", "K4", "K9", "K10", "K11", "K12", "L2", "M3", "M6", "N2", "N3", "N6"),
)
GIVING_TILES = ("G5", "H3", "I3", "K5", "L3", "M5")
ONGOING_OR_OF_LEVEL_3 = ("A2", "G4", "L7")
SITES = (
    *("Leipzig 3", "Plauen 1", "Dresden 4", "Grimma 3", "Bautzen 2", "Marienberg 2"),
    *("Marienberg 3", "Praha 3", "Praha 4", "Riesa 2", "Zwickau 4"),
)


@pytest.mark.parametrize("name", ["J1", "N1"])
def test_j1_and_n1_give_a_thaler_for_a_fulfilled_contract(having, name):
    game = having(name).player(achievements=6).contract("C07").start("1 achievement")
    play(game, "fulfill C07")
    assert gains(game) == {"vp": 4, "thaler": 1}


@pytest.mark.parametrize(
    ("effect", "row", "cost"),
    [("industrialize", 4, 2), ("industrialize -1 worker", 4, 1), ("industrialize -1 worker", 1, 0)],
)
def test_j3_saves_a_worker_on_top_of_the_tiles_discount(having, effect, row, cost):
    game = having("J3").start(effect)
    play(game, f"do {effect}", f"turbine {row}", "site Plauen turbine 1")
    assert (game.players[0].workers, game.players[0].thaler) == (2 - cost, 4)


@pytest.fixture
def two_targets(having):
    """Neutral Buildings that need 2 and 3, in reach of Grimma's plant and the Ruhr's coal."""
    s = having("J4").building("Neutral 1", "Leipzig 1").building("Neutral 3", "Grimma 3")
    return s.lines("Leipzig-Grimma", seat=1)


def test_j4_splits_the_electricity_of_one_plant_between_two_buildings(two_targets):
    game = two_targets.start("energize +1")
    play(game, "do energize +1", "power Leipzig 1", "power Grimma 3")
    assert amounts(game, "import")[0] == 2 + 3 - 1
    play(game, "import 4 from Ruhr")
    assert gains(game) == {
        **{"thaler": -4 + 2, "achievements": 2 + 3, "workers": 1},
        **{"worker_income": 1, "thaler_income": 2},
    }
    assert [placed.energized for placed in game.board.neutral] == [True, True]


def test_j4_may_stop_at_one_building(two_targets):
    game = two_targets.start("energize +1")
    play(game, "do energize +1", "power Leipzig 1", "plant Grimma", "import 1 from Ruhr")
    assert gains(game) == {"thaler": -1, "achievements": 2, "workers": 1, "worker_income": 1}


def test_j4_needs_both_buildings_in_reach_of_one_plant(two_targets):
    game = two_targets.building("Neutral 5", "Plauen 1").start("energize +4")
    play(game, "do energize +4", "power Leipzig 1")
    assert legal(game) == {"power Grimma 3", "plant Grimma"}


def test_j4_fires_an_effect_of_the_action_once(eri):
    s = eri("J", "H").player(technologies=["J4"]).turbine(2, "Zittau turbine 1")
    s.turbine(2, "Zittau turbine 2", seat=1)
    s.building("Neutral 1", "Grimma 1").building("Neutral Residence I", "Grimma 3")
    game = s.start("energize +4")
    play(game, "do energize +4", "power Grimma 1", "power Grimma 3")
    assert (gains(game)["achievements"], gains(game)["thaler"]) == (4, 2)


@pytest.mark.parametrize("name", [*COPIED, *GIVING_TILES, *ONGOING_OR_OF_LEVEL_3])
def test_j5_copies_immediate_technologies_up_to_level_2_that_give_no_tiles(eri, name):
    s = eri("J", name[0]).player(seat=1, technologies=[name]).player(presence="Plauen")
    assert bool(choices(s.unlock("J5"), "do")) == (name in COPIED)


def test_j5_copies_one_unlocked_technology_of_any_opponent(eri):
    s = eri("J", "A", "B", players=3).player(seat=1, technologies=["A5"])
    game = s.player(seat=2, technologies=["B6"]).use("J5")
    assert choices(game, "do") == {"3 thaler + 3 workers", "8 achievements"}
    play(game, "do 8 achievements")
    assert (gains(game), gains(game, 2)) == ({"achievements": 8}, {})
    assert game.players[0].technologies == ("J5",)


def test_j5_turns_a_technology_point_into_a_level_1_technology(eri):
    game = eri("J", "K").player(seat=1, technologies=["K10"]).use("J5")
    resolve(game)
    assert (gains(game), choices(game, "unlock")) == ({"workers": 1}, {"J1", "J2", "J3"})


@pytest.mark.parametrize("name", ["J6", "K11"])
def test_j6_and_k11_give_2_uranium_in_time_for_their_energize(eri, name):
    s = eri(name[0]).board(nucleums=["Grimma"]).lines("Grimma-Chemnitz").mine(1, "Chemnitz mine 1")
    game = s.building("Neutral 1", "Grimma 1").player(thaler=0, workers=0).use(name)
    play(game, "do energize")
    assert gains(game) == {"uranium": 2 - 1, "achievements": 2, "workers": 1, "worker_income": 1}


def test_j7_urbanizes_twice_anywhere_at_the_usual_cost(eri):
    game = eri("J").player(thaler=9).pieces("Brüx mine 2").use("J7")
    play(game, "build Neutral Residence I", "site Praha 1")
    play(game, "do urbanize anywhere", "build Neutral Residence II")
    assert "Praha 1" not in choices(game, "site")
    play(game, "site Leipzig 1")
    assert (gains(game), len(game.board.neutral)) == ({"thaler": -(2 + 3)}, 2)


@pytest.mark.parametrize(("count", "vp"), [(6, 0), (7, 4), (8, 4), (9, 10), (10, 10), (11, 21)])
def test_j8_scores_for_7_9_or_11_energized_neutral_buildings_on_the_map(having, count, vp):
    names = ["Neutral Factory I", *(f"Neutral {number}" for number in range(1, 11))]
    s = having("J8").player(energized_on_board=["Neutral Factory II"])
    for name, site in zip(names[:count], SITES, strict=False):
        s.building(name, site, energized=True)
    assert final_score(s.building("Neutral Residence I", "Leipzig 1").start()).goals == vp
