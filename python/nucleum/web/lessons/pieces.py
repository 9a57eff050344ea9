"""Pieces for the lessons' positions, as docs/appendix/positions.md spells them."""

from typing import Any

Piece = dict[str, Any]


def building(name: str, site: str, energized: bool = False) -> Piece:
    return {"building": name, "site": site, "energized": energized}


def railway(tile: str, space: str, turned: bool = False) -> Piece:
    return {"tile": tile, "space": space, "reversed": turned}


def mine(uranium: int) -> Piece:
    return {"site": "Chemnitz mine 1", "uranium": uranium}


TURBINE = {"site": "Grimma turbine 1"}
TO_LEIPZIG = railway("SA2", "Leipzig-Grimma 1", turned=True)
TO_CHEMNITZ = railway("SA3", "Grimma-Chemnitz 2", turned=True)
BOTH_LIT = [building("Residence I", "Grimma 1", True), building("Factory I", "Leipzig 4", True)]

RIVAL = {"buildings": [building("Factory I", "Riesa 1")]}
RIVAL_WITH_RAILWAY = RIVAL | {"railways": [railway("SB1", "Grimma-Chemnitz 1")]}
