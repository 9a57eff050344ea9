import os
from collections import Counter
from itertools import accumulate

import pytest

from nucleum import CHANCE, Game
from tests.api.games import facts, future, played, python, walk

SCRIPT = """
import random, nucleum
game, choice = nucleum.Game(3, seed=7), random.Random(0).choice
playouts = game.playout(20, seed=3).scores.tolist()
while not game.is_over:
    game.apply(choice(game.legal_actions()))
print(game.spec_id, game.key(), game.history, game.to_dict(), playouts)
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_another_process(hash_seed, capsys):
    exec(SCRIPT, {})
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    assert python("-c", SCRIPT, env=environment) == capsys.readouterr().out


def test_seeds_differ_and_one_from_the_system_can_be_used_again(engine):
    game = engine(2)
    assert game.seed != engine(2).seed
    assert facts(engine(2, seed=game.seed)) == facts(game)
    assert engine(2, seed=1).to_dict() != engine(2, seed=2).to_dict()


def nth(seed, n):
    z = (seed + (n + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def stream_of(game, outcome):
    action = game.describe(outcome)
    if action.kind == "draw_contract":
        deck = next(c.deck for c in game.ruleset.contracts if c.name == action.contract)
        return 1 + ["initial", "silver", "gold", "purple"].index(deck)
    others = ["draw_milestone", "draw_card", "draw_building", "rubble", "draw_experiment"]
    return 0 if action.kind == "draw_tile" else 5 + others.index(action.kind)


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_sampled_draws_follow_the_documented_generator(engine, seed):
    sampled = played(engine(3, seed=seed, experiments="random"), steps=150)
    game, draws = engine(3, chance="explicit", experiments="random"), Counter()
    for action in [*sampled.history, None]:
        while game.current_player == CHANCE:
            outcomes, probabilities = zip(*game.chance_outcomes(), strict=True)
            stream = stream_of(game, outcomes[0])
            share = nth(nth(seed, stream), draws[stream]) / 2**64
            draws[stream] += 1
            game.apply(outcomes[sum(total <= share for total in accumulate(probabilities))])
        if action is not None:
            game.apply(action)
    assert game.to_dict() == sampled.to_dict()
    assert draws[0] > 5


def test_a_deck_is_dealt_in_one_order_whatever_the_players_do(engine):
    def tiles(choices):
        game = played(engine(2, seed=5), choices, steps=200).clone(chance="explicit")
        return [a.tile for a in map(game.describe, game.history) if a.kind == "draw_tile"]

    first, second = tiles(1), tiles(2)
    shared = min(len(first), len(second))
    assert shared > 8
    assert first[:shared] == second[:shared]


def test_the_first_tile_has_exact_probabilities(engine):
    game = engine(2, chance="explicit")
    odds = Counter(round(1 / probability, 9) for _, probability in game.chance_outcomes())
    assert odds == {30: 20, 90: 30}


def test_outcomes_are_the_legal_actions_of_chance_nodes_only(engine):
    for game in walk(engine(3, chance="explicit"), steps=120):
        outcomes = dict(game.chance_outcomes())
        if game.current_player == CHANCE:
            assert list(outcomes) == game.legal_actions()
            assert min(outcomes) >= game.num_actions
            assert sum(outcomes.values()) == pytest.approx(1)
        else:
            assert outcomes == {}


def test_playing_a_clone_never_changes_the_original(engine):
    game, twin = (played(engine(2, seed=4), steps=30) for _ in range(2))
    for changes in ({}, {"seed": 1}, {"chance": "explicit"}, {"conversions": "any_time"}):
        clone = played(game.clone(**changes), steps=60)
        for _ in range(70):
            clone.undo()
    assert facts(played(game, 1, 100)) == facts(played(twin, 1, 100))


def test_a_clone_has_the_same_draws_unless_it_gets_a_seed(engine):
    game = played(engine(2, seed=4), steps=30)
    clone, reseeded = game.clone(), game.clone(seed=1)
    assert type(clone) is engine
    assert (reseeded.to_dict(), reseeded.history) == (game.to_dict(), game.history)
    assert future(reseeded, 100) == future(game.clone(seed=1), 100) != future(game, 100)
    assert facts(played(clone, 1, 100)) == facts(played(game, 1, 100))


def test_a_clone_with_the_games_own_seed_has_other_draws(engine):
    game = played(engine(2, seed=1), steps=30)
    copy = game.clone(seed=1)
    nested = copy.clone(seed=1)
    assert (copy.seed, nested.seed) == (nth(1, 0), nth(nth(1, 0), 0))
    assert game.clone(seed=2).at(20).clone(seed=1).seed == copy.seed
    assert future(copy, 100) != future(game, 100) != future(nested, 100)


def test_a_position_does_not_show_the_seed():
    game = played(Game(2, seed=123456789), steps=30)
    assert game.clone(seed=1).to_dict() == game.to_dict()
    assert "123456789" not in f"{game} {game!r} {game.to_dict()}"
