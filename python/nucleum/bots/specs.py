"""Bots by name: "random", "mcts:1000", "mcts:0.5s", "file.py:Class:depth=3" or "module:Class"."""

import inspect
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from nucleum.bots.arguments import argument_starts, read_arguments
from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.expert import ExpertBot
from nucleum.bots.levels import LEVELS, LevelBot
from nucleum.bots.loading import load_bot
from nucleum.bots.native import GreedyBot, MctsBot
from nucleum.editions.options import make_seed
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten


class BuiltIn(NamedTuple):
    """A built-in bot. A spec may set any parameter of `make` but `seed`."""

    make: Callable[..., Bot]
    budget: str | None = None
    """The parameter that "name:1000" sets. Without `choices`, the bot takes `seconds` too."""
    files: tuple[str, ...] = ()
    """The parameters that name a file."""
    choices: tuple[int, ...] = ()
    """The only budgets that it takes, rising. A spec must then give one."""


BUILT_IN: dict[str, BuiltIn] = {
    "random": BuiltIn(RandomBot),
    "greedy": BuiltIn(GreedyBot),
    "mcts": BuiltIn(MctsBot, "simulations"),
    "expert": BuiltIn(ExpertBot, "nodes", ("weights",)),
    "level": BuiltIn(LevelBot, "level", choices=tuple(LEVELS)),
}


class UnknownBot(InvalidOptions):
    """A spec that names neither a built-in bot nor a class."""


_COUNT = re.compile(r"[0-9]{1,18}")
_SECONDS = re.compile(r"([0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9})s")


def make_bot(spec: str, seed: int | None = None) -> Bot:
    """A new bot from its spec, which the commands and the environments take too.

    - `random`, `greedy`, `mcts` and `expert` are the built-in ones.
    - `mcts:200` and `mcts:0.5s` give simulations or seconds for each decision; `expert:5000` and
      `expert:0.5s` give nodes or seconds for each turn.
    - `level:1` to `level:10` rise from just below `greedy` to `expert`.
    - `file.py:Class` and `module:Class` are your own. It gets `seed` if its constructor has a
      parameter of that name.
    - Keywords for the constructor may follow, as in `file.py:Class:depth=3:style=bold` or
      `expert:weights=run/weights.safetensors`. A spec cannot set `seed`.

    A value is a number, `true`, `false` or `null` (or Python's spelling of those), JSON if it
    starts with `"`, `[` or `{`, and otherwise text. Write a text in double quotes if it looks like
    a number or holds a comma or `:name=`, and quote the whole spec for the shell:
    `--bots 'mine.py:Net:layers=[64,64]:tag="3",greedy'`.
    """
    return find_bot(spec)(make_seed(seed))


def find_bot(spec: str, folder: str | None = None) -> Callable[[int], Bot]:
    """What makes this bot from a seed. A built-in bot's files are relative to `folder`."""
    if not isinstance(spec, str):
        raise InvalidOptions(f'a bot is named by text such as "random", not {shorten(repr(spec))}')
    if not is_built_in(spec):
        return load_bot(*split_spec(spec))
    make, arguments = BUILT_IN[_name(spec)].make, _built_in_arguments(spec, folder)
    return lambda seed: make(seed=seed, **arguments)


def split_spec(spec: str) -> tuple[str, str, dict[str, Any]]:
    """The file or module of a user's bot, its class, and the arguments."""
    spec = spec.strip()
    # A path may hold what looks like an argument, so they start only after a class.
    for end in (*argument_starts(spec), len(spec)):
        source, _, name = spec[:end].rpartition(":")
        if source and name.isidentifier():
            return source, name, read_arguments(spec[end:])
    raise UnknownBot(
        f"there is no bot {shorten(spec)!r}; there are {built_in_names()}, "
        "or name a class of your own as file.py:Class or module:Class"
    )


def files_of(spec: str, folder: str | None = None) -> list[Path]:
    """The files that a built-in bot's spec names."""
    arguments = _built_in_arguments(spec, folder)
    return [Path(arguments[name]) for name in BUILT_IN[_name(spec)].files if arguments.get(name)]


def is_built_in(spec: str) -> bool:
    """Whether the spec names a built-in bot, and not a class in a module of that name."""
    after = spec.partition(":")[2].partition(":")[0].strip()
    is_class = after.isidentifier() and after[0].isupper()
    # A folder may be named like a spec, as in "mcts:200/mine.py:MyBot".
    is_file = ".py:" in spec[: next(argument_starts(spec), len(spec))]
    return _name(spec) in BUILT_IN and not (is_class or is_file)


def built_in_names() -> str:
    return ", ".join(BUILT_IN)


def tidy_spec(spec: str) -> str:
    """The spec without spaces around it, and with a built-in bot's name in lower case."""
    _, colon, rest = spec.strip().partition(":")
    return f"{_name(spec)}{colon}{rest}" if is_built_in(spec) else spec.strip()


def _built_in_arguments(spec: str, folder: str | None) -> dict[str, Any]:
    name, spec = _name(spec), spec.strip()
    row, end = BUILT_IN[name], next(argument_starts(spec), len(spec))
    arguments = read_arguments(spec[end:])
    for key, value in arguments.items():
        known = [each for each in inspect.signature(row.make).parameters if each != "seed"]
        if key not in known:
            takes = ", ".join(known) or "none"
            raise InvalidOptions(f"the bot {name} has no argument {shorten(key)}; it takes {takes}")
        if key in row.files and value is not None:
            if not isinstance(value, str):
                raise InvalidOptions(f"{key} must be a file's path, not {shorten(repr(value))}")
            arguments[key] = _within(folder, value)
    _, colon, budget = spec[:end].partition(":")
    if not colon and (not row.choices or row.budget in arguments):
        return arguments
    key, amount = _budget(name, budget)
    if key in arguments:
        raise InvalidOptions(f"the argument {key} is given twice: {budget} sets it too")
    return arguments | {key: amount}


def _budget(name: str, text: str) -> tuple[str, float]:
    counted, choices = BUILT_IN[name].budget, BUILT_IN[name].choices
    if counted is None:
        given = shorten(f"{name}:{text}")
        raise InvalidOptions(f"the bot {name} takes no budget: write {name}, not {given!r}")
    if choices:
        if _COUNT.fullmatch(text) and int(text) in choices:
            return counted, int(text)
        given = shorten(f"{name}:{text}" if text else name)
        known = f"{name}:{choices[0]} to {name}:{choices[-1]}"
        raise InvalidOptions(f"the {counted}s are {known}, not {given!r}")
    if _COUNT.fullmatch(text) and int(text):
        return counted, int(text)
    if _SECONDS.fullmatch(text.lower()) and float(text[:-1]):
        return "seconds", float(text[:-1])
    raise InvalidOptions(
        f"a budget is a number above 0 of {counted} or seconds, as {name}:1000 or {name}:0.5s, "
        f"not {shorten(text)!r}"
    )


def _within(folder: str | None, path: str) -> str:
    return str(Path(folder or "", os.path.expanduser(path)))  # noqa: PTH111 (never raises)


def _name(spec: str) -> str:
    return spec.strip().partition(":")[0].lower()
