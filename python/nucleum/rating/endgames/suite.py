"""A suite of puzzles: the package's own, a fresh one, or one in a file."""

import gzip
import io
import zlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Annotated, overload

import msgspec

from nucleum.editions.options import whole_number
from nucleum.errors import InvalidData, naming_file
from nucleum.formats.positions import check_format
from nucleum.rating.endgames.making import make_puzzle
from nucleum.rating.endgames.puzzle import Puzzle
from nucleum.util.files import MIB, StrPath, convert, parse_json, read_bytes, write_atomically
from nucleum.util.version import __version__

FORMAT = "nucleum-puzzles"
VERSION = 1

SIZE = 500
MAX_SIZE = 5_000
MAX_BYTES = 64 * MIB
BUILT_IN = Path(__file__).with_name("puzzles.json.gz")

_GZIP_MAGIC = b"\x1f\x8b"


class Suite(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A file of puzzles. docs/appendix/puzzles.md specifies it."""

    format: str = FORMAT
    version: int = VERSION
    nucleum: str = __version__
    seed: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,20}\Z")]
    puzzles: list[Puzzle]


class FreshPuzzles(Sequence[Puzzle]):
    """The puzzles of a seed. Each is made when it is first read."""

    def __init__(self, seed: int) -> None:
        self._puzzle = cache(partial(make_puzzle, seed))

    def __len__(self) -> int:
        return SIZE

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        numbers = range(SIZE)[index]
        return self._puzzle(numbers) if isinstance(numbers, int) else [*map(self._puzzle, numbers)]


def puzzles(seed: int | None = None) -> Sequence[Puzzle]:
    """The package's 500 puzzles; with a seed, 500 fresh ones.

    Player counts and expansions take turns, so the first few are a fair sample.

    A fresh puzzle is made when it is first read, which takes about a second, and the same seed
    gives the same ones within a release. `nucleum puzzles make` makes them on all cores and stores
    them.
    """
    if seed is None:
        return read_puzzles(BUILT_IN)
    return FreshPuzzles(whole_number("seed", seed, 0, 2**64 - 1))


def read_puzzles(path: StrPath) -> list[Puzzle]:
    """The puzzles in a file that `nucleum puzzles make` wrote, compressed or not."""
    return read_suite(path).puzzles


def read_suite(path: StrPath) -> Suite:
    stored = read_bytes(path, MAX_BYTES)
    with naming_file(path):
        data = parse_json(_text_in(stored))
        if not isinstance(data, dict):
            raise InvalidData("is not a suite of puzzles: it must be a JSON object")
        check_format(data, FORMAT, VERSION)
        return convert(data, Suite)


def write_suite(path: StrPath, suite: Suite) -> None:
    """Compressed if the name ends in ".gz"."""
    data = msgspec.json.encode(suite) + b"\n"
    write_atomically(path, gzip.compress(data, mtime=0) if Path(path).suffix == ".gz" else data)


def _text_in(stored: bytes) -> str:
    try:
        if stored.startswith(_GZIP_MAGIC):
            stored = gzip.GzipFile(fileobj=io.BytesIO(stored)).read(MAX_BYTES + 1)
        if len(stored) > MAX_BYTES:
            raise InvalidData(f"unpacks to more than the limit of {MAX_BYTES // MIB} MiB")
        return stored.decode("utf-8-sig")
    except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise InvalidData(f"is damaged, or no suite of puzzles: {error}") from None
