"""Who sits where, with which Experiment and on which deal: a function of the game's number."""

import hashlib
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import msgspec

from nucleum.editions.catalog import edition_for
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction
from nucleum.formats.positions import stored_options
from nucleum.runs.game_result import GameResult
from nucleum.runs.plan import ARENA, Plan


class Seating(NamedTuple):
    deal: int
    bots: list[int]
    """For each player, an index into the plan's bots."""
    seeds: list[int]
    """For each player, its bot's seed. It has 32 bits, which any language or library takes."""


class Schedule:
    """The deals and the seatings of a plan."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._options = plan, stored_options(plan.options)
        self._size = min(len(plan.bots), self._options.players)
        self._groups = _groups(len(plan.bots), self._size)
        self.round = len(self._groups) * self._size
        """The games in which every group of bots sits once in each rotation."""

    def seating(self, number: int, rival: int | None = None) -> Seating:
        """The deal and the bots of the game of this number.

        With a `rival`, it is that game of a tournament between the plan's first bot and this one.
        """
        seats = range(self._options.players)
        seeds = [self._derive("bot", number, seat) % 2**32 for seat in seats]
        if rival is not None:
            return Seating(number // 2, [rival * ((seat + number) % 2) for seat in seats], seeds)
        lap, place = divmod(number, self.round)
        group, shift = divmod(place, self._size)
        first, *others = self._groups[group]
        # Rotation alone would keep each bot behind the same neighbour.
        orders = list(permutations(others))
        order = [first, *orders[lap % len(orders)]]
        return Seating(
            deal=lap if self._plan.format == ARENA else number,
            bots=[order[(seat - shift) % self._size] for seat in seats],
            seeds=seeds,
        )

    def start(self, deal: int) -> Game:
        """A deal at its first decision."""
        options = self._options
        in_play = self._plan.pick or options.auction or options.offer is not None
        if options.experiments is None and not in_play:
            options = msgspec.structs.replace(options, experiments=self._experiments(deal))
        return Game.from_options(options, self._derive("deal", deal), None)

    def replay(self, deal: int, actions: list[int]) -> Game:
        """A deal after these actions."""
        game = self.start(deal)
        for action in actions:
            game.apply(action)
        return game

    def checked_replay(self, result: GameResult) -> Game | None:
        """The game, if its actions lead to its result on this machine too."""
        try:
            game = self.replay(result.deal, result.actions)
        except IllegalAction:
            return None
        if result.forfeit is None and game.returns() != [seat.win for seat in result.seats]:
            return None
        scored = game.scores() == [seat.score for seat in result.seats]
        return game if scored and (game.is_over or result.forfeit is not None) else None

    def _experiments(self, deal: int) -> tuple[str, ...]:
        """Over as many deals as there are Experiments, each comes once to each seat."""
        names = [each.name for each in edition_for(self._options).ruleset.experiments]
        cycle, shift = divmod(deal, len(names))
        names.sort(key=lambda name: self._derive("experiment", cycle, name))
        return tuple(names[(shift + seat) % len(names)] for seat in range(self._options.players))

    def _derive(self, *purpose: object) -> int:
        text = " ".join(map(str, (self._plan.seed, *purpose)))
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "little")


@cache
def _groups(bots: int, size: int) -> list[tuple[int, ...]]:
    return list(combinations(range(bots), size))
