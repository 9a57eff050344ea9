"""Games to draw."""

import random
from functools import cache

from nucleum import Game

BOTH = {"expansions": ("australia", "eri"), "patrons": True}
SETS = {
    "saxony-2": {"players": 2},
    "saxony-4": {"players": 4},
    "australia-2": {"players": 2, "expansions": "australia"},
    "australia-4": {"players": 4, "experiments": ("H", "J", "K", "L"), **BOTH},
    "solo": {"players": 1, "barons": 2, "experiments": ("A", "K", "H"), **BOTH},
}
MARKUP = "</script><img src=x onerror=a=1>&'\"$x"


@cache
def finished(name):
    return Game(seed=1, **SETS[name])._random_game(1, 0)


def early_and_late(name):
    game = finished(name)
    return [game.at(0), game.at(25), game.at(len(game.history) * 2 // 3), game]


def with_cities(cities, links):
    """A game on Saxony with more cities and links."""
    return Game(2, seed=1, components={"maps": {"saxony-1-2": {"cities": cities, "links": links}}})


def city(at, sites=1):
    return {"number": 50, "color": "green", "at": at, "urban": ["red"] * sites}


def with_markup():
    """A game whose names would run as code if they were not escaped."""
    links = {f"{MARKUP}-Leipzig": {"spaces": ["red"]}}
    game = with_cities({MARKUP: city([30, 5])}, links)
    while not (lays := [a for a in map(game.describe, game.legal_actions()) if MARKUP in a.text]):
        rails = [
            action.id
            for action in map(game.describe, game.legal_actions())
            if action.kind == "rail"
        ]
        game.apply((rails or game.legal_actions())[0])
    game.apply(lays[0].id)
    return game


def crowded(seed, spot=None):
    """As many cities and links as a map can have: anywhere, or all on one spot."""
    rng = random.Random(seed)
    names = [f"{'W' * rng.choice([1, 8, 37])}{n}" for n in range(15)]
    cities = {name: city(spot or [rng.randint(0, 100), rng.randint(0, 100)]) for name in names}
    cities[names[0]]["urban"] *= 12
    ends = zip(names, rng.sample(["Leipzig", "Praha", "Zittau"] * 3, 9), strict=False)
    return with_cities(cities, {f"{a}-{b}": {"spaces": ["red"] * 3} for a, b in ends})
