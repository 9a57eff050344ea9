"""Every public object pickles, copies and has help."""

import copy
import inspect
import pickle
import pkgutil
import pydoc
from functools import cached_property
from importlib import import_module

import pytest

import nucleum
from nucleum import Game, oracle
from tests.api.games import EXPANDED, facts, played

COPIES = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.mark.parametrize("options", [{"players": 1}, EXPANDED])
def test_all_that_a_game_gives_can_be_copied(engine, options):
    game = played(engine(seed=1, **options), steps=40)
    members = [getattr(game, name) for name in dir(game) if not name.startswith("_")]
    things = [member for member in members if not callable(member)]
    things.remove(game.edition)
    assert [make(game.edition).ruleset for make in COPIES] == [game.ruleset] * 3
    things += [game.events(), game.baron_log(), game.score_breakdown(), game.describe(0)]
    things += [game.players[0], game.energize_options(0, electricity=9), game.networks(0)]
    for thing in things:
        assert [make(thing) for make in COPIES] == [thing] * 3
    with pytest.raises(TypeError):
        copy.deepcopy(game.board).coal["Ruhr"] = ()


def test_every_public_name_and_result_can_be_copied():
    game = Game(seed=1)
    things = [getattr(nucleum, name) for name in nucleum.__all__]
    things += [game.playout(2), nucleum.afterstates([game]), nucleum.Search([game]).leaves()]
    things += [nucleum.VecGame(2), nucleum.InvalidData("is odd", "place", "file")]
    things += [nucleum.bots.make_bot(spec) for spec in ("random", "greedy", "mcts", "expert")]
    things += [nucleum.analyze(game, nodes=9), nucleum.features(game)]
    things += nucleum.review(played(Game(seed=1), steps=9), nodes=9)
    for thing in things:
        assert [repr(make(thing)).split(" at 0x")[0] for make in COPIES] == [
            repr(thing).split(" at 0x")[0]
        ] * 3


class Noting:
    __slots__ = ()

    def __init__(self, *arguments, **keywords):
        if isinstance(self, oracle.Game):
            super().__init__(*arguments, **keywords)
        self.notes, self.me = [], self

    def apply(self, action):
        self.notes.append(action)
        super().apply(action)


class WithDict(Noting, Game):
    pass


class WithSlots(Noting, Game):
    __slots__ = ("me", "notes")


class OracleWithBoth(Noting, oracle.Game):
    __slots__ = ("__dict__", "notes")


@pytest.mark.parametrize("kind", [WithDict, WithSlots, OracleWithBoth])
def test_copies_of_a_subclass_keep_its_attributes(kind):
    game = played(kind(2, seed=1), steps=5)
    for twin in (copy.copy(game), game.clone(), game.at(5), game.at(2)):
        assert type(twin) is kind and twin.notes is game.notes
    for twin in (make(game) for make in COPIES[1:]):
        assert type(twin) is kind and twin.me is twin
        assert (facts(twin), twin.notes) == (facts(game), game.history)
        played(twin, steps=1)
        assert (len(twin.notes), len(game.notes), len(game.history)) == (6, 5, 5)


def test_help_works_for_every_module():
    names = [module.name for module in pkgutil.walk_packages(nucleum.__path__, "nucleum.")]
    for name in {"nucleum", *names} - {"nucleum.__main__"}:
        module = import_module(name)
        for _, kind in inspect.getmembers(module, inspect.isclass):
            # What fails in `help` is msgspec's evaluation of a struct's annotations.
            getattr(kind, "__signature__", None)
    text = pydoc.render_doc(nucleum, renderer=pydoc.plaintext)
    assert all(name in text for name in nucleum.__all__)


@pytest.mark.parametrize("package", ["nucleum", "nucleum.bots", "nucleum.envs", "nucleum.oracle"])
def test_every_public_name_has_words_and_a_signature(package):
    module, bare = import_module(package), []
    for name in module.__all__:
        members = {name: (thing := getattr(module, name))}
        for base in getattr(thing, "__mro__", ()):
            if base.__module__.startswith("nucleum"):
                members |= {
                    f"{name}.{key}": getattr(thing, key) for key in vars(base) if key[0] != "_"
                }
        for path, member in members.items():
            if inspect.isroutine(member) and not isinstance(member, cached_property):
                inspect.signature(member)
            described = inspect.isroutine(member) or isinstance(member, type | property)
            if (described or inspect.isgetsetdescriptor(member)) and not inspect.getdoc(member):
                bare.append(path)
    assert bare == []
