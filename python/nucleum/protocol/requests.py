"""The requests of `nucleum engine`, and reading them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, BinaryIO, get_args

import msgspec

from nucleum.bots.messages import MAX_LISTED_TURNS, VERSION
from nucleum.editions.options import make_seed
from nucleum.errors import InvalidData, NucleumError
from nucleum.util.files import MIB, convert, parse_json
from nucleum.util.spelling import shorten

MAX_LINE = 16 * MIB


class BadRequest(NucleumError):
    """A line that is no request, or that names a game which is not open."""


class _Request(
    msgspec.Struct, tag_field="command", tag=str.lower, kw_only=True, forbid_unknown_fields=True
):
    pass


class _OfGame(_Request, kw_only=True):
    game: int


class Hello(_Request):
    """Asks what this release offers."""


class New(_Request):
    options: dict[str, Any] = {}
    seed: int | str | None = None


class Load(_Request):
    record: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    seed: int | str | None = None
    chance: str | None = None


class Legal(_OfGame):
    """Asks for the legal actions."""


class Apply(_OfGame):
    action: int | str


class LegalTurns(_OfGame, tag="legal_turns"):
    limit: int = MAX_LISTED_TURNS


class ApplyTurn(_OfGame, tag="apply_turn"):
    turn: str | list[int | str]


class Undo(_OfGame):
    """Takes back the last action."""


class Position(_OfGame):
    """Asks for the position."""


class Clone(_OfGame):
    seed: int | str | None = None


class Suggest(_OfGame):
    bot: str
    seed: int | str | None = None


class Record(_OfGame):
    """Asks for the record."""


class Close(_OfGame):
    """Forgets the game."""


class At(_OfGame):
    move: int


class Components(_OfGame):
    """Asks what is printed on everything."""


class View(_OfGame):
    """Asks for the table, with all that follows from the position."""


class Events(_OfGame):
    since: int = 0


class Log(_OfGame):
    since: int = 0


class Previews(_OfGame):
    actions: list[int | str] = []


class Reasons(_OfGame):
    actions: list[int | str] = []


class WhyNot(_OfGame, tag="why_not"):
    action: int | str


class Progress(_OfGame):
    """Asks how near the Contracts and the end are."""


class Breakdown(_OfGame):
    """Asks for the score by its sources."""


class Networks(_OfGame):
    """Asks for each seat's networks."""


class Fuel(_OfGame):
    seat: Annotated[int, msgspec.Meta(ge=0, le=3)]
    electricity: int = 0
    discount: int = 0


class Energize(_OfGame):
    actions: list[int | str] = []


class ToText(_OfGame, tag="to_text"):
    seat: int | None = None


class RulesText(_OfGame, tag="rules_text"):
    """Asks for the rules, as one text and as a glossary."""


class Picture(_OfGame):
    """Asks for the table and the map as SVG."""


class Analyze(_OfGame):
    nodes: int | None = None
    seconds: float | None = None
    seed: int | str = 0


class Review(_OfGame):
    nodes: int | None = None
    seed: int | str = 0


Looking = (
    Components
    | View
    | Events
    | Log
    | Previews
    | Reasons
    | WhyNot
    | Progress
    | Breakdown
    | Networks
    | Fuel
    | Energize
    | ToText
    | RulesText
    | Picture
    | Analyze
    | Review
)
Request = (
    Hello
    | New
    | Load
    | Legal
    | Apply
    | Undo
    | Position
    | Clone
    | Suggest
    | Record
    | Close
    | At
    | LegalTurns
    | ApplyTurn
    | Looking
)
COMMANDS: dict[str, type[Request]] = {
    kind.__struct_config__.tag: kind for kind in get_args(Request)
}


def lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Every line that is not blank; None for one past the limit, which is never held whole."""
    while line := stream.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(MIB)
            yield None
        elif line.strip():
            yield line


def decode(line: bytes | None) -> dict[str, Any]:
    """The JSON object in one of `lines`."""
    if line is None:
        raise BadRequest(f"the line is longer than the limit of {MAX_LINE // MIB} MiB")
    try:
        data = parse_json(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRequest("the line is not UTF-8") from None
    except InvalidData as error:
        raise BadRequest(f"the line {error.cause}") from None
    if not isinstance(data, dict):
        raise BadRequest('a request is a JSON object, as {"command": "hello"}')
    if type(data.get("id")) not in (int, str, type(None)):
        raise BadRequest("id must be a whole number or a text")
    return data


def parse(data: dict[str, Any]) -> Request:
    """The request in a decoded line."""
    version, command = data.get("protocol", VERSION), data.get("command")
    if type(version) is not int or not 1 <= version <= VERSION:
        raise BadRequest(f"protocol must be {VERSION}, the only one that this release speaks")
    if not isinstance(command, str) or command not in COMMANDS:
        found = f", not {shorten(command)!r}" if isinstance(command, str) else ""
        raise BadRequest(f"command must be one of {', '.join(COMMANDS)}{found}")
    fields = {key: value for key, value in data.items() if key not in ("id", "protocol")}
    try:
        return convert(fields, COMMANDS[command])
    except InvalidData as error:
        raise BadRequest(str(error)) from None


def read_seed(seed: int | str | None) -> int:
    """A checked seed. It may be given as text, because many JSON writers round large integers."""
    digits = isinstance(seed, str) and re.fullmatch(r"[0-9]{1,20}", seed)
    return make_seed(int(digits[0]) if digits else seed)
