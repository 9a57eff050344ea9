"""Timed stretches of work, interleaved round by round."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from nucleum.editions.options import whole_number
from nucleum.engine import native
from nucleum.errors import InvalidOptions, NucleumError

MAX_ROUNDS = 1000
LEAST_SECONDS, MAX_SECONDS = 0.001, 60


class Done(NamedTuple):
    """What some work came to. Turns and games are 0 where they are not counted."""

    units: int
    turns: int = 0
    games: int = 0


class Sample(NamedTuple):
    seconds: float
    done: Done

    @property
    def rate(self) -> float:
        return self.done.units / self.seconds


Work = Callable[[], Done]
"""A small piece of work, to be repeated."""

Stretch = Callable[[float], Sample]
"""Works for about so many seconds."""

Samples = dict[str, list[Sample]]
"""For each case's name, a sample from each round."""


class Case(NamedTuple):
    name: str
    title: str
    prepare: Callable[[], Stretch]
    """Does all that is not to be timed."""
    unit: str = "decisions"
    as_time: bool = False
    """It is shown as the time for one, and not as so many a second."""


def require_release() -> None:
    if not native.RELEASE:
        raise NucleumError(
            "this is a debug build of the core, which is not worth timing: "
            "`pip install .` or `maturin develop --release` builds an optimised one"
        )


def check_length(rounds: int, seconds: float) -> None:
    whole_number("rounds", rounds, 1, MAX_ROUNDS)
    if not LEAST_SECONDS <= seconds <= MAX_SECONDS:
        raise InvalidOptions(
            f"seconds must be from {LEAST_SECONDS} to {MAX_SECONDS}, not {seconds}"
        )


def select(cases: Sequence[Case], names: Iterable[str]) -> list[Case]:
    """The named cases, in their own order."""
    known, wanted = [case.name for case in cases], list(names)
    for name in wanted:
        if name not in known:
            raise InvalidOptions(f"there is no case {name!r}: choose from {', '.join(known)}")
    return [case for case in cases if case.name in wanted]


def repeated(work: Work) -> Stretch:
    """Stretches that repeat the work, at least once, until their time is up."""
    work()  # Pays for imports, thread pools and first allocations.

    def stretch(seconds: float) -> Sample:
        started = time.perf_counter()
        pieces = [work()]
        while (elapsed := time.perf_counter() - started) < seconds:
            pieces.append(work())
        return Sample(elapsed, Done(*map(sum, zip(*pieces, strict=True))))

    return stretch


def measure(
    cases: Sequence[Case],
    rounds: int,
    seconds: float,
    advance: Callable[[int], None] = lambda stretches: None,
) -> Samples:
    """Every round times every case once, so that a change in the load reaches them all."""
    require_release()
    check_length(rounds, seconds)
    stretches = [(case.name, case.prepare()) for case in cases]
    samples: Samples = {case.name: [] for case in cases}
    for _ in range(rounds):
        for name, stretch in stretches:
            samples[name].append(stretch(seconds))
            advance(1)
        # So that a drift in speed does not always favour the earlier of two cases.
        stretches.reverse()
    return samples
