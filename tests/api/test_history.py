import json

import pytest

from nucleum import CHANCE, Game, IllegalAction
from tests.api.games import facts, future, played, walk


@pytest.mark.parametrize("chance", ["sampled", "explicit"])
def test_undo_and_at_give_every_earlier_game(engine, chance):
    game = engine(3, seed=1, chance=chance)
    earlier = [each.clone() for each in walk(game, steps=100_000 if engine is Game else 70)]
    last = game.clone()
    for n in reversed(range(len(earlier) - 1)):
        game.undo()
        assert facts(game) == facts(last.at(n)) == facts(earlier[n])
    with pytest.raises(IllegalAction, match="to undo"):
        game.undo()
    for action in last.history:
        game.apply(action)
    assert facts(game) == facts(last)


def test_undo_keeps_the_seed_of_a_clone(engine):
    game = played(engine(2, seed=1), steps=60)
    clone = played(game.clone(seed=2), steps=5)
    for _ in range(25):
        clone.undo()
    assert facts(clone) == facts(game.at(40).clone(seed=2))
    assert future(clone, 80) == future(game.at(40).clone(seed=2), 80) != future(game.at(40), 80)


def test_history_holds_the_draws_exactly_when_chance_is_explicit(engine):
    game = played(engine(2, seed=1), steps=60)
    explicit = game.clone(chance="explicit")
    assert [a for a in explicit.history if a < game.num_actions] == game.history
    assert explicit.at(0).current_player == CHANCE
    assert facts(explicit.at(0).clone(chance="sampled")) == facts(game.at(0))
    assert facts(explicit.clone(chance="sampled")) == facts(game)


@pytest.mark.parametrize("modes", [("when_short", "any_time"), ("any_time", "when_short")])
def test_undo_keeps_the_conversions_of_a_clone(engine, modes):
    game = played(engine(2, seed=1, conversions=modes[0]), steps=30)
    clone = played(game.clone(conversions=modes[1]), steps=10)
    for n in (30, 20, 0):
        assert facts(clone.at(n)) == facts(game.at(n).clone(conversions=modes[1]))
    for _ in range(20):
        clone.undo()
    assert facts(clone) == facts(game.at(20).clone(conversions=modes[1]))


def test_a_game_from_a_position_has_no_earlier_history(engine):
    position = played(engine(2, seed=1), steps=30).to_dict()
    game = played(engine.from_dict(position, seed=3), steps=10)
    assert len(game.history) == 10
    assert game.at(0).to_dict() == position


def test_the_key_ignores_history_luck_and_the_turn_count(engine):
    game = played(engine(2, seed=1), steps=50)
    moved = engine.from_dict(game.to_dict() | {"turn": game.turn + 2}, seed=9)
    assert moved.key() == game.key() == game.clone(seed=2, chance="explicit").key()
    assert 0 <= game.key() < 2**64


def test_different_positions_have_different_keys(engine):
    seen = {
        (game.key(), json.dumps(game.to_dict() | {"turn": 0}))
        for game in walk(engine(2, seed=1, chance="explicit"))
    }
    keys, positions = map(set, zip(*seen, strict=True))
    assert len(keys) == len(positions) == len(seen) > 200


def test_two_ways_to_one_position_have_one_key(scenario):
    def after(*tiles):
        game = scenario().start()
        for tile in tiles:
            game.apply(f"play {tile}")
            if game.turn_player == game.current_player and "done" in map(
                game.action_text, game.legal_actions()
            ):
                game.apply("done")
        return game

    first, second = after("SA1", "SC1", "SA2", "SC2"), after("SA2", "SC2", "SA1", "SC1")
    assert first.history != second.history
    assert first.key() == second.key()
