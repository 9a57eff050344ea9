"""The operations on a Baron's queue. One that gives True was carried out."""

from nucleum.oracle.market import take_from_market
from nucleum.oracle.solo.chance import draw_lot
from nucleum.oracle.solo.scene import Scene

_LONGEST_QUEUE = 56


def room(scene: Scene) -> int:
    return _LONGEST_QUEUE - len(scene.baron.queue)


def may_enqueue(scene: Scene, tile: str) -> bool:
    if scene.box.tiles[tile].deck or tile in scene.baron.queue:
        return False
    if scene.in_setup and tile in scene.experiment.tiles:
        return True
    is_owned = any(tile in experiment.tiles for experiment in scene.state.ruleset.experiments)
    return not is_owned and tile not in scene.survey.seen_tiles


def unbox_tile(scene: Scene, tile: str) -> None:
    advanced = {name for name, face in scene.box.tiles.items() if face.deck == "advanced"}
    unseen = advanced - scene.survey.seen_tiles
    dealt = len(advanced - unseen) - scene.solo.unboxed_tiles
    in_box = len(unseen) - (scene.state.ruleset.setup.advanced_tiles - dealt)
    if tile in unseen and in_box > 0 and room(scene):
        scene.solo.unboxed_tiles += 1
        scene.baron.queue.insert(scene.ahead, tile)


def take_tile(scene: Scene, tile: str, *, keep: bool) -> bool:
    if tile not in scene.board.market:
        return False
    take_from_market(scene.state, [tile])
    if keep and room(scene):
        scene.baron.queue.insert(min(scene.tiles_taken, scene.ahead), tile)
    else:
        scene.board.removed_tiles.add(tile)
    scene.tiles_taken += 1
    return True


def put_back(scene: Scene, tile: str) -> None:
    if tile in scene.baron.queue:
        scene.baron.queue.remove(tile)
        scene.baron.queue.append(tile)


def shuffle(scene: Scene, tile: str) -> None:
    queue = scene.baron.queue
    place = queue.index(tile) if tile in queue else scene.ahead
    tiles = queue[place : scene.ahead]
    if len(tiles) > 1 and (drawn := draw_lot(scene, "tile", tiles)):
        queue.remove(drawn)
        queue.insert(place, drawn)
        scene.looks["tile"] = queue[place + 1]
