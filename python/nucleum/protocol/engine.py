"""Answers the requests of `nucleum engine`."""

import itertools
import warnings
from typing import Any, BinaryIO

import msgspec

from nucleum import records
from nucleum.bots.messages import VERSION, action_data, legal_data, state_data, turns_data
from nucleum.bots.specs import BUILT_IN, built_in_names, files_of, is_built_in, make_bot
from nucleum.editions.options import ChanceMode, make_options, one_of, whole_number
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidData, InvalidOptions, NucleumError
from nucleum.protocol import requests as r
from nucleum.protocol.queries import look
from nucleum.protocol.requests import BadRequest, read_seed
from nucleum.rules.terms import CHANCE
from nucleum.util.files import MIB, check_size
from nucleum.util.spelling import shorten
from nucleum.util.version import __version__

MAX_GAMES = 10_000

_KINDS: dict[type, str] = {
    IllegalAction: "illegal_action",
    InvalidOptions: "invalid_options",
    InvalidData: "invalid_data",
}


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """One reply for each request, until the input ends."""
    engine = Engine()
    for line in r.lines(requests):
        replies.write(msgspec.json.encode(engine.reply(line)) + b"\n")
        replies.flush()


class Engine:
    """The open games of one client."""

    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._numbers = itertools.count(1)

    def reply(self, line: bytes | None) -> dict[str, Any]:
        """The reply to one line, which is an error if the request fails."""
        head: dict[str, Any] = {"protocol": VERSION}
        try:
            data = r.decode(line)
            if "id" in data:
                head["id"] = data["id"]
            return head | {"ok": True} | self._answer(r.parse(data))
        except NucleumError as error:
            kind = _KINDS.get(type(error), "bad_request")
            message = str(error)
        except (KeyboardInterrupt, SystemExit):
            raise
        # A panic in the core is no `Exception`. One request must not take every open game along.
        except BaseException as error:
            kind, message = "internal_error", f"{type(error).__name__}: {error}"
        message = message.encode(errors="backslashreplace").decode()
        return head | {"ok": False, "error": {"kind": kind, "message": message}}

    def _answer(self, request: r.Request) -> dict[str, Any]:
        match request:
            case r.Hello():
                return {
                    "nucleum": __version__,
                    "commands": list(r.COMMANDS),
                    "bots": list(BUILT_IN),
                }
            case r.New():
                return self._open(_new(request))
            case r.Load():
                with warnings.catch_warnings(record=True, action="always") as caught:
                    game = _load(request)
                return self._open(game) | {"warnings": [str(each.message) for each in caught]}
        if request.game not in self._games:
            raise BadRequest("game is not the number of an open game; new, load and clone give one")
        game = self._games[request.game]
        match request:
            case r.Legal():
                return state_data(game) | {"legal": legal_data(game)}
            case r.Apply() | r.Undo():
                # On a copy, so that a fault in the middle leaves the game as it was.
                game = game.clone()
                game.apply(request.action) if isinstance(request, r.Apply) else game.undo()
                state = state_data(game)
                self._games[request.game] = game
                return state
            case r.LegalTurns():
                return state_data(game) | turns_data(game, request.limit)
            case r.ApplyTurn():
                game.apply_turn(request.turn)
                return state_data(game)
            case r.At():
                return self._open(game.at(whole_number("move", request.move, 0, len(game.history))))
            case r.Position():
                return {"position": game.to_dict()}
            case r.Clone():
                seed = None if request.seed is None else read_seed(request.seed)
                return self._open(game.clone(seed=seed))
            case r.Suggest():
                return {"action": action_data(game, _suggestion(game, request))}
            case r.Record():
                return {"record": game.record}
            case r.Close():
                del self._games[request.game]
                return {}
            case _:
                return look(game, request)

    def _open(self, game: Game) -> dict[str, Any]:
        if len(self._games) >= MAX_GAMES:
            raise BadRequest(f"{MAX_GAMES:,} games are open, which is the limit; close some")
        reply = {
            "seed": str(game.seed),
            "options": game.options.to_dict(),
            "num_seats": game.num_seats,
            "num_actions": game.num_actions,
            "spec_id": game.spec_id,
        } | state_data(game)
        number = next(self._numbers)
        self._games[number] = game
        return {"game": number} | reply


def _new(request: r.New) -> Game:
    given = dict(request.options)
    check_size(given, MIB)
    # A client may be less trusted than the files of this machine.
    if isinstance(given.get("components"), str):
        raise InvalidOptions("components must be the corrections as an object, never a path")
    if "seed" in given:
        raise InvalidOptions("seed goes next to options, not inside")
    options = make_options(given.pop("players", 2), given)
    return Game.from_options(options, read_seed(request.seed), None)


def _load(request: r.Load) -> Game:
    if (request.record is None) == (request.position is None):
        raise BadRequest("load takes either a record or a position")
    seed = None if request.seed is None else read_seed(request.seed)
    chance = None if request.chance is None else one_of("chance", request.chance, ChanceMode)
    if request.position is not None:
        return Game.from_dict(request.position, seed, chance or "sampled")
    check_size(request.record, records.MAX_BYTES)
    game = Game.from_record(records.record_from(request.record))
    return game.clone(seed=None if seed == game.seed else seed, chance=chance)


def _suggestion(game: Game, request: r.Suggest) -> int:
    if not is_built_in(request.bot):
        raise InvalidOptions(
            f"there is no built-in bot {shorten(request.bot)!r}; there are {built_in_names()}"
        )
    if files_of(request.bot):
        raise InvalidOptions("the engine opens no file for a client, so bot may name none")
    if game.current_player in (None, CHANCE):
        why = "the game is over" if game.is_over else "a chance outcome is due"
        raise IllegalAction(f"there is nothing to choose: {why}")
    seed = read_seed(request.seed)
    return int(make_bot(request.bot, seed).choose(game.clone(seed=seed, chance="sampled")))
