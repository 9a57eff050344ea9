"""The market of Action tiles: the Develop action, single tiles as rewards, and the deck."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.decisions import Draw, Stream, one_move_each
from nucleum.oracle.ending import meet_end_condition
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.steps import OfferRailway, RefillMarket, Step
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Develop, TakeTile

SECOND_TILE_FEE = 2


@dataclass(frozen=True)
class Buying(UnderWay):
    kind = "market"
    effect: Develop | TakeTile
    tiles: tuple[str, ...] = ()
    closed: bool = False

    def is_chosen(self, state: State) -> bool:
        return self.closed

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.tiles:
            yield "done", replace(self, closed=True)
        last = bool(self.tiles) or isinstance(self.effect, TakeTile)
        for tile in state.board.market:
            if tile is not None and tile not in self.tiles:
                yield f"buy {tile}", replace(self, tiles=(*self.tiles, tile), closed=last)

    def cost(self, state: State) -> Cost:
        prices = state.ruleset.side_board.market_prices
        total = sum(prices[state.board.market.index(tile)] for tile in self.tiles)
        total += SECOND_TILE_FEE * (len(self.tiles) - 1)
        return Cost(thaler=max(0, total - self.effect.discount))

    def carry_out(self, state: State) -> None:
        market = state.board.market
        state.players[self.seat].pool.update(self.tiles)
        staying = [tile for tile in market if tile is not None and tile not in self.tiles]
        market[:] = [*[None] * (len(market) - len(staying)), *staying]

        steps: list[Step] = [RefillMarket(self.seat)]
        if isinstance(self.effect, TakeTile) and self.effect.railway:
            steps.append(OfferRailway(self.seat, self.tiles[0]))
        state.push(*steps)


def seen_tiles(state: State) -> set[str]:
    """The tiles that are anywhere in the position."""
    seen = {tile for tile in state.board.market if tile} | state.board.removed_tiles
    for player in state.players:
        seen.update(player.pool, player.played, (r.tile for r in player.railways.values()))
    return seen


def _deck(state: State) -> dict[str, int]:
    """Each tile that could be drawn next, with its weight.

    Every unseen Base tile is in the deck, but only some of the unseen advanced ones are.
    """
    seen, tiles = seen_tiles(state), state.ruleset.tiles
    base = {tile.name for tile in tiles if tile.deck == "base"}
    advanced = {tile.name for tile in tiles if tile.deck == "advanced"}
    advanced_left = state.ruleset.setup.advanced_tiles - len(advanced & seen)
    weights = dict.fromkeys(base - seen, max(len(advanced - seen), 1))
    if advanced_left:
        weights |= dict.fromkeys(advanced - seen, advanced_left)
    return weights


def draw_tile(state: State, then: Callable[[], None] = lambda: None) -> Draw:
    """A draw into the market's rightmost empty slot."""
    market, deck = state.board.market, _deck(state)

    def deal(tile: str) -> None:
        market[max(slot for slot, held in enumerate(market) if held is None)] = tile
        then()

    weights = {f"draw {tile}": weight for tile, weight in deck.items()}
    return Draw(Stream.TILES, one_move_each("draw", deck, deal), weights)


def refill_market(state: State, step: RefillMarket) -> Draw | None:
    def check_deck() -> None:
        if not _deck(state):
            meet_end_condition(state, step.seat, "tiles")

    if None in state.board.market and _deck(state):
        return draw_tile(state, then=check_deck)
    state.drop_step()
    return None
