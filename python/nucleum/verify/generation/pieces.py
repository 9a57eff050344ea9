"""Puts the railways, Buildings, Mines and Turbines of a generated position on the map."""

from collections import Counter
from random import Random
from typing import Any, TypeVar

from nucleum.rules.content import Building
from nucleum.rules.counts import Cities, Colors
from nucleum.rules.ruleset import IndustrySite, Link, Ruleset, UrbanSite
from nucleum.rules.terms import WILD
from nucleum.verify.generation.plans import Plan
from nucleum.verify.generation.seats import experiment_of, has_modifier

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
    """Place one seat's Buildings, Mines, Coal Mines and Turbines."""
    player, taken = position["players"][seat], _taken_sites(position)
    liked = _liked_cities(ruleset, position, plan)
    colors = {city.name: city.color for city in ruleset.map.cities}
    spread, used, homes = isinstance(plan.favorite, Colors), {WILD}, Counter[str]()

    def pick(sites: list[_Site]) -> str | None:
        free = [site for site in sites if site.name not in taken]
        if getattr(plan.favorite, "red", False):
            free = [site for site in free if site.red] or free
        best = next(filter(None, ([s for s in free if s.city in cities] for cities in liked)), free)
        if not best:
            return None
        if spread:
            best = [site for site in free if colors[site.city] not in used] or best
        elif isinstance(plan.favorite, Cities):
            fewer = [site for site in free if 0 < homes[site.city] < plan.favorite.at_least]
            best = fewer or best
        site = random.choice(best if plan.favorite or random.random() < 0.7 else free)
        taken.add(site.name)
        homes[site.city] += 1
        used.add(colors[site.city])
        return site.name

    owner = position["board"]["neutral"] if has_modifier(ruleset, player, "espionage") else None
    for building in _buildings(ruleset, player, plan, random):
        fitting = [s for s in ruleset.map.urban_sites if s.red or {*s.icons} & {*building.icons}]
        if site := pick(fitting):
            lit = random.random() < plan.energized
            built = {"building": building.name, "site": site, "energized": lit}
            (player["buildings"] if owner is None else owner).append(built)

    # Each Coal Mine holds a Worker.
    slots = range(1, ruleset.player_board.extraction_slots + 1)
    spare = ruleset.setup.total_workers - len(player["railways"])
    for slot in random.sample(slots, min(plan.coal_mines, len(slots), spare)):
        if site := pick([s for s in ruleset.map.industry_sites if s.piece == "coal_mine"]):
            player["coal_mines"].append({"slot": slot, "site": site})

    extended, faces = has_modifier(ruleset, player, "extension"), ruleset.player_board.rows
    rows = [row for row, face in enumerate(faces, 1) if extended or not face.extension]
    for piece, count in (("mine", plan.mines), ("turbine", plan.turbines)):
        random.shuffle(rows)
        if piece == "turbine" and random.random() < plan.own_turbine:
            rows.sort(key=lambda row: faces[row - 1].turbine is not None)
        for row in rows[:count]:
            if site := pick([s for s in ruleset.map.industry_sites if s.piece == piece]):
                cubes = {"uranium": 0} if piece == "mine" else {}
                player[f"{piece}s"].append({"row": row, "site": site, **cubes})


def _buildings(
    ruleset: Ruleset, player: dict[str, Any], plan: Plan, random: Random
) -> list[Building]:
    names = experiment_of(ruleset, player).buildings
    buildings = [building for building in ruleset.buildings if building.name in names]
    random.shuffle(buildings)
    icon = getattr(getattr(plan.favorite, "holding", plan.favorite), "icon", None)
    buildings.sort(key=lambda building: icon not in building.icons)
    if plan.rows_nearly_cleared:
        last_of_level = {building.level: building for building in buildings}
        return [building for building in buildings if building != last_of_level[building.level]]
    return buildings[: plan.buildings]


def _liked_cities(ruleset: Ruleset, position: dict[str, Any], plan: Plan) -> list[set[str]]:
    """First those that the plan's count names, then those on lines, where Energize can reach."""
    named = {getattr(plan.favorite, field, None) for field in ("color", "city", "region")} - {None}
    laid = {railway["space"] for player in position["players"] for railway in player["railways"]}
    lines = [link for link in ruleset.map.links if all(s.name in laid for s in link.spaces)]
    return [
        {city.name for city in ruleset.map.cities if named & {city.color, city.name, city.region}},
        {city for line in lines for city in line.between},
    ]


def _taken_sites(position: dict[str, Any]) -> set[str]:
    board, kinds = position["board"], ("buildings", "mines", "turbines", "coal_mines")
    pieces = [piece for player in position["players"] for kind in kinds for piece in player[kind]]
    sites = (piece["site"] for piece in pieces + board["neutral"])
    return {*sites, *board["urban_rubble"], *board["industry_rubble"]}
