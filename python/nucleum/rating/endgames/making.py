"""Finds a puzzle at the end of a game between experts, and measures its difficulty."""

from collections.abc import Iterator
from itertools import chain, count, islice
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec.structs import replace

from nucleum.bots.deciding import derived_seed
from nucleum.bots.specs import make_bot
from nucleum.editions.options import OptionArguments
from nucleum.engine.game import Game
from nucleum.formats.turns import turn_text
from nucleum.rating.endgames.puzzle import Puzzle
from nucleum.rating.endgames.solver import prove

Band: TypeAlias = Literal["easy", "medium", "hard"]

_BOXES: tuple[OptionArguments, ...] = (
    {},
    {"expansions": ("australia",)},
    {"expansions": ("eri",)},
    {"expansions": ("eri",), "patrons": True},
    {"expansions": ("australia", "eri"), "patrons": True},
)
_PLAYER_COUNTS = (2, 3, 4, 1)
# The three lengths have no common factor, so every 60 puzzles have every combination.
BANDS: tuple[Band, ...] = ("easy", "medium", "hard")

PANEL = ("greedy", "expert:10", "expert:30", "expert:100", "expert:300", "expert")
"""The bots whose misses are a puzzle's difficulty."""
_TRIES = 2

_PLAYER_NODES = 100
_REPLAYED_ROUNDS = 3
_REPLAY_NODES = (50, 150, 200)
"""With the same budget again, the expert would mostly repeat its turns."""
_MIN_TURNS = 20
_GAMES = 8
"""Searched for a puzzle of the wanted band. Few games have a hard one."""


def make_puzzle(seed: int, number: int) -> Puzzle:
    """The puzzle with this number in the suite of a seed. It depends on no other."""
    wanted, found = BANDS[number % len(BANDS)], []
    for puzzle in chain.from_iterable(islice(_puzzles_by_game(seed, number), _GAMES)):
        if band_of(puzzle) == wanted:
            return puzzle
        found.append(puzzle)
    return min(found, key=lambda puzzle: abs(puzzle.difficulty - BANDS.index(wanted) / 2))


def band_of(puzzle: Puzzle) -> Band:
    """Hard if the default expert ever missed it; otherwise easy if Greedy always solved it."""
    if puzzle.solved_by.get("expert") != 1:
        return "hard"
    return "easy" if puzzle.solved_by.get("greedy") == 1 else "medium"


def _puzzles_by_game(seed: int, number: int) -> Iterator[Iterator[Puzzle]]:
    """The puzzles of each game that has one."""
    players, box = _PLAYER_COUNTS[number % len(_PLAYER_COUNTS)], _BOXES[number % len(_BOXES)]
    options: OptionArguments = {**box, "experiments": "random"}
    for deal in count():
        game = Game(players, seed=derived_seed("puzzle", seed, number, deal), **options)
        found = (_puzzle_at(start, number) for start in _last_turns(game))
        # If a game's own last turn is too large to solve, its other endings mostly are too.
        if first := next(found):
            yield chain([first], filter(None, found))


def _last_turns(game: Game) -> Iterator[Game]:
    """Of this game, and of other endings to it, which cost far less than another game."""
    starts = _play_out(game, _PLAYER_NODES)
    yield starts[-1]
    fork, seen = starts[-_REPLAYED_ROUNDS * game.num_players :][0], [_holdings(starts[-1])]
    for nodes in _REPLAY_NODES:
        start = _play_out(fork.clone(seed=derived_seed(game.seed, nodes)), nodes)[-1]
        # If only the rivals played otherwise, it is much the same puzzle.
        if (holdings := _holdings(start)) not in seen:
            seen.append(holdings)
            yield start


def _holdings(start: Game) -> object:
    return start.position.players[start.turn_player]


def _play_out(game: Game, nodes: int) -> list[Game]:
    """Plays the game to its end. Gives its position at the start of each player's turn."""
    bot = make_bot(f"expert:{nodes}", game.seed)
    starts: dict[int, Game] = {}
    while not game.is_over:
        if game.turn not in starts and game.current_player == game.turn_player:
            starts[game.turn] = game.clone()
        game.apply(bot.choose(game))
    return list(starts.values())


def _puzzle_at(start: Game, number: int) -> Puzzle | None:
    if len(start.legal_turns(_MIN_TURNS)) < _MIN_TURNS:
        return None
    if (proof := prove(start, start.turn_player)) is None:
        return None
    puzzle = Puzzle(
        number=number,
        best=proof.best,
        solution=turn_text(proof.actions, start.edition.table),
        difficulty=0.0,
        solved_by={},
        nodes=proof.nodes,
        position=start.to_dict(),
    )
    # Where almost any turn is right, there is nothing to solve.
    if _share_solved(puzzle, "random"):
        return None
    solved_by = {spec: _share_solved(puzzle, spec) for spec in PANEL}
    return replace(puzzle, solved_by=solved_by, difficulty=round(1 - fmean(solved_by.values()), 3))


def _share_solved(puzzle: Puzzle, spec: str) -> float:
    return fmean(puzzle.ask(spec, seed).solved for seed in range(_TRIES))
