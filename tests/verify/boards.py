"""Generated positions, on the built-in maps and on generated ones."""

from itertools import combinations
from random import Random

from nucleum.editions.options import make_options
from nucleum.formats import positions
from nucleum.verify.generation import rich_position
from nucleum.verify.generation.themes import THEMES

NAMES = ["Praha", *(f"Town{letter}" for letter in "ABCDEFGHIJKLM")]
URBAN = ["red", "residence", "factory", "laboratory", "residence+factory", "laboratory+government"]


def custom_map(seed):
    """Corrections that replace both sides of the board. The map need not be connected."""
    random = Random(seed)
    names = NAMES[: random.randint(4, len(NAMES))]
    cities = {name: _city(number, random) for number, name in enumerate(names, 1)}
    plants = random.sample(names, random.randint(1, 4))
    for name in plants:
        cities[name] |= {"plant": "nucleum", "turbines": ["black"] * random.randint(1, 5)}
    if len(plants) > 2:
        cities[plants[-1]] |= {"plant": "coal", "turbines": []}
    pairs = list(combinations(names, 2))
    links = {
        "-".join(random.sample(pair, 2)): {
            "spaces": random.choices(["black", "black", "red"], k=random.randint(1, 3))
        }
        for pair in random.sample(pairs, min(len(pairs), random.randint(3, 20)))
    }
    coal = {
        area: {"wagons": random.randint(1, 4), "cities": random.sample(names, 2), "at": [0, 0]}
        for area in ("East", "West")[: random.choice((0, 1, 2, 2))]
    }
    world = {
        "players": [2, 3, 4],
        "setup_cards": "generated",
        "cities": cities,
        "links": links,
        "coal": coal,
        "inauguration": {
            "2": {"vp_income": 1, "per": "player"},
            "3": {"vp_income": 2, "per": "tile"},
        },
    }
    cards = {str(n): {"neutral": random.choice(names), "nucleum": plants[0]} for n in range(1, 5)}
    return {
        "maps": {"saxony-1-2": {"remove": True}, "saxony-3-4": {"remove": True}, "mine": world},
        "setup_cards": {"saxony": {"remove": True}, "generated": cards},
    }


def _city(number, random):
    return {
        "number": number,
        "color": random.choice(["green", "white", "orange", "purple", "wild"]),
        "at": [7 * number, random.randint(0, 100)],
        "urban": random.choices(URBAN, k=random.randint(1, 4)),
        "mining": random.choices(["black", "red", "red+1"], k=random.randint(0, 2)),
    }


def boards(custom, count, **corrections):
    """Positions at the start of a turn, as `to_dict` gives them."""
    for number in range(count):
        random, batch = Random(f"{custom} {number}"), number // 5
        components = (custom_map(batch) if custom else {}) | corrections or None
        options = make_options(2 + batch % 3, {"components": components, "experiments": "random"})
        position = rich_position(options, random, random.choice(THEMES))
        yield positions.wrap(options, position.to_json()) | {"turn_kind": None, "pending": []}


def laid(position):
    """The owner of each railway, by its space."""
    players = enumerate(position["players"])
    return {railway["space"]: seat for seat, player in players for railway in player["railways"]}


def groups(cities, edges):
    """The connected groups of these cities, by merging two until none can be."""
    found = [{city} for city in cities]
    for edge in edges:
        touched = [group for group in found if group & set(edge)]
        found = [group for group in found if group not in touched] + [set().union(*touched)]
    return found
