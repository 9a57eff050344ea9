"""Steps 64 games at once with a linear policy. Put your network in its place."""

import numpy as np

import nucleum

vec = nucleum.VecGame(64, seed=0, players=3, reuse=True)
random = np.random.default_rng(0)
weights = random.normal(0, 0.01, (vec.observation_size, vec.num_actions)).astype(np.float32)
games, wins = 0, np.zeros(vec.num_seats)

vec.reset()
while games < 20:
    # Each row is seen from the side of vec.current_player. Gumbel noise samples from the softmax.
    logits = vec.observations @ weights + random.gumbel(size=vec.masks.shape)
    vec.step(np.where(vec.masks, logits, -np.inf).argmax(axis=1))
    games += (vec.terminated | vec.truncated).sum()
    wins += vec.rewards.sum(axis=0)

print(f"{games} games; wins by seat: {wins.round(2).tolist()}")
