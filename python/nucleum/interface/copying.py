"""Copying and pickling a game of either engine, and reading it while another thread plays."""

from collections.abc import Callable
from copy import deepcopy
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from nucleum.util.locking import Method


def atomic_read(read: Method) -> Method:
    """For a method that reads a game several times: all of its reads show the same position."""

    @wraps(read)
    def at_one_position(self: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return self._read_atomically(lambda game: read(game, *arguments, **keywords))

    return cast(Method, at_one_position)


class Copying:
    """Every kind of copy has the attributes that a subclass has added."""

    __slots__ = ()
    _ENGINE_SLOTS: ClassVar[tuple[str, ...]] = ()

    if TYPE_CHECKING:
        # An engine supplies these.

        def _read_atomically(self, read: Callable[[Self], Any]) -> Any:
            """What `read` gives for this game or a copy, in which no other thread can play."""

        @classmethod
        def _unpickle(cls, record: bytes) -> Self:
            """The game in a record's JSON, replayed without the methods of any subclass."""

        def _pickled(self) -> tuple[Any, ...]: ...
        def clone(self) -> Self: ...

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._unpickle, self._pickled(), self.__getstate__()

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.clone()
        if (state := self.__getstate__()) is not None:
            twin.__setstate__(deepcopy(state, memo))
        return twin

    def __getstate__(self) -> Any:
        """A subclass's attributes, in the form that `object.__getstate__` gives them."""
        state: Any = object.__getstate__(self)
        if not isinstance(state, tuple):
            return state
        slots = {name: value for name, value in state[1].items() if name not in self._ENGINE_SLOTS}
        return (state[0], slots) if slots else state[0]

    def __setstate__(self, state: Any) -> None:
        attributes, slots = state if isinstance(state, tuple) else (state, {})
        if attributes:
            vars(self).update(attributes)
        for name, value in slots.items():
            object.__setattr__(self, name, value)

    def _share_attributes(self, twin: Self) -> Self:
        """Gives a new copy this game's attributes, even those that a subclass does not pickle."""
        Copying.__setstate__(twin, Copying.__getstate__(self))
        return twin
