"""Where the player and the Baron meet: matched tiles, inauguration and Turbine fees."""

import pytest

from tests.scenario import choices


def test_its_new_and_old_halves_go_in_one_order(solo):
    # The old tile's Urbanize takes the one Thaler before the new tile's Industrialize can.
    s = solo().baron(thaler=1).railway("Joachimsthal-Praha 1", "T07", seat=1)
    run = s.spare("T20").turn()
    assert run.built() == ["Residence I on Praha 1"]
    assert run.gains() == {"thaler": -1, "workers": -1, "vp": 4}, "2 VP for each of its tiles"


def test_an_unmatched_half_does_nothing(solo):
    run = solo().railway("Leipzig-Riesa 2", "T12").spare("T03").turn()
    assert (len(run.built()), run.baron()["fulfilled"]) == (1, [])
    assert choices(run.game, "do") == set()


def test_the_player_acts_after_the_baron_and_before_the_inauguration(solo):
    run = solo().railway("Glashütte-Brüx 2", "T08").spare("T03").turn()
    assert (run.gains(), run.gains(0)) == ({"workers": -1, "vp": 4}, {})
    assert (choices(run.game, "do"), run.waits_for()) == ({"contract"}, ("player", 1))
    run.play("done")
    assert (run.gains(), run.gains(0)) == ({"workers": -1, "vp": 6}, {"vp_income": 2})
    assert run.waits_for() == ("player", 0)


def test_the_player_matches_its_tile(solo):
    run = solo().railway("Leipzig-Riesa 1", "T03", seat=1).play("rail SA2", "lay Leipzig-Riesa 2")
    assert (run.gains(), choices(run.game, "do")) == ({}, {"contract"})
    run.play("done")
    assert (run.gains(), run.baron()["fulfilled"]) == ({"vp": 4 + 2}, ["C07"])
    assert run.gains(0) == {"workers": -1, "vp_income": 2}
    assert run.waits_for() == ("roll", 1)


def test_a_line_without_a_match_only_inaugurates(solo):
    s = solo().railway("Leipzig-Riesa 1", "T03", seat=1)
    assert s.play("rail SA2", "lay Leipzig-Riesa 2 reversed").gains() == {"vp": 2}


def test_a_forfeited_match_is_not_tried_again(solo):
    s = solo().baron(thaler=0).railway("Leipzig-Riesa 1", "T14", seat=1)
    run = s.play("rail SA2", "lay Leipzig-Riesa 2 reversed", "done")
    assert (run.gains(), run.built(), run.queue()[0]) == ({"vp": 2}, [], "T24")


def test_a_match_in_the_players_turn_has_a_logic_card_of_its_own(solo):
    s = solo().baron(workers=0).railway("Leipzig-Riesa 1", "T14", seat=1).spare("T06")
    run = s.play("rail SA2", "lay Leipzig-Riesa 2 reversed", "done", rolls=[1])
    assert (len(run.built()), run.cards, run.waits_for()) == (2, 2, ("player", 0))


@pytest.mark.parametrize(
    ("tile", "effect", "paid"),
    [("SA4", "energize", {"thaler": -2}), ("Directive", "energize -1 thaler", {"thaler": -1})],
)
def test_its_turbines_earn_vp_in_place_of_the_fee(solo, tile, effect, paid):
    s = solo().lines("Zittau-Aussig", "Bautzen-Zittau").board(nucleums=["Zittau"])
    s.mine(1, "Aussig mine 1", uranium=3).building("Residence III", "Bautzen 2")
    run = s.has("Zittau turbine 1", "Zittau turbine 2").play(f"play {tile}", f"do {effect}")
    assert (run.energized(), run.gains()) == ({"Bautzen 2"}, {"vp": 2})
    assert run.gains(0) == paid | {"achievements": 6, "workers_income": 3}


def test_it_never_pays_for_the_players_turbines(solo):
    s = solo().has("Plauen 1").pieces("Plauen turbine 1").board(nucleums=["Plauen"])
    run = s.resolve("energize")
    assert (run.gains(), run.gains(0)) == ({"thaler": -1}, {})
