"""The options of a game, checked and in canonical form."""

import operator
import os
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any, Literal, TypeAlias, TypedDict, get_args

import msgspec

from nucleum.components import EXPANSIONS, LATEST_REVISION, Corrections, Expansion
from nucleum.components.corrections import Source
from nucleum.editions.assembly import read_user_corrections
from nucleum.editions.own_content import content_data, read_content
from nucleum.errors import InvalidOptions
from nucleum.rules import Content, Experiment
from nucleum.util.files import is_whole
from nucleum.util.spelling import fold, shorten

ChanceMode: TypeAlias = Literal["sampled", "explicit"]
ConversionMode: TypeAlias = Literal["when_short", "any_time"]
Policy: TypeAlias = Literal["random", "greedy"]
Reward: TypeAlias = Literal["win", "margin"]

TURNS_PER_SEAT = 200
MAX_TURNS = 10_000
MAX_EXPERIMENTS = 16

_LETTERS = "ABCDEFGHIJKLMN"
"""The Experiments that the rulebooks name."""

UNDESCRIBED = "the rulebooks name it but do not describe it"
_UNDESCRIBED_EXPANSIONS = {
    "court of progress": "Court of Progress",
    "court": "Court of Progress",
    "cop": "Court of Progress",
    "patron set": "the Patron Set",
    "patronset": "the Patron Set",
}


class OptionArguments(TypedDict, total=False):
    """The keywords of `Game`, besides `players` and `seed`."""

    expansions: Sequence[str] | None
    experiments: Sequence[str] | Literal["random"] | None
    offer: int | None
    patrons: bool
    auction: bool
    barons: int | None
    sly: bool
    beginner: bool
    components: Source | Sequence[Source] | None
    content: Sequence[Content | dict[str, Any]] | Content | None
    revision: int | None
    chance: ChanceMode
    conversions: ConversionMode
    max_turns: int | None


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """The options of a game, with every default filled in. The seed is not among them."""

    players: int
    expansions: tuple[Expansion, ...]
    experiments: tuple[str, ...] | Literal["random"] | None
    offer: int | None
    """How many Experiments are revealed; None for as many as the ruleset's setup says."""
    patrons: bool
    auction: bool
    barons: int
    """0 unless the game is solo."""
    sly: bool
    beginner: bool
    components: Corrections | None
    content: tuple[Content, ...]
    revision: int
    chance: ChanceMode
    conversions: ConversionMode
    max_turns: int

    @property
    def seats(self) -> int:
        """The players and any Barons."""
        return self.players + self.barons

    def table_words(self) -> str:
        """Who plays: "3 players", or "1 player against 2 Sly Barons"."""
        if not self.barons:
            return f"{self.players} players"
        baron = "Sly Baron" if self.sly else "Baron"
        return "1 player against " + (f"the {baron}" if self.barons == 1 else f"2 {baron}s")

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready keywords that give these options again."""
        values = msgspec.structs.asdict(self)
        values["expansions"] = list(self.expansions)
        values["content"] = content_data(self.content)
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
    count = whole_number("players", players, 1, 4)
    barons = _barons(given.get("barons"), count)
    max_turns, offer = given.get("max_turns"), given.get("offer")
    content = read_content(given.get("content"))
    revision = make_revision(given.get("revision"))
    options = Options(
        players=count,
        expansions=_expansions(given.get("expansions")),
        experiments=_experiments(given.get("experiments"), count, barons, content),
        offer=None if offer is None else whole_number("offer", offer, count, MAX_EXPERIMENTS),
        patrons=flag("patrons", given.get("patrons", False)),
        auction=flag("auction", given.get("auction", False)),
        barons=barons,
        sly=flag("sly", given.get("sly", False)),
        beginner=flag("beginner", given.get("beginner", False)),
        components=_components(given.get("components"), revision),
        content=content,
        revision=revision,
        chance=one_of("chance", given.get("chance", "sampled"), ChanceMode),
        conversions=one_of("conversions", given.get("conversions", "when_short"), ConversionMode),
        max_turns=TURNS_PER_SEAT * (count + barons)
        if max_turns is None
        else whole_number("max_turns", max_turns, 1, MAX_TURNS),
    )
    _check_combination(options)
    return options


def implies_solo(given: Mapping[str, Any]) -> bool:
    """Whether the options name a Baron, so that a default player count must be 1."""
    return bool(given.get("barons") or given.get("sly"))


def make_revision(revision: object) -> int:
    """A checked revision; for None, the latest."""
    if revision is None:
        return LATEST_REVISION
    return whole_number("revision", revision, 1, LATEST_REVISION)


def make_seed(seed: object) -> int:
    """A checked seed; for None, one from the system."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return whole_number("seed", seed, 0, 2**64 - 1)


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    """The value as an int within the bounds, or `InvalidOptions`."""
    if is_whole(value):
        value = int(value)
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not lowest <= number <= highest:
        raise InvalidOptions(
            f"{name} must be a whole number from {lowest} to {highest}, not {_shown(value)}"
        )
    return number


def duration(name: str, value: Any, highest: int) -> float:
    """The value as a number above 0 and at most `highest`, or `InvalidOptions`."""
    if isinstance(value, bool) or not isinstance(value, Real) or value <= 0 or not value <= highest:
        raise InvalidOptions(f"{name} must be above 0 and at most {highest}, not {_shown(value)}")
    return float(value)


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


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidOptions(f"{name} must be True or False, not {_shown(value)}")
    return value


def _barons(value: object, players: int) -> int:
    if players == 1:
        return 1 if value is None else whole_number("barons", value, 1, 2)
    if value is not None and whole_number("barons", value, 0, 2):
        raise InvalidOptions("Barons only play against one player: set players=1")
    return 0


def _check_combination(options: Options) -> None:
    if options.sly and not options.barons:
        raise InvalidOptions("the Sly Baron only plays against one player: set players=1")
    if options.auction and options.barons:
        raise InvalidOptions("the auction is not played in the solo game")
    if options.patrons and "eri" not in options.expansions:
        raise InvalidOptions(
            'the Patrons come with Energy Research Institute: add "eri" to expansions'
        )
    for name, used in (("offer", options.offer is not None), ("auction", options.auction)):
        if used and options.experiments is not None:
            how = "random" if options.experiments == "random" else "given"
            raise InvalidOptions(
                f"{name} is for Experiments that are picked in play, not for {how} ones: "
                f"leave out {name} or experiments"
            )


def _expansions(value: object) -> tuple[Expansion, ...]:
    names = () if value is None else (value,) if isinstance(value, str) else value
    if not isinstance(names, list | tuple | set | frozenset) or not all(
        isinstance(name, str) for name in names
    ):
        raise InvalidOptions(
            f'expansions must be a name or several, as ("australia", "eri"), not {_shown(value)}'
        )
    wanted = {_expansion(name) for name in names}
    return tuple(name for name in EXPANSIONS if name in wanted)


def _expansion(name: str) -> str:
    key = fold(name.replace("-", " ").replace("_", " ")).removeprefix("the ")
    if title := _UNDESCRIBED_EXPANSIONS.get(key):
        raise InvalidOptions(f"{title} cannot be played: {UNDESCRIBED}")
    if key == "energy research institute":
        return "eri"
    if key not in EXPANSIONS:
        raise InvalidOptions(
            f"there is no expansion {shorten(name)!r}; there are {', '.join(EXPANSIONS)}"
        )
    return key


def _experiments(
    value: object, players: int, barons: int, content: Sequence[Content]
) -> tuple[str, ...] | Literal["random"] | None:
    if value is None:
        return None
    if isinstance(value, str) and fold(value) == "random":
        return "random"
    names = tuple(value) if isinstance(value, list | tuple) else None
    if names is None or not all(isinstance(name, str) for name in names):
        raise InvalidOptions(
            'experiments must be "random" or a name for each seat, as ("A", "C"), '
            f"not {_shown(value)}"
        )
    # A Baron without a named Experiment draws one.
    if not players <= len(names) <= players + barons:
        raise InvalidOptions(
            f"experiments names {len(names)} Experiments for {players + barons} seats"
        )
    known = [*_LETTERS, *(each.name for each in content if isinstance(each, Experiment))]
    names = tuple(_spelt_as(name, known) for name in names)
    if len(set(names)) != len(names):
        raise InvalidOptions(f"two seats cannot have the same Experiment: {_shown(names)}")
    return names


def _spelt_as(name: str, known: Sequence[str]) -> str:
    meant = {each for each in known if fold(each) == fold(name)}
    return meant.pop() if len(meant) == 1 else name


def _components(value: object, revision: int) -> Corrections | None:
    if value is None or isinstance(value, Corrections):
        return value
    sources: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if not all(isinstance(each, str | os.PathLike | Mapping | Corrections) for each in sources):
        raise InvalidOptions(
            f"components must be the path of a TOML file, or a list of them, not {_shown(value)}"
        )
    return read_user_corrections(sources, revision) if sources else None
