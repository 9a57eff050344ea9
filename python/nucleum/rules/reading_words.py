"""Reads counts, and takes the words of the menus back to the notation of effects."""

import re
from typing import Any, get_args

from msgspec.structs import replace

from nucleum.errors import InvalidData
from nucleum.rules.counts import Buildings, Cities, Colors, Count, Markers, Mines, Pieces
from nucleum.rules.notation import count_text
from nucleum.rules.suggestions import did_you_mean
from nucleum.rules.terms import Color, Icon
from nucleum.util.spelling import shorten

_ANY_MINES = "mines/coal"
"""Stands for "mines or coal mines", whose "or" joins no effects."""

_NOTATION = {
    r"(?<=[0-9]) ?electricity\b": "",
    r"\bcontract with double rewards?\b": "contract x2",
    r"\btake (?:two|2) tiles\b": "tile x2",
    r"\btake (?:a|one|1) tile\b": "tile",
    r"\bplace a boat\b": "boat",
    r"\bincome of any kind\b": "any income",
    r"\bmines? or coal mines?\b": _ANY_MINES,
    r"(?<=[0-9]) or higher\b": " or-higher",
}


def as_notation(text: str) -> str:
    """Undoes `effect_words` and `half_words` of `wording.effects`. Notation stays as it is."""
    text = " ".join(text.split())
    if found := re.fullmatch(r"one of ([^:]+?) ?: ?([^;]+)((?:; ?or [^;]+)*)", text, re.IGNORECASE):
        shared = (f"{first.strip()} {found[2]}" for first in found[1].split(","))
        text = " or ".join(shared) + found[3].replace(";", " ")
    for pattern, notation in _NOTATION.items():
        text = re.sub(pattern, notation, text, flags=re.IGNORECASE)
    return text


def _singular(words: str) -> str:
    return re.sub(r"s\b", "", re.sub(r"ies\b", "y", words.lower()))


def _counts() -> dict[str, Any]:
    plain = (kind() for kind in get_args(Count) if kind not in (Cities, Colors, Markers))
    counts = {count_text(count): count for count in plain} | {_ANY_MINES: Mines(coal=True)}
    for icon in (None, *Icon):
        for energized in (False, True):
            buildings = Buildings(icon=icon, energized=energized)
            counts[count_text(buildings)] = buildings
    return counts


_COUNTS = _counts()
# The menus call "factory buildings" Factories.
_BY_SINGULAR = {
    _singular(words): count
    for text, count in _COUNTS.items()
    for words in (text, re.sub(f"({'|'.join(Icon)}) buildings", r"\1", text))
}
_PIECES = re.compile(
    rf"(.+?)( on (?:a )?red sites?)?(?: in (?:an? )?({'|'.join(Color)}) cit(?:y|ies))?"
    r"(?: in (.+?))?(?: in (.+))?",
    re.IGNORECASE,
)


def parse_count(text: str) -> Count:
    """The inverse of `notation.count_text`. One place alone is read as a city."""
    if found := re.fullmatch(r"markers? on ([0-9]{1,2}) or-higher", text, re.IGNORECASE):
        return Markers(int(found[1]))
    if found := re.fullmatch(r"city colou?rs? with (.+)", text, re.IGNORECASE):
        return Colors(_pieces(found[1]))
    if found := re.fullmatch(r"cit(?:y|ies) with (?:([1-3]) )?(.+)", text, re.IGNORECASE):
        return Cities(_pieces(found[2]), int(found[1] or 1))
    count: Count | None = _BY_SINGULAR.get(_singular(text))
    return _pieces(text) if count is None else count


def _pieces(text: str) -> Pieces:
    found = _PIECES.fullmatch(text)
    pieces = _BY_SINGULAR.get(_singular(found[1])) if found else None
    if not found or not isinstance(pieces, Pieces):
        raise InvalidData(f"there is no count {shorten(text)!r}{did_you_mean(text, _COUNTS)}")
    color = Color(found[3].lower()) if found[3] else None
    return replace(pieces, red=bool(found[2]), color=color, city=found[4], region=found[5])
