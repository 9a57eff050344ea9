"""Experiment I, Madame Governor: her Laboratory, Potential tiles and Technologies."""

import pytest

from tests.scenario import choices, final_score, gains, legal, networks, play, resolve

LABORATORY = "Special Laboratory III"
GOVERNMENT = ("Residence IV", "Factory IV", "Laboratory IV", LABORATORY)


def test_the_special_laboratory_replaces_the_third_and_fits_a_government_site(eri):
    game = eri("I").start("urbanize")
    play(game, "do urbanize")
    assert "Laboratory III" not in choices(game, "build")
    play(game, f"build {LABORATORY}")
    assert {"Praha 2", "Grimma 2"} <= choices(game, "site")


def test_the_special_laboratory_is_a_government_building_and_a_laboratory_for_contracts(eri):
    s = eri("I").building(LABORATORY, "Praha 2").building("Laboratory I", "Grimma 2")
    game = s.contract("C15").contract("C05").start("1 achievement")
    assert choices(game, "fulfill") == {"C15", "C05"}


def test_the_special_laboratory_scores_the_same_whatever_is_in_its_network(eri):
    s = eri("I").building(LABORATORY, "Leipzig 2", energized=True)
    alone = final_score(s.start()).buildings
    assert final_score(s.building("Laboratory I", "Leipzig 3").start()).buildings == alone > 0


@pytest.mark.parametrize("name", ["I2", "K1"])
def test_i2_and_k1_advance_each_income_when_the_last_building_of_a_level_leaves(having, name):
    s = having(name).building("Residence I", "Leipzig 1").building("Factory I", "Leipzig 4")
    game = s.start("urbanize")
    play(game, "do urbanize", "build Laboratory I", "site Leipzig 2")
    assert gains(game) == {"thaler": -2, "thaler_income": 1, "worker_income": 1, "vp_income": 1}


def test_i2_does_not_reward_the_last_building_of_a_type(having):
    s = having("I2").building("Residence II", "Dresden 1").building("Residence III", "Dresden 2")
    game = s.building("Residence IV", "Leipzig 2").start("urbanize")
    play(game, "do urbanize", "build Residence I", "site Leipzig 1")
    assert gains(game) == {"thaler": -2}


def test_i2_does_not_reward_a_row_that_was_already_empty(eri):
    s = eri("I").building("Residence I", "Leipzig 1").building("Factory I", "Leipzig 4")
    game = s.building("Laboratory I", "Leipzig 2").unlock("I2")
    assert (gains(game), game.turn) == ({}, 1)


def test_i3_gives_two_potential_tiles(eri):
    assert eri("I").use("I3").players[0].potential == 2


@pytest.mark.parametrize(
    ("action", "vp", "left"),
    [("recharge", 1, 2), ("recharge with 1 potential", 3, 1), ("recharge with 2 potential", 5, 0)],
)
def test_each_potential_tile_fills_a_slot_for_one_recharge(having, action, vp, left):
    game = having("I3").player(potential=2, played=1, income={"vp": 14}).start()
    play(game, action)
    assert (gains(game)["vp"], game.players[0].potential) == (vp, left)


@pytest.mark.parametrize(
    ("potential", "played", "options"),
    [(0, 1, set()), (1, 1, {"with 1 potential"}), (2, 7, {"with 1 potential"}), (2, 8, set())],
)
def test_a_potential_tile_needs_an_empty_slot(having, potential, played, options):
    game = having("I3").player(potential=potential, played=played).start()
    assert choices(game, "recharge") == options


def test_potential_tiles_come_too_late_for_the_recharge_that_unlocks_them(eri):
    game = eri("I").player(achievements=24).start()
    play(game, "recharge", "marker 24", "unlock I3")
    resolve(game)
    assert (gains(game), game.players[0].potential) == ({"achievements": -24}, 2)


@pytest.mark.parametrize("name", ["I3", "M5"])
def test_potential_tiles_are_not_action_tiles(having, name):
    s = having(name).player(potential=2 * (name == "I3"), pool=2).contract("C06")
    assert choices(s.start("1 achievement"), "fulfill") == set()


def test_i5_builds_a_government_building_anywhere_for_4_less(eri):
    game = eri("I").pieces("Brüx mine 2").use("I5")
    assert choices(game, "build") == set(GOVERNMENT)
    play(game, "build Factory IV", "site Praha 2")
    assert gains(game) == {"thaler": -1}


def test_i7_adds_every_railway_to_her_networks(having):
    s = having("I7").lines("Leipzig-Grimma").lines("Grimma-Freiberg", seat=1)
    game = s.railway("Aussig-Praha 2", seat=1).start("urbanize")
    assert networks(game) == [["Freiberg", "Grimma", "Leipzig"], ["Praha"]]
    assert networks(game, 1) == [["Freiberg", "Grimma"], ["Praha"]]
    play(game, "do urbanize", "build Residence I")
    assert "Praha 1" in choices(game, "site")


def test_i7_counts_for_network_contracts_but_not_for_railway_contracts(having):
    s = having("I7").lines("Leipzig-Riesa", "Riesa-Freiberg", "Grimma-Chemnitz", seat=1)
    game = s.lines("Leipzig-Grimma").contract("C14").contract("C08").start("1 achievement")
    assert choices(game, "fulfill") == {"C14"}


def test_i7_counts_for_government_buildings(having):
    s = having("I7").building("Residence IV", "Leipzig 1", energized=True)
    game = s.building("Residence I", "Grimma 1").lines("Leipzig-Grimma", seat=1).start()
    assert final_score(game).buildings == 2 * 2


def test_i7_gives_no_match_or_inauguration_of_an_opponents_railway(having):
    s = having("I7").player(pool=["T03"]).railway("Leipzig-Riesa 1", "T02", seat=1, reversed=True)
    game = s.start()
    play(game, "rail T03", "lay Leipzig-Riesa 2 reversed", "done")
    assert (game.current_player, legal(game)) == (1, {"do 2 achievements", "done"})
    play(game, "done")
    assert (gains(game), gains(game, 1)) == ({"workers": -1, "vp_income": 2}, {"vp_income": 2})


@pytest.mark.parametrize(
    ("sites", "vp"),
    [
        (("Leipzig 3", "Praha 3", "Plauen 1"), 0),
        (("Leipzig 3", "Dresden 4"), 4),
        (("Leipzig 3", "Dresden 4", "Riesa 2", "Marienberg 2"), 10),
        (("Leipzig 3", "Dresden 4", "Riesa 2", "Grimma 3"), 21),
    ],
)
def test_i8_scores_for_energized_government_buildings_in_2_3_or_4_colours(having, sites, vp):
    s = having("I8").building("Residence I", "Zwickau 1", energized=True)
    for building, site in zip(GOVERNMENT, sites, strict=False):
        s.building(building, site, energized=True)
    assert final_score(s.start()).goals == vp


def test_i8_ignores_a_building_that_is_not_energized(having):
    s = having("I8").building("Factory IV", "Leipzig 3", energized=True)
    assert final_score(s.building("Residence IV", "Dresden 4").start()).goals == 0
