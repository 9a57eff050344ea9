"""Checks the player board and the side board."""

from collections.abc import Iterable

from nucleum.editions.validation.checks import (
    check_count,
    check_distinct,
    check_known,
    check_numbers,
    check_range,
)
from nucleum.rules.content import Contract
from nucleum.rules.places import fault
from nucleum.rules.ruleset import PlayerBoard, SideBoard
from nucleum.rules.terms import PURPLE_DECK

MARKET_SLOTS = 5
SEGMENTS = 4


def check_player_board(board: PlayerBoard) -> None:
    """The board has the shape that the core expects."""
    place = ("player_board",)
    check_range(board.tile_slots, 1, 16, (*place, "tile_slots"))
    check_count(board.contract_rewards, 4, 4, "Contract spaces", (*place, "contract_rewards"))
    check_count([row for row in board.rows if not row.extension], 4, 4, "rows", (*place, "rows"))
    check_count(board.rows, 4, 5, "rows with the extension", (*place, "rows"))
    _check_extraction(board)
    for number, row in enumerate(board.rows, 1):
        check_range(row.capacity, 1, 7, (*place, "rows", str(number), "capacity"))
    tracks = {name: getattr(board.income, name) for name in board.income.__struct_fields__}
    lengths = [len(track) for track in tracks.values()]
    usual = max(lengths, key=lengths.count)
    for name, track in tracks.items():
        at = (*place, "income", name)
        check_count(track, 2, 32, "steps", at)
        if len(track) != usual:
            raise fault(at, f"must be as long as the other tracks: {usual}, not {len(track)}")
    check_numbers(board, place)


def _check_extraction(board: PlayerBoard) -> None:
    place = ("player_board", "extraction")
    check_range(board.extraction_slots, 0, 4, (*place, "slots"))
    check_count(board.borders, 0, 8, "borders", (*place, "borders"))
    for border in board.borders:
        first, second = border.slots
        if not 1 <= first < second <= board.extraction_slots:
            raise fault(
                (*place, "borders", f"{first}-{second}"),
                f"must join two of the {board.extraction_slots} slots, the lower one first",
            )


def check_side_board(board: SideBoard, contracts: Iterable[Contract]) -> None:
    """The market, the Milestone track and the Purple groups are whole."""
    place = ("side_board",)
    prices = board.market_prices
    check_count(prices, MARKET_SLOTS, MARKET_SLOTS, "prices", (*place, "market_prices"))
    _check_segments(board)
    _check_tiers(board)
    _check_purple_groups(board, [c.name for c in contracts if c.deck is PURPLE_DECK])
    check_numbers(board, place)


def _check_segments(board: SideBoard) -> None:
    place = ("side_board", "segments")
    check_count(board.segments, SEGMENTS, SEGMENTS, "segments", place)
    previous = 0
    for number, segment in enumerate(board.segments, 1):
        at = (*place, str(number))
        if segment.first <= previous:
            raise fault((*at, "first"), f"must be above {previous}, so that the segments ascend")
        check_range(segment.last, segment.first, 63, (*at, "last"))
        previous = segment.last


def _check_tiers(board: SideBoard) -> None:
    place = ("side_board", "tiers")
    check_count(board.tiers, 6, 6, "tiers", place)
    previous = 0
    for i, tier in enumerate(board.tiers):
        check_count(tier, 1, 63, "spaces", (*place, i))
        for j, space in enumerate(tier):
            if space <= previous:
                raise fault((*place, i, j), f"must be above {previous}, so that the spaces ascend")
            if not any(segment.first <= space <= segment.last for segment in board.segments):
                raise fault((*place, i, j), f"space {space} lies in no segment")
            previous = space


def _check_purple_groups(board: SideBoard, purple: list[str]) -> None:
    place = ("side_board", "purple_groups")
    check_count(board.purple_groups, 3, 3, "groups", place)
    for i, group in enumerate(board.purple_groups):
        check_count(group, 1, len(purple), "Contracts", (*place, i))
        check_known(group, purple, "Purple Contract", (*place, i))
    grouped = [name for group in board.purple_groups for name in group]
    check_distinct(grouped, place)
    if missing := [name for name in purple if name not in grouped]:
        raise fault(place, f"no group holds {', '.join(missing)}")
