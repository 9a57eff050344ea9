"""The Contract action, and what counts toward a Contract."""

import pytest

from tests.scenario import choices, cubes, gains, legal, play

OFFER = ["C05", "C06", "C18", "C19"]
SILVER = {f"C{number:02}" for number in range(5, 18)}
GOLD = {f"C{number}" for number in range(18, 36)}


def can_fulfill(s, name):
    return f"fulfill {name}" in legal(s.contract(name).start("1 achievement"))


@pytest.mark.parametrize(("effect", "times"), [("contract", 1), ("contract x2", 2)])
@pytest.mark.parametrize(
    ("space", "resource", "amount"),
    [(1, "thaler", 2), (2, "workers", 1), (3, "uranium", 1), (4, "achievements", 2)],
)
def test_the_chosen_space_pays_its_reward(scenario, effect, times, space, resource, amount):
    game = scenario().mine(1, "Brüx mine 2").board(offer=OFFER).start(effect)
    play(game, f"do {effect}", "take C18", f"space {space}")
    assert gains(game) == {resource: amount * times}
    assert game.players[0].contracts[space - 1] == ("C18",)


def test_a_doubled_cube_may_go_to_two_mines(scenario):
    game = scenario().pieces("Brüx mine 2", "Aussig mine 1").board(offer=OFFER).start("contract x2")
    play(game, "do contract x2", "take C05", "space 3", "store 1", "store 2")
    assert cubes(game) == {1: 1, 2: 1}


def test_only_the_offer_is_taken_from_and_only_to_an_empty_space(scenario):
    s = scenario().board(offer=OFFER).contract("C01").contract("C07", space=2).contract("C50")
    game = s.start("contract")
    play(game, "do contract")
    assert choices(game, "take") == set(OFFER)
    play(game, "take C05")
    assert choices(game, "space") == {"1", "3"}


def test_a_full_board_bars_the_action_until_a_contract_is_fulfilled(scenario):
    s = scenario().player(achievements=6, contracts=[["C07"], ["C20"], ["C21"], ["C01"]])
    game = s.board(offer=OFFER).start("contract")
    assert legal(game) == {"fulfill C07", "done"}
    play(game, "fulfill C07", "do contract", "take C05", "(space 1)")
    assert gains(game) == {"vp": 4, "thaler": 2}


@pytest.mark.parametrize(
    ("taken", "left", "drawn"),
    [
        ("C05", {}, SILVER),
        ("C18", {}, GOLD),
        ("C05", {"silver": 0}, GOLD),
        ("C18", {"gold": 0}, SILVER),
    ],
)
def test_the_offer_refills_with_the_same_color_or_else_the_other(scenario, taken, left, drawn):
    game = scenario(chance="explicit").board(offer=OFFER).decks(**left).start("contract")
    play(game, "do contract", f"take {taken}", "space 1")
    assert choices(game, "draw") == drawn - set(OFFER)


def test_with_both_stacks_empty_the_offer_runs_out(scenario):
    s = scenario().board(offer=[None, None, "C18", None]).decks(silver=0, gold=0)
    game = s.start("contract", "contract x2")
    play(game, "do contract", "(take C18)", "space 1")
    assert game.board.offer == (None,) * 4
    assert game.turn == 1  # The other half was not offered.


def test_a_purple_contract_goes_to_the_first_player_and_is_not_replaced(scenario):
    s = scenario().contract("C37").player(achievements=17).player(seat=1, achievements=17)
    game = s.start()
    play(game, "play SA1", "fulfill C37", "score", "done", "play SC3")
    assert game.board.purple == (None, None, None)
    assert (game.current_player, choices(game, "fulfill")) == (1, set())


def test_fixed_rewards_come_in_time_to_fund_the_technology(scenario):
    s = scenario().player(thaler=0, workers=0).contract("C01")
    game = s.pieces("Marienberg 2", "Brüx mine 2").start("1 achievement")
    play(game, "fulfill C01")
    assert game.players[0].contracts[3] == ()
    play(game, "unlock A3", "do urbanize -2 thaler", "build Factory III", "(site Marienberg 1)")
    assert gains(game) == {"vp": 2}
    assert len(game.players[0].buildings) == 2


def test_more_than_the_requirement_is_fine(scenario):
    assert can_fulfill(scenario().player(achievements=30), "C07")


def test_an_opponents_contract_is_out_of_reach(scenario):
    game = scenario().player(achievements=6).contract("C07", seat=1).start("1 achievement")
    assert choices(game, "fulfill") == set()


def test_railways_are_not_action_tiles(scenario):
    assert not can_fulfill(scenario().player(pool=2).lines("Leipzig-Riesa"), "C06")


def test_special_tiles_are_action_tiles(scenario):
    s = scenario(experiment="B").player(pool=1).contract("C06").pending("technology", level=3)
    game = s.start("1 achievement")
    play(game, "unlock B7", "do gain tiles XB1 XB2")
    assert "fulfill C06" in legal(game)


def test_colors_count_pieces_not_cities_and_energized_or_not(scenario):
    s = scenario().pieces("Leipzig 1").pieces("Leipzig 2", energized=True)
    assert can_fulfill(s, "C03")


def test_colors_count_no_railway_no_praha_and_nobody_elses_piece(scenario):
    s = scenario().pieces("Leipzig 1", "Praha 1", "Dresden 1").lines("Leipzig-Grimma")
    s.pieces("Leipzig 2", seat=1).building("Neutral 1", "Leipzig 3", energized=True)
    assert not can_fulfill(s, "C03")


@pytest.mark.parametrize("second", ["Bautzen 1", "Praha 1", "Brüx mine 2", "Zittau turbine 1"])
def test_different_colors_need_buildings_in_different_colors(scenario, second):
    assert not can_fulfill(scenario().pieces("Leipzig 1", second), "C16")


def test_two_networks_do_not_add_up(scenario):
    s = scenario().lines("Leipzig-Grimma", "Grimma-Freiberg", "Bautzen-Zittau", "Zittau-Aussig")
    assert not can_fulfill(s, "C14")


def test_energized_buildings_are_your_own(scenario):
    s = scenario().pieces("Leipzig 1", energized=True).pieces("Leipzig 2")
    s.pieces("Dresden 1", seat=1, energized=True).building("Neutral 1", "Leipzig 3", energized=True)
    assert not can_fulfill(s, "C10")


def test_the_energized_building_must_be_the_one_in_praha(scenario):
    assert not can_fulfill(scenario().pieces("Praha 1").pieces("Leipzig 1", energized=True), "C24")


def test_a_building_with_two_icons_is_one_building(scenario):
    assert not can_fulfill(scenario().building("Factory IV", "Praha 2", energized=True), "C10")


def test_cubes_are_your_own(scenario):
    s = scenario().mine(1, "Brüx mine 1", uranium=3).mine(3, "Brüx mine 2", uranium=3)
    assert not can_fulfill(s.mine(1, "Brüx mine 3", seat=1, uranium=3), "C40")


def test_railways_of_unfinished_links_count(scenario):
    s = scenario().lines("Leipzig-Riesa", "Grimma-Chemnitz").railway("Aussig-Praha 1")
    assert can_fulfill(s, "C08")
