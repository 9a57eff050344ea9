"""The facts of `nucleum.rules.baron.facts` about the Baron, its supply and the side board.

Each answer takes the scene, the things that it needs, and then the fact's own arguments.
"""

from collections.abc import Callable
from typing import TypeAlias

from nucleum.oracle.solo.context import Context
from nucleum.oracle.solo.halves import action_of, actions_on, gifts, rarest
from nucleum.rules.effects import Gain, Unlock
from nucleum.rules.solo import BUILDING_TYPES
from nucleum.rules.terms import GOLD

Answers: TypeAlias = dict[str, Callable[..., int]]


def rows_left(context: Context, piece: str, *, special: bool = False) -> list[int]:
    """The ordinary rows that still have this piece, or else the Chief Miner's."""
    built, rows = (
        context.player.mines if piece == "mine" else context.player.turbines,
        context.box.rows,
    )
    return [row for row in rows if rows[row].extension == special and row not in built]


def boats_left(context: Context) -> int:
    return context.state.ruleset.setup.boats - len(context.player.boats)


def is_unbuilt(context: Context, building: str) -> bool:
    built = any(each.building.name == building for each in context.player.buildings)
    return context.box.buildings[building].level > 0 and not built


def _is_last_turn(context: Context) -> bool:
    state, seats = context.state, len(context.state.players)
    turns_until_next = (context.seat - state.turn_player) % seats or seats
    return state.turns_left is not None and state.turns_left < turns_until_next


def _wants(context: Context, piece: str) -> bool:
    return context.card is not None and context.card.industrialize == piece


def _rank(context: Context, half: str, *actions: str) -> int:
    action = action_of(context.box.effects[half])
    return actions.index(action) + 1 if action in actions else 0


def _built_of_type(context: Context, building: str) -> int:
    icon = context.box.buildings[building].icons[0]
    return sum(built.building.icons[0] == icon for built in context.player.buildings)


def _is_on_top(context: Context, building: str, *levels: str) -> bool:
    icon = context.box.buildings[building].icons[0]
    stack = [f"{icon.title()} {level}" for level in levels if icon in BUILDING_TYPES]
    return building == next((name for name in stack if is_unbuilt(context, name)), None)


def _above_last(context: Context, space: str) -> int:
    track = ("0", *context.things["space"])
    return track.index(space) - track.index(str(max(context.player.markers, default=0)))


SUPPLY_FACTS: Answers = {
    "baron.thaler": lambda s: s.player.thaler,
    "baron.workers": lambda s: s.player.workers,
    "baron.contracts": lambda s: len(s.player.fulfilled),
    "baron.markers": lambda s: len(s.player.markers),
    "baron.mines_left": lambda s: len(rows_left(s, "mine")),
    "baron.turbines_left": lambda s: len(rows_left(s, "turbine")),
    "baron.boats_left": boats_left,
    "baron.has_network": lambda s: bool(s.cache.cities),
    "baron.ahead": lambda s: s.ahead,
    "baron.behind": lambda s: len(s.baron.queue) - s.ahead - 1,
    "baron.die": lambda s: s.solo.die or 0,
    "baron.acted": lambda s: s.solo.acted,
    "baron.tiles_taken": lambda s: s.tiles_taken,
    "baron.last_turn": _is_last_turn,
    "baron.in_players_turn": lambda s: s.state.turn_player == 0,
    "card.wants_mine": lambda s: _wants(s, "mine"),
    "card.wants_turbine": lambda s: _wants(s, "turbine"),
    "card.wants_fewest": lambda s: _wants(s, "fewest"),
    "tile.advanced": lambda s, tile: s.box.tiles[tile].deck == "advanced",
    "tile.chaining": lambda s, tile: s.box.tiles[tile].chaining,
    "tile.has_colors": lambda s, tile: bool(s.box.tiles[tile].colors),
    "tile.unseen": lambda s, tile: tile not in s.cache.seen_tiles,
    "tile.of_experiment": lambda s, tile: tile in s.experiment.tiles,
    "tile.in_queue": lambda s, tile: tile in s.baron.queue,
    "tile.place": lambda s, tile: s.baron.queue.index(tile) if tile in s.baron.queue else s.ahead,
    "tile.in_market": lambda s, tile: tile in s.board.market,
    "tile.slot": lambda s, tile: tile in s.board.market and s.board.market.index(tile) + 1,
    "tile.rarest_in_queue": lambda s, tile: rarest(s.box, tile, s.baron.queue),
    "tile.rarest_in_market": lambda s, tile: rarest(s.box, tile, s.board.market),
    "tile.shows": lambda s, tile, *actions: not actions_on(s.box, tile).isdisjoint(actions),
    "half.rank": _rank,
    "half.gives": lambda s, half, what, way: gifts(s.box.effects[half], way == "worker")[what],
    "building.level": lambda s, name: s.box.buildings[name].level,
    "building.need": lambda s, name: s.box.buildings[name].need,
    "building.unbuilt": is_unbuilt,
    "building.of_experiment": lambda s, name: name in s.experiment.buildings,
    "building.top_park": lambda s, name: name == s.baron.park,
    "building.built_of_type": _built_of_type,
    "building.has_icon": lambda s, name, *icons: bool({*icons} & {*s.box.buildings[name].icons}),
    "building.of_type": lambda s, name, *icons: s.box.buildings[name].icons[0] in icons,
    "building.on_top": _is_on_top,
    "contract.gold": lambda s, name: s.box.contracts[name].deck == GOLD,
    "contract.vp": lambda s, name: sum(
        reward.vp for reward in s.box.contracts[name].reward if isinstance(reward, Gain)
    ),
    "contract.technology": lambda s, name: sum(
        reward.level for reward in s.box.contracts[name].reward if isinstance(reward, Unlock)
    ),
    "contract.on_offer": lambda s, name: name in s.board.offer,
    "contract.column": lambda s, name: name in s.board.offer and s.board.offer.index(name) // 2 + 1,
    "contract.row": lambda s, name: name in s.board.offer and s.board.offer.index(name) % 2 + 1,
    "setup_card.drawn": lambda s, card: card in s.board.setup_cards,
    "specialization.held": lambda s, card: card in s.baron.specializations,
    "space.top": lambda s, space: space == s.things["space"][-1],
    "space.above_last": _above_last,
}
