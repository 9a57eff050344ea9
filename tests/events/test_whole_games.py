"""What holds for the events of any game, on seeded random ones."""

import pickle
import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from nucleum.errors import InvalidOptions

RESOURCES = ("thaler", "workers", "uranium", "achievements", "vp")
EVERYTHING = {"expansions": ("australia", "eri"), "patrons": True}
TABLES = {
    "base": {"players": 2},
    "explicit": {"players": 3, "chance": "explicit"},
    "any_time": {"players": 2, "conversions": "any_time"},
    "expansions": {"players": 4, "experiments": ("G", "J", "M", "D"), **EVERYTHING},
    "auction": {"players": 3, "auction": True, **EVERYTHING},
    "solo": {"players": 1},
    "sly_barons": {"players": 1, "barons": 2, "sly": True, "chance": "explicit", **EVERYTHING},
}
every_table = pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)


def moves(game):
    """Play on to the end, evenly among the kinds of action, and stop after each."""
    rng = random.Random(game.seed)
    while not game.is_over:
        by_kind = {}
        for action in game.legal_actions():
            by_kind.setdefault(game.describe(action).kind, []).append(action)
        game.apply(rng.choice(rng.choice(list(by_kind.values()))))
        yield


def played(game):
    for _ in moves(game):
        pass
    return game


def totals(events):
    sums = Counter()
    for event in events:
        if event.kind == "change":
            assert event.amount
            sums[event.seat, event.resource] += event.amount
    return sums


def holdings(game):
    seats = list(enumerate(game.players))
    return Counter({(seat, r): getattr(player, r) for seat, player in seats for r in RESOURCES})


@every_table
def test_the_changes_add_up_to_what_each_seat_holds_at_every_point(engine, options):
    game = engine(seed=1, max_turns=60, **options)
    events = game.events()
    for _ in moves(game):
        events = game.events() if len(game.history) == 1 else events + game.events(-1)
        assert totals(events) == holdings(game)
    assert events == game.events()


@every_table
def test_since_cuts_at_an_index_and_an_earlier_game_tells_a_prefix(engine, options):
    game = played(engine(seed=2, max_turns=24, **options))
    events, length = game.events(), len(game.history)
    for n in [0, 1, *random.Random(2).sample(range(length), 3), length]:
        assert game.events(n) == [event for event in events if event.index >= n]
        earlier = game.at(n)
        assert earlier.events() == events[: len(earlier.events())]
        assert totals(earlier.events()) == holdings(earlier)
    assert game.events(-length) == events


@every_table
def test_copies_and_a_move_taken_back_tell_the_same(engine, options, tmp_path):
    game = played(engine(seed=3, max_turns=12, **options))
    game.save(tmp_path / "game.json")
    redone = game.clone()
    redone.undo()
    assert redone.events() == game.events()[: -len(game.events(-1))]
    redone.apply(game.history[-1])
    for twin in (redone, pickle.loads(pickle.dumps(game)), engine.load(tmp_path / "game.json")):
        assert twin.events() == game.events()


@pytest.mark.parametrize("chance", ["sampled", "explicit"])
@pytest.mark.parametrize("players", [1, 2])
def test_indices_follow_the_history_of_the_present_mode_of_chance(engine, players, chance):
    other = "explicit" if chance == "sampled" else "sampled"
    original = played(engine(players, seed=4, max_turns=12, chance=other))
    game = original.clone(chance=chance)
    kinds = ("choice", "draw") if chance == "explicit" else ("choice",)
    entries = [(event.index, event.action) for event in game.events() if event.kind in kinds]
    assert entries == list(enumerate(game.history))
    ours, theirs = ([replace(e, index=0) for e in each.events()] for each in (game, original))
    assert ours == theirs


def test_a_switch_keeps_its_place_in_a_record(engine):
    game = engine(2, seed=5, max_turns=8, experiments="random")
    game.apply("recharge")
    game = played(game.clone(conversions="any_time"))
    assert [(e.index, e.subject) for e in game.events() if e.kind == "switch"] == [(0, "any_time")]
    assert pickle.loads(pickle.dumps(game)).events() == game.events()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("experiment", "CGHIKLMN")
def test_the_barons_log_tells_each_of_its_vp_once(engine, experiment, seed):
    options = {"experiments": ("A", experiment), "sly": bool(seed), **EVERYTHING}
    game = played(engine(1, seed=seed, **options))
    told = re.findall(r"(\d+) VP\b", "\n".join(step.text for step in game.baron_log()))
    assert sum(map(int, told)) == game.players[1].vp > 0


@pytest.mark.parametrize("since", [2, -2, 10**30, 0.5, "0", None])
def test_since_must_be_a_place_in_the_history(scenario, since):
    game = scenario().start()
    game.apply("recharge")
    with pytest.raises(InvalidOptions, match="since"):
        game.events(since)
