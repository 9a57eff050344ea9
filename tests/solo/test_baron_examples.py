"""The worked examples of the solo rules."""

import pytest

from tests.scenario import choices, final_score
from tests.solo.builder import STOP


def test_the_urbanize_example(solo):
    s = solo().owns("Aussig-Praha").present_in("Dresden")
    run = s.board(urban_rubble=["Praha 3", "Praha 4"]).resolve("urbanize", first="factory")
    assert (run.built(), run.gains()) == (["Factory I on Dresden 3"], {"thaler": -1})


def test_the_industrialize_example(solo):
    run = solo().owns("Aussig-Praha").resolve("industrialize", piece="fewest")
    assert (run.built(), run.gains()) == (["Aussig mine 1"], {"thaler": -1})
    assert run.baron()["mines"][0]["uranium"] == 0


def test_the_develop_example(solo):
    # Only SC1 shows Contract. T08 and T12 offer it, and only T20 offers Energize.
    s = solo().baron(workers=0).board(market=["T08", "T20", "T12", "T16", "T50"])
    run = s.queue("T26", "SC1", "SC2", "SC3", STOP, "SC4", "T18", "T01").turn()
    assert run.queue() == ["T12", "T20", "SC1", "SC2", "SC3", STOP, "SC4", "T18", "T01", "T26"]
    assert run.gains() == {"vp": 2}, "the tiles are free, and the other half is 2 income steps"
    assert run.position["board"]["market"][2:] == ["T08", "T16", "T50"]
    assert None not in run.position["board"]["market"]


def test_the_contract_example(solo):
    run = solo().board(offer=["C11", "C07", "C27", "C22"]).resolve("contract", lots=["C09"])
    assert (run.gains(), run.baron()["fulfilled"]) == ({"vp": 4}, ["C07"])
    assert run.position["board"]["offer"] == ["C11", "C09", "C27", "C22"]


def test_the_railway_example(solo):
    s = solo().railway("Aussig-Praha 1", "T13").lines("Zittau-Aussig")
    run = s.building("Neutral 1", "Praha 1").spare("T20").turn()
    assert [laid.removesuffix(" reversed") for laid in run.laid()] == ["T20 on Aussig-Praha 2"]
    # The new Mine is the only fuel, so Industrialize came before Energize.
    assert (run.built(), run.energized()) == (["Aussig mine 1"], {"Praha 1"})
    assert run.gains() == {"thaler": -2, "workers": -1}
    assert choices(run.game, "do") == {"2 achievements"}
    run.play("do 2 achievements")
    assert run.gains() == {"thaler": -2, "workers": -1, "vp": 2}
    assert run.gains(0) == {"achievements": 2, "vp_income": 2}
    assert run.queue() == [STOP, "SC1", "SC2", "SC3", "SC4"]


def test_the_energize_example(solo):
    s = solo().owns("Aussig-Praha", "Zittau-Aussig").has("Aussig mine 1")
    run = s.board(nucleums=["Zittau"]).building("Neutral 1", "Praha 1").resolve("energize")
    assert (run.energized(), run.gains()) == ({"Praha 1"}, {"thaler": -1, "vp": 1})
    assert run.wagons() == [(4, 0), (4, 0)]


def test_the_recharge_example(solo):
    s = solo().player(markers=[4]).baron(fulfilled=["C05", "C06"])
    run = s.queue("SC1", "SC2", STOP).recharge()
    assert (run.gains(), run.gains(0)) == ({"thaler": 4, "workers": 3, "vp": 6}, {"vp": 2})
    assert (run.baron()["markers"], run.baron()["fulfilled"]) == ([1, 7], [])
    assert run.position["board"]["segment_nucleums"] == [True, True, True, False]
    assert run.queue() == ["SC1", "SC2", STOP]


@pytest.mark.parametrize(("vp", "winner"), [(175, 1), (176, 1), (177, 0)])
def test_the_final_scoring_example(solo, vp, winner):
    s = solo().player(vp=vp, thaler=0, workers=0).baron(vp=85, thaler=6, workers=5)
    s.board(milestones=["laboratories", "building-pairs", "factories", "residences"])
    s.owns("Joachimsthal-Praha", "Zwickau-Joachimsthal")
    # Praha doubles 1 + 3 + 4 and the Government's 2 for each of 3 Factories; Zwickau adds 2 + 2.
    for name, site in {
        "Residence I": "Praha 1",
        "Residence II": "Praha 3",
        "Factory II": "Praha 4",
        "Factory IV": "Praha 2",
        "Factory I": "Zwickau 3",
        "Laboratory I": "Zwickau 2",
    }.items():
        s.building(name, site, seat=1, energized=True)
    game = s.last_round().turn().game
    score = final_score(game, 1)
    assert (score.track, score.buildings, score.leftovers) == (85, 32, 11)
    assert (score.milestones, score.total) == (2 + 12 + 18 + 16, 176)
    assert (game.is_over, list(game.scores()), list(game.winners())) == (True, [vp, 176], [winner])


@pytest.mark.parametrize(
    ("markers", "space", "vp"), [([1], 9, 0), ([1, 9], 20, 0), ([1, 9, 20], 40, 9)]
)
def test_the_governors_recharge_example(solo, markers, space, vp):
    run = solo("I").baron(markers=markers).recharge()
    assert (run.baron()["markers"], run.baron()["vp"]) == ([*markers, space], vp)
