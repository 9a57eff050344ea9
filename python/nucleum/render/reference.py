"""What a player at a terminal looks up: the map, and what is printed on a thing."""

from collections.abc import Iterator

from nucleum.editions.index import Index
from nucleum.errors import InvalidOptions
from nucleum.formats.positions import Position
from nucleum.rules import Experiment
from nucleum.rules.content import Technology
from nucleum.rules.ruleset import Link, Plant
from nucleum.rules.suggestions import did_you_mean
from nucleum.util.spelling import fold, shorten
from nucleum.wording.components import (
    building_words,
    contract_sentence,
    power_words,
    site_words,
    technology_words,
    tile_words,
    tiles_given,
)
from nucleum.wording.effects import plain_words
from nucleum.wording.seats import seat_name


def map_lines(index: Index, position: Position) -> Iterator[str]:
    """Each city with its sites, then each link and lane."""
    world, taken = index.ruleset.map, _occupants(position)
    for city in world.cities:
        notes = [str(city.color), *filter(None, [city.region])]
        notes += [f"Buildings score x{city.vp_multiplier}"] * (city.vp_multiplier != 1)
        notes += [f"coal from {a.name}" for a in world.coal_areas if city.name in a.cities]
        if plant := index.plants.get(city.name):
            notes.append(_plant(plant, city.name in position.board.nucleums))
        yield f"{city.name} ({', '.join(notes)})"
        for site in index.sites.values():
            if site.city == city.name:
                yield f"  {site.name}: {taken.get(site.name) or f'empty, {site_words(site)}'}"
    yield "Links, with each tile's colours from the first city"
    yield from (
        f"  {link.name}: {' | '.join(_spaces(index, position, link))}" for link in world.links
    )
    for lane in world.lanes:
        boats = [seat_name(n) for n, own in enumerate(position.players) if lane.name in own.boats]
        boats += ["Neutral"] * (lane.name in position.board.neutral_boats)
        yield f"  {lane.name} by sea: {', '.join(boats) or 'no Boat'}"


def _plant(plant: Plant, has_nucleum: bool) -> str:
    if has_nucleum or not plant.nucleum_space:
        return "plant with a Nucleum" if has_nucleum else "coal plant"
    bonus = f", which gives {plain_words(plant.bonus)}" if plant.bonus else ""
    return f"plant with space for a Nucleum{bonus}"


def _occupants(position: Position) -> dict[str, str]:
    board = position.board
    taken = dict.fromkeys((*board.urban_rubble, *board.industry_rubble), "Rubble")
    taken |= {b.site: b.building + ", energized" * b.energized for b in board.neutral}
    for seat, own in enumerate(position.players):
        pieces = {b.site: b.building + ", energized" * b.energized for b in own.buildings}
        pieces |= {mine.site: f"Mine with {mine.uranium} Uranium" for mine in own.mines}
        pieces |= {turbine.site: "Turbine" for turbine in own.turbines}
        pieces |= {mine.site: "Coal Mine" for mine in own.coal_mines}
        taken |= {site: f"{seat_name(seat)}'s {piece}" for site, piece in pieces.items()}
    return taken


def _spaces(index: Index, position: Position, link: Link) -> Iterator[str]:
    laid = {r.space: (seat, r) for seat, own in enumerate(position.players) for r in own.railways}
    for space in link.spaces:
        if space.name in laid:
            seat, railway = laid[space.name]
            colors = index.tiles[railway.tile].colors[:: -1 if railway.reversed else 1]
            yield f"{seat_name(seat)}, {'/'.join(colors)}"
        else:
            reward = f", gives {plain_words(space.reward)}" if space.reward else ""
            yield f"empty{', red' * space.red}{reward}"


def about(index: Index, name: str) -> list[str]:
    """The tile, Contract, Building, Technology or Experiment with this name."""
    entries = {
        **{n: [tile_words(tile)] for n, tile in index.tiles.items()},
        **{n: [contract_sentence(c)] for n, c in index.contracts.items()},
        **{n: [f"{b.cost} Thaler; {building_words(b)}"] for n, b in index.buildings.items()},
        **{n: _technology(index, t) for n, t in index.technologies.items()},
        **{n: _experiment(experiment) for n, experiment in index.experiments.items()},
    }
    for known, (first, *rest) in entries.items():
        if fold(known) == fold(name):
            return [f"{known}: {first}", *rest]
    hint = (
        did_you_mean(name, entries) or "; name a tile, Contract, Building, Technology or Experiment"
    )
    raise InvalidOptions(f"nothing is called {shorten(name)!r}{hint}")


def _technology(index: Index, technology: Technology) -> list[str]:
    given = (
        f"  {name}: {tile_words(index.tiles[name])}" for name in tiles_given(technology.effect)
    )
    return [technology_words(technology), *given]


def _experiment(experiment: Experiment) -> list[str]:
    return [
        experiment.title,
        *([f"  Always: {power_words(experiment.ability)}"] if experiment.ability else []),
        f"  Its Turbine: {power_words(experiment.turbine)}",
        *(f"  {t.name}: {technology_words(t)}" for t in experiment.technologies),
    ]
