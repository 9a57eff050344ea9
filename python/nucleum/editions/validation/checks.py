"""The checks that recur throughout a ruleset."""

from collections.abc import Collection, Iterable, Sized

import msgspec

from nucleum.rules.declaration import Declaration
from nucleum.rules.places import MAX_NAME_LENGTH, Place, fault
from nucleum.rules.suggestions import did_you_mean
from nucleum.util.spelling import fold, shorten

MAX_NUMBER = 99
MAX_AMOUNT = 40
MAX_PERCENT = 100


def check_count(items: Sized, fewest: int, most: int, what: str, place: Place) -> None:
    """There are from `fewest` to `most` items."""
    if not fewest <= len(items) <= most:
        bound = f"at least {fewest}" if len(items) < fewest else f"at most {most}"
        wanted = f"exactly {most}" if fewest == most else bound
        raise fault(place, f"the number of {what} must be {wanted}, not {len(items)}")


def check_range(number: int, lowest: int, highest: int, place: Place) -> None:
    """The number lies within the bounds."""
    if not lowest <= number <= highest:
        raise fault(place, f"must be from {lowest} to {highest}, not {number}")


def check_name(name: str, place: Place) -> None:
    """The name can be shown, and typed as part of an action."""
    shown = repr(shorten(name))
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise fault(place, f"the name {shown} must have 1 to {MAX_NAME_LENGTH} characters")
    if not name.isprintable() or not fold(name) or name != " ".join(name.split()):
        raise fault(place, f"the name {shown} holds stray spaces or an invisible character")


def check_distinct(names: Iterable[str], place: Place) -> None:
    """No two names are spellings of one another."""
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise fault(place, f"{name!r} occurs twice")
        seen.add(fold(name))


def check_known(names: Iterable[str], known: Collection[str], kind: str, place: Place) -> None:
    """Each name is a known one."""
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known)
            raise fault(place, f"there is no {kind} {shorten(name)!r}{hint}", name)


def check_numbers(value: object, place: Place, highest: int = MAX_NUMBER) -> None:
    """Every number in the value is small. Constructors do not enforce the declared bounds."""
    if isinstance(value, int):
        check_range(value, 0, highest, place)
    elif isinstance(value, tuple):
        for i, item in enumerate(value):
            check_numbers(item, (*place, getattr(item, "name", i)), highest)
    elif isinstance(value, msgspec.Struct):
        limit = MAX_AMOUNT if isinstance(value, Declaration) else MAX_NUMBER
        for field in value.__struct_fields__:
            check_numbers(
                getattr(value, field), (*place, field), MAX_PERCENT if field == "at" else limit
            )
