"""Random market tiles, so that a network learns what tiles do and not which ones there are."""

from random import Random
from typing import Any

from nucleum.engine.game import Game
from nucleum.rules.notation import effect_text


def random_tiles(game: Game, seed: int) -> dict[str, Any]:
    """Corrections that give each market tile two halves, each drawn from those of the market.

    A half's colour is drawn apart from its effect for one tile in four.
    """
    random = Random(seed)
    market = [tile for tile in game.ruleset.tiles if tile.deck and len(tile.colors) == 2]
    halves = [half for tile in market for half in zip(tile.effects, tile.colors, strict=True)]
    tiles = {}
    for tile in market:
        effects, colors = zip(*random.choices(halves, k=2), strict=True)
        if random.random() < 0.25:
            colors = tuple(color for _, color in random.choices(halves, k=2))
        tiles[tile.name] = {"halves": [*map(effect_text, effects)], "colors": [*map(str, colors)]}
    return {"tiles": tiles}
