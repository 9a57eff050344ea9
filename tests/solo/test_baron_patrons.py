"""The Baron as Marketeer, Chief Miner, Governor, Master Bookkeeper and Scholar."""

import pytest

from tests.scenario import final_score
from tests.solo.builder import STOP

MARKET = ["T23", "T16", "T50", "T25", "T26"]


@pytest.mark.parametrize(("action", "tile"), [("develop", "T02"), ("contract", "T09")])
def test_the_marketeer_takes_a_tile_a_contract_and_2_vp_for_either_action(solo, action, tile):
    run = solo("G").board(market=MARKET).resolve(action)
    assert (run.queue(), run.gains()) == (["T26", STOP, tile], {"vp": 4 + 2})


def test_the_marketeer_does_so_twice_for_both_halves_and_has_no_limit(solo):
    s = solo("G").baron(fulfilled=["C05", "C06", "C08"]).queue("T19", STOP)
    run = s.turn(lots=["C09"])
    assert (len(run.queue()), len(run.baron()["fulfilled"])) == (4, 5)
    assert run.gains() == {"vp": 4 + 2 + 2 + 2}


@pytest.mark.parametrize(("row", "vp"), [("offer", 2), ("market", 4 + 2)])
def test_the_marketeer_never_forfeits(solo, row, vp):
    run = solo("G").cornered().without(row).queue("T03", STOP).turn()
    assert (run.gains(), run.waits_for()) == ({"vp": vp}, ("player", 0))


def test_the_chief_miner_takes_the_rightmost_tile_before_its_matches(solo):
    run = solo("H").board(market=MARKET).decks(tiles=1).spare("T03").turn()
    assert (run.queue()[:2], run.position["end_conditions"]) == (["T26", STOP], ["tiles"])
    steps = [step.text[:7] for step in run.game.baron_log()]
    assert steps.index("takes T") < steps.index("takes C")
    assert run.baron()["vp"] == 3 + 4


def test_the_chief_miner_places_a_railway_with_an_empty_market(solo):
    run = solo("H").without("market").spare("T03").turn()
    assert (len(run.laid()), run.queue()[0]) == (1, STOP)


@pytest.mark.parametrize(("nucleums", "vp"), [([], 1), (["Plauen"], 1 + 2 * 2)])
def test_the_chief_miner_scores_2_for_every_mine_with_a_nucleum(solo, nucleums, vp):
    s = solo("H").owns("Chemnitz-Plauen").board(nucleums=nucleums).mine(5, "Brüx mine 1", seat=1)
    run = s.has("Plauen 1", "Plauen turbine 1", "Chemnitz mine 1").resolve("energize")
    assert run.gains() == {"thaler": -1, "vp": vp}


def test_the_chief_miners_special_mine_is_a_fifth(solo):
    s = solo("H").has("Brüx mine 1", "Brüx mine 2", "Brüx mine 3").mine(5, "Aussig mine 2", seat=1)
    assert s.resolve("industrialize").built() == ["Aussig mine 1"]


def test_the_governor_builds_either_piece_in_its_network_first(solo):
    assert solo("I").present_in("Plauen").resolve("industrialize").built() == ["Plauen turbine 1"]


@pytest.mark.parametrize(
    ("piece", "tiebreak", "site"),
    [
        ("turbine", "highest", "Glashütte turbine 1"),
        ("turbine", "lowest", "Plauen turbine 1"),
        ("mine", "lowest", "Joachimsthal mine 1"),
    ],
)
def test_the_governor_industrializes_outside_its_networks(solo, piece, tiebreak, site):
    run = solo("I").present_in("Dresden").resolve("industrialize", piece=piece, tiebreak=tiebreak)
    assert (run.built(), run.gains()) == ([site], {"thaler": -1})


def test_the_governor_goes_outside_before_it_takes_a_coal_mine(solo):
    s = solo("I", expansions=("australia",)).present_in("Newcastle")
    assert s.resolve("industrialize").built() == ["Olympic Dam mine 2"]


@pytest.mark.parametrize(
    ("name", "plain", "governor"),
    [("Residence IV", 2, 3), ("Factory IV", 2, 3), ("Laboratory IV", 3, 4), ("Factory II", 4, 4)],
)
def test_the_governors_government_buildings_score_1_more(solo, name, plain, governor):
    games = [solo(b).building(name, "Dresden 4", seat=1, energized=True).start() for b in "CI"]
    assert [final_score(game, 1).buildings for game in games] == [plain, governor]


@pytest.mark.parametrize(
    ("sly", "gains"),
    [(False, {"thaler": 4, "workers": 4}), (True, {"thaler": 3, "workers": 3, "vp": 4})],
)
def test_the_bookkeeper_recharges_for_another_worker(solo, sly, gains):
    assert solo("M", sly=sly).recharge().gains() == gains


@pytest.mark.parametrize(("tile", "vp"), [("T24", 2), ("T39", 1)])
def test_the_bookkeepers_subsidize_scores_1_more_and_lowers_the_flag(solo, tile, vp):
    run = solo("M").player(vp=68).queue(tile, STOP).turn()
    assert (run.gains(), run.position["solo"]["flag_lowered"]) == ({"vp": vp}, 1)
    assert run.position["end_conditions"] == []


def test_the_bookkeepers_forfeited_subsidize_does_neither(solo):
    # Only in revision 1 has a Subsidize a price, which the Baron may lack.
    run = solo("M", revision=1).baron(thaler=0).queue("T41", "T24", STOP).turn()
    assert (run.gains(), run.position["solo"]["flag_lowered"]) == ({}, 0)


def test_the_bookkeeper_scores_3_when_the_flag_reaches_the_player(solo):
    run = solo("M").player(vp=64).solo(flag_lowered=5).queue("T39", STOP).turn()
    assert (run.gains(), run.gains(0), run.position["end_conditions"]) == ({"vp": 4}, {}, ["vp"])


def test_the_player_scores_3_on_reaching_the_lowered_flag(solo):
    run = solo("M").player(vp=64).solo(flag_lowered=5).pending("effect", effect="1 vp").play()
    assert (run.gains(0), run.gains()) == ({"vp": 1 + 3}, {})


@pytest.mark.parametrize(("sly", "vp"), [(False, 1), (True, 1 + 3)])
def test_only_a_sly_bookkeeper_meets_its_own_lowered_flag(solo, sly, vp):
    assert solo("M", sly=sly).baron(vp=68).queue("T39", STOP).turn().gains() == {"vp": vp}


def test_the_scholar_energizes_its_new_building_for_free(solo):
    s = solo("N").baron(thaler=1).owns("Plauen-Zwickau").has("Plauen turbine 1")
    run = s.building("Factory IV", "Plauen 1", seat=1).resolve("urbanize")
    assert (run.energized(), run.gains()) == ({"Zwickau 1"}, {"thaler": -1, "vp": 1})
    assert (run.wagons()[0], run.queue()) == ((3, 1), [STOP, "T06"])


def test_the_scholar_takes_one_tile_if_it_cannot_energize_that_building(solo):
    s = solo("N").board(market=MARKET).present_in("Dresden").building("Neutral 1", "Plauen 1")
    run = s.resolve("urbanize")
    assert (run.energized(), run.queue()) == (set(), ["T26", STOP, "T06"])


def test_the_scholar_gains_nothing_from_a_forfeited_urbanize(solo):
    assert solo("N").cornered().resolve("urbanize").queue() == [STOP, "T06"]
