"""Who plays each seat of `nucleum play`, kept beside the record for the next sitting."""

from pathlib import Path

from nucleum.bots.deciding import Adviser, derived_seed
from nucleum.bots.specs import is_built_in
from nucleum.errors import InvalidData
from nucleum.util.files import MIB, read_text, write_atomically

__all__ = ["HUMAN", "Adviser", "derived_seed", "parse_seats", "recall", "remember"]

HUMAN = "human"


def parse_seats(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    return [HUMAN if name.lower() in (HUMAN, "me") else name for name in names]


def _path(record: Path) -> Path:
    return record.with_name(f"{record.name}.seats")


def remember(record: Path, seats: list[str]) -> None:
    write_atomically(_path(record), f"{','.join(seats)}\n".encode(errors="replace"))


def recall(record: Path, players: int) -> list[str]:
    """The seats of the last sitting. Without one no bot moves, as nobody asked for it."""
    path = _path(record)
    if not path.exists():
        return [HUMAN] * players
    seats = parse_seats(read_text(path, MIB))
    # A file that came with a record must not make us run code.
    if len(seats) != players or not all(name == HUMAN or is_built_in(name) for name in seats):
        cause = f"only {players} humans or built-in bots are seated again unasked; give --seats"
        raise InvalidData(cause, file=str(path))
    return seats
