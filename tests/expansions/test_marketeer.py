"""Experiment G, the Marketeer, and the Technologies that others share with her."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, play

MARKET = ["T01", "T02", "T03", "T04", "T05"]
OFFER = ["C05", "C06", "C18", "C19"]
FULFILLED = ["C01", "C36", "C05", "C06", "C08", "C09", "C18", "C19", "C20", "C21", "C22"]


@pytest.mark.parametrize(
    ("effect", "piece", "site", "tokens"),
    [
        ("urbanize", "build Residence I", "Leipzig 3", 1),
        ("urbanize", "build Residence I", "Leipzig 1", 0),
        ("industrialize", "mine 1", "Brüx mine 1", 1),
        ("industrialize", "mine 1", "Brüx mine 2", 0),
        ("industrialize", "turbine 1", "Zittau turbine 2", 1),
        ("industrialize", "turbine 1", "Zittau turbine 1", 0),
    ],
)
def test_g1_gives_a_token_for_a_structure_on_a_red_site(having, effect, piece, site, tokens):
    game = having("G1").start(effect)
    play(game, f"do {effect}", piece, f"site {site}")
    assert game.players[0].achievements == tokens


@pytest.mark.parametrize(("space", "tokens"), [("Brüx-Praha 1", 1), ("Aussig-Praha 1", 0)])
def test_g1_gives_a_token_for_a_railway_on_a_red_space(having, space, tokens):
    game = having("G1").player(pool=["T03"]).start()
    play(game, "rail T03", f"lay {space}")
    assert game.players[0].achievements == tokens


def test_g2_covers_a_single_contract_and_pays_the_space_again(having):
    s = having("G2").player(contracts=[["C01"], ["C07"], ["C20", "C21"], ["C22"]])
    game = s.board(offer=OFFER).start("contract")
    play(game, "do contract", "take C05")
    assert amounts(game, "space") == [1, 2, 4]
    play(game, "space 1")
    assert (gains(game), game.players[0].contracts[0]) == ({"thaler": 2}, ("C01", "C05"))


def test_g2_blocks_the_lower_contract_until_the_upper_is_fulfilled(having):
    s = having("G2").player(achievements=13).contract("C07", space=1).contract("C27", space=1)
    game = s.start("1 achievement")
    assert choices(game, "fulfill") == {"C27"}
    play(game, "fulfill C27", "done", "recharge", "play Directive")
    assert choices(game, "fulfill") == {"C07"}


@pytest.mark.parametrize("name", ["G3", "N3"])
def test_g3_and_n3_take_one_tile_for_2_less(eri, name):
    game = eri(name[0]).board(market=MARKET).use(name)
    play(game, "buy T01")
    assert (gains(game), "T01" in game.players[0].pool, game.turn) == ({}, True, 1)


def test_g4_takes_a_tile_for_2_less_for_a_fulfilled_contract(having):
    s = having("G4").player(achievements=6).contract("C07").board(market=MARKET)
    game = s.start("1 achievement")
    play(game, "fulfill C07", "buy T01")
    assert (gains(game), "T01" in game.players[0].pool) == ({"vp": 4}, True)


def test_g4_also_rewards_a_purple_contract(having):
    s = having("G4").player(achievements=17).contract("C37").board(market=MARKET)
    game = s.start("1 achievement")
    play(game, "fulfill C37", "buy T01", "score")
    assert (gains(game), "T01" in game.players[0].pool) == ({"vp": 7}, True)


def test_g4_does_not_reward_the_contract_that_unlocks_it(eri):
    game = eri("G").player(achievements=17).contract("C37").start("1 achievement")
    play(game, "fulfill C37", "unlock G4")
    assert legal(game) == {"do 1 achievement", "done"}


def test_g5_gives_the_deal_tile(eri):
    assert set(eri("G").use("G5").players[0].pool) == {
        *("SG1", "SG2", "SG3", "SG4", "Directive", "Deal")
    }


@pytest.mark.parametrize("name", ["G6", "I6"])
def test_g6_and_i6_give_4_thaler_and_4_tokens(eri, name):
    assert gains(eri(name[0]).use(name)) == {"thaler": 4, "achievements": 4}


@pytest.mark.parametrize(
    ("contract", "tokens", "met"),
    [
        *(("C07", 4, False), ("C07", 5, True)),
        *(("C27", 11, False), ("C27", 12, True)),
        *(("C37", 16, False), ("C37", 17, True)),
    ],
)
def test_g7_lowers_silver_and_gold_requirements_by_1_but_not_purple(having, contract, tokens, met):
    game = having("G7").player(achievements=tokens).contract(contract).start("1 achievement")
    assert (f"fulfill {contract}" in legal(game)) == met


def test_g7_lowers_an_initial_contract_and_none_below_1(having):
    s = having("G7").contract("C01").contract("C13").contract("C35").pieces("Brüx mine 2")
    game = s.player(fulfilled=["C05", "C06", "C18", "C19"]).start("1 achievement")
    assert choices(game, "fulfill") == {"C01", "C35"}


@pytest.mark.parametrize(("count", "vp"), [(6, 0), (7, 4), (8, 4), (9, 10), (10, 10), (11, 21)])
def test_g8_scores_for_7_9_or_11_contracts_of_any_colour(having, count, vp):
    assert final_score(having("G8").player(fulfilled=FULFILLED[:count]).start()).goals == vp
