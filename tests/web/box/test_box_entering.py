"""Which entry of the file a face goes into."""

from collections import Counter

import pytest

from nucleum.components import list_values
from nucleum.web.box.draft import Draft
from nucleum.web.box.edits import Edit, enter_all
from nucleum.web.box.writing import Refused
from tests.web.box.owners import (
    FIRST,
    SECOND,
    THIRD,
    base_tile,
    changed,
    entered,
    pieces,
    tile,
    yours,
)

CITIES, LINKS, LANES = (f"Australia 3-4: {part}" for part in ("cities", "links", "Shipping lanes"))


def statuses(draft, pile):
    return Counter(piece.status for piece in pieces(draft, pile).values())


def test_the_piles_hold_what_the_rulebooks_list():
    sizes = {
        "Base tiles": 20,
        "Advanced tiles": 30,
        "Australia's tiles": 5,
        "Starting tiles of N": 4,
        "Special tiles of B": 2,
        "Logic cards": 15,
        "Neutral Buildings": 10,
        "Players' Buildings": 12,
    }
    assert {pile: len(pieces(Draft(), pile)) for pile in sizes} == sizes
    assert statuses(Draft(), "Base tiles") == {"known": 6, "partly known": 3, "stand-in": 11}


@pytest.mark.parametrize(
    ("face", "name"),
    [
        (tile("green: Develop", "purple: energize + 1"), "T01"),  # Known, and upside down.
        (tile("orange: 2 achievements", "white: urbanize -2 thaler"), "T06"),  # But for numbers.
        (tile("green: develop -1 thaler", "white: urbanize"), "T14"),  # A lucky stand-in.
        (FIRST, "T10"),
    ],
)
def test_a_tile_takes_the_place_of_its_like_or_of_a_stand_in(face, name):
    draft, taken = entered(base_tile(face))
    values = [v.status for v in list_values(draft.components) if v.entry == ("tiles", name)]
    assert (taken, set(values)) == (name, {"corrected"})


def test_known_tiles_give_way_last_and_a_full_pile_takes_no_more():
    faces = [tile(f"green: energize +{n}", "green: boat") for n in range(1, 22)]
    draft, _ = entered(*map(base_tile, faces[:14]))
    assert statuses(draft, "Base tiles") == {"yours": 14, "known": 6}
    draft, _ = entered(*map(base_tile, faces[14:20]), draft=draft)
    assert sorted(map(str, yours(draft))) == sorted(map(str, faces[:20]))
    with pytest.raises(Refused, match="Base tiles is complete, with 20"):
        entered(base_tile(faces[20]), draft=draft)


def test_an_edit_that_arrives_twice_counts_once_and_a_second_copy_twice():
    assert yours(entered(base_tile(FIRST), base_tile(FIRST))[0]) == [FIRST]
    second = base_tile(FIRST, copy=2)
    assert yours(entered(base_tile(FIRST), second, second)[0]) == [FIRST, FIRST]


def test_a_misread_tile_is_corrected_in_its_place_and_can_be_taken_back():
    draft, name = entered(changed("Base tiles", "T03", **FIRST))
    draft, _ = entered(base_tile(SECOND, name=name, seen=FIRST), draft=draft)
    assert (name, yours(draft)) == ("T03", [SECOND])
    with pytest.raises(Refused, match="changed meanwhile"):
        entered(base_tile({}, verb="take back", name=name, seen=FIRST), draft=draft)
    draft, _ = entered(base_tile({}, verb="take back", name=name, seen=SECOND), draft=draft)
    assert draft.data == {"revision": 3}


def test_two_tabs_that_opened_one_stand_in_both_keep_their_tile():
    edits = (changed("Base tiles", "T12", **face) for face in (FIRST, SECOND))
    assert yours(entered(*edits)[0]) == [SECOND, FIRST]


def test_two_tabs_may_change_one_city_but_not_one_field():
    sites, color = changed(CITIES, "Sydney", urban=["red"]), changed(CITIES, "Sydney", color="wild")
    draft, _ = entered(sites, color)
    [sydney] = yours(draft, CITIES)
    assert (sydney["urban"], sydney["color"]) == (["red"], "wild")
    with pytest.raises(Refused, match="Sydney was entered differently"):
        entered(changed(CITIES, "Sydney", urban=["factory"]), draft=draft)


def test_a_confirmed_city_has_no_stand_in_left_but_its_position():
    draft, _ = entered(changed(CITIES, "Toowoomba"))
    place = ("maps", "australia-3-4", "cities", "Toowoomba")
    values = (v for v in list_values(draft.components) if v.entry == place)
    assert {v.key for v in values if v.status == "stand-in"} == {"at"}


def link(first, second, *spaces):
    return Edit(LINKS, face={"ends": [first, second], "spaces": list(spaces)})


def test_a_link_is_the_same_from_either_end_and_can_be_removed_and_put_back():
    draft, name = entered(link("Sydney", "Toongi", "red", "black"))
    face = {"ends": ["Toongi", "Sydney"], "spaces": ["black", "red"]}
    assert (name, yours(draft, LINKS)) == ("Toongi-Sydney", [face])
    draft, _ = entered(Edit(LINKS, "remove", name, seen=face), draft=draft)
    assert name not in draft.components.box.maps["australia-3-4"].links
    assert pieces(draft, LINKS)[name].status == "absent"
    assert yours(entered(link("Toongi", "Sydney", "black", "red"), draft=draft)[0], LINKS) == [face]


def test_stand_in_links_make_room_on_a_full_map():
    ends = ("Adelaide", "Wooltana", "Mildura", "Geelong")
    draft, _ = entered(*(link("Sydney", city, "black") for city in ends))
    assert statuses(draft, LINKS) == {"yours": 4, "stand-in": 28, "absent": 3}


def test_every_number_keeps_a_lane():
    def lane(number, *ends):
        return Edit(LANES, face={"number": number, "ends": list(ends)})

    draft, _ = entered(lane(1, "Hobart", "Sydney"), lane(3, "Adelaide", "Hobart"))
    lanes = {p.face["number"]: (p.name, p.status) for p in pieces(draft, LANES).values()}
    assert lanes == {
        1: ("Sydney-Hobart", "yours"),
        2: ("Brisbane-Sydney", "stand-in"),
        3: ("Adelaide-Hobart", "yours"),
        4: ("Adelaide-Melbourne", "stand-in"),
        5: ("Geelong-Hobart", "stand-in"),
    }
    with pytest.raises(Refused, match="Lane 1 joins these cities already"):
        entered(lane(2, "Sydney", "Hobart"), draft=draft)


def test_an_edit_that_no_game_could_use_is_refused_and_its_neighbours_are_kept():
    edits = [
        base_tile(THIRD),
        base_tile(tile("green: 9 any income", "green: develop")),
        base_tile(tile("green: fly", "green: develop")),
        base_tile({"halves": ["develop"]}),
        Edit("Contracts"),
    ]
    draft, outcomes = enter_all(Draft(), edits)
    causes = ["at most 4 any income", "no effect starts with 'fly'", "lacks colors", "no pile"]
    assert yours(draft) == [THIRD]
    for cause, outcome in zip(causes, outcomes[1:], strict=True):
        assert cause in outcome.refusal
