"""The built-in bots that can play inside a `VecGame`."""

import re

from nucleum.editions.options import Options, whole_number
from nucleum.errors import InvalidOptions
from nucleum.util.spelling import shorten

MAX_SIMULATIONS = 100_000

Lineup = tuple[list[tuple[str, int]], int | None]
"""The name and the simulations of each opponent, and the learning seat if it is fixed."""

_SPEC = re.compile(r"(random|greedy)|(mcts)(?::([0-9]{1,18}))?")


def make_lineup(opponents: object, seat: object, options: Options) -> Lineup | None:
    """The checked opponents, clockwise from the learning seat; None if the caller plays all."""
    if opponents is None:
        if seat is not None:
            raise InvalidOptions("seat is the one that plays against opponents: name those too")
        return None
    bots = [_bot(spec) for spec in one_for_each(opponents, options)]
    return bots, None if seat is None else whole_number("seat", seat, 0, options.players - 1)


def one_for_each(opponents: object, options: Options) -> list[object]:
    """An opponent for each player but one, from a list of them or from one for all."""
    count = options.players - 1
    if not count and opponents not in ("greedy", [], ()):
        raise InvalidOptions("the Baron is the opponent of a solo game: leave out opponents")
    listed = [*opponents] if isinstance(opponents, list | tuple) else [opponents] * count
    if len(listed) != count:
        raise InvalidOptions(f"opponents lists {len(listed)} bots for {count} other seats")
    if options.max_turns <= count:
        raise InvalidOptions(f"max_turns must be at least {count + 1}, a turn for each player")
    return listed


def _bot(spec: object) -> tuple[str, int]:
    found = _SPEC.fullmatch(spec.strip().lower()) if isinstance(spec, str) else None
    if found is None:
        raise InvalidOptions(
            'opponents in a batch are "random", "greedy" or "mcts:SIMULATIONS", '
            f"not {shorten(repr(spec))}; gymnasium_env takes any bot"
        )
    simulations = int(found[3] or 1000)
    return found[1] or found[2], whole_number("simulations", simulations, 1, MAX_SIMULATIONS)
