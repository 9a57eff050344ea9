"""The operations that change the map. One that gives True was carried out."""

from nucleum.oracle.holdings import change
from nucleum.oracle.railways import steps_for_matches
from nucleum.oracle.solo.facts import boats_left, is_unbuilt, rows_left
from nucleum.oracle.solo.map_facts import is_empty_site
from nucleum.oracle.solo.rails import is_open
from nucleum.oracle.solo.scene import REVERSED, Scene
from nucleum.oracle.state import Built, Mine, Railway

_MOST_WAITING_TO_LAY = 6


def build(scene: Scene, building: str, site: str) -> bool:
    if not is_unbuilt(scene, building) or not is_empty_site(scene, site):
        return False
    scene.player.buildings.append(Built(scene.box.buildings[building], scene.box.urban_sites[site]))
    if scene.baron.park == building:
        scene.baron.park = None
    return True


def industrialize(scene: Scene, name: str, *, special: bool) -> bool:
    player, site = scene.player, scene.box.industry_sites[name]
    replaces_rubble = name == scene.solo.first_mining_rubble
    rows = rows_left(scene, site.piece, special=special)
    has_piece = player.workers if site.piece == "coal_mine" else rows
    if not has_piece or (name in scene.survey.taken_industry and not replaces_rubble):
        return False
    if site.piece == "coal_mine":
        change(scene.state, scene.seat, "industrialize", workers=-1)
        player.coal_mines[scene.things["industry"].index(name)] = site
    elif site.piece == "turbine":
        player.turbines[rows[0]] = site
    else:
        player.mines[rows[0]] = Mine(site)
    if replaces_rubble:
        scene.board.industry_rubble.discard(name)
        scene.solo.first_mining_rubble = None
    return True


def lay(scene: Scene, tile: str, rail: str) -> bool:
    state, seat = scene.state, scene.seat
    is_time = state.turn_player == seat and len(state.pending) <= _MOST_WAITING_TO_LAY
    has_railway = (
        scene.player.workers and tile in scene.baron.queue and scene.box.tiles[tile].colors
    )
    if not (is_time and has_railway and is_open(scene, rail)):
        return False
    scene.baron.queue.remove(tile)
    change(state, seat, "railway", workers=-1)
    scene.player.railways[rail] = Railway(seat, tile, scene.looks.get("way") == REVERSED)
    state.push(*steps_for_matches(state, seat, rail))
    return True


def place_boat(scene: Scene, lane: str) -> bool:
    if not boats_left(scene) or lane in scene.player.boats:
        return False
    scene.player.boats.add(lane)
    return True


def flip(scene: Scene, site: str) -> bool:
    for built in (*scene.player.buildings, *scene.board.neutral):
        if built.site.name == site:
            built.energized = True
            return True
    return False
