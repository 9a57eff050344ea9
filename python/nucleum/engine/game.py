"""`Game`: Nucleum on the Rust core."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, Self, Unpack

import msgspec
from msgspec.structs import force_setattr, replace

from nucleum import records
from nucleum._core import Game as NativeGame
from nucleum._core import Rules, is_plain
from nucleum.editions.catalog import Edition, edition_for
from nucleum.editions.options import (
    MAX_TURNS,
    OptionArguments,
    Options,
    Policy,
    make_options,
    make_seed,
    one_of,
    whole_number,
)
from nucleum.editions.tables import compile_tables
from nucleum.engine import views  # noqa: F401 (makes `game.players` a `Players`)
from nucleum.engine.explanations import Explaining
from nucleum.engine.turns import Turns
from nucleum.errors import InvalidData, naming_file
from nucleum.formats.events import Event
from nucleum.formats.positions import Position, encoded, options_in
from nucleum.formats.results import EnergizeOption, Playouts, Score
from nucleum.interface.copying import atomic_read
from nucleum.util.files import MAX_NESTING, MIB, StrPath
from nucleum.wording.events import fixed_text

MAX_PLAYOUTS = 100_000_000
MAX_THREADS = 256

# About a fifth of a second of work for each thread.
_BATCH, _SLOW_BATCH = 2048, 256

_EVENT_DECODER = msgspec.json.Decoder(Event)

_Shortcut = tuple[int, bytes, int, bytes | None, bytes, int]
"""The arguments of `_replayed`. A pickle has them beside its record, whose texts are slower."""


class Game(NativeGame, Explaining):
    """A game of Nucleum for 1 to 4 players. Seat 0 moves first.

    A turn is a series of small decisions, each an integer id with a readable text;
    docs/appendix/decisions.md lists them. The engine itself takes any decision that has one option,
    except the one that opens a turn. Ids depend on the player count, `expansions`, `patrons`,
    `auction`, `components`, `content` and `revision`, and never on the seed, the position or the
    Experiments picked.

    `print(game)` shows the position with the legal actions, and a notebook shows its picture.
    `copy` and `pickle` work at any decision, and the copy goes on as the original would. A
    subclass's attributes go along: `deepcopy` and `pickle` copy them, and other copies share them.

    Args:
        players: 1 to 4; 1 is the solo game against the Baron.
        seed: 0 to `2**64 - 1`. It gives the same draws in every process. None takes one from the
            system.
        expansions: `"australia"`, `"eri"` (Energy Research Institute), or both as a tuple. Default:
            none.
        experiments: A different name for each seat, in any letter case, as `("A", "C", "D")`; or
            `"random"`. By default they are picked in play. In a solo game yours comes first, then
            any of the Barons', who otherwise draw theirs.
        offer: How many Experiments are revealed to pick from. Default: all; with `"eri"` and no
            Baron, players + 1. Not with `experiments`.
        patrons: If true, every Experiment has its Patron. It needs `"eri"`.
        auction: If true, the seats bid VP for the order of picking. Not with `experiments`, or in a
            solo game.
        barons: The opponents of a solo game: 1, the default, or 2.
        sly: If true, the Barons are Sly.
        beginner: If true, every seat starts with a third Worker.
        components: A path or a mapping of corrections, or a list of them to apply in order. See
            docs/appendix/components.md.
        content: Your own Experiments, Contracts and other declarations. See
            docs/appendix/content.md.
        revision: The edition of the rules and components. Default: the latest. Fix it to keep a
            game, and a trained model's ids, as they are.
        chance: `"sampled"`, the default; or `"explicit"`, with which every draw, in the setup too,
            is a node at which you apply an outcome.
        conversions: When Workers and Uranium can be converted: `"when_short"` of a payment, the
            default; or `"any_time"`, at every decision.
        max_turns: 1 to 10,000. After so many turns of all seats together, the game ends as
            truncated. Default: 200 for each seat.
    """

    __module__ = "nucleum"

    __slots__ = ()

    def __new__(
        cls, players: int = 2, *, seed: int | None = None, **options: Unpack[OptionArguments]
    ) -> Self:
        return cls.from_options(make_options(players, options), make_seed(seed), None)

    @classmethod
    def from_options(cls, options: Options, seed: int, start: Position | None = None) -> Self:
        """A game with checked options, at `start` or else at the setup."""
        edition = edition_for(options)
        try:
            rules = _compiled(edition)
        except InvalidData:
            # Entered only on a fault, as every new game passes here.
            with naming_file(options.components and options.components.file):
                raise
        position = None if start is None else encoded(start)
        return NativeGame.__new__(cls, rules.start(edition, options, seed, position))

    @property
    def options(self) -> Options:
        """The options in force, with every default filled in."""
        options, explicit, any_time = self._modes()
        return replace(
            options,
            chance="explicit" if explicit else "sampled",
            conversions="any_time" if any_time else "when_short",
        )

    @property
    def observation_layout(self) -> dict[str, slice]:
        """Where each named part lies in an observation. See docs/appendix/observations.md."""
        return {name: slice(start, stop) for name, start, stop in self._layout()}

    def legal_turns(self, limit: int | None = None) -> Turns:
        """One turn for each distinct position that the deciding seat can reach, as a lazy sequence.

        A turn stops when the seat's turn ends, a draw is due or another seat decides. The whole
        setup counts as one turn. In the middle of a turn, these are the ways to go on. There are
        none at a chance node or once the game is over. Nothing depends on the game's luck.

        Each turn is the shortest way to its position. They are ordered by their number of actions,
        and then by their ids, so a lower `limit` gives the start of the same list.

        `limit` is the most turns to list: 100,000 if None, and at most 1,000,000. The search also
        stops at 10 million positions, counting those within a turn, and at turns of 1,000 actions.
        `complete` is False if any of these left a turn out.

        Positions are told apart by a 64-bit hash. Among n positions, the chance that a collision
        hides a turn is about `n**2 / 2**65`: one in 4 billion for 100,000.
        """
        return Turns(self, limit)

    def score_breakdown(self) -> list[Score]:
        """Each seat's score by its sources, as final scoring would give it now."""
        return [Score(*parts) for parts in self._score_parts()]

    def energize_options(
        self, seat: int, *, electricity: int = 0, discount: int = 0
    ) -> list[EnergizeOption]:
        """The cheapest way to power each Building that the seat could energize now.

        `electricity` and `discount` are the modifiers of the action that it would use.
        """
        electricity = whole_number("electricity", electricity, 0, 40)
        discount = whole_number("discount", discount, 0, 40)
        options = msgspec.json.decode(self._energize_options(seat, electricity, discount))
        areas = [area.name for area in self.ruleset.map.coal_areas]
        for option in options:
            option["coal"] = dict(zip(areas, option["coal"], strict=True))
        return msgspec.convert(options, list[EnergizeOption])

    @atomic_read
    def to_svg(self) -> str:
        """The whole table as an SVG picture, with the last action ringed."""
        from nucleum.render.svg import to_svg

        return to_svg(self)

    def playout(
        self,
        n: int,
        seed: int = 0,
        threads: int = 1,
        *,
        policy: Policy = "random",
        turns: int | None = None,
    ) -> Playouts:
        """Play `n` games from here to their end, in Rust and without the GIL.

        To give each game its own setup, start from `Game(chance="explicit")`.

        Args:
            n: Up to 100,000,000. The first games are the same for any `n`.
            seed: Of their luck, which never comes from this game.
            threads: Up to 256. The results do not depend on it.
            policy: `"random"` plays uniformly at random, and `"greedy"` as `GreedyBot` would.
            turns: Truncates a game once so many more turns are finished, by all seats together.
        """
        n = whole_number("n", n, 0, MAX_PLAYOUTS)
        seed = whole_number("seed", seed, 0, 2**64 - 1)
        turns = None if turns is None else whole_number("turns", turns, 1, MAX_TURNS)
        policy = one_of("policy", policy, Policy)
        return Playouts(*self._playout(0, n, seed, thread_count(threads), policy, turns))

    @staticmethod
    def _is_plain(data: object) -> bool:
        return is_plain(data, MIB, MAX_NESTING)

    def _read_atomically(self, read: Callable[[Self], Any]) -> Any:
        return read(NativeGame.clone(self))

    @atomic_read
    def _pickled(self) -> tuple[Any, ...]:
        record, log = self._record(msgspec.Raw), self._packed_log()
        json, options = msgspec.json.encode(record), msgspec.json.encode(record.options)
        if log is None:
            return (json,)
        return json, (record.rules, options, self.seed, self._start_json(), log, self.key())

    @classmethod
    def _unpickle(cls, record: bytes, shortcut: _Shortcut | None = None) -> Self:
        game = shortcut and _replayed(*shortcut)
        game = game or Game.from_record(msgspec.json.decode(record, type=records.Record))
        return NativeGame.__new__(cls, game)

    def _events(self, since: int) -> list[Event]:
        return self._decoded_events(since, partial(_decode_event, self._edition))


def _replayed(
    rules: int, options_json: bytes, seed: int, start: bytes | None, log: bytes, key: int
) -> Game | None:
    """The game in a pickle's shortcut. None unless it replays to the position of that key."""
    if rules != records.RULES_VERSION:
        return None
    try:
        options = options_in(options_json)
        position = None if start is None else msgspec.json.decode(start, type=Position)
        game = Game.from_options(replace(options, chance="explicit"), seed, position)
    except InvalidData:
        return None
    reached = game._apply_packed(log) and game.key() == key
    return game.clone(chance=options.chance) if reached else None


def _decode_event(edition: Edition, json: str) -> Event:
    event = _EVENT_DECODER.decode(json)
    force_setattr(event, "text", fixed_text(event, edition))
    return event


def playout_batches(
    root: Game, n: int, seed: int, threads: int, policy: Policy = "random"
) -> Iterator[Playouts]:
    """The games of `root.playout`, a batch at a time, for a caller that keeps only their sums."""
    n = whole_number("n", n, 0, MAX_PLAYOUTS)
    seed = whole_number("seed", seed, 0, 2**64 - 1)
    threads = thread_count(threads)
    slow = one_of("policy", policy, Policy) == "greedy"
    root, size = root.clone(), (_SLOW_BATCH if slow else _BATCH) * threads
    for first in range(0, max(n, 1), size):
        yield Playouts(*root._playout(first, min(first + size, n), seed, threads, policy))


def thread_count(threads: object) -> int:
    """A checked number of threads."""
    return whole_number("threads", threads, 1, MAX_THREADS)


def load(path: StrPath) -> Game:
    """The game in a record that `Game.save` wrote, replayed and checked."""
    return Game.load(path)


@lru_cache(maxsize=32)
def _compiled(edition: Edition) -> Rules:
    return Rules(compile_tables(edition.ruleset, edition.table), edition.table.ids_by_text)
