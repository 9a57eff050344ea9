"""The second Turbine of each of the Experiments G to N."""

import pytest

from nucleum import rules as r
from tests.scenario import amounts, choices, cubes, gains, legal, play

REWARDS = {"achievements": 2, "workers": 1, "worker_income": 1}


@pytest.fixture
def built(eri):
    """Seat 0 has its second Turbine. A Neutral Building elsewhere needs 2 and gives `REWARDS`."""

    def make(*names, **options):
        s = eri(*names, **options).turbine(2, "Zittau turbine 1")
        return s.building("Neutral 1", "Grimma 1")

    return make


def energize(s):
    game = s.start("energize +4")
    play(game, "do energize +4")
    return game


@pytest.fixture
def marketeer(eri):
    """She needs 4 electricity, and so two cubes, at a plant without coal."""
    s = eri("G").board(nucleums=["Grimma"]).turbine(2, "Grimma turbine 1").lines("Grimma-Chemnitz")
    return s.building("Residence II", "Grimma 1")


def test_g_turns_workers_into_uranium_before_energizing(marketeer):
    game = marketeer.player(workers=5).mine(1, "Chemnitz mine 1").start("energize")
    play(game, "do energize", "(burn 2 from mine 1)")
    assert amounts(game, "enrich") == [2, 3]
    play(game, "enrich 3 for mine 1")
    assert gains(game) == {"workers": -3, "uranium": 1, "achievements": 4, "worker_income": 2}


def test_g_may_stock_a_mine_that_is_not_used(marketeer):
    s = marketeer.mine(1, "Chemnitz mine 1", uranium=3).mine(2, "Brüx mine 2", uranium=1)
    game = s.start("energize")
    play(game, "do energize")
    assert legal(game) == {"enrich 0 for mine 2", "enrich 1 for mine 2"}
    play(game, "enrich 1 for mine 2")
    assert (cubes(game), game.players[0].workers) == ({1: 1, 2: 2}, 1)


def test_g_gives_no_uranium_unless_the_energize_can_happen(marketeer):
    game = marketeer.player(workers=1).mine(1, "Chemnitz mine 1").start("energize", "1 achievement")
    assert legal(game) == {"do 1 achievement", "done"}


def test_h_gives_2_thaler(built):
    assert gains(energize(built("H"))) == REWARDS | {"thaler": 2}


def test_i_gives_a_cube(built):
    assert gains(energize(built("I").mine(1, "Brüx mine 2"))) == REWARDS | {"uranium": 1}


@pytest.mark.parametrize(("row", "extra"), [(2, {"thaler": 2}), (3, {})])
def test_j_copies_an_opponents_second_turbine_if_it_is_built(built, row, extra):
    game = energize(built("J", "H").turbine(row, "Plauen turbine 1", seat=1))
    assert (gains(game), gains(game, 1)) == (REWARDS | extra, {})


def test_j_chooses_whom_to_copy_for_each_energize(built):
    s = built("J", "H", "I", players=3).building("Neutral Residence I", "Grimma 3")
    s.turbine(2, "Plauen turbine 1", seat=1).turbine(2, "Plauen turbine 2", seat=2)
    game = s.mine(1, "Brüx mine 2").start("energize +4", "energize +4")
    play(game, "do energize +4", "copy +1", "power Grimma 1")
    assert gains(game) == REWARDS | {"thaler": 2}
    play(game, "do energize +4", "copy +2", "store 1")
    assert (gains(game)["thaler"], gains(game)["uranium"]) == (2, 1)


def test_j_copies_electricity_in_time_to_use_it(built):
    game = built("J", "N").turbine(2, "Plauen turbine 1", seat=1).start("energize +1")
    play(game, "do energize +1")
    assert gains(game) == REWARDS


def own_experiment(name, **fields):
    technologies = [r.Technology(f"{name}1", 1, r.Gain(thaler=1))]
    return r.Experiment(
        name=name, title="Own", tiles=["Directive"], technologies=technologies, **fields
    )


WIRELESS = own_experiment("W", turbine=r.Modifier(energize_anywhere=True))


@pytest.mark.parametrize(("rival", "offered"), [("H", True), ("W", False)])
def test_a_patron_for_remote_cubes_reckons_with_the_copied_turbine(eri, rival, offered):
    patron = r.Patron(1, r.RemoteUranium(1))
    mimic = own_experiment("X", turbine=r.Modifier(copy_turbine=True), patron=patron)
    s = eri("X", rival, content=[mimic, WIRELESS], patrons=True).board(nucleums=["Grimma"])
    s.player(vp=5).turbine(2, "Zittau turbine 1").turbine(2, "Plauen turbine 1", seat=1)
    s.mine(1, "Brüx mine 2", uranium=1).building("Neutral 1", "Grimma 1")
    # With a Turbine that needs no lines no cube is remote, so the Patron could do nothing.
    assert ("patron do energize" in legal(s.start("energize", "1 achievement"))) == offered


def test_j_copies_a_turbine_that_needs_no_lines(eri):
    s = eri("J", "W", content=[WIRELESS]).board(nucleums=["Grimma"]).player(thaler=0, workers=0)
    s.turbine(2, "Zittau turbine 1").turbine(2, "Plauen turbine 1", seat=1)
    # Neither the Mine nor the Building is joined to a plant, and only the cube can be paid for.
    s.mine(1, "Brüx mine 2", uranium=1).building("Neutral 1", "Chemnitz 1")
    game = s.start("energize")
    play(game, "do energize", "power Chemnitz 1")
    assert gains(game) == REWARDS | {"uranium": -1}


def test_j_copies_a_technology_point_as_a_level_1_technology(built):
    game = energize(built("J", "K").turbine(2, "Plauen turbine 1", seat=1))
    assert (choices(game, "unlock"), "score" in legal(game)) == ({"J1", "J2", "J3"}, True)


def test_j_gains_nothing_for_the_urbanists_parks(built):
    s = built("J", "L").turbine(2, "Plauen turbine 1", seat=1)
    assert gains(energize(s.building("Park Factory II", "Riesa 2", seat=1))) == REWARDS


def test_k_gives_a_technology_point(built):
    game = energize(built("K"))
    assert (gains(game), game.players[0].technology_points) == (REWARDS, 1)


def test_l_gives_a_thaler_for_each_park_energized_or_not(built):
    s = built("L").building("Park Factory II", "Praha 3", energized=True)
    s.building("Park Residence III", "Praha 1").building("Residence I", "Leipzig 1")
    assert gains(energize(s)) == REWARDS | {"thaler": 2}


def test_m_advances_any_income(built):
    game = energize(built("M"))
    assert choices(game, "advance") == {"thaler", "workers", "vp"}
    play(game, "advance vp")
    assert gains(game) == REWARDS | {"vp_income": 1}


@pytest.mark.parametrize(("effect", "enough"), [("energize", False), ("energize +1", True)])
def test_n_adds_1_electricity(built, effect, enough):
    assert (f"do {effect}" in legal(built("N").start(effect, "1 achievement"))) == enough
