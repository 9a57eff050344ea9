"""Which cities are a player's, which are joined, and where that lets the player build."""

import pytest

from tests.scenario import choices, networks, play


def cities_for_a_residence(game):
    play(game, "do urbanize", "build Residence II")
    return {site.split()[0] for site in choices(game, "site")}


@pytest.mark.parametrize("site", ["Grimma 1", "Grimma turbine 1", "Chemnitz mine 1"])
def test_any_structure_makes_its_city_a_network(scenario, site):
    game = scenario().pieces(site).start()
    assert (networks(game), networks(game, 1)) == ([[site.split()[0]]], [])


@pytest.mark.parametrize(
    ("owners", "expected"),
    [
        ((0, None, None), [["Leipzig"]]),
        ((None, None, 0), [["Riesa"]]),
        ((0, 0, None), [["Leipzig"]]),
        ((0, None, 0), [["Leipzig"], ["Riesa"]]),
        ((1, 0, None), [["Leipzig"]]),
        ((None, 0, 1), [["Riesa"]]),
        ((1, None, 0), [["Riesa"]]),
        ((1, 0, 2), [["Leipzig", "Riesa"]]),
        ((0, 1, 1), [["Leipzig", "Riesa"]]),
        ((1, 2, 1), []),
    ],
    ids=str,
)
def test_a_railway_reaches_a_city_over_an_unbroken_run_of_tiles(scenario, owners, expected):
    s = scenario(3)
    for number, seat in enumerate(owners, 1):
        if seat is not None:
            s.railway(f"Leipzig-Riesa {number}", seat=seat)
    assert networks(s.start()) == expected


def test_an_opponents_line_joins_no_networks(scenario):
    game = scenario().pieces("Leipzig 1", "Grimma 1").lines("Leipzig-Grimma", seat=1).start()
    assert networks(game) == [["Grimma"], ["Leipzig"]]


def test_long_distance_rails_join_no_networks(scenario):
    game = scenario().pieces("Leipzig 1", "Plauen 1").start()
    assert networks(game) == [["Leipzig"], ["Plauen"]]


def test_a_player_without_a_piece_builds_anywhere_however_late(scenario):
    game = scenario().player(markers=[0, 0], thaler=5).pieces("Leipzig 1", seat=1).start("urbanize")
    assert cities_for_a_residence(game) == {
        *("Leipzig", "Plauen", "Dresden", "Grimma", "Bautzen"),
        *("Marienberg", "Praha", "Freiberg", "Riesa", "Zwickau"),
    }


def test_a_player_builds_in_any_of_their_networks_and_not_beyond(scenario):
    s = scenario().pieces("Grimma turbine 1").railway("Dresden-Marienberg 1")
    game = s.lines("Leipzig-Grimma", seat=1).start("urbanize")
    assert cities_for_a_residence(game) == {"Grimma", "Dresden"}


def test_the_first_railway_ends_building_anywhere_for_its_own_match(scenario):
    game = scenario().start()
    play(game, "rail SA3", "lay Leipzig-Grimma 1")
    assert cities_for_a_residence(game) == {"Leipzig", "Grimma"}


def test_the_first_half_of_a_tile_ends_building_anywhere_for_the_second(scenario):
    game = scenario().start()
    play(game, "play SA3", "do urbanize", "build Residence I", "site Plauen 1")
    play(game, "do industrialize", "turbine 1")
    assert choices(game, "site") == {"Plauen turbine 1", "Plauen turbine 2"}
