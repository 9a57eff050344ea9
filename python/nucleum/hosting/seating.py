"""Who plays each seat, which is kept beside the record for the next sitting."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path

from nucleum.bots.arguments import join_specs, split_specs
from nucleum.bots.deciding import Adviser
from nucleum.bots.specs import files_of, is_built_in
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidData, InvalidOptions
from nucleum.hosting.trials import half_chosen
from nucleum.rules.actions import Action
from nucleum.util.files import MIB, read_text, write_atomically
from nucleum.util.spelling import shorten

HUMAN = "human"


class Seating:
    """Who plays the seats of one game. It holds no position, and changes none."""

    def __init__(self, game: Game, seats: Sequence[str]) -> None:
        self.seats = list(seats)
        self._bots = {
            seat: Adviser(spec, game, f"seat {seat}")
            for seat, spec in enumerate(seats)
            if spec != HUMAN
        }

    def bot_decides(self, game: Game) -> bool:
        return game.current_player in self._bots

    def bot_choice(self, game: Game) -> Action:
        """The choice of the bot that decides."""
        assert game.current_player is not None
        return self._bots[game.current_player].choose(game)

    def after_bots_action(self, game: Game) -> Game:
        """A copy in which the deciding bot has made all the choices of one action."""
        game = game.clone()
        while self.bot_decides(game):
            game.apply(self.bot_choice(game).id)
            if game.position.action is None:
                break
        return game

    def taken_back(self, game: Game, whole: bool = False) -> Game:
        """A copy before the last thing that a person entered; with `whole`, before its action."""
        earlier = game.clone()
        while earlier.history:
            earlier.undo()
            if self.bot_decides(earlier):
                continue
            if not (whole and earlier.history and half_chosen(earlier)):
                return earlier
        raise IllegalAction("there is no decision to take back")

    def taken_back_by(self, game: Game, seat: int) -> Game:
        """A copy before the seat's last action, if no other seat's choice and no draw followed."""
        earlier = self.taken_back(game, whole=True)
        # The events from the first move on begin with the setup's draws.
        events = [*dropwhile(lambda each: each.kind != "choice", game.events(len(earlier.history)))]
        if earlier.current_player != seat or any(
            each.kind == "baron" or (each.kind == "choice" and each.seat != seat) for each in events
        ):
            raise IllegalAction("only your own action can be taken back, before anyone else moves")
        if any(each.kind == "draw" for each in events):
            raise IllegalAction("that action led to a draw, so it cannot be taken back")
        return earlier


def parse_seats(text: str) -> list[str]:
    return [HUMAN if name.lower() in (HUMAN, "me") else name for name in split_specs(text)]


def needs_no_file(spec: str) -> bool:
    """Whether this is a built-in bot that reads nothing, so that anyone may name it."""
    return is_built_in(spec) and not files_of(spec)


def _path(record: Path) -> Path:
    return record.with_name(f"{record.name}.seats")


def _read(path: Path) -> list[str]:
    return parse_seats(read_text(path, MIB).strip())


def remember(record: Path, seats: list[str]) -> None:
    """Writes the seats beside the record, unless the file there names them already."""
    with suppress(InvalidData, InvalidOptions):
        if _read(_path(record)) == seats:
            return
    write_atomically(_path(record), f"{join_specs(seats)}\n".encode(errors="replace"))


def recall(
    record: Path, players: int, trusted: Collection[str] = (), flag: str = "--seats"
) -> list[str]:
    """The seats of the last sitting. Without one no bot moves, as nobody asked for it.

    `trusted` are the user's own bots, which they name with `flag`.
    """
    path = _path(record)
    if not path.exists():
        return [HUMAN] * players
    seats = _read(path)
    if len(seats) != players:
        cause = f"must name {players} seats for this game, not {len(seats)}; correct or delete it"
        raise InvalidData(cause, file=str(path))
    for name in seats:
        # A file that came with a record must not make us run code, or read another file.
        if name not in (HUMAN, *trusted) and not needs_no_file(name):
            cause = f"only humans and built-in bots are seated unasked, not {shorten(name)!r}"
            raise InvalidData(f"{cause}; give {flag}", file=str(path))
    return seats
