"""What holds for the log of any game, on seeded random ones."""

import pickle
import re
from collections import Counter
from itertools import pairwise

import pytest

from nucleum import Game, oracle
from nucleum.errors import InvalidOptions
from nucleum.hosting.picture import map_picture
from tests.events.test_whole_games import EVERYTHING, TABLES, holdings, moves, played

VARIANTS = TABLES | {
    "australia": {"players": 3, "expansions": ("australia",)},
    "eri": {"players": 4, "experiments": ("H", "I", "K", "L"), **EVERYTHING},
    "scholar": {"players": 2, "experiments": ("N", "B"), "conversions": "any_time", **EVERYTHING},
    "first_revision": {"players": 1, "revision": 1},
    "genius": {"players": 1, "barons": 2, "experiments": ("I", "K", "L"), **EVERYTHING},
    "patrons": {"players": 1, "barons": 2, "experiments": ("A", "G", "H"), **EVERYTHING},
    "bookkeeper": {"players": 1, "barons": 2, "experiments": ("M", "N", "I"), **EVERYTHING},
    "flag": {"players": 1, "experiments": ("C", "M"), "sly": True, **EVERYTHING},
}
every_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
CODE = re.compile(r"\b([TC]\d\d|[SX][A-N]\d|[A-N]\d|Neutral \d+|[Ss]eat \d|Directive2)\b|[{}]")


def totals(changes):
    sums = Counter()
    for change in changes:
        sums[change.seat, change.resource] += change.amount
    return sums


def tracks(game):
    held = Counter()
    for seat, player in enumerate(game.players):
        income = player.income
        held[seat, "thaler_income"], held[seat, "worker_income"] = income.thaler, income.workers
        held[seat, "vp_income"] = income.vp
        for name in ("technology_points", "special_vp", "potential"):
            held[seat, name] = getattr(player, name)
    return held


def check_whole(game):
    log = game.log()
    assert totals(change for entry in log for change in entry.changes) == holdings(game)
    assert (log[0].start, log[-1].end) == (0, len(game.history))
    assert all(one.end == other.start and one.turn <= other.turn for one, other in pairwise(log))
    for entry in log:
        part = game.history[entry.start : entry.end]
        assert list(entry.actions) == [action for action in part if action < game.num_actions]
        assert not CODE.search(str(entry)), entry
        assert "nothing more" not in entry.text
    return log


@every_variant
def test_it_holds_every_change_and_action_in_few_entries(options):
    for seed in range(4):
        game = played(Game(seed=seed, max_turns=120, **options))
        log = check_whole(game)
        assert totals(change for entry in log for change in entry.tracks) == tracks(game)
        assert len(log) <= 5 * game.turn
        assert not [entry for entry in log if re.search("begins to|passes$", entry.text)]
        on_map = {piece.id for piece in map_picture(game).pieces}
        assert {piece for entry in log for piece in entry.pieces} <= on_map


@every_variant
def test_both_engines_give_the_same(options):
    games = [played(engine(seed=5, max_turns=40, **options)) for engine in (Game, oracle.Game)]
    core, reference = games
    assert core.events(details=True) == reference.events(details=True)
    assert core.log() == check_whole(reference)
    assert core.log(-7) == reference.log(-7)


@every_variant
def test_since_gives_whole_entries_and_only_the_open_entry_changes(options):
    game, before = Game(seed=6, max_turns=30, **options), []
    for _ in moves(game):
        log, earlier = game.log(), len(game.history) - 1
        fresh = game.log(-1)
        assert fresh == [entry for entry in log if entry.end > earlier or not earlier]
        closed = [entry for entry in before if entry.end < earlier]
        assert log[: len(closed)] == closed
        before = log
    for since in range(1, len(game.history) + 1, 7):
        assert game.log(since) == [entry for entry in before if entry.end > since]


@every_variant
def test_a_game_from_any_position_adds_up(options):
    game = Game(seed=7, max_turns=40, **options)
    for step, _ in enumerate(moves(game)):
        if step % 5 == 0:
            begun = Game.from_dict(game.to_dict(), seed=step)
            for _ in zip(range(12), moves(begun), strict=False):
                pass
            log = check_whole(begun)
            assert begun.log(1 if begun.history else 0)[-1:] in ([], log[-1:])


@pytest.mark.parametrize("players", [1, 2])
def test_the_mode_of_chance_changes_only_the_places_in_the_history(engine, players):
    game = played(engine(players, seed=4, max_turns=16))
    explicit = check_whole(game.clone(chance="explicit"))
    assert [(e.text, e.rule, e.actions) for e in explicit] == [
        (e.text, e.rule, e.actions) for e in game.log()
    ]


def test_entries_and_events_can_be_kept_and_hashed():
    game = played(Game(1, seed=1, max_turns=6))
    for told in (game.log(), game.events()):
        assert pickle.loads(pickle.dumps(told)) == told
        assert set(pickle.loads(pickle.dumps(told))) == set(told)


@pytest.mark.parametrize("since", [2, -2, 0.5, None])
def test_since_must_be_a_place_in_the_history(scenario, since):
    game = scenario().start()
    game.apply("recharge")
    with pytest.raises(InvalidOptions, match="since"):
        game.log(since)
