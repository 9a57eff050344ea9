"""A changed position or record is refused, or gives a game that plays to its end."""

import json
import time
from collections import defaultdict
from copy import deepcopy
from functools import cache, partial
from random import Random

import pytest

from nucleum import Game, InvalidData
from nucleum.verify.generation import rich_position
from tests.api.games import EXPANDED, played, walk

ODD = [None, True, False, -1, 0, 1, 2, 3, 7, 18, 40, 99, 256, 10**5, 2**64, 0.5, "", "x", [], {}]


def places(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*path, key), value
            yield from places(value, (*path, key))


def field(path):
    return tuple(key for key in path if isinstance(key, str))


class Corpus:
    """Documents, and the values that each field has anywhere in them."""

    def __init__(self, documents):
        self.documents = documents
        found = defaultdict(dict)
        for document in documents:
            for path, value in places(document):
                found[field(path), isinstance(path[-1], int)][json.dumps(value)] = value
        self._values = {key: list(values.values()) for key, values in found.items()}

    def mutant(self, random):
        document = deepcopy(random.choice(self.documents))
        for _ in range(random.randint(1, 3)):
            # By field first, or long lists would get nearly all the changes.
            fields = defaultdict(list)
            for path, _ in places(document):
                fields[field(path)].append(path)
            self._change(document, random.choice(random.choice(list(fields.values()))), random)
        return document

    def _change(self, parent, path, random):
        for key in path[:-1]:
            parent = parent[key]
        key, how = path[-1], random.choice(["plausible"] * 4 + ["insert", "odd", "delete"])
        known = self._values.get((field(path), isinstance(key, int)), ODD)
        value = deepcopy(random.choice(ODD if how == "odd" else known))
        if how == "delete":
            del parent[key]
        elif how == "insert" and isinstance(parent, list):
            parent.insert(key, value)
        else:
            parent[key] = value


@cache
def positions():
    games = (Game(players, chance="explicit") for players in (2, 3))
    return Corpus([g.to_dict() for game in games for n, g in enumerate(walk(game)) if n % 3 == 0])


@cache
def expanded_positions(revision=1):
    """From setups and from rich positions, since random play seldom reaches the new fields."""
    root = Game(4, chance="explicit", revision=revision, **EXPANDED)
    starts = (rich_position(root.options, Random(n)) for n in range(30))
    games = [Game.from_options(root.options, 0, start) for start in starts]
    played_on = [g.to_dict() for game in games for g in walk(game, steps=10)]
    return Corpus(played_on + [g.to_dict() for g in walk(root, steps=60)])


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    path, documents = tmp_path_factory.mktemp("records") / "game.json", []
    for position in positions().documents[::25] + expanded_positions().documents[::60]:
        game = Game.from_dict(position, seed=1).clone(conversions="any_time")
        for each in (game, played(game.clone(), steps=3), played(Game(2, seed=1), steps=9)):
            each.save(path)
            documents.append(json.loads(path.read_bytes()))
    return Corpus(documents), path


def check(read, source):
    """Whether the source is accepted. It must be refused with a cause, or play to its end."""
    try:
        game = read(source)
    except InvalidData as error:
        assert error.cause
        return False
    assert game._soak(0, 1, 0, 1)[1] == []
    assert game._random_game(0, 0).is_over
    assert "Blue (seat 0)" in str(game)
    return True


def try_mutants(attempt, count, fewest):
    """Calls `attempt(random)`, which says if its mutant was accepted, with `count` seeds.

    At least `fewest` must be accepted, and as many refused: a reader that refuses everything, or
    a corpus that it can no longer read, would otherwise pass.
    """
    accepted = 0
    for seed in range(count):
        print("seed", seed)
        start = time.process_time()
        accepted += attempt(Random(seed))
        # A good run takes milliseconds, so this catches only runaway work.
        assert time.process_time() - start < 20
    assert fewest <= accepted <= count - fewest, f"{accepted} of {count} mutants were accepted"


@pytest.mark.parametrize("accepted", [False, True])
def test_mutants_that_all_fare_alike_fail_the_test(accepted):
    with pytest.raises(AssertionError, match=f"{10 * accepted} of 10 mutants were accepted"):
        try_mutants(lambda random: accepted, 10, fewest=1)


def check_position(corpus, random):
    return check(partial(Game.from_dict, seed=0), corpus().mutant(random))


@pytest.mark.parametrize(("corpus", "count"), [(positions, 1000), (expanded_positions, 500)])
def test_mutated_positions(corpus, count):
    try_mutants(partial(check_position, corpus), count, count // 10)


def test_mutated_positions_of_the_latest_revision():
    try_mutants(partial(check_position, partial(expanded_positions, None)), 300, fewest=30)


def test_mutated_records(records):
    corpus, path = records

    def attempt(random):
        path.write_text(json.dumps(corpus.mutant(random)))
        return check(Game.load, path)

    try_mutants(attempt, 1000, fewest=50)
