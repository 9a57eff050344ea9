"""The options of a game, checked and in canonical form."""

import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, get_args

import msgspec

from nucleum.components import LATEST_REVISION, Corrections, read_corrections
from nucleum.errors import InvalidOptions
from nucleum.files import StrPath
from nucleum.spelling import shorten

ChanceMode: TypeAlias = Literal["sampled", "explicit"]
ConversionMode: TypeAlias = Literal["when_short", "any_time"]

TURNS_PER_SEAT = 200
MOST_TURNS = 10_000


class OptionArguments(TypedDict, total=False):
    """The keywords of `Game`, besides `players` and `seed`."""

    experiments: Sequence[str] | Literal["random"] | None
    beginner: bool
    components: StrPath | Mapping[str, Any] | Corrections | None
    revision: int | None
    chance: ChanceMode
    conversions: ConversionMode
    max_turns: int | None


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """The options of a game, with every default filled in. The seed is not among them."""

    players: int
    experiments: tuple[str, ...] | Literal["random"] | None
    beginner: bool
    components: Corrections | None
    revision: int
    chance: ChanceMode
    conversions: ConversionMode
    max_turns: int

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready keywords that give these options again."""
        values = msgspec.structs.asdict(self)
        if isinstance(self.experiments, tuple):
            values["experiments"] = list(self.experiments)
        if self.components is not None:
            values["components"] = self.components.to_dict()
        return values


def make_options(players: object, given: Mapping[str, Any]) -> Options:
    """Check what a caller passed. Names of Experiments are checked against the ruleset later."""
    for name in given:
        if name not in OptionArguments.__annotations__:
            known = ", ".join(["players", "seed", *OptionArguments.__annotations__])
            raise InvalidOptions(f"there is no option {shorten(name)!r}; the options are {known}")
    seats = whole_number("players", players, 2, 4)
    revision, max_turns = given.get("revision"), given.get("max_turns")
    return Options(
        players=seats,
        experiments=_experiments(given.get("experiments"), seats),
        beginner=_flag("beginner", given.get("beginner", False)),
        components=_components(given.get("components")),
        revision=LATEST_REVISION
        if revision is None
        else whole_number("revision", revision, 1, LATEST_REVISION),
        chance=one_of("chance", given.get("chance", "sampled"), ChanceMode),
        conversions=one_of("conversions", given.get("conversions", "when_short"), ConversionMode),
        max_turns=TURNS_PER_SEAT * seats
        if max_turns is None
        else whole_number("max_turns", max_turns, 1, MOST_TURNS),
    )


def make_seed(seed: object) -> int:
    """A checked seed; for None, one from the system."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return whole_number("seed", seed, 0, 2**64 - 1)


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    """The value as an int within the bounds, or `InvalidOptions`."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not lowest <= number <= highest:
        raise InvalidOptions(
            f"{name} must be a whole number from {lowest} to {highest}, not {_shown(value)}"
        )
    return number


def one_of(name: str, value: object, literal: object) -> Any:
    """The value if the `Literal` type lists it, or `InvalidOptions`."""
    allowed = get_args(literal)
    if not isinstance(value, str) or value not in allowed:
        raise InvalidOptions(
            f"{name} must be {' or '.join(map(repr, allowed))}, not {_shown(value)}"
        )
    return value


def _shown(value: object) -> str:
    # Python refuses to print very long integers.
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number of that size"
    return shorten(repr(value))


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidOptions(f"{name} must be True or False, not {_shown(value)}")
    return value


def _experiments(value: object, seats: int) -> tuple[str, ...] | Literal["random"] | None:
    if value is None:
        return None
    if isinstance(value, str) and value == "random":
        return "random"
    names = tuple(value) if isinstance(value, list | tuple) else None
    if names is None or not all(isinstance(name, str) for name in names):
        raise InvalidOptions(
            'experiments must be "random" or a name for each seat, as ("A", "C"), '
            f"not {_shown(value)}"
        )
    if len(names) != seats:
        raise InvalidOptions(f"experiments names {len(names)} Experiments for {seats} seats")
    if len(set(names)) != seats:
        raise InvalidOptions(f"two seats cannot have the same Experiment: {_shown(names)}")
    return names


def _components(value: object) -> Corrections | None:
    if value is None or isinstance(value, Corrections):
        return value
    if not isinstance(value, str | os.PathLike | Mapping):
        raise InvalidOptions(f"components must be the path of a TOML file, not {_shown(value)}")
    return read_corrections(value)
