"""Spells the names in a user's Baron cards as the ruleset does, since engines match exactly."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from msgspec.structs import asdict, replace

from nucleum.components.names import Names
from nucleum.editions.baron_facts import ARGUMENTS, things_by_kind
from nucleum.editions.validation.baron import FIRST_STRICT_REVISION, refuse_or_warn
from nucleum.errors import InvalidData
from nucleum.rules.baron import BaronCard
from nucleum.rules.baron.facts import GIFTS
from nucleum.rules.baron.nodes import Fact
from nucleum.rules.declaration import Declaration
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import SPECIALIZATIONS

_GIVES = (Names("gift", GIFTS), Names("way to choose", ("worker", "other")))


class CardSpeller:
    """`other_rulesets` gives those of every map and box, since a rule may serve several."""

    def __init__(
        self, ruleset: Ruleset, revision: int, other_rulesets: Callable[[], Iterable[Ruleset]]
    ) -> None:
        self._revision, self._other_rulesets = revision, other_rulesets
        self._experiments = Names("Experiment", (each.name for each in ruleset.experiments))
        self._here = {kind: Names(kind, names) for kind, names in things_by_kind(ruleset).items()}

    def with_exact_names(self, card: BaronCard) -> BaronCard:
        """`InvalidData` for a name that nothing has."""
        place = f"BaronCard {card.name!r}"
        specializations = Names("Specialization", SPECIALIZATIONS)
        return replace(
            card,
            experiment=card.experiment and _spelled(card.experiment, self._experiments),
            specialization=card.specialization and _spelled(card.specialization, specializations),
            rules=tuple(self._node(rule, f"{place}, rule {rule.name!r}") for rule in card.rules),
        )

    def _node(self, node: Any, place: str) -> Any:
        if isinstance(node, Fact):
            return replace(node, of=self._arguments(node, place))
        if isinstance(node, Declaration):
            return replace(node, **{k: self._node(v, place) for k, v in asdict(node).items()})
        if isinstance(node, tuple):
            return tuple(self._node(item, place) for item in node)
        return node

    def _arguments(self, fact: Fact, place: str) -> tuple[str, ...]:
        """What a fact cannot take at all is left for the compiler to refuse."""
        kind, _, member = fact.name.partition(".")
        if member == "named" and kind in self._here:
            return tuple(self._name(kind, name, place) for name in fact.of)
        allowed = Names(kind, ARGUMENTS.get(fact.name, ()))
        words = tuple(_spelled(word, allowed) for word in fact.of)
        if fact.name == "half.gives":
            for word, names in zip(words, _GIVES, strict=False):
                if names.get(word) is None:
                    refuse_or_warn(InvalidData(names.unknown(word), place), self._revision)
        return words

    def _name(self, kind: str, name: str, place: str) -> str:
        meant = self._here[kind].get(name)
        if meant is None:
            if self._anywhere[kind].get(name) is None:
                cause = self._anywhere[kind].unknown(name)
                refuse_or_warn(InvalidData(cause, place), self._revision)
            return name
        if meant != name and self._revision < FIRST_STRICT_REVISION:
            refuse_or_warn(InvalidData(f"{name!r} must be spelt {meant!r}", place), self._revision)
            return name
        return meant

    @cached_property
    def _anywhere(self) -> dict[str, Names]:
        tables = list(map(things_by_kind, self._other_rulesets()))
        return {
            kind: Names(kind, (name for table in tables for name in table[kind]))
            for kind in self._here
        }


def _spelled(word: str, names: Names) -> str:
    return names.get(word) or word
