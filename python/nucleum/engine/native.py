"""What bots, benchmarks and commands use of the core, beyond the methods of `Game`."""

from nucleum._core import (
    RELEASE,
    STATE_SIZE,
    Observer,
    Replays,
    after_legal,
    decisions,
    greedy,
    greedy_decisions,
    greedy_prices,
    observation_list,
    observe_many,
    outside_masks,
    score_arrays,
    search,
    seat_mask,
    solve_endgame,
    unpacked,
)
from nucleum.editions.options import Policy
from nucleum.engine.game import Game
from nucleum.formats.results import Playouts

__all__ = [
    "RELEASE",
    "STATE_SIZE",
    "Observer",
    "action_texts",
    "after_legal",
    "decisions",
    "greedy",
    "greedy_decisions",
    "greedy_prices",
    "greedy_replays",
    "observation_list",
    "observe_many",
    "outside_masks",
    "played_out",
    "playout_range",
    "score_arrays",
    "search",
    "seat_mask",
    "soak",
    "solve_endgame",
    "unpacked",
]


def action_texts(game: Game, first: int) -> list[str]:
    """`game.record.actions[first:]` of a game that never switched conversions, but far quicker."""
    actions = game.edition.table.actions
    return [actions[entry].text for entry in game._action_log(first)]


def played_out(root: Game, seed: int, number: int, policy: Policy = "random") -> Game:
    """The game with this number in `root.playout(n, seed)`, with its history."""
    return root._random_game(seed, number, policy)


def playout_range(root: Game, games: range, seed: int, threads: int, policy: Policy) -> Playouts:
    """The results of these games of `root.playout(n, seed)`."""
    return Playouts(*root._playout(games.start, games.stop, seed, threads, policy))


def soak(
    root: Game, games: range, seed: int, threads: int, policy: Policy = "random"
) -> tuple[int, list[str]]:
    """Checks each position of these games of a playout. Gives their decisions, and the faults."""
    return root._soak(games.start, games.stop, seed, threads, policy)


def greedy_replays(root: Game, games: int, seed: int) -> Replays:
    """Games that Greedy has played from `root`, for a benchmark to play again."""
    return root._greedy_games(games, seed)
