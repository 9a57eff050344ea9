"""What the seats get, as in `VecGame`."""

from nucleum.editions.options import Reward
from nucleum.engine.game import Game
from nucleum.engine.vec import StepReward


def step_rewards(before: Game, after: Game, reward: StepReward) -> list[float]:
    """Each player's reward for going from one position to the other."""
    if reward != "score":
        return rewards(after, reward)
    pairs = zip(before.scores(), after.scores(), strict=True)
    return [float(now - then) for then, now in pairs][: after.num_players]


def rewards(game: Game, reward: Reward) -> list[float]:
    """Each player's reward; all 0 until the game is over."""
    if reward == "win" or not game.is_over:
        return game.returns()[: game.num_players]
    scores = game.scores()
    return [
        float(scores[seat] - max(scores[:seat] + scores[seat + 1 :]))
        for seat in range(game.num_players)
    ]
