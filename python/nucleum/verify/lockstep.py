"""One game played on both engines, and compared after every action."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

from msgspec.structs import replace

from nucleum import oracle
from nucleum.engine.game import Game
from nucleum.oracle.state import Observer
from nucleum.verify import checks, routes
from nucleum.verify.cases import Case, Difference

MODIFIERS = ((0, 0), (2, 1), (5, 3))
"""The `electricity` and `discount` with which `energize_options` is asked."""


class Lockstep:
    """Both engines at the end of a case. Every method raises `Difference` if they disagree."""

    def __init__(self, case: Case, observer: Observer | None = None) -> None:
        self._case = case
        self._actions: list[str] = []
        self.core = Game.from_options(case.options, case.seed, case.start)
        self.oracle = oracle.Game.from_options(case.options, case.seed, case.start)
        self.oracle.observer = observer
        self._check_scores = checks.ScoreCheck()
        with self._reporting():
            self._check_decision()
        for text in case.actions:
            self.apply(text)

    @property
    def case(self) -> Case:
        """The game so far."""
        return replace(self._case, actions=tuple(self._actions))

    def apply(self, action: int | str) -> None:
        """Take a legal action; compare the position, the next decision, scores and events."""
        described = self.core.describe(action)
        if described.id not in checks.unlisted_outcomes(self.core):
            self.core.check_legal(action)
        self._actions.append(described.text)
        with self._reporting():
            self.core.apply(described.id)
            self.oracle.apply(described.id)
            self._check_decision()

    def check_queries(
        self, seats: Sequence[int] | None = None, modifiers: Sequence[tuple[int, int]] = MODIFIERS
    ) -> None:
        """Compare networks and results, and the `energize_options` of these players or of all."""
        with self._reporting():
            checks.check_queries(self.core, self.oracle)
            # A Baron counts no electricity, so its options mean nothing.
            for seat, terms in product(seats or range(self.core.num_players), modifiers):
                routes.check_energize_options(self.core, self.oracle, seat, *terms)

    def check_every_id(self) -> None:
        """Try each id on both engines. The game stays where it is."""
        with self._reporting():
            checks.check_every_id(self.core, self.oracle)

    def _check_decision(self) -> None:
        position = self.core.position
        checks.same("position", position, self.oracle.position)
        checks.check_decision(self.core, self.oracle)
        self._check_scores(self.core, self.oracle, position)
        checks.check_events(self.core, self.oracle, since=-1 if self._actions else 0)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except checks.Mismatch as mismatch:
            raise Difference(self.case, str(mismatch)) from None
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A Rust panic is no `Exception`.
            cause = f"an engine raised {type(error).__name__}: {error}"
            raise Difference(self.case, cause) from error


def replay(case: Case) -> Difference | None:
    """The first difference in a case, with every check made at its end.

    Raises `IllegalAction` if both engines refuse one of its actions.
    """
    try:
        pair = Lockstep(case)
        pair.check_queries()
        pair.check_every_id()
    except Difference as difference:
        return difference
    return None
