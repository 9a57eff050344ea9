"""The part of a game's API that needs no rules, shared by the core's `Game` and the oracle's."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex

import msgspec

from nucleum import records
from nucleum.editions.catalog import Edition
from nucleum.editions.options import (
    ChanceMode,
    ConversionMode,
    Options,
    make_seed,
    one_of,
    whole_number,
)
from nucleum.errors import IllegalAction, InvalidData, naming_file
from nucleum.formats import positions
from nucleum.formats.events import DETAIL_KINDS, Event
from nucleum.formats.log import LogEntry
from nucleum.formats.positions import Position
from nucleum.formats.results import BaronStep, Score
from nucleum.formats.views import Board, Players, board_view
from nucleum.interface.copying import atomic_read
from nucleum.interface.turns import TurnTaking
from nucleum.interface.typed_position import open_typed, with_exact_names
from nucleum.rules.actions import Action
from nucleum.rules.ruleset import Ruleset
from nucleum.util.files import StrPath, convert
from nucleum.wording.events import with_texts
from nucleum.wording.log import make_log
from nucleum.wording.position import position_text
from nucleum.wording.refusal import refuse
from nucleum.wording.steps import Step, baron_steps, walk
from nucleum.wording.text.position import game_text
from nucleum.wording.text.rules import rules_text

_OTHER_MODE: dict[ConversionMode, ConversionMode] = {
    "when_short": "any_time",
    "any_time": "when_short",
}


class BaseGame(TurnTaking):
    """Notation, views, positions and records, on top of what an engine supplies."""

    __slots__ = ()

    _checks_positions: ClassVar[bool] = True
    """Whether `from_options` refuses a position with a misspelt name or a missing field."""

    if TYPE_CHECKING:
        # An engine supplies these.

        @classmethod
        def from_options(cls, options: Options, seed: int, start: Position | None = None) -> Self:
            """A game with checked options, at `start` or else at the setup."""

        def _position_json(self) -> bytes:
            """The position without its envelope."""

        def _start_json(self) -> bytes | None:
            """The position before the first entry of the log, if the game was given one."""

        def _action_log(self) -> list[int]:
            """Every action applied, every chance outcome in either mode, and `records.SWITCH`."""

        def _events(self, since: int) -> list[Event]:
            """The events from `history[since]` on. Any but the Barons' steps may lack texts."""

        def _history_length(self) -> int: ...
        @property
        def _edition(self) -> Edition: ...
        @property
        def options(self) -> Options: ...
        @property
        def seed(self) -> int: ...
        @property
        def current_player(self) -> int | None: ...
        @property
        def history(self) -> list[int]: ...
        def to_svg(self) -> str: ...
        def at(self, n: int) -> Self: ...
        def scores(self) -> list[int]: ...
        def score_breakdown(self) -> list[Score]: ...
        def winners(self) -> list[int]: ...
        def networks(self, seat: int) -> list[frozenset[str]]: ...
        def legal_actions(self) -> list[int]: ...
        def apply(self, action: SupportsIndex | str, /) -> None: ...
        def clone(
            self,
            *,
            seed: int | None = None,
            chance: ChanceMode | None = None,
            conversions: ConversionMode | None = None,
        ) -> Self: ...

    @property
    def edition(self) -> Edition:
        """The `ruleset` with its `table` of action ids, shared by games with the same rules."""
        return self._edition

    @property
    def ruleset(self) -> Ruleset:
        """Everything that is in this game: map, tiles, Buildings, Contracts and Experiments."""
        return self._edition.ruleset

    @property
    def num_players(self) -> int:
        """How many play, without the Barons."""
        return self.options.players

    @property
    def num_seats(self) -> int:
        """The players and any Barons."""
        return self._edition.ruleset.seats

    @property
    def num_actions(self) -> int:
        """Action ids are below this; chance outcomes start here."""
        return self._edition.table.num_actions

    @property
    def spec_id(self) -> str:
        """A fingerprint of the ids and of the layout of an observation."""
        return self._edition.table.spec_id

    def describe(self, action: SupportsIndex | str) -> Action:
        """An action's kind, typed fields and a sentence."""
        return self._edition.table.lookup(action)

    def action_text(self, action: SupportsIndex | str) -> str:
        """The unique text of an action or chance outcome."""
        return self.describe(action).text

    def parse_action(self, text: str) -> int:
        """The id for an action's text, whether or not it is legal now.

        Letter case, accents and extra spaces do not matter, here or in `apply`.
        """
        return self.describe(text).id

    def check_legal(self, action: SupportsIndex | str) -> Action:
        """Like `describe`, but raises `IllegalAction` unless `legal_actions()` lists it."""
        described = self.describe(action)
        if described.id not in self.legal_actions():
            raise self._refusal(described.id)
        return described

    @property
    def position(self) -> Position:
        """A snapshot of the whole table, with the fields of docs/appendix/positions.md.

        It writes out the whole game. `players` and `board` are cheap enough for every decision.
        """
        return msgspec.json.decode(self._position_json(), type=Position)

    @property
    def players(self) -> Players:
        """A snapshot of every seat."""
        return Players(self.ruleset, self.position)

    @property
    def board(self) -> Board:
        """A snapshot of the market, the offers and all else that belongs to nobody."""
        return board_view(self.ruleset, self.position)

    @atomic_read
    def log(self, since: int = 0) -> list[LogEntry]:
        """The game as its players would announce it: an entry for each railway, Energize and so on.

        With `since`, only the entries that `history[since:]` has begun or added to, each of them
        whole; a negative number counts from the end. 0 gives the setup too. The last entry may
        still grow while its seat goes on choosing. The time grows with the part that is asked for.
        """
        first = self._history_index(since)
        events, length = self._events_from_turn_of(first)
        start = None if events and events[0].kind == "turn" else self._start_json()
        origin = None if start is None else msgspec.json.decode(start, type=Position)
        explicit = self.options.chance == "explicit"
        entries = make_log(events, self.edition, self.position, origin, explicit, length)
        return [entry for entry in entries if entry.end > first] if first else entries

    @atomic_read
    def events(self, since: int = 0, *, details: bool = False) -> list[Event]:
        """Each small step from `history[since]` on, in order. `log` gathers them into moves.

        0 gives the setup too, and -1 the last action with all that followed from it. With
        `details`, it also has the kinds "track", for income steps and tokens, and "inauguration".
        """
        events = self._events(self._history_index(since))
        kept = events if details else [each for each in events if each.kind not in DETAIL_KINDS]
        return with_texts(kept, self.edition, lambda: self.position)

    @atomic_read
    def baron_log(self) -> list[BaronStep]:
        """What the Barons have rolled, drawn, done, paid and gained, and which rule decided."""
        return list(baron_steps(self._walk(self.events()), self.edition))

    def _history_index(self, since: int) -> int:
        length = self._history_length()
        first = whole_number("since", since, -length, length)
        return first + length * (first < 0)

    def _walk(self, events: list[Event]) -> list[Step]:
        return walk(events, self.edition, self.options.chance == "explicit")

    def _events_from_turn_of(self, index: int) -> tuple[list[Event], int]:
        """From the start of the turn that holds `history[index]`, and the history's length then."""
        back = 16
        while index:
            steps = self._walk(self._events(max(0, index - back)))
            turns = [
                place
                for place, step in enumerate(takewhile(lambda step: step.after <= index, steps))
                if step.events[0].kind == "turn"
            ]
            if turns:
                steps = steps[turns[-1] :]
                return [event for step in steps for event in step.events], steps[0].after
            if index <= back:
                break
            back *= 4
        return self._events(0), 0

    @atomic_read
    def to_text(self, seat: int | None = None) -> str:
        """All that a player at the table can see, for a reader such as a language model.

        It has the map, what is printed on everything in play, each score by its sources, what is
        being decided and the legal actions, under the names that actions use. It never depends on a
        future draw. `rules_text()` says how to read it. The wording may change in any release.

        `seat` is whom the text calls "you", and tells what the others did since its last turn: by
        default the seat that decides, if one does. Nobody has secrets in Nucleum.
        """
        if seat is not None:
            seat = whole_number("seat", seat, 0, self.num_seats - 1)
        return game_text(self, seat)

    def rules_text(self) -> str:
        """The rules for this game's options, and how to read `to_text()` and write a turn.

        It is the same at every position. The wording may change in any release.
        """
        return rules_text(self._edition, self.options)

    def to_dict(self) -> dict[str, Any]:
        """The position as JSON-ready data, without history or luck."""
        return positions.wrap(self.options, self._position_json())

    @classmethod
    def from_dict(
        cls, data: dict[str, Any], seed: int | None = None, chance: ChanceMode = "sampled"
    ) -> Self:
        """A game at the position that `to_dict` gave or a person typed, after checking it.

        docs/appendix/positions.md has the defaults for what is left out. An error lists all faults.
        """
        luck, mode = make_seed(seed), one_of("chance", chance, ChanceMode)
        options, position = positions.open_envelope(data, cls._is_plain(data))
        return cls._open_as_typed(msgspec.structs.replace(options, chance=mode), luck, position)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def save(self, path: StrPath) -> None:
        """Write the whole game as a record, in the format of docs/appendix/records.md.

        Like every command that writes a file, it replaces the file in one step, so a failure raises
        `OSError` and leaves the old one whole. The file keeps its mode, a symbolic link is
        followed, and a write-protected file is refused. A pipe, a device or `/dev/stdout` is
        written through. On Linux a killed process leaves no half-written file.
        """
        records.write_record(path, self.record)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """The game in a record's file, replayed and checked."""
        record = records.record_in(path, cls._is_plain)
        with naming_file(path):
            return cls.from_record(record)

    @atomic_read
    def __str__(self) -> str:
        return position_text(self.edition, self.position, self.current_player, self._legal())

    @atomic_read
    def __repr__(self) -> str:
        position, seat = self.position, self.current_player
        status = position.phase if seat is None else f"seat {seat} to decide"
        status = "chance to decide" if seat is not None and seat < 0 else status
        return f"<nucleum game of {self.num_seats} seats, turn {position.turn}, {status}>"

    def _legal(self) -> list[Action]:
        return [self._edition.table.actions[action] for action in self.legal_actions()]

    @atomic_read
    def _refusal(self, action: int) -> IllegalAction:
        """The error to raise for an id that exists but is not legal."""
        cause = self._cause_of_refusal(action)
        return refuse(self.describe(action), self.current_player, self._legal(), cause)

    def _cause_of_refusal(self, action: int) -> str | None:
        """None if the engine knows only that the seat has no such choice."""
        return None

    @property
    @atomic_read
    def record(self) -> records.Record:
        """The whole game so far, as `save` writes it."""
        return self._record(msgspec.json.decode)

    @atomic_read
    def _pickled(self) -> tuple[Any, ...]:
        """The arguments of `_unpickle`."""
        return (msgspec.json.encode(self._record(msgspec.Raw)),)

    def _record(self, read: Callable[[bytes], Any]) -> records.Record:
        """`read` takes the JSON of each position."""
        actions, start = self._edition.table.actions, self._start_json()
        return records.Record(
            rules=records.RULES_VERSION,
            options=self.options.to_dict(),
            luck=records.Luck(str(self.seed)),
            start=None if start is None else read(start),
            actions=[
                records.SWITCH_TEXT if entry == records.SWITCH else actions[entry].text
                for entry in self._action_log()
            ],
            position=read(self._position_json()),
        )

    @classmethod
    def from_record(cls, record: records.Record) -> Self:
        """The game in a record, replayed and checked."""
        if record.rules > records.RULES_VERSION:
            raise InvalidData("is newer than this release plays; upgrade nucleum", "rules")
        options = positions.stored_options(record.options, cls._is_plain(record.options))
        try:
            return cls._replay(record, options).clone(chance=options.chance)
        except InvalidData as error:
            if record.rules == records.RULES_VERSION:
                raise
            warnings.warn(
                f"this record was played under rules version {record.rules} and no longer replays "
                f"({error}); it opens at its last position, and `nucleum.records.read_record` "
                "gives its actions",
                records.OutdatedRecord,
                stacklevel=3,
            )
        return cls._open_part(options, record, "position")

    @staticmethod
    def _is_plain(data: object) -> bool:
        """Whether the engine can tell quickly that this is small, and of JSON's own types."""
        return False

    def _apply_exact(self, texts: list[str], first: int) -> int:
        """May apply some texts from `first` on, in one call. Gives the index of the next."""
        return first

    @classmethod
    def _open_as_typed(cls, options: Options, seed: int, data: dict[str, Any]) -> Self:
        """As `from_options`, for data in any form. A clean position pays nothing for that."""
        if cls._checks_positions:
            with suppress(InvalidData):
                return cls.from_options(options, seed, convert(data, Position))
        return open_typed(data, options, seed, partial(cls.from_options, options, seed))

    @classmethod
    def _open_part(cls, options: Options, record: records.Record, part: str) -> Self:
        if (data := getattr(record, part)) is None:
            return cls.from_options(options, int(record.luck.seed))
        try:
            # A record leaves nothing to be dealt.
            convert(data, Position)
            return cls._open_as_typed(options, int(record.luck.seed), data)
        except InvalidData as error:
            raise error.under(part) from None

    @classmethod
    def _replay(cls, record: records.Record, options: Options) -> Self:
        switched = record.actions.count(records.SWITCH_TEXT) % 2
        mode = _OTHER_MODE[options.conversions] if switched else options.conversions
        first = msgspec.structs.replace(options, chance="explicit", conversions=mode)
        game = cls._open_part(first, record, "start")
        texts, index = list(record.actions), -1
        while (index := game._apply_exact(texts, index + 1)) < len(texts):
            if texts[index] == records.SWITCH_TEXT:
                game = game.clone(conversions=_OTHER_MODE[game.options.conversions])
                continue
            try:
                game.apply(texts[index])
            except IllegalAction as error:
                raise InvalidData(str(error), f"actions[{index}]") from None
        reached, stored = msgspec.json.decode(game._position_json()), record.position
        if reached != stored:
            stored = positions.with_defaults(with_exact_names(stored, game.edition))
        if reached != stored:
            place = positions.first_difference(reached, stored, "position")
            raise InvalidData("is not what the actions lead to", place)
        return game
