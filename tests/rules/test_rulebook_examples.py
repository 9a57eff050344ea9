"""The rulebook's worked examples. Where only a picture gives a value, one is supplied here."""

import pytest

from tests.scenario import amounts, choices, gains, legal, networks, play, wagons

MARKET = ["T01", "T02", "T03", "T04", "T05"]


def test_three_networks_become_one_when_two_gaps_are_filled(scenario):
    red, yellow = 0, 2
    s = scenario(3).turn_of(yellow).player(seat=yellow, pool=["T01"])
    s.lines("Leipzig-Grimma", "Zwickau-Joachimsthal").railway("Plauen-Joachimsthal 1")
    s.railway("Grimma-Chemnitz 2", "T03").lines("Grimma-Freiberg", seat=yellow)
    for space in ("Plauen-Joachimsthal 2", "Plauen-Joachimsthal 3", "Leipzig-Riesa 1"):
        s.railway(space, seat=yellow)
    game = s.start()
    assert networks(game, red) == [
        ["Chemnitz"],
        ["Grimma", "Leipzig"],
        ["Joachimsthal", "Plauen", "Zwickau"],
    ]
    play(game, "rail T01", "lay Grimma-Chemnitz 1 reversed", "rail SA1", "lay Chemnitz-Zwickau 1")
    assert networks(game, red) == [
        ["Chemnitz", "Grimma", "Joachimsthal", "Leipzig", "Plauen", "Zwickau"]
    ]


def test_an_income_step_from_the_last_space_gives_1_vp(scenario):
    game = scenario().player(income={"workers": 14}).start("1 worker income")
    play(game, "do 1 worker income")
    assert gains(game) == {"vp": 1}


@pytest.mark.parametrize(("site", "cost"), [("Zwickau 1", 2), ("Zwickau 3", 4)])
def test_a_residence_in_zwickau_takes_the_residence_site_or_the_red_one(scenario, site, cost):
    game = scenario(3).lines("Zwickau-Joachimsthal").start("urbanize")
    play(game, "do urbanize", "build Residence I")
    assert choices(game, "site") == {"Zwickau 1", "Zwickau 3"}
    play(game, f"site {site}")
    assert gains(game) == {"thaler": -cost}


@pytest.mark.parametrize(
    ("piece", "site", "result"),
    [
        ("mine 1", "Brüx mine 1", {"uranium": 1}),
        ("mine 1", "Brüx mine 2", {"uranium": 1}),
        ("mine 1", "Brüx mine 3", {"uranium": 2, "thaler": -2}),
        ("mine 1", "Brüx mine 4", {"uranium": 1, "thaler": -2}),
        ("turbine 1", "Glashütte turbine 1", {"thaler": -2}),
    ],
)
def test_the_sites_of_bruex_and_glashuette(scenario, piece, site, result):
    s = scenario(3).lines("Brüx-Glashütte")
    game = s.pieces("Glashütte turbine 4", "Glashütte turbine 5", seat=1).start("industrialize")
    play(game, "do industrialize", piece, f"site {site}")
    assert gains(game) == {"workers": -1, **result}


def test_4_thaler_buy_a_dear_tile_and_the_free_one(scenario):
    game = scenario().player(thaler=4, workers=0).board(market=MARKET).start("develop")
    play(game, "do develop", "buy T01")
    assert legal(game) == {"buy T05", "done"}
    play(game, "buy T05")
    assert game.players[0].thaler == 0


@pytest.mark.parametrize(
    ("effect", "workers", "uranium"),
    [("develop -1 thaler", 0, 0), ("develop", 1, 0), ("develop", 0, 1)],
)
def test_a_discount_or_a_conversion_buys_the_middle_tile_too(scenario, effect, workers, uranium):
    s = scenario().player(thaler=4, workers=workers).mine(1, "Brüx mine 2", uranium=uranium)
    game = s.board(market=MARKET).start(effect)
    play(game, f"do {effect}", "buy T01", "buy T03")
    teal = game.players[0]
    assert (teal.thaler, teal.workers, teal.uranium) == (0, 0, 0)
    assert {"T01", "T03"} <= set(teal.pool)


def test_a_contract_is_taken_and_fulfilled_in_one_turn(scenario):
    s = scenario(chance="explicit").mine(2, "Brüx mine 2").contract("C38")
    s.building("Laboratory I", "Grimma 2").building("Laboratory II", "Leipzig 2")
    game = s.board(offer=["C05", "C06", "C18", "C19"]).decks(silver=0).start("contract")
    play(game, "do contract")
    assert choices(game, "take") == {"C05", "C06", "C18", "C19"}
    play(game, "take C05", "space 3")
    assert gains(game) == {"uranium": 1}
    assert choices(game, "draw") == {f"C{number}" for number in range(20, 36)}
    play(game, "draw C35", "fulfill C05")
    assert gains(game) == {"uranium": 2, "vp": 3}
    assert game.board.offer == ("C35", "C06", "C18", "C19")
    assert game.players[0].contracts == ((), (), (), ())


def test_a_nucleum_without_turbines_burns_one_cube(scenario):
    s = scenario(3).board(nucleums=["Zittau"]).mine(1, "Brüx mine 1", uranium=3)
    s.lines("Brüx-Glashütte", "Dresden-Bautzen").building("Residence I", "Dresden 1")
    s.lines("Dresden-Glashütte", seat=1).lines("Bautzen-Zittau", seat=2)
    game = s.start("energize +4")
    play(game, "do energize +4", "(power Dresden 1)", "plant Zittau")
    assert amounts(game, "burn") == [0, 1]
    play(game, "burn 1 from mine 1")
    assert gains(game) == {"uranium": -1, "achievements": 2, "worker_income": 1}
    assert gains(game, 1) == gains(game, 2) == {}


def test_turbines_uranium_and_coal_power_a_laboratory_together(scenario):
    s = scenario(3).board(nucleums=["Glashütte"]).mine(1, "Brüx mine 1", uranium=2)
    s.turbine(3, "Glashütte turbine 4").turbine(4, "Glashütte turbine 5")
    s.lines("Dresden-Glashütte", "Riesa-Dresden", "Marienberg-Dresden")
    s.lines("Brüx-Glashütte", seat=1).building("Laboratory III", "Marienberg 1")
    game = s.start("energize")
    play(game, "do energize", "(power Marienberg 1)", "plant Glashütte", "burn 2 from mine 1")
    assert amounts(game, "import")[0] == 2
    play(game, "import 2 from Silesia")
    assert gains(game) == {"thaler": -2, "uranium": -2, "achievements": 9}
    assert gains(game, 1) == {}
    assert wagons(game, "Silesia") == (3, 2)
    assert game.players[0].buildings[0].energized
    assert "unlock A8" in legal(game)


def test_income_is_held_back_by_the_tiles_and_by_the_markers(scenario):
    s = scenario().player(played=4, achievements=1, income={"thaler": 10, "workers": 6})
    game = s.start()
    play(game, "recharge")
    assert gains(game) == {"thaler": 10, "workers": 4, "vp": 3}


def test_a_marker_goes_lower_when_the_high_tiers_are_used(scenario):
    s = scenario(3).player(achievements=17, markers=[13, 16])
    s.board(milestones=["mines", "energized-cities", "turbines", "factories"])
    game = s.pieces("Leipzig 1", "Dresden 1", energized=True).start()
    play(game, "recharge")
    assert amounts(game, "marker") == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    play(game, "marker 9", "nucleum Zittau")
    assert gains(game) == {"thaler": 2, "achievements": -17}
    assert game.board.nucleums == ("Zittau",)
    assert game.score_breakdown()[0].milestones == 6


def test_kings_day_with_a_tie_for_first_place(scenario):
    teal, yellow, red = range(3)
    s = scenario(3).turn_of(red).board(segment_nucleums=[False] * 4)
    s.player(seat=teal, markers=[12, 22]).player(seat=yellow, markers=[5, 8])
    game = s.player(seat=red, markers=[9], achievements=22).start()
    play(game, "recharge", "marker 22")
    assert [player.vp for player in game.players] == [8, 0, 6]


def test_two_markers_in_one_segment_both_score(scenario):
    s = scenario(3).board(milestones=["mines", "building-pairs", "turbines", "factories"])
    s.player(markers=[10]).pieces("Leipzig 1", "Leipzig 2", "Leipzig 3", "Leipzig 4", "Leipzig 5")
    s.player(seat=1, markers=[8, 11])
    s.pieces("Dresden 1", "Dresden 2", "Dresden 3", "Dresden 4", "Dresden 5", seat=1)
    assert [score.milestones for score in s.start().score_breakdown()] == [8, 14, 0]


@pytest.mark.parametrize(("karlsbad_spaces", "vp"), [((1,), 30), ((1, 2, 3), 34)])
def test_a_government_factory_in_praha(scenario, karlsbad_spaces, vp):
    teal, red = 1, 2
    s = scenario(3).lines("Preßnitz-Praha", "Marienberg-Preßnitz")
    s.building("Laboratory I", "Freiberg 1", energized=True)
    s.building("Factory II", "Praha 4", energized=True)
    s.building("Factory IV", "Praha 3", energized=True).building("Factory I", "Karlsbad 2")
    s.building("Factory I", "Praha 1", seat=teal, energized=True)
    s.building("Factory II", "Praha 5", seat=teal)
    s.building("Factory III", "Marienberg 1", seat=teal)
    s.building("Factory I", "Zwickau 4", seat=red)
    s.lines("Chemnitz-Marienberg", "Chemnitz-Zwickau", seat=red)
    for space in karlsbad_spaces:
        s.railway(f"Karlsbad-Praha {space}")
    assert s.start().score_breakdown()[0].buildings == vp


def test_income_markers_on_the_last_three_spaces_score(scenario):
    game = scenario().player(income={"thaler": 12, "workers": 14, "vp": 11}).start()
    assert game.score_breakdown()[0].income == 13
