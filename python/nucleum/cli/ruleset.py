"""`nucleum ruleset`: the file that the Rust crate plays from."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import game_options, usual_players
from nucleum.editions.options import OptionArguments
from nucleum.editions.tables import compile_tables
from nucleum.engine.game import Game
from nucleum.util.files import write_atomically
from nucleum.util.version import __version__

FORMAT = "nucleum-ruleset"
VERSION = 1


# The other options are the crate's `Settings`, and no part of a ruleset.
@with_flags(
    "options",
    game_options,
    only=("expansion", "patrons", "auction", "barons", "sly", "components", "revision"),
)
def ruleset(
    *,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="From 1, the solo game, to 4. Default: 2, or as implied."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: standard output.")
    ] = None,
    options: OptionArguments,
) -> None:
    """Export a compiled ruleset, for the Rust crate nucleum-core."""
    # Starting a game has the core check the ruleset.
    game = Game(usual_players(options) if players is None else players, **options)
    table = game.edition.table
    data = {
        "format": FORMAT,
        "version": VERSION,
        "nucleum": __version__,
        "spec_id": game.spec_id,
        "action_texts": [action.text for action in table.actions],
        **msgspec.json.decode(compile_tables(game.ruleset, table)),
    }
    text = msgspec.json.encode(data) + b"\n"
    if out is None:
        sys.stdout.buffer.write(text)
    else:
        write_atomically(out, text)
