"""Trains MaskablePPO against RandomBot. It needs: pip install ".[rl]" sb3-contrib"""

import sys

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from nucleum.envs import gymnasium_env


class ScoreGains(gymnasium.Wrapper):
    """Rewards each gain in score. A win comes some 200 decisions too late to teach quickly."""

    def step(self, action):
        before = self.unwrapped.game.scores()
        observation, _, terminated, truncated, info = self.env.step(action)
        gains = info["scores"] - before
        return observation, gains[info["seat"]] / 10, terminated, truncated, info


def evaluate(model, games=200):
    env, wins, score = gymnasium_env("random"), 0, 0
    for seed in range(1000, 1000 + games):
        observation, info = env.reset(seed=seed)
        while info["action_mask"].any():
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, reward, _, _, info = env.step(action)
        wins, score = wins + reward, score + info["scores"][info["seat"]]
    return f"wins {wins / games:.1%} of {games} games, with {score / games:.1f} VP on average"


torch.set_num_threads(1)
envs = make_vec_env(lambda: ScoreGains(gymnasium_env("random")), n_envs=32, seed=0)
settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 3, "learning_rate": 1e-3, "gamma": 0.98}
model = MaskablePPO("MlpPolicy", envs, seed=0, **settings)
print("untrained:", evaluate(model))
model.learn(int(sys.argv[1]) if sys.argv[1:] else 500_000)
print("trained:", evaluate(model))
