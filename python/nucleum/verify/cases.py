"""A game that both engines can be given, and a difference that it shows."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Self

import msgspec

from nucleum import oracle, records
from nucleum.editions.options import Options
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidData, naming_file
from nucleum.formats import positions
from nucleum.formats.positions import Position
from nucleum.util.files import StrPath, convert


class Case(msgspec.Struct, frozen=True):
    """Where a game starts, and what is applied from there."""

    options: Options
    seed: int
    start: Position | None = None
    """None for the setup."""
    actions: tuple[str, ...] = ()
    """With explicit chance, the outcomes too."""

    def on_oracle(self) -> oracle.Game:
        """The oracle's game after as many of the actions as it can take."""
        game = oracle.Game.from_options(self.options, self.seed, self.start)
        with suppress(Exception):
            for text in self.actions:
                game.apply(text)
        return game

    def record(self) -> records.Record:
        """The case as an ordinary record, with the draws and the last position of the oracle."""
        game = self.on_oracle()
        record = game.record
        refused = self.actions[len(game.history) :]
        return msgspec.structs.replace(record, actions=[*record.actions, *refused])

    def save(self, path: StrPath) -> None:
        """Write the case as an ordinary record."""
        records.write_record(path, self.record())

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """The case in any record, whether or not the engines agree with its last position."""
        record = records.read_record(path)
        with naming_file(path):
            return cls.from_record(record)

    @classmethod
    def from_record(cls, record: records.Record) -> Self:
        options = positions.stored_options(record.options)
        start = None if record.start is None else convert(record.start, Position, "start")
        if records.SWITCH_TEXT in record.actions:
            raise InvalidData("a game that switches its conversions cannot be compared", "actions")
        try:
            # Only the core checks a position.
            game = Game.from_options(options, 0, start)
        except InvalidData as error:
            raise error.under("start") from None
        try:
            actions = [game.describe(text) for text in record.actions]
        except IllegalAction as error:
            raise InvalidData(str(error), "actions") from None
        seed, log = int(record.luck.seed), tuple(action.text for action in actions)
        if options.chance == "sampled":
            decisions = tuple(a.text for a in actions if a.id < game.num_actions)
            sampled = cls(options, seed, start, decisions)
            # A game that was cloned with new luck has draws that its seed does not give.
            if tuple(sampled.record().actions) == log:
                return sampled
        return cls(msgspec.structs.replace(options, chance="explicit"), seed, start, log)


class Difference(Exception):
    """The engines disagree after the last action of `case`."""

    def __init__(self, case: Case, cause: str) -> None:
        super().__init__(case, cause)
        self.case = case
        self.cause = cause

    def __str__(self) -> str:
        case = self.case
        start = "the setup" if case.start is None else "a stored position"
        return "\n".join(
            [
                self.cause,
                f"with {case.options.table_words()}, from {start}"
                + (", after:" if case.actions else ", before any action"),
                *(f"  {text}" for text in case.actions),
            ]
        )

    def to_dict(self) -> dict[str, Any]:
        return {"cause": self.cause, "record": msgspec.to_builtins(self.case.record())}
