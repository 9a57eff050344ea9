"""Experiment H, the Chief Miner, and the Technologies that others share with him."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, play, store_all, wagons

MINES = ("Brüx mine 1", "Brüx mine 2", "Aussig mine 1", "Aussig mine 2", "Chemnitz mine 1")
TURBINES = ("Plauen turbine 1", "Plauen turbine 2", "Zittau turbine 1", "Zittau turbine 2")


@pytest.mark.parametrize("name", ["H1", "I1"])
def test_h1_and_i1_make_every_coal_cost_1_and_the_wagons_still_change(having, name):
    s = having(name).player(thaler=9).wagons("Ruhr", at_1=1, at_2=3)
    game = s.building("Factory III", "Plauen 1").start("energize")
    play(game, "do energize", "(import 7 from Ruhr)")
    assert (gains(game)["thaler"], wagons(game, "Ruhr")) == (-7, (0, 0))


def test_a_coal_discount_comes_off_the_price_of_h1(having):
    s = having("H1").wagons("Ruhr", at_1=0, at_2=0).turbine(1, "Zittau turbine 1")
    game = s.building("Factory II", "Plauen 1").start("energize")
    play(game, "do energize")
    assert gains(game)["thaler"] == -4


@pytest.mark.parametrize("name", ["H2", "K2"])
def test_h2_and_k2_give_a_thaler_after_industrializing(having, name):
    game = having(name).start("industrialize")
    play(game, "do industrialize", "turbine 1", "site Plauen turbine 1")
    assert gains(game) == {"workers": -1, "thaler": 1}


@pytest.mark.parametrize(("unlocked", "rows"), [([], [1, 2, 3, 4]), (["H3"], [1, 2, 3, 4, 5])])
def test_h3_opens_a_fifth_row(eri, unlocked, rows):
    game = eri("H").player(workers=3, technologies=unlocked).start("industrialize")
    play(game, "do industrialize")
    assert (amounts(game, "mine"), amounts(game, "turbine")) == (rows, rows)


def test_the_fifth_mine_costs_1_worker_and_gives_5_cubes(having):
    game = having("H3").pieces(*MINES[:4]).start("industrialize")
    play(game, "do industrialize", "(mine 5)", "(site Brüx mine 3)")
    store_all(game)
    assert gains(game) == {"workers": -1, "uranium": 5}


def test_the_fifth_pair_gives_a_level_2_technology(having):
    game = having("H3").mine(5, "Brüx mine 2").pieces("Plauen 1").start("industrialize")
    play(game, "do industrialize", "turbine 5", "site Plauen turbine 1")
    assert gains(game) == {"workers": -1}
    assert choices(game, "unlock") == {"H1", "H2", "H4", "H5", "H6"}


def test_the_fifth_row_counts_for_contracts(having):
    s = having("H3").pieces(*MINES[:3]).mine(5, MINES[3]).contract("C39")
    assert choices(s.start("1 achievement"), "fulfill") == {"C39"}


@pytest.mark.parametrize("name", ["H4", "I4"])
def test_h4_and_i4_industrialize_but_do_not_urbanize_anywhere(having, name):
    game = having(name).pieces("Leipzig 1").start("industrialize", "urbanize")
    play(game, "do industrialize", "mine 1", "site Brüx mine 2")
    assert gains(game) == {"workers": -1, "uranium": 1}
    play(game, "do urbanize", "build Factory I")
    assert choices(game, "site") == {"Leipzig 3", "Leipzig 4"}


@pytest.mark.parametrize("name", ["H5", "K9"])
def test_h5_and_k9_urbanize_anywhere_for_3_less(eri, name):
    game = eri(name[0]).pieces("Brüx mine 2").use(name)
    play(game, "build Factory III", "site Praha 3")
    assert gains(game) == {"thaler": -(4 + 2 - 3)}


def test_h6_energizes_and_then_gives_4_tokens(eri):
    game = eri("H").building("Residence I", "Plauen 1").use("H6")
    play(game, "do energize")
    assert gains(game) == {}
    play(game, "import 2 from Ruhr")
    assert gains(game) == {"thaler": -2, "achievements": 2 + 4, "worker_income": 1}


@pytest.mark.parametrize(
    ("choice", "workers", "pool"),
    [
        (["do 1 worker"], 2, {"Directive"}),
        (["do tile -2 thaler", "buy T01"], 1, {"Directive", "T01"}),
    ],
)
def test_h7_gives_a_worker_or_a_free_tile_before_a_railways_matches(having, choice, workers, pool):
    s = having("H7").player(pool=["T02"]).board(market=["T01", "T03", "T04", "T05", "T06"])
    game = s.start()
    play(game, "rail T02", "lay Dresden-Bautzen 1")
    assert legal(game) == {"do 1 worker", "do tile -2 thaler"}
    play(game, *choice, "do 2 achievements")
    player = game.players[0]
    assert (player.thaler, player.workers, set(player.pool)) == (4, workers, pool)


def test_h7_does_not_supply_the_railways_own_worker(having):
    assert choices(having("H7").player(workers=0).start(), "rail") == set()


@pytest.mark.parametrize(("count", "vp"), [(4, 0), (5, 4), (6, 4), (7, 10), (8, 10), (9, 21)])
def test_h8_scores_for_5_7_or_9_mines_and_turbines(having, count, vp):
    s = having("H3", "H8").pieces(*(*MINES, *TURBINES)[:count], "Leipzig 1")
    assert final_score(s.start()).goals == vp
