"""One power of one Experiment, which a generated position gives a good chance to act."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.rules.abilities import Abilities, Modifier, When
from nucleum.rules.content import Experiment
from nucleum.rules.effects import Effect
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize, DirectiveDiscount, PatronPower, RemoteUranium

# For each opening, the words in the names of the events and modifiers that it brings into play.
_OPENINGS = {
    "railway": ("railway_placed", "wild_railways", "railway_contract"),
    "urbanize": ("urbanize", "row_cleared", "new_buildings", "shared_railways", "espionage"),
    "industrialize": ("industrialize", "mine_or_turbine", "worker_discount", "extension"),
    "energize": ("energize", "electricity", "coal", "turbine", "enrich", "two_buildings"),
    "contract": ("contract", "second_reward"),
    "develop": ("develop",),
    "income": ("single_steps", "overflow", "special_vp"),
    "recharge": ("next_tier", "constant_potential"),
}
_PATRON_OPENINGS: dict[type, str] = {
    AfterIndustrialize: "industrialize",
    RemoteUranium: "energize",
    DirectiveDiscount: "directive",
}


@dataclass(frozen=True)
class Spotlight:
    """The seat whose turn it is has this Experiment, and this power in force or within reach."""

    experiment: Experiment
    power: Abilities | PatronPower
    technology: str | None = None
    turbine: bool = False
    patron: bool = False

    @property
    def subjects(self) -> set[str]:
        """The events that the power waits for, and the fields of `Modifier` that it sets."""
        found: set[str] = set()
        for ability in self.power if isinstance(self.power, Sequence) else [self.power]:
            if isinstance(ability, When):
                found.add(ability.event)
            elif isinstance(ability, Modifier):
                found.update(name for name in ability.__struct_fields__ if getattr(ability, name))
        return found

    @property
    def opening(self) -> str | None:
        """As a theme's."""
        if self.patron:
            return _PATRON_OPENINGS.get(type(self.power))
        subjects = " ".join(self.subjects)
        fitting = (name for name, words in _OPENINGS.items() if any(w in subjects for w in words))
        return next(fitting, None)

    def wishes(self) -> Iterator[str]:
        """How the texts of the actions begin that lead to the power's use."""
        if self.patron:
            yield "patron"
        elif isinstance(self.power, Effect):
            yield f"do {effect_text(self.power)}"
        if self.technology:
            yield f"unlock {self.technology}"
        if self.opening == "recharge":
            yield "recharge"
        for subject, beginning in (("two_buildings", "power"), ("move_discount", "move")):
            if subject in self.subjects:
                yield beginning


@lru_cache(maxsize=32)
def spotlights(edition: Edition) -> list[Spotlight]:
    """One for each Technology, own Turbine effect, ability and Patron."""
    found: list[Spotlight] = []
    for each in edition.ruleset.experiments:
        found += [Spotlight(each, t.effect, technology=t.name) for t in each.technologies]
        found.append(Spotlight(each, each.turbine, turbine=True))
        if each.ability:
            found.append(Spotlight(each, each.ability))
        if each.patron:
            found.append(Spotlight(each, each.patron.effect, patron=True))
    return found
