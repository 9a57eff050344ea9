"""Technology rewards, and the timing of what a Technology sets off."""

import pytest

from tests.scenario import amounts, choices, gains, legal, play

MARKET = ["T02", "T03", "T04", "T05", "T07"]


@pytest.mark.parametrize("experiment", "ABCD")
@pytest.mark.parametrize(("level", "last"), [(1, 3), (2, 6), (3, 8)])
def test_a_reward_unlocks_up_to_its_level_or_scores_it(scenario, experiment, level, last):
    game = scenario(experiment=experiment).pending("technology", level=level).start()
    assert legal(game) == {"score", *(f"unlock {experiment}{n}" for n in range(1, last + 1))}
    play(game, "score")
    assert (gains(game), game.players[0].technologies) == ({"vp": level}, ())


def test_a_lower_technology_gives_no_change(scenario):
    game = scenario().unlock("A1")
    assert (gains(game), game.players[0].technologies, game.turn) == ({}, ("A1",), 1)


def test_with_none_left_to_unlock_the_reward_is_vp(scenario):
    s = scenario().player(technologies=["A1", "A2", "A3"]).building("Neutral 2", "Grimma 3")
    game = s.start("energize +4")
    play(game, "do energize +4", "(score)")
    assert game.players[0].vp == 1


def test_the_goal_may_be_unlocked_first_and_scores_only_if_unlocked(scenario):
    s = scenario().pieces("Leipzig 1", "Dresden 1", "Praha 1", "Zwickau 1", "Riesa 1")
    assert s.start().score_breakdown()[0].goals == 0
    game = s.unlock("A8")
    assert (game.score_breakdown()[0].goals, gains(game), game.board.end_conditions) == (4, {}, ())


def test_an_immediate_technology_may_be_forfeited_whole_but_not_kept(scenario):
    game = scenario().unlock("A5")
    assert legal(game) == {"do 3 thaler + 3 workers", "done"}
    play(game, "done", "recharge", "play SA1")
    assert (gains(game), game.players[0].technologies) == ({}, ("A5",))
    assert choices(game, "do") == {"develop", "1 worker", "2 thaler"}


def test_an_immediate_technology_that_cannot_be_used_may_be_unlocked(scenario):
    game = scenario().unlock("A6")
    assert (game.players[0].technologies, game.turn) == (("A6",), 1)


def test_a2_does_not_fire_for_the_energize_that_unlocks_it_but_for_the_next(scenario):
    s = scenario().building("Laboratory I", "Grimma 2").building("Residence I", "Grimma 1")
    game = s.turbine(3, "Grimma turbine 1").start("energize +1", "energize")
    play(game, "do energize +1", "power Grimma 2", "unlock A2")
    assert game.players[0].thaler == 4
    play(game, "do energize")
    assert game.players[0].thaler == 5


def test_a1_does_not_fire_for_the_pair_that_unlocks_it(scenario):
    s = scenario().player(workers=3).mine(4, "Brüx mine 2").pieces("Plauen 1")
    game = s.start("industrialize")
    play(game, "do industrialize", "turbine 4", "site Plauen turbine 1", "unlock A1")
    assert gains(game) == {"workers": -3}


def test_a_turbine_built_inside_an_energize_pays_after_it(scenario):
    game = scenario(experiment="B").building("Laboratory I", "Grimma 2").start("energize +4")
    play(game, "do energize +4", "unlock B3", "do industrialize anywhere")
    play(game, "turbine 2", "site Plauen turbine 1")
    assert gains(game) == {"achievements": 3 + 2, "workers": -2}


def test_nested_effects_finish_before_the_outer_ones_resume(scenario):
    s = scenario().player(technologies=["A4"]).building("Laboratory II", "Grimma 2")
    s.building("Laboratory I", "Grimma 3").turbine(3, "Grimma turbine 1")
    game = s.start("energize +4", "1 achievement")
    play(game, "do energize +4", "power Grimma 2", "do level 2 technology", "unlock A6")
    play(game, "do energize +4", "(power Grimma 3)", "do level 1 technology", "unlock A3")
    assert legal(game) == {"do urbanize -2 thaler", "done"}
    play(game, "done", "do 1 worker", "do 1 worker")
    assert legal(game) == {"do 1 achievement", "done"}
    assert gains(game) == {"achievements": 9, "workers": 2}


def test_a_nested_action_has_your_ongoing_effects(scenario):
    game = scenario().player(technologies=["A7"]).pieces("Leipzig 1").unlock("A3")
    play(game, "do urbanize -2 thaler", "build Factory IV", "site Praha 3")
    assert gains(game) == {"thaler": -(5 + 2 - 4)}


def test_discounts_that_add_up_to_more_than_the_cost_give_no_change(scenario):
    game = scenario().player(technologies=["A7"]).unlock("A3")
    play(game, "do urbanize -2 thaler", "build Factory I", "site Dresden 3")
    assert (gains(game), len(game.players[0].buildings)) == ({}, 1)


def test_a_nested_action_lacks_the_outer_tiles_modifier(scenario):
    s = scenario().player(thaler=20).lines("Plauen-Zwickau")
    s.building("Laboratory II", "Plauen 1").building("Residence III", "Zwickau 1")
    game = s.start("energize +1")
    play(game, "do energize +1", "power Plauen 1", "import 5 from Ruhr", "unlock A6")
    play(game, "do energize +4")
    assert amounts(game, "import")[0] == 2


def test_c5_without_a_worker_still_takes_the_tile(scenario):
    game = scenario(experiment="C").player(workers=0).board(market=MARKET).unlock("C5")
    play(game, "do tile -2 thaler as railway", "buy T02")
    assert ("T02" in game.players[0].pool, game.turn) == (True, 1)


def test_c5_places_a_railway_with_all_its_matches_on_an_opponents_turn(scenario):
    s = scenario().player(pool=["T09"]).railway("Leipzig-Riesa 1", "T06", reversed=True)
    s.player(seat=1, thaler=10).railway("Grimma-Chemnitz 1", "T01", seat=1, reversed=True)
    s.building("Laboratory II", "Grimma 2", seat=1).lines("Leipzig-Grimma").board(market=MARKET)
    game = s.start()
    play(game, "rail T09", "lay Grimma-Chemnitz 2 reversed", "done")
    play(game, "do energize +1", "import 5 from Ruhr", "unlock C5", "do tile -2 thaler as railway")
    play(game, "buy T02", "rail T02", "lay Leipzig-Riesa 2", "do 2 achievements", "done")
    assert (game.turn, game.current_player) == (0, 0)
    play(game, "do 1 achievement")
    assert [player.income.vp for player in game.players] == [4, 4]
    assert (game.turn, game.turn_player) == (1, 1)


class TestTheContractOfD7:
    @pytest.fixture
    def s(self, scenario):
        s = scenario(experiment="D").board(market=MARKET).contract("C07")
        return s.player(achievements=6, technologies=["D7"])

    def test_unlocked_by_a_match_it_opens_the_window_but_adds_no_match(self, s):
        s.player(thaler=20, technologies=[], pool=["T01"]).building("Laboratory III", "Grimma 2")
        game = s.lines("Leipzig-Grimma").start()
        play(game, "rail T01", "lay Grimma-Freiberg 1", "do energize +1", "unlock D7")
        assert legal(game) == {"fulfill C07", "done"}

    def test_the_window_closes_when_an_opponent_starts(self, s):
        game = s.player(pool=["T01"]).railway("Leipzig-Riesa 1", "T09", seat=1).start()
        play(game, "rail T01", "lay Leipzig-Riesa 2", "done", "do 1 achievement")
        assert (game.players[0].fulfilled, game.turn) == ((), 1)

    def test_a_railway_during_a_recharge_opens_the_window(self, s):
        game = s.player(achievements=24).start()
        play(game, "recharge", "marker 24", "unlock D5", "do tile -2 thaler as railway")
        play(game, "buy T02", "rail T02", "lay Leipzig-Riesa 1", "fulfill C07")
        assert game.players[0].vp == 4

    def test_a_nested_railway_gives_no_second_contract(self, s):
        game = s.player(achievements=17).contract("C37").start("1 achievement")
        play(game, "fulfill C37", "unlock D5", "do tile -2 thaler as railway")
        play(game, "buy T02", "rail T02", "lay Leipzig-Riesa 1")
        assert legal(game) == {"do 2 achievements", "done"}

    def test_the_window_is_still_open_around_your_older_halves(self, s):
        game = s.player(pool=["T01"]).railway("Leipzig-Riesa 1", "T09").start()
        play(game, "rail T01", "lay Leipzig-Riesa 2", "done", "do 1 achievement", "fulfill C07")
        assert gains(game) == {"workers": -1, "achievements": 1, "vp": 4, "vp_income": 4}

    def test_your_match_on_an_opponents_turn_has_no_window(self, s):
        game = s.railway("Leipzig-Riesa 1", "T09").turn_of(1).start()
        play(game, "rail SA3", "lay Leipzig-Riesa 2", "done")
        assert (game.current_player, legal(game)) == (0, {"do 1 achievement", "done"})
