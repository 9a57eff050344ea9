"""Playing a tile: its halves, the Special Directive, Subsidize and the Contract windows."""

import pytest

from tests.scenario import choices, gains, legal, play

MARKET = ["T01", "T02", "T03", "T04", "T05"]


def test_a_turn_is_a_tile_a_railway_or_a_recharge(scenario):
    assert legal(scenario().start()) == {
        *("play SA1", "play SA2", "play SA3", "play SA4", "play Directive"),
        *("rail SA1", "rail SA2", "rail SA3", "rail SA4"),
        "recharge",
    }


def test_turns_pass_clockwise(scenario):
    game, order = scenario(4).start(), []
    for _ in range(5):
        order.append(game.turn_player)
        play(game, "recharge")
    assert order == [0, 1, 2, 3, 0]
    assert game.turn == 5


def test_both_halves_may_be_skipped_and_the_tile_still_fills_a_slot(scenario):
    game = scenario().start()
    play(game, "play SA3", "done")
    assert game.players[0].played == ("SA3",)
    assert "SA3" not in game.players[0].pool
    assert (gains(game), game.turn_player) == ({}, 1)


@pytest.mark.parametrize(
    ("first", "second"), [("2 achievements", "develop -1 thaler"), ("1 achievement", "contract x2")]
)
def test_each_half_is_resolved_once(scenario, first, second):
    game = scenario().start(first, second)
    assert legal(game) == {f"do {first}", f"do {second}", "done"}
    play(game, f"do {first}")
    assert legal(game) == {f"do {second}", "done"}


def test_the_second_half_may_come_first_and_fund_the_other(scenario):
    game = scenario().player(thaler=0, workers=0).board(market=MARKET).start()
    play(game, "play SA1", "do 2 thaler", "do develop", "buy T01")
    assert "T01" in game.players[0].pool


def test_a_discount_belongs_to_its_own_half(scenario):
    game = scenario().player(pool=["T07"]).start()
    play(game, "play T07", "do urbanize", "build Residence I", "site Leipzig 1")
    assert gains(game) == {"thaler": -2}
    play(game, "do urbanize -1 thaler", "build Factory I", "site Leipzig 4")
    assert gains(game) == {"thaler": -3}


@pytest.mark.parametrize(("played", "can_play"), [(7, True), (8, False)])
def test_the_player_board_holds_eight_tiles(scenario, played, can_play):
    game = scenario().player(played=played).start()
    assert bool(choices(game, "play")) == can_play
    assert "rail SA1" in legal(game)


def test_recharge_is_left_when_nothing_else_is(scenario):
    game = scenario().player(pool=[], played=["Directive"]).start()
    assert legal(game) == {"recharge"}
    assert game.current_player == 0


def test_the_special_directive_gives_one_main_action_with_a_discount(scenario):
    game = scenario().building("Residence I", "Plauen 1").board(market=MARKET).start()
    play(game, "play Directive")
    assert choices(game, "do") == {
        f"{action} -1 thaler" for action in ("industrialize", "develop", "energize")
    } | {"contract"}
    play(game, "do develop -1 thaler", "buy T01", "done")
    assert (gains(game), game.turn_player) == ({"thaler": -1}, 1)


def test_the_special_directive_urbanizes_for_1_thaler_less(scenario):
    game = scenario().start()
    play(game, "play Directive", "do urbanize -1 thaler", "build Factory II", "site Dresden 3")
    assert (gains(game), game.turn_player) == ({"thaler": -2}, 1)


@pytest.mark.parametrize(
    ("half", "actions", "result"),
    [
        ("1 worker or 2 thaler", ["do 2 thaler"], {"thaler": 2}),
        ("1 worker or 2 thaler", ["do 1 worker"], {"workers": 1}),
        ("1 thaler income", ["do 1 thaler income"], {"thaler_income": 1}),
        ("1 worker income", ["do 1 worker income"], {"worker_income": 1}),
        ("1 vp income", ["do 1 vp income"], {"vp_income": 1}),
        ("1 achievement", ["do 1 achievement"], {"achievements": 1}),
        ("2 achievements", ["do 2 achievements"], {"achievements": 2}),
        ("1 any income", ["do 1 any income", "advance workers"], {"worker_income": 1}),
        (
            "pay 1 thaler for 1 any income",
            ["do pay 1 thaler for 1 any income", "advance thaler"],
            {"thaler": -1, "thaler_income": 1},
        ),
    ],
)
def test_subsidize(scenario, half, actions, result):
    game = scenario().start(half)
    play(game, *actions)
    assert (gains(game), game.turn_player) == (result, 1)


def test_the_paid_income_step_needs_something_to_pay_with(scenario):
    game = scenario().player(thaler=0, workers=0).start()
    play(game, "play SA4")
    assert (gains(game), game.turn_player) == ({}, 1)


class TestContractWindows:
    @pytest.fixture
    def s(self, scenario):
        """Seat 0 can fulfill C07, for 4 VP."""
        return scenario().player(achievements=6).contract("C07")

    @pytest.mark.parametrize("position", [0, 1, 2], ids=["before", "between", "after"])
    def test_around_the_two_actions(self, s, position):
        game = s.start("1 achievement", "1 thaler income")
        actions = ["do 1 achievement", "do 1 thaler income"]
        actions.insert(position, "fulfill C07")
        play(game, *actions)
        assert gains(game) == {"achievements": 1, "thaler_income": 1, "vp": 4}
        assert game.turn_player == 1

    def test_not_before_the_tile_nor_inside_an_action(self, s):
        game = s.start()
        assert choices(game, "fulfill") == set()
        play(game, "play SA3", "do urbanize")
        assert choices(game, "fulfill") == set()
        play(game, "build Residence I")
        assert choices(game, "fulfill") == set()

    def test_not_inside_a_nested_effect(self, s):
        game = s.pending("technology", level=1).start("1 achievement")
        play(game, "unlock A3")
        assert choices(game, "fulfill") == set()
        play(game, "done")
        assert choices(game, "fulfill") == {"C07"}

    def test_before_the_special_directive_names_its_action(self, s):
        game = s.start()
        play(game, "play Directive", "fulfill C07")
        assert {"urbanize -1 thaler", "develop -1 thaler"} <= choices(game, "do")

    def test_after_the_action_of_the_special_directive(self, s):
        game = s.start()
        play(game, "play Directive", "do urbanize -1 thaler", "build Residence I", "site Leipzig 1")
        assert legal(game) == {"fulfill C07", "done"}

    def test_fulfilling_is_never_automatic(self, s):
        game = s.start("1 achievement")
        play(game, "do 1 achievement", "done")
        assert (game.players[0].fulfilled, game.turn_player) == ((), 1)

    def test_one_contract_a_turn_purple_included(self, s):
        game = s.player(achievements=17).contract("C37").start()
        play(game, "play SA1")
        assert choices(game, "fulfill") == {"C07", "C37"}
        play(game, "fulfill C37", "score")
        assert choices(game, "fulfill") == set()
        play(game, "done", "recharge", "play SA2")
        assert choices(game, "fulfill") == {"C07"}

    def test_not_on_a_railway_turn(self, s):
        game = s.start()
        play(game, "rail SA1", "lay Leipzig-Grimma 1")
        assert legal(game) == {"do 1 worker", "do 2 thaler", "done"}

    def test_not_on_a_recharge_turn(self, s):
        game = s.start()
        play(game, "recharge")
        assert choices(game, "fulfill") == set()
        play(game, "marker 0")
        assert game.turn_player == 1

    def test_not_on_another_players_turn(self, s):
        s.railway("Leipzig-Riesa 1", "T06", reversed=True)
        game = s.turn_of(1).player(seat=1, pool=["T02"]).start()
        play(game, "rail T02", "lay Leipzig-Riesa 2", "done")
        assert (game.current_player, legal(game)) == (0, {"do 1 achievement", "done"})
