"""The only place where a seat's Thaler, Workers, Uranium, Achievements and VP change."""

from collections.abc import Mapping
from typing import get_args

from nucleum.formats.events import Resource
from nucleum.formats.positions import MAX_HELD
from nucleum.oracle.state import State

_RESOURCES: tuple[Resource, ...] = get_args(Resource)


def change(
    state: State,
    seat: int,
    cause: str,
    *,
    thaler: int = 0,
    workers: int = 0,
    cubes: Mapping[int, int] | None = None,
    achievements: int = 0,
    vp: int = 0,
) -> None:
    """Add these signed amounts, and tell them. `cubes` is Uranium, by the row of its Mine.

    Each Worker that the reserve lacks is a Thaler instead. `ending.gain_vp` also checks the flag.
    """
    player, cubes = state.players[seat], cubes or {}
    lacking = max(0, workers - state.reserve(seat))
    thaler, workers = thaler + lacking, workers - lacking
    thaler = min(thaler, MAX_HELD - player.thaler)
    achievements = min(achievements, MAX_HELD - player.achievements)
    vp = min(vp, MAX_HELD - player.vp)
    player.thaler += thaler
    player.workers += workers
    for row, count in cubes.items():
        player.mines[row].uranium += count
    player.achievements += achievements
    player.vp += vp
    _tell(state, seat, cause, thaler, workers, sum(cubes.values()), achievements, vp)


def tell_starting_holdings(state: State) -> None:
    for seat, player in enumerate(state.players):
        _tell(state, seat, "setup", *(getattr(player, resource) for resource in _RESOURCES))


def _tell(state: State, seat: int, cause: str, *amounts: int) -> None:
    for resource, amount in zip(_RESOURCES, amounts, strict=True):
        if amount:
            state.tell("change", seat, resource=resource, amount=amount, cause=cause)
