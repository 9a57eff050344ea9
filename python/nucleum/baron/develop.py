"""The Baron's Develop action."""

from collections.abc import Iterable, Iterator

from nucleum.baron.baron import Baron
from nucleum.baron.bits import Bits
from nucleum.baron.patrons import DEVELOPMENT, MARKETEER
from nucleum.rules.solo import Job

SLY_HOARD = 8
"""With so many tiles behind the stopblock, a Sly Baron boxes the tiles that it takes."""


def develop(baron: Baron) -> None:
    if baron.patron == MARKETEER:
        start_marketeers_action(baron)
        return
    take_tiles(baron, 2)


def start_marketeers_action(baron: Baron) -> None:
    """In place of a Develop or a Contract action: one tile, then a Contract and 2 VP."""
    baron.table.set_acted(True)
    baron.table.push(Job.MARKETEER_CONTRACT)
    take_tiles(baron, 1)


def take_tiles(baron: Baron, most: int) -> None:
    table, tiles, queue = baron.table, baron.faces.tiles, baron.table.queue
    if not table.market:
        baron.forfeit("Develop", "the market is empty")
        return
    behind = len(queue) - 1 - queue.index(baron.facts.stopblock)
    boxing = baron.facts.solo.sly and behind >= SLY_HOARD

    taken: list[int] = []
    for tile, rule in _picks(baron, boxing):
        table.take_tile(tile)
        taken.append(tile)
        baron.note("boxes {}" if boxing else "takes {}", tiles[tile].name, rule=rule)
        if len(taken) == most:
            break
    if boxing:
        baron.gain("develop", "a Sly Baron has enough tiles", workers=1, vp=2)
    else:
        table.set_queue(taken + queue)
    if table.specializations & DEVELOPMENT and (market := table.market):
        table.take_tile(market[-1])
        baron.note("boxes {}", tiles[market[-1]].name, rule="the Development Specialization")
    table.set_acted(True)
    table.push_market_refill()


def _picks(baron: Baron, boxing: bool) -> Iterator[tuple[int, str]]:
    """Each step looks at the market as the steps before have left it."""
    table, tiles = baron.table, baron.faces.tiles
    for among, rule in (
        ("queue", "the cheapest tile with a main action that it has at most once"),
        ("market", "the cheapest tile with a main action that the market shows once"),
    ):
        market = table.market
        common = _shown_twice(baron, table.queue if among == "queue" else market)
        if rare := [tile for tile in market if tiles[tile].main_actions & ~common]:
            yield rare[-1], rule
    for _ in range(1 + boxing):
        if market := table.market:
            yield market[-1], "the cheapest tile"


def _shown_twice(baron: Baron, group: Iterable[int]) -> Bits:
    """The main actions that two or more of these tiles show."""
    once = twice = 0
    for tile in group:
        actions = baron.faces.tiles[tile].main_actions
        twice |= once & actions
        once |= actions
    return twice
