"""Experiment K, the Genius: Technology points, and her Technologies not tested elsewhere."""

import pytest

from tests.scenario import choices, final_score, gains, legal, play, resolve

MARKET = ["T01", "T02", "T03", "T04", "T05"]


@pytest.fixture
def genius(eri):
    return eri("K")


def first(count):
    return [f"K{number}" for number in range(1, count + 1)]


def points(game):
    return game.players[0].technology_points


@pytest.mark.parametrize(("before", "after"), [(0, 3), (12, 15), (14, 15)])
def test_a_technology_reward_is_its_level_in_points_up_to_15(genius, before, after):
    s = genius.player(achievements=17, technology_points=before).contract("C37")
    game = s.start("1 achievement")
    play(game, "fulfill C37")
    assert (points(game), gains(game), "score" in legal(game)) == (after, {"vp": 4}, False)


@pytest.mark.parametrize(("held", "count"), [(0, 0), (1, 4), (2, 12), (3, 16)])
def test_four_technologies_cost_1_point_eight_2_and_four_3(genius, held, count):
    assert choices(genius.player(technology_points=held).start(), "unlock") == set(first(count))


def test_she_pays_the_level_and_unlocks_once_a_turn(genius):
    game = genius.player(technology_points=5).start()
    play(game, "unlock K6", "play Directive")
    assert (points(game), choices(game, "unlock")) == (3, set())
    play(game, "done", "recharge", "unlock K1")
    assert (points(game), game.players[0].technologies) == (2, ("K1", "K6"))


def test_she_may_unlock_between_actions_but_not_inside_one(genius):
    game = genius.player(technology_points=1).start("industrialize", "1 achievement")
    play(game, "do 1 achievement")
    assert "unlock K2" in legal(game)
    play(game, "do industrialize", "turbine 1")
    assert choices(game, "unlock") == set()


def test_points_from_a_recharge_can_be_spent_before_it_ends(genius):
    game = genius.player(achievements=24).start()
    play(game, "recharge", "marker 24")
    assert (points(game), game.turn, "done" in legal(game)) == (3, 0, True)
    play(game, "unlock K15")
    assert (points(game), game.turn) == (0, 1)


def test_she_may_unlock_at_the_end_of_a_railway_turn(genius):
    game = genius.player(technology_points=1, pool=["T03"]).start()
    play(game, "rail T03", "lay Zittau-Aussig 1", "unlock K2")
    assert game.players[0].technologies == ("K2",)


def test_she_does_not_unlock_on_an_opponents_turn(genius):
    s = genius.player(technology_points=3).railway("Leipzig-Riesa 1", "T02", reversed=True)
    game = s.player(seat=1, pool=["T03"]).turn_of(1).start()
    play(game, "rail T03", "lay Leipzig-Riesa 2 reversed", "done")
    assert (game.current_player, legal(game)) == (0, {"do 2 achievements", "done"})


@pytest.mark.parametrize(("count", "met", "vp"), [(7, (), 0), (15, ("technologies",), 3)])
def test_her_end_condition_needs_all_16_technologies(genius, count, met, vp):
    game = genius.player(technologies=first(count)).unlock("K16")
    assert (game.board.end_conditions, game.players[0].vp) == (met, vp)


def test_k3_takes_a_contract_and_gives_a_token(genius):
    game = genius.board(offer=["C05", "C06", "C18", "C19"]).use("K3")
    play(game, "do contract", "take C05", "space 1")
    assert gains(game) == {"thaler": 2, "achievements": 1}


@pytest.mark.parametrize("name", ["K4", "N2"])
def test_k4_and_n2_give_2_workers(eri, name):
    assert gains(eri(name[0]).use(name)) == {"workers": 2}


def test_k5_gives_a_second_special_directive(genius):
    game = genius.player(pool=2).contract("C06").use("K5")
    assert {"Directive", "Directive2"} <= choices(game, "play") - choices(game, "rail")
    play(game, "play Directive2")
    assert choices(game, "fulfill") == {"C06"}
    play(game, "do urbanize -1 thaler", "build Residence I", "site Leipzig 1")
    assert (gains(game), choices(game, "do")) == ({"thaler": -1}, set())


@pytest.mark.parametrize("name", ["K6", "N5"])
@pytest.mark.parametrize(("effect", "cost"), [("develop", 3), ("develop -1 thaler", 2)])
def test_k6_and_n5_take_2_off_the_total_of_a_develop(having, name, effect, cost):
    game = having(name).board(market=MARKET).start(effect)
    play(game, f"do {effect}", "buy T01", "buy T03")
    assert gains(game) == {"thaler": -cost}


@pytest.mark.parametrize(("contract", "gained"), [("C07", 0), ("C27", 1), ("C37", 3)])
def test_k7_gives_a_point_for_a_gold_contract_only(having, contract, gained):
    """The Purple Contract's three points are its own reward."""
    game = having("K7").player(achievements=17).contract(contract).start("1 achievement")
    play(game, f"fulfill {contract}")
    assert points(game) == gained


@pytest.mark.parametrize(("site", "gained"), [("Leipzig 3", 1), ("Leipzig 1", 0)])
def test_k8_gives_a_point_for_urbanizing_on_red(having, site, gained):
    game = having("K8").start("urbanize")
    play(game, "do urbanize", "build Residence I", f"site {site}")
    assert points(game) == gained


def test_k10_gives_a_worker_and_a_point_and_may_place_any_tile_of_the_pool(genius):
    game = genius.player(workers=0, pool=["T02", "T03"]).use("K10")
    assert (points(game), legal(game)) == (1, {"rail T02", "rail T03", "done"})
    play(game, "rail T02", "lay Dresden-Bautzen 1", "do 2 achievements")
    assert (gains(game), game.turn, "play T03" in legal(game)) == ({"achievements": 2}, 0, True)
    assert choices(game, "unlock") == set()


@pytest.mark.parametrize("name", ["K12", "M6"])
def test_k12_and_m6_advance_the_incomes_by_1_1_and_2(eri, name):
    assert gains(eri(name[0]).use(name)) == {"thaler_income": 1, "worker_income": 1, "vp_income": 2}


def test_k13_sells_one_point_for_each_unlock_and_no_second_unlock(having):
    game = having("K13").unlock("K2")
    assert "done" in legal(game)
    resolve(game)
    assert (gains(game), points(game)) == ({"thaler": -1}, 1)
    assert choices(game, "do") | choices(game, "unlock") == set()


def test_k13_sells_no_point_for_itself(genius):
    game = genius.unlock("K13")
    assert (points(game), choices(game, "do")) == (0, set())


def test_k14_gives_two_special_tiles(genius):
    assert choices(genius.use("K14"), "play") == {
        *("SK1", "SK2", "SK3", "SK4", "Directive", "XK1", "XK2")
    }


@pytest.mark.parametrize(("count", "vp"), [(10, 0), (11, 4), (12, 4), (13, 10), (14, 10), (15, 21)])
def test_k15_scores_for_11_13_or_15_technologies_with_itself(having, count, vp):
    assert final_score(having(*first(count - 1), "K15").start()).goals == vp


@pytest.mark.parametrize(("held", "vp"), [(4, 0), (5, 4), (7, 4), (8, 10), (11, 10), (12, 21)])
def test_k16_scores_for_5_8_or_12_points_left(having, held, vp):
    assert final_score(having("K16").player(technology_points=held).start()).goals == vp


def test_both_goals_score_and_k16_counts_what_is_left_after_its_price(having):
    game = having(*first(9), "K15").player(technology_points=10).start()
    assert final_score(game).goals == 0
    play(game, "unlock K16")
    assert final_score(game).goals == 4 + 4
