"""`nucleum show`: one position of a record, or a position file, as text or as a picture."""

from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.game_files import At, Turn, open_at, write_output
from nucleum.cli.output import say


def show(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record or a position.")],
    at: At = None,
    turn: Turn = None,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Write a picture there; - is standard output."),
    ] = None,
) -> None:
    """Show a position as text, or draw it as SVG.

    In the picture, a thick ring marks what the last action named or changed, and a thin one the
    rest of its turn. A seat has a number and a shape, a colour has a letter, and a red site has
    dashes. The small number on an empty site or railway space is the one in its name, as in Leipzig
    3, and #2 is a row of the player board. In a browser, resting the pointer on a piece shows its
    full text. The map is laid out from the component data, so corrected maps are drawn too.
    """
    game = open_at(file, at, turn)
    if svg is None:
        say(str(game).splitlines())
    else:
        write_output(svg, game.to_svg() + "\n", "SVG", source=file)
