"""Plain text for terminals and pipes."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import typer

from nucleum.util.text import counted, printable, table

__all__ = ["complain", "counted", "progress", "say", "table"]


def say(lines: Iterable[str]) -> None:
    """Lines on standard output, with control characters spelt out."""
    typer.echo("\n".join(map(printable, lines)))


def complain(message: str) -> None:
    """One line on standard error."""
    typer.echo(f"nucleum: {printable(message)}", err=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[..., None]]:
    """A bar on standard error if that is a terminal.

    Call the result with the work just done, and with the total if that has changed.
    """
    if not sys.stderr.isatty():
        yield lambda done, total=None: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
    from rich.progress import TimeRemainingColumn as TimeLeft

    columns = TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TimeLeft()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done, total=None: bar.update(task, advance=done, total=total)
