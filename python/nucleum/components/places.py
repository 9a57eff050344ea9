"""Places in a component file, and the names that refer to entries."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from nucleum.errors import InvalidData
from nucleum.rules.suggestions import did_you_mean
from nucleum.spelling import fold, shorten

Place: TypeAlias = tuple[str | int, ...]
"""Keys and list indices, from the top of the file."""

_DASH = re.compile(" ?[-\u2010-\u2015\u2212] ?")


def place_text(place: Place) -> str:
    """The place as a dotted key, as `buildings."Factory I".benefit[0]`."""
    text = ""
    for step in place:
        if isinstance(step, int):
            text += f"[{step}]"
        elif re.fullmatch(r"[\w-]{1,60}", step):
            text += f".{step}"
        else:
            text += "." + json.dumps(shorten(step), ensure_ascii=not step.isprintable())
    return text.removeprefix(".")


def fault(place: Place, cause: str) -> InvalidData:
    """The error for a fault at this place."""
    return InvalidData(cause, place_text(place) or None)


def name_key(name: str) -> str:
    """What all spellings of a name have in common."""
    return _DASH.sub("-", fold(name))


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
            raise fault(place, self.unknown(spelling))
        return name

    def find_all(self, spellings: Iterable[str], place: Place) -> tuple[str, ...]:
        """The names that are meant by the list at the place."""
        return tuple(self.find(spelling, (*place, i)) for i, spelling in enumerate(spellings))

    def unknown(self, spelling: str) -> str:
        """Says that nothing has this name, and what may have been meant."""
        names = self._by_key.values()
        hint = did_you_mean(spelling, names)
        if not hint and 0 < len(names) <= 12:
            hint = f"; use one of {', '.join(names)}"
        return f"there is no {self._kind} {shorten(spelling)!r}{hint}"
