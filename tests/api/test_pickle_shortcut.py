"""A pickle holds its actions twice: as ids for speed, and as texts in a record, which decides."""

import pytest

from nucleum import Game, records
from tests.api.games import facts, future, played

START = played(Game(3, seed=2), steps=40).to_dict()
SPOILT = {
    "other rules": (0, records.RULES_VERSION + 1),
    "unknown option": (1, b'{"players": 3, "moon": true}'),
    "no such id": (4, b"\xff\xff"),
    "too few actions": (4, b""),
    "other key": (5, 0),
}


@pytest.fixture(params=["setup", "position"])
def game(request):
    start = Game(3, seed=5) if request.param == "setup" else Game.from_dict(START, seed=5)
    return played(start, steps=80)


def test_the_ids_alone_give_the_game(game):
    unpickle, (_, shortcut), _ = game.__reduce__()
    twin = unpickle(b"no record", shortcut)
    assert (facts(twin), twin.record, future(twin)) == (facts(game), game.record, future(game))


@pytest.mark.parametrize(("place", "value"), SPOILT.values(), ids=SPOILT)
def test_the_record_is_replayed_if_the_ids_do_not_fit(game, place, value):
    unpickle, (record, shortcut), _ = game.__reduce__()
    twin = unpickle(record, (*shortcut[:place], value, *shortcut[place + 1 :]))
    assert facts(twin) == facts(game)
