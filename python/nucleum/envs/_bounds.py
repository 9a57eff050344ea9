"""The highest value of each cell of an observation. docs/appendix/observations.md has the cells."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from nucleum.editions.options import TURNS_PER_SEAT
from nucleum.engine.game import Game

# All in sixteenths.
_FLAG = 16
_COUNT = 64
"""For pieces, steps of a track and terms of an action. No printed one comes near it."""
_WEALTH = 512
"""For Thaler, Achievements and VP, which the rules do not limit."""

_COUNTS = (
    *("workers", "reserve", "uranium", "income", "slots_filled", "fulfilled", "markers"),
    *("decks", "coal", "site_need", "step_effects", "step_counts", "logic_drawn"),
)
_PLACES = ("contracts", "industry", "market", "offer")


def upper_bounds(game: Game, dtype: DTypeLike = np.float32) -> NDArray[Any]:
    """They depend only on `spec_id`, and on `max_turns` if that is above its default."""
    highest, layout = np.full(game.observation_size, _FLAG), game.observation_layout
    sizes = {name: part.stop - part.start for name, part in layout.items()}
    for name, row in _rows(game, sizes).items():
        if name in layout:
            highest[layout[name]] = np.resize(row, sizes[name])
    return np.asarray(highest.clip(max=255) if np.dtype(dtype) == np.uint8 else highest / 16, dtype)


def _rows(game: Game, sizes: dict[str, int]) -> dict[str, int | Sequence[int]]:
    """For each part that is not all flags: one bound, or one for each column."""
    seats = game.num_seats
    turns = max(game.options.max_turns, TURNS_PER_SEAT * seats)
    effects, buildings, tiles = sizes["step_effects"], sizes["chosen_buildings"], sizes["market"]
    place = max(sizes["industry_rubble"], sizes["railways"] // seats, sizes["networks"] // seats)
    field = max(effects, tiles, sizes["energized"], place, _COUNT)
    return {
        **dict.fromkeys(_COUNTS, _COUNT),
        **dict.fromkeys(_PLACES, 2 * _FLAG),
        **dict.fromkeys(("thaler", "achievements", "vp", "bid"), _WEALTH),
        "turn": turns,
        "recharges": turns // seats + 1,
        "extras": [_COUNT, _WEALTH, _COUNT, _FLAG],
        "passed": seats,
        "site_building": buildings,
        "open_halves": [*[_FLAG] * 10, effects],
        "action_terms": [*[_COUNT] * 4, effects, *[_FLAG] * 4],
        "chosen_place": [place, _FLAG],
        "chosen_amounts": _FLAG + _COUNT,
        "steps": [sizes["step"], seats, *[field] * 4],
        "queues": tiles,
        "parks": buildings,
        "solo": [_COUNT, 6, sizes["industry_rubble"], _FLAG],
    }
