"""When and where the Baron places a railway.

T22 is white twice, T03 white and orange, and T35 green twice. No link of one space joins two white
cities, so T22 never meets the second requirement.
"""

import pytest

from tests.solo.builder import STOP


def spaces(run):
    return [laid.split(" on ")[1].removesuffix(" reversed") for laid in run.laid()]


def test_it_completes_the_players_line_with_one_match(solo):
    run = solo().railway("Leipzig-Riesa 2", "T12").spare("T22").turn()
    assert (spaces(run), run.built()) == (["Leipzig-Riesa 1"], ["Residence I on Riesa 2"])
    assert run.gains() == {"thaler": -1, "workers": -1, "vp": 2}
    assert run.gains(0) == {"vp_income": 2}
    assert run.rules("lays")[0].startswith("it completes a line with a match")


def test_it_completes_no_line_without_a_match(solo):
    run = solo().railway("Grimma-Chemnitz 1", "T12").spare("T22").turn()
    assert (run.laid(), run.queue()[-1]) == ([], "T22")
    assert run.rules("takes a Regular") == ["no space meets a Railway requirement"]


def test_two_matches_on_a_single_space_start_a_network_and_red_is_free(solo):
    run = solo().spare("T35").turn()
    assert spaces(run) == ["Brüx-Praha 1"]
    assert run.gains() == {"workers": -1, "vp": 2}, "its Subsidize, and no inauguration"
    assert "T35" not in run.queue()


def test_it_needs_a_worker(solo):
    run = solo().baron(workers=0).spare("T35").turn()
    assert (run.laid(), run.rules("takes a Regular")) == ([], ["it has no Worker"])


@pytest.mark.parametrize(
    ("queue", "placed"),
    [
        ([STOP], 0),
        (["SC4", STOP], 0),
        ([STOP, "SC1"], 0),
        (["SC4", STOP, "SC1"], 1),
        ([STOP, "T44"], 1),
    ],
)
def test_it_keeps_its_last_tile_with_a_main_action(solo, queue, placed):
    assert len(solo().queue("T03", *queue).turn().laid()) == placed


def test_a_tile_with_one_action_twice_is_still_the_last(solo):
    assert solo().queue("T11", STOP).turn().laid() == []


def test_a_subsidize_half_needs_no_second_tile(solo):
    assert spaces(solo().queue("T35", STOP, "T11").turn()) == ["Brüx-Praha 1"]


def test_it_starts_a_link_from_its_network(solo):
    run = solo().has("Leipzig 1").lines("Leipzig-Grimma").spare("T22").turn()
    assert (spaces(run), run.gains()) == (["Leipzig-Riesa 1"], {"thaler": -1, "workers": -1})
    assert run.rules("lays")[0].startswith("it extends its network with a match")


def test_it_does_not_start_a_link_from_the_far_end(solo):
    assert solo().has("Riesa 1").spare("T22").turn().laid() == []


@pytest.mark.parametrize("site", ["Grimma 1", "Grimma turbine 1"])
def test_a_single_space_may_match_the_far_city(solo, site):
    assert spaces(solo().has(site).spare("T22").turn()) == ["Leipzig-Grimma 1"]


@pytest.mark.parametrize(
    ("site", "expected"), [("Aussig mine 1", []), ("Chemnitz mine 1", ["Plauen-Joachimsthal 1"])]
)
def test_the_network_must_hold_one_of_its_pieces(solo, site, expected):
    s = solo().owns("Chemnitz-Plauen").lines("Plauen-Zwickau").has(site)
    assert spaces(s.spare("T22").turn()) == expected


@pytest.mark.parametrize(("own", "expected"), [(1, []), (0, ["Plauen-Zwickau 1"])])
def test_a_single_space_must_bring_a_new_city(solo, own, expected):
    s = solo().has("Plauen 1", "Zwickau 1").lines("Plauen-Joachimsthal").owns("Chemnitz-Plauen")
    assert spaces(s.lines("Chemnitz-Zwickau", seat=own).spare("T22").turn()) == expected


def test_completing_a_line_comes_before_a_single_space(solo):
    run = solo().railway("Leipzig-Riesa 2", "T12").spare("T03").turn()
    assert (spaces(run), run.rules("lays")) == (
        ["Leipzig-Riesa 1"],
        ["it completes a line with a match"],
    )


def test_a_single_space_comes_before_extending(solo):
    run = solo().has("Leipzig 1").spare("T03").turn(tiebreak="lowest")
    assert run.laid() == ["T03 on Chemnitz-Plauen 1 reversed"]


def test_two_matches_come_before_one(solo):
    s = solo().railway("Leipzig-Riesa 2", "T12").railway("Glashütte-Brüx 2", "T08")
    run = s.spare("T03").turn()
    assert run.laid() == ["T03 on Glashütte-Brüx 1"]
    assert run.rules("lays") == ["it completes a line with a match; two matches go before one"]


@pytest.mark.parametrize(
    ("tiebreak", "space"), [("highest", "Dresden-Glashütte 1"), ("lowest", "Dresden-Bautzen 1")]
)
def test_the_logic_card_picks_a_link_by_either_city(solo, tiebreak, space):
    run = solo().lines("Chemnitz-Plauen").spare("T03").turn(tiebreak=tiebreak)
    assert spaces(run) == [space]
    assert f"the {tiebreak} city number" in run.rules("lays")[0]


def test_links_at_the_same_city_go_clockwise_from_its_top(solo):
    # Bautzen has the highest number of the three cities, and Zittau comes before Dresden there.
    run = solo().has("Bautzen 1").spare("T22").turn()
    assert spaces(run) == ["Bautzen-Zittau 1"]
    assert "then clockwise from the top of that city" in run.rules("lays")[0]


@pytest.mark.parametrize(
    ("tile", "neighbour", "thaler", "turned"),
    [
        ("T18", "T01", 3, " reversed"),  # Urbanize before Industrialize
        ("T16", "T14", 3, " reversed"),  # Industrialize before Develop
        ("T19", "T14", 3, " reversed"),  # Develop before Contract
        ("T17", "T14", 3, ""),  # Contract before Energize
        ("T38", "T14", 3, " reversed"),  # Energize before Subsidize
        ("T16", "T14", 0, ""),  # Industrialize is unavailable
        ("T03", "T01", 0, ""),  # Urbanize is
        ("T38", "T14", 0, ""),  # Energize is
    ],
)
def test_the_better_action_faces_praha(solo, tile, neighbour, thaler, turned):
    s = solo().baron(thaler=thaler).railway("Aussig-Praha 1", neighbour)
    run = s.spare(tile).turn()
    assert run.laid() == [f"{tile} on Aussig-Praha 2{turned}"]
    assert run.rules("lays")[0].endswith("it matches the available action of higher priority")


def test_the_only_matching_side_is_used_even_if_its_action_is_unavailable(solo):
    run = solo().baron(thaler=0).railway("Leipzig-Riesa 2", "T12").spare("T06").turn()
    assert (run.laid(), run.built()) == (["T06 on Leipzig-Riesa 1 reversed"], [])


def test_two_matches_come_before_the_better_action(solo):
    # Industrialize could match Praha, but Contract would then not match the purple neighbour.
    run = solo().railway("Aussig-Praha 1", "T08").spare("T12").turn()
    assert run.laid() == ["T12 on Aussig-Praha 2"]


@pytest.mark.parametrize(
    ("tile", "owner", "turned"),
    [("T03", 1, " reversed"), ("T03", 0, ""), ("T14", 1, ""), ("T14", 0, " reversed")],
)
def test_it_matches_its_own_tile_before_a_city_before_the_players_tile(solo, tile, owner, turned):
    run = solo().railway("Leipzig-Riesa 2", "T18", seat=owner).spare(tile).turn()
    assert run.laid() == [f"{tile} on Leipzig-Riesa 1{turned}"]
    assert "it matches its own tile before a city" in run.rules("lays")[0]
