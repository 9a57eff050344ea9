"""What the seats get, as in `VecGame`."""

from nucleum.editions.options import Reward
from nucleum.engine.game import Game


def rewards(game: Game, reward: Reward) -> list[float]:
    """Each player's reward; all 0 until the game is over."""
    if reward == "win" or not game.is_over:
        return game.returns()[: game.num_players]
    scores = game.scores()
    return [
        float(scores[seat] - max(scores[:seat] + scores[seat + 1 :]))
        for seat in range(game.num_players)
    ]
