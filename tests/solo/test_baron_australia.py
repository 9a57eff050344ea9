"""The Baron in Australia: Boats, the Shipping tile and Coal Mines."""

from functools import partial

import pytest

from tests.scenario import final_score
from tests.solo.builder import STOP
from tests.solo.run import Run

LANES = ["Brisbane-Sydney", "Sydney-Hobart", "Latrobe-Launceston", "Adelaide-Melbourne"]


@pytest.fixture
def oz(solo):
    return partial(solo, expansions=("australia",))


def sail(s, **luck):
    return s.queue("Shipping", STOP).turn(**luck)


@pytest.mark.parametrize(
    ("neutral", "tiebreak", "lane"),
    [
        ([], "highest", LANES[3]),
        ([], "lowest", LANES[0]),
        ([LANES[0], LANES[3]], "highest", LANES[2]),
        (LANES, "lowest", LANES[0]),
    ],
)
def test_a_boat_takes_the_emptiest_lane_by_number_for_free(oz, neutral, tiebreak, lane):
    run = sail(oz().board(neutral_boats=neutral), tiebreak=tiebreak)
    assert (run.baron()["boats"], run.gains()) == ([lane], {})


@pytest.mark.parametrize(
    ("thaler", "lane", "gains"), [(1, LANES[3], {"thaler": -1}), (0, LANES[2], {})]
)
def test_the_players_boat_costs_a_thaler_or_is_avoided(oz, thaler, lane, gains):
    run = sail(oz().baron(thaler=thaler).board(neutral_boats=LANES[:3]).boats(LANES[3]))
    assert (run.baron()["boats"], run.gains(), run.gains(0)) == ([lane], gains, {})


def test_without_a_thaler_it_does_not_move_on_to_a_fuller_lane(oz):
    s = oz("CD").baron(thaler=0)
    lanes = [lane.name for lane in s.start().ruleset.map.lanes]
    s.boats(lanes[0]).board(neutral_boats=lanes[1:4]).boats(*lanes[1:4], seat=2)
    run = s.boats(lanes[4], seat=1).queue("Shipping", "T24", STOP).turn()
    assert (run.baron()["boats"], run.gains()) == ([lanes[4]], {"vp": 1})


def test_the_other_barons_boat_costs_nothing(oz):
    s = oz("CD")
    lanes = [lane.name for lane in s.start().ruleset.map.lanes]
    run = sail(s.board(neutral_boats=lanes[:4]).boats(lanes[4], seat=2))
    assert (run.baron()["boats"], run.gains()) == ([lanes[4]], {})


@pytest.mark.parametrize("barons", ["C", "CD"])
def test_it_has_four_boats_and_the_next_tile_follows_a_forfeit(oz, barons):
    run = oz(barons).boats(*LANES, seat=1).queue("Shipping", "T09", STOP).turn()
    assert (len(run.baron()["boats"]), run.gains()) == (4, {"vp": 4})


def test_a_boat_comes_first_and_extends_its_network(oz):
    run = oz().queue("T52", STOP).turn()
    assert (run.baron()["boats"], run.built()) == ([LANES[3]], ["Adelaide mine 1"])


def test_the_shipping_tile_and_its_follower_go_to_the_end_in_order(oz):
    run = oz().queue("T24", "Shipping", "T09", "T38", STOP).turn(2)
    assert (run.queue(), run.gains()) == (["T24", "T38", STOP, "Shipping", "T09"], {"vp": 4})


def test_the_stopblock_does_not_follow(oz):
    run = oz().queue("T24", "Shipping", STOP, "T09").turn(4)
    assert (run.queue(), run.gains()) == (["T24", STOP, "T09", "Shipping"], {})


def test_the_follower_may_become_a_railway(oz):
    run = oz().spare("Shipping", "T03").turn()
    assert run.laid() == ["T03 on Launceston-Hobart 1"]
    assert run.queue() == [STOP, "SC1", "SC2", "SC3", "SC4", "Shipping"]


def test_a_follower_that_is_not_in_the_queue_is_passed_over(engine, oz):
    s = oz().turn_of(1).pending("baron", job="follow", tile="T09")
    run = Run(engine, s.to_dict() | {"turn_kind": "baron"})
    assert (run.gains(), run.waits_for()) == ({}, ("player", 0))


def test_tiles_that_the_follower_takes_stay_in_front(oz):
    queue = oz().queue("Shipping", "T02", STOP).turn().queue()
    assert (len(queue), queue[2:]) == (5, [STOP, "Shipping", "T02"])


@pytest.mark.parametrize(("boats", "waits"), [(LANES, ("roll", 1)), ([], ("player", 0))])
def test_it_tries_again_only_if_the_boat_and_the_follower_are_forfeited(oz, boats, waits):
    run = oz().baron(thaler=0).boats(*boats, seat=1).queue("Shipping", "T18", "T09", STOP).turn()
    assert (run.queue(), run.waits_for()) == (["T09", STOP, "Shipping", "T18"], waits)


def test_the_shipping_tile_is_a_second_tile_with_a_boat(oz):
    assert oz().spare("T54").turn().laid() == ["T54 on Launceston-Hobart 1 reversed"]


def test_a_coal_mine_is_the_last_resort_and_takes_a_worker(oz):
    s = oz().present_in("Toongi")
    assert s.resolve("industrialize", piece="turbine").built() == ["Toongi mine 1"]
    run = s.pieces("Toongi mine 1").resolve("industrialize")
    assert (run.built(), run.gains()) == (["Toongi coal mine"], {"thaler": -1, "workers": -1})


def test_a_coal_mine_needs_a_worker(oz):
    run = oz().baron(workers=0).present_in("Newcastle").resolve("industrialize")
    assert (run.built(), run.gains()) == ([], {})


def coal_mines(*cities):
    return [{"slot": None, "site": f"{city} coal mine"} for city in cities]


def test_it_takes_a_fifth_coal_mine(oz):
    s = oz().baron(coal_mines=coal_mines("Newcastle", "Port Pirie", "Wollongong", "Launceston"))
    s.present_in("Toongi").pieces("Toongi mine 1")
    assert s.resolve("industrialize").built() == ["Toongi coal mine"]


@pytest.mark.parametrize(("nucleums", "vp"), [([], {}), (["Lucas Heights"], {"vp": 1})])
def test_a_coal_mine_is_fuel_and_scores_with_a_nucleum(oz, nucleums, vp):
    s = oz().baron(coal_mines=coal_mines("Wollongong")).owns("Lucas Heights-Wollongong")
    run = s.board(nucleums=[*nucleums, "Hobart"]).has("Wollongong 1").resolve("energize")
    assert (run.energized(), run.gains()) == ({"Wollongong 1"}, {"thaler": -1} | vp)


def test_a_coal_mine_is_a_piece_to_extend_from_but_no_milestone_mine(oz):
    s = oz().baron(coal_mines=coal_mines("Launceston")).spare("T22")
    assert final_score(s.start(), 1).milestones == 0
    assert s.turn().laid() == ["T22 on Launceston-Hobart 1 reversed"]


@pytest.mark.parametrize(("owner", "queensland"), [(1, (5, 1)), (0, (6, 0))])
def test_only_its_own_boat_carries_coal(oz, owner, queensland):
    s = oz().lines("Sydney-Lucas Heights").has("Sydney 1").boats(LANES[0], seat=owner)
    run = s.resolve("energize")
    assert (len(run.energized()), run.wagons()[0]) == (owner, queensland)


def test_no_boat_carries_electricity(oz):
    s = oz().has("Sydney 1").boats(*LANES[:2], seat=1).board(nucleums=["Hobart"])
    assert s.resolve("energize").energized() == set()


def test_adelaide_is_a_coal_area_without_wagons(oz):
    run = oz().lines("Adelaide-Mildura").has("Adelaide 1").resolve("energize")
    assert (run.energized(), run.wagons()) == ({"Adelaide 1"}, [(6, 0), (0, 0)])


def test_queensland_is_used_before_adelaide(oz):
    s = oz().lines("Adelaide-Mildura", "Broken Hill-Mildura", "Broken Hill-Toongi", "Toongi-Sydney")
    s.boats(LANES[0], seat=1).has("Adelaide 1").wagons("Queensland", at_1=0, at_2=1)
    assert s.resolve("energize").wagons() == [(0, 0), (0, 0)]
