"""Who plays each seat of `nucleum play`. It is kept beside the record, for the next sitting."""

import hashlib
from pathlib import Path

from nucleum.bots import make_bot
from nucleum.bots.loading import explain
from nucleum.bots.specs import is_built_in
from nucleum.editions.actions import Action
from nucleum.engine.game import Game
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.util.files import MIB, read_text, write_atomically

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


def derived_seed(*parts: object) -> int:
    """Follows from the game's seed, so that it fixes the bots too, without giving it away."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])


class Adviser:
    """A bot that sees only copies of the game, with other luck."""

    def __init__(self, spec: str, game: Game, role: str) -> None:
        self._spec, self._role = spec, role
        self._bot = make_bot(spec, derived_seed(game.seed, role))

    def choose(self, game: Game) -> Action:
        copy = game.clone(seed=derived_seed(game.seed, self._role, len(game.history)))
        try:
            action = game.describe(self._bot.choose(copy))
            game.clone().apply(action.id)
        except (Exception, SystemExit) as error:
            raise InvalidOptions(f"the bot {self._spec} failed: {explain(error)}") from error
        return action
