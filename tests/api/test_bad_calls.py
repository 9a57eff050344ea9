"""Bad actions and options get a typed error with the cause, and change nothing."""

import pickle

import numpy as np
import pytest

from nucleum import IllegalAction, InvalidData, InvalidOptions, NucleumError
from tests.api.games import facts, future, played, walk

BAD_ACTIONS = {
    "illegal": ("marker 9", r"'marker 9' is not legal: seat 0 has no such choice.*Legal: 'rech"),
    "not in the pool": ("play SC1", "not in your pool|seat 0 has no such choice"),
    "outcome": ("draw T01", "is not legal"),
    "negative": (-1, "there is no action -1: ids run from 0"),
    "beyond the table": (65_536, "there is no action 65536"),
    "wraps to a legal id": (2**64 + 1, "there is no action"),
    "huge": (10**5000, "there is no action of that size"),
    "float": (1.0, "not float"),
    "bool": (True, "not bool"),
    "numpy float": (np.float32(1), "not float32"),
    "array": (np.array([1, 2]), "not ndarray"),
    "none": (None, "not NoneType"),
    "bytes": (b"recharge", "not bytes"),
    "misspelt": ("rechrage", "did you mean 'recharge'"),
    "empty": ("", "there is no action ''"),
    "long": ("x" * 10**6, r"there is no action 'x{57}\.\.\.'$"),
    "surrogate": ("\ud800", "there is no action"),
}


@pytest.mark.parametrize(("action", "cause"), BAD_ACTIONS.values(), ids=BAD_ACTIONS)
def test_a_bad_action(engine, action, cause):
    game = engine(2, seed=1, experiments=("A", "C"))
    before = facts(game), future(game)
    with pytest.raises(IllegalAction, match=cause):
        game.apply(action)
    assert (facts(game), future(game)) == before


def test_every_action_that_is_not_listed_is_refused(engine):
    for step, game in enumerate(walk(engine(3, chance="explicit", max_turns=60))):
        if step % 15 and not game.is_over:
            continue
        before = facts(game)
        for action in set(range(game.num_actions + 100)) - set(game.legal_actions()):
            with pytest.raises(
                IllegalAction, match="the game is over" if game.is_over else "Legal"
            ):
                game.apply(action)
        assert facts(game) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 0}, "players must be"),
        ({"players": 5}, "players must be"),
        ({"players": "2"}, "players must be"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 2**64}, "seed must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"experiments": ("A",)}, "1 Experiments for 2 seats"),
        ({"experiments": ("A", "A")}, "the same Experiment"),
        ({"experiments": ("A", "Z")}, "no Experiment 'Z'"),
        ({"experiments": "AC"}, "experiments must be"),
        ({"beginner": "yes"}, "beginner must be"),
        ({"components": 3}, "components must be"),
        ({"revision": 99}, "revision must be"),
        ({"chance": "random"}, "'sampled' or 'explicit'"),
        ({"conversions": None}, "'when_short' or 'any_time'"),
        ({"max_turns": 0}, "max_turns must be"),
        ({"max_turn": 5}, "no option 'max_turn'"),
    ],
    ids=str,
)
def test_impossible_options(engine, options, cause):
    with pytest.raises(InvalidOptions, match=cause):
        engine(**options)


@pytest.mark.parametrize(
    ("method", "name", "value"),
    [
        ("clone", "seed", -1),
        ("clone", "chance", "never"),
        ("clone", "conversions", 1),
        ("at", "n", -1),
        ("at", "n", 11),
        ("at", "n", "1"),
    ],
)
def test_bad_arguments_for_a_copy(engine, method, name, value):
    game = played(engine(2, seed=1), steps=10)
    before = facts(game)
    with pytest.raises(InvalidOptions, match=f"{name} must be"):
        getattr(game, method)(**{name: value})
    assert facts(game) == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("maps.saxony-1-2.cities.Leipzig.nmber = 3", "did you mean 'number'"),
        ('maps.saxony-1-2.links.Riesa-Atlantis.spaces = ["red"]', "Atlantis"),
    ],
)
def test_a_faulty_component_file(engine, text, cause, tmp_path):
    (path := tmp_path / "box.toml").write_text(text)
    with pytest.raises(InvalidData, match=cause) as caught:
        engine(2, components=path)
    assert caught.value.file == str(path)
    assert caught.value.place.startswith("maps.saxony-1-2.")


@pytest.mark.parametrize(
    "error", [IllegalAction("no"), InvalidOptions("no"), InvalidData("no", "turn", "game.json")]
)
def test_errors_are_value_errors_and_pickle(error):
    read = pickle.loads(pickle.dumps(error))
    assert isinstance(read, NucleumError)
    assert isinstance(read, ValueError)
    assert (type(read), str(read), vars(read)) == (type(error), str(error), vars(error))
