"""Files that the commands read games from, and write pictures of them to."""

import os
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from nucleum import records
from nucleum.cli.output import complain
from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.formats import positions
from nucleum.records import OutdatedRecord
from nucleum.render.moments import Moment
from nucleum.util.files import read_json, write_atomically

At = Annotated[
    int | None,
    typer.Option(metavar="N", help="After N actions; -1 is before the last. Default: the end."),
]
Turn = Annotated[int | None, typer.Option(metavar="N", help="After N turns.")]

_OTHER_FORMATS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".json", ".seats", ".toml")


def open_at(file: Path, at: int | None, turn: int | None) -> Game:
    """The game in a record or a position file: at its end, or after so many actions or turns."""
    if at is not None and turn is not None:
        raise InvalidOptions("give --at or --turn, not both")
    game = _open(file)
    length = len(game.history)
    if at is not None:
        at = whole_number("--at", at, -length, length)
        return game.at(at + length * (at < 0))
    if turn is not None:
        turn = whole_number("--turn", turn, game.at(0).turn, game.turn)
        counts = range(length)
        return game.at(bisect_left(counts, turn + 1, key=lambda n: Moment.of(game.at(n)).stage))
    return game


def _open(file: Path) -> Game:
    data = read_json(file, records.MAX_BYTES)
    with naming_file(file):
        if isinstance(data, dict) and data.get("format", _typed(data)) == positions.FORMAT:
            # With explicit chance, a position that waits for a draw stays as it is.
            return Game.from_dict(data, seed=0, chance="explicit")
        if not isinstance(data, dict) or data.get("format") != records.FORMAT:
            raise InvalidData(f'must be "{records.FORMAT}" or "{positions.FORMAT}"', "format")
        with outdated_warnings(file):
            return Game.from_record(records.record_from(data))


def _typed(data: dict[str, object]) -> str | None:
    """The format of a file that names none: a position typed by hand, if it has seats."""
    return positions.FORMAT if "players" in data else None


def write_output(path: Path, text: str, kind: str, source: Path) -> None:
    """Writes what was made from the file `source`, and never over it. "-" is standard output."""
    data = text.encode(errors="replace")
    if str(path) == "-":
        typer.echo(data, nl=False)
    elif os.path.realpath(path) == os.path.realpath(source):
        raise InvalidOptions(f"{path}: holds the game itself; name another file for the output")
    elif path.suffix.lower() in _OTHER_FORMATS:
        raise InvalidOptions(f"{path}: the output is {kind}; name a .{kind.lower()} file")
    else:
        write_atomically(path, data)


@contextmanager
def outdated_warnings(file: Path) -> Iterator[None]:
    """Tells in one line of a record that opens at its last position."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", OutdatedRecord)
        yield
    for warning in caught:
        complain(f"{file}: {warning.message}")
