"""The work that a profile-guided build is optimised for. `make wheel` runs it.

It has the expert, the batches and playouts, on other seeds than the benchmarks use.
"""

import pickle
import random
from collections.abc import Callable
from typing import Any

import numpy as np

import nucleum
from nucleum.bots import ExpertBot, GreedyBot, MctsBot

VARIANTS = [
    {"players": 1},
    {"players": 2},
    {"players": 4},
    {"players": 3, "expansions": ["australia", "eri"], "patrons": True},
]
SEED = 77_000


def played(options: dict[str, Any], choose: Callable[[nucleum.Game], int]) -> nucleum.Game:
    game = nucleum.Game(seed=SEED, **options)
    while not game.is_over:
        game.apply(choose(game))
    return game


def exercise(options: dict[str, Any]) -> None:
    start = nucleum.Game(chance="explicit", **options)
    start.playout(1500, SEED)
    start.playout(100, SEED, policy="greedy")
    for _ in range(50):
        played(options, lambda game: random.choice(game.legal_actions()))

    for reuse, dtype in ((False, np.float32), (True, np.float32), ("read_only", np.uint8)):
        games = nucleum.VecGame(64, SEED, reuse=reuse, dtype=dtype, **options)
        for _ in range(1000):
            games.step(games.sample_actions())

    played(options, ExpertBot(seed=SEED).choose)
    played(options, MctsBot(10, SEED).choose)
    game = played(options, GreedyBot(SEED).choose)
    moments = [game.at(n) for n in range(len(game.history))]
    nucleum.features(moments)
    nucleum.observe_many(moments)
    search = nucleum.Search(moments[::4], 32, SEED)
    search.run(lambda leaves: (leaves.masks, np.full((len(leaves), game.num_seats), 0.5)))
    for moment in moments:
        len(moment.legal_turns(500))
        moment.events()
        nucleum.Game.from_dict(pickle.loads(pickle.dumps(moment)).to_dict())


if __name__ == "__main__":
    random.seed(SEED)
    for each in VARIANTS:
        exercise(each)
