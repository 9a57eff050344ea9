"""An observation holds all of a position that can matter to play."""

import json
from collections import defaultdict
from functools import cache
from random import Random

import pytest

from nucleum import Game, InvalidData
from nucleum.verify.generation import rich_position
from tests.api.games import walk
from tests.api.test_mutations import field, places
from tests.toolkit.variants import VARIANTS, every_variant, positions

# Raise it for a longer search.
EFFORT = 1


def relevant(game):
    """The position, less what no rule reads again."""
    position = game.to_dict()
    del position["options"]
    laid = {r["space"]: r for player in position["players"] for r in player["railways"]}
    for link in game.ruleset.map.links:
        railways = [laid.get(space.name) for space in link.spaces]
        for index, railway in enumerate(railways):
            # Only a half that faces a gap can still be matched.
            if railway:
                tile, faces = railway.pop("tile"), tiles(game.edition)
                order = -1 if railway.pop("reversed") else 1
                for step, half in zip((-1, 1), faces[tile][::order], strict=False):
                    if 0 <= index + step < len(railways) and not railways[index + step]:
                        railway[f"open {step}"] = half
    for player in position["players"]:
        player["fulfilled"] = len(player["fulfilled"])
    return position


@cache
def tiles(edition):
    return {
        tile.name: [repr(half) for half in zip(tile.effects, tile.colors or (), strict=False)]
        for tile in edition.ruleset.tiles
    }


def differences(one, other):
    """The fields in which two positions differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        return {
            (key, *rest)
            for key in one | other
            for rest in differences(one.get(key), other.get(key))
        }
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return set().union(*map(differences, one, other))
    return set() if one == other else {()}


@every_variant
@pytest.mark.parametrize("greedy", [False, True], ids=["random", "greedy"])
def test_different_positions_look_different(options, greedy):
    """Along games, and one action to each side of them."""
    seen = {}
    for seed in range(EFFORT):
        for game in positions(options, seed, greedy):
            for action in game.legal_actions()[-12:]:
                child = game.clone(chance="explicit")
                child.apply(action)
                twin = seen.setdefault(hash(child.observe(0).tobytes()), child)
                if twin.key() != child.key():
                    assert differences(relevant(twin), relevant(child)) == set()
    assert len(seen) > 100


def samples(options):
    root = Game(chance="explicit", **options)
    games = [game.clone() for seed in range(EFFORT) for game in walk(root.clone(), seed)]
    if not root.options.barons:
        for seed in range(20 * EFFORT):
            start = Game.from_options(root.options, 0, rich_position(root.options, Random(seed)))
            games += [game.clone() for game in walk(start, seed, steps=12)]
    return Random(0).sample(games[:60], 20) + Random(0).sample(games, 100 * EFFORT)


def edited(position, path, value):
    position = parent = json.loads(json.dumps(position))
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    try:
        return Game.from_dict(position, chance="explicit")
    except InvalidData:
        return None


def single_edits(games, random, tries):
    """A field's name, a game, and that game with a value that the field has in another position."""
    found = defaultdict(list)
    for game in games:
        position = game.to_dict()
        for path, value in places(position):
            if path[0] != "options" and not isinstance(value, dict):
                found[field(path), isinstance(path[-1], int)].append((game, position, path, value))
    for (name, _), cases in found.items():
        values = [*{repr(case[-1]): case[-1] for case in cases}.values()]
        for game, position, path, old in random.choices(cases, k=tries):
            new = random.choice(values)
            if new != old and (other := edited(position, path, new)):
                yield name, game, other


@pytest.mark.parametrize("variant", ["2", "4-everything", "solo-everything"])
def test_a_change_to_any_field_shows(variant):
    shown, hidden = set(), set()
    for name, game, other in single_edits(samples(VARIANTS[variant]), Random(0), 8 * EFFORT):
        if (game.observe(0) != other.observe(0)).any():
            shown.add(name)
        else:
            hidden |= differences(relevant(game), relevant(other))
    assert hidden == set()
    assert len(shown) >= 50
