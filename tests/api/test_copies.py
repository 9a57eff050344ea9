"""Every way of copying a game continues as the game does."""

import copy
import json
import pickle

import pytest

import nucleum
from nucleum import CHANCE, Game, oracle
from tests.api.games import EXPANDED, facts, future, played, walk

GAMES = {
    "two": {"players": 2},
    "three-explicit": {"players": 3, "chance": "explicit", "experiments": "random"},
    "four-truncated": {"players": 4, "conversions": "any_time", "max_turns": 40, "beginner": True},
    "expansions": EXPANDED | {"players": 3, "chance": "explicit", "max_turns": 45},
    "spy-and-genius": {
        "players": 2,
        "expansions": ("australia", "eri"),
        "patrons": True,
        "experiments": ("J", "K"),
        "max_turns": 40,
    },
}


@pytest.mark.parametrize("options", GAMES.values(), ids=GAMES)
def test_copies_from_every_decision(engine, options, tmp_path):
    path, kinds = tmp_path / "game.json", set()
    # The oracle is slow, and each copy replays the whole game.
    for game in walk(engine(seed=2, **options), steps=100_000 if engine is Game else 45):
        game.save(path)
        expected = facts(game), future(game, 10)
        for other in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game), engine.load(path)):
            assert type(other) is engine
            assert (facts(other), future(other, 10)) == expected
        kinds.add("chance" if game.current_player == CHANCE else bool(game.to_dict()["action"]))
    assert kinds == {True, False} | ({"chance"} if "chance" in options else set())


@pytest.mark.parametrize("options", GAMES.values(), ids=GAMES)
def test_every_position_reads_back(engine, options):
    for game in walk(engine(seed=3, **options), steps=100_000 if engine is Game else 150):
        position = game.to_dict()
        read = engine.from_dict(json.loads(json.dumps(position)), chance=game.options.chance)
        assert read.to_dict() == position
        assert (read.legal_actions(), read.key()) == (game.legal_actions(), game.key())
        assert (read.current_player, read.scores()) == (game.current_player, game.scores())


def test_a_copy_is_independent(engine):
    game = played(engine(2, seed=1), steps=20)
    before = facts(game)
    for other in (copy.copy(game), copy.deepcopy(game)):
        played(other, steps=5)
    assert facts(game) == before


def test_a_record_keeps_a_start_position_a_new_seed_and_changes_of_mode(engine, tmp_path):
    game = engine.from_dict(played(engine(2, seed=1), steps=33).to_dict(), seed=2)
    for changes in ({"conversions": "any_time"}, {"seed": 5}, {"conversions": "when_short"}):
        game = played(game.clone(**changes), steps=20)
        game.save(tmp_path / "game.json")
        loaded = engine.load(tmp_path / "game.json")
        assert (facts(loaded), future(loaded)) == (facts(game), future(game))


def test_a_record_carries_its_corrections(engine, tmp_path):
    (box := tmp_path / "box.toml").write_text("tiles.T50.remove = true")
    game = played(engine(2, seed=1, components=box), steps=20)
    game.save(tmp_path / "game.json")
    box.unlink()
    assert engine.load(tmp_path / "game.json").spec_id == game.spec_id != engine(2).spec_id


def test_each_engine_continues_the_records_of_the_other(tmp_path):
    game = played(Game(3, seed=1), steps=80)
    game.save(path := tmp_path / "game.json")
    other = played(oracle.Game.load(path), 1, 80)
    other.save(path)
    assert facts(nucleum.load(path)) == facts(played(game, 1, 80))


def test_a_failed_save_names_the_file_and_leaves_nothing(tmp_path):
    (folder := tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken"):
        Game(2).save(folder)
    assert list(tmp_path.iterdir()) == [folder]
