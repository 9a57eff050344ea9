"""Helpers to play and inspect a game as text."""


def play(game, *actions):
    """Apply actions given as text. Each must be legal.

    One in parentheses, as "(plant Riesa)", is the only option of its decision, which the engine
    takes itself. It is not applied, and the test fails if the engine offers it after all.
    """
    for text in actions:
        if text.startswith("("):
            assert game.action_text(text[1:-1]) not in legal(game), "it was a real choice"
        else:
            game.apply(text)


def resolve(game, start=""):
    """Resolve the one effect on offer, or the one whose text has this start."""
    [effect] = [text for text in choices(game, "do") if text.startswith(start)]
    game.apply(f"do {effect}")


def store_all(game):
    """Put every gained cube on the first Mine with room."""
    while rows := amounts(game, "store"):
        game.apply(f"store {rows[0]}")


def legal(game):
    """The texts of the legal actions."""
    return {game.action_text(action) for action in game.legal_actions()}


def choices(game, verb):
    """What follows `verb` in each legal action that starts with it."""
    return {text[len(verb) + 1 :] for text in legal(game) if text.startswith(f"{verb} ")}


def amounts(game, verb):
    """The numbers that the legal actions with this verb name first, ascending."""
    return sorted(int(text.split()[0]) for text in choices(game, verb))


def gains(game, seat=0):
    """Every resource, VP and income marker of a seat that has changed since the game's start."""
    before, after = (_holdings(state.players[seat]) for state in (game.at(0), game))
    return {name: after[name] - before[name] for name in after if after[name] != before[name]}


def _holdings(player):
    names = ("thaler", "workers", "uranium", "achievements", "vp", "special_vp")
    return {name: getattr(player, name) for name in names} | {
        "thaler_income": player.income.thaler,
        "worker_income": player.income.workers,
        "vp_income": player.income.vp,
    }


def final_score(game, seat=0):
    """A seat's final scoring, as it would be now."""
    return game.score_breakdown()[seat]


def cubes(game, seat=0):
    """The Uranium on each of a seat's Mines, by row."""
    return {mine.row: mine.uranium for mine in game.players[seat].mines}


def wagons(game, area):
    """How many wagons of a coal area cost 1, and how many 2."""
    return game.board.coal[area].at_1, game.board.coal[area].at_2


def networks(game, seat=0):
    """A seat's networks as sorted lists, whatever order the engine gives them in."""
    return sorted(sorted(network) for network in game.networks(seat))
