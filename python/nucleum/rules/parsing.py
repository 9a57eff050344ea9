"""Reads the text of an effect: the inverse of `notation.effect_text`."""

import re
from typing import Any

from nucleum.errors import InvalidData
from nucleum.rules.effects import (
    Choice,
    CopyTechnology,
    Effect,
    ForEach,
    Gain,
    GainTiles,
    May,
    Pay,
    Sequence,
    Unlock,
)
from nucleum.rules.notation import ACTION_WORDS, GAIN_UNITS, MODIFIER_WORDS
from nucleum.rules.reading_words import as_notation, parse_count
from nucleum.rules.suggestions import did_you_mean
from nucleum.rules.terms import Icon
from nucleum.util.spelling import shorten

MAX_LENGTH = 400
MAX_DEPTH = 8
MAX_AMOUNT = 40

_ACTIONS: dict[str, Any] = {word: kind for kind, word in ACTION_WORDS.items()}
_UNITS = {singular: field for field, (singular, _) in GAIN_UNITS.items()}
_FIRST_WORDS = (*_ACTIONS, "level", "copy", "gain", "pay", "may", "nothing")
_PLURAL = re.compile(r"\b(thaler|worker|uranium|achievement|vp|income|tile)s\b")
_VALUES = {"icon": f"({'|'.join(Icon)})"}
_MODIFIERS = {
    field: re.compile(re.escape(words).replace(r"\{\}", _VALUES.get(field, "([0-9]+)")) + "(?: |$)")
    # Longest first, so that "+1 uranium" is not read as "+1".
    for field, words in sorted(MODIFIER_WORDS.items(), key=lambda item: -len(item[1]))
}


def parse_effect(text: str) -> Effect:
    """The effect with this text, or `InvalidData`.

    It may be worded as in the menus. Letter case, spaces, plurals and the order of amounts and
    modifiers do not matter.
    """
    try:
        if len(text) > MAX_LENGTH:
            raise InvalidData(f"it is longer than the limit of {MAX_LENGTH} characters")
        return _effect(re.findall(r"[(),]|[^\s(),]+", as_notation(text)), 0)
    except InvalidData as error:
        raise InvalidData(f"{shorten(text)!r} is not an effect: {error.cause}") from None


def _effect(words: list[str], depth: int) -> Effect:
    if depth > MAX_DEPTH:
        raise InvalidData(f"it nests deeper than the limit of {MAX_DEPTH} levels")
    parts, joints = _split(words)
    if not joints:
        return _single(words, depth)
    if len(joints) > 1 or any(part[0].lower() in ("may", "pay") for part in parts[:-1]):
        raise InvalidData("it can be read in two ways; add parentheses")
    inner = tuple(_single(part, depth) for part in parts)
    return Choice(inner) if "or" in joints else Sequence(inner)


def _split(words: list[str]) -> tuple[list[list[str]], set[str]]:
    """The parts between each "or" and "then" outside parentheses, and the joints found."""
    parts: list[list[str]] = [[]]
    joints = set()
    level = 0
    for word in words:
        level += (word == "(") - (word == ")")
        if level < 0:
            break
        if level == 0 and word.lower() in ("or", "then"):
            joints.add(word.lower())
            if parts[-1][-1:] == [","]:
                parts[-1].pop()
            parts.append([])
        else:
            parts[-1].append(word)
    if level:
        raise InvalidData("its parentheses do not match")
    if not all(parts):
        raise InvalidData("a part is missing" if joints else "it is empty")
    return parts, joints


def _single(words: list[str], depth: int) -> Effect:
    lowered = [word.lower() for word in words]
    if words[0] == "(" and words[-1] == ")":
        return _effect(words[1:-1], depth + 1)
    if lowered[0] == "may":
        return May(_operand(words[1:], depth))
    if lowered[0] == "pay":
        end = lowered.index("for") if "for" in lowered else 0
        if not (price := re.fullmatch(r"pay ([0-9]+) thaler", _phrase(words[:end]))):
            raise InvalidData("write a payment as 'pay 1 thaler for ...'")
        return Pay(_amount(price[1]), _operand(words[end + 1 :], depth))
    if {"(", ")", ","} & set(words):
        raise InvalidData("join amounts with '+', and effects with 'or' or ', then'")
    if lowered[0] == "gain":
        if lowered[1:2] not in (["tiles"], ["tile"]) or len(words) < 3:
            raise InvalidData("write 'gain tiles XB1 XB2', or an amount alone, as '2 thaler'")
        return GainTiles(tuple(words[2:]))
    if "for" in lowered and lowered[(end := lowered.index("for")) + 1 :][:1] == ["each"]:
        return ForEach(parse_count(" ".join(words[end + 2 :])), _amounts(_phrase(words[:end])))
    return _simple(_phrase(words))


def _amounts(text: str) -> Gain:
    return Gain() if text == "nothing" else _gain(text.removeprefix("+"))


def _operand(words: list[str], depth: int) -> Effect:
    """What follows "may" or "for". It is one level down, with or without parentheses."""
    return _effect(words, depth + (words[:1] != ["("]))


def _phrase(words: list[str]) -> str:
    """The words spaced as `effect_text` spaces modifiers, in lower case and in the singular."""
    text = " ".join(words).lower().translate({0x2212: "-", 0x2013: "-", 0xD7: "x"})
    text = re.sub(r"(?<=[0-9])(?=[a-z])|(?<=level)(?=[0-9])", " ", text)
    text = re.sub(r" ?([+-]|x(?= ?[0-9])) ?", r" \1", text)
    return _PLURAL.sub(r"\1", text).strip()


def _simple(text: str) -> Effect:
    first, _, rest = text.partition(" ")
    if text == "nothing":
        return Gain()
    for word in _ACTIONS:
        if f"{text} ".startswith(f"{word} "):
            return _action(word, text[len(word) + 1 :])
    if first == "copy":
        if not (level := re.fullmatch(r"level ([123]) technolog(?:y|ies)", rest)):
            raise InvalidData("write 'copy level 1 technology', with a level from 1 to 3")
        return CopyTechnology(int(level[1]))
    if first == "level":
        if not (level := re.fullmatch(r"([123]) technolog(?:y|ies)( without vp)?", rest)):
            raise InvalidData("write 'level 1 technology', with a level from 1 to 3")
        return Unlock(int(level[1]), required=bool(level[2]))
    if re.match(r"\+?[0-9]", text):
        return _amounts(text)
    hint = did_you_mean(first, _FIRST_WORDS) or "; start with an amount or an action"
    raise InvalidData(f"no effect starts with {shorten(first)!r}{hint}")


def _gain(text: str) -> Gain:
    amounts: dict[str, int] = {}
    for part in text.split("+"):
        if not (found := re.fullmatch(r"([0-9]+) (.+)", part.strip())):
            raise InvalidData("each part needs an amount and a unit, as '2 thaler + 1 worker'")
        digits, unit = found.groups()
        if unit not in _UNITS:
            hint = did_you_mean(unit, _UNITS) or f"; the units are {', '.join(_UNITS)}"
            raise InvalidData(f"there is no unit {shorten(unit)!r}{hint}")
        if _UNITS[unit] in amounts:
            raise InvalidData(f"it names {unit} twice")
        amounts[_UNITS[unit]] = _amount(digits)
    return Gain(**amounts)


def _action(word: str, rest: str) -> Effect:
    kind = _ACTIONS[word]
    values: dict[str, int | bool | Icon] = {}
    while rest:
        matches = ((field, pattern.match(rest)) for field, pattern in _MODIFIERS.items())
        field, found = next(((f, match) for f, match in matches if match), ("", None))
        if found is None or field not in kind.__struct_fields__:
            known = ", ".join(map(_pattern, kind.__struct_fields__)) or "nothing more"
            raise InvalidData(f"{word} takes {known}, not {shorten(rest)!r}")
        if field in values:
            raise InvalidData(f"it has {_pattern(field)} twice")
        if field == "icon":
            values[field] = Icon(found[1])
        else:
            values[field] = _amount(found[1]) if found.groups() else True
        rest = rest[found.end() :]
    effect: Effect = kind(**values)
    return effect


def _pattern(field: str) -> str:
    return repr(MODIFIER_WORDS[field].format("ICON" if field == "icon" else "N"))


def _amount(digits: str) -> int:
    if int(digits) > MAX_AMOUNT:
        raise InvalidData(f"an amount is at most {MAX_AMOUNT}")
    return int(digits)
