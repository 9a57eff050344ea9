"""What people add to a game, kept beside its record: the seats' names, and who resigned."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from nucleum.bots.deciding import derived_seed
from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.hosting.seating import HUMAN
from nucleum.util.files import MIB, convert, read_json, write_atomically
from nucleum.wording.seats import result_words, seat_name

SUFFIX = ".meta"
MAX_NAME_LENGTH = 30
SUBSTITUTE = "level:5"
"""Plays on for a person who has resigned, while the others finish."""

# Control characters, halves of a character, and the marks that reorder the text after a name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Metadata(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    """The `identity` of the game that this is about."""
    names: tuple[str, ...]
    """For each player. An empty one leaves the seat its colour."""
    resigned: tuple[int, ...] = ()

    @classmethod
    def of(cls, game: Game, names: Sequence[str] = (), resigned: Sequence[int] = ()) -> "Metadata":
        """Checks the names and the seats against the game."""
        players = game.num_players
        if names and len(names) != players:
            raise InvalidOptions(f"this game needs {players} names, not {len(names)}")
        if not set(resigned) <= set(range(players)) or len(set(resigned)) == game.num_seats:
            raise InvalidOptions("only players can resign, and not all of them")
        return cls(identity(game), tuple(map(_tidy, names or [""] * players)), tuple(resigned))

    def playing(self, seats: Sequence[str]) -> list[str]:
        """Who decides for each seat."""
        return [SUBSTITUTE if seat in self.resigned else spec for seat, spec in enumerate(seats)]

    def winners(self, game: Game, seats: Sequence[str]) -> list[int] | None:
        """None while the game goes on. Resigning ends it once one seat or no person is left."""
        if not self.resigned:
            return game.winners() if game.is_over else None
        left = [seat for seat in range(game.num_seats) if seat not in self.resigned]
        if not game.is_over and len(left) > 1 and HUMAN in self.playing(seats):
            return None
        scores = game.scores()
        return [seat for seat in left if scores[seat] == max(scores[each] for each in left)]

    def label(self, seat: int) -> str:
        """As "Ann (Blue)", since the game's own sentences call a player by the colour."""
        name = self.names[seat]
        return f"{name} ({seat_name(seat)})" if name else seat_name(seat)

    def introductions(self, seats: Sequence[str]) -> list[str]:
        """Who plays each seat, in words."""
        return [
            f"{self.label(seat)} {'has resigned, and ' * (seat in self.resigned)}is {spec}"
            for seat, spec in enumerate(self.playing(seats))
        ]

    def ending(self, game: Game, seats: Sequence[str]) -> str:
        """Who resigned and who won. Empty if nobody resigned, or the game goes on."""
        winners = self.winners(game, seats)
        if not self.resigned or winners is None:
            return ""
        gone = " and ".join(map(self.label, self.resigned))
        return f"{gone} resigned, and {result_words(winners, game.options.barons)}."


def identity(game: Game) -> str:
    """Tells a game from a later one that is saved under its name."""
    return str(derived_seed("identity", game.seed, game.num_players))


def read_metadata(record: Path, game: Game) -> Metadata:
    path = _path(record)
    if not path.exists():
        return Metadata.of(game)
    with naming_file(path):
        found = convert(read_json(path, MIB), Metadata)
        if found.game != identity(game):
            return Metadata.of(game)
        try:
            return Metadata.of(game, found.names, found.resigned)
        except InvalidOptions as error:
            raise InvalidData(f"{error}; correct or delete it") from None


def write_metadata(record: Path, metadata: Metadata) -> None:
    if any(metadata.names) or metadata.resigned:
        write_atomically(_path(record), msgspec.json.encode(metadata) + b"\n")
    else:
        _path(record).unlink(missing_ok=True)


def _path(record: Path) -> Path:
    return record.with_name(record.name + SUFFIX)


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidOptions(f"a seat's name has at most {MAX_NAME_LENGTH} characters")
    if _UNPRINTABLE.search(name):
        raise InvalidOptions("a seat's name cannot have a control character")
    return name
