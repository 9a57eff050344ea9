"""Cuts a case down to a small position and the few actions that show its difference."""

from collections.abc import Iterator

from msgspec.structs import replace

from nucleum.errors import NucleumError
from nucleum.formats.positions import Position
from nucleum.verify.cases import Case, Difference
from nucleum.verify.lockstep import replay

_MAX_REPLAYS = 400
_REMOVABLE = (
    "railways",
    "buildings",
    "mines",
    "turbines",
    "coal_mines",
    "boats",
    "energized_on_board",
    "technologies",
    "fulfilled",
)


def shrink(difference: Difference) -> Difference:
    """A difference on a case that is no larger, and usually has one action or none."""
    replays = 0
    for smaller in (_with_explicit_chance, _with_later_start, _with_fewer_actions, _with_less):
        candidates = smaller(difference.case)
        while replays < _MAX_REPLAYS and (case := next(candidates, None)):
            replays += 1
            if found := _difference_in(case):
                difference, candidates = found, smaller(found.case)
    return difference


def _difference_in(case: Case) -> Difference | None:
    try:
        return replay(case)
    except NucleumError:
        # The cut left a position that is not valid, or an action that is not legal.
        return None


def _with_explicit_chance(case: Case) -> Iterator[Case]:
    """The case with its draws written out, so that later cuts leave them as they were."""
    if case.options.chance == "sampled":
        options = replace(case.options, chance="explicit")
        yield replace(case, options=options, actions=tuple(case.record().actions))


def _with_later_start(case: Case) -> Iterator[Case]:
    """The case from ever earlier positions: a fault in what the core caches needs some past."""
    kept = 0
    while kept < len(case.actions):
        cut = len(case.actions) - kept
        start = replace(case, actions=case.actions[:cut]).on_oracle().position
        yield replace(case, start=start, actions=case.actions[cut:])
        kept += 1 + kept // 4


def _with_fewer_actions(case: Case) -> Iterator[Case]:
    actions = case.actions
    for length in (8, 4, 3, 2, 1):
        for first in range(len(actions) - length):
            yield replace(case, actions=actions[:first] + actions[first + length :])


def _with_less(case: Case) -> Iterator[Case]:
    if case.start is not None:
        yield from (replace(case, start=start) for start in _emptier(case.start))


def _emptier(position: Position) -> Iterator[Position]:
    """The position without all of one seat's things of a kind."""
    for seat, player in enumerate(position.players):
        for field in filter(lambda field: getattr(player, field), _REMOVABLE):
            players, board = list(position.players), position.board
            players[seat] = replace(player, **{field: ()})
            # What has left a deck must not return to it.
            if field == "railways":
                tiles = (railway.tile for railway in player.railways)
                board = replace(board, removed_tiles=(*board.removed_tiles, *tiles))
            elif field == "fulfilled":
                board = replace(board, removed_contracts=board.removed_contracts + player.fulfilled)
            yield replace(position, players=tuple(players), board=board)
