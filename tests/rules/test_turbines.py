"""Burning Uranium, the fees for other players' Turbines, and the effects of one's own."""

import pytest

from tests.scenario import amounts, choices, cubes, gains, legal, play, wagons


def glashuette(scenario, building="Residence I", players=4, **options):
    """A Nucleum, three cubes and a Building in Dresden, all joined, and no way to coal."""
    s = scenario(players, **options).board(nucleums=["Glashütte"]).building(building, "Dresden 5")
    return s.lines("Brüx-Glashütte", "Dresden-Glashütte").mine(1, "Brüx mine 1", uranium=3)


def burnable(s):
    game = s.start("energize +4")
    play(game, "do energize +4")
    return amounts(game, "burn")


def test_a_cube_gives_2_electricity(scenario):
    game = glashuette(scenario).start("energize")
    play(game, "do energize", "(burn 1 from mine 1)")
    assert gains(game) == {"uranium": -1, "achievements": 2, "worker_income": 1}


def test_each_turbine_in_the_plant_adds_a_cube_which_may_be_wasted(scenario):
    s = glashuette(scenario).turbine(1, "Glashütte turbine 4")
    assert burnable(s) == [0, 1, 2]
    assert burnable(s.turbine(1, "Glashütte turbine 5", seat=1)) == [0, 1, 2, 3]


def test_turbines_elsewhere_and_rubble_add_no_cube(scenario):
    s = glashuette(scenario, players=3).turbine(1, "Zittau turbine 2")
    assert burnable(s) == [0, 1]


def test_without_a_nucleum_no_cube_burns(scenario):
    s = glashuette(scenario, experiment="C").player(technologies=["C2"]).board(nucleums=["Zittau"])
    game = s.turbine(1, "Glashütte turbine 4").start("energize", "1 achievement")
    assert "do energize" not in legal(game)


def test_cubes_come_from_your_own_joined_mines_as_you_choose(scenario):
    s = glashuette(scenario).mine(2, "Aussig mine 3", uranium=2).mine(3, "Brüx mine 2", uranium=1)
    game = s.mine(2, "Brüx mine 3", seat=1, uranium=2).start("energize")
    play(game, "do energize", "burn 0 from mine 1", "(burn 1 from mine 3)")
    assert (cubes(game), cubes(game, 1)) == ({1: 3, 2: 2, 3: 0}, {2: 2})


@pytest.mark.parametrize(("burnt", "fee"), [(2, 0), (3, 1)])
def test_your_own_turbines_are_used_before_any_fee(scenario, burnt, fee):
    s = glashuette(scenario).turbine(1, "Glashütte turbine 4")
    game = s.turbine(1, "Glashütte turbine 5", seat=2).start("energize")
    play(game, "do energize", f"burn {burnt} from mine 1")
    assert [player.thaler for player in game.players] == [4 - fee, 4, 4 + fee, 4]


@pytest.mark.parametrize(("to_next", "thaler"), [(0, [2, 4, 4, 6]), (1, [2, 5, 4, 5])])
def test_the_player_chooses_whose_turbines_to_pay_for(scenario, to_next, thaler):
    s = glashuette(scenario, "Residence III").pieces("Glashütte turbine 1", seat=1)
    game = s.pieces("Glashütte turbine 4", "Glashütte turbine 5", seat=3).start("energize")
    play(game, "do energize", "(burn 3 from mine 1)")
    assert choices(game, "fee") == {"0 to +1", "1 to +1"}
    play(game, f"fee {to_next} to +1")
    assert [player.thaler for player in game.players] == thaler


def test_a_fee_must_be_affordable(scenario):
    s = glashuette(scenario).player(thaler=0, workers=0)
    s.pieces("Glashütte turbine 4", "Glashütte turbine 5", seat=1)
    assert burnable(s) == [0, 1, 2]  # The third cube is sold to pay for the second.


@pytest.mark.parametrize(("burnt", "paid"), [(2, 0), (3, 1)])
def test_the_bank_pays_one_fee_for_the_special_directive(scenario, burnt, paid):
    game = glashuette(scenario).pieces("Glashütte turbine 4", "Glashütte turbine 5", seat=1).start()
    play(game, "play Directive", "do energize -1 thaler", f"burn {burnt} from mine 1")
    assert (game.players[0].thaler, game.players[1].thaler) == (4 - paid, 4 + burnt - 1)


@pytest.mark.parametrize(
    ("effect", "rows", "coal", "cost"),
    [
        ("energize", [], 1, 2),
        ("energize -1 thaler", [], 1, 1),
        ("energize -1 thaler", [1], 1, 0),
        ("energize", [1, 2], 1, 1),
        ("energize", [1, 2], 0, 1),
    ],
)
def test_coal_discounts_never_cover_a_fee_but_the_directives_does(
    scenario, effect, rows, coal, cost
):
    s = scenario().board(nucleums=["Plauen"]).lines("Chemnitz-Plauen").pieces("Plauen 1")
    s.mine(1, "Chemnitz mine 1", uranium=3).turbine(1, "Plauen turbine 1", seat=1)
    for row in rows:
        s.turbine(row, f"Zittau turbine {row}")
    game = s.start(effect)
    play(game, f"do {effect}", "burn 2 from mine 1", f"import {coal} from Ruhr")
    assert (game.players[0].thaler, game.players[1].thaler) == (4 - cost, 5)


def burn_coal(s, rows, building="Residence II"):
    """Start to energize in Plauen, with Turbines that stand far away in Glashütte."""
    for row in rows:
        s.turbine(row, f"Glashütte turbine {row}")
    game = s.player(thaler=10).building(building, "Plauen 1").start("energize")
    play(game, "do energize")
    return game


@pytest.mark.parametrize(
    ("experiment", "rows", "cost"), [("A", [1], 3), ("A", [2], 2), ("A", [1, 2], 1), ("C", [2], 4)]
)
def test_the_first_turbine_and_as_own_take_1_and_2_off_the_coal(scenario, experiment, rows, cost):
    game = burn_coal(scenario(experiment=experiment), rows)
    play(game, "import 4 from Ruhr")
    assert (gains(game)["thaler"], wagons(game, "Ruhr")) == (-cost, (0, 4))


def test_a_coal_discount_gives_no_change(scenario):
    game = burn_coal(scenario(), [1, 2], "Residence I")
    play(game, "import 2 from Ruhr")
    assert (game.players[0].thaler, wagons(game, "Ruhr")) == (10, (2, 2))


@pytest.mark.parametrize(("rows", "coal"), [([], 4), ([3], 2), ([4], 3), ([3, 4], 1)])
def test_the_third_and_fourth_turbines_add_2_and_1_electricity(scenario, rows, coal):
    assert amounts(burn_coal(scenario(), rows), "import")[0] == coal


def test_an_opponents_turbine_effects_are_not_yours(scenario):
    s = scenario().turbine(1, "Plauen turbine 1", seat=1).turbine(3, "Plauen turbine 2", seat=1)
    game = burn_coal(s, [])
    assert amounts(game, "import")[0] == 4
    play(game, "import 4 from Ruhr")
    assert gains(game)["thaler"] == -4


@pytest.mark.parametrize(
    ("experiment", "extra"), [("B", {"achievements": 6}), ("D", {"workers": 1})]
)
def test_bs_turbine_adds_2_tokens_and_ds_a_worker(scenario, experiment, extra):
    game = burn_coal(scenario(experiment=experiment), [2])
    play(game, "import 4 from Ruhr")
    assert gains(game) == {"thaler": -4, "achievements": 4, "worker_income": 2} | extra


def test_cs_turbine_makes_each_cube_give_3(scenario):
    s = glashuette(scenario, "Residence III", experiment="C").turbine(2, "Glashütte turbine 4")
    game = s.start("energize")
    play(game, "do energize", "(burn 2 from mine 1)")
    assert gains(game) == {"uranium": -2, "achievements": 6, "worker_income": 3}
