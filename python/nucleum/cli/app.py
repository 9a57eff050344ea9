"""The commands put together, and how their errors reach the user."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from nucleum.cli import components, puzzles
from nucleum.cli.analyze import analyze
from nucleum.cli.arena import arena
from nucleum.cli.bench import bench
from nucleum.cli.engine import engine
from nucleum.cli.output import complain
from nucleum.cli.play import play
from nucleum.cli.rate import rate
from nucleum.cli.replay import replay
from nucleum.cli.ruleset import ruleset
from nucleum.cli.selfplay import selfplay
from nucleum.cli.serve import ServeCommand, serve
from nucleum.cli.show import show
from nucleum.cli.simulate import simulate
from nucleum.cli.soak import soak
from nucleum.cli.train import train
from nucleum.cli.verify import verify
from nucleum.errors import InvalidData, NucleumError
from nucleum.util.version import __version__

BAD_INPUT = 2

# Typer does not export this class, which is click's in some releases and its own in others.
_UsageError: Any = typer.BadParameter.__base__

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(simulate)
app.command()(replay)
app.command()(show)
app.command()(analyze)
app.command()(play)
app.command(cls=ServeCommand)(serve)
app.command()(soak)
app.command()(verify)
app.command()(bench)
app.command()(arena)
app.command()(rate)
app.command()(selfplay)
app.command()(train)
app.command()(engine)
app.command()(ruleset)
app.add_typer(components.app, name="components")
app.add_typer(puzzles.app, name="puzzles")


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"nucleum {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An unofficial engine for the board game Nucleum.

    The exit status is 0 on success; 1 if a check found a fault in the engine, or the pipe for the
    output was closed; 2 for bad input or a file that cannot be read or written, with the cause on
    standard error; and 130 after Ctrl-C. Progress bars go to standard error, and only if it is a
    terminal.
    """


def run(arguments: Sequence[str] | None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every terminal can show Brüx.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(app(given or ["--help"], prog_name="nucleum", standalone_mode=False) or 0)
    except InvalidData as error:
        for fault in error.faults:
            complain(str(fault))
    except NucleumError as error:
        complain(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}")
    except _UsageError as error:
        command = error.ctx.command_path if error.ctx else "nucleum"
        complain(f"{error.format_message()} (see {command} --help)")
    return BAD_INPUT
