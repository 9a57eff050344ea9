"""`nucleum components export` and `check`: the way to a file of corrections."""

import json
import shlex
from pathlib import Path
from typing import Annotated, get_args

import typer

from nucleum.cli.options import Revision
from nucleum.cli.output import counted, say
from nucleum.components import EXPANSIONS
from nucleum.components.changes import Change, list_changes
from nucleum.components.export import export_text
from nucleum.components.schema import Origin
from nucleum.editions.assembly import read_user_corrections
from nucleum.editions.options import make_revision, one_of
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.rules.places import place_text
from nucleum.util.files import write_atomically


def export(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A new file. Default: standard output.")
    ] = None,
    box: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only base, australia or eri. May be repeated."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="The printed values too.")] = False,
    revision: Revision = None,
) -> None:
    """Write the stand-ins as a commented file of corrections to edit.

    Each has its present value, so the file changes nothing until you edit it. It never overwrites a
    file. docs/appendix/components.md has the format.
    """
    boxes = [one_of("box", name.lower(), Origin) for name in box or get_args(Origin)]
    data = export_text(_asked_for(context, revision), boxes, everything).encode()
    if file is None:
        typer.echo(data, nl=False)
    elif file.is_file():
        raise InvalidOptions(f"{file}: exists already and may hold your edits; name a new file")
    else:
        write_atomically(file, data)
        if file.is_file():
            check = f"nucleum components check {shlex.quote(str(file))}"
            say([f"Wrote {file}. Edit it, then run: {check}"])


def check(
    context: typer.Context,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="TOML files of corrections, in order.")
    ],
    revision: Revision = None,
) -> None:
    """Check a file of corrections, and say what it changes.

    It tries every player count and expansion, and lists all faults, up to 100.
    """
    revision = _asked_for(context, revision)
    corrections = read_user_corrections(files, revision)
    # A game checks every player count and each expansion alone, and has the core look for effects
    # that lead to themselves or nest too deeply.
    Game(4, components=corrections, revision=revision, expansions=EXPANSIONS, patrons=True)
    changes = list_changes(revision, corrections)
    summary = f"makes {counted(len(changes), 'change')}" if changes else "changes nothing"
    say([*map(_change, changes), f"{corrections.file} is valid, and {summary}."])


def _asked_for(context: typer.Context, revision: int | None) -> int:
    """`--revision` may stand before the subcommand too."""
    outer = context.parent.params.get("revision") if context.parent else None
    return make_revision(outer if revision is None else revision)


def _change(change: Change) -> str:
    place = place_text(change.place)
    if change.old is None or change.new is None:
        return f"{'removed' if change.new is None else 'added':<8} {place}"
    old, new = (json.dumps(value, ensure_ascii=False) for value in (change.old, change.new))
    return f"changed  {place}: {old} -> {new}"
