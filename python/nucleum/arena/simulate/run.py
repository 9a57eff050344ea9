"""Plays the games of `nucleum simulate`. Each depends only on the seed and its number."""

import sys
import threading
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, nullcontext, redirect_stdout
from typing import cast, get_args

from nucleum.arena.simulate.archive import Archive
from nucleum.arena.simulate.report import Run
from nucleum.arena.simulate.totals import Statistics
from nucleum.bots.deciding import Adviser, derived_seed
from nucleum.bots.specs import files_of, is_built_in, make_bot, tidy_spec
from nucleum.editions.options import Policy
from nucleum.engine.game import Game, playout_batches
from nucleum.engine.native import played_out
from nucleum.errors import InvalidOptions
from nucleum.formats.results import Playouts
from nucleum.runs.bot_files import BotFiles
from nucleum.runs.digests import check_unchanged, file_digests
from nucleum.runs.match import play_moves
from nucleum.util.text import counted
from nucleum.util.workers import thread_pool

_Batch = tuple[Playouts, Callable[[int], Game]]
"""The results of some games, and what gives one of them whole by its number in the run."""


class Lineup:
    """A bot for each player. Making one starts each bot, so that a misspelt one fails at once."""

    def __init__(self, root: Game, specs: Sequence[str], seed: int, threads: int) -> None:
        players = root.num_players
        if len(specs) not in (1, players):
            raise InvalidOptions(
                f"--bots names {len(specs)} bots for {counted(players, 'player')}: "
                "name one for all, or one for each"
            )
        names = [*map(tidy_spec, specs)]
        with redirect_stdout(sys.stderr):
            for name in dict.fromkeys(names):
                make_bot(name, 0)
        self.bots = names * (players // len(names))
        self._root, self._seed, self._files = root, seed, BotFiles(None)
        # A user's bot is loaded only once, but a built-in one reads its files for each game.
        read = (path for name in names if is_built_in(name) for path in files_of(name))
        self._digests = file_digests(self._files, map(self._files.label, read))
        # The core plays whole games itself if every seat is random, or every seat greedy.
        plain = {*names} <= {*get_args(Policy)}
        self._policy = cast(Policy, names[0]) if plain and len({*names}) == 1 else None
        # Among single decisions only a search releases the GIL for long enough, and a user's bot
        # need not be safe in threads.
        searches = not plain and all(map(is_built_in, names))
        self.threads = threads if self._policy or searches else 1

    def run(self, games: int, archive: Archive | None, advance: Callable[[int], None]) -> Run:
        """Plays the games, keeps them in the archive, and tells `advance` how many just ended."""
        statistics, seconds = Statistics(self._root, self.bots), 0.0
        # The first call loads numpy, which is no part of the speed of play.
        self._root.playout(0)
        with closing(self._batches(games)) as batches:
            started = time.perf_counter()
            for results, game in batches:
                seconds += time.perf_counter() - started
                numbers = range(statistics.games, statistics.games + len(results.turns))
                statistics.add(results)
                if archive is None:
                    advance(len(numbers))
                else:
                    for number in numbers:
                        archive.keep(number, game(number))
                        advance(1)
                started = time.perf_counter()
        options, summary = self._root.options, statistics.summary()
        return Run(options, self.bots, self._seed, self.threads, seconds, summary)

    def _batches(self, games: int) -> Generator[_Batch, None, None]:
        root, seed, policy = self._root, self._seed, self._policy
        if policy is not None:
            for results in playout_batches(root, games, seed, self.threads, policy):
                yield results, lambda number: played_out(root, seed, number, policy)
            return
        stopped = threading.Event()
        with thread_pool(self.threads) as pool:
            try:
                yield from map(_batch_of, pool.map(lambda n: self._game(n, stopped), range(games)))
            finally:
                stopped.set()

    def _game(self, number: int, stopped: threading.Event) -> Game:
        game = self._root.clone(seed=derived_seed(self._seed, number), chance="sampled")
        # What a user's bot prints must not spoil the report.
        with nullcontext() if all(map(is_built_in, self.bots)) else redirect_stdout(sys.stderr):
            bots = [Adviser(spec, game, f"seat {seat}") for seat, spec in enumerate(self.bots)]
            for _ in play_moves(game, bots):
                if stopped.is_set():
                    break
        check_unchanged(self._files, self._digests, {})
        return game


def _batch_of(game: Game) -> _Batch:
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
    return results, lambda number: game
