"""What each of the twelve Patrons does."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, play, resolve

MARKET = ["T01", "T02", "T03", "T04", "T05"]


def used(s):
    game = s.start()
    play(game, "patron")
    return game


def test_the_banker_burns_up_to_3_cubes_from_mines_out_of_reach(patron):
    s = patron("A").board(nucleums=["Glashütte"]).lines("Dresden-Glashütte").pieces("Dresden 1")
    s.turbine(1, "Glashütte turbine 1").turbine(3, "Glashütte turbine 2")
    s.turbine(4, "Glashütte turbine 3")
    game = s.mine(1, "Brüx mine 2", uranium=3).mine(2, "Brüx mine 3", uranium=2).start("energize")
    play(game, "patron do energize", "burn 2 from mine 1")
    assert amounts(game, "burn") == [0, 1]
    play(game, "burn 1 from mine 2", "import 0 from Silesia")
    assert gains(game) == {"vp": -6, "uranium": -3, "achievements": 2, "worker_income": 1}


def test_the_banker_still_needs_a_nucleum_capacity_and_fees(patron):
    s = patron("A").mine(1, "Brüx mine 2", uranium=3).pieces("Plauen 1")
    assert choices(s.start("energize"), "patron") == set()
    game = s.board(nucleums=["Plauen"]).pieces("Plauen turbine 1", seat=1).start("energize")
    play(game, "patron do energize")
    assert amounts(game, "burn")[-1] == 2
    play(game, "burn 2 from mine 1", "import 0 from Ruhr")
    assert (gains(game)["thaler"], gains(game, 1)) == (-1, {"thaler": 1})


def test_the_captain_industrializes_once_more_without_the_tiles_modifier(patron):
    game = patron("B").start("industrialize -1 worker")
    assert "patron" not in legal(game)
    play(game, "do industrialize -1 worker", "turbine 1", "site Zittau turbine 1")
    assert legal(game) == {"patron", "done"}
    play(game, "patron", "turbine 2", "site Zittau turbine 2")
    assert gains(game) == {"vp": -3, "workers": -2, "thaler": -2}


def test_the_inventor_counts_as_energizing_but_gives_no_tokens(patron):
    game = used(patron("C").player(technologies=["C1", "C4"]).turbine(2, "Zittau turbine 1"))
    play(game, "do 1 worker")
    assert (gains(game), final_score(game).buildings) == ({"vp": -5, "thaler": 1, "workers": 1}, 0)


def test_the_inventor_is_an_energized_building_without_a_type_or_a_city(patron):
    s = patron("C").contract("C10").contract("C11").contract("C16").contract("C03")
    game = used(s.building("Residence I", "Leipzig 1", energized=True))
    play(game, "play Directive")
    assert choices(game, "fulfill") == {"C10"}


@pytest.mark.parametrize(("tile", "times"), [("building-pairs", 2), ("energized-cities", 3)])
def test_the_inventor_counts_for_c8_and_for_pairs_of_buildings(patron, tile, times):
    s = patron("C").player(technologies=["C8"], markers=[1])
    s.board(milestones=[tile, "mines", "turbines", "factories"])
    score = final_score(used(s.pieces("Leipzig 1", "Dresden 1", "Praha 1", energized=True)))
    assert (score.goals, score.milestones) == (4, times)


def test_the_minister_must_lay_the_top_tile_on_a_long_link_with_a_new_worker(patron):
    game = used(patron("D", chance="explicit").player(workers=0, technologies=["D1", "D4"]))
    play(game, "draw T02")
    assert {text.split()[1] for text in legal(game)} == {
        *("Leipzig-Riesa", "Grimma-Chemnitz", "Riesa-Freiberg", "Dresden-Marienberg"),
        *("Aussig-Praha", "Glashütte-Brüx", "Plauen-Joachimsthal", "Joachimsthal-Praha"),
    }
    play(game, "lay Dresden-Marienberg 1", "do 2 achievements")
    assert gains(game) == {"vp": -8, "achievements": 1 + 2, "thaler": 2}
    assert (game.turn, "play Directive" in legal(game)) == (0, True)


def test_the_ministers_railway_opens_the_contract_of_d7(patron):
    s = patron("D", chance="explicit").player(technologies=["D7"], achievements=6)
    game = used(s.contract("C07"))
    play(game, "draw T02", "lay Leipzig-Riesa 1")
    assert choices(game, "fulfill") == {"C07"}


def test_the_minister_can_empty_the_deck(patron):
    game = used(patron("D").decks(tiles=1))
    assert (game.board.end_conditions, game.players[0].vp) == (("tiles",), 10 - 8 + 3)


def test_the_minister_needs_a_tile_in_the_deck(patron):
    assert "patron" not in legal(patron("D").decks(tiles=0).start())


def test_the_minister_needs_a_worker_in_the_reserve(patron):
    game = patron("D").player(workers=18).start()
    assert "patron" not in legal(game)
    play(game, "convert worker")
    assert "patron" in legal(game)
    assert "convert worker" not in legal(game)


def test_the_marketeer_fulfills_a_boxed_gold_contract_for_its_triggers_alone(patron):
    s = patron("G", chance="explicit").player(technologies=["G4"]).board(market=MARKET)
    game = used(s.player(fulfilled=["C01", "C05", "C06", "C07"]).contract("C35"))
    assert not choices(game, "draw") & {"C35", *game.board.offer}
    play(game, "draw C19", "buy T01", "draw T06")
    assert (gains(game), "C19" in game.players[0].fulfilled) == ({"vp": -3}, True)
    assert game.board.gold_left == game.at(0).board.gold_left
    play(game, "play Directive")
    assert choices(game, "fulfill") == {"C35"}


def test_the_chief_miner_unlocks_a_level_1_technology_and_takes_no_vp(patron):
    assert legal(used(patron("H"))) == {"unlock H1", "unlock H2", "unlock H3"}


def test_the_chief_miner_needs_a_locked_level_1_technology(patron):
    assert "patron" not in legal(patron("H").player(technologies=["H1", "H2", "H3"]).start())


def test_the_governor_takes_the_rightmost_tile(patron):
    game = used(patron("I").board(market=MARKET))
    assert (gains(game), "T05" in game.players[0].pool) == ({"vp": -3}, True)
    assert (list(game.board.market[1:]), None in game.board.market) == (MARKET[:4], False)


def test_the_mistress_of_espionage_energizes_a_building_on_her_board(patron):
    s = patron("J").player(presence="Grimma").lines("Leipzig-Grimma")
    game = used(s.building("Neutral 1", "Grimma 1"))
    assert "Grimma 1" not in choices(game, "power")
    play(game, "power Neutral Residence I", "import 2 from Ruhr")
    assert gains(game) == {"vp": -3, "thaler": -2, "achievements": 2, "worker_income": 1}


def test_the_genius_raises_a_directives_discount_to_3(patron):
    game = patron("K").start()
    play(
        game, "play Directive", "patron do urbanize -1 thaler", "build Factory III", "site Riesa 1"
    )
    assert (gains(game), game.turn) == ({"vp": -1, "thaler": -1}, 1)


def test_the_genius_needs_a_directive(patron):
    assert legal(patron("K").start("urbanize -1 thaler")) == {"do urbanize -1 thaler", "done"}


def test_the_bank_pays_the_fees_that_the_genius_waives(patron):
    s = patron("K").board(nucleums=["Plauen"]).lines("Chemnitz-Plauen")
    s.mine(1, "Chemnitz mine 1", uranium=3).pieces("Plauen turbine 1", "Plauen turbine 2", seat=1)
    game = s.building("Factory III", "Plauen 1").start()
    play(game, "play Directive", "patron do energize -1 thaler", "burn 3 from mine 1")
    play(game, "import 1 from Ruhr")
    assert (game.players[0].thaler, gains(game, 1)) == (4, {"thaler": 2})


def test_the_urbanist_takes_two_different_rewards(patron):
    game = used(patron("L").mine(1, "Brüx mine 2"))
    assert choices(game, "do") == {
        *("2 thaler + 1 worker", "2 thaler + 1 uranium", "2 thaler + 2 achievements"),
        *("1 worker + 1 uranium", "1 worker + 2 achievements", "1 uranium + 2 achievements"),
    }
    play(game, "do 1 uranium + 2 achievements")
    assert gains(game) == {"vp": -3, "uranium": 1, "achievements": 2}


@pytest.mark.parametrize(("unlocked", "steps"), [([], 1), (["M7"], 2)])
def test_the_bookkeeper_advances_two_different_incomes(patron, unlocked, steps):
    game = used(patron("M").player(technologies=unlocked))
    assert choices(game, "do") == {
        "1 thaler income + 1 worker income",
        "1 thaler income + 1 vp income",
        "1 worker income + 1 vp income",
    }
    play(game, "do 1 thaler income + 1 vp income")
    assert gains(game) == {"vp": -4, "thaler_income": steps, "vp_income": steps}


def test_the_scholar_builds_beside_any_building_of_his_for_1_thaler_less(patron):
    s = patron("N").player(technologies=["N7"]).pieces("Leipzig 1", "Brüx mine 2")
    game = used(s.lines("Leipzig-Grimma"))
    resolve(game, "urbanize")
    play(game, "build Factory I")
    assert choices(game, "site") == {"Leipzig 3", "Leipzig 4"}
    play(game, "site Leipzig 4")
    assert (gains(game), legal(game)) == ({"vp": -4, "thaler": -1}, {"power Leipzig 4", "done"})


def test_the_scholar_builds_a_turbine_beside_a_turbine_for_1_worker_less(patron):
    game = used(patron("N").pieces("Zittau turbine 1").lines("Zittau-Aussig", "Chemnitz-Plauen"))
    assert legal(game) == {"turbine 2", "turbine 3", "turbine 4"}
    play(game, "turbine 4")
    assert choices(game, "site") == {"Zittau turbine 2", "Zittau turbine 3"}
    play(game, "site Zittau turbine 2")
    assert gains(game) == {"vp": -4, "workers": -2, "thaler": -2}


def test_the_scholar_needs_a_structure_on_the_map(patron):
    assert "patron" not in legal(patron("N").lines("Leipzig-Grimma").start())


def test_the_scholar_takes_no_coal_mine(patron):
    s = patron("N", expansions=("australia", "eri")).coal_mines("Latrobe")
    assert "patron" not in legal(s.start())
    game = used(s.pieces("Mount Thorley mine 1"))
    assert legal(game) == {"mine 2", "mine 3", "mine 4"}
