"""Nothing in a picture overlaps or is cut off. test_browser.py measures the text."""

import cmath
import math
from itertools import combinations

import pytest

from nucleum.render.svg import picture_of
from nucleum.render.svg.parts import Depth
from tests.render.samples import SETS, crowded, early_and_late


def corners(part):
    half = complex(part.block.width, part.block.height) / 2
    centre, turn = complex(part.x, part.y) + half, cmath.rect(1, math.radians(part.angle))
    return [centre + turn * h for h in (half, half.conjugate(), -half, -half.conjugate())]


def overlap(first, second):
    """By the separating axes of two rectangles."""
    for shape in (first, second):
        for side in (shape[1] - shape[0], shape[2] - shape[1]):
            ours, theirs = ([(p / side).real * abs(side) for p in s] for s in (first, second))
            if min(max(ours) - min(theirs), max(theirs) - min(ours)) < 0.15:
                return False
    return True


def within(shape, part):
    right, bottom = part.x + part.block.width, part.y + part.block.height
    return all(part.x <= p.real <= right and part.y <= p.imag <= bottom for p in shape)


def faults(picture):
    at = {depth: [(p, corners(p)) for p in picture.parts if p.depth == depth] for depth in Depth}
    for part, shape in (entry for entries in at.values() for entry in entries):
        if not all(0 <= p.real <= picture.width and 0 <= p.imag <= picture.height for p in shape):
            yield "is cut off", part
    for depth in (Depth.PANEL, Depth.PIECE):
        for (first, ours), (second, theirs) in combinations(at[depth], 2):
            near = abs(first.y - second.y) < first.block.height + second.block.height + 100
            if near and overlap(ours, theirs):
                yield "overlaps", first, second
    for piece, shape in at[Depth.PIECE]:
        for panel, frame in at[Depth.PANEL]:
            if (piece.angle or not within(shape, panel)) and overlap(shape, frame):
                yield "lies across", piece, panel


@pytest.mark.parametrize("name", SETS)
def test_the_built_in_maps(name):
    for game in early_and_late(name):
        picture = picture_of(game)
        assert list(faults(picture)) == []
        assert picture.width < 1800


@pytest.mark.parametrize("spot", [None, [100, 0]])
def test_a_crowded_map_of_ones_own(spot):
    game = crowded(1, spot)
    picture, world = picture_of(game), game.ruleset.map
    assert list(faults(picture)) == []
    things = [*world.urban_sites, *(space for link in world.links for space in link.spaces)]
    assert {thing.name for thing in things} <= {part.block.name for part in picture.parts}


def test_the_check_sees_each_kind_of_fault():
    picture = picture_of(early_and_late("saxony-2")[0])
    site = next(part for part in picture.parts if part.block.name == "Leipzig 1")
    for moved, fault in (
        (site._replace(x=site.x + 20), "overlaps"),
        (site._replace(x=site.x - 20), "lies across"),
        (site._replace(x=-1), "is cut off"),
    ):
        parts = [moved if part is site else part for part in picture.parts]
        assert [found[0] for found in faults(picture._replace(parts=parts))] == [fault]
