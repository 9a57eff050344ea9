"""Chooses the games to pin, so that every option, Experiment and Patron is in one."""

from itertools import product
from pathlib import Path

import nucleum
from nucleum.bots import GreedyBot
from nucleum.components import LATEST_REVISION
from tests.released import playing

BOTH = ["australia", "eri"]
SETS = {"base": [], "australia": ["australia"], "eri": ["eri"], "both": BOTH}


def options(players, seed=1, **more):
    return {"players": players, "seed": seed, "revision": LATEST_REVISION, **more}


def played(given, most=None):
    """A game played by `GreedyBot`, which reaches more of the rules than uniform play does."""
    game, bot = nucleum.Game(**given), GreedyBot(seed=1)
    uniform = playing.chooser("uniform")
    while not game.is_over and len(game.history) != most:
        game.apply(uniform(game) if game.current_player == nucleum.CHANCE else bot.choose(game))
    return game


def multiplayer_variants():
    for seed, (players, (name, sets)) in enumerate(product((2, 3, 4), SETS.items())):
        given, name = options(players, seed, expansions=sets), f"{players}p-{name}"
        yield name, given
        yield f"{name}-auction", given | {"auction": True, "patrons": "eri" in sets}
        yield f"{name}-any-time", given | {"conversions": "any_time", "experiments": "random"}
        yield f"{name}-explicit", given | {"chance": "explicit"}
    yield "beginner-offer-capped", options(2, beginner=True, offer=3, max_turns=9)


def solo_variants():
    tables = product((1, 2), (False, True), SETS.items())
    for number, (barons, sly, (name, sets)) in enumerate(tables):
        given = options(1, number, expansions=sets, barons=barons, sly=sly)
        name = f"solo-{barons}{'-sly' if sly else ''}-{name}"
        yield name, given | {"patrons": "eri" in sets}
        for index, card in enumerate("GHIKLMN" if "eri" in sets else ""):
            seats = ["ABCD"[(number + index) % 4], card]
            yield f"{name}-{card}", given | {"seed": 100 * number + index, "experiments": seats}


def patron_game(experiment):
    """The options and actions of a game in which this Experiment uses its Patron."""
    for seed in range(200):
        seats = [experiment, "B" if experiment == "A" else "A"]
        given = options(2, seed, expansions=BOTH, patrons=True, experiments=seats)
        game, bot = nucleum.Game(**given), GreedyBot(seed=1)
        while not game.is_over:
            uses = [a for a in game.legal_actions() if game.action_text(a).startswith("patron")]
            game.apply(uses[0] if uses else bot.choose(game))
        if game.players[0].patron_used:
            return given, game.history
    raise AssertionError(f"the Patron of {experiment} was never used")


def whole_games():
    cases = {}

    def pin(name, given, policy):
        game = nucleum.Game(**given)
        cases[name] = {"options": given, "policy": policy, "result": playing.play_on(game, policy)}
        cases[name]["events"] = playing.events(game)

    for name, given in multiplayer_variants():
        pin(name, given, "uniform")
        if "chance" not in given:
            pin(f"{name}-greedy", given, "greedy")
    pin("2p-mcts", options(2, max_turns=16), "mcts")
    pin("3p-both-mcts", options(3, expansions=BOTH, patrons=True, max_turns=9), "mcts")
    for experiment in nucleum.Game(**options(2, expansions=BOTH)).ruleset.experiments:
        pin(f"patron-{experiment.name}", *patron_game(experiment.name))
    for name, given in solo_variants():
        # The bots may learn to play solo better, so their actions are stored.
        pin(name, given, played(given).history)
        if "experiments" not in given:
            modes = {"chance": "explicit", "conversions": "any_time"}
            pin(f"{name}-explicit-any-time", given | modes, "uniform")
    return cases


def editions():
    cases = {}
    for players, (name, sets), patrons, other in product((1, 2, 3, 4), SETS.items(), *[(0, 1)] * 2):
        if not patrons or "eri" in sets:
            more = {"barons": 1 + other} if players == 1 else {"auction": bool(other)}
            given = options(players, expansions=sets, patrons=bool(patrons), **more)
            extra = other * ("-two-barons" if players == 1 else "-auction")
            case = {"options": given, "edition": playing.edition(nucleum.Game(**given))}
            cases[f"{players}p-{name}{patrons * '-patrons'}{extra}"] = case
    return cases


def batches():
    cases = {}
    for players, name in product((1, 2, 3, 4), ("base", "both")):
        given = options(players, expansions=SETS[name], patrons=name == "both")
        results = {"playouts": playing.playouts(given), "vec": playing.vec_steps(given)}
        results["opponents"] = playing.vec_against_bots(given)
        cases[f"{players}p-{name}"] = {"options": given, **results}
    return cases


def playthroughs():
    everything = {"expansions": BOTH, "patrons": True}
    for name, given in {
        "solo": options(1, chance="explicit"),
        "solo-two-barons-expansions": options(1, barons=2, chance="explicit", **everything),
        "two-players-expansions-auction": options(2, auction=True, **everything),
        "four-players-expansions-auction": options(4, auction=True, **everything),
    }.items():
        lines = playing.playthrough(given, playing.chooser(played(given).history))
        Path("playthroughs", f"{name}.txt").write_bytes("\n".join([*lines, ""]).encode())
