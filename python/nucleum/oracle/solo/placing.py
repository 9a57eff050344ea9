"""The operations that change the map. One that gives True was carried out."""

from nucleum.oracle.holdings import change
from nucleum.oracle.railways import steps_for_matches
from nucleum.oracle.solo.context import REVERSED, Context
from nucleum.oracle.solo.facts import boats_left, is_unbuilt, rows_left
from nucleum.oracle.solo.map_facts import is_empty_site
from nucleum.oracle.solo.rails import is_open
from nucleum.oracle.state import Built, Mine, Railway

_MAX_WAITING_TO_LAY = 6


def build(context: Context, building: str, site: str) -> bool:
    if not is_unbuilt(context, building) or not is_empty_site(context, site):
        return False
    context.player.buildings.append(
        Built(context.box.buildings[building], context.box.urban_sites[site])
    )
    if context.baron.park == building:
        context.baron.park = None
    return True


def industrialize(context: Context, name: str, *, special: bool) -> bool:
    player, site = context.player, context.box.industry_sites[name]
    replaces_rubble = name == context.solo.first_mining_rubble
    rows = rows_left(context, site.piece, special=special)
    has_piece = player.workers if site.piece == "coal_mine" else rows
    if not has_piece or (name in context.cache.taken_industry and not replaces_rubble):
        return False
    if site.piece == "coal_mine":
        change(context.state, context.seat, "industrialize", workers=-1)
        player.coal_mines[context.things["industry"].index(name)] = site
    elif site.piece == "turbine":
        player.turbines[rows[0]] = site
    else:
        player.mines[rows[0]] = Mine(site)
    if replaces_rubble:
        context.board.industry_rubble.discard(name)
        context.solo.first_mining_rubble = None
    return True


def lay(context: Context, tile: str, rail: str) -> bool:
    state, seat = context.state, context.seat
    is_time = state.turn_player == seat and len(state.pending) <= _MAX_WAITING_TO_LAY
    has_railway = (
        context.player.workers and tile in context.baron.queue and context.box.tiles[tile].colors
    )
    if not (is_time and has_railway and is_open(context, rail)):
        return False
    context.baron.queue.remove(tile)
    change(state, seat, "railway", workers=-1)
    context.player.railways[rail] = Railway(seat, tile, context.looks.get("way") == REVERSED)
    state.push(*steps_for_matches(state, seat, rail))
    return True


def place_boat(context: Context, lane: str) -> bool:
    if not boats_left(context) or lane in context.player.boats:
        return False
    context.player.boats.add(lane)
    return True


def flip(context: Context, site: str) -> bool:
    for built in (*context.player.buildings, *context.board.neutral):
        if built.site.name == site:
            built.energized = True
            return True
    return False
