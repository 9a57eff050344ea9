"""What external bots and the clients of `nucleum engine` are told about a game."""

from functools import lru_cache
from typing import Any

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.rules.terms import CHANCE

VERSION = 1
"""Of both protocols. It grows only if a program could break; new fields do not count."""

MAX_LISTED_TURNS = 100_000
"""The most turns in one message."""


def state_data(game: Game) -> dict[str, Any]:
    """Who is to move, and how the game stands."""
    seat = game.current_player
    return {
        "current_player": "chance" if seat == CHANCE else seat,
        "turn": game.turn,
        "is_over": game.is_over,
        "truncated": game.truncated,
        "scores": game.scores(),
        "winners": game.winners(),
    }


def legal_data(game: Game) -> list[dict[str, Any]]:
    """The legal actions; at a chance node, the outcomes with their probabilities."""
    table = _action_table(game.edition)
    if outcomes := game.chance_outcomes():
        return [table[outcome] | {"probability": chance} for outcome, chance in outcomes]
    return [table[action] for action in game.legal_actions()]


def turns_data(game: Game, limit: int) -> dict[str, Any]:
    """The first legal turns, each with its ids and its text, and whether they are all."""
    turns = game.legal_turns(whole_number("limit", limit, 1, MAX_LISTED_TURNS))
    return {"legal_turns": list(turns), "complete": turns.complete}


def action_data(game: Game, action: int) -> dict[str, Any]:
    """An action's id, text and fields, without those that are None."""
    return _action_table(game.edition)[action]


@lru_cache(maxsize=32)
def _action_table(edition: Edition) -> list[dict[str, Any]]:
    every = map(msgspec.structs.asdict, edition.table.actions)
    return [{key: value for key, value in fields.items() if value is not None} for fields in every]
