"""Learns a value network from nothing, by self-play with nucleum.Planner.

    pip install jax optax; python train_by_planning.py 20

The argument is the number of rounds, each with 100 games. From one seat's features, the network
predicts the VP that this seat will still gain.
"""

import sys
from collections import deque

import jax
import numpy as np
import optax

import nucleum
from nucleum.bots import GreedyBot

GAMES, NODES, MATCH_NODES = 100, 30, 100
HIDDEN, VP_SCALE, TD_LAMBDA, STEPS = 64, 15, 0.7, 100
rng, optimizer = np.random.default_rng(0), optax.adamw(1e-3, weight_decay=0.05)


@jax.jit
def final_scores(params, features, scores):
    inputs = jax.numpy.arcsinh(features)  # Keeps large counts near the scale of the flags
    hidden = jax.nn.relu(inputs @ params["first"] + params["bias"])
    return scores + VP_SCALE * (hidden + jax.nn.relu(hidden @ params["second"])) @ params["out"]


@jax.jit
def learn(params, state, features, scores, leads):
    def loss(params):
        finals = final_scores(params, features, scores)
        return ((finals[:, 0] - finals[:, 1] - leads) ** 2).mean()

    updates, state = optimizer.update(jax.grad(loss)(params), state, params)
    return optax.apply_updates(params, updates), state


def play_turns(params, games, nodes):
    """Plays the best turn in each game, and gives the lead that seat 0 can then expect."""
    planner = nucleum.Planner(games, nodes, rng.integers(2**63), pad=True)
    planner.run(lambda leaves: final_scores(params, leaves.features, leaves.scores))
    for game, turn in zip(games, planner.turns, strict=True):
        game.apply_turn(turn)
    return planner.margins[:, 0]


def self_play(params):
    """The features, the scores and seat 0's final lead to learn, at the start of each turn."""
    seeds = rng.integers(2**63, size=GAMES)
    games = [nucleum.Game(seed=seed, experiments="random", max_turns=100) for seed in seeds]
    starts, rows = [{} for _ in games], []
    while playing := {i: game for i, game in enumerate(games) if not game.is_over}:
        features = nucleum.features(playing.values()).values
        before = [(i, game.turn, game.scores()) for i, game in playing.items()]
        leads = play_turns(params, list(playing.values()), NODES)
        for (i, turn, scores), seen, lead in zip(before, features, leads, strict=True):
            starts[i].setdefault(turn, (seen, scores, lead))  # A draw splits a turn in parts
    for i, game in enumerate(games):
        target = np.subtract(*game.scores())
        for seen, scores, lead in reversed(starts[i].values()):
            target = TD_LAMBDA * target + (1 - TD_LAMBDA) * lead
            rows.append((seen, scores, target))
    return [np.array(column, np.float32) for column in zip(*rows, strict=True)]


def against_greedy(params, count=200):
    """The share of wins and both mean scores. Each deal is played from both seats."""
    games = [nucleum.Game(seed=i // 2, experiments="random") for i in range(count)]
    greedy = GreedyBot(seed=0)
    while True:
        for i, game in enumerate(games):
            while game.current_player == 1 - i % 2:
                game.apply(greedy.choose(game))
        if not (playing := [game for game in games if not game.is_over]):
            break
        play_turns(params, playing, MATCH_NODES)
    ends = [(game.returns()[i % 2], *np.roll(game.scores(), i % 2)) for i, game in enumerate(games)]
    return "wins {:.1%}, by {:.0f} VP to {:.0f}".format(*np.mean(ends, axis=0))


def train(rounds):
    width = len(nucleum.features(nucleum.Game()).names)
    first, second = rng.normal(0, 0.03, (width, HIDDEN)), rng.normal(0, 0.1, (HIDDEN, HIDDEN))
    params = {"first": first, "bias": np.zeros(HIDDEN), "second": second, "out": np.zeros(HIDDEN)}
    params = jax.device_put(params)
    state, recent = optimizer.init(params), deque(maxlen=10)
    for done in range(rounds):
        if done % 20 == 0:
            print(f"After {done} rounds it {against_greedy(params)}", flush=True)
        recent.append(self_play(params))
        for _ in range(STEPS):
            columns = recent[rng.integers(len(recent))]
            picked = rng.integers(len(columns[0]), size=256)
            params, state = learn(params, state, *(column[picked] for column in columns))
    return params


if __name__ == "__main__":
    print(f"In the end it {against_greedy(train(int(sys.argv[1])))}")
