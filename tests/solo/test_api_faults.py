"""An interrupted Baron and a changed position do no harm."""

from contextlib import contextmanager
from functools import cache
from itertools import count
from random import Random

import pytest

from nucleum import Game, InvalidData
from nucleum.baron import driver
from tests.api.games import facts, played, walk
from tests.api.test_mutations import Corpus


@contextmanager
def interrupting(after):
    """Ctrl-C comes once the Baron has done so many procedures, and has changed the table."""
    calls = count(1)

    def wrap(procedure):
        def run(*arguments):
            procedure(*arguments)
            if next(calls) >= after:
                raise KeyboardInterrupt

        return run

    with pytest.MonkeyPatch.context() as patch:
        for job, procedure in list(driver._PROCEDURES.items()):
            patch.setitem(driver._PROCEDURES, job, wrap(procedure))
        with pytest.raises(KeyboardInterrupt):
            yield


@pytest.mark.parametrize("after", [1, 2, 3])
def test_an_interrupted_apply_changes_nothing(engine, after):
    game = played(engine(1, seed=1, barons=2), steps=1)
    twin = game.clone()
    with interrupting(after):
        game.apply("recharge")
    assert facts(game) == facts(twin)
    assert facts(played(game, steps=10)) == facts(played(twin, steps=10))


def test_an_interrupted_undo_changes_nothing(engine):
    game = played(engine(1, seed=1), steps=20)
    twin = game.clone()
    with interrupting(1):
        game.undo()
    assert facts(game) == facts(twin)
    assert facts(played(game, steps=10)) == facts(played(twin, steps=10))


@pytest.mark.parametrize("threads", [1, 2])
def test_an_interrupted_playout_changes_nothing(threads):
    game = played(Game(1, seed=1), steps=5)
    before, scores = facts(game), game.playout(3).scores.tolist()
    with interrupting(200):
        game.playout(3, threads=threads)
    assert facts(game) == before
    assert game.playout(3, threads=threads).scores.tolist() == scores


@cache
def positions():
    both = {"expansions": ("australia", "eri"), "patrons": True, "barons": 2}
    games = [
        Game(1, chance="explicit"),
        Game(1, chance="explicit", experiments=("A", "K", "L"), sly=True, **both),
        Game(1, chance="explicit", experiments=("B", "H", "N"), **both),
    ]
    return Corpus([g.to_dict() for game in games for n, g in enumerate(walk(game)) if n % 3 == 0])


def plays_to_its_end(position):
    """False if the position is refused."""
    try:
        game = Game.from_dict(position, seed=0)
    except InvalidData as error:
        assert error.cause
        return False
    assert game._soak(0, 1, 0, 1)[1] == []
    assert played(game.clone()).is_over
    assert "Seat 0" in str(game)
    return True


def test_mutated_positions():
    accepted = [plays_to_its_end(positions().mutant(Random(seed))) for seed in range(600)]
    assert 50 < sum(accepted) < 550
