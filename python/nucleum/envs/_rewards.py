"""What the seats get, as in `VecGame`."""

from nucleum.editions.options import Options, Reward
from nucleum.engine.game import Game
from nucleum.engine.vec import StepReward

# The rules set no limit to a score. These are far above what a seat gains or loses in a turn.
_VP_PER_TURN, _SPARE_VP = 50, 1000


def margin_bound(options: Options) -> float:
    """More VP than one seat can gain on another within the turn cap."""
    return float(_VP_PER_TURN * options.max_turns + _SPARE_VP)


def forfeit_reward(game: Game, seat: int, reward: StepReward) -> float:
    """The reward for losing by an illegal action, which is never more than playing on pays."""
    if reward == "win":
        return 0.0
    # A starting position can hold any deficit, so the bound counts from the present one.
    scores = game.scores()
    return scores[seat] - max(scores) - margin_bound(game.options)


def step_rewards(before: Game, after: Game, reward: StepReward) -> list[float]:
    """Each seat's reward for going from one position to the other."""
    if reward != "score":
        return rewards(after, reward)
    return [float(now - then) for then, now in zip(before.scores(), after.scores(), strict=True)]


def rewards(game: Game, reward: Reward) -> list[float]:
    """Each seat's reward; all 0 until the game is over."""
    if reward == "win" or not game.is_over:
        return game.returns()
    scores = game.scores()
    return [float(own - max(scores[:seat] + scores[seat + 1 :])) for seat, own in enumerate(scores)]
