"""Two Barons, who play on the map for 3 players, and the Sly Baron."""

import pytest

from tests.solo.builder import STOP

THRICE = [1, 7, 13, 24]
PASS = ("play SA2", "done")


def test_two_barons_have_a_setup_each(engine):
    game = engine(1, seed=3, barons=2, experiments=("A", "C", "D"))
    assert game.ruleset.map.name == "saxony-3-4"
    queues = [set(baron.baron.queue) for baron in game.players[1:]]
    assert (queues[0] & queues[1], [len(queue) for queue in queues]) == ({STOP}, [7, 7])
    assert [(b.thaler, b.workers, b.markers, len(b.buildings)) for b in game.players[1:]] == [
        (3, 3, (1,), 1)
    ] * 2


def test_they_move_in_turn_with_a_logic_card_each(solo):
    s = solo("CD").has("Brüx mine 2").has("Aussig mine 1", seat=2)
    run = s.queue("T05", STOP).queue("T21", STOP, seat=2).play(*PASS, rolls=[1])
    assert (len(run.built(1)), run.built(2), run.waits_for()) == (1, [], ("roll", 2))
    run.play("roll 1")
    assert (len(run.built(2)), run.cards, run.waits_for()) == (1, 2, ("player", 0))


def test_one_baron_matches_the_others_tile(solo):
    # The second Baron's orange Contract faces the gap, and the Baron's faces it back.
    run = solo("CD").railway("Aussig-Praha 2", "T08", seat=2).spare("T03").turn()
    assert run.laid() == ["T03 on Aussig-Praha 1"]
    assert (run.baron(1)["fulfilled"], len(run.baron(2)["fulfilled"])) == (["C07"], 1)


def test_the_other_barons_tile_is_an_opponents(solo):
    run = solo("CD").railway("Aussig-Praha 2", "T18", seat=2).spare("T14").turn()
    assert run.laid() == ["T14 on Aussig-Praha 1 reversed"], "white faces Aussig"


def test_only_the_players_network_draws_its_mines(solo):
    s = solo("CD").has("Aussig mine 1", "Preßnitz mine 1").has("Aussig mine 2", seat=2)
    [site] = s.pieces("Preßnitz mine 2").resolve("industrialize", tiebreak="lowest").built()
    assert site == "Preßnitz mine 3"


def test_it_adds_no_second_tile_to_a_link_of_three(solo):
    s = solo("CD").has("Leipzig 1").lines("Leipzig-Grimma").railway("Leipzig-Riesa 3", "T18")
    assert s.spare("T22").turn().laid() == []


def test_it_fills_the_middle_of_a_link_of_three(solo):
    s = solo("CD").railway("Leipzig-Riesa 1", "T09", seat=1, reversed=True)
    run = s.railway("Leipzig-Riesa 3", "T36", seat=1, reversed=True).spare("T31").turn()
    assert run.laid() == ["T31 on Leipzig-Riesa 2 reversed"]
    assert len(run.baron()["fulfilled"]) == 2
    assert sum("thaler income" in (rule or "") for rule in run.rules("gains")) == 2


@pytest.mark.parametrize(("second", "prizes"), [([1], [0, 0, 0]), ([1, 7], [2, 6, 6])])
def test_kings_day_waits_for_all_three(solo, second, prizes):
    run = solo("CD").player(markers=[4]).baron(seat=2, markers=second).recharge()
    assert [player.vp for player in run.game.players] == prizes


@pytest.mark.parametrize(("second", "ends"), [([1, 7, 13], False), (THRICE, True)])
def test_the_game_ends_when_both_have_recharged_three_times(solo, second, ends):
    run = solo("CD").baron(markers=[1, 7, 13]).baron(seat=2, markers=second).recharge()
    assert run.waits_for() == ("roll", 2), "the round is finished as usual"
    assert run.play("roll 1", *PASS).game.is_over == ends


def test_a_fourth_recharge_has_no_marker(solo):
    run = solo("CD").baron(markers=THRICE).recharge()
    assert (run.baron()["markers"], run.gains()) == (THRICE, {"thaler": 4, "workers": 3})


@pytest.mark.parametrize(("vp", "won"), [(15, False), (26, False), (27, True)])
def test_the_player_must_beat_both(solo, vp, won):
    s = solo("CD").player(vp=vp, thaler=0, workers=0).baron(seat=2, vp=20)
    game = s.last_round().turn().game
    assert (list(game.scores()), 0 in game.winners()) == ([vp, 6, 26], won)


def test_both_energize_on_their_last_turn(solo):
    s = solo("CD").lines("Leipzig-Grimma").has("Leipzig 1").has("Grimma 1", seat=2)
    assert s.last_round().turn().energized() == {"Leipzig 1", "Grimma 1"}


def test_the_sly_barons_income(solo):
    assert solo(sly=True).recharge().gains() == {"thaler": 3, "workers": 2, "vp": 4}


def test_the_sly_baron_meets_the_vp_condition(solo):
    run = solo(sly=True).baron(vp=66).resolve("contract")
    assert (run.gains(), run.position["end_conditions"]) == ({"vp": 4 + 3}, ["vp"])


BEHIND = ("SC1", "SC2", "SC3", "SC4", "T18", "T17", "T03", "T04")
MARKET = ["T23", "T16", "T50", "T25", "T26"]


@pytest.mark.parametrize(("sly", "behind"), [(True, 7), (False, 8)])
def test_it_keeps_its_tiles_unless_it_is_sly_with_eight_behind_the_stopblock(solo, sly, behind):
    s = solo(sly=sly).baron(workers=0).board(market=MARKET)
    run = s.queue("T02", STOP, *BEHIND[:behind]).turn()
    assert (run.queue()[:2], run.gains()) == (["T26", STOP], {})


@pytest.mark.parametrize(
    ("market", "left"),
    [(MARKET, ["T23", "T16", "T50"]), (["T20", *MARKET[1:]], ["T16", "T50", "T25"])],
)
def test_the_sly_baron_boxes_two_tiles_for_a_worker_and_2_vp(solo, market, left):
    run = solo(sly=True).baron(workers=0).board(market=market).queue("T02", STOP, *BEHIND).turn()
    assert (run.queue(), run.gains()) == ([STOP, *BEHIND, "T02"], {"workers": 1, "vp": 2})
    assert run.position["board"]["market"][2:] == left


def test_a_sly_marketeer_boxes_one_tile(solo):
    behind = ("SG1", "SG2", "SG3", "SG4", *BEHIND[4:])
    s = solo("G", sly=True).baron(workers=0).board(market=MARKET)
    run = s.queue("T02", STOP, *behind).turn()
    assert run.position["board"]["market"][1:] == MARKET[:4]
    assert (run.queue()[0], run.gains()) == (STOP, {"workers": 1, "vp": 2 + 4 + 2})
