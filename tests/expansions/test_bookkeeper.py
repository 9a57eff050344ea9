"""Experiment M, the Master Bookkeeper: Special VP and Technologies. A track has 14 steps."""

import pytest

from tests.scenario import choices, final_score, gains, play


def after(s, effect):
    game = s.start(effect)
    play(game, f"do {effect}")
    return game


def test_steps_past_the_end_of_a_track_are_special_vp_and_stay_short_of_the_flag(eri):
    game = after(eri("M").player(vp=69, income={"thaler": 13}), "2 thaler income")
    assert (gains(game), game.board.end_conditions) == ({"thaler_income": 1, "special_vp": 1}, ())


def test_special_vp_are_unlimited_and_added_at_the_end(eri):
    s = eri("M").player(vp=5, special_vp=60, workers=0, income={"thaler": 14})
    score = final_score(after(s, "2 thaler income"))
    assert (score.track, score.special, score.income, score.total) == (5, 62, 10, 77)


def test_his_other_vp_go_on_the_track(eri):
    game = eri("M").player(played=2, income={"vp": 14}).start()
    play(game, "recharge")
    assert (game.players[0].vp, game.players[0].special_vp) == (3, 0)


@pytest.mark.parametrize(
    ("effect", "piece", "site", "red"),
    [
        ("urbanize", "build Residence I", "Leipzig 3", True),
        ("urbanize", "build Residence I", "Leipzig 1", False),
        ("industrialize", "turbine 1", "Zittau turbine 2", True),
        ("industrialize", "turbine 1", "Zittau turbine 1", False),
    ],
)
def test_m1_advances_any_income_for_building_on_red(having, effect, piece, site, red):
    game = after(having("M1"), effect)
    play(game, piece, f"site {site}")
    assert choices(game, "advance") == ({"thaler", "workers", "vp"} if red else set())


@pytest.mark.parametrize("name", ["M2", "N4"])
def test_m2_and_n4_advance_the_vp_income_for_a_railway(having, name):
    game = having(name).player(pool=["T03"]).start()
    play(game, "rail T03", "lay Zittau-Aussig 1")
    assert gains(game) == {"workers": -1, "vp_income": 1}


@pytest.mark.parametrize(("steps", "special"), [(12, 0), (13, 1 + 1), (14, 2 + 1)])
def test_m4_adds_1_special_vp_however_far_a_marker_overflows(having, steps, special):
    game = after(having("M4").player(income={"thaler": steps}), "2 thaler income")
    assert game.players[0].special_vp == special


def test_m4_adds_1_for_each_marker_that_overflows(having):
    game = having("M4").player(income={"thaler": 14, "vp": 14}).use("M6")
    assert gains(game) == {"special_vp": (1 + 1) + (2 + 1), "worker_income": 1}


@pytest.mark.parametrize(("played", "vp"), [(0, 3), (1, 5), (5, 18), (6, 21), (8, 21)])
def test_m5_fills_two_more_slots_for_income(having, played, vp):
    game = having("M5").player(played=played, income={"vp": 14}).start()
    play(game, "recharge")
    assert gains(game)["vp"] == vp


def test_the_tiles_of_m5_stay_after_a_recharge(having):
    game = having("M5").player(income={"vp": 14}).player(seat=1, thaler=0).start()
    play(game, "recharge", "play Directive", "done", "recharge")
    assert gains(game)["vp"] == 3 + 3


@pytest.mark.parametrize(("played", "free"), [(7, True), (8, False)])
def test_m5_still_lets_him_play_8_tiles(having, played, free):
    assert bool(choices(having("M5").player(played=played).start(), "play")) == free


@pytest.mark.parametrize("effect", ["1 thaler income", "2 thaler income"])
def test_m7_turns_exactly_1_step_into_2(having, effect):
    assert gains(after(having("M7"), effect)) == {"thaler_income": 2}


def test_m7_looks_at_each_track_of_an_effect(having):
    assert gains(having("M7").use("M6")) == {"thaler_income": 2, "worker_income": 2, "vp_income": 2}


def test_m7_looks_at_each_track_of_a_split(having):
    game = after(having("M7"), "2 any income")
    play(game, "advance thaler vp")
    assert gains(game) == {"thaler_income": 2, "vp_income": 2}


def test_m7_doubles_two_separate_steps_on_one_track(having):
    s = having("M7").turbine(2, "Zittau turbine 1").building("Residence I", "Grimma 1")
    game = after(s, "energize +4")
    play(game, "advance workers")
    assert gains(game) == {"achievements": 2, "worker_income": 2 + 2}


def test_m7_doubles_the_step_of_m2(having):
    game = having("M2", "M7").player(pool=["T03"]).start()
    play(game, "rail T03", "lay Zittau-Aussig 1")
    assert gains(game) == {"workers": -1, "vp_income": 2}


@pytest.mark.parametrize(("owners", "steps"), [((1, 1), 2), ((0, 0), 3)])
def test_m7_sees_the_sum_of_an_inauguration(having, owners, steps):
    """The link is made to pay one step for each tile."""
    rewards = {"3": {"vp_income": 1, "per": "tile"}}
    links = {"Leipzig-Riesa": {"spaces": ["black"] * 3}}
    s = having("M7", components={"maps": {"saxony-1-2": {"inauguration": rewards, "links": links}}})
    s.railway("Leipzig-Riesa 1", seat=owners[0]).railway("Leipzig-Riesa 2", "T01", seat=owners[1])
    game = s.player(pool=["T03"]).start()
    play(game, "rail T03", "lay Leipzig-Riesa 3")
    assert gains(game) == {"workers": -1, "vp_income": steps}


def test_a_step_is_doubled_before_it_overflows(having):
    game = after(having("M4", "M7").player(income={"thaler": 13}), "1 thaler income")
    assert gains(game) == {"thaler_income": 1, "special_vp": 1 + 1}


@pytest.mark.parametrize(("held", "vp"), [(8, 0), (9, 4), (12, 4), (13, 10), (17, 10), (18, 21)])
def test_m8_scores_for_9_13_or_18_special_vp(having, held, vp):
    score = final_score(having("M8").player(special_vp=held).start())
    assert (score.goals, score.special) == (vp, held)
