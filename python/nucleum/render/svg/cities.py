"""A city's card: its name, and a grid for its sites."""

import math
from typing import NamedTuple

from nucleum.formats.pieces import plant_name
from nucleum.render.svg.elements import INK, PAPER, SOFT, element, measure, rect, text, tip, wrap
from nucleum.render.svg.parts import Block
from nucleum.render.svg.pieces import CELL
from nucleum.render.svg.symbols import COLORS, color_mark
from nucleum.rules.ruleset import City, Map
from nucleum.wording.effects import plain_words

_PITCH = CELL + 3
_HEADER = 22
_PADDING = 5
_LONGEST_NAME = 130


class Card(NamedTuple):
    """A city's card, and where its pieces go."""

    block: Block
    cells: dict[str, complex]
    """The corner of each site and of the plant, from the card's corner."""


def city_card(city: City, world: Map) -> Card:
    """A city's name and notes, with room for its sites and plant."""
    rows = _rows(city, world)
    name = min(measure(city.name, 13, bold=True), _LONGEST_NAME)
    grid = max(map(len, rows), default=0) * _PITCH - 3
    width = math.ceil(max(grid + 2 * _PADDING, name + 46))
    bottom = _HEADER + 4 + len(rows) * _PITCH
    notes = [line for note in _notes(city, world) for line in wrap(note, 10, width - 10)]
    height = bottom + 13 * len(notes) + 2
    top = f"M0 {_HEADER}V7a7 7 0 0 1 7-7H{width - 7}a7 7 0 0 1 7 7V{_HEADER}z"
    markup = [
        tip(f"{city.name}, a {city.color} city, number {city.number}"),
        rect(0, 0, width, height, PAPER, rx=7),
        element("path", d=top, fill=COLORS[city.color][0], stroke=SOFT, stroke_width=0.6),
        rect(0, 0, width, height, "none", rx=7, stroke=INK, stroke_width=1.3),
        rect(4, 4, 15, 15, PAPER, rx=7.5, stroke=INK, stroke_width=0.7),
        color_mark(city.color, 11.5, 11.5, 10),
        text(23, 11.5, city.name, 13, bold=True, fit=_LONGEST_NAME),
        text(width - 5, 11.5, city.number, 10, anchor="end"),
        *(
            text(width / 2, bottom + 5 + 13 * line, note, 10, SOFT, anchor="middle", fit=width - 10)
            for line, note in enumerate(notes)
        ),
    ]
    cells = {
        cell: complex((width - grid) / 2 + column * _PITCH, _HEADER + 4 + line * _PITCH)
        for line, row in enumerate(rows)
        for column, cell in enumerate(row)
    }
    return Card(Block(width, height, "".join(markup), city.name), cells)


def _rows(city: City, world: Map) -> list[list[str]]:
    """Industry starts a row of its own where that makes the card no taller."""
    urban = [site.name for site in world.urban_sites if site.city == city.name]
    sites = [site for site in world.industry_sites if site.city == city.name]
    industry = [
        *(plant_name(plant.city) for plant in world.plants if plant.city == city.name),
        *(site.name for site in sorted(sites, key=lambda site: site.piece != "turbine")),
    ]
    cells = urban + industry
    columns = max(3, math.ceil(math.sqrt(len(cells) * 1.5))) if len(cells) != 4 else 4

    def chunks(names: list[str]) -> list[list[str]]:
        return [names[start : start + columns] for start in range(0, len(names), columns)]

    return min(chunks(urban) + chunks(industry), chunks(cells), key=len)


def _notes(city: City, world: Map) -> list[str]:
    bonuses = (plant.bonus for plant in world.plants if plant.city == city.name and plant.bonus)
    return [
        *(
            [f"Buildings score \N{MULTIPLICATION SIGN}{city.vp_multiplier}"]
            * (city.vp_multiplier != 1)
        ),
        *([city.region] if city.region else []),
        *(f"Nucleum: {plain_words(bonus)}" for bonus in bonuses),
    ]
