"""Australia's coal imports, power plants and Uranium findings."""

import pytest

from tests.scenario import amounts, choices, gains, legal, play, resolve, wagons

LANES = ("Brisbane-Sydney", "Sydney-Hobart", "Latrobe-Launceston", "Adelaide-Melbourne")


def test_queenslands_coal_enters_at_brisbane_at_the_usual_prices(australia):
    s = australia().wagons("Queensland", at_1=1, at_2=5).building("Factory I", "Toowoomba 1")
    assert "do energize" not in legal(s.start("energize", "1 achievement"))
    game = s.player(thaler=9).lines("Toowoomba-Brisbane", seat=1).start("energize")
    play(game, "do energize", "import 3 from Queensland")
    assert (gains(game)["thaler"], wagons(game, "Queensland")) == (-(1 + 2 + 2), (0, 4))


@pytest.mark.parametrize(
    ("unlocked", "turbine", "cost"), [([], False, 9), ([], True, 8), (["H1"], False, 3)]
)
def test_adelaides_coal_costs_3_each_before_discounts(australia, unlocked, turbine, cost):
    s = australia("H").player(thaler=20, technologies=unlocked).lines("Adelaide-Mildura", seat=1)
    if turbine:
        s.turbine(1, "Hobart turbine 1")
    game = s.building("Factory I", "Adelaide 3").start("energize")
    play(game, "do energize", "(import 3 from Adelaide)")
    assert (gains(game)["thaler"], wagons(game, "Adelaide")) == (-cost, (0, 0))


def placing_a_nucleum(s):
    game = s.player(achievements=1).start()
    play(game, "recharge", "marker 1")
    return game


def test_hobart_has_its_nucleum_from_the_start_and_takes_no_other(australia):
    game = placing_a_nucleum(australia())
    assert game.board.nucleums == ("Hobart",)
    assert choices(game, "nucleum") == {"Toowoomba", "Mildura", "Lucas Heights", "Geelong"}


@pytest.mark.parametrize(("turbines", "most"), [((), 1), (("Hobart turbine 1",), 2)])
def test_hobart_burns_as_many_cubes_as_any_plant(australia, turbines, most):
    s = australia().mine(1, "Toongi mine 1", uranium=3).lines("Toongi-Sydney").pieces(*turbines)
    game = s.boats("Sydney-Hobart").building("Residence I", "Hobart 2").start("energize +4")
    play(game, "do energize +4")
    assert amounts(game, "burn")[-1] == most


def test_lucas_heights_gives_a_level_1_technology(australia):
    game = placing_a_nucleum(australia())
    play(game, "nucleum Lucas Heights")
    assert legal(game) == {"unlock A1", "unlock A2", "unlock A3", "score"}


def test_geelong_gives_a_boat_that_is_free_on_any_lane(australia):
    s = australia().player(thaler=0, workers=0).board(neutral_boats=LANES[:1])
    game = placing_a_nucleum(s.boats(LANES[0], seat=1))
    play(game, "nucleum Geelong")
    resolve(game)
    play(game, "boat Brisbane-Sydney")
    assert (gains(game), game.players[0].boats) == ({"achievements": -1}, LANES[:1])


def test_geelongs_boat_is_lost_without_one_to_place(australia):
    game = placing_a_nucleum(australia().boats(*LANES))
    play(game, "nucleum Geelong")
    assert (gains(game), game.turn) == ({"achievements": -1}, 1)


def test_a_finding_gives_its_cube_before_the_matches(australia):
    game = australia().player(pool=["T02"]).pieces("Latrobe mine 1").start()
    play(game, "rail T02", "lay Mildura-Wagga Wagga 1")
    assert (gains(game), choices(game, "do")) == ({"workers": -1, "uranium": 1}, {"2 achievements"})


def test_a_finding_without_room_is_a_worker_but_not_the_railways_own(australia):
    s = australia().player(pool=["T02"])
    assert choices(s.player(workers=0).start(), "rail") == set()
    game = s.player(workers=1).start()
    play(game, "rail T02", "lay Mildura-Wagga Wagga 1")
    assert (game.players[0].workers, game.players[0].reserve) == (1, 16)


def test_a_finding_may_be_taken_as_a_worker_although_there_is_room(australia):
    game = australia(conversions="any_time").player(pool=["T02"]).pieces("Latrobe mine 1").start()
    play(game, "rail T02", "lay Mildura-Wagga Wagga 1", "store as worker")
    assert gains(game) == {}


def test_a_finding_is_not_paid_again_when_its_link_is_finished(australia):
    s = australia().player(pool=["T02"]).pieces("Latrobe mine 1").pieces("Toongi mine 1", seat=1)
    game = s.railway("Mildura-Wagga Wagga 1", "T03", seat=1).start()
    play(game, "rail T02", "lay Mildura-Wagga Wagga 2 reversed", "done")
    assert (game.turn, [player.uranium for player in game.players]) == (1, [0, 0])
