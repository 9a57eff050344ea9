"""A changed position does no harm."""

from functools import cache
from random import Random

from nucleum import Game, InvalidData
from tests.api.games import played, walk
from tests.api.test_mutations import Corpus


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
    assert "Blue (seat 0)" in str(game)
    return True


def test_mutated_positions():
    accepted = [plays_to_its_end(positions().mutant(Random(seed))) for seed in range(600)]
    assert 50 < sum(accepted) < 550
