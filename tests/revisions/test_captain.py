"""From revision 3 on, the Captain's 3 VP count as they stand once her Industrialize is over."""

import pytest

from tests.scenario import gains, legal, play

PAIR_VP = {1: 1, 2: 2, 3: 5}
"""The reward for a Mine and a Turbine of one row."""


@pytest.fixture(params=[1, 2, 3], ids="revision {}".format)
def revision(request):
    return request.param


@pytest.fixture
def captain(table):
    """Call it with her VP, to get a Captain who can pay for any two pieces."""

    def make(vp, **options):
        return table("B", patrons=True, **options).player(vp=vp, workers=9, thaler=9)

    return make


def pair(s, row):
    game = s.mine(row, "Brüx mine 2").lines("Dresden-Glashütte").start("industrialize")
    play(game, "do industrialize", f"turbine {row}", "site Glashütte turbine 1")
    return game


def steps(game):
    return [step["step"] for step in game.to_dict().get("pending", [])]


@pytest.mark.parametrize(("row", "vp"), [(1, 2), (2, 1), (3, 0)])
def test_the_vp_of_the_pair_pay_for_the_patron(captain, revision, row, vp):
    game = pair(captain(vp), row)
    assert ("patron" in legal(game)) == (revision >= 3)
    if revision >= 3:
        assert legal(game) == {"patron", "done"}
        play(game, "patron", "mine 4", "site Brüx mine 3")
        assert game.players[0].vp == vp + PAIR_VP[row] - 3
        assert game.players[0].patron_used


@pytest.mark.parametrize("conversions", ["when_short", "any_time"])
@pytest.mark.parametrize(("row", "vp"), [(1, 1), (2, 0)])
def test_a_captain_who_is_still_short_is_not_asked(captain, row, vp, conversions):
    game = pair(captain(vp, conversions=conversions), row)
    assert "patron" not in steps(game)
    assert game.players[0].vp == 2


def test_vp_in_place_of_the_pairs_technology_pay_for_the_patron(captain, revision):
    game = pair(captain(0), 4)
    assert ("patron" in steps(game)) == (revision >= 3)
    play(game, "score")
    assert gains(game)["vp"] == 3
    assert ("patron" in legal(game)) == (revision >= 3)


def test_the_pair_of_a_nested_industrialize_pays_for_the_patron(captain, revision):
    game = pair(captain(0).mine(3, "Brüx mine 3"), 4)
    play(game, "unlock B3", "do industrialize anywhere", "turbine 3", "site Zittau turbine 1")
    assert ("patron" in legal(game)) == (revision >= 3)
    if revision >= 3:
        play(game, "done")
        assert legal(game) == {"patron", "done"}, "the outer Industrialize is over too"


def test_a_patron_used_after_a_nested_industrialize_is_not_asked_about_again(captain, revision):
    game = pair(captain(9, conversions="any_time"), 4)
    play(game, "unlock B3", "do industrialize anywhere", "turbine 1", "site Zittau turbine 1")
    play(game, "patron", "turbine 2", "site Zittau turbine 2")
    assert ("patron" in steps(game)) == (revision < 3)
    assert ("patron" in legal(game), game.players[0].vp) == (False, 9 - 3)


def test_vp_gained_after_the_action_come_too_late(captain):
    game = pair(captain(0).player(achievements=7).contract("C07"), 1)
    play(game, "fulfill C07")
    assert game.players[0].vp == 1 + 4
    assert "patron" not in legal(game)


def test_a_used_patron_leaves_no_step(captain):
    assert "patron" not in steps(pair(captain(9).player(patron_used=True), 4))


def test_an_industrialize_on_an_opponents_turn_leaves_no_step(captain):
    s = captain(9).mine(4, "Brüx mine 2").lines("Dresden-Glashütte").turn_of(1)
    game = s.pending("actions", seat=0, effects=["industrialize"]).start()
    play(game, "do industrialize", "turbine 4", "site Glashütte turbine 1")
    assert steps(game)[0] == "technology"
    assert "patron" not in steps(game)
