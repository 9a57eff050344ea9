"""Placing a railway: spaces, colour matches and their order, and the inauguration.

The halves of the tiles used here, first half first:

    SA1  develop (green), 1 worker or 2 thaler (wild)
    SA3  urbanize (white), industrialize (purple)
    T01  energize +1 (purple), develop (green)
    T02  2 achievements (orange), develop -1 thaler (green)
    T03  urbanize -1 thaler (white), contract (orange)
    T06  1 achievement (orange), urbanize -1 thaler (white)
    T08  contract (orange), industrialize -1 worker (purple)
    T09  contract x2 (orange), 1 achievement (wild)
"""

import pytest

from tests.scenario import choices, gains, legal, play


def lay(s, tile, space):
    game = s.player(pool=[tile]).start()
    play(game, f"rail {tile}", f"lay {space}")
    return game


def test_a_railway_takes_a_worker_and_the_tile_for_good(scenario):
    game = scenario().start()
    play(game, "rail SA3", "lay Riesa-Dresden 1", "recharge", "recharge")
    player = game.players[0]
    assert [(r.space, r.tile) for r in player.railways] == [("Riesa-Dresden 1", "SA3")]
    assert set(player.pool) == {"SA1", "SA2", "SA4", "Directive"}
    assert (player.workers, player.reserve) == (2, 15)  # One came with the bailout.


def test_end_spaces_are_open_anywhere_and_a_middle_one_only_next_to_a_tile(scenario):
    game = scenario(3).pieces("Dresden 1").railway("Leipzig-Riesa 3", seat=1).start()
    play(game, "rail SA1")
    spaces = choices(game, "lay")
    assert {"Karlsbad-Praha 1", "Karlsbad-Praha 3", "Leipzig-Riesa 2"} <= spaces
    assert not {"Karlsbad-Praha 2", "Leipzig-Riesa 3"} & spaces
    assert len(spaces) == 2 * (45 - 3 - 1)


@pytest.mark.parametrize(("players", "space"), [(2, "Brüx-Praha 1"), (3, "Leipzig-Grimma 1")])
def test_a_red_space_costs_2_thaler(scenario, players, space):
    assert gains(lay(scenario(players), "T03", space)) == {"workers": -1, "thaler": -2}


def test_what_a_placement_yields_cannot_pay_for_it(scenario):
    s = scenario(experiment="B").player(thaler=1, workers=1, technologies=["B5"], pool=["T03"])
    game = s.start()
    play(game, "rail T03")
    assert "lay Brüx-Praha 1" not in legal(game)


@pytest.mark.parametrize(
    ("tile", "space", "matched"),
    [
        ("SA3", "Leipzig-Grimma 1", {"urbanize", "industrialize"}),
        ("SA3", "Leipzig-Grimma 1 reversed", set()),
        ("SA3", "Leipzig-Riesa 1", {"urbanize"}),
        ("T09", "Leipzig-Grimma 1", {"1 achievement"}),
        ("T09", "Leipzig-Riesa 1", set()),
        ("T02", "Aussig-Praha 2", {"develop -1 thaler"}),
        ("T02", "Aussig-Praha 2 reversed", {"2 achievements"}),
    ],
    ids=["both", "neither", "one", "wild", "wild to a gap", "Praha", "Praha reversed"],
)
def test_a_half_matches_the_city_that_it_faces(scenario, tile, space, matched):
    assert choices(lay(scenario(), tile, space), "do") == matched


@pytest.mark.parametrize(
    ("older", "reversed", "tile", "mine", "theirs"),
    [
        ("T06", True, "T08", {"contract"}, {"1 achievement"}),
        ("T06", False, "T08", set(), set()),
        ("T09", False, "T03", {"urbanize -1 thaler"}, {"1 achievement"}),
        ("T02", False, "T05", {"1 achievement"}, {"develop -1 thaler"}),
    ],
    ids=["same color", "other color", "old half wild", "new half wild"],
)
def test_touching_halves_match_each_other(scenario, older, reversed, tile, mine, theirs):
    s = scenario().railway("Leipzig-Riesa 1", older, seat=1, reversed=reversed)
    game = lay(s, tile, "Leipzig-Riesa 2")
    offered = {0: set(), 1: set()}
    while "done" in legal(game):
        offered[game.current_player] |= choices(game, "do")
        play(game, "done")
    assert offered == {0: mine, 1: theirs}


def test_the_orientation_of_an_unmatched_tile_decides_what_it_offers_later(scenario):
    game = scenario().player(pool=["T02"]).player(seat=1, pool=["T08"]).start()
    play(game, "rail T02", "lay Leipzig-Riesa 1 reversed", "rail T08", "lay Leipzig-Riesa 2")
    play(game, "done")
    assert (game.current_player, choices(game, "do")) == (0, {"2 achievements"})


def test_four_actions_come_from_the_new_tile_first_and_then_the_older_ones(scenario):
    s = scenario(3).railway("Leipzig-Riesa 1", "T06", reversed=True)
    game = lay(s.railway("Leipzig-Riesa 3", "T01", reversed=True), "T02", "Leipzig-Riesa 2")
    assert choices(game, "do") == {"2 achievements", "develop -1 thaler"}
    play(game, "done")
    assert (game.current_player, choices(game, "do")) == (0, {"1 achievement", "develop"})


def test_opponents_act_clockwise_after_the_placer_and_before_the_inauguration(scenario):
    s = scenario(3).railway("Leipzig-Riesa 1", "T06", reversed=True)
    s.railway("Leipzig-Riesa 3", "T01", seat=2, reversed=True)
    game = s.turn_of(1).player(seat=1, pool=["T02"]).start()
    play(game, "rail T02", "lay Leipzig-Riesa 2")
    order = []
    for _ in range(3):
        assert [player.income.vp for player in game.players] == [0, 0, 0]
        order.append((game.turn_player, game.current_player))
        play(game, "done")
    assert order == [(1, 1), (1, 2), (1, 0)]
    assert [player.income.vp for player in game.players] == [2, 2, 2]
    assert game.turn_player == 2


def test_an_opponent_with_two_matches_picks_their_order(scenario):
    s = scenario(3).railway("Leipzig-Riesa 1", "T06", seat=1, reversed=True)
    s.railway("Leipzig-Riesa 3", "T01", seat=1, reversed=True)
    game = lay(s, "T02", "Leipzig-Riesa 2")
    play(game, "done")
    assert (game.current_player, choices(game, "do")) == (1, {"1 achievement", "develop"})


def test_an_action_out_of_turn_is_a_full_action_of_its_owner(scenario):
    s = scenario(experiments=("C", "A")).railway("Leipzig-Riesa 1", "T06", seat=1)
    s.player(seat=1, thaler=1, workers=1, technologies=["A7"])
    game = lay(s, "T03", "Leipzig-Riesa 2")
    play(game, "done", "do urbanize -1 thaler", "build Residence IV", "site Praha 2")
    assert gains(game, 1) == {"thaler": -1, "workers": -1, "vp_income": 2}


def test_a_match_that_cannot_be_resolved_is_lost(scenario):
    s = scenario().railway("Leipzig-Riesa 1", "T01", seat=1, reversed=True)
    game = lay(s, "T09", "Leipzig-Riesa 2 reversed")
    play(game, "do 1 achievement")
    assert (game.turn_player, choices(game, "do")) == (1, set())


def test_the_new_line_is_live_for_its_own_matches(scenario):
    s = scenario().building("Residence I", "Grimma 1")
    game = lay(s, "T01", "Leipzig-Grimma 1 reversed")
    play(game, "do energize +1", "import 1 from Ruhr")
    assert game.players[0].buildings[0].energized


def test_triggers_are_paid_before_the_matches(scenario):
    s = scenario(experiment="B").player(thaler=0, workers=1, technologies=["B5"])
    game = lay(s, "T03", "Leipzig-Riesa 1")
    play(game, "do urbanize -1 thaler", "build Residence II", "(site Leipzig 1)")
    assert game.players[0].buildings[0].building == "Residence II"


@pytest.mark.parametrize(
    ("players", "link", "owners", "steps"),
    [
        (2, "Riesa-Dresden", [], [0, 0]),
        (2, "Leipzig-Riesa", [0], [4, 0]),
        (2, "Leipzig-Riesa", [1], [2, 2]),
        (3, "Dresden-Bautzen", [], [0, 0, 0]),
        (3, "Riesa-Dresden", [0], [2, 0, 0]),
        (3, "Riesa-Dresden", [2], [2, 0, 2]),
        (3, "Leipzig-Riesa", [1, 1], [2, 4, 0]),
        (3, "Leipzig-Riesa", [0], [0, 0, 0]),
    ],
)
def test_the_inauguration_pays_every_owner_per_tile_or_once(scenario, players, link, owners, steps):
    s = scenario(players)
    for number, seat in enumerate(owners, 1):
        s.railway(f"{link} {number}", seat=seat)
    game = lay(s, "T03", f"{link} {len(owners) + 1}")
    while game.turn == 0:
        play(game, "done")
    assert [player.income.vp for player in game.players] == steps


def test_the_inauguration_pays_the_placer_first(scenario):
    s = scenario().turn_of(1).railway("Leipzig-Riesa 1", "T06")
    s.player(vp=69, income={"vp": 14}).player(seat=1, vp=69, income={"vp": 14}, pool=["T08"])
    game = s.start()
    play(game, "rail T08", "lay Leipzig-Riesa 2")
    assert [player.vp for player in game.players] == [71, 74]


def test_a_link_finished_by_a_nested_placement_is_inaugurated_once(scenario):
    s = scenario(experiment="C").player(thaler=10).board(market=["T03", "T04", "T05", "T06", "T07"])
    s.building("Laboratory II", "Grimma 2").lines("Leipzig-Grimma", seat=1)
    game = lay(s, "T01", "Grimma-Chemnitz 1")
    play(game, "do energize +1", "import 5 from Ruhr", "unlock C5", "do tile -2 thaler as railway")
    play(game, "buy T03", "rail T03", "lay Grimma-Chemnitz 2", "done")
    assert (game.players[0].income.vp, game.turn) == (4, 1)
