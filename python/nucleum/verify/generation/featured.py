"""One power of one Experiment, which a generated position gives a good chance to act."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from nucleum.editions.catalog import Edition
from nucleum.rules import Abilities, Effect, Experiment, Modifier, When
from nucleum.rules.abilities import ABOUT_EVENTS, ABOUT_MODIFIERS, modifiers_in
from nucleum.rules.about import About, Opening
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, PatronPower, RemoteUranium

_PATRON_OPENINGS: dict[type, str] = {
    AfterIndustrialize: "industrialize",
    RemoteUranium: "energize",
    DirectiveDiscount: "directive",
}


@dataclass(frozen=True)
class FeaturedPower:
    """The seat whose turn it is has this Experiment, and this power in force or within reach."""

    experiment: Experiment
    power: Abilities | PatronPower
    technology: str | None = None
    turbine: bool = False
    patron: bool = False

    @property
    def needs(self) -> list[About]:
        """What the power's events and modifiers need of a position, in the order of their names."""
        parts = self.power if isinstance(self.power, Sequence) else [self.power]
        found = {str(p.event): ABOUT_EVENTS[p.event] for p in parts if isinstance(p, When)}
        modifiers = (part for part in parts if isinstance(part, Modifier))
        found |= {name: ABOUT_MODIFIERS[name] for name in modifiers_in(*modifiers)}
        return [found[name] for name in sorted(found)]

    @property
    def opening(self) -> str | None:
        """How the turn must begin for the power to act, or None if any turn will do."""
        if self.patron:
            return _PATRON_OPENINGS.get(type(self.power))
        asked = {need.opening for need in self.needs}
        return next((opening for opening in get_args(Opening) if opening in asked), None)

    def leading_actions(self) -> Iterator[str]:
        """How the texts of the actions begin that lead to the power's use."""
        if self.patron:
            yield "patron"
        elif isinstance(self.power, Effect):
            yield f"do {effect_text(self.power)}"
        if self.technology:
            yield f"unlock {self.technology}"
        if self.opening == "recharge":
            yield "recharge"
        yield from (need.action for need in self.needs if need.action)


@lru_cache(maxsize=32)
def featured_powers(edition: Edition) -> list[FeaturedPower]:
    """A `FeaturedPower` for each Technology, own Turbine effect, ability and Patron."""
    found: list[FeaturedPower] = []
    for each in edition.ruleset.experiments:
        found += [FeaturedPower(each, t.effect, technology=t.name) for t in each.technologies]
        found.append(FeaturedPower(each, each.turbine, turbine=True))
        if each.ability:
            found.append(FeaturedPower(each, each.ability))
        if each.patron:
            found.append(FeaturedPower(each, each.patron.effect, patron=True))
    return found
