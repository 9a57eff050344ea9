"""`nucleum replay`: check a record and print it."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from nucleum.analysis import review_turns
from nucleum.cli.analyze import reviewed
from nucleum.cli.game_files import write_output
from nucleum.cli.output import complain, counted, say, table
from nucleum.engine.game import Game
from nucleum.errors import naming_file
from nucleum.records import OutdatedRecord, Record, read_record
from nucleum.render.log_lines import log_lines
from nucleum.rules.abilities import Modifier, each_ability
from nucleum.wording.seats import result_words, seat_name

_SOURCES = {
    "track": "VP scored in play",
    "milestones": "Milestones",
    "penalty": "Milestone markers on 0",
    "goals": "Goal Technologies",
    "leftovers": "Leftover resources",
    "buildings": "Energized Buildings",
    "income": "Income tracks",
    "special": "Special VP",
    "auction": "Auction bid",
    "total": "Total",
}


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record of a game.")],
    html: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Write a web page that steps through it instead."),
    ] = None,
    nodes: Annotated[
        int,
        typer.Option(metavar="N", help="For each turn of the page's review; 0 leaves it out."),
    ] = 2000,
) -> None:
    """Check a record, and print it turn by turn with the score breakdown.

    For a record that no longer replays, it warns, lists the actions unchecked and scores the last
    position.

    The page of --html is one file that loads nothing else. It shows the table, the moves, and
    charts of the scores and of the chances to win, with the five costliest turns. Left and Right
    step by an action, Up and Down by a turn, and Home and End to either end. P plays or pauses, and
    F fits the table in the window. game.html#N opens at action N, as --at counts them in nucleum
    show.
    """
    record = read_record(file)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", OutdatedRecord)
        with naming_file(file):
            game = Game.from_record(record)
    outdated = any(warning.category is OutdatedRecord for warning in caught)
    if outdated:
        complain(
            f"{file}: was played under rules version {record.rules} and no longer replays; "
            "its actions are listed unchecked, and its last position is scored by today's rules"
        )
    if html is not None:
        from nucleum.render.page import to_html

        turns = reviewed(game, review_turns(game, nodes)) if nodes else []
        write_output(html, to_html(game, file.name, turns), "HTML", source=file)
        return
    say([f"A game of {game.options.table_words()}, revision {game.options.revision}", ""])
    say(_unchecked(record) if outdated else _checked(game, record))
    say(["", *scores(game), "", ending(game)])


def _checked(game: Game, record: Record) -> Iterator[str]:
    if record.start is not None:
        yield "It starts from this position:"
        yield ""
        yield from str(game.clone(chance="explicit").at(0)).splitlines()
        yield ""
    yield from log_lines(game.log()) if record.actions else ["No actions yet"]


def _unchecked(record: Record) -> Iterator[str]:
    yield "Actions"
    yield from (f"  {text}" for text in record.actions)


def scores(game: Game) -> Iterator[str]:
    breakdown = game.score_breakdown()
    points = {source: [getattr(score, source) for score in breakdown] for source in _SOURCES}
    in_use = {"auction": game.options.auction, "special": _has_special_vp(game)}
    return table(
        [
            ["Final score" if game.is_over else "Score so far"]
            + [seat_name(player.seat, game.options.barons) for player in game.players],
            ["Experiment", *(player.experiment or "-" for player in game.players)],
            *(
                [label, *points[source]]
                for source, label in _SOURCES.items()
                if in_use.get(source, True) or any(points[source])
            ),
        ]
    )


def _has_special_vp(game: Game) -> bool:
    dealt = {player.experiment for player in game.players}
    return any(
        isinstance(ability, Modifier) and ability.special_vp
        for experiment in game.ruleset.experiments
        if experiment.name in dealt
        for ability in each_ability(experiment.ability)
    )


def ending(game: Game) -> str:
    turns, seat = counted(game.turn, "turn"), game.current_player
    if seat is not None:
        return f"Unfinished after {turns}: {seat_name(seat, game.options.barons)} decides next."
    result = result_words(game.winners(), game.options.barons)
    return f"{'Truncated' if game.truncated else 'Over'} after {turns}: {result}."
