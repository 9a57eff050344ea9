"""Energize: targets, plants, coal and rewards.

On the map for two, Plauen has a plant, a red site and the Ruhr's coal. Grimma has a plant and sites
but no coal of its own.
"""

import pytest

from tests.scenario import amounts, choices, gains, legal, play, wagons


def can_energize(s, effect="energize"):
    return f"do {effect}" in legal(s.start(effect, "1 achievement"))


@pytest.mark.parametrize(
    ("building", "need", "benefit"),
    [
        ("Residence I", 2, {"worker_income": 1}),
        ("Residence II", 4, {"worker_income": 2}),
        ("Residence III", 6, {"worker_income": 3}),
        ("Residence IV", 8, {"worker_income": 4}),
        ("Factory I", 3, {"thaler_income": 1}),
        ("Factory II", 5, {"thaler_income": 2}),
        ("Factory III", 7, {"thaler_income": 3}),
        ("Factory IV", 10, {"thaler_income": 4}),
        ("Laboratory I", 3, {"unlock": 3}),
        ("Laboratory II", 6, {"unlock": 6}),
        ("Laboratory III", 9, {"unlock": 8}),
        ("Laboratory IV", 12, {"advance": 10}),
    ],
)
def test_each_building_has_its_requirement_and_benefit(scenario, building, need, benefit):
    """A benefit with a choice is given as its number of options."""
    game = scenario().player(thaler=40).building(building, "Plauen 1").start("energize")
    play(game, "do energize")
    if need < 8:  # From 8 on no wagon is left to change, so there is one amount to import.
        assert amounts(game, "import")[0] == need
        play(game, f"import {need} from Ruhr")
    options = {verb: len(choices(game, verb)) for verb in ("unlock", "advance")}
    result = gains(game) | {verb: count for verb, count in options.items() if count}
    del result["thaler"]
    assert result == {"achievements": need, **benefit}


def test_tokens_equal_the_requirement_not_the_output(scenario):
    game = scenario().building("Residence I", "Grimma 1").start("energize +4")
    play(game, "do energize +4", "(power Grimma 1)", "(plant Grimma)")
    assert gains(game) == {"achievements": 2, "worker_income": 1}


def test_the_target_is_an_unenergized_building_of_your_own_or_neutral(scenario):
    s = scenario().pieces("Grimma 1").pieces("Grimma 2", seat=1).pieces("Leipzig 1", energized=True)
    s.building("Neutral 1", "Leipzig 3").building("Neutral 3", "Leipzig 4", energized=True)
    game = s.building("Neutral 2", "Dresden 4").lines("Leipzig-Grimma", seat=1).start("energize +4")
    play(game, "do energize +4")
    assert choices(game, "power") == {"Grimma 1", "Leipzig 3"}


def test_a_neutral_building_pays_and_stays_nobodys(scenario):
    game = scenario().building("Neutral 3", "Grimma 3").start("energize +4")
    play(game, "do energize +4")
    assert gains(game) == {"achievements": 3, "thaler": 2, "thaler_income": 2}
    assert game.board.neutral[0].energized
    assert (game.networks(0), game.score_breakdown()[0].buildings) == ([], 0)


def test_nothing_is_burnt_without_enough_electricity_for_a_target(scenario):
    s = scenario().board(nucleums=["Grimma"]).lines("Grimma-Chemnitz")
    s.mine(1, "Chemnitz mine 1", uranium=3).building("Factory I", "Chemnitz 1")
    assert not can_energize(s)
    assert can_energize(s, "energize +1")


def test_a_plant_is_needed_even_without_fuel(scenario):
    s = scenario().building("Residence I", "Dresden 1")
    assert not can_energize(s, "energize +4")
    assert can_energize(s.lines("Riesa-Dresden", seat=1), "energize +4")


def test_an_unfinished_link_carries_nothing(scenario):
    s = scenario().building("Residence I", "Leipzig 1").railway("Leipzig-Riesa 1")
    assert not can_energize(s, "energize +4")


def test_long_distance_rails_carry_no_electricity(scenario):
    assert not can_energize(scenario().building("Residence I", "Leipzig 1"))


@pytest.mark.parametrize(
    ("players", "site", "links", "area"),
    [
        (2, "Plauen 1", [], "Ruhr"),
        (2, "Grimma 1", ["Leipzig-Grimma"], "Ruhr"),
        (2, "Riesa 2", ["Riesa-Dresden"], "Silesia"),
        (3, "Riesa 1", [], "Silesia"),
        (3, "Görlitz 3", ["Görlitz-Zittau"], "Silesia"),
    ],
)
def test_coal_enters_at_certain_cities_and_uses_anyones_lines(scenario, players, site, links, area):
    s = scenario(players).building("Residence I", site).lines(*links, seat=1)
    game = s.start("energize")
    play(game, "do energize", f"import 2 from {area}")
    assert (gains(game)["thaler"], gains(game, 1)) == (-2, {})


@pytest.mark.parametrize("site", ["Riesa 2", "Grimma 1"])
def test_a_plant_away_from_the_entry_cities_has_no_coal(scenario, site):
    assert not can_energize(scenario().building("Residence I", site))


@pytest.mark.parametrize(
    ("before", "coal", "cost", "after"),
    [
        ((4, 0), 4, 4, (0, 4)),
        ((4, 0), 5, 6, (0, 3)),
        ((1, 3), 2, 3, (0, 3)),
        ((0, 4), 2, 4, (0, 2)),
        ((4, 0), 8, 12, (0, 0)),
    ],
)
def test_coal_costs_1_then_2_and_more_than_needed_may_come(scenario, before, coal, cost, after):
    s = scenario().player(thaler=20).wagons("Ruhr", at_1=before[0], at_2=before[1])
    game = s.building("Residence I", "Plauen 1").start("energize")
    play(game, "do energize", f"import {coal} from Ruhr")
    assert (gains(game)["thaler"], wagons(game, "Ruhr")) == (-cost, after)
    assert wagons(game, "Silesia") == (4, 0)


def test_coal_without_wagons_costs_3_for_ever(scenario):
    s = scenario().player(thaler=2 + 9 * 3).wagons("Ruhr", at_1=0, at_2=1)
    game = s.building("Factory IV", "Plauen 1").start("energize")
    play(game, "do energize", "(import 10 from Ruhr)")
    assert (game.players[0].thaler, wagons(game, "Ruhr")) == (0, (0, 0))


@pytest.mark.parametrize(("thaler", "most"), [(3, 3), (6, 5), (50, 8)])
def test_imports_are_listed_while_they_are_affordable_and_change_a_wagon(scenario, thaler, most):
    s = scenario().player(thaler=thaler, workers=0).building("Residence I", "Plauen 1")
    game = s.start("energize")
    play(game, "do energize")
    assert amounts(game, "import") == list(range(2, most + 1))


def test_the_player_splits_coal_between_areas_and_a_discount_counts_once(scenario):
    s = scenario().player(thaler=9).lines("Leipzig-Riesa", "Riesa-Dresden")
    s.wagons("Ruhr", at_1=0, at_2=4).turbine(1, "Zittau turbine 1")
    game = s.building("Factory I", "Riesa 1").start("energize")
    play(game, "do energize", "import 2 from Ruhr", "import 1 from Silesia")
    assert gains(game)["thaler"] == -(2 + 2 + 1 - 1)
    assert (wagons(game, "Ruhr"), wagons(game, "Silesia")) == ((0, 2), (3, 1))


def test_the_rewards_cannot_pay_for_the_coal(scenario):
    s = scenario().player(thaler=2, workers=0, technologies=["A2"])
    assert not can_energize(s.building("Neutral 3", "Plauen 1"))


def test_a_laboratory_flips_before_its_technology_can_energize_it_again(scenario):
    s = scenario().building("Laboratory II", "Grimma 2").turbine(3, "Grimma turbine 1")
    game = s.start("energize +4")
    play(game, "do energize +4", "unlock A6")
    assert (gains(game), game.turn) == ({"achievements": 6}, 1)


@pytest.mark.parametrize("first", ["level 1 technology", "1 worker"])
def test_the_player_orders_the_rewards_that_hold_a_choice(scenario, first):
    s = scenario().player(technologies=["A2", "A4"]).building("Laboratory I", "Grimma 2")
    game = s.start("energize +4")
    play(game, "do energize +4")
    assert gains(game) == {"achievements": 3, "thaler": 1}
    assert legal(game) == {"do level 1 technology", "do 1 worker", "do tile -2 thaler"}
    play(game, f"do {first}", "score", *(["do 1 worker"] if first != "1 worker" else []))
    assert gains(game) == {"achievements": 3, "thaler": 1, "workers": 1, "vp": 1}


def test_the_options_name_the_cheapest_fuel_for_each_building(scenario):
    s = scenario().board(nucleums=["Plauen"]).lines("Chemnitz-Plauen")
    s.mine(2, "Chemnitz mine 1", uranium=2).building("Factory II", "Chemnitz 1")
    [option] = s.start().energize_options(0, electricity=1, discount=1)
    assert (option.site, option.need, option.plant) == ("Chemnitz 1", 5, "Plauen")
    assert (option.uranium, option.coal["Ruhr"], option.cost) == ((0, 1, 0, 0), 2, 1)
