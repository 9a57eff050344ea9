"""The Baron's Recharge, King's Day, the end of the game and its final score."""

import pytest

from tests.scenario import final_score
from tests.solo.builder import STOP

PASS = ("play SA2", "done")


@pytest.mark.parametrize(("markers", "space"), [([1], 7), ([1, 7], 13), ([1, 7, 13], 24)])
def test_its_marker_climbs_six_spaces_and_takes_no_reward(solo, markers, space):
    run = solo().baron(markers=markers).recharge()
    assert (run.baron()["markers"], run.gains()) == ([*markers, space], {"thaler": 4, "workers": 3})
    board = run.position["board"]
    assert (board["segment_nucleums"], board["nucleums"]) == ([True, True, True, False], [])


def test_the_stopblock_goes_last_from_any_place(solo):
    run = solo().baron(thaler=0, workers=0).queue("T24", STOP, "T38").play(*PASS)
    assert run.queue() == ["T24", "T38", STOP]
    assert run.rules("recharges") == ["it has no Workers and no Thaler"]


def test_workers_beyond_its_reserve_are_lost(solo):
    run = solo().baron(workers=15).owns("Leipzig-Riesa").recharge()
    assert run.gains() == {"thaler": 4, "workers": 1}


@pytest.mark.parametrize(
    ("player", "baron", "prizes"),
    [
        ([], [1], [0, 0]),
        ([0], [1], [0, 8]),
        ([1], [1], [2, 8]),
        ([7], [1], [6, 8]),
        ([9], [1], [6, 2]),
        ([4], [1, 7], [0, 0]),
        ([4, 9], [1, 7], [2, 6]),
        ([4, 9, 12], [1, 7, 13], [0, 8]),
    ],
)
def test_kings_day_at_its_recharge(solo, player, baron, prizes):
    run = solo().player(markers=player).baron(markers=baron).recharge()
    assert [player.vp for player in run.game.players] == prizes
    assert run.position["end_conditions"] == []


@pytest.mark.parametrize(("baron", "prizes"), [([1], [0, 0]), ([1, 7], [2, 6])])
def test_its_setup_marker_is_no_recharge(solo, baron, prizes):
    s = solo().player(achievements=4).baron(markers=baron).board(segment_nucleums=[False] * 4)
    run = s.play("recharge", "marker 4")
    assert [player.vp for player in run.game.players] == prizes


def test_its_third_recharge_leaves_one_turn_each(solo):
    run = solo().baron(markers=[1, 7, 13]).recharge()
    assert (run.waits_for(), run.game.is_over) == (("player", 0), False)
    assert run.play(*PASS).game.is_over
    assert run.gains() == {"thaler": 4, "workers": 3}


def test_the_players_third_recharge_ends_nothing(solo):
    run = solo().player(markers=[0, 0]).baron(markers=[1, 7]).play("recharge")
    assert (run.position["players"][0]["markers"], run.position["turns_left"]) == ([0, 0, 0], None)


def test_one_condition_is_not_enough(solo):
    assert solo().decks(tiles=1).resolve("develop").position["turns_left"] is None


def test_a_second_condition_in_its_turn_leaves_one_turn_each(solo):
    run = solo().player(vp=70).decks(tiles=1).resolve("develop")
    assert not run.game.is_over
    assert run.play(*PASS).game.is_over


def test_after_the_players_second_condition_it_has_a_usual_turn_and_a_last_one(solo):
    s = solo().player(vp=69).baron(vp=80).decks(tiles=0).pending("effect", effect="1 vp")
    run = s.has("Plauen 1").queue("T09", STOP).play(rolls=[1])
    assert (run.gains(0), run.gains(), run.energized()) == ({"vp": 1 + 3}, {"vp": 4}, set())
    assert (run.play(*PASS).game.is_over, run.energized()) == (True, {"Plauen 1"})


def test_it_never_meets_the_vp_condition(solo):
    run = solo().baron(vp=69).resolve("contract")
    assert (run.gains(), run.position["end_conditions"]) == ({"vp": 4}, [])


def test_its_last_turn_is_two_free_energize_actions(solo):
    s = solo().baron(thaler=0, workers=0).owns("Plauen-Zwickau").has("Plauen turbine 1")
    for name, site in (("Residence I", 1), ("Residence II", 2), ("Factory I", 3)):
        s.building(name, f"Zwickau {site}", seat=1)
    run = s.queue(STOP, "T09").last_round().turn()
    assert (run.energized(), run.gains()) == ({"Zwickau 1", "Zwickau 3"}, {"vp": 2})
    assert (run.wagons()[0], run.game.is_over) == ((2, 2), True)


def test_it_scores_all_four_milestones_and_no_penalty_or_income(solo):
    s = solo().baron(vp=10).board(milestones=["mines", "turbines", "railway-pairs", "factories"])
    s.has("Aussig mine 1", "Aussig mine 2", "Zittau turbine 1", "Chemnitz 1")
    score = final_score(s.owns("Aussig-Praha", "Zittau-Aussig").start(), 1)
    assert (score.milestones, score.buildings, score.leftovers) == (2 * 2 + 4 + 6 + 8, 0, 6)
    assert score.total == 10 + 22 + 6


@pytest.mark.parametrize(("vp", "winner"), [(5, 1), (6, 1), (7, 0)])
def test_a_tie_is_a_loss(solo, vp, winner):
    game = solo().player(vp=vp, thaler=0, workers=0).last_round().turn().game
    assert (list(game.scores()), list(game.winners())) == ([vp, 6], [winner])
    assert (game.returns()[0] > 0) == (winner == 0)
