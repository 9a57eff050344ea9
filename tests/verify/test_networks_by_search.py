"""`networks` against a plain search, as read from a position and as kept up in play."""

from random import Random

import pytest

from nucleum.verify.styles import STYLES
from tests.verify.boards import boards, groups, laid

[RAILWAY_BUILDER] = (policy for policy in STYLES if policy.name == "nest")


def searched(ruleset, position, seat):
    world, player, owners = ruleset.map, position["players"][seat], laid(position)
    city_of = {site.name: site.city for site in (*world.urban_sites, *world.industry_sites)}
    pieces = player["buildings"] + player["mines"] + player["turbines"]
    cities, lines = {city_of[piece["site"]] for piece in pieces}, []
    for link in world.links:
        track = [owners.get(space.name) for space in link.spaces]
        for city, from_there in zip(link.between, (track, track[::-1]), strict=True):
            unbroken = from_there[: [*from_there, None].index(None)]
            if seat in unbroken:
                cities.add(city)
        if seat in track and None not in track:
            lines.append(link.between)
    return sorted(sorted(group) for group in groups(cities, lines))


@pytest.mark.parametrize("custom", [False, True], ids=["built-in maps", "custom maps"])
def test_networks_are_what_a_search_finds(engine, custom):
    random, sizes = Random(0), set()
    for position in boards(custom, 40):
        game = engine.from_dict(position, seed=0)
        for _ in range(4):
            now = game.to_dict()
            for seat in range(game.num_seats):
                expected = searched(game.ruleset, now, seat)
                assert sorted(map(sorted, game.networks(seat))) == expected
                sizes.update(map(len, expected))
            for _ in range(8):
                if not game.is_over:
                    game.apply(RAILWAY_BUILDER.choose(game, random))
    assert sizes >= set(range(1, 9))
