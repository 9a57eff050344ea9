"""The requirement and the reward of each of Australia's 11 Contracts."""

import pytest

from tests.scenario import choices, gains, play

MARKET = ["T01", "T02", "T03", "T04", "T05"]
LANES = ("Brisbane-Sydney", "Sydney-Hobart", "Latrobe-Launceston", "Adelaide-Melbourne")


# Each requirement is a function that gives seat 0 exactly n of what it counts, and a near miss.


def tiles(s, n):
    s.player(pool=n - 8, played=2).lines("Toongi-Sydney")  # With the six starting tiles.


def coal_mines(s, n):
    s.coal_mines(*("Toongi", "Latrobe", "Newcastle")[:n]).pieces("Toongi mine 1")


def boats(s, n):
    s.boats(*LANES[:n]).boats(*LANES, seat=1)


def mine_colors(s, n):
    s.pieces(*("Toongi mine 1", "Latrobe mine 1")[:n], "Olympic Dam mine 1", "Melbourne 1")
    s.coal_mines("Toongi", *("Mount Thorley", "Newcastle")[: max(n - 2, 0)])


def in_tasmania(s, n):
    s.pieces(*("Launceston 1",)[:n], "Hobart turbine 1", "Sydney 1").coal_mines("Launceston")


def energized_in_tasmania(s, n):
    s.pieces(*("Launceston 1", "Hobart 2")[:n], "Sydney 1", energized=True).pieces("Launceston 2")


# What is counted, how many are needed, the level of the Technology, and the other rewards.
CONTRACTS = {
    "C06B": (tiles, 9, 1, {"workers": 1}),
    "C51": (coal_mines, 1, 0, {"vp": 3}),
    "C52": (boats, 2, 1, {"worker_income": 1}),
    "C53": (mine_colors, 2, 1, {"thaler_income": 2}),
    "C54": (in_tasmania, 1, 1, {}),
    "C26B": (tiles, 12, 2, {"workers": 2, "vp": 5}),
    "C55": (coal_mines, 3, 0, {"vp": 6}),
    "C56": (boats, 4, 2, {"vp": 3, "worker_income": 2}),
    "C57": (mine_colors, 3, 2, {"thaler_income": 2}),
    "C58": (energized_in_tasmania, 2, 2, {"thaler": 4}),
    "C59": (mine_colors, 4, 3, {"vp": 6, "thaler_income": 2}),
}
TECHNOLOGIES_UP_TO_LEVEL = (0, 3, 6, 8)


def window_with(australia, name, missing=0):
    requirement, needed, _, _ = CONTRACTS[name]
    s = australia(expansions=("australia",)).contract(name).board(market=MARKET)
    requirement(s, needed - missing)
    game = s.start()
    play(game, "play SA1")
    return game


def test_they_replace_those_about_praha_and_the_number_of_tiles(new):
    base = {f"C{number:02}" for number in range(1, 51)}
    contracts = {contract.name for contract in new(2, expansions=("australia",)).ruleset.contracts}
    assert contracts == base - {"C06", "C13", "C24", "C26"} | set(CONTRACTS)


def test_five_are_silver_five_gold_and_one_purple(new):
    decks = {c.name: c.deck for c in new(2, expansions=("australia",)).ruleset.contracts}
    assert [decks[name] for name in CONTRACTS] == ["silver"] * 5 + ["gold"] * 5 + ["purple"]


@pytest.mark.parametrize("name", CONTRACTS)
def test_one_short_is_not_enough(australia, name):
    game = window_with(australia, name, missing=1)
    assert (game.current_player, choices(game, "fulfill")) == (0, set())


@pytest.mark.parametrize("name", CONTRACTS)
def test_meeting_it_pays_the_reward(australia, name):
    _, _, level, reward = CONTRACTS[name]
    game = window_with(australia, name)
    play(game, f"fulfill {name}")
    assert gains(game) == reward
    assert len(choices(game, "unlock")) == TECHNOLOGIES_UP_TO_LEVEL[level]


def test_c51_gives_one_free_tile(australia):
    game = window_with(australia, "C51")
    play(game, "fulfill C51", "buy T01")
    assert (gains(game), choices(game, "buy")) == ({"vp": 3}, set())
    assert "T01" in game.players[0].pool


def test_c55_gives_two_free_tiles_before_the_market_is_refilled(australia):
    game = window_with(australia, "C55")
    play(game, "fulfill C55", "buy T01")
    assert choices(game, "buy") == set(MARKET[1:])
    play(game, "buy T02")
    assert (gains(game), {"T01", "T02"} <= set(game.players[0].pool)) == ({"vp": 6}, True)
