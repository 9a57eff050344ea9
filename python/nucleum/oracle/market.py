"""The market of Action tiles: the Develop action, single tiles as rewards, and the deck."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.abilities import modifiers, note_modifiers
from nucleum.oracle.decisions import Draw, Stream, one_move_each
from nucleum.oracle.ending import meet_end_condition
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.steps import OfferRailway, RefillMarket, Step
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Develop, TakeTile
from nucleum.rules.fixed import SECOND_TILE_FEE


@dataclass(frozen=True)
class Buying(UnderWay):
    kind, cause = "market", "develop"
    effect: Develop | TakeTile
    tiles: tuple[str, ...] = ()
    closed: bool = False

    def is_chosen(self, state: State) -> bool:
        return self.closed

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        takes_two = isinstance(self.effect, Develop) or self.effect.double
        last = bool(self.tiles) or not takes_two
        on_sale = [tile for tile in state.board.market if tile is not None]
        if isinstance(self.effect, TakeTile) and self.effect.rightmost:
            on_sale = on_sale[-1:]
        buys = {
            f"buy {tile}": replace(self, tiles=(*self.tiles, tile), closed=last)
            for tile in on_sale
            if tile not in self.tiles
        }
        # Only a Develop may stop short of a second tile that it can afford.
        if self.tiles and (
            isinstance(self.effect, Develop) or not any(b.can_finish(state) for b in buys.values())
        ):
            yield "done", replace(self, closed=True)
        yield from buys.items()

    def cost(self, state: State) -> Cost:
        prices = state.ruleset.side_board.market_prices
        total = sum(prices[state.board.market.index(tile)] for tile in self.tiles)
        if isinstance(self.effect, Develop):
            total += SECOND_TILE_FEE * (len(self.tiles) - 1)
            total -= modifiers(state, self.seat).develop_discount
        elif self.effect.free:
            return Cost()
        return Cost(thaler=max(0, total - self.effect.discount))

    def carry_out(self, state: State) -> None:
        if isinstance(self.effect, Develop):
            note_modifiers(state, self.seat, "develop_discount")
        state.players[self.seat].pool.update(self.tiles)
        take_from_market(state, self.tiles)

        steps: list[Step] = [RefillMarket(self.seat)]
        if isinstance(self.effect, TakeTile) and self.effect.railway:
            steps.append(OfferRailway(self.seat, self.tiles[0]))
        state.push(*steps)


def take_from_market(state: State, tiles: Container[str]) -> None:
    """Remove these tiles, and slide those that stay to the right."""
    market = state.board.market
    staying = [tile for tile in market if tile is not None and tile not in tiles]
    market[:] = [*[None] * (len(market) - len(staying)), *staying]


def seen_tiles(state: State) -> set[str]:
    """The tiles that are anywhere in the position."""
    seen = {tile for tile in state.board.market if tile} | state.board.removed_tiles
    for player in state.players:
        seen.update(player.pool, player.played, (r.tile for r in player.railways.values()))
        seen.update(player.baron.queue if player.baron else ())
    return seen


def deck(state: State) -> dict[str, int]:
    """Each tile that could be drawn next, with its weight.

    Every unseen Base tile is in the deck, but only some of the unseen advanced ones are.
    """
    seen, tiles = seen_tiles(state), state.ruleset.tiles
    base = {tile.name for tile in tiles if tile.deck == "base"}
    advanced = {tile.name for tile in tiles if tile.deck == "advanced"}
    unboxed = state.solo.unboxed_tiles if state.solo else 0
    advanced_left = state.ruleset.setup.advanced_tiles - (len(advanced & seen) - unboxed)
    weights = dict.fromkeys(base - seen, max(len(advanced - seen), 1))
    if advanced_left:
        weights |= dict.fromkeys(advanced - seen, advanced_left)
    return weights


def draw_tile(state: State, deal: Callable[[str], None]) -> Draw:
    tiles = deck(state)
    weights = {f"draw {tile}": weight for tile, weight in tiles.items()}
    return Draw(Stream.TILES, one_move_each("draw", tiles, deal), weights)


def put_on_market(state: State, tile: str) -> None:
    """Put the tile into the rightmost empty slot."""
    market = state.board.market
    market[max(slot for slot, held in enumerate(market) if held is None)] = tile


def check_deck(state: State, seat: int) -> None:
    """The seat for which the last tile was drawn meets an end condition."""
    if not deck(state):
        meet_end_condition(state, seat, "tiles")


def refill_market(state: State, step: RefillMarket) -> Draw | None:
    def deal(tile: str) -> None:
        put_on_market(state, tile)
        check_deck(state, step.seat)

    if None in state.board.market and deck(state):
        return draw_tile(state, deal)
    state.drop_step()
    return None
