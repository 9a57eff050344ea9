"""Experiment J, the Mistress of Espionage: Neutral Buildings and the Presence marker."""

import pytest

from tests.scenario import choices, final_score, gains, legal, networks, play

HER_BUILDINGS = {
    f"Neutral {kind} {level}"
    for kind in ("Residence", "Factory", "Laboratory")
    for level in ("I", "II", "III", "IV")
}


@pytest.fixture
def spy(eri):
    return eri("J")


def fulfillable(s):
    return choices(s.start("1 achievement"), "fulfill")


def test_her_buildings_are_neutral_and_give_no_network(spy):
    game = spy.player(thaler=9).start("urbanize", "industrialize")
    play(game, "do urbanize")
    assert choices(game, "build") == HER_BUILDINGS
    play(game, "build Neutral Residence I", "site Leipzig 1")
    assert [placed.site for placed in game.board.neutral] == ["Leipzig 1"]
    assert (game.players[0].buildings, networks(game)) == ((), [])
    play(game, "do industrialize", "mine 1", "site Brüx mine 2")
    assert networks(game) == [["Brüx"]]


def test_with_a_piece_on_the_map_she_builds_in_her_network_not_at_her_marker(spy):
    game = spy.pieces("Grimma turbine 1").start("urbanize")
    play(game, "do urbanize", "build Neutral Laboratory I")
    assert choices(game, "site") == {"Grimma 2", "Grimma 3"}


def test_an_opponent_takes_the_rewards_of_her_building_and_she_its_vp(spy):
    game = spy.building("Neutral Factory I", "Grimma 3").turn_of(1).start("energize +4")
    play(game, "do energize +4")
    assert (gains(game), gains(game, 1)) == ({}, {"achievements": 3, "thaler_income": 1})
    assert (final_score(game).buildings, final_score(game, 1).buildings) == (2, 0)


def test_she_energizes_a_building_on_her_board_as_if_it_stood_at_her_marker(spy):
    s = spy.player(presence="Leipzig").lines("Leipzig-Grimma", seat=1)
    game = s.start("energize")
    play(game, "do energize", "power Neutral Residence I", "import 2 from Ruhr")
    assert gains(game) == {"thaler": -2, "achievements": 2, "worker_income": 1}
    assert (game.players[0].energized_on_board, game.board.neutral) == (
        ("Neutral Residence I",),
        (),
    )


@pytest.mark.parametrize(
    ("city", "rubble", "possible"),
    [
        ("Grimma", ["Grimma 1", "Grimma 3"], True),
        ("Grimma", ["Grimma 1", "Grimma 2", "Grimma 3"], False),
        ("Zittau", [], False),
        ("Leipzig", [], False),
    ],
)
def test_the_markers_city_needs_a_plant_in_reach_and_any_empty_site(spy, city, rubble, possible):
    game = spy.player(presence=city).board(urban_rubble=rubble).start("energize +4")
    assert ("do energize +4" in legal(game)) == possible


def test_a_building_energized_on_the_board_leaves_the_site_empty_for_the_next(spy):
    s = spy.player(presence="Grimma").board(urban_rubble=["Grimma 1", "Grimma 3"])
    game = s.start("energize +4", "energize +4")
    play(game, "do energize +4", "power Neutral Residence I", "do energize +4")
    assert "Neutral Factory I" in choices(game, "power")
    assert "Neutral Residence I" not in choices(game, "power")


def test_a_building_energized_on_the_board_is_built_at_its_cost_with_no_second_reward(spy):
    game = spy.player(energized_on_board=["Neutral Factory I"]).start("urbanize")
    assert final_score(game).buildings == 0
    play(game, "do urbanize", "build Neutral Factory I", "site Riesa 1")
    assert (gains(game), game.players[0].energized_on_board) == ({"thaler": -2}, ())
    assert (game.board.neutral[0].energized, final_score(game).buildings) == (True, 2)


@pytest.mark.parametrize(("energized", "met"), [(True, {"C01", "C10", "C11"}), (False, set())])
def test_contracts_count_every_neutral_building_once_it_is_energized(spy, energized, met):
    spy.contract("C01").contract("C10").contract("C11").pieces("Brüx mine 2")
    spy.building("Neutral 1", "Leipzig 1", energized=True)
    assert fulfillable(spy.building("Neutral Residence I", "Riesa 2", energized=energized)) == met


def test_buildings_energized_on_the_board_count_only_where_any_energized_building_does(spy):
    spy.contract("C10").contract("C11").contract("C24")
    spy.player(presence="Praha", energized_on_board=["Neutral Residence I", "Neutral Residence II"])
    assert fulfillable(spy) == {"C10"}


def test_milestones_count_the_energized_neutral_buildings_on_the_map(spy):
    spy.player(markers=[13], energized_on_board=["Neutral Residence II"])
    spy.building("Neutral 1", "Leipzig 1", energized=True).building("Neutral 5", "Grimma 1")
    game = spy.building("Neutral Residence I", "Dresden 1", energized=True).start()
    assert final_score(game).milestones == 2 * 4


def test_her_vp_double_in_praha(spy):
    game = spy.building("Neutral Factory I", "Praha 3", energized=True).start()
    assert final_score(game).buildings == 2 * 2


@pytest.mark.parametrize(("owner", "residences"), [(0, 3), (1, 2)])
def test_her_government_building_counts_her_network_or_its_city_alone(spy, owner, residences):
    spy.building("Neutral Residence IV", "Leipzig 1", energized=True)
    spy.building("Residence I", "Leipzig 4", seat=1).building("Residence II", "Grimma 1", seat=1)
    game = spy.lines("Leipzig-Grimma", seat=owner).start()
    assert final_score(game).buildings == 2 * residences


@pytest.mark.parametrize(("unlocked", "cost"), [([], 4), (["J2"], 2)])
def test_the_marker_moves_to_any_city_as_often_as_she_pays_4_or_with_j2_2(spy, unlocked, cost):
    game = spy.player(thaler=8, technologies=unlocked).start()
    play(game, "move Brüx", "play Directive", "move Grimma")
    assert (gains(game), game.players[0].presence) == ({"thaler": -2 * cost}, "Grimma")
    assert (networks(game), game.turn) == ([], 0)


def test_a_move_between_two_actions_brings_her_board_to_a_plant(spy):
    game = spy.start("1 achievement", "energize +4")
    play(game, "do 1 achievement")
    assert choices(game, "do") == set()
    play(game, "move Grimma", "do energize +4", "power Neutral Residence I")
    assert gains(game) == {"thaler": -4, "achievements": 3, "worker_income": 1}


def test_a_move_must_be_affordable(spy):
    assert choices(spy.player(thaler=2, workers=1).start(), "move") == set()


def test_the_marker_does_not_move_on_an_opponents_turn(spy):
    s = spy.railway("Leipzig-Riesa 1", "T02", reversed=True).player(seat=1, pool=["T03"])
    game = s.turn_of(1).start()
    play(game, "rail T03", "lay Leipzig-Riesa 2 reversed", "done")
    assert (game.current_player, legal(game)) == (0, {"do 2 achievements", "done"})


def test_she_starts_by_placing_the_marker_in_a_city_with_an_empty_urban_site(new):
    game = new(2, expansions=("eri",), experiments=("A", "J"))
    taken = {*game.board.urban_rubble, *(placed.site for placed in game.board.neutral)}
    empty = {site.name for site in game.ruleset.map.urban_sites} - taken
    assert (game.current_player, legal(game)) == (1, {f"move {s.split()[0]}" for s in empty})
    play(game, min(legal(game)))
    assert (game.players[1].thaler, game.current_player, "recharge" in legal(game)) == (4, 0, True)


def test_a_boat_of_hers_ends_building_anywhere(australia):
    game = australia("J").player(presence="Geelong").boats("Sydney-Hobart").start("urbanize")
    play(game, "do urbanize", "build Neutral Residence I")
    assert choices(game, "site") == {"Sydney 1", "Sydney 4", "Hobart 2"}
