"""The facts of a Baron's rules that no play changes, as a number for each thing of their kind."""

from collections.abc import Callable, Sequence
from typing import Any

from nucleum.rules import effects
from nucleum.rules.baron.facts import ACTIONS, GIFTS
from nucleum.rules.effects import Choice, Effect, Gain, Pay, Unlock
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import SPECIALIZATIONS
from nucleum.rules.terms import GOLD, PARK, Icon

_MAIN_ACTIONS: dict[type, str] = {
    effects.PlaceBoat: "boat",
    effects.Urbanize: "urbanize",
    effects.Industrialize: "industrialize",
    effects.Develop: "develop",
    effects.TakeContract: "contract",
    effects.Energize: "energize",
}
_ICONS = tuple(map(str, Icon))

ARGUMENTS: dict[str, Sequence[str]] = {
    "tile.shows": ACTIONS,
    "half.rank": ACTIONS,
    "half.gives": (*GIFTS, "worker", "other"),
    "building.has_icon": _ICONS,
    "building.of_type": _ICONS,
    "building.on_top": ("I", "II", "III", "IV"),
    "site.has_icon": _ICONS,
}
"""What each fact can be given. `baron_names.py` checks the names that `named` is given."""


def action_of(effect: Effect) -> str:
    """Which of `ACTIONS` a half is to a Baron."""
    if isinstance(effect, effects.Urbanize) and effect.icon is PARK:
        return "park"
    return _MAIN_ACTIONS.get(type(effect), "subsidize")


def _gifts(effect: Effect, with_worker: bool) -> dict[str, int]:
    match effect:
        case Gain():
            steps = effect.thaler_income + effect.worker_income + effect.vp_income
            return {name: getattr(effect, name, 0) for name in GIFTS} | {
                "income_steps": steps + effect.any_income
            }
        case Unlock():
            return {"technology": effect.level}
        case Pay():
            gifts = _gifts(effect.effect, with_worker)
            return gifts | {"price": gifts.get("price", 0) + effect.thaler}
        case Choice():
            options = (_gifts(option, with_worker) for option in effect.options)
            return max(options, key=lambda gifts: bool(gifts.get("workers")) == with_worker)
    return {}


def things_by_kind(ruleset: Ruleset) -> dict[str, dict[str, Any]]:
    """All that a Baron can look at, by kind and by name."""
    world, halves = ruleset.map, all_effects(ruleset)
    track = [str(space) for tier in ruleset.side_board.tiers for space in tier]
    named: dict[str, Sequence[Any]] = {
        "tile": ruleset.tiles,
        "building": ruleset.buildings,
        "site": world.urban_sites,
        "industry": world.industry_sites,
        "city": world.cities,
        "rail": [space for link in world.links for space in link.spaces],
        "contract": ruleset.contracts,
        "lane": world.lanes,
        "area": world.coal_areas,
        "setup_card": world.setup_cards,
    }
    return {
        **{kind: {thing.name: thing for thing in things} for kind, things in named.items()},
        "half": halves,
        "plant": {plant.city: plant for plant in world.plants},
        "way": dict.fromkeys(("", "reversed")),
        "specialization": dict.fromkeys(SPECIALIZATIONS),
        "space": {space: space for space in track},
    }


class PrintedFacts:
    """Those of one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._things = things_by_kind(ruleset)
        world, track = ruleset.map, list(self._things["space"])
        printed = {plant.city for plant in world.plants if plant.nucleum}
        self._facts: dict[str, Callable[..., object]] = {
            "tile.advanced": lambda tile: tile.deck == "advanced",
            "tile.chaining": lambda tile: tile.chaining,
            "tile.has_colors": lambda tile: bool(tile.colors),
            "tile.shows": lambda tile, *of: any(action_of(half) in of for half in tile.effects),
            "half.rank": lambda half, *of: of.index(a) + 1 if (a := action_of(half)) in of else 0,
            "half.gives": lambda half, *of: _gifts(half, "worker" in of).get(of[0], 0),
            "building.level": lambda building: building.level,
            "building.need": lambda building: building.need,
            "building.has_icon": lambda building, *of: any(icon in of for icon in building.icons),
            "building.of_type": lambda building, *of: building.icons[0] in of,
            "site.order": world.urban_sites.index,
            "site.red": lambda site: site.red,
            "site.one_icon": lambda site: len(site.icons) == 1,
            "site.has_icon": lambda site, *of: any(icon in of for icon in site.icons),
            "industry.mine": lambda site: site.piece == "mine",
            "industry.turbine": lambda site: site.piece == "turbine",
            "industry.coal_mine": lambda site: site.piece == "coal_mine",
            "industry.red": lambda site: site.red,
            "industry.bonus": lambda site: site.bonus,
            "city.has_printed_nucleum": lambda city: city.name in printed,
            "rail.single": lambda space: any(link.spaces == (space,) for link in world.links),
            "contract.gold": lambda contract: contract.deck is GOLD,
            "contract.vp": lambda c: sum(e.vp for e in c.reward if isinstance(e, Gain)),
            "contract.technology": lambda c: sum(
                e.level for e in c.reward if isinstance(e, Unlock)
            ),
            "space.top": lambda space: space == track[-1],
        }

    def table(self, name: str, of: Sequence[str]) -> list[int] | None:
        """None for a fact that changes in play."""
        kind, _, fact = name.partition(".")
        if fact == "named":
            return [int(thing in of) for thing in self._things[kind]]
        if name not in self._facts:
            return None
        return [int(self._facts[name](thing, *of)) for thing in self._things[kind].values()]  # type: ignore[call-overload]
