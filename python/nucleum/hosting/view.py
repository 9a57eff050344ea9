"""The table as it stands: the position, and all that follows from it."""

from typing import Any

from msgspec.structs import asdict

from nucleum.bots.messages import state_data
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.formats.progress import ScoreSource
from nucleum.formats.views import Player
from nucleum.rules.inventory import modifiers_held


def view(game: Game) -> dict[str, Any]:
    """docs/appendix/protocols.md describes the fields."""
    position, board = game.position, game.board
    return state_data(game) | {
        "moves": len(game.history),
        "phase": position.phase,
        "turn_player": position.turn_player,
        "action": position.action,
        "pending": position.pending,
        "solo": position.solo,
        "players": [_player(game, player) for player in game.players],
        "board": asdict(board) | {"coal": dict(board.coal)},
        "breakdown": game.score_breakdown(),
        "networks": networks(game),
        "progress": progress(game),
    }


def progress(game: Game) -> dict[str, Any]:
    """How near each Contract and each end condition is."""
    contracts = [game.contract_progress(seat) for seat in range(game.num_seats)]
    return {"contracts": contracts, "end": game.end_progress()}


def is_last_turn(game: Game) -> bool:
    """Whether the game is sure to end before the seat whose turn it is has another."""
    to_limit, to_end = game.options.max_turns - game.turn - 1, game.board.turns_left
    return min(to_limit, to_limit if to_end is None else to_end) < game.num_seats


def sources(game: Game) -> list[list[ScoreSource]]:
    """For each seat, how its score arises."""
    return [game.score_sources(seat) for seat in range(game.num_seats)]


def networks(game: Game) -> list[list[list[str]]]:
    """For each seat its networks, and for each of those its cities."""
    return [[sorted(cities) for cities in game.networks(seat)] for seat in range(game.num_seats)]


def _player(game: Game, player: Player) -> dict[str, Any]:
    experiment = index_of(game.edition).experiments.get(player.experiment or "")
    held = modifiers_held(experiment, player.technologies) if experiment else set()
    rows = enumerate(game.ruleset.player_board.rows, 1)
    return asdict(player) | {
        "uranium": player.uranium,
        "recharges": player.recharges,
        "rows": [number for number, row in rows if not row.extension or "extension" in held],
    }
