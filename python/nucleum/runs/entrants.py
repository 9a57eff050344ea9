"""Who takes part: built-in bots, Python classes and external programs."""

import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from nucleum.bots.arguments import write_arguments
from nucleum.bots.basic import Bot
from nucleum.bots.specs import UnknownBot, is_built_in, make_bot, split_spec
from nucleum.errors import InvalidOptions
from nucleum.util.commands import split_command
from nucleum.util.spelling import shorten

MAX_BOTS = 16
BARON = "Baron"
HOST = "nucleum.bots.host"

BotSpec = str | Callable[..., Bot]

_EXEC = "exec:"
_NAMED = re.compile(r"([\w#+-][\w#+.\s-]{0,39})=(.*)", re.DOTALL)


class Entrant(msgspec.Struct, frozen=True):
    """A bot in a run: its name in reports, and what makes it."""

    name: str
    spec: str

    def command(self, folders: Sequence[str]) -> list[str] | None:
        """What runs the bot in a process of its own; None for a built-in one."""
        if (words := self.words()) or is_built_in(self.spec):
            return words
        # Without -P, a file such as random.py in the working folder would replace the library.
        return [sys.executable, "-P", "-m", HOST, self.spec, *folders]

    def words(self) -> list[str] | None:
        """The command of an external program; None for any other bot."""
        return _words(self.spec.removeprefix(_EXEC)) if self.spec.startswith(_EXEC) else None


def make_entrants(bots: Sequence[BotSpec]) -> tuple[Entrant, ...]:
    """Checks all that can be checked without running a user's code, and makes the names unique."""
    if not isinstance(bots, list | tuple):
        raise InvalidOptions(
            f'bots must be a list, as ["greedy", "mine.py:MyBot"], not {shorten(repr(bots))}'
        )
    if not 1 <= len(bots) <= MAX_BOTS:
        raise InvalidOptions(f"there must be 1 to {MAX_BOTS} bots, not {len(bots)}")
    entrants: list[Entrant] = []
    for bot in bots:
        name, spec = _from_text(bot) if isinstance(bot, str) else _from_class(bot)
        taken = {BARON, *(entrant.name for entrant in entrants)}
        names = [name, *(f"{name}#{n}" for n in range(2, MAX_BOTS + 3))]
        entrants.append(Entrant(next(each for each in names if each not in taken), spec))
    return tuple(entrants)


def _from_text(text: str) -> tuple[str, str]:
    # Python counts wide spaces and joiners as unprintable, but names of files have them.
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise InvalidOptions(f"the bot {shorten(text)!r} has a character that cannot be printed")
    named = _NAMED.fullmatch(text.strip())
    spec = (named[2] if named else text).strip()
    if spec.startswith(_EXEC):
        _words(spec.removeprefix(_EXEC))
    elif is_built_in(spec):
        make_bot(spec, 0)
    else:
        try:
            split_spec(spec)
        except UnknownBot as error:
            raise InvalidOptions(f"{error}, or a program as {_EXEC}COMMAND") from None
    return named[1].strip() if named else spec, spec


def _from_class(bot: object) -> tuple[str, str]:
    if isinstance(bot, partial):
        if bot.args:
            raise InvalidOptions("give a bot's arguments by name, as partial(MyBot, depth=3)")
        (name, spec), arguments = _from_class(bot.func), write_arguments(bot.keywords)
        return name + arguments, spec + arguments
    name = getattr(bot, "__qualname__", "")
    module = sys.modules.get(getattr(bot, "__module__", ""))
    if module is not None and getattr(module, name, None) is bot:
        source = module.__name__
        if source == "__main__":
            source = getattr(module, "__file__", None) or ""
        if module.__name__ != "__main__" or source.endswith(".py"):
            return name, f"{source}:{name}"
    raise InvalidOptions(
        f"{shorten(repr(bot))} cannot be started in another process: a bot must be a text, or a "
        "class or function at the top level of a .py file, and not an instance"
    )


def _words(command: str) -> list[str]:
    try:
        words = split_command(command)
    except ValueError as error:
        raise InvalidOptions(f"the command {shorten(command)!r} is not whole: {error}") from None
    if not words:
        raise InvalidOptions(f"{_EXEC} needs a command, as {_EXEC}node bot.js")
    return words
