"""A Recharge turn, and the Genius's Specializations."""

from nucleum.baron.baron import Baron
from nucleum.baron.patrons import (
    BOOKKEEPER,
    DEVELOPMENT,
    GENIUS,
    GENIUS_TILES,
    GOVERNOR,
    INDUSTRIALIZATION,
)
from nucleum.rules.solo import SPECIALIZATIONS, Job

MARKERS = 4
"""The first is placed in the setup."""


def recharge(baron: Baron, why: str) -> None:
    table, stopblock = baron.table, baron.facts.stopblock
    thaler, workers, vp = (3, 2, 4) if baron.facts.solo.sly else (4, 3, 0)
    workers += baron.patron == BOOKKEEPER
    baron.note("recharges", rule=why)
    baron.gain("income", "its income", thaler=thaler, workers=workers, vp=vp)
    _place_marker(baron)
    table.discard_contracts()
    table.set_queue([*(tile for tile in table.queue if tile != stopblock), stopblock])
    if baron.patron == GENIUS:
        table.push(Job.SPECIALIZE)


def specialize(baron: Baron) -> None:
    table, faces = baron.table, baron.faces
    unused = [card for card in range(len(SPECIALIZATIONS)) if not table.specializations >> card & 1]
    if not unused:
        return
    card = baron.draw("draw_specialization", unused)
    table.specialize(card)
    baron.note("draws the Specialization {}", SPECIALIZATIONS[card], rule="the Genius")
    if 1 << card == INDUSTRIALIZATION:
        baron.gain("patron", "the Industrialization Specialization", workers=2)
    if 1 << card == DEVELOPMENT:
        tiles = [faces.tile_index[name] for name in GENIUS_TILES if name in faces.tile_index]
        queue = [tile for tile in tiles if table.unseen_tiles >> tile & 1] + table.queue
        table.set_queue(queue)
        table.push(Job.SHUFFLE, queue[0])


def _place_marker(baron: Baron) -> None:
    """It serves only King's Day: no Nucleum and no Technology comes with it."""
    table, track, markers = baron.table, baron.facts.track, baron.table.markers
    if len(markers) == MARKERS:
        return
    stride = 8 if baron.patron == GOVERNOR else 6
    space = track[min(track.index(markers[-1]) + stride, len(track) - 1)]
    baron.note("places a marker on {}", space, rule=f"{stride} spaces above its last")
    if baron.patron == GOVERNOR and space == track[-1]:
        baron.gain("patron", "the Governor has reached the top", vp=9)
    table.place_marker(space)
