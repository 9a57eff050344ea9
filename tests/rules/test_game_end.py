"""The five end conditions, the last round, and games that never end."""

import pytest

from tests.scenario import gains, legal, play

MARKET = ["T02", "T03", "T04", "T05", "T06"]
OFFER = ["C05", "C06", "C18", "C19"]
SEVEN = ["A1", "A2", "A3", "A4", "A6", "A7", "A8"]


def score(s, level=1):
    game = s.pending("technology", level=level).start()
    play(game, "score")
    return game


def remaining_turns(game):
    order = []
    while not game.is_over and len(order) < 12:
        order.append(game.turn_player)
        play(game, "recharge")
    return order


@pytest.mark.parametrize(
    ("left", "second", "met"),
    [
        (1, "done", ("tiles",)),
        (2, "done", ()),
        (2, "buy T05", ("tiles",)),
        (1, "buy T05", ("tiles",)),
    ],
)
def test_drawing_the_last_tile(scenario, left, second, met):
    game = scenario().board(market=MARKET).decks(tiles=left).start("develop")
    play(game, "do develop", "buy T06", second)
    assert (game.board.end_conditions, game.players[0].vp) == (met, 3 * len(met))


def test_a_tile_taken_by_a_technology_can_empty_the_deck(scenario):
    game = scenario(experiment="C").board(market=MARKET).decks(tiles=1).unlock("C5")
    play(game, "do tile -2 thaler as railway", "buy T02")
    assert (game.board.end_conditions, gains(game)) == (("tiles",), {"vp": 3})


def test_an_empty_deck_pays_nobody_again(scenario):
    game = scenario().board(market=MARKET).decks(tiles=0).start("develop")
    play(game, "do develop", "buy T06", "done")
    assert gains(game) == {}


@pytest.mark.parametrize(
    ("silver", "gold", "met"), [(1, 0, ("contracts",)), (0, 1, ("contracts",)), (1, 1, ())]
)
def test_drawing_the_last_contract_of_both_stacks(scenario, silver, gold, met):
    game = scenario().board(offer=OFFER).decks(silver=silver, gold=gold).start("contract")
    play(game, "do contract", "take C05", "space 1")
    assert (game.board.end_conditions, game.players[0].vp) == (met, 3 * len(met))
    assert None not in game.board.offer


def test_the_last_player_to_recharge_a_third_time(scenario):
    game = scenario().player(markers=[0, 0]).player(seat=1, markers=[0, 0]).start()
    play(game, "recharge")
    assert game.board.end_conditions == ()
    play(game, "recharge", "recharge", "recharge")
    assert game.board.end_conditions == ("recharges",)
    assert [player.vp for player in game.players] == [0, 3]


def test_unlocking_the_eighth_technology_pays_before_its_effect(scenario):
    game = scenario().player(technologies=SEVEN).unlock("A5")
    assert (game.board.end_conditions, gains(game)) == (("technologies",), {"vp": 3})
    assert "do 3 thaler + 3 workers" in legal(game)


def test_vp_instead_of_the_eighth_technology_meet_nothing(scenario):
    assert score(scenario().player(technologies=SEVEN), 3).board.end_conditions == ()


def test_only_the_first_player_with_eight_technologies_is_paid(scenario):
    s = scenario().player(seat=1, technologies=[f"C{number}" for number in range(1, 9)])
    assert gains(s.player(technologies=SEVEN).unlock("A5")) == {}


@pytest.mark.parametrize(("before", "after", "met"), [(68, 69, ()), (69, 73, ("vp",))])
def test_reaching_70_vp(scenario, before, after, met):
    game = score(scenario().player(vp=before))
    assert (game.players[0].vp, game.board.end_conditions) == (after, met)


def test_only_the_first_player_at_70_is_paid(scenario):
    assert gains(score(scenario().player(vp=69).player(seat=1, vp=73))) == {"vp": 1}


def test_the_3_vp_of_one_condition_can_reach_70(scenario):
    game = scenario().player(vp=67, technologies=SEVEN).unlock("A5")
    assert (game.players[0].vp, game.board.end_conditions) == (73, ("technologies", "vp"))


def test_vp_of_the_final_scoring_do_not_reach_70(scenario):
    game = score(scenario().player(vp=60, income={"vp": 14}))
    assert game.scores()[0] > 70
    assert game.board.end_conditions == ()


def test_on_kings_day_the_first_player_clockwise_at_70_is_paid(scenario):
    s = scenario(3).turn_of(1).player(vp=69, markers=[9]).player(seat=2, vp=68, markers=[7])
    game = s.start()
    play(game, "recharge")
    assert [player.vp for player in game.players] == [75, 0, 73]


def test_kings_day_comes_before_the_3_vp_for_the_third_recharge(scenario):
    game = scenario().player(vp=67, markers=[0, 0]).player(seat=1, vp=64, markers=[0, 0, 5]).start()
    play(game, "recharge")
    assert [player.vp for player in game.players] == [70, 73]


@pytest.mark.parametrize(
    ("players", "empty", "triggered"),
    [
        (2, {"tiles": 0}, False),
        (2, {"tiles": 0, "silver": 0, "gold": 0}, True),
        (3, {}, False),
        (3, {"tiles": 0}, True),
        (4, {}, False),
        (4, {"silver": 0, "gold": 0}, True),
    ],
)
def test_two_conditions_end_the_game_or_three_with_two_players(scenario, players, empty, triggered):
    game = score(scenario(players).decks(**empty).player(vp=69))
    assert (game.board.turns_left is not None) == triggered


@pytest.mark.parametrize(
    ("seat", "turns"), [(0, [1, 2, 0, 1, 2]), (1, [2, 0, 1, 2]), (2, [0, 1, 2])]
)
def test_the_round_is_finished_and_one_more_is_played(scenario, seat, turns):
    game = score(scenario(3).decks(tiles=0).turn_of(seat).player(seat=seat, vp=69))
    assert remaining_turns(game) == turns
    assert (game.truncated, game.current_player, game.legal_actions()) == (False, None, [])


def test_a_condition_met_out_of_turn_pays_its_player_and_counts_from_the_turn(scenario):
    s = scenario(3).decks(tiles=1).board(market=MARKET).railway("Freiberg-Riesa 1", "T01")
    game = s.player(seat=1, vp=70).turn_of(2).player(seat=2, pool=["T09"]).start()
    play(game, "rail T09", "lay Freiberg-Riesa 2 reversed", "done", "do develop", "buy T06", "done")
    assert [player.vp for player in game.players] == [3, 70, 0]
    assert remaining_turns(game) == [0, 1, 2]


def test_a_later_condition_pays_and_does_not_move_the_end(scenario):
    s = scenario(3).decks(tiles=0, silver=0, gold=0).turn_of(2)
    game = s.player(vp=69, played=1, income={"vp": 1}).start()
    assert remaining_turns(game) == [2, 0, 1, 2]
    assert game.players[0].vp == 73


def test_the_highest_score_wins_and_a_tie_is_shared(scenario):
    s = scenario(3).decks(tiles=0, silver=0, gold=0).player(vp=20).player(seat=1, vp=19)
    game = s.player(seat=2, vp=20).start()
    assert (list(game.winners()), list(game.returns())) == ([], [0, 0, 0])
    remaining_turns(game)
    assert (list(game.winners()), list(game.returns())) == ([0, 2], [0.5, 0, 0.5])


def test_players_who_only_recharge_are_stopped_after_200_turns_each(scenario):
    game = scenario().start()
    play(game, *["recharge"] * 399)
    assert not game.is_over
    play(game, "recharge")
    assert (game.is_over, game.truncated, game.board.end_conditions) == (True, True, ("recharges",))


def test_a_truncated_game_is_won_on_score(scenario):
    game = scenario(max_turns=3).player(vp=10).start()
    assert remaining_turns(game) == [0, 1, 0]
    assert (game.truncated, list(game.winners())) == (True, [0])


def test_a_game_that_ends_on_the_last_allowed_turn_is_not_truncated(scenario):
    game = scenario(3, max_turns=6).decks(tiles=0, silver=0, gold=0).start()
    assert len(remaining_turns(game)) == 6
    assert not game.truncated
