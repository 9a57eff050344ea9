"""The short calls of a `Game` that a bot makes at each decision. `size` scales the games."""

from operator import attrgetter

import nucleum
from benches.workloads.games import Work, _each, _games
from nucleum import Game

TARGETS: dict[str, float] = {}


def apply_and_undo(size: int) -> Work:
    """apply() and undo()"""

    def there_and_back(game: Game) -> None:
        game.apply(game.legal_actions()[0])
        game.undo()

    return _each(there_and_back, _games(size), 3000)


def apply_turn(size: int) -> Work:
    """apply_turn() with a text, on a clone"""
    pairs = [(game, str(turn)) for game in _games(size) for turn in game.legal_turns(100)]
    return _each(lambda pair: pair[0].clone().apply_turn(pair[1]), pairs, 20)


def clone_with_seed(size: int) -> Work:
    """clone() with a seed"""
    return _each(lambda game: game.clone(seed=1), _games(size), 20_000)


def key(size: int) -> Work:
    """key()"""
    return _each(Game.key, _games(size), 20_000)


def legal_mask(size: int) -> Work:
    """legal_mask()"""
    return _each(Game.legal_mask, _games(size), 20_000)


def chance_outcomes(size: int) -> Work:
    """chance_outcomes()"""
    games = [game.clone(chance="explicit").at(0) for game in _games(size)]
    return _each(Game.chance_outcomes, games, 10_000)


def standing(size: int) -> Work:
    """scores(), winners() and returns()"""
    return _each(lambda game: (game.scores(), game.winners(), game.returns()), _games(size), 8000)


def networks(size: int) -> Work:
    """networks()"""
    return _each(lambda game: game.networks(0), _games(size), 10_000)


def views(size: int) -> Work:
    """game.board and every Player, along a game"""
    games = [game.at(n) for game in _games(size) for n in range(len(game.history))]
    return _each(lambda game: (game.board, *game.players), games, 5)


def history(size: int) -> Work:
    """game.history"""
    return _each(attrgetter("history"), _games(size), 5000)


def options(size: int) -> Work:
    """game.options and num_players"""
    return _each(attrgetter("options", "num_players"), _games(size), 5000)


def notation(size: int) -> Work:
    """action_text(), parse_action() and check_legal() of an action"""

    def round_trip(game: Game, action: int) -> None:
        game.check_legal(game.parse_action(game.action_text(action)))

    pairs = [(game, action) for game in _games(size) for action in game.legal_actions()]
    return _each(lambda pair: round_trip(*pair), pairs, 500)


def last_events(size: int) -> Work:
    """events() of the last action"""
    return _each(lambda game: game.events(-1), _games(size), 300)


def last_log(size: int) -> Work:
    """log() of the last action"""
    return _each(lambda game: game.log(-1), _games(size), 40)


def afterstates(size: int) -> Work:
    """A row of afterstates"""
    games = [game.at(n) for game in _games(size)[::4] for n in range(20, 120)]
    return lambda: sum(len(nucleum.afterstates(games).action) for _ in range(10))
