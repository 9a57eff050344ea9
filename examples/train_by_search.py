"""Self-play with nucleum.Search and JAX: pip install jax optax; python train_by_search.py ROUNDS

Wins alone teach too slowly for one core. So the network predicts how the lead in VP will still
change, and the search gets the expected final lead as a share of the win.
"""

import functools
import sys
from collections import deque

import jax
import jax.numpy as jnp
import numpy as np
import optax

import nucleum
from nucleum.bots import GreedyBot

GAMES, SIMULATIONS, STEPS, HIDDEN, VP, LAMBDA = 256, 12, 48, 96, 30, 0.9
rng, optimizer = np.random.default_rng(0), optax.adamw(1e-3, weight_decay=0.05)
seed = functools.partial(rng.integers, 2**63)


def network(params, observations, masks):
    hidden = jax.nn.relu(jnp.minimum(observations, 64) / 16 @ params[0])
    out = (hidden + jax.nn.relu(hidden @ params[1])) @ params[2]
    return jnp.where(masks, out[:, 1:], -1e9), out[:, 0]


@jax.jit
def evaluate(params, leaves):
    logits, gain = network(params, *leaves[:2])
    share = jax.nn.sigmoid((leaves[2][:, 0] - leaves[2][:, 1]) / VP + gain)
    return jax.nn.softmax(logits), jnp.stack([share, 1 - share], axis=1)


@jax.jit
def learn(params, state, observations, masks, policies, gains):
    def loss(params):
        logits, gain = network(params, observations, masks)
        return (optax.softmax_cross_entropy(logits, policies) + 10 * (gain - gains) ** 2).mean()

    updates, state = optimizer.update(jax.grad(loss)(params), state, params)
    return optax.apply_updates(params, updates), state


def search(params, games, noise):
    found = nucleum.Search(games, SIMULATIONS, seed(), dtype=np.uint8, scores=True, noise=noise)
    return found.run(lambda seen: evaluate(params, (seen.observations, seen.masks, seen.scores)))


def self_play(params, games):
    """Some steps of every game. Leads are seat 0's, in units of VP; `sign` turns them round."""
    steps, rows, target = [], [], None
    for _ in range(STEPS):
        masks = np.empty((GAMES, games[0].num_actions), bool)
        seen = nucleum.observe_many(games, masks=masks, dtype=np.uint8)
        found = search(params, games, noise=True)
        sign = np.array([1 - 2 * game.current_player for game in games])
        lead, final = np.array([g.scores() for g in games]) @ [1, -1] / VP, np.full(GAMES, np.nan)
        for i, game in enumerate(games):
            game.apply(found.actions[i])
            if game.is_over:
                final[i] = np.subtract(*game.scores()) / VP
                games[i] = nucleum.Game(seed=seed(), max_turns=80)
        expected = sign * np.subtract(*np.log(found.values.clip(0.01)).T)
        steps.append((seen, masks, found.policies, sign, lead, expected, final))
    for *inputs, sign, lead, expected, final in reversed(steps):  # TD(lambda)
        later = np.where(np.isnan(final), expected if target is None else target, final)
        target = LAMBDA * later + (1 - LAMBDA) * expected
        rows.append((*inputs, sign * (target - lead)))
    return [np.concatenate(column) for column in zip(*rows, strict=True)]


def against_greedy(params, n=100):
    """The share of wins and both mean scores. Each deal is played from both seats."""
    games, greedy = [nucleum.Game(seed=i // 2) for i in range(n)], GreedyBot(0)
    while playing := [i for i, game in enumerate(games) if not game.is_over]:
        padded = [games[i] for i in np.resize(playing, n)]  # JAX compiles once for each shape
        for i, action in zip(playing, search(params, padded, False).actions, strict=False):
            games[i].apply(action if games[i].current_player == i % 2 else greedy.choose(games[i]))
    ends = [(g.returns()[i % 2], *np.roll(g.scores(), i % 2)) for i, g in enumerate(games)]
    return "wins {:.0%}, by {:.0f} VP to {:.0f}".format(*np.mean(ends, axis=0))


if __name__ == "__main__":
    games = [nucleum.Game(seed=seed(), max_turns=8 + i % 73) for i in range(GAMES)]
    sizes = games[0].observation_size, HIDDEN, HIDDEN, 1 + games[0].num_actions
    params = [rng.normal(0, scale, sizes[i : i + 2]) for i, scale in enumerate((0.03, 0.1, 0.001))]
    params, state, recent = jax.device_put(params), optimizer.init(params), deque(maxlen=6)
    for done in range(int(sys.argv[1]) + 1):
        if done % 20 == 0:
            print(f"After {done} rounds it {against_greedy(params)}", flush=True)
        recent.append(self_play(params, games))
        for _ in range(2 * STEPS):
            data, picked = recent[rng.integers(len(recent))], rng.integers(GAMES * STEPS, size=512)
            params, state = learn(params, state, *(column[picked] for column in data))
