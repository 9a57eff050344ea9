"""The Chaining tiles: Shipping, Deal and Park."""

import pytest

from tests.scenario import choices, gains, legal, play


@pytest.fixture(params=[("A", "Shipping", []), ("G", "Deal", ["G5"]), ("L", "Park", ["L3"])])
def chaining(request, australia):
    """A scenario with a Chaining tile in the pool beside Shipping and T02, and that tile."""
    experiment, tile, unlocked = request.param
    pool = sorted({tile, "T02"} - {"Shipping"})
    return australia(experiment).player(technologies=unlocked, pool=pool), tile


def test_each_seat_starts_with_a_shipping_tile(new):
    game = new(3, expansions=("australia",), experiments=("A", "B", "C"))
    assert [(len(p.pool), "Shipping" in p.pool) for p in game.players] == [(6, True)] * 3


def test_a_chaining_tile_is_never_a_railway(chaining):
    s, tile = chaining
    game = s.start()
    assert (f"play {tile}" in legal(game), choices(game, "rail")) == (True, {"T02"})


def test_one_tile_may_follow_it_but_no_second_chaining_tile(chaining):
    s, tile = chaining
    game = s.start()
    play(game, f"play {tile}")
    assert choices(game, "play") == set()
    play(game, "done")
    assert legal(game) == {"play T02", "play Directive", "done"}
    play(game, "play T02")
    assert legal(game) == {"do 2 achievements", "do develop -1 thaler", "done"}
    play(game, "do 2 achievements", "done")
    assert (gains(game), game.turn) == ({"achievements": 2}, 1)


def test_both_tiles_fill_one_slot_for_income_and_return_to_the_pool(chaining):
    s, tile = chaining
    game = s.player(income={"vp": 14}).start()
    play(game, f"play {tile}", "done", "play T02", "done", "play Directive", "done", "recharge")
    assert gains(game)["vp"] == 1
    assert game.players[0].pool == game.at(0).players[0].pool


def test_the_following_tile_is_optional(australia):
    game = australia().start()
    play(game, "play Shipping", "do boat", "boat Sydney-Hobart", "done")
    assert (game.turn, game.players[0].played) == (1, ("Shipping",))


def test_the_boat_is_in_place_for_the_following_tile(australia):
    game = australia().pieces("Brisbane 1").start()
    play(game, "play Shipping", "do boat", "boat Sydney-Hobart", "play SA3", "do urbanize")
    play(game, "build Factory I")
    assert "Hobart 2" in choices(game, "site")


def test_a_chaining_tile_needs_a_free_slot_and_its_follower_does_not(australia):
    assert choices(australia().player(played=8).start(), "play") == set()
    game = australia().player(played=7).start()
    play(game, "play Shipping", "done", "play SA1")
    assert len(game.players[0].played) == 9


@pytest.mark.parametrize(
    "before",
    [[], ["do boat", "boat Sydney-Hobart"], ["done", "play SA1"]],
)
def test_one_contract_may_be_fulfilled_around_either_tile(australia, before):
    game = australia().player(achievements=13).contract("C07").contract("C27").start()
    play(game, "play Shipping", *before, "fulfill C07")
    assert (gains(game)["vp"], choices(game, "fulfill")) == (4, set())


def test_the_following_tile_brings_no_second_contract(australia):
    game = australia().player(achievements=13).contract("C07").contract("C27").start()
    play(game, "play Shipping", "fulfill C07", "done", "play SA1")
    assert (game.current_player, choices(game, "fulfill")) == (0, set())


def test_chaining_tiles_count_as_action_tiles(chaining):
    s, tile = chaining
    game = s.player(pool=6 if tile == "Shipping" else 5).contract("C06B").start()
    assert len(game.players[0].pool) == 9
    play(game, f"play {tile}")
    assert choices(game, "fulfill") == {"C06B"}


def test_the_deal_tile_is_played_without_australia(having):
    s = having("G5").player(pool=["Deal"]).board(offer=["C05", "C06", "C18", "C19"])
    game = s.start()
    play(game, "play Deal", "do contract", "take C05", "space 1")
    assert (gains(game), legal(game)) == ({"thaler": 2}, {"play Directive", "done"})
