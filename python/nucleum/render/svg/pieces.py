"""Sites, and the pieces that stand on them."""

from functools import lru_cache

from nucleum.formats.pieces import plant_name
from nucleum.render.svg.elements import (
    BACKGROUND,
    FAINT,
    INK,
    PAPER,
    SOFT,
    SPARK,
    URANIUM,
    circle,
    label,
    outline,
    rect,
    text,
    tip,
)
from nucleum.render.svg.parts import Block
from nucleum.render.svg.symbols import NEUTRAL, badge, icon, tint
from nucleum.rules import Building
from nucleum.rules.ruleset import IndustrySite, Plant, UrbanSite
from nucleum.wording.components import building_words, site_words
from nucleum.wording.effects import plain_words
from nucleum.wording.seats import seat_name

CELL = 36
NUMERALS = ("", "I", "II", "III", "IV")

Site = UrbanSite | IndustrySite


def owner_words(seat: int) -> str:
    """Who owns a piece, for a tooltip."""
    return "Neutral" if seat == NEUTRAL else seat_name(seat)


def _cell(site: Site, fill: str, markup: str, words: str) -> Block:
    """Industry has round corners, to tell it from the urban sites at a glance."""
    corners = 3 if isinstance(site, UrbanSite) else 9
    edge = rect(0.5, 0.5, CELL - 1, CELL - 1, fill, rx=corners, **outline(site.red))
    return Block(CELL, CELL, tip(f"{site.name}: {words}") + edge + markup, site.name)


@lru_cache(maxsize=1024)
def empty(site: Site) -> Block:
    """A free site, showing what may be built on it."""
    number = site.name.rpartition(" ")[2]
    markup = text(5, 8.5, number, 9, SOFT) if number.isdecimal() else ""
    if isinstance(site, IndustrySite):
        markup += icon(
            site.piece, 16 if site.bonus else 19, 23 if number.isdecimal() else 18, 17, SOFT
        )
        markup += label(26, 9.5, f"+{site.bonus}", 10) if site.bonus else ""
    elif len(site.icons) == 2:
        markup += icon(site.icons[0], 10.5, 23, 14, SOFT) + icon(site.icons[1], 26, 23, 14, SOFT)
    elif site.icons:
        markup += icon(site.icons[0], 19, 21, 19, SOFT)
    else:
        markup += text(18, 21, "any", 11, SOFT, anchor="middle")
    return _cell(site, PAPER, markup, site_words(site))


@lru_cache(maxsize=256)
def rubble(site: Site) -> Block:
    """A site under Rubble."""
    return _cell(site, FAINT, icon("rubble", 18, 17, 22, SOFT), "Rubble")


@lru_cache(maxsize=2048)
def building(site: UrbanSite, built: Building, seat: int, energized: bool) -> Block:
    """A Building on its site."""
    markup = icon(built.icons[0], 10.5, 10.5, 14) + badge(seat, 26.5, 10, 14)
    if len(built.icons) > 1:
        markup += icon(built.icons[1], 10.5, 26.5, 12)
    elif built.level:
        markup += label(10.5, 27, NUMERALS[built.level])
    if energized:
        markup += circle(26, 26, 7.5, INK) + icon("bolt", 26, 26, 12, SPARK)
    else:
        markup += circle(26, 26, 7, PAPER) + label(26, 26, built.need)
    state = "energized" if energized else "not energized"
    words = f"{built.name} ({owner_words(seat)}), {state}; {building_words(built)}"
    return _cell(site, tint(seat), markup, words)


@lru_cache(maxsize=2048)
def industry(site: IndustrySite, seat: int, row: int | None, uranium: int | None = None) -> Block:
    """A Mine with its cubes, a Turbine, or a Coal Mine, whose `row` is its slot."""
    markup = icon(site.piece, 11, 11.5, 14) + badge(seat, 26, 10.5, 14)
    words = owner_words(seat)
    if row is not None:
        markup += text(11, 27, f"#{row}", 9, anchor="middle")
        words += f", {'slot' if site.piece == 'coal_mine' else 'row'} {row}"
    if uranium is not None:
        markup += rect(19, 20, 13, 13, URANIUM if uranium else PAPER, rx=2, stroke=INK)
        markup += label(25.5, 26.5, uranium)
        words += f", {uranium} Uranium"
    return _cell(site, tint(seat), markup, words)


def nucleum(x: float, y: float, radius: float) -> str:
    """The symbol of a Nucleum."""
    return circle(x, y, radius, URANIUM, stroke=INK) + icon("nucleum", x, y, radius * 1.6)


@lru_cache(maxsize=256)
def plant(site: Plant, has_nucleum: bool) -> Block:
    """A power plant, with its Nucleum or the space for one."""
    markup = rect(0, 0, CELL, CELL, "#4a443a", rx=9)
    if has_nucleum:
        markup += icon("plant", 12, 18, 20, BACKGROUND) + nucleum(24, 22, 9.5)
        words = "has a Nucleum"
    elif site.nucleum_space:
        markup += icon("plant", 12, 18, 20, BACKGROUND) + circle(
            24, 22, 9, "#4a443a", stroke=BACKGROUND
        )
        words = "has space for a Nucleum"
        words += f", which gives {plain_words(site.bonus)}" if site.bonus else ""
    else:
        markup += icon("plant", 18, 18, 20, BACKGROUND)
        words = "burns only coal"
    words = f"The power plant of {site.city} {words}"
    return Block(CELL, CELL, tip(words) + markup, plant_name(site.city))
