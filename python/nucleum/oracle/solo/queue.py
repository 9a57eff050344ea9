"""The operations on a Baron's queue. One that gives True was carried out."""

from nucleum.oracle.market import take_from_market
from nucleum.oracle.solo.chance import draw_lot
from nucleum.oracle.solo.context import Context

_LONGEST_QUEUE = 56


def room(context: Context) -> int:
    return _LONGEST_QUEUE - len(context.baron.queue)


def may_enqueue(context: Context, tile: str) -> bool:
    if context.box.tiles[tile].deck or tile in context.baron.queue:
        return False
    if context.in_setup and tile in context.experiment.tiles:
        return True
    is_owned = any(tile in experiment.tiles for experiment in context.state.ruleset.experiments)
    return not is_owned and tile not in context.cache.seen_tiles


def unbox_tile(context: Context, tile: str) -> None:
    advanced = {name for name, face in context.box.tiles.items() if face.deck == "advanced"}
    unseen = advanced - context.cache.seen_tiles
    dealt = len(advanced - unseen) - context.solo.unboxed_tiles
    in_box = len(unseen) - (context.state.ruleset.setup.advanced_tiles - dealt)
    if tile in unseen and in_box > 0 and room(context):
        context.solo.unboxed_tiles += 1
        context.baron.queue.insert(context.ahead, tile)


def take_tile(context: Context, tile: str, *, keep: bool) -> bool:
    if tile not in context.board.market:
        return False
    take_from_market(context.state, [tile])
    if keep and room(context):
        context.baron.queue.insert(min(context.tiles_taken, context.ahead), tile)
    else:
        context.board.removed_tiles.add(tile)
    context.tiles_taken += 1
    return True


def put_back(context: Context, tile: str) -> None:
    if tile in context.baron.queue:
        context.baron.queue.remove(tile)
        context.baron.queue.append(tile)


def shuffle(context: Context, tile: str) -> None:
    queue = context.baron.queue
    place = queue.index(tile) if tile in queue else context.ahead
    tiles = queue[place : context.ahead]
    if len(tiles) > 1 and (drawn := draw_lot(context, "tile", tiles)):
        queue.remove(drawn)
        queue.insert(place, drawn)
        context.looks["tile"] = queue[place + 1]
