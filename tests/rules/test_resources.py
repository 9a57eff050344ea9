"""Gaining Workers, Uranium and income, and converting Uranium to Workers and Workers to Thaler."""

import pytest

from tests.scenario import choices, cubes, gains, legal, play

EIGHTEEN_SPACES = (
    *("Leipzig-Riesa", "Chemnitz-Plauen", "Plauen-Joachimsthal", "Karlsbad-Praha"),
    *("Grimma-Chemnitz", "Freiberg-Riesa", "Riesa-Dresden"),
)


def test_a_worker_from_an_empty_reserve_is_a_thaler_unit_by_unit(scenario):
    game = scenario().player(workers=17).unlock("A5")
    play(game, "do 3 thaler + 3 workers")
    assert gains(game) == {"workers": 1, "thaler": 5}


def test_workers_on_railways_are_missing_from_the_reserve(scenario):
    game = scenario().player(workers=16).lines("Leipzig-Riesa").start("1 worker or 2 thaler")
    play(game, "do 1 worker")
    assert gains(game) == {"thaler": 1}


def test_the_player_picks_the_mine_for_each_cube(scenario):
    s = scenario().mine(1, "Brüx mine 2").mine(2, "Aussig mine 1", uranium=1)
    game = s.mine(4, "Preßnitz mine 2", uranium=2).pending("uranium", count=2).start()
    assert legal(game) == {"store 1", "store 2"}
    play(game, "store 2", "(store 1)")
    assert cubes(game) == {1: 1, 2: 2, 4: 2}


def test_cubes_without_room_become_workers(scenario):
    game = scenario().mine(2, "Brüx mine 2", uranium=1).start("contract x2")
    play(game, "do contract x2", f"take {game.board.offer[0]}", "space 3")
    assert gains(game) == {"uranium": 1, "workers": 1}


def test_a_cube_with_no_mine_and_no_reserve_becomes_a_thaler(scenario):
    game = scenario().player(workers=18).start("contract")
    play(game, "do contract", f"take {game.board.offer[0]}", "space 3")
    assert gains(game) == {"thaler": 1}


def test_income_steps_fill_the_track_before_they_give_vp(scenario):
    game = scenario().player(income={"vp": 13}).pending("income", count=3).start()
    play(game, "advance vp vp vp")
    assert gains(game) == {"vp_income": 1, "vp": 2}


def test_any_income_may_be_split_and_may_name_a_full_track(scenario):
    game = scenario().player(income={"thaler": 14}).pending("income", count=3).start()
    assert len(choices(game, "advance")) == 10
    play(game, "advance thaler workers vp")
    assert gains(game) == {"vp": 1, "worker_income": 1, "vp_income": 1}


def test_thaler_tokens_and_vp_have_no_upper_limit(scenario):
    s = scenario().player(thaler=70_000, achievements=70_000, vp=70_000).contract("C07")
    game = s.start("1 worker or 2 thaler", "2 achievements")
    play(game, "do 2 thaler", "do 2 achievements", "fulfill C07")
    assert gains(game) == {"thaler": 2, "achievements": 2, "vp": 4}


class TestConversionsWhenShort:
    def test_none_is_offered_while_the_cost_can_be_paid(self, scenario):
        game = scenario().mine(1, "Chemnitz mine 1", uranium=2).start()
        for action in ("play SA3", "do urbanize", "build Factory I"):
            assert choices(game, "convert") == set()
            play(game, action)
        assert gains(game) == {"thaler": -2}

    def test_workers_and_cubes_count_toward_what_is_affordable(self, scenario):
        s = scenario().player(thaler=1, workers=1).mine(1, "Chemnitz mine 1", uranium=1)
        game = s.start("urbanize")
        play(game, "do urbanize")
        assert choices(game, "build") == {"Factory I", "Factory II"}

    @pytest.mark.parametrize(("sold", "lost"), [("worker", "workers"), ("uranium 1", "uranium")])
    def test_the_player_chooses_between_a_worker_and_a_cube(self, scenario, sold, lost):
        s = scenario().player(thaler=1, workers=1).mine(1, "Chemnitz mine 1", uranium=1)
        game = s.start("urbanize")
        play(game, "do urbanize", "build Factory I", "(site Chemnitz 1)")
        assert legal(game) == {"convert worker", "convert uranium 1"}
        play(game, f"convert {sold}")
        assert gains(game) == {"thaler": -1, lost: -1}

    def test_the_player_chooses_whose_cube_pays_for_a_worker(self, scenario):
        s = scenario().player(workers=0).mine(1, "Brüx mine 2", uranium=1)
        game = s.mine(2, "Aussig mine 1", uranium=1).start()
        play(game, "rail SA3", "lay Riesa-Dresden 1")
        assert legal(game) == {"convert uranium 1", "convert uranium 2"}
        play(game, "convert uranium 2")
        assert cubes(game) == {1: 1, 2: 0}
        assert game.players[0].workers == 0

    def test_thaler_never_become_workers(self, scenario):
        game = scenario().player(thaler=20, workers=0).start()
        assert choices(game, "rail") == set()
        play(game, "play SA3")
        assert choices(game, "do") == {"urbanize"}

    @pytest.mark.parametrize(("workers", "red_is_affordable"), [(1, False), (2, True)])
    def test_one_worker_cannot_pay_twice(self, scenario, workers, red_is_affordable):
        game = scenario().player(thaler=1, workers=workers).start("industrialize")
        play(game, "do industrialize", "mine 1")
        assert ("site Brüx mine 1" in legal(game)) == red_is_affordable

    @pytest.mark.parametrize(("uranium", "can_energize"), [(1, False), (2, True)])
    def test_one_cube_cannot_be_burnt_and_sold(self, scenario, uranium, can_energize):
        s = scenario().player(thaler=0, workers=0).board(nucleums=["Plauen"])
        s.lines("Chemnitz-Plauen").mine(1, "Chemnitz mine 1", uranium=uranium)
        game = s.building("Factory I", "Chemnitz 1").start("energize", "1 achievement")
        assert ("do energize" in legal(game)) == can_energize

    def test_a_cube_buys_no_railway_worker_from_an_empty_reserve(self, scenario):
        s = scenario(4).player(workers=0).lines(*EIGHTEEN_SPACES)
        game = s.mine(1, "Brüx mine 1", uranium=3).start()
        assert choices(game, "rail") == set()

    def test_a_cube_pays_a_thaler_with_an_empty_reserve(self, scenario):
        s = scenario(4).player(thaler=0, workers=0).lines(*EIGHTEEN_SPACES)
        game = s.mine(1, "Brüx mine 1", uranium=3).start()
        play(game, "play SA4", "do pay 1 thaler for 1 any income", "advance vp")
        assert gains(game) == {"uranium": -1, "vp_income": 1}


class TestConversionsAtAnyTime:
    @pytest.fixture
    def s(self, scenario):
        return scenario(conversions="any_time")

    def test_they_come_before_the_turn_is_opened_and_do_not_use_it(self, s):
        game = s.mine(1, "Brüx mine 2", uranium=1).start()
        play(game, "convert uranium 1")
        assert gains(game) == {"uranium": -1, "workers": 1}
        play(game, "convert worker", "convert worker", "convert worker")
        assert gains(game) == {"uranium": -1, "workers": -2, "thaler": 3}
        assert choices(game, "convert") == set()
        assert (game.current_player, game.turn) == (0, 0)

    def test_a_cube_gives_a_thaler_with_an_empty_reserve(self, s):
        game = s.player(workers=18).mine(1, "Brüx mine 2", uranium=1).start()
        play(game, "convert uranium 1")
        assert gains(game) == {"uranium": -1, "thaler": 1}

    def test_a_gained_cube_may_become_a_worker_although_there_is_room(self, s):
        game = s.mine(1, "Brüx mine 2").pending("uranium", count=2).start()
        play(game, "store as worker", "store 1")
        assert gains(game) == {"uranium": 1, "workers": 1}

    def test_a_cube_may_be_sold_between_the_cubes_of_one_gain(self, s):
        s.mine(2, "Brüx mine 2", uranium=2).mine(4, "Aussig mine 1", uranium=1)
        game = s.pending("uranium", count=2).start()
        play(game, "store 4")
        assert choices(game, "store") == {"as worker"}
        play(game, "convert uranium 2", "store 2")
        assert cubes(game) == {2: 2, 4: 2}
        assert gains(game) == {"uranium": 1, "workers": 1}

    def test_the_worker_that_an_action_needs_cannot_be_sold(self, s):
        game = s.start()
        play(game, "rail SA3", "convert worker")
        assert choices(game, "convert") == set()

    def test_an_opponent_converts_only_while_deciding(self, s):
        s.railway("Leipzig-Riesa 1", "T06", seat=1, reversed=True).player(workers=1, pool=["T02"])
        game = s.start()
        play(game, "rail T02", "lay Leipzig-Riesa 2")
        assert choices(game, "convert") == set()
        play(game, "done", "convert worker")
        assert gains(game, 1) == {"workers": -1, "thaler": 1}
        assert (game.current_player, game.turn_player) == (1, 0)
