"""The flags that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Literal, cast

import typer

from nucleum.cli.flags import with_flags
from nucleum.components import LATEST_REVISION
from nucleum.editions.options import (
    ConversionMode,
    OptionArguments,
    implies_solo,
    one_of,
    whole_number,
)
from nucleum.engine.game import MAX_PLAYOUTS, MAX_THREADS
from nucleum.util.spelling import fold

AsJson = Annotated[bool, typer.Option("--json", help="Write the results as JSON.")]
ComponentFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--components", metavar="FILE", help="A TOML file of corrections. Several apply in order."
    ),
]
Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Fixes every game. Default: one from the system.")
]
PolicyName = Annotated[
    str, typer.Option(metavar="BOT", help="Who plays every seat: random or greedy.")
]
Revision = Annotated[
    int | None,
    typer.Option(
        metavar="N", help=f"Of the rules and components. Default: {LATEST_REVISION}, the latest."
    ),
]
Threads = Annotated[
    int | None,
    typer.Option(metavar="N", help="Results do not depend on it. Default: one for each core."),
]


def game_options(
    *,
    expansion: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="australia, eri or australia,eri.")
    ] = None,
    patrons: Annotated[
        bool, typer.Option("--patrons", help="Play with the Patrons. Needs --expansion eri.")
    ] = False,
    auction: Annotated[
        bool, typer.Option("--auction", help="Bid VP for the order of picking Experiments.")
    ] = False,
    offer: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Experiments to pick from. Default: all; with eri and no Baron, players + 1.",
        ),
    ] = None,
    barons: Annotated[
        int | None, typer.Option(metavar="N", help="Opponents of a solo game, 1 or 2. Default: 1.")
    ] = None,
    sly: Annotated[bool, typer.Option("--sly", help="Play solo against the Sly Baron.")] = False,
    experiments: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="One for each seat, as A,C,D; or random. Default: picked in play. "
            "Not with --auction or --offer.",
        ),
    ] = None,
    beginner: Annotated[
        bool, typer.Option("--beginner", help="Start with a third Worker.")
    ] = False,
    components: ComponentFiles = None,
    revision: Revision = None,
    conversions: Annotated[
        str | None,
        typer.Option(metavar="MODE", help="When they are offered: when_short (default), any_time."),
    ] = None,
    max_turns: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Truncate after N turns of all seats together. Default: 200 a seat."
        ),
    ] = None,
) -> OptionArguments:
    """The keywords of `Game`. A flag added here appears in every command that starts games."""
    options = OptionArguments(
        expansions=_names(",".join(expansion)) if expansion else None,
        patrons=patrons,
        auction=auction,
        offer=offer,
        barons=barons,
        sly=sly,
        experiments=None if experiments is None else _experiments(experiments),
        beginner=beginner,
        components=components or None,
        revision=revision,
        max_turns=max_turns,
    )
    if conversions is not None:
        options["conversions"] = one_of("conversions", conversions, ConversionMode)
    return options


with_game_options = with_flags("options", game_options)


def given_options(options: OptionArguments) -> OptionArguments:
    """The options that differ from their defaults, and so may overrule a saved game or run."""
    defaults = dict(game_options())
    return cast(OptionArguments, {k: v for k, v in options.items() if v != defaults.get(k)})


def player_counts(
    players: list[int] | None, options: OptionArguments, solo: bool = False
) -> list[int]:
    """The player counts asked for, or else all that the options allow; 1 only with `solo`."""
    named, offer = options.get("experiments"), options.get("offer")
    if implies_solo(options):
        return players or [1]
    if players or isinstance(named, list):
        return players or [len(named or ())]
    fewest = 1 if solo and not options.get("auction") else 2
    return [n for n in range(fewest, 5) if n == fewest or offer is None or n <= offer]


def usual_players(options: OptionArguments, bots: int = 1) -> int:
    """The player count that the other flags imply, or else 2."""
    if implies_solo(options):
        return 1
    named = options.get("experiments")
    return bots if bots > 1 else len(named) if isinstance(named, list) else 2


def game_count(games: int) -> int:
    return whole_number("games", games, 1, MAX_PLAYOUTS)


def thread_count(threads: int | None) -> int:
    """The number given, checked, or else one for each core."""
    if threads is not None:
        return whole_number("threads", threads, 1, MAX_THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def _experiments(text: str) -> list[str] | Literal["random"]:
    return "random" if fold(text) == "random" else _names(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]
