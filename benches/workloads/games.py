"""The calls of a `Game` that a program puts in a loop. `size` scales the number of games."""

import copy
import pickle
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import nucleum
from nucleum import Game
from nucleum.bots import GreedyBot

Work = Callable[[], int]

TARGETS = {"events": 5, "from_dict": 5, "unpickle": 5}

_VARIANTS: list[dict[str, Any]] = [
    {"players": 2},
    {"players": 3, "expansions": ["australia"]},
    {"players": 4, "expansions": ["australia", "eri"], "patrons": True},
    {"players": 1},
]


def _games(size: int, share: float = 0.5) -> list[Game]:
    """Greedy's games of each variant, after this share of their decisions."""
    games = []
    for seed in range(4 * size):
        game, bot = Game(seed=900 + seed, revision=2, **_VARIANTS[seed % 4]), GreedyBot(seed)
        while not game.is_over:
            game.apply(bot.choose(game))
        games.append(game.at(int(share * len(game.history))))
    return games


def _each(call: Callable[[Any], object], items: Sequence[Any], times: int) -> Work:
    def work() -> int:
        for item in items:
            for _ in range(times):
                call(item)
        return times * len(items)

    return work


def events(size: int) -> Work:
    """events() of a whole game, reading a field of each"""
    return _each(lambda game: [event.kind for event in game.events()], _games(size, 1), 3)


def log(size: int) -> Work:
    """log() of a whole game, reading each text"""
    return _each(lambda game: [entry.text for entry in game.log()], _games(size, 1), 3)


def from_dict(size: int) -> Work:
    """Game.from_dict of an unedited position"""
    positions = [game.to_dict() for game in _games(size)]
    return _each(lambda position: Game.from_dict(position, seed=1), positions, 40)


def to_dict(size: int) -> Work:
    """to_dict()"""
    return _each(Game.to_dict, _games(size), 400)


def unpickle(size: int) -> Work:
    """Unpickling a game"""
    return _each(pickle.loads, [pickle.dumps(game) for game in _games(size)], 40)


def pickle_game(size: int) -> Work:
    """Pickling a game"""
    return _each(pickle.dumps, _games(size), 200)


def load(size: int) -> Work:
    """Loading the record of a whole game"""
    folder = tempfile.TemporaryDirectory()
    names = [f"{number}.json" for number in range(4 * size)]
    for name, game in zip(names, _games(size, 1), strict=True):
        game.save(Path(folder.name, name))
    return _each(lambda name: nucleum.load(Path(folder.name, name)), names, 15)


def save(size: int) -> Work:
    """Saving a whole game"""
    folder = tempfile.TemporaryDirectory()
    return _each(lambda game: game.save(Path(folder.name, "game.json")), _games(size, 1), 15)


def record(size: int) -> Work:
    """game.record of a whole game, and from_record()"""
    return _each(lambda game: Game.from_record(game.record), _games(size, 1), 20)


def baron_log(size: int) -> Work:
    """baron_log() of a whole game"""
    return _each(Game.baron_log, _games(size, 1)[3::4], 10)


def apply_text(size: int) -> Work:
    """apply() with a text"""
    games = [(game.at(0), [*map(game.action_text, game.history)]) for game in _games(size, 1)]

    def work() -> int:
        for start, texts in games * 30:
            game = start.clone()
            for text in texts:
                game.apply(text)
        return 30 * sum(len(texts) for _, texts in games)

    return work


def new_game(size: int) -> Work:
    """A new Game"""
    return _each(lambda options: Game(seed=1, **options), _VARIANTS * size, 1500)


def deep_copy(size: int) -> Work:
    """copy.deepcopy of a game"""
    return _each(copy.deepcopy, _games(size), 10_000)


def at(size: int) -> Work:
    """at() halfway back"""
    return _each(lambda game: game.at(len(game.history) // 2), _games(size), 2000)


def position(size: int) -> Work:
    """game.position"""
    return _each(lambda game: game.position, _games(size), 800)


def score_breakdown(size: int) -> Work:
    """score_breakdown()"""
    return _each(Game.score_breakdown, _games(size), 8000)


def energize_options(size: int) -> Work:
    """energize_options()"""
    return _each(lambda game: game.energize_options(0, electricity=2), _games(size), 1500)


def text(size: int) -> Work:
    """str() of a game"""
    return _each(str, _games(size), 60)


def to_text(size: int) -> Work:
    """to_text()"""
    return _each(Game.to_text, _games(size), 200)


def rules_text(size: int) -> Work:
    """rules_text()"""
    return _each(Game.rules_text, _games(size), 10)


def svg(size: int) -> Work:
    """to_svg() after each of ten actions"""
    games = [game.at(len(game.history) - n) for game in _games(size) for n in range(9, -1, -1)]
    return _each(Game.to_svg, games, 1)


def legal_turns(size: int) -> Work:
    """A turn of legal_turns(), up to 2,000"""
    games = _games(size)
    return lambda: sum(len(game.legal_turns(2000)) for game in games * 20)


def after_turn(size: int) -> Work:
    """after() a turn"""
    pairs = [(game, turn) for game in _games(size) for turn in game.legal_turns(100)]
    return _each(lambda pair: pair[0].after(pair[1]), pairs, 30)
