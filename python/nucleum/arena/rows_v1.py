"""The rows of version 1 of the shards, whose wide columns are lists of floats and bools."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from nucleum.arena.rows import shared_columns
from nucleum.arena.selfplay_games import Recorded
from nucleum.arena.selfplay_plan import SelfplayPlan
from nucleum.engine.game import Game
from nucleum.util.files import MIB

COMPRESSION, GROUP_BYTES = "zstd", 4 * MIB

# A row takes over 10 kB of memory.
_MOST_ROWS = 1024


def columns(game: Game) -> dict[str, pa.DataType]:
    """The columns for games like this one."""
    return {
        "game": pa.int32(),
        "step": pa.int32(),
        "seat": pa.int8(),
        "bot": pa.int8(),
        "observation": pa.list_(pa.float32(), game.observation_size),
        "mask": pa.list_(pa.bool_(), game.num_actions),
        "action": pa.int32(),
        "policy": pa.list_(pa.float32(), game.num_actions),
        "has_policy": pa.bool_(),
        "outcome": pa.float32(),
        "returns": pa.list_(pa.float32(), game.num_seats),
        "scores": pa.list_(pa.int32(), game.num_seats),
        "truncated": pa.bool_(),
    }


def rows_of(recorded: Recorded, plan: SelfplayPlan) -> Iterator[dict[str, Any]]:
    """All the game's decisions by column, in pieces."""
    game, history = recorded.start.clone(), recorded.end.history
    for first in range(0, len(history), _MOST_ROWS):
        actions = history[first : first + _MOST_ROWS]
        count = len(actions)
        seats = np.zeros(count, np.int8)
        observations = np.zeros((count, game.observation_size), np.float32)
        masks = np.zeros((count, game.num_actions), np.bool_)
        policies = np.zeros((count, game.num_actions), np.float32)
        for row, action in enumerate(actions):
            seats[row] = seat = game.current_player or 0
            game.observe(seat, out=observations[row])
            game.legal_mask(masks[row])
            if (found := recorded.found[first + row]) and found.actions:
                policies[row, masks[row]] = np.divide(found.actions, sum(found.actions))
            game.apply(action)
        yield shared_columns(recorded, np.arange(first, first + count), seats) | {
            "observation": observations,
            "mask": masks,
            "action": np.array(actions),
            "policy": policies,
            "has_policy": policies.any(axis=1),
        }
