"""Lines of play that do not depend on the expert's weights."""

import nucleum
from nucleum.bots import GreedyBot
from nucleum.formats.analysis import Line


def line_of(game, *texts, cut_short=False):
    return Line(tuple(game.describe(text).id for text in texts), "", 0.5, 1.0, 0.0, cut_short)


def bots_line(game, bot=GreedyBot):
    """A bot's rest of the turn, under draws of its own."""
    copy, actions = game.clone(seed=0, chance="sampled"), []
    chooser = bot(game.turn)
    while copy.turn == game.turn and not copy.is_over:
        actions.append(chooser.choose(copy))
        copy.apply(actions[-1])
    return line_of(game, *actions)


def until(wanted, game=None):
    """Greedy plays until the game is as wanted."""
    game, bot = game or nucleum.Game(seed=4, experiments=("A", "C")), GreedyBot(1)
    while not wanted(game):
        game.apply(bot.choose(game))
    return game


def kinds(game):
    return {game.describe(action).kind for action in game.legal_actions()}
