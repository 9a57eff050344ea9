"""The expert's network in numpy, as the evaluator of a `PlannerBot`: pip install safetensors"""

from importlib.resources import as_file, files

import numpy as np
from safetensors import safe_open

import nucleum
from nucleum.bots import GreedyBot, PlannerBot

with as_file(files("nucleum.engine") / "expert.safetensors") as path, safe_open(path, "np") as file:
    weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    used = file.metadata()["features"].split()

# A weights file names its inputs, so its first layer is put in the order of today's features.
names = nucleum.features(nucleum.Game()).names
first = np.zeros((len(names), len(weights["first.bias"])), np.float32)
first[[names.index(name) for name in used]] = weights["first.weight"]


def evaluate(leaves):
    """Each seat's score so far, and the VP that the network expects it still to gain."""
    rows, seats, width = leaves.features.shape
    hidden = np.maximum(leaves.features.reshape(-1, width) @ first + weights["first.bias"], 0)
    own = np.maximum(hidden @ weights["second.weight"] + weights["second.bias"], 0)
    own = own.reshape(rows, seats, -1)
    rivals = (own.sum(axis=1, keepdims=True) - own) / (seats - 1)
    third = own @ weights["third.own"] + rivals @ weights["third.rivals"] + weights["third.bias"]
    return leaves.scores + np.maximum(third, 0) @ weights["out.weight"]


if __name__ == "__main__":
    game, bots = nucleum.Game(seed=1), [PlannerBot(evaluate, seed=1), GreedyBot(seed=1)]
    while not game.is_over:
        game.apply(bots[game.current_player].choose(game))
    print("The planner scores {} VP, and Greedy {}".format(*game.scores()))
