"""Small endgames, and their solution by trying every action and every draw."""

import numpy as np

from nucleum import CHANCE, Game
from nucleum.bots import GreedyBot


def endgame(players, seed, lead):
    """The middle of a game of Greedy, cut down to a last round with few tiles and no Workers.

    Seat 0 moves first, and leads all the others by `lead` VP.
    """
    game, bot = Game(players, seed=seed, revision=2), GreedyBot(seed)
    while game.turn < 8 * game.num_seats:
        game.apply(bot.choose(game))
    data = game.to_dict()
    data["options"]["max_turns"] = game.turn + game.num_seats
    for seat, player in enumerate(data["players"][:players]):
        kept = 2 if seat == 0 and players > 1 else 1
        tiles = [tile for tile in player["pool"] if tile != "Directive"]
        played = [tile for tile in player["played"] if tile != "Directive"]
        data["board"]["removed_tiles"] += tiles[kept:] + played
        player |= {"pool": tiles[:kept], "played": ["Directive"], "workers": 0, "thaler": 3}
    scores = Game.from_dict(data).scores()
    for seat, player in enumerate(data["players"]):
        player["vp"] += max(scores) - scores[seat] + max(lead if seat == 0 else -lead, 0)
    return Game.from_dict(data, seed=seed)


def after(game, action):
    game = game.clone(chance="explicit")
    game.apply(action)
    return game


def solve(game, tie, known):
    """Each seat's share of the win under best play. Ties go by `tie` times seat 0's share."""
    if game.is_over:
        return np.array(game.returns())
    key, seat = (game.key(), game.turn), game.current_player
    if key not in known:
        shares = [solve(after(game, action), tie, known) for action in game.legal_actions()]
        if seat == CHANCE:
            known[key] = np.dot([chance for _, chance in game.chance_outcomes()], shares)
        else:
            known[key] = max(shares, key=lambda share: (round(share[seat], 9), tie * share[0]))
    return known[key]


def action_shares(game, tie):
    """Seat 0's share after each legal action, if the others break ties for it (1) or not (-1)."""
    known = {}
    return np.array([solve(after(game, action), tie, known)[0] for action in game.legal_actions()])
