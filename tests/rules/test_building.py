"""Urbanize and Industrialize."""

import pytest

from tests.scenario import choices, cubes, gains, legal, play


@pytest.mark.parametrize(
    ("kind", "site"),
    [("Residence", "Dresden 1"), ("Factory", "Dresden 3"), ("Laboratory", "Grimma 2")],
)
@pytest.mark.parametrize(("level", "cost"), [("I", 2), ("II", 3), ("III", 4), ("IV", 5)])
def test_any_building_may_come_first_at_the_cost_of_its_row(scenario, kind, site, level, cost):
    game = scenario().player(thaler=5).start("urbanize")
    play(game, "do urbanize", f"build {kind} {level}", f"site {site}")
    assert gains(game) == {"thaler": -cost}
    [placed] = game.players[0].buildings
    assert (placed.building, placed.site, placed.energized) == (f"{kind} {level}", site, False)


def test_a_building_is_built_once(scenario):
    game = scenario().player(thaler=9).building("Residence II", "Leipzig 1").start("urbanize")
    play(game, "do urbanize")
    assert len(choices(game, "build")) == 11
    assert "build Residence II" not in legal(game)


@pytest.mark.parametrize(
    ("building", "taken", "sites"),
    [
        ("Residence I", [], {1, 3, 4}),
        ("Residence I", [1], {3, 4, 5}),
        ("Factory I", [], {2, 3, 4}),
        ("Factory I", [2, 3], {4, 5}),
        ("Laboratory I", [6], {3, 4}),
        ("Residence IV", [], {1, 3, 4, 7}),
        ("Residence IV", [1], {3, 4, 7}),
        ("Residence IV", [1, 7], {3, 4, 5}),
    ],
)
def test_a_site_with_one_icon_bars_those_with_two(scenario, building, taken, sites):
    """Leipzig: residence, factory, red, red, residence or factory, laboratory, government."""
    s = scenario(4).player(thaler=9).railway("Leipzig-Riesa 1")
    game = s.pieces(*(f"Leipzig {number}" for number in taken), seat=1).start("urbanize")
    play(game, "do urbanize", f"build {building}")
    assert choices(game, "site") == {f"Leipzig {number}" for number in sites}


def test_friendly_placement_looks_at_the_chosen_city_only(scenario):
    game = scenario().player(thaler=2, workers=0).lines("Dresden-Bautzen").start("urbanize")
    play(game, "do urbanize", "build Factory I")
    assert choices(game, "site") == {"Dresden 3", "Bautzen 1"}


def test_rubble_and_neutral_buildings_take_their_sites(scenario):
    s = scenario().railway("Leipzig-Riesa 1").board(urban_rubble=["Leipzig 1"])
    game = s.building("Neutral 3", "Leipzig 3").start("urbanize")
    play(game, "do urbanize", "build Residence I", "(site Leipzig 4)")
    assert game.players[0].buildings[0].site == "Leipzig 4"


@pytest.mark.parametrize(
    ("effect", "site", "result"),
    [
        ("urbanize", "Praha 3", {"thaler": -4}),
        ("urbanize -1 thaler", "Praha 1", {"thaler": -1}),
        ("urbanize -2 thaler", "Praha 1", {}),
        ("urbanize -2 thaler", "Praha 3", {"thaler": -2}),
    ],
)
def test_a_red_site_adds_2_thaler_and_a_discount_comes_off_the_total(
    scenario, effect, site, result
):
    game = scenario().start(effect)
    play(game, f"do {effect}", "build Residence I", f"site {site}")
    assert gains(game) == result


@pytest.mark.parametrize(
    ("piece", "site"), [("mine", "Brüx mine 2"), ("turbine", "Plauen turbine 1")]
)
@pytest.mark.parametrize(("row", "cost"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_any_row_may_come_first_and_its_workers_go_to_the_reserve(scenario, piece, site, row, cost):
    game = scenario().player(workers=3).start("industrialize")
    play(game, "do industrialize", f"{piece} {row}", f"site {site}")
    player = game.players[0]
    assert (player.workers, player.reserve, player.thaler) == (3 - cost, 15 + cost, 4)


def test_turbines_go_to_free_spaces_of_any_plant_but_riesa(scenario):
    s = scenario().pieces("Zittau turbine 1", seat=1).board(industry_rubble=["Glashütte turbine 3"])
    game = s.start("industrialize")
    play(game, "do industrialize", "turbine 1")
    assert choices(game, "site") == {
        *("Plauen turbine 1", "Plauen turbine 2", "Grimma turbine 1"),
        *("Zittau turbine 2", "Zittau turbine 3"),
        *("Glashütte turbine 1", "Glashütte turbine 2", "Glashütte turbine 4"),
    }


@pytest.mark.parametrize(
    ("effect", "site", "result"),
    [
        ("industrialize -1 worker", "Zittau turbine 1", {}),
        ("industrialize -1 worker", "Zittau turbine 2", {"thaler": -2}),
        ("industrialize -1 thaler", "Zittau turbine 1", {"workers": -1}),
        ("industrialize -1 thaler", "Zittau turbine 2", {"workers": -1, "thaler": -1}),
    ],
)
def test_worker_and_thaler_discounts_do_not_stand_in_for_each_other(scenario, effect, site, result):
    game = scenario().start(effect)
    play(game, f"do {effect}", "turbine 1", f"site {site}")
    assert gains(game) == result


def test_a_new_mine_gives_a_cube_for_each_of_your_mines_to_put_on_any(scenario):
    s = scenario().mine(1, "Brüx mine 2").mine(4, "Aussig mine 1")
    game = s.pieces("Chemnitz mine 1", seat=1).start("industrialize")
    play(game, "do industrialize", "mine 2", "site Brüx mine 3", "store 4", "store 4", "store 1")
    assert (cubes(game), game.turn) == ({1: 1, 2: 0, 4: 2}, 1)


@pytest.mark.parametrize(("row", "capacity"), [(1, 3), (2, 2), (3, 3), (4, 2)])
def test_the_site_the_tile_and_a1_each_add_a_cube(scenario, row, capacity):
    s = scenario().player(workers=3, technologies=["A1"])
    game = s.start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", f"mine {row}", "site Joachimsthal mine 1")
    paid = {1: 1, 2: 2, 3: 2, 4: 3}[row]
    assert cubes(game) == {row: capacity}
    assert game.players[0].workers == 3 - paid + (4 - capacity)


def test_the_tiles_cube_comes_with_a_turbine_too(scenario):
    game = scenario().pieces("Plauen 1").mine(2, "Brüx mine 2").start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "turbine 1", "site Plauen turbine 1")
    assert gains(game) == {"workers": -1, "uranium": 1}


def test_the_tiles_cube_is_a_worker_without_a_mine(scenario):
    game = scenario().start("industrialize +1 uranium")
    play(game, "do industrialize +1 uranium", "turbine 2", "site Plauen turbine 1")
    assert gains(game) == {"workers": -1}


def test_the_tiles_cube_needs_the_action(scenario):
    s = scenario().player(workers=0, technologies=["A1"]).mine(1, "Brüx mine 2")
    game = s.start("industrialize +1 uranium", "1 achievement")
    play(game, "do 1 achievement")
    assert (gains(game), game.turn) == ({"achievements": 1}, 1)


@pytest.mark.parametrize(("row", "vp"), [(1, 1), (2, 2), (3, 5)])
def test_a_turbine_completes_the_pair_with_its_mine_wherever_that_stands(scenario, row, vp):
    game = scenario().mine(row, "Brüx mine 2").pieces("Plauen 1").start("industrialize")
    play(game, "do industrialize", f"turbine {row}", "site Plauen turbine 1")
    assert game.players[0].vp == vp


def test_the_last_pair_gives_a_level_3_technology_after_the_cubes(scenario):
    s = scenario().player(workers=3).turbine(4, "Zittau turbine 1").mine(1, "Brüx mine 2")
    game = s.start("industrialize")
    play(game, "do industrialize", "mine 4", "site Brüx mine 3", "store 4", "store 1")
    assert len(choices(game, "unlock")) == 8


def test_pieces_of_different_rows_are_no_pair_and_a_pair_pays_once(scenario):
    s = scenario().mine(1, "Brüx mine 2").turbine(1, "Plauen turbine 1").mine(3, "Brüx mine 3")
    game = s.start("industrialize")
    play(game, "do industrialize", "turbine 2", "(site Plauen turbine 2)")
    assert gains(game) == {"workers": -2}
