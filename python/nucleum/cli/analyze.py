"""`nucleum analyze`: where a game was lost, and the best turns in a position."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import wrap
from typing import Annotated

import msgspec
import typer

from nucleum import analysis
from nucleum.analysis import Analysis, TurnReview
from nucleum.cli.game_files import At, Turn, open_at
from nucleum.cli.options import AsJson, thread_count
from nucleum.cli.output import progress, say, table
from nucleum.engine.game import Game
from nucleum.render.moments import Moment
from nucleum.wording.seats import seat_name

_FORMAT, _VERSION = "nucleum-analysis", 1
_WIDTH = 100


def analyze(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record or a position.")],
    at: At = None,
    turn: Turn = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", help="For each turn. Default: 20000.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="For each turn.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the draws that it tries.")] = 0,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE", help="From nucleum train. Default: the expert's.")
    ] = None,
    threads: Annotated[
        int | None,
        typer.Option(metavar="N", help="They share each search. Default: one for each core."),
    ] = None,
    json: AsJson = False,
) -> None:
    """Review each turn of a record, or with --at or --turn find the best turns in one position."""
    game, turns, threads = open_at(file, at, turn), [], thread_count(threads)
    if at is None and turn is None:
        found = analysis.review_turns(game, nodes, seconds, seed, weights=weights, threads=threads)
        turns = reviewed(game, found)
    position = analysis.analyze(game, nodes, seconds, seed, weights=weights, threads=threads)
    if json:
        whole = {"format": _FORMAT, "version": _VERSION, "turns": turns, "position": position}
        typer.echo(msgspec.json.format(msgspec.json.encode(whole)))
    else:
        say([*(_review(game, turns) if turns else []), *_position(game, position)])


def reviewed(game: Game, turns: Iterator[TurnReview]) -> list[TurnReview]:
    """All of them, behind a progress bar."""
    found, shown = [], 0
    with progress("reviewing", game.turn) as advance:
        for turn in turns:
            found.append(turn)
            advance(turn.turn + 1 - shown)
            shown = turn.turn + 1
    return found


def _review(game: Game, turns: Sequence[TurnReview]) -> Iterator[str]:
    worst = analysis.costliest(turns)
    yield "Each turn: the VP that its choices lost and its draws gave, then the chances to win"
    rows = [["turn", "by", "lost", "luck", *_seats(game), ""]]
    for turn in turns:
        luck = f"{turn.luck:+.1f}" if turn.luck else ""
        played = [str(turn.turn + 1), seat_name(turn.seat), f"{turn.lost:.1f}", luck]
        rows.append([*played, *(f"{win:.0%}" for win in turn.win), "?" * (turn in worst)])
    yield from table(rows)
    yield ""
    by_seat = [[turn for turn in turns if turn.seat == seat] for seat in range(game.num_players)]
    yield from table(
        [
            ["In all", *_seats(game)[: game.num_players]],
            ["VP lost", *(f"{sum(turn.lost for turn in own):.1f}" for own in by_seat)],
            ["Luck", *(f"{sum(turn.luck for turn in own):+.1f}" for own in by_seat)],
        ]
    )
    for turn in worst:
        yield ""
        lost = f"{turn.lost:.1f} ± {turn.error:.1f} VP"
        yield f"Turn {turn.turn + 1}: {seat_name(turn.seat)} lost {lost}"
        yield from _paragraph("  Played  ", turn.text)
        yield from _paragraph("  Better  ", turn.best.text)
    yield ""


def _position(game: Game, position: Analysis) -> Iterator[str]:
    yield Moment.of(game).status
    yield from table(
        [
            ["", *_seats(game)],
            ["Chance to win", *(f"{win:.0%}" for win in position.win)],
            ["Final lead, VP", *(f"{margin:+.1f}" for margin in position.margin)],
        ]
    )
    for place, line in enumerate(position.lines, 1):
        yield ""
        yield f"{place}. {line.win:.0%} to win, by {line.margin:+.1f} ± {line.error:.1f} VP"
        yield from _paragraph("   ", line.text)


def _seats(game: Game) -> list[str]:
    return [seat_name(seat, game.options.barons) for seat in range(game.num_seats)]


def _paragraph(label: str, text: str) -> list[str]:
    return wrap(text, _WIDTH, initial_indent=label, subsequent_indent=" " * len(label))
