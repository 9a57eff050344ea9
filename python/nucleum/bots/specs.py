"""Bots by name: "random", "mcts:1000", "mcts:0.5s", "file.py:Class" or "module:Class"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from nucleum.bots.basic import Bot, RandomBot
from nucleum.bots.loading import load_bot
from nucleum.bots.native import GreedyBot, MctsBot
from nucleum.editions.options import make_seed
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten


class Budget(NamedTuple):
    """What a search may spend on one decision. At most one of the two is set."""

    simulations: int | None = None
    seconds: float | None = None


class BuiltIn(NamedTuple):
    make: Callable[[int, Budget], Bot]
    """Takes the seed and the budget."""
    searches: bool = False
    """Whether it takes a budget."""


BUILT_IN: dict[str, BuiltIn] = {
    "random": BuiltIn(lambda seed, budget: RandomBot(seed)),
    "greedy": BuiltIn(lambda seed, budget: GreedyBot(seed)),
    "mcts": BuiltIn(
        lambda seed, budget: MctsBot(budget.simulations, seed, seconds=budget.seconds),
        searches=True,
    ),
}

_SIMULATIONS = re.compile(r"[0-9]{1,18}")
_SECONDS = re.compile(r"([0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9})s")


def make_bot(spec: str, seed: int | None = None) -> Bot:
    """A new bot: built in, as "random" or "mcts:1000", or "file.py:Class" or "module:Class".

    A class of your own gets `seed` if its constructor has a parameter of that name.
    """
    return find_bot(spec)(make_seed(seed))


def find_bot(spec: str) -> Callable[[int], Bot]:
    """What makes this bot from a seed."""
    if not isinstance(spec, str):
        raise InvalidOptions(f'a bot is named by text such as "random", not {shorten(repr(spec))}')
    if not is_built_in(spec):
        return load_bot(*split_spec(spec))
    make, budget = BUILT_IN[_name(spec)].make, budget_of(spec)
    return lambda seed: make(seed, budget)


def split_spec(spec: str) -> tuple[str, str]:
    """The file or module of a user's bot, and its class."""
    source, _, name = spec.strip().rpartition(":")
    if not source or not name.isidentifier():
        raise InvalidOptions(
            f"there is no bot {shorten(spec)!r}; there are {built_in_names()}, "
            "or name a class of your own as file.py:Class or module:Class"
        )
    return source, name


def is_built_in(spec: str) -> bool:
    return _name(spec) in BUILT_IN


def built_in_names() -> str:
    return ", ".join(BUILT_IN)


def budget_of(spec: str) -> Budget:
    """The budget in the spec of a built-in bot."""
    name, (_, colon, text) = _name(spec), spec.strip().partition(":")
    if not colon:
        return Budget()
    if not BUILT_IN[name].searches:
        raise InvalidOptions(f"the bot {name} takes no budget: write {name}, not {shorten(spec)!r}")
    if _SIMULATIONS.fullmatch(text) and int(text):
        return Budget(simulations=int(text))
    if _SECONDS.fullmatch(text) and float(text[:-1]):
        return Budget(seconds=float(text[:-1]))
    raise InvalidOptions(
        f"a budget is a number above 0 of simulations or seconds, as {name}:1000 or {name}:0.5s, "
        f"not {shorten(text)!r}"
    )


def _name(spec: str) -> str:
    return spec.strip().partition(":")[0].lower()
