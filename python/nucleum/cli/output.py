"""Plain text for terminals and pipes."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import typer


def say(lines: Iterable[str]) -> None:
    typer.echo("\n".join(map(_printable, lines)))


def complain(message: str) -> None:
    """One line on standard error."""
    typer.echo(f"nucleum: {_printable(message)}", err=True)


def _printable(text: str) -> str:
    """Control characters are spelt out, so that no file can steer the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Aligned columns: labels on the left, then numbers."""
    cells = [[str(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for label, *numbers in cells:
        yield "  ".join([label.ljust(first), *map(str.rjust, numbers, widths)]).rstrip()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error if that is a terminal. Call the result with the work just done."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
    from rich.progress import TimeRemainingColumn as TimeLeft

    columns = TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TimeLeft()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.advance(task, done)
