"""What fixes a self-play run beyond its games: its exploration and subsampling."""

import numbers
from collections.abc import Mapping
from typing import Any

import msgspec

from nucleum.editions.options import MAX_TURNS, whole_number
from nucleum.errors import InvalidOptions, naming_file
from nucleum.formats.positions import check_format
from nucleum.runs.folder import PLAN, RunFolder, plan_data
from nucleum.runs.plan import SELFPLAY, SELFPLAY_VERSION, Plan, make_plan
from nucleum.util.files import convert
from nucleum.util.spelling import shorten

MAX_TEMPERATURE = 100

_DEFAULTS = {"explore": 0.0, "temperature": 0.0, "temperature_turns": None, "keep": 1.0}


class SelfplayPlan(Plan, frozen=True, kw_only=True):
    """The contents of a self-play folder's `_run.json`, which docs/appendix/runs.md describes."""

    explore: float = 0.0
    temperature: float = 0.0
    temperature_turns: int | None = None
    keep: float = 1.0


class SelfplayFolder(RunFolder):
    """The folder of a self-play run, in any version of the format."""

    def _read_plan(self) -> SelfplayPlan:
        data = plan_data(self.path)
        with naming_file(self.path / PLAN):
            return plan_in(data)


def plan_in(data: object) -> SelfplayPlan:
    """The plan in the data of a `_run.json` or of a shard's metadata, or `InvalidData`."""
    check_format(convert(data, dict[str, object]), SELFPLAY, SELFPLAY_VERSION)
    return convert(data, SelfplayPlan)


def make_selfplay_plan(
    stored: Plan | None, given: Mapping[str, Any], overrides: Mapping[str, Any], **own: Any
) -> SelfplayPlan:
    """As `make_plan`. `own` has a wish for each field that self-play adds."""
    shared = msgspec.structs.asdict(make_plan(SELFPLAY, stored, given, **overrides))
    chosen = {
        name: getattr(stored, name, _DEFAULTS[name]) if override is None else override
        for name, override in own.items()
    }
    turns = chosen["temperature_turns"]
    if turns is not None:
        turns = whole_number("temperature_turns", turns, 1, MAX_TURNS)
    fields: dict[str, Any] = {
        "explore": _number("explore", chosen["explore"], 1),
        "temperature": _number("temperature", chosen["temperature"], MAX_TEMPERATURE),
        "temperature_turns": turns,
        "keep": _number("keep", chosen["keep"], 1),
    }
    for name, value in fields.items():
        if (was := getattr(stored, name, value)) != value:
            raise InvalidOptions(f"the run to resume has {name} {was}, not {value}")
    if not fields["keep"]:
        raise InvalidOptions("keep must be above 0, or there would be no rows")
    if turns and not fields["temperature"]:
        raise InvalidOptions("temperature_turns needs a temperature above 0")
    fields["version"] = SELFPLAY_VERSION
    return SelfplayPlan(**shared | fields)


def _number(name: str, value: Any, highest: float) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real) or not 0 <= value <= highest:  # type: ignore[operator]
        shown = shorten(repr(value))
        raise InvalidOptions(f"{name} must be a number from 0 to {highest}, not {shown}")
    return float(value)
