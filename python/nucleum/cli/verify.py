"""`nucleum verify`: the core against the oracle."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nucleum.cli.options import PolicyName, Seed, given_options, player_counts, with_game_options
from nucleum.cli.output import complain, progress, say
from nucleum.editions.options import OptionArguments, Policy, make_seed, one_of
from nucleum.errors import IllegalAction, InvalidData
from nucleum.verify import Case, Report, compare, replay
from nucleum.verify.runs import POSITIONS_PER_GAME


@with_game_options
def verify(
    *,
    games: Annotated[int, typer.Option(metavar="N", help="Whole games, in all.")] = 30,
    positions: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help=f"Generated positions to play on from. Default: {POSITIONS_PER_GAME} a game.",
        ),
    ] = None,
    players: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="May be repeated; 1 is solo. Default: 2, 3 and 4."),
    ] = None,
    policy: PolicyName = "random",
    seed: Seed = None,
    jobs: Annotated[
        int, typer.Option(metavar="N", help="Processes. Results do not depend on it.")
    ] = 1,
    require_coverage: Annotated[
        bool, typer.Option("--require-coverage", help="Also fail if anything was never exercised.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Write the report as JSON.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record of a difference here.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option("--replay", metavar="FILE", help="Compare only the game in this record."),
    ] = None,
    options: OptionArguments,
) -> None:
    """Compare the Rust core with the Python oracle. Exits with 1 on a difference.

    Chance, conversions, Experiments, --beginner, --barons and --sly vary between games, unless
    set to another value than their default.
    """
    if record is not None:
        _replay(record, as_json, save)
        return
    seed = make_seed(seed)
    positions = POSITIONS_PER_GAME * games if positions is None else positions
    with progress("Comparing", games + positions) as advance:
        report = compare(
            games,
            positions=positions,
            seed=seed,
            players=player_counts(players, options),
            policy=one_of("policy", policy, Policy),
            jobs=jobs,
            progress=lambda: advance(1),
            **given_options(options),
        )
    if as_json:
        typer.echo(json.dumps({"seed": str(seed), **report.to_dict()}, indent=2))
    else:
        say([f"Seed {seed}", "", *str(report).splitlines()])
    _finish(report, save)
    if require_coverage and report.missing:
        complain(f"{len(report.missing)} things were never exercised; try more --positions")
        raise typer.Exit(1)


def _replay(path: Path, as_json: bool, save: Path | None) -> None:
    try:
        difference = replay(Case.load(path))
    except IllegalAction as error:
        raise InvalidData(str(error), "actions", str(path)) from None
    if as_json:
        typer.echo(json.dumps({"difference": difference and difference.to_dict()}, indent=2))
    else:
        say(f"The engines differ.\n{difference}".splitlines() if difference else ["No difference."])
    _finish(Report(difference=difference), save)


def _finish(report: Report, save: Path | None) -> None:
    if report.difference is None:
        return
    if save is None:
        complain("the engines differ; --save FILE writes the record")
    else:
        report.difference.case.save(save)
        complain(f"the engines differ; replay it with: nucleum verify --replay {save}")
    raise typer.Exit(1)
