"""The names that refer to entries, in any of their spellings."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from nucleum.errors import each_of
from nucleum.rules.places import Place, fault
from nucleum.rules.suggestions import did_you_mean
from nucleum.util.spelling import fold, shorten

_DASH = re.compile(" ?[-\u2010-\u2015\u2212] ?")


def name_key(name: str) -> str:
    """What all spellings of a name have in common."""
    return _DASH.sub("-", fold(name))


def field_key(spelling: str) -> str:
    """As `name_key`, for the keys of the format, which are written with underscores."""
    return name_key(spelling).replace("-", "_").replace(" ", "_").replace("colour", "color")


def link_ends(name: str) -> Iterator[tuple[str, str]]:
    """Each way to read a link's name as two cities; a city's own name may hold a dash."""
    for dash in _DASH.finditer(name):
        yield name[: dash.start()], name[dash.end() :]


class Names:
    """The names of one kind of thing, found by any spelling."""

    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self._kind = kind
        self._by_key = {name_key(name): name for name in names}

    def get(self, spelling: str) -> str | None:
        """The name that is meant, if there is one."""
        return self._by_key.get(name_key(spelling))

    def find(self, spelling: str, place: Place) -> str:
        """The name that is meant, or `InvalidData` at the place."""
        if (name := self.get(spelling)) is None:
            raise fault(place, self.unknown(spelling), spelling)
        return name

    def find_all(self, spellings: Iterable[str], place: Place) -> tuple[str, ...]:
        """The names that are meant by the list at the place."""
        return each_of(partial(self.find, each, (*place, i)) for i, each in enumerate(spellings))

    def unknown(self, spelling: str) -> str:
        """Says that nothing has this name, and what may have been meant."""
        names = self._by_key.values()
        hint = did_you_mean(spelling, names)
        if not hint and 0 < len(names) <= 12:
            hint = f"; use one of {', '.join(names)}"
        return f"there is no {self._kind} {shorten(spelling)!r}{hint}"
