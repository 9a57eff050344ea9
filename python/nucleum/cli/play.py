"""`nucleum play`: a game in the terminal, saved after every decision."""

import contextlib
import io
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.game_files import outdated_warnings, write_output
from nucleum.cli.options import Seed, given_options, usual_players, with_game_options
from nucleum.cli.output import say
from nucleum.cli.replay import ending, scores
from nucleum.editions.options import OptionArguments, make_options
from nucleum.engine.game import Game
from nucleum.engine.game_file import FileChanged, GameFile
from nucleum.errors import InvalidOptions
from nucleum.wording.seats import seat_name


@with_game_options
def play(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="The record to write, or to resume.")
    ] = Path("nucleum-game.json"),
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Who plays each seat: human, or a bot such as greedy, level:1 to level:10 or "
            "file.py:Class. One alone plays solo. Default: human,greedy, or as last time.",
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="You and N - 1 greedy bots; 1 is the solo game."),
    ] = None,
    hint: Annotated[str, typer.Option(metavar="BOT", help="The bot that gives hints.")] = "expert",
    svg: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Keep a picture of the table there.")
    ] = None,
    seed: Seed = None,
    *,
    options: OptionArguments,
) -> None:
    """Play in the terminal against bots, the Baron or other people.

    The choices are numbered, with all that each causes in brackets. Type a number or an action's
    text, or Enter to see the choices again. The other words are undo, hint, table, map, scores,
    about NAME, help and quit.

    The record is saved after every decision, so stopping loses nothing. To resume, repeat the
    command or give only the file. A flag that contradicts the saved game is refused, but --seats
    may change. A bot of your own must be named again. In --seats, a comma inside a JSON value parts
    nothing; put a spec with any other comma in double quotes. In a record of a real table, it asks
    which outcome each draw had.
    """
    # Imported here, so that other commands start without the bots.
    from nucleum.bots.arguments import join_specs
    from nucleum.cli.terminal_game import TerminalGame
    from nucleum.hosting.metadata import Metadata, read_metadata, write_metadata
    from nucleum.hosting.seating import HUMAN, parse_seats, recall, remember

    names = None if seats is None else parse_seats(seats)
    if names and players not in (None, len(names)):
        raise InvalidOptions(f"--players is {players}, but --seats names {len(names)}")
    players = len(names) if names else players
    held = GameFile(file)
    if resumed := file.exists():
        game = _resume(held, players, seed, options)
        names = names or recall(file, game.num_players)
    else:
        game = Game(usual_players(options) if players is None else players, seed=seed, **options)
        names = names or [HUMAN, *["greedy"] * (game.num_players - 1)]
    metadata = read_metadata(file, game) if resumed else Metadata.of(game)

    def save(game: Game) -> None:
        nonlocal held
        try:
            held.save(game)
        except FileChanged as error:
            held = held.save_beside(game)
            remember(held.path, names)
            write_metadata(held.path, metadata)
            say(["", f"{error}, and stays as it is. This game goes on in {held.path}."])

    def keep(game: Game) -> None:
        if svg is not None:
            write_output(svg, game.to_svg(), "SVG", source=held.path)
        save(game)

    seats_are_new = resumed and seats is not None

    def keep_move(game: Game) -> None:
        nonlocal seats_are_new
        keep(game)
        if seats_are_new:
            remember(held.path, names)
            seats_are_new = False

    def result(game: Game) -> list[str]:
        return [*scores(game), "", metadata.ending(game, names) or ending(game)]

    terminal = TerminalGame(game, metadata.playing(names), hint, keep_move, metadata.label)
    if metadata.winners(game, names) is not None:
        say([*result(game), f"{file} holds this finished game; name another file for a new one."])
        return
    keep(game)
    if not resumed:
        remember(held.path, names)
    barons = [seat_name(seat, game.options.barons) for seat in range(len(names), game.num_seats)]
    who = ", ".join([*metadata.introductions(names), *barons])
    say(
        [f"{'Resuming' if resumed else 'A new game in'} {file}: {who}. Type help for the commands."]
    )
    _prepare_input()
    try:
        with contextlib.suppress(EOFError):
            terminal.run()
    finally:
        # Ctrl-C may have come between an action and its saving.
        save(terminal.game)
        if terminal.game.is_over:
            say(["", *result(terminal.game), f"The record is in {held.path}."])
        else:
            again = ["nucleum", "play", str(held.path), "--seats", join_specs(names)]
            say(["", f"Saved. To go on: {shlex.join(again)}"])


def _resume(held: GameFile, seats: int | None, seed: int | None, options: OptionArguments) -> Game:
    """The saved game. The flags that started it may be repeated, but not changed."""
    with outdated_warnings(held.path):
        game = held.load()
    given, saved = dict(given_options(options)), game.options.to_dict()
    players = saved.pop("players")
    others = [
        name
        for name in given
        if make_options(players, {**saved, name: given[name]}) != game.options
    ]
    others += ["seed"] * (seed not in (None, game.seed))
    others += ["number of seats"] * (seats not in (None, players))
    if others:
        raise InvalidOptions(
            f"{held.path}: holds a game that differs in its {' and '.join(others)}; "
            "leave that out to resume it, or name another file for a new game"
        )
    return game


def _prepare_input() -> None:
    """Bytes of another encoding become a typing mistake, and a terminal gets line editing."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401
