"""`Turns`: the whole turns of a position."""

import operator
from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex, overload

from nucleum._core import Game as NativeGame
from nucleum._core import TurnSearch
from nucleum.editions.options import whole_number
from nucleum.formats.turns import Turn, turn_text

DEFAULT_LIMIT = 100_000
MAX_LIMIT = 1_000_000

# The turns that a loop takes at once.
_BATCH = 64


class Turns(Sequence[Turn]):
    """What `Game.legal_turns` returns: a lazy sequence of `Turn`.

    Nothing is searched until it is asked for. `turns[i]` searches until that turn is found, and a
    loop works 64 turns ahead. `len(turns)`, `complete`, a slice and a negative index search up to
    the limit. No search is repeated. A `Turn` and its text are made only when it is read.

    The search releases the GIL. Ctrl-C stops it, and a later read goes on from there. The sequence
    stays as it is when the game moves on. It pickles as its game and its limit.
    """

    __module__ = "nucleum"
    __slots__ = ("_found", "_game", "_limit", "_search")

    def __init__(self, game: NativeGame, limit: int | None = None) -> None:
        self._limit = DEFAULT_LIMIT if limit is None else whole_number("limit", limit, 1, MAX_LIMIT)
        self._game = NativeGame.clone(game)
        self._search = TurnSearch(self._game)
        self._found = 0

    @property
    def complete(self) -> bool:
        """Whether these are all the turns. If not, they are the shortest ones."""
        return self._search.find(self._limit + 1) <= self._limit and self._search.is_complete()

    def __len__(self) -> int:
        return self._find(self._limit)

    def __bool__(self) -> bool:
        return self._find(1) > 0

    @overload
    def __getitem__(self, index: SupportsIndex) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> list[Turn]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Turn | list[Turn]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        place = operator.index(index)
        place += len(self) if place < 0 else 0
        if not 0 <= place < self._find(place + 1):
            raise IndexError(f"there is no turn {index} among {len(self)}")
        return self._turns(place, place + 1)[0]

    def __iter__(self) -> Iterator[Turn]:
        done = 0
        while (end := min(self._find(done + _BATCH), done + _BATCH)) > done:
            yield from self._turns(done, end)
            done = end

    def __repr__(self) -> str:
        return f"<{len(self)} turns{'' if self.complete else ', and there are more'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Turns, (self._game, self._limit)

    def _find(self, wanted: int) -> int:
        """How many turns are known, after looking for so many."""
        if self._found < (wanted := min(max(wanted, 0), self._limit)):
            self._found = found = min(self._search.find(wanted), self._limit)
            return found
        return self._found

    def _turns(self, start: int, end: int) -> list[Turn]:
        table = self._game._edition.table
        return [Turn(ids, turn_text(ids, table)) for ids in self._search.actions(start, end)]
