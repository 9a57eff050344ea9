"""Reads the short texts that describe a city's sites."""

import re
from collections.abc import Iterator
from functools import partial

from nucleum.components.names import Names
from nucleum.components.schema import CityEntry
from nucleum.errors import each_of
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import IndustrySite, UrbanSite
from nucleum.rules.terms import Icon
from nucleum.util.spelling import shorten

_URBAN_WORDS = Names("icon", [*(icon.value for icon in Icon), "red"])


def urban_sites(city: str, entry: CityEntry, place: Place) -> tuple[UrbanSite, ...]:
    """A city's urban sites, from texts such as "factory", "residence+factory" and "red"."""

    def site(i: int, text: str) -> UrbanSite:
        at = (*place, "urban", i)
        words = [_URBAN_WORDS.find(word.strip(), at) for word in text.split("+")]
        red = words == ["red"]
        if not red and ("red" in words or len(set(words)) < len(words) or len(words) > 2):
            raise fault(at, "an urban site is 'red', or shows one icon or two different ones")
        icons = () if red else tuple(map(Icon, words))
        return UrbanSite(name=f"{city} {i + 1}", city=city, icons=icons, red=red)

    return each_of(partial(site, *item) for item in enumerate(entry.urban))


def industry_sites(city: str, entry: CityEntry, seats: int, place: Place) -> Iterator[IndustrySite]:
    """Mining sites such as "black+1", then Turbine spaces such as "red/4", then a Coal Mine."""
    mining = _sites(entry.mining, r"\+ ?([0-9]{1,2})", "+1", (*place, "mining"))
    for i, (red, bonus) in enumerate(mining):
        name = f"{city} mine {i + 1}"
        yield IndustrySite(name=name, city=city, piece="mine", red=red, bonus=bonus, rubble=False)
    turbines = _sites(entry.turbines, r"/ ?(4)", "/4", (*place, "turbines"))
    for i, (red, mark) in enumerate(turbines):
        name, rubble = f"{city} turbine {i + 1}", bool(mark) and seats == 3
        yield IndustrySite(name=name, city=city, piece="turbine", red=red, bonus=0, rubble=rubble)
    if entry.coal_mine:
        name = f"{city} coal mine"
        yield IndustrySite(
            name=name, city=city, piece="coal_mine", red=False, bonus=0, rubble=False
        )


def _sites(
    texts: tuple[str, ...], suffix: str, example: str, place: Place
) -> tuple[tuple[bool, int], ...]:
    return each_of(partial(_site, t, suffix, example, (*place, i)) for i, t in enumerate(texts))


def _site(text: str, suffix: str, example: str, place: Place) -> tuple[bool, int]:
    """Whether the site is red, and the number in its suffix, or 0."""
    if not (found := re.fullmatch(rf"(black|red)(?: ?{suffix})?", text.lower())):
        raise fault(
            place, f"must be 'black' or 'red', or like 'red{example}', not {shorten(text)!r}"
        )
    return found[1] == "red", int(found[2] or 0)
