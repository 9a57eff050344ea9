"""Plays the games of `nucleum simulate`. Each depends only on the seed and its number."""

import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, redirect_stdout
from multiprocessing.pool import ThreadPool
from typing import NamedTuple, cast, get_args

from nucleum.bots.specs import is_built_in, make_bot
from nucleum.cli.output import counted
from nucleum.cli.seating import Adviser, derived_seed
from nucleum.editions.options import Policy
from nucleum.engine.game import Game, playout_batches
from nucleum.engine.native import played_out
from nucleum.errors import InvalidOptions
from nucleum.formats.results import Playouts

# The games that are handed to the threads at once, for each thread.
_QUEUED = 64


class Batch(NamedTuple):
    results: Playouts
    game: Callable[[int], Game]
    """One of its games with the history, by its number in the run."""


class Lineup:
    """A bot for each player. Making one starts each bot, so that a misspelt one fails at once."""

    def __init__(self, root: Game, specs: Sequence[str], seed: int, threads: int) -> None:
        players = root.num_players
        if len(specs) not in (1, players):
            raise InvalidOptions(
                f"--bots names {len(specs)} bots for {counted(players, 'player')}: "
                "name one for all, or one for each"
            )
        names = [spec.strip().lower() if is_built_in(spec) else spec.strip() for spec in specs]
        with redirect_stdout(sys.stderr):
            for name in dict.fromkeys(names):
                make_bot(name, 0)
        self.bots = names * (players // len(names))
        self._root, self._seed = root, seed
        plain = {*names} <= {*get_args(Policy)}
        self._policy = cast(Policy, names[0]) if plain and len({*names}) == 1 else None
        # Among single decisions only a search releases the GIL for long enough, and a user's bot
        # need not be safe in threads.
        searches = not plain and all(map(is_built_in, names))
        self.threads = threads if players > 1 and (self._policy or searches) else 1

    def play(self, games: int) -> Generator[Batch, None, None]:
        """In the order of their numbers."""
        root, seed, policy = self._root, self._seed, self._policy
        if policy is None:
            yield from self._play_singly(games)
            return
        for results in playout_batches(root, games, seed, self.threads, policy):
            yield Batch(results, lambda number: played_out(root, seed, number, policy))

    def _play_singly(self, games: int) -> Iterator[Batch]:
        stopped, size = threading.Event(), _QUEUED * self.threads
        with ExitStack() as cleanup:
            # Its threads are daemons, so Ctrl-C need not wait for a long search.
            pool = cleanup.enter_context(ThreadPool(self.threads)) if self.threads > 1 else None
            cleanup.callback(stopped.set)
            for first in range(0, games, size):
                numbers = range(first, min(first + size, games))
                for game in (pool.imap if pool else map)(lambda n: self._game(n, stopped), numbers):
                    yield _batch_of(game)

    def _game(self, number: int, stopped: threading.Event) -> Game:
        game = self._root.clone(seed=derived_seed(self._seed, number), chance="sampled")
        with ExitStack() as cleanup:
            if not all(map(is_built_in, self.bots)):
                # What a bot prints must not spoil the report.
                cleanup.enter_context(redirect_stdout(sys.stderr))
            bots = [Adviser(spec, game, f"seat {seat}") for seat, spec in enumerate(self.bots)]
            while (seat := game.current_player) is not None and not stopped.is_set():
                game.apply(bots[seat].choose(game).id)
        return game


def _batch_of(game: Game) -> Batch:
    import numpy as np

    names = [experiment.name for experiment in game.ruleset.experiments]
    played = [names.index(player.experiment or "") for player in game.position.players]
    results = Playouts(
        scores=np.array([game.scores()], np.int32),
        returns=np.array([game.returns()]),
        experiments=np.array([played], np.uint8),
        decisions=np.array([len(game.history)], np.uint32),
        turns=np.array([game.turn], np.uint32),
        truncated=np.array([game.truncated]),
    )
    return Batch(results, lambda number: game)
