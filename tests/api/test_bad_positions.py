"""Only the core checks that a position is consistent."""

from copy import deepcopy

import pytest

from nucleum import Game, InvalidData


def seat(**fields):
    return lambda position: position["players"][0].update(fields)


def top(**fields):
    return lambda position: position.update(fields)


def mine(site="Brüx mine 1", row=1, uranium=0):
    return {"row": row, "site": site, "uranium": uranium}


def loop(position):
    position["pending"].append(position)


def last_marker(position):
    position["players"][0]["markers"], position["players"][1]["markers"] = [0, 0], [0, 0, 0]
    position.update(turn_kind="tile", pending=[{"step": "marker", "seat": 0}])


FAULTS = {
    "negative Thaler": (seat(thaler=-1), "players[0].thaler", ">= 0"),
    "huge VP": (seat(vp=10**30), "players[0].vp", "<= 1000000000"),
    "19 Workers": (seat(workers=19), "players[0]", "Workers"),
    "unknown tile": (seat(played=["T99"]), "players[0].played", "T99"),
    "tile twice": (seat(played=["SA1"]), "players[0]", "SA1"),
    "foreign Technology": (seat(technologies=["C1"]), "players[0].technologies", "C1"),
    "overfull Mine": (seat(mines=[mine(uranium=9)]), "players[0].mines", "holds 3 cubes"),
    "shared site": (seat(mines=[mine(), mine(row=2)]), "players[0].mines", "Brüx mine 1"),
    "Mine at a plant": (seat(mines=[mine("Zittau turbine 1")]), "players[0].mines", "Zittau"),
    "markers in one tier": (seat(markers=[1, 2]), "players[0].markers", "tier"),
    "unmet end condition": (top(end_conditions=["tiles"]), "end_conditions", "tiles"),
    "no such seat": (top(turn_player=2), "turn_player", "2"),
    "missing player": (lambda position: position["players"].pop(), "players", "2"),
    "unknown step": (top(pending=[{"step": "win", "seat": 0}]), "pending[0]", "win"),
    "follower of nothing": (
        top(turn_kind="tile", pending=[{"step": "follower", "seat": 0}]),
        "pending",
        "needs a played Chaining tile",
    ),
    "last marker outside a Recharge": (last_marker, "pending", "belongs to the Recharge"),
    "unknown field": (top(luck=1), "", "unknown field `luck`"),
    "newer version": (top(version=99), "version", "newer"),
    "no options": (top(options=None), "options", "Expected"),
    "not JSON": (top(action={"kind": object()}), "", "JSON"),
    "surrogate value": (top(phase="\ud800"), "", "Unicode"),
    "surrogate key": (lambda position: position.update({"\ud800": 1}), "", "unknown field"),
    "oversized": (seat(pool=["T01"] * 2**19), "", "1 MiB"),
    "holds itself": (loop, "", "nests deeper"),
}


@pytest.mark.parametrize(("change", "place", "cause"), FAULTS.values(), ids=FAULTS)
def test_an_inconsistent_position(change, place, cause):
    position = Game(2, seed=1, experiments=("A", "C")).to_dict()
    position["board"]["industry_rubble"] = []
    change(position)
    with pytest.raises(InvalidData) as caught:
        Game.from_dict(position)
    assert (caught.value.place or "").startswith(place)
    assert cause in caught.value.cause


def test_an_action_that_cannot_be_finished_is_refused_and_the_dict_is_unchanged():
    position = Game(2, seed=1, experiments=("A", "C")).to_dict()
    position["players"][0].update(thaler=0, workers=0)
    position.update(turn_kind="tile", action={"kind": "urbanize", "seat": 0, "effect": "urbanize"})
    before = deepcopy(position)
    with pytest.raises(InvalidData, match=r"action: .*finished"):
        Game.from_dict(position)
    assert position == before


@pytest.mark.parametrize("data", [None, "{}", [], 3])
def test_what_is_no_dict(data):
    with pytest.raises(InvalidData, match="a position is a dict"):
        Game.from_dict(data)
