"""Boats: placing them, and what they join for networks, for fuel and for electricity."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, networks, play

LANES = ("Brisbane-Sydney", "Sydney-Hobart", "Latrobe-Launceston", "Adelaide-Melbourne")


def can_energize(s, effect="energize"):
    return f"do {effect}" in legal(s.start(effect, "1 achievement"))


@pytest.mark.parametrize(
    ("neutral", "opposing", "cost"), [(0, 0, 1), (1, 0, 2), (0, 1, 2), (1, 1, 3)]
)
def test_a_boat_costs_1_and_1_for_each_boat_on_its_lane(australia, neutral, opposing, cost):
    s = australia().board(neutral_boats=LANES[:neutral]).boats(*LANES[:opposing], seat=1)
    game = s.player(workers=0).pieces("Olympic Dam mine 1").start("boat")
    play(game, "do boat", "boat Brisbane-Sydney")
    assert (gains(game), gains(game, 1)) == ({"thaler": -cost}, {})
    assert game.players[0].boats == ("Brisbane-Sydney",)


def test_a_lane_must_be_affordable_and_free_of_your_boats(australia):
    s = australia().player(thaler=1, workers=0).boats(LANES[0]).boats(LANES[1], seat=1)
    game = s.start("boat")
    play(game, "do boat")
    assert choices(game, "boat") == set(LANES[2:])


def test_there_is_no_fifth_boat_for_the_fifth_lane(australia):
    game = australia(players=3).boats(*LANES).start("boat", "1 achievement")
    assert (len(game.ruleset.map.lanes), choices(game, "do")) == (5, {"1 achievement"})


def test_the_special_directive_places_no_boat(australia):
    game = australia().start()
    play(game, "play Directive")
    assert [effect for effect in choices(game, "do") if "boat" in effect] == []


def test_a_boat_alone_is_a_network_and_ends_building_anywhere(australia):
    game = australia().boats("Sydney-Hobart").start("urbanize")
    assert networks(game) == [["Hobart", "Sydney"]]
    play(game, "do urbanize", "build Residence I")
    assert choices(game, "site") == {"Sydney 1", "Sydney 4", "Hobart 2"}


def test_only_your_own_boats_join_your_networks(australia):
    s = australia().pieces("Brisbane 1", "Hobart 2").lines("Toongi-Sydney")
    s.board(neutral_boats=["Brisbane-Sydney"]).boats("Sydney-Hobart", seat=1)
    assert networks(s.start()) == [["Brisbane"], ["Hobart"], ["Sydney", "Toongi"]]
    assert networks(s.boats("Sydney-Hobart").start()) == [
        ["Brisbane"],
        ["Hobart", "Sydney", "Toongi"],
    ]


def test_i7_shares_no_boats(australia):
    s = australia("I").player(technologies=["I7"]).boats("Sydney-Hobart", seat=1)
    assert networks(s.lines("Toongi-Sydney", seat=1).start()) == [["Sydney", "Toongi"]]


def test_boats_count_for_network_contracts_but_are_no_railways(australia):
    s = australia().boats(*LANES).lines("Toongi-Sydney").contract("C14").contract("C08")
    assert choices(s.start("1 achievement"), "fulfill") == {"C14"}


def test_a_boat_triggers_no_effect_of_placing_a_railway(australia):
    game = australia("B").player(technologies=["B1", "B5"]).start("boat")
    play(game, "do boat", "boat Sydney-Hobart")
    assert gains(game) == {"thaler": -1}


def test_a_government_building_counts_across_your_boats(australia):
    s = australia().building("Residence IV", "Hobart 2", energized=True).boats("Sydney-Hobart")
    assert final_score(s.building("Residence I", "Sydney 1", seat=1).start()).buildings == 2 * 2


def test_the_milestone_tile_counts_your_own_boats(australia):
    s = australia().board(milestones=["mines", "boats", "turbines", "factories"])
    s.boats(*LANES[:2]).boats(*LANES[1:], seat=1).board(neutral_boats=LANES[:3])
    assert final_score(s.player(markers=[7]).start()).milestones == 2 * 3


@pytest.mark.parametrize("owner", ["own", "opposing", "neutral"])
def test_uranium_travels_on_anyones_lines_and_your_own_boats(australia, owner):
    s = australia().mine(1, "Toongi mine 1", uranium=1).lines("Toongi-Sydney", seat=1)
    if owner == "neutral":
        s.board(neutral_boats=["Sydney-Hobart"])
    else:
        s.boats("Sydney-Hobart", seat=int(owner == "opposing"))
    assert can_energize(s.building("Residence I", "Hobart 2")) == (owner == "own")


def test_coal_changes_between_boat_and_rail_as_often_as_needed(australia):
    s = australia().boats("Adelaide-Melbourne", "Latrobe-Launceston").player(thaler=6)
    s.lines("Melbourne-Latrobe", "Launceston-Hobart", seat=1).building("Residence I", "Hobart 2")
    game = s.start("energize")
    play(game, "do energize", "(import 2 from Adelaide)")
    assert gains(game) == {"thaler": -6, "achievements": 2, "worker_income": 1}


def test_electricity_travels_on_lines_and_never_on_boats(australia):
    s = australia().boats("Sydney-Hobart").building("Residence I", "Sydney 1")
    assert not can_energize(s, "energize +4")
    assert can_energize(s.lines("Sydney-Lucas Heights", seat=1), "energize +4")


def test_c7_opens_every_source_and_sends_electricity_over_the_sea(australia):
    s = australia("C").player(technologies=["C7"], thaler=9).coal_mines("Newcastle")
    game = (
        s.mine(1, "Toongi mine 1", uranium=1).building("Factory II", "Sydney 3").start("energize")
    )
    play(game, "do energize", "plant Hobart", "burn 1 from mine 1")
    assert amounts(game, "import")[0] == 0
    play(game, "import 1 from Queensland", "(import 1 from Adelaide)")
    assert gains(game) == {"thaler": -4, "uranium": -1, "achievements": 5, "thaler_income": 2}
