"""Develop, and other ways to take a tile from the market."""

import pytest

from tests.scenario import choices, gains, legal, play

MARKET = ["T01", "T02", "T03", "T04", "T05"]


@pytest.fixture
def s(scenario):
    return scenario(chance="explicit").player(thaler=10).board(market=MARKET)


@pytest.mark.parametrize(
    ("effect", "choice", "cost"),
    [
        ("develop", ["buy T01", "done"], 2),
        ("develop", ["buy T02", "done"], 2),
        ("develop", ["buy T03", "done"], 1),
        ("develop", ["buy T04", "done"], 1),
        ("develop", ["buy T05", "done"], 0),
        ("develop", ["buy T01", "buy T02"], 6),
        ("develop", ["buy T05", "buy T04"], 3),
        ("develop", ["buy T03", "buy T02"], 5),
        ("develop -1 thaler", ["buy T05", "done"], 0),
        ("develop -1 thaler", ["buy T01", "buy T03"], 4),
        ("develop -2 thaler", ["buy T03", "done"], 0),
        ("develop -2 thaler", ["buy T05", "buy T04"], 1),
    ],
)
def test_prices_stay_put_and_a_second_tile_costs_2_more(s, effect, choice, cost):
    game = s.start(effect)
    play(game, f"do {effect}", *choice)
    assert game.players[0].thaler == 10 - cost


def test_the_market_slides_right_and_refills_after_both_purchases(s):
    game = s.start("develop")
    play(game, "do develop", "buy T04")
    assert legal(game) == {"buy T01", "buy T02", "buy T03", "buy T05", "done"}
    play(game, "buy T02", "draw T08", "draw T09")
    assert game.board.market == ("T09", "T08", "T01", "T03", "T05")
    assert {"T02", "T04"} <= set(game.players[0].pool)
    assert game.turn == 1


def test_without_a_deck_the_dear_slots_stay_empty(s):
    game = s.decks(tiles=0).start("develop")
    play(game, "do develop", "buy T05", "buy T03")
    assert game.board.market == (None, None, "T01", "T02", "T04")


def test_an_empty_market_bars_develop(s):
    s.board(market=[None, None, None, None, "T05"]).decks(tiles=0)
    game = s.start("develop", "develop -1 thaler")
    play(game, "do develop", "(buy T05)")
    assert game.turn == 1  # The other half was not offered.


def test_a_tile_taken_by_a_technology_has_no_second_purchase(scenario):
    s = scenario(experiment="C", chance="explicit").player(thaler=10).board(market=MARKET)
    game = s.unlock("C5")
    play(game, "do tile -2 thaler as railway", "buy T01", "draw T09")
    assert game.board.market == ("T09", "T02", "T03", "T04", "T05")
    assert (gains(game), choices(game, "buy")) == ({}, set())
