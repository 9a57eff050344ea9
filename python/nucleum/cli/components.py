"""`nucleum components`: what is printed, what is a stand-in and what is corrected."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Any, get_args

import typer

from nucleum.cli.corrections import check, export
from nucleum.cli.options import ComponentFiles, Revision
from nucleum.components import Status, Value, list_values, load_components
from nucleum.editions.assembly import build_ruleset, read_user_corrections
from nucleum.editions.options import make_revision
from nucleum.errors import InvalidOptions
from nucleum.rules.places import Place, place_text

app = typer.Typer()
app.command()(export)
app.command()(check)

_STATUSES: tuple[Status, ...] = get_args(Status)
_WIDTH = 100


@app.callback(invoke_without_command=True)
def components(
    context: typer.Context,
    files: ComponentFiles = None,
    everything: Annotated[bool, typer.Option("--all", help="List every value.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Write every value as JSON.")] = False,
    revision: Revision = None,
) -> None:
    """Show which component values are printed, which are stand-ins and which are corrected."""
    if (command := context.invoked_subcommand) is not None:
        for flag, given in {"--components": files, "--all": everything, "--json": as_json}.items():
            if given:
                raise InvalidOptions(f"{flag} is for the listing, and cannot come before {command}")
        return
    revision = make_revision(revision)
    corrections = read_user_corrections(files, revision) if files else None
    # Data that no game would accept is refused here too.
    build_ruleset(2, revision, corrections)
    loaded = load_components(revision, corrections)
    values = list_values(loaded)
    if as_json:
        typer.echo(json.dumps(_report(values, loaded.removed, revision), indent=2))
        return
    lines = [*(_listing(values) if everything else _summary(values, revision))]
    if loaded.removed:
        lines += ["", "Removed", *(f"  {place_text(place)}" for place in loaded.removed)]
    if not everything:
        lines += [
            "",
            "--all lists every value. To correct them: nucleum components export box.toml",
        ]
    typer.echo("\n".join(lines))


def _report(values: list[Value], removed: tuple[Place, ...], revision: int) -> dict[str, Any]:
    return {
        "revision": revision,
        "counts": {status: sum(v.status == status for v in values) for status in _STATUSES},
        "values": [{"place": _place(v), "value": v.value, "status": v.status} for v in values],
        "removed": [place_text(place) for place in removed],
    }


def _listing(values: list[Value]) -> Iterator[str]:
    return (f"{value.status:<9}  {_assignment(value)}" for value in values)


def _summary(values: list[Value], revision: int) -> Iterator[str]:
    sections = {name: list(group) for name, group in groupby(values, key=_section)}
    width = max(map(len, sections))
    yield f"Components, revision {revision}. A stand-in replaces a value that is not known."
    yield ""
    yield f"{'values':<{width}}" + "".join(f"{status:>11}" for status in _STATUSES)
    for name, group in {**sections, "total": values}.items():
        counts = Counter(value.status for value in group)
        yield f"{name:<{width}}" + "".join(f"{counts[status]:>11}" for status in _STATUSES)
    if any(value.status == "stand-in" for value in values):
        yield from ("", "Stand-ins (whole entries, or the fields in brackets)")
    for name, group in sections.items():
        if labels := list(_stand_ins(name, group)):
            yield from _wrapped(f"  {name}:", labels)
    if corrected := [value for value in values if value.status == "corrected"]:
        yield from ("", "Corrected", *(f"  {_assignment(value)}" for value in corrected))


def _section(value: Value) -> str:
    return place_text(value.entry[: 2 if value.entry[0] in ("maps", "setup_cards") else 1])


def _stand_ins(section: str, values: list[Value]) -> Iterator[str]:
    """Labels for the stand-ins; one for a whole table of entries with at most one other field."""
    for table, group in groupby(values, key=lambda value: value.entry[:-1]):
        own = list(group)
        guessed = [value for value in own if value.status == "stand-in"]
        known = {value.key for value in own if value.status != "stand-in"}
        whole = {value.entry for value in guessed} == {value.entry for value in own}
        if len(table) > 1 and whole and len(known) < 2 and all(v.key not in known for v in guessed):
            exception = "".join(f" but for their {key}" for key in known)
            yield f"all {place_text(table).removeprefix(f'{section}.')}{exception}"
        else:
            yield from _entry_labels(section, own)


def _entry_labels(section: str, values: list[Value]) -> Iterator[str]:
    """A label for each entry with stand-ins: its name, and the fields unless it is all of them."""
    for entry, group in groupby(values, key=lambda value: value.entry):
        own = list(group)
        name = place_text(entry).removeprefix(section).removeprefix(".").removeprefix("cities.")
        if all(value.status == "stand-in" for value in own):
            yield name
        elif fields := [value.field for value in own if value.status == "stand-in"]:
            yield f"{name} ({', '.join(fields)})".lstrip()


def _wrapped(line: str, labels: list[str]) -> Iterator[str]:
    """Breaks lines between labels only, which `textwrap` cannot be told to do."""
    for label in labels:
        if len(line) + len(label) + 2 > _WIDTH:
            yield line
            line = "   "
        line += f" {label},"
    yield line.removesuffix(",")


def _place(value: Value) -> str:
    return f"{place_text(value.entry)}.{value.field}"


def _assignment(value: Value) -> str:
    return f"{_place(value)} = {json.dumps(value.value, ensure_ascii=False)}"
