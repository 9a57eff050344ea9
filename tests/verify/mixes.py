"""Every way to energize, found by trying every plant, cube, Turbine and unit of coal."""

from collections import namedtuple
from itertools import product

from nucleum.rules import Modifier
from tests.verify.boards import groups, laid

# `burn` is by row, `fees` by opponent clockwise and `coal` by area.
Mix = namedtuple("Mix", "site plant burn fees coal cost")


def modifier(ruleset, player, field):
    [board] = (e for e in ruleset.experiments if e.name == player["experiment"])
    rows = ruleset.player_board.rows
    powers = [t.effect for t in board.technologies if t.name in player["technologies"]]
    powers += [rows[turbine["row"] - 1].turbine or board.turbine for turbine in player["turbines"]]
    return sum(getattr(power, field) for power in powers if isinstance(power, Modifier))


def coal_prices(wagons):
    """The price of each next unit."""
    return [1] * wagons["at_1"] + [2] * (wagons["at_1"] + wagons["at_2"]) + [3] * 99


def all_mixes(ruleset, position, seat, electricity, discount):
    world, board, players = ruleset.map, position["board"], position["players"]
    player, clockwise = players[seat], players[seat:] + players[:seat]
    city_of = {site.name: site.city for site in (*world.urban_sites, *world.industry_sites)}
    need_of = {building.name: building.need for building in ruleset.buildings}
    bonus = {field: modifier(ruleset, player, field) for field in Modifier.__struct_fields__}
    cities, owners = {city.name for city in world.cities}, laid(position)
    lines = [link.between for link in world.links if all(s.name in owners for s in link.spaces)]
    grids = [cities] if bonus["energize_anywhere"] else groups(cities, lines)
    wealth = player["thaler"] + player["workers"] + sum(m["uranium"] for m in player["mines"])
    prices = [coal_prices(board["coal"][area.name]) for area in world.coal_areas]

    for built, plant in product(player["buildings"] + board["neutral"], world.plants):
        [grid] = (grid for grid in grids if plant.city in grid)
        if built["energized"] or city_of[built["site"]] not in grid:
            continue
        cubes = [0] * len(ruleset.player_board.rows)
        for mine in player["mines"]:
            if city_of[mine["site"]] in grid and plant.city in board["nucleums"]:
                cubes[mine["row"] - 1] = mine["uranium"]
        own, *rivals = (
            sum(city_of[turbine["site"]] == plant.city for turbine in owner["turbines"])
            for owner in clockwise
        )
        reached = [bool(grid & set(area.cities)) for area in world.coal_areas]

        for burn, fees in product(up_to(cubes), up_to(rivals)):
            if sum(fees) != max(0, sum(burn) - 1 - own - bonus["virtual_turbines"]):
                continue
            made = electricity + bonus["electricity"]
            made += sum(burn) * (2 + bonus["electricity_per_uranium"])
            for coal, price in imports(need_of[built["building"]] - made, prices, reached):
                cost = max(0, max(0, price - bonus["coal_discount"]) + sum(fees) - discount)
                if cost <= wealth - sum(burn):
                    yield Mix(built["site"], plant.city, burn, fees, coal, cost)


def up_to(limits):
    return product(*(range(limit + 1) for limit in limits))


def imports(missing, prices, reached):
    """Enough coal, with its price. A unit at 3 changes no wagon, so it is bought only if needed."""
    limits = [max(missing, p.index(3)) * open_ for p, open_ in zip(prices, reached, strict=True)]
    for coal in up_to(limits):
        useful = all(
            units <= max(prices[area].index(3), missing - sum(coal[:area]))
            for area, units in enumerate(coal)
        )
        if useful and sum(coal) >= missing:
            yield coal, sum(sum(p[:units]) for p, units in zip(prices, coal, strict=True))
