"""What each of the 32 Technologies does. A Technology's letter names its Experiment."""

import pytest

from tests.scenario import amounts, choices, gains, legal, networks, play, wagons

MARKET = ["T01", "T02", "T03", "T04", "T05"]
OFFER = ["C05", "C06", "C18", "C19"]
TEN_SITES = (
    *("Leipzig 1", "Brüx mine 2", "Zittau turbine 1", "Praha 1", "Dresden 1"),
    *("Grimma 2", "Riesa 1", "Zwickau 1", "Marienberg 1", "Bautzen 1"),
)


@pytest.fixture
def having(scenario):
    """A scenario in which seat 0 has unlocked a Technology."""
    return lambda name: scenario(experiment=name[0]).player(technologies=[name])


@pytest.mark.parametrize(
    ("piece", "site", "uranium"),
    [("mine 1", "Brüx mine 3", 3), ("turbine 1", "Plauen turbine 1", 1)],
)
def test_a1_gives_a_cube_for_a_mine_or_a_turbine(having, piece, site, uranium):
    game = having("A1").mine(3, "Brüx mine 2").pieces("Plauen 1").start("industrialize")
    play(game, "do industrialize", piece, f"site {site}")
    while "store 3" in legal(game):
        play(game, "store 3")
    assert gains(game) == {"workers": -1, "uranium": uranium}


@pytest.mark.parametrize("name", ["A2", "C1"])
def test_a2_and_c1_give_a_thaler_for_energizing(having, name):
    game = having(name).building("Residence I", "Grimma 1").start("energize +4")
    play(game, "do energize +4")
    assert gains(game) == {"thaler": 1, "achievements": 2, "worker_income": 1}


@pytest.mark.parametrize("name", ["A3", "C3"])
def test_a3_and_c3_urbanize_in_a_network_for_2_less(scenario, name):
    game = scenario(experiment=name[0]).pieces("Grimma turbine 1").unlock(name)
    play(game, "do urbanize -2 thaler", "build Laboratory II")
    assert choices(game, "site") == {"Grimma 2", "Grimma 3"}
    play(game, "site Grimma 2")
    assert gains(game) == {"thaler": -1}


@pytest.mark.parametrize("name", ["A4", "C4"])
@pytest.mark.parametrize(
    ("choice", "workers", "tiles"),
    [(["do 1 worker"], 3, 5), (["do tile -2 thaler", "buy T01"], 2, 6)],
)
def test_a4_and_c4_give_a_worker_or_a_free_tile_for_energizing(
    having, name, choice, workers, tiles
):
    game = (
        having(name).building("Residence I", "Grimma 1").board(market=MARKET).start("energize +4")
    )
    play(game, "do energize +4", *choice)
    player = game.players[0]
    assert (player.thaler, player.workers, len(player.pool), game.turn) == (4, workers, tiles, 1)


def test_a5_gives_3_workers_and_3_thaler(scenario):
    game = scenario().unlock("A5")
    play(game, "do 3 thaler + 3 workers")
    assert gains(game) == {"workers": 3, "thaler": 3}


@pytest.mark.parametrize("name", ["A6", "C6"])
def test_a6_and_c6_energize_with_4_more_electricity(scenario, name):
    game = scenario(experiment=name[0]).building("Factory II", "Plauen 1").unlock(name)
    play(game, "do energize +4")
    assert amounts(game, "import")[0] == 1
    play(game, "import 1 from Ruhr")
    assert gains(game) == {"thaler": -1, "achievements": 5, "thaler_income": 2}


@pytest.mark.parametrize(("effect", "cost"), [("urbanize", 3), ("urbanize -1 thaler", 2)])
def test_a7_urbanizes_anywhere_for_2_less(having, effect, cost):
    game = having("A7").player(thaler=9).pieces("Brüx mine 2").start(effect, "industrialize")
    play(game, f"do {effect}", "build Factory IV", "site Praha 2")
    assert gains(game) == {"thaler": -cost}
    play(game, "do industrialize", "mine 2")
    assert choices(game, "site") == {"Brüx mine 1", "Brüx mine 3"}


@pytest.mark.parametrize(
    ("cities", "vp"), [(4, 0), (5, 4), (6, 4), (7, 10), (8, 10), (9, 21), (10, 21)]
)
def test_a8_scores_for_5_7_or_9_cities_with_a_structure(having, cities, vp):
    s = having("A8").pieces(*TEN_SITES[:cities], "Leipzig 2").lines("Chemnitz-Plauen")
    assert s.start().score_breakdown()[0].goals == vp


@pytest.mark.parametrize(
    ("name", "gain"),
    [
        ("B1", {"achievements": 1}),
        ("D1", {"achievements": 1}),
        ("B5", {"thaler": 2}),
        ("D4", {"thaler": 2}),
    ],
)
def test_b1_and_d1_give_a_token_and_b5_and_d4_2_thaler_for_your_railway(having, name, gain):
    game = having(name).player(pool=["T03"]).start()
    play(game, "rail T03", "lay Zittau-Aussig 1", "rail SA3", "lay Riesa-Dresden 1")
    assert gains(game) == {"workers": -1, **gain}


@pytest.mark.parametrize("name", ["B2", "C2"])
def test_b2_and_c2_burn_one_more_cube_for_no_fee(having, name):
    s = having(name).board(nucleums=["Plauen"]).lines("Chemnitz-Plauen").pieces("Plauen 1")
    game = s.mine(1, "Chemnitz mine 1", uranium=3).start("energize")
    play(game, "do energize")
    assert amounts(game, "burn") == [0, 1, 2]
    play(game, "burn 2 from mine 1", "import 0 from Ruhr")
    assert gains(game) == {"uranium": -2, "achievements": 2, "worker_income": 1}


@pytest.mark.parametrize("name", ["B3", "D3"])
def test_b3_and_d3_industrialize_anywhere_at_the_usual_cost(scenario, name):
    game = scenario(experiment=name[0]).pieces("Leipzig 1").unlock(name)
    play(game, "do industrialize anywhere", "mine 3", "site Brüx mine 1")
    assert gains(game) == {"workers": -2, "thaler": -2, "uranium": 2}


@pytest.mark.parametrize(("effect", "thaler"), [("contract", 2), ("contract x2", 4)])
def test_b4_adds_the_reward_of_another_space_undoubled(having, effect, thaler):
    game = having("B4").contract("C01").board(offer=OFFER).start(effect)
    play(game, f"do {effect}", "take C05", "space 1")
    assert legal(game) == {"reward 2", "reward 3", "reward 4"}
    play(game, "reward 4")
    assert gains(game) == {"thaler": thaler, "achievements": 2}


@pytest.mark.parametrize("name", ["B6", "D6"])
def test_b6_and_d6_give_8_tokens(scenario, name):
    game = scenario(experiment=name[0]).unlock(name)
    play(game, "do 8 achievements")
    assert gains(game) == {"achievements": 8}


def test_b7_adds_the_two_special_tiles_to_the_pool(scenario):
    game = scenario(experiment="B").unlock("B7")
    play(game, "do gain tiles XB1 XB2", "recharge")
    assert choices(game, "play") == {"SB1", "SB2", "SB3", "SB4", "Directive", "XB1", "XB2"}


@pytest.mark.parametrize(
    ("markers", "vp"), [([0, 9], 0), ([9, 10], 4), ([14, 16], 10), ([10, 26, 28], 21)]
)
def test_b8_scores_for_1_2_or_3_markers_on_10_or_higher(having, markers, vp):
    assert having("B8").player(markers=markers).start().score_breakdown()[0].goals == vp


@pytest.mark.parametrize("name", ["C5", "D5"])
def test_c5_and_d5_take_a_free_tile_and_may_place_that_one(scenario, name):
    game = scenario(experiment=name[0]).board(market=MARKET).unlock(name)
    play(game, "do tile -2 thaler as railway", "buy T02")
    assert legal(game) == {"rail T02", "done"}
    kept = game.clone()
    play(kept, "done")
    assert (gains(kept), "T02" in kept.players[0].pool) == ({}, True)
    play(game, "rail T02", "lay Dresden-Bautzen 1", "do 2 achievements")
    assert (gains(game), game.turn) == ({"workers": -1, "achievements": 2}, 1)


def test_c7_needs_no_lines_for_coal_uranium_or_electricity(having):
    s = having("C7").board(nucleums=["Zittau"]).mine(1, "Brüx mine 2", uranium=3)
    game = s.building("Factory III", "Praha 3").pieces("Zittau turbine 1", seat=1).start("energize")
    play(game, "do energize", "plant Zittau")
    assert amounts(game, "burn") == [0, 1, 2]
    play(game, "burn 2 from mine 1", "import 1 from Ruhr", "import 2 from Silesia")
    assert gains(game) == {"uranium": -2, "thaler": -4, "achievements": 7, "thaler_income": 3}
    assert (gains(game, 1), wagons(game, "Silesia")) == ({"thaler": 1}, (2, 2))
    assert networks(game) == [["Brüx"], ["Praha"]]


def test_c7_still_needs_a_nucleum_for_uranium(having):
    s = having("C7").board(nucleums=["Zittau"]).mine(1, "Brüx mine 2", uranium=3)
    game = s.pieces("Praha 1").start("energize")
    play(game, "do energize")
    assert choices(game, "plant") == {"Plauen", "Grimma", "Zittau", "Glashütte", "Riesa"}
    play(game, "plant Grimma")
    assert {text.split()[0] for text in legal(game)} == {"import"}


@pytest.mark.parametrize(("count", "vp"), [(3, 0), (4, 4), (5, 4), (6, 10), (7, 10), (8, 21)])
def test_c8_scores_for_4_6_or_8_energized_buildings_of_your_own(having, count, vp):
    sites = [site for site in TEN_SITES if len(site.split()) == 2]
    s = having("C8").pieces(*sites[:count], energized=True).pieces("Plauen 1")
    s.building("Neutral 1", "Praha 3", energized=True)
    assert s.start().score_breakdown()[0].goals == vp


def test_d2_gives_a_token_for_taking_a_contract(having):
    game = having("D2").board(offer=OFFER).start("contract x2")
    play(game, "do contract x2", "take C05", "space 1")
    assert gains(game) == {"thaler": 4, "achievements": 1}


@pytest.mark.parametrize("name", ["B4", "D2"])
def test_fulfilling_a_purple_contract_is_not_gaining_one(having, name):
    game = having(name).player(achievements=17).contract("C37").start("1 achievement")
    play(game, "fulfill C37", "score")
    assert (gains(game), legal(game)) == ({"vp": 7}, {"do 1 achievement", "done"})


def test_d7_makes_both_halves_of_a_new_railway_wild(having):
    game = having("D7").player(pool=["T02"]).start()
    play(game, "rail T02", "lay Leipzig-Grimma 1")
    assert choices(game, "do") == {"2 achievements", "develop -1 thaler"}


def test_d7_makes_older_railways_wild_for_opponents_too(having):
    game = having("D7").railway("Leipzig-Riesa 1", "T06", reversed=True).turn_of(1).start()
    play(game, "rail SA3", "lay Leipzig-Riesa 2")
    assert (game.current_player, choices(game, "do")) == (1, {"urbanize"})
    play(game, "done")
    assert (game.current_player, choices(game, "do")) == (0, {"1 achievement"})


def test_d7_allows_one_contract_on_a_railway_turn(having):
    s = having("D7").player(pool=["T02"], achievements=11).contract("C07").contract("C27")
    game = s.start()
    play(game, "rail T02", "lay Leipzig-Riesa 1")
    assert choices(game, "fulfill") == {"C07"}
    play(game, "do 2 achievements", "fulfill C27")
    assert (game.players[0].vp, game.turn) == (8, 1)


@pytest.mark.parametrize(("count", "vp"), [(5, 0), (6, 4), (7, 4), (8, 10), (9, 10), (10, 21)])
def test_d8_scores_for_6_8_or_10_railways(having, count, vp):
    links = ("Leipzig-Riesa", "Grimma-Chemnitz", "Riesa-Freiberg", "Aussig-Praha", "Glashütte-Brüx")
    s = having("D8").lines("Leipzig-Grimma", seat=1)
    for space in [f"{link} {number}" for link in links for number in (1, 2)][:count]:
        s.railway(space)
    assert s.start().score_breakdown()[0].goals == vp
