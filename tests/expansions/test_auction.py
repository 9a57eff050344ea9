"""The auction for the order in which Experiments are picked."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, play


def bidders(game, *actions):
    """Play the actions, and give the seat that took each."""
    seats = []
    for action in actions:
        seats.append(game.current_player)
        play(game, action)
    return seats


def picking_order(game):
    """Let everyone pick. A seat whose pick is forced comes last."""
    seats = []
    while offered := choices(game, "experiment"):
        seats += bidders(game, f"experiment {min(offered - {'J'})}")
    return seats + [seat for seat in range(game.num_seats) if seat not in seats]


def losses(game):
    return [-score.auction for score in game.score_breakdown()]


@pytest.mark.parametrize("expansions", [(), ("australia",), ("eri",)])
def test_example_of_four_bidders_who_lose_7_0_15_and_12_vp(new, expansions):
    game = new(4, auction=True, expansions=expansions)
    assert bidders(game, "bid 1", "bid 3", "bid 4", "bid 6", "bid 7", "pass") == [0, 1, 2, 3, 0, 1]
    assert bidders(game, "bid 8", "bid 10", "pass") == [2, 3, 0]
    assert bidders(game, "bid 11", "bid 12", "bid 15", "pass") == [2, 3, 2, 3]
    assert picking_order(game) == [2, 3, 0, 1]
    assert losses(game) == [7, 0, 15, 12]


def test_a_bid_is_at_least_1_higher_than_the_last_and_at_most_50(new):
    game = new(3, auction=True)
    assert legal(game) == {"pass", *(f"bid {amount}" for amount in range(1, 51))}
    play(game, "bid 47")
    assert amounts(game, "bid") == [48, 49, 50]


def test_the_first_to_pass_pays_nothing_even_after_bidding(new):
    game = new(2, auction=True)
    play(game, "bid 2", "bid 5", "pass")
    assert (picking_order(game), losses(game)) == ([1, 0], [0, 5])


def test_a_seat_that_never_bid_pays_nothing(new):
    game = new(3, auction=True)
    play(game, "bid 4", "pass", "pass")
    assert (picking_order(game), losses(game)) == ([0, 2, 1], [4, 0, 0])


def test_without_a_bid_the_seats_pick_in_reverse_order(new):
    game = new(4, auction=True)
    assert bidders(game, "pass", "pass", "pass") == [0, 1, 2]
    assert (picking_order(game), losses(game)) == ([3, 2, 1, 0], [0, 0, 0, 0])


def test_the_auction_changes_neither_the_turn_order_nor_the_track(new):
    game = new(3, auction=True)
    play(game, "pass", "bid 9", "pass")
    assert picking_order(game) == [1, 2, 0]
    assert [player.vp for player in game.players] == [0, 0, 0]
    assert bidders(game, "recharge", "recharge", "recharge") == [0, 1, 2]


def test_the_experiments_are_revealed_before_the_bidding(new):
    game = new(3, auction=True, expansions=("eri",))
    assert (len(game.board.experiments), "pass" in legal(game)) == (4, True)


def at_the_first_turn(new, bid, **options):
    """The position after seat 0 has won an auction, as data."""
    game = new(2, auction=True, **options)
    play(game, f"bid {bid}", "pass", "experiment C", "experiment A")
    return game.to_dict()


def test_a_bid_is_lost_in_the_final_score_and_does_not_keep_a_seat_from_the_flag(engine, new):
    position = at_the_first_turn(new, 20)
    position["players"][0] |= {"vp": 69, "workers": 0, "thaler": 1}
    position["players"][0]["income"]["thaler"] = 14
    game = engine.from_dict(position)
    play(game, "play SC2", "do 1 thaler income")
    assert (gains(game), game.board.end_conditions) == ({"vp": 1 + 3}, ("vp",))
    assert final_score(game).total == 73 + 10 - 20


def test_a_bid_does_not_keep_a_seat_from_paying_its_patron(engine, new):
    position = at_the_first_turn(new, 20, expansions=("eri",), offer=12, patrons=True)
    position["players"][0]["vp"] = 5
    assert "patron" in legal(engine.from_dict(position))
