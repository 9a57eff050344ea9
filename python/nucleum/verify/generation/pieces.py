"""Puts the railways, Buildings, Mines and Turbines of a generated position on the map."""

from random import Random
from typing import Any, TypeVar

from nucleum.rules.ruleset import IndustrySite, Link, Ruleset, UrbanSite
from nucleum.verify.generation.plans import Plan

_Site = TypeVar("_Site", UrbanSite, IndustrySite)


def lay_railways(
    ruleset: Ruleset,
    position: dict[str, Any],
    plans: list[Plan],
    tiles: list[str],
    finishing: float,
    random: Random,
) -> None:
    """Grow lines from those that are there, and leave some links unfinished."""
    most = ruleset.setup.total_workers
    owners = [seat for seat, plan in enumerate(plans) for _ in range(min(plan.railways, most))]
    random.shuffle(owners)
    if random.random() < 0.5 or plans[position["turn_player"]].favorite is not None:
        # The tiles may run out, so the seat with an aim mostly goes first.
        owners.sort(key=lambda seat: seat != position["turn_player"] and random.random() < 0.7)
    laid: set[str] = set()
    reached: set[str] = set()
    link = None
    for seat in owners[: len(tiles)]:
        if link is None or not _open_spaces(link, laid) or random.random() > finishing:
            links = [link for link in ruleset.map.links if _open_spaces(link, laid)]
            if not links:
                break
            weights = [10 if len(reached & set(link.between)) == 1 else 1 for link in links]
            [link] = random.choices(links, weights)
        space = random.choice(_open_spaces(link, laid))
        laid.add(space)
        reached.update(link.between)
        railway = {"space": space, "tile": tiles.pop(), "reversed": random.random() < 0.5}
        position["players"][seat]["railways"].append(railway)
    if random.random() < 0.5:
        position["board"]["removed_tiles"] = tiles


def _open_spaces(link: Link, laid: set[str]) -> list[str]:
    names = [space.name for space in link.spaces]
    filled = [True, *(name in laid for name in names), True]
    return [name for i, name in enumerate(names) if name not in laid and filled[i] | filled[i + 2]]


def build(
    ruleset: Ruleset, position: dict[str, Any], seat: int, plan: Plan, random: Random
) -> None:
    """Place one seat's Buildings, Mines and Turbines."""
    player, taken = position["players"][seat], _taken_sites(position)
    liked = _liked_cities(ruleset, position, plan)

    def pick(sites: list[_Site]) -> str | None:
        free = [site for site in sites if site.name not in taken]
        best = next(filter(None, ([s for s in free if s.city in cities] for cities in liked)), free)
        if not best:
            return None
        name = random.choice(best if plan.favorite or random.random() < 0.7 else free).name
        taken.add(name)
        return name

    buildings = [building for building in ruleset.buildings if building.level]
    random.shuffle(buildings)
    buildings.sort(key=lambda building: getattr(plan.favorite, "icon", None) not in building.icons)
    for building in buildings[: plan.buildings]:
        fitting = [s for s in ruleset.map.urban_sites if s.red or {*s.icons} & {*building.icons}]
        if site := pick(fitting):
            lit = random.random() < plan.energized
            player["buildings"].append({"building": building.name, "site": site, "energized": lit})

    rows = range(1, len(ruleset.player_board.rows) + 1)
    for piece, count in (("mine", plan.mines), ("turbine", plan.turbines)):
        for row in random.sample(rows, min(count, len(rows))):
            if site := pick([s for s in ruleset.map.industry_sites if s.piece == piece]):
                cubes = {"uranium": 0} if piece == "mine" else {}
                player[f"{piece}s"].append({"row": row, "site": site, **cubes})


def _liked_cities(ruleset: Ruleset, position: dict[str, Any], plan: Plan) -> list[set[str]]:
    """First those that the plan's count names, then those on lines, where Energize can reach."""
    color, name = getattr(plan.favorite, "color", None), getattr(plan.favorite, "city", None)
    laid = {railway["space"] for player in position["players"] for railway in player["railways"]}
    lines = [link for link in ruleset.map.links if all(s.name in laid for s in link.spaces)]
    return [
        {city.name for city in ruleset.map.cities if city.color == color or city.name == name},
        {city for line in lines for city in line.between},
    ]


def _taken_sites(position: dict[str, Any]) -> set[str]:
    board, kinds = position["board"], ("buildings", "mines", "turbines")
    pieces = [piece for player in position["players"] for kind in kinds for piece in player[kind]]
    sites = (piece["site"] for piece in pieces + board["neutral"])
    return {*sites, *board["urban_rubble"], *board["industry_rubble"]}
