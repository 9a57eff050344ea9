"""Random market tiles, so that a network learns what tiles do and not which ones there are."""

import re
from collections import Counter
from random import Random
from typing import Any

from nucleum.engine.game import Game
from nucleum.rules.notation import effect_text

_RAISED_SHARE = 0.2
_MAX_AMOUNT = 3


def random_tiles(game: Game, seed: int) -> dict[str, Any]:
    """Corrections that give each market tile two random halves and colours.

    A half does what one of the market's or a Contract space does, now and then with one more of
    its amount. Each seed has its own proportions, so that what is rare in the box may be common.
    """
    random, rules = Random(seed), game.ruleset
    market = [tile for tile in rules.tiles if tile.deck and len(tile.colors) == 2]
    effects = [effect for tile in market for effect in tile.effects]
    counts = Counter(map(effect_text, [*effects, *rules.player_board.contract_rewards]))
    weights = [random.gammavariate(count, 1) for count in counts.values()]
    colors = [str(color) for tile in market for color in tile.colors]

    def half() -> str:
        (text,) = random.choices(list(counts), weights)
        return _raised(text) if random.random() < _RAISED_SHARE else text

    return {
        "tiles": {
            tile.name: {"halves": [half(), half()], "colors": random.choices(colors, k=2)}
            for tile in market
        }
    }


def _raised(text: str) -> str:
    """The effect with one more Thaler off, or one more of what it gives."""
    amount = re.compile(r"^\d(?= )|(?<=-)\d(?= thaler)")
    return amount.sub(lambda found: str(min(int(found[0]) + 1, _MAX_AMOUNT)), text, count=1)
