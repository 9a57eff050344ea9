"""`nucleum show`: one position of a record, or a position file, as text or as a picture."""

from bisect import bisect_left
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.game_files import outdated_warnings, write_output
from nucleum.cli.output import say
from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.formats import positions, records
from nucleum.render.moments import Moment
from nucleum.util.files import read_json


def show(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record or a position.")],
    at: Annotated[
        int | None,
        typer.Option(metavar="N", help="After N actions; -1 is before the last. Default: the end."),
    ] = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="After N turns.")] = None,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Write a picture there; - is standard output."),
    ] = None,
) -> None:
    """Show a position as text, or draw it as SVG."""
    if at is not None and turn is not None:
        raise InvalidOptions("give --at or --turn, not both")
    game = _open(file)
    length = len(game.history)
    if at is not None:
        at = whole_number("--at", at, -length, length)
        game = game.at(at + length * (at < 0))
    elif turn is not None:
        game = _after_turn(game, whole_number("--turn", turn, game.at(0).turn, game.turn))
    if svg is None:
        say(str(game).splitlines())
    else:
        write_output(svg, game.to_svg() + "\n", "SVG", source=file)


def _open(file: Path) -> Game:
    data = read_json(file, records.MAX_BYTES)
    with naming_file(file):
        if isinstance(data, dict) and data.get("format", _typed(data)) == positions.FORMAT:
            # With explicit chance, a position that waits for a draw is shown as it is.
            return Game.from_dict(data, seed=0, chance="explicit")
        if not isinstance(data, dict) or data.get("format") != records.FORMAT:
            raise InvalidData(f'must be "{records.FORMAT}" or "{positions.FORMAT}"', "format")
        with outdated_warnings(file):
            return Game.from_record(records.record_from(data))


def _typed(data: dict[str, object]) -> str | None:
    """The format of a file that names none: a position typed by hand, if it has seats."""
    return positions.FORMAT if "players" in data else None


def _after_turn(game: Game, turn: int) -> Game:
    counts = range(len(game.history))
    return game.at(bisect_left(counts, turn + 1, key=lambda n: Moment.of(game.at(n)).stage))
