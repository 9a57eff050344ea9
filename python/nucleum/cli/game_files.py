"""Files that the commands read games from, and write pictures of them to."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from nucleum.cli.output import complain
from nucleum.errors import InvalidOptions
from nucleum.formats.records import OutdatedRecord
from nucleum.util.files import write_atomically

_OTHER_FORMATS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".json")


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
