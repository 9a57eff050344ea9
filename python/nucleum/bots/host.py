"""Runs a user's Python bot as an external one, so that it cannot take the arena down with it.

Usage: python -m nucleum.bots.host SPEC [FOLDER...], with further folders to import from.
"""

import contextlib
import operator
import os
import random
import sys
from typing import Any, BinaryIO

import msgspec
import numpy as np

from nucleum.bots.deciding import Decider
from nucleum.bots.file_audit import FileAudit
from nucleum.bots.loading import explain
from nucleum.bots.messages import VERSION
from nucleum.bots.specs import find_bot
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.formats.turns import listed_steps
from nucleum.util.spelling import shorten

# In letters, well within the limit on a reply.
_LONGEST_TURN = 100_000


class _Seat:
    """One bot in one game. It follows the events, and never learns the game's seed."""

    def __init__(self, spec: str, start: dict[str, Any]) -> None:
        seed = start["seed"]
        if "position" in start:
            self._game = Game.from_dict(start["position"], seed=0, chance="explicit")
        else:
            self._game = Game(seed=0, **start["options"] | {"chance": "explicit"})
        # An import may draw numbers, and only a process's first game has one.
        make = find_bot(spec)
        random.seed(seed)
        np.random.seed(seed)
        self._decider = Decider(make(seed), seed, start["policy"])

    def choose(self, events: list[str]) -> dict[str, Any]:
        for event in events:
            self._game.apply(event)
        action, found = self._decider.decide(self._game)
        reply = {"action": _as_json(action)}
        return reply | {"policy": found.actions, "value": found.value} if found else reply


def _as_json(answer: Any) -> object:
    """What the bot chose, as JSON. The referee judges it."""
    if type(answer) is int:
        return answer
    if isinstance(answer, str):
        return shorten(str(answer), _LONGEST_TURN)
    return [_step_as_json(step) for step in listed_steps(answer)]


def _step_as_json(step: Any) -> object:
    if step is None or isinstance(step, bool):
        return step
    try:
        return operator.index(step)
    except TypeError:
        return shorten(str(step), 200)


def _serve(spec: str, requests: BinaryIO, replies: BinaryIO) -> None:
    reads = FileAudit()
    for line in requests:
        if not line.endswith(b"\n"):
            return
        message = msgspec.json.decode(line)
        try:
            if message["type"] == "start":
                seat = _Seat(spec, message)
                ready = {"protocol": VERSION, "events_only": True, "files_read": reads.files()}
                reply = msgspec.json.encode(ready)
            elif message["type"] == "choose":
                choice = seat.choose(message["events"])
                if reads.changed():
                    choice["files_read"] = reads.files()
                reply = msgspec.json.encode(choice)
            else:
                continue
        except BaseException as error:
            unloadable = isinstance(error, InvalidOptions) and message["type"] == "start"
            reason = str(error) if unloadable else explain(error)
            failure = {"error": reason.encode(errors="replace").decode(), "unloadable": unloadable}
            missing = isinstance(error, ImportError | FileNotFoundError)
            reply = msgspec.json.encode(failure | {"missing": missing})
        replies.write(reply + b"\n")
        replies.flush()


def main() -> None:
    """Serves the bot that the command line names, until standard input ends."""
    spec, *folders = sys.argv[1:]
    del sys.argv[1:]
    sys.path += [folder for folder in folders if folder not in sys.path]
    # The bot may print or read as it likes, even from C: the protocol moves to other descriptors.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with contextlib.suppress(BrokenPipeError):
        _serve(spec, requests, replies)


if __name__ == "__main__":
    main()
