"""Recharge: income, the Milestone marker, Nucleums and King's Day."""

import pytest

from tests.scenario import amounts, choices, gains, legal, play

NO_NUCLEUMS = [False] * 4


def recharge(s, *actions):
    game = s.start()
    play(game, "recharge", *actions)
    return game


@pytest.mark.parametrize(
    ("tiles", "steps", "income"),
    [
        (0, 14, {}),
        (1, 0, {"thaler": 4, "workers": 2}),
        (1, 14, {"thaler": 5, "workers": 2, "vp": 1}),
        (2, 2, {"thaler": 6, "workers": 3, "vp": 2}),
        (2, 14, {"thaler": 7, "workers": 3, "vp": 3}),
        (3, 14, {"thaler": 9, "workers": 4, "vp": 0 + 1 + 5}),
        (7, 14, {"thaler": 13, "workers": 5, "vp": 7 + 8 + 18}),
        (8, 14, {"thaler": 13, "workers": 5, "vp": 9 + 10 + 21}),
        (8, 0, {"thaler": 4, "workers": 2}),
    ],
)
def test_income_is_the_best_value_behind_the_marker_and_under_a_tile(
    scenario, tiles, steps, income
):
    markers = dict.fromkeys(("thaler", "workers", "vp"), steps)
    assert (
        gains(recharge(scenario().player(played=tiles, income=markers, achievements=1))) == income
    )


def test_the_played_tiles_return_and_all_tokens_go(scenario):
    s = scenario().player(played=["SA1", "Directive"], achievements=15)
    game = recharge(s.board(segment_nucleums=NO_NUCLEUMS), "marker 1")
    player = game.players[0]
    assert set(player.pool) == {"SA1", "SA2", "SA3", "SA4", "Directive"}
    assert (player.played, player.achievements, player.markers) == ((), 0, (1,))


def test_recharging_is_always_allowed_and_0_holds_any_number_of_markers(scenario):
    game = scenario().start()
    play(game, *["recharge"] * 16)
    assert game.players[0].markers == (0,) * 8
    assert gains(game) == {"thaler": 16, "workers": 8}


def test_the_bailout_may_be_chosen(scenario):
    game = recharge(scenario().player(achievements=9), "marker 0")
    assert gains(game) == {"thaler": 2, "workers": 1, "achievements": -9}
    assert game.board.segment_nucleums == (True, True, True, False)


@pytest.mark.parametrize(
    ("tokens", "markers", "spaces"),
    [
        (3, [], [0, 1, 2, 3]),
        (19, [0, 2, 7], [0, 3, 4, 5, 6, 10, 11, 12, 13, 14, 16, 18]),
        (99, [1, 6, 9, 10], [0, 16, 18, 20, 22, 24, 26, 28, 31, 34, 37, 40]),
    ],
)
def test_every_space_within_reach_in_an_unused_tier_is_offered(scenario, tokens, markers, spaces):
    s = scenario().player(achievements=tokens, markers=markers).player(seat=1, markers=[3, 16])
    assert amounts(recharge(s), "marker") == spaces


def test_with_every_tier_in_reach_used_the_marker_goes_to_0(scenario):
    game = recharge(scenario().player(achievements=6, markers=[2, 3]), "(marker 0)")
    assert game.players[0].markers == (0, 2, 3)


@pytest.mark.parametrize(
    ("space", "left"),
    [
        (1, (False, True, True)),
        (6, (False, True, True)),
        (7, (True, False, True)),
        (12, (True, False, True)),
        (13, (True, True, False)),
        (22, (True, True, False)),
    ],
)
def test_only_the_segment_landed_in_releases_its_nucleum(scenario, space, left):
    s = scenario().player(achievements=22).board(nucleums=["Grimma"])
    game = recharge(s, f"marker {space}")
    assert legal(game) == {"nucleum Plauen", "nucleum Zittau", "nucleum Glashütte"}
    play(game, "nucleum Zittau")
    assert game.board.segment_nucleums[:3] == left
    assert set(game.board.nucleums) == {"Grimma", "Zittau"}


def test_a_segment_releases_its_nucleum_once(scenario):
    s = scenario().player(achievements=1).player(seat=1, achievements=4)
    game = recharge(s, "marker 1", "nucleum Zittau", "recharge", "marker 4")
    assert (game.board.nucleums, game.turn) == (("Zittau",), 2)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("plant", "bonus"),
    [("Zittau", {"thaler": 2}), ("Grimma", {"workers": 1}), ("Glashütte", {"uranium": 1})],
)
def test_a_nucleum_gives_its_plants_bonus(scenario, players, plant, bonus):
    s = scenario(players).player(achievements=1).pieces("Brüx mine 2")
    assert gains(recharge(s, "marker 1", f"nucleum {plant}")) == {"achievements": -1, **bonus}


def test_plauens_bonus_is_a_tile_with_a_discount_of_2(scenario):
    s = scenario().player(achievements=1).board(market=["T01", "T02", "T03", "T04", "T05"])
    game = recharge(s, "marker 1", "nucleum Plauen", "buy T01")
    assert (gains(game), "T01" in game.players[0].pool) == ({"achievements": -1}, True)


def test_a_nucleum_without_a_free_plant_gives_nothing(scenario):
    s = (
        scenario()
        .player(achievements=1)
        .board(nucleums=["Plauen", "Grimma", "Zittau", "Glashütte"])
    )
    game = recharge(s, "marker 1")
    assert (gains(game), game.turn) == ({"achievements": -1}, 1)


@pytest.mark.parametrize(
    ("markers", "space", "vp"), [([], 24, 0), ([24], 37, 0), ([], 40, 9), ([26], 40, 9)]
)
def test_the_top_segment_gives_a_technology_each_time_and_40_also_9_vp(
    scenario, markers, space, vp
):
    game = recharge(scenario().player(achievements=40, markers=markers), f"marker {space}")
    play(game, "unlock A8")
    assert (game.players[0].vp, game.turn) == (vp, 1)


def test_steps_and_tokens_from_the_markers_reward_come_too_late(scenario):
    s = scenario().player(achievements=24, played=2).building("Factory I", "Grimma 3")
    game = recharge(s, "marker 24", "unlock A6", "do energize +4")
    assert gains(game) == {"thaler": 4, "workers": 2, "thaler_income": 1, "achievements": -24}
    assert game.players[0].markers == (24,)


def test_the_played_tiles_are_not_back_before_the_markers_reward(scenario):
    game = recharge(scenario().player(achievements=24, played=["SA1"]), "marker 24")
    assert (len(choices(game, "unlock")), game.players[0].played) == (8, ("SA1",))


@pytest.mark.parametrize(
    ("own", "space", "second", "third", "vp"),
    [
        ([], 5, [9], [7], [0, 6, 2]),
        ([], 9, [9], [7], [6, 6, 2]),
        ([], 7, [9], [7], [2, 6, 2]),
        ([], 8, [9], [7], [2, 6, 0]),
        ([], 4, [4], [4], [6, 6, 6]),
        ([], 1, [0], [0], [6, 0, 0]),
        ([], 0, [0], [0], [0, 0, 0]),
        ([20], 10, [0, 9], [1, 3], [8, 0, 0]),
        ([], 1, [2, 7], [4], [0, 6, 2]),
        ([0, 12], 1, [0, 0, 9], [0, 0, 0], [6 + 3, 2, 0]),
        ([], 5, [9], [], [0, 0, 0]),
        ([3], 7, [9], [1, 4], [0, 0, 0]),
        ([0, 0, 0], 5, [0, 0, 0, 9], [0, 0, 0, 7], [0, 0, 0]),
    ],
    ids=[
        *("first and second", "tie for first", "tie for second", "the exact space counts"),
        *("one space", "0 wins nothing", "all on 0", "both prizes", "a player who is ahead"),
        *("the third time", "not the last to recharge", "not the last again", "no fourth time"),
    ],
)
def test_kings_day(scenario, own, space, second, third, vp):
    s = scenario(3).board(segment_nucleums=NO_NUCLEUMS).player(achievements=20, markers=own)
    s.player(seat=1, markers=second).player(seat=2, markers=third)
    assert [player.vp for player in recharge(s, f"marker {space}").players] == vp


def test_kings_day_waits_for_the_markers_reward(scenario):
    game = recharge(scenario().player(achievements=5).player(seat=1, markers=[0]), "marker 5")
    assert game.players[0].vp == 0
    play(game, "nucleum Zittau")
    assert game.players[0].vp == 6
