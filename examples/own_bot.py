"""A bot of your own: python own_bot.py, or nucleum simulate --bots own_bot.py:OneStep,random"""

import random

import nucleum
from nucleum.bots import RandomBot


class OneStep:
    """Uses its tiles while it can, by the action after which its score is highest."""

    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, game):
        def value(action):
            after = game.clone(seed=self.random.getrandbits(64))  # without a seed it would peek
            after.apply(action)
            active = game.describe(action).kind not in ("done", "recharge")
            return active, after.scores()[game.current_player], self.random.random()

        return max(game.legal_actions(), key=value)


if __name__ == "__main__":
    bots, wins = [OneStep(0), RandomBot(0)], 0
    for seed in range(20):
        game = nucleum.Game(players=2, seed=seed)
        while not game.is_over:
            game.apply(bots[game.current_player].choose(game))
        wins += game.returns()[0]
    print(f"OneStep won {wins:g} of 20 games against RandomBot")
