"""Placing a tile as a railway: open spaces, colour matches and the inauguration."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.decisions import Decision, Draw, one_move_each
from nucleum.oracle.ending import gain_vp
from nucleum.oracle.market import check_deck, deck, draw_tile
from nucleum.oracle.networks import is_line
from nucleum.oracle.payments import Cost, can_afford
from nucleum.oracle.resources import advance
from nucleum.oracle.state import Railway, State
from nucleum.oracle.steps import (
    Actions,
    BaronActions,
    DrawRailway,
    Inauguration,
    OfferRailway,
    Resolve,
    Step,
)
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Effect
from nucleum.rules.fixed import RED_SURCHARGE
from nucleum.rules.ruleset import RailSpace
from nucleum.rules.terms import RAILWAY_PLACED, RAILWAY_PLACED_ON_RED, WILD, Color


@dataclass(frozen=True)
class PlacingRailway(UnderWay):
    kind = cause = "railway"
    tile: str
    space: str | None = None
    reversed: bool = False
    long: bool = False
    """Whether the tile must go on a link of more than one space."""

    def is_chosen(self, state: State) -> bool:
        return self.space is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        for space in _open_spaces(state, long=self.long):
            yield f"lay {space.name}", replace(self, space=space.name)
            yield f"lay {space.name} reversed", replace(self, space=space.name, reversed=True)

    def cost(self, state: State) -> Cost:
        assert self.space is not None
        return _cost(state.box.rail_spaces[self.space])

    def carry_out(self, state: State) -> None:
        assert self.space is not None
        seat, player = self.seat, state.players[self.seat]
        player.pool.remove(self.tile)
        player.railways[self.space] = Railway(seat, self.tile, self.reversed)

        space = state.box.rail_spaces[self.space]
        events = [RAILWAY_PLACED, RAILWAY_PLACED_ON_RED] if space.red else [RAILWAY_PLACED]
        steps: list[Step] = [Resolve(seat, space.reward)] if space.reward else []
        steps += trigger_steps(state, seat, *events)
        state.push(*steps, *steps_for_matches(state, seat, self.space))


def steps_for_matches(state: State, seat: int, space: str) -> list[Step]:
    """What follows the seat's new railway: everyone's matched halves, then the inauguration."""
    new, older = _matches(state, space)
    steps: list[Step] = []
    if not state.players[seat].baron:
        steps.append(Actions(seat, [half.effect for half in new], "railway"))
    for owner in state.clockwise(seat):
        # A Baron takes its new and its older halves in one order of priority.
        baron = state.players[owner].baron
        effects = [h.effect for h in (new + older if baron else older) if h.owner == owner]
        if effects and baron:
            steps.append(BaronActions(owner, effects))
        elif effects:
            steps.append(Actions(owner, effects, "railway" if owner == seat else None))
    link = state.box.link_of[space]
    if link.inauguration and is_line(link, state.railways()):
        steps.append(Inauguration(seat, link.name))
    return steps


def placeable_tiles(state: State, seat: int) -> list[str]:
    """The tiles in the seat's pool that it could place as a railway now."""
    if not _can_afford_a_space(state, seat, long=False):
        return []
    return [tile for tile in state.players[seat].pool if state.box.tiles[tile].colors]


def offer_railway(state: State, step: OfferRailway) -> Decision:
    def place(tile: str) -> None:
        state.note("nested", "railway")
        state.drop_step()
        state.action = PlacingRailway(step.seat, tile)

    tiles = [tile for tile in placeable_tiles(state, step.seat) if step.tile in (None, tile)]
    return Decision(step.seat, {"done": state.drop_step, **one_move_each("rail", tiles, place)})


def can_place_from_deck(state: State, seat: int) -> bool:
    return bool(deck(state)) and _can_afford_a_space(state, seat, long=True)


def draw_railway(state: State, step: DrawRailway) -> Draw | None:
    def deal(tile: str) -> None:
        state.drop_step()
        state.players[step.seat].pool.add(tile)
        check_deck(state, step.seat)
        state.action = PlacingRailway(step.seat, tile, long=True)

    if can_place_from_deck(state, step.seat):
        return draw_tile(state, deal)
    state.drop_step()
    return None


def inaugurate(state: State, step: Inauguration) -> None:
    state.drop_step()
    link = state.box.links[step.link]
    state.tell("inauguration", step.seat, subject=link.name)
    for seat in state.clockwise(step.seat):
        tiles = sum(space.name in state.players[seat].railways for space in link.spaces)
        shares = tiles if link.per_tile else min(tiles, 1)
        if state.players[seat].baron:
            rate = state.solo_rules.inauguration_vp
            gain_vp(state, seat, "inauguration", shares * link.inauguration * rate)
        else:
            advance(state, seat, "vp", shares * link.inauguration)


def _cost(space: RailSpace) -> Cost:
    return Cost(thaler=RED_SURCHARGE if space.red else 0, workers=1)


def _can_afford_a_space(state: State, seat: int, *, long: bool) -> bool:
    return any(can_afford(state, seat, _cost(space)) for space in _open_spaces(state, long=long))


def _open_spaces(state: State, *, long: bool) -> Iterator[RailSpace]:
    """Empty spaces next to a city or a tile."""
    railways = state.railways()
    for link in state.ruleset.map.links:
        if long and len(link.spaces) == 1:
            continue
        # The cities at both ends count as filled.
        filled = [True, *(space.name in railways for space in link.spaces), True]
        for index, space in enumerate(link.spaces, 1):
            if not filled[index] and (filled[index - 1] or filled[index + 1]):
                yield space


class Half(NamedTuple):
    owner: int
    effect: Effect
    color: Color


def half_facing(state: State, railway: Railway, end: int) -> Half:
    """The half that points at the link's first city (end 0) or its second (end 1)."""
    tile = state.box.tiles[railway.tile]
    index = 1 - end if railway.reversed else end
    wild = modifiers(state, railway.owner).wild_railways
    return Half(railway.owner, tile.effects[index], WILD if wild else tile.colors[index])


def _colors_match(one: Color, other: Color) -> bool:
    return one == other or WILD in (one, other)


def _matches(state: State, space: str) -> tuple[list[Half], list[Half]]:
    """The matched halves of the tile on this space, and those of its neighbours."""
    railways, link = state.railways(), state.box.link_of[space]
    spaces = [each.name for each in link.spaces]
    index = spaces.index(space)
    new: list[Half] = []
    older: list[Half] = []
    for end, beside in enumerate((index - 1, index + 1)):
        half = half_facing(state, railways[space], end)
        if not 0 <= beside < len(spaces):
            if _colors_match(half.color, state.box.cities[link.between[end]].color):
                new.append(half)
        elif spaces[beside] in railways:
            touching = half_facing(state, railways[spaces[beside]], 1 - end)
            if _colors_match(half.color, touching.color):
                new.append(half)
                older.append(touching)
    for half in (*new, *older):
        note_modifiers(state, half.owner, "wild_railways")
    return new, older
