"""Sets of indices as the bits of an int, which keeps a solo game fast."""

from collections.abc import Iterable
from typing import TypeAlias

Bits: TypeAlias = int
"""Bit n is set if the n-th thing of its kind in the ruleset is a member."""


def bits(indices: Iterable[int]) -> Bits:
    total = 0
    for index in indices:
        total |= 1 << index
    return total


def members(group: Bits) -> list[int]:
    """Ascending."""
    found = []
    while group:
        lowest = group & -group
        found.append(lowest.bit_length() - 1)
        group ^= lowest
    return found


def first(group: Bits) -> int:
    """The lowest member of a set that has one."""
    return (group & -group).bit_length() - 1
