"""`nucleum train`: weights for the expert."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nucleum.cli.flags import with_flags
from nucleum.cli.options import given_options, with_game_options
from nucleum.cli.output import complain, progress, say
from nucleum.cli.runs import run_flags
from nucleum.editions.options import OptionArguments, implies_solo

if TYPE_CHECKING:
    from nucleum.learning.training import Generation


def _number(help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="N", help=help)
    return option


@with_game_options
@with_flags("run", run_flags)
def train(
    *,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for the run and its weights.")
    ],
    minutes: Annotated[float | None, _number("When to stop. Default: 15.")] = None,
    generations: Annotated[int | None, _number("Stop after so many more.")] = None,
    players: Annotated[int | None, _number("Default: 2.")] = None,
    every_variant: Annotated[
        bool, typer.Option("--every-variant", help="Mix all player counts, expansions and Barons.")
    ] = False,
    start: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Weights to start from, or expert for the package's."),
    ] = None,
    units: Annotated[
        int | None, _number("Of the first layer: a multiple of 64, up to 512. Default: 192.")
    ] = None,
    games: Annotated[int | None, _number("In one generation. Default: 1000.")] = None,
    nodes: Annotated[int | None, _number("For most turns of self-play. Default: 40.")] = None,
    learning_rate: Annotated[
        float | None, typer.Option(metavar="RATE", help="Default: 0.001.")
    ] = None,
    calibrate: Annotated[
        bool | None,
        typer.Option(
            help="Play solo games at full strength, for true margins. Slow; for a run's end."
        ),
    ] = None,
    run: dict[str, Any],
    options: OptionArguments,
) -> None:
    """Train weights for the expert bot by self-play.

    It needs the extra train, and stops after the generation that reaches --minutes or
    --generations. docs/appendix/runs.md#training describes the folder.
    """
    # Imported here, so that the other commands start without it.
    from nucleum.learning import training
    from nucleum.learning.training.checkpoint import CHART, WEIGHTS, read
    from nucleum.learning.training.config import stand_in_note

    shown = 0
    advance: Callable[[int], None]

    def update(share: float, generation: "Generation | None") -> None:
        nonlocal shown, advance
        advance(int(100 * share) - shown)
        shown = int(100 * share)
        if generation is not None:
            # A line that is printed under a bar would be drawn over.
            bar.close()
            say([_describe(generation)])
            advance = bar.enter_context(progress("training", 100))
            advance(shown)

    try:
        with ExitStack() as bar:
            advance = bar.enter_context(progress("training", 100))
            history = training.train(
                out,
                minutes=minutes,
                generations=generations,
                players=1 if players is None and implies_solo(options) else players,
                every_variant=every_variant,
                start=start,
                units=units,
                games=games,
                nodes=nodes,
                learning_rate=learning_rate,
                calibrate=calibrate,
                progress=update,
                **run,
                **given_options(options),
            )
    except KeyboardInterrupt:
        complain(f"stopped; the finished generations are in {out}, and --resume goes on")
        raise
    games = sum(each.games for each in history)
    best = f"the best weights are {out / WEIGHTS}"
    found = best if (out / WEIGHTS).exists() else "no network has beaten Greedy yet"
    say(
        [
            f"After {games:,} games {found}.",
            f"{out / CHART} charts the strength against the run's start, or Greedy.",
        ]
    )
    if (stored := read(out)) and (note := stand_in_note(stored.variants)):
        say([note])


def _describe(generation: "Generation") -> str:
    verdict = "kept" if generation.kept else "not kept"
    spread = 1.96 * (generation.strength_error or 0)
    return (
        f"{generation.seconds / 60:6.1f} min: "
        f"strength {generation.strength:+.1f} ± {spread:.1f} VP; "
        f"{generation.gain:+.1f} ± {1.96 * generation.error:.1f} against the best, {verdict}; "
        f"miss {generation.miss:.1f} VP, policy {generation.hits or 0:.0%}"
    )
