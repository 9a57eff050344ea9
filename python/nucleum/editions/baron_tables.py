"""Compiles a Baron's cards to the core's tables, and refuses rules that could not be played.

Each `Use` is written out in place, with a test for every card that replaces the rule.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, get_args

from nucleum.editions.baron_facts import ARGUMENTS, PrintedFacts
from nucleum.errors import InvalidData
from nucleum.rules.baron import nodes as n
from nucleum.rules.baron.facts import FACTS
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import BUILDING_TYPES, Job, Solo
from nucleum.rules.suggestions import did_you_mean
from nucleum.util.spelling import shorten

MAX_NODES = 50_000
MAX_DEPTH = 36
MAX_COUNTS = 2
"""Within each other. Each multiplies the work."""

_OPERATORS = {"and": "and", "or": "or", "+": "sum", "*": "product", "<": "less"}
_FIELDS = (*get_args(n.Kind), "option", "why", "amount", "experiment", "queue", "tiebreak")
_FIELD = r"\{\w+\}"
_TEMPLATE = re.compile(rf"([^\[\]{{}}]|{_FIELD}|\[([^\[\]{{}}]|{_FIELD})*\])*")
_BY_CARD = ("building", "lane", "city", "site", "industry", "plant", "rail")
_BY_LOT = ("tile", "building", "setup_card", "specialization", "area")


def _folded(operator: str, parts: list[Any]) -> Any:
    """The core evaluates a condition at every step, so what is known already is left out."""
    if operator == "and" and {"number": 0} in parts:
        return {"number": 0}
    if (
        operator == "and"
        and len(parts) == 1
        and parts[0].keys() & {"has_experiment", "has_specialization"}
    ):
        return parts[0]
    return {operator: parts}


class Compiler:
    """`jobs` holds the deeds of each rule that can be a step, and `used` all rules in them."""

    def __init__(self, ruleset: Ruleset, solo: Solo) -> None:
        self._cards, self._printed = solo.cards, PrintedFacts(ruleset)
        self._versions: dict[str, list[tuple[n.BaronCard, n.Rule]]] = {}
        for card in solo.cards:
            for rule in card.rules:
                self._versions.setdefault(rule.name, []).append((card, rule))
        self._tables: dict[n.Fact, list[int] | None] = {}
        self._open: list[tuple[str, int]] = []
        self._nodes = self._depth = self._counts = 0
        self._names = [job.name.lower() for job in Job]
        self.used = set(self._names)
        # The list grows while it is read, by the rules that a `Next` names.
        self.jobs = {name: self._use(name, self._deeds, []) for name in self._names}

    def _use(self, name: str, compile_body: Callable[[n.Body], Any], nothing: Any) -> Any:
        versions = self._versions.get(name, [])
        if self._open and self._open[-1][0] == name:
            versions = versions[: self._open[-1][1]]
        elif any(name == other for other, _ in self._open):
            raise self._fault(f"uses {name!r}, which leads back to it; only Next can repeat a rule")
        general = [i for i, (c, _) in enumerate(versions) if not (c.experiment or c.specialization)]
        compiled = nothing
        for index in range(general[-1] if general else 0, len(versions)):
            card, rule = versions[index]
            self._open.append((name, index))
            body = compile_body(rule.body)
            self._open.pop()
            tests = {"has_experiment": card.experiment, "has_specialization": card.specialization}
            if held := [{test: subject} for test, subject in tests.items() if subject]:
                body = {"if": [_folded("and", held), body, compiled]}
                body = [body] if isinstance(nothing, list) else body
            compiled = body
        return compiled

    def _known(self, name: str) -> str:
        if name not in self._versions:
            raise self._fault(
                f"there is no rule {shorten(name)!r}{did_you_mean(name, self._versions)}"
            )
        self.used.add(name)
        return name

    def _value(self, body: n.Body) -> Any:
        if not (parts := n.each_node(body)):
            return {"number": 0}
        if len(parts) > 1:
            raise self._fault("a list stands where one value is needed")
        with self._within():
            match value := parts[0]:
                case int():
                    return {"number": int(value)}
                case n.Fact():
                    return self._fact(value)
                case n.Op("not", [inner]):
                    return {"not": self._value(inner)}
                case n.Op(operator, parts) if operator != "not" and (
                    operator != "<" or len(parts) == 2
                ):
                    return _folded(_OPERATORS[operator], list(map(self._value, parts)))
                case n.Count(kind, where):
                    return {"count": [self._listable(kind), self._counted(where)]}
                case n.Joined(where):
                    return {"joined": self._counted(where)}
                case n.Via(link, inner):
                    start, end = link.split(".")
                    return {"via": [start, start if end == "next" else end, self._value(inner)]}
                case n.Picked(kind):
                    return {"picked": kind}
                case n.If(when, then, otherwise):
                    return {"if": list(map(self._value, (when, then, otherwise)))}
                case n.Use(name):
                    return self._use(self._known(name), self._value, {"number": 0})
        raise self._fault(f"{shorten(repr(value))} stands where a value is needed")

    def _listable(self, kind: n.Kind) -> n.Kind:
        if kind == "half":
            raise self._fault("halves cannot be picked or counted: only Resolve looks at them")
        return kind

    def _counted(self, where: n.Value) -> Any:
        self._counts += 1
        if self._counts > MAX_COUNTS:
            raise self._fault(f"has more than {MAX_COUNTS} of Count and Joined within each other")
        compiled = self._value(where)
        self._counts -= 1
        return compiled

    def _fact(self, fact: n.Fact) -> Any:
        if fact.name not in FACTS:
            raise self._fault(
                f"there is no fact {shorten(fact.name)!r}{did_you_mean(fact.name, FACTS)}"
            )
        allowed = ARGUMENTS.get(fact.name, fact.of if FACTS[fact.name] else ())
        if FACTS[fact.name] != bool(fact.of) or not {*fact.of} <= {*allowed}:
            raise self._fault(
                f"{fact.name} takes {', '.join(allowed) or 'names' * FACTS[fact.name] or 'nothing'}"
            )
        if fact.name == "building.on_top":
            return {
                "on_top": [[f"{t.title()} {level}" for level in fact.of] for t in BUILDING_TYPES]
            }
        if fact not in self._tables:
            self._tables[fact] = self._printed.table(fact.name, fact.of)
        table = self._tables[fact]
        return (
            {"fact": fact.name} if table is None else {"printed": [fact.name.split(".")[0], table]}
        )

    def _steps(self, kind: n.Kind, body: n.Body) -> list[Any]:
        steps: list[Any] = []
        for step in n.each_node(body):
            with self._within():
                match step:
                    case (
                        n.Require(value, why)
                        | n.Prefer(value, why)
                        | n.Most(value, why)
                        | n.Fewest(value, why)
                    ):
                        steps.append(
                            {type(step).__name__.lower(): [self._value(value), self._text(why)]}
                        )
                    case n.FirstOf(options, why):
                        each = [
                            [self._value(option.when), self._text(option.why)] for option in options
                        ]
                        steps.append({"first_of": [each, self._text(why)]})
                    case n.ByCard(why) if kind in _BY_CARD:
                        steps.append({"by_card": self._text(why)})
                    case n.ByLot(why) if kind in _BY_LOT and (
                        kind != "specialization" or any(c.experiment for c in self._cards)
                    ):
                        steps.append({"by_lot": self._text(why)})
                    case n.If(when, then, otherwise):
                        steps.append(
                            {
                                "if": [
                                    self._value(when),
                                    self._steps(kind, then),
                                    self._steps(kind, otherwise),
                                ]
                            }
                        )
                    case n.Use(name):
                        steps += self._use(
                            self._known(name), lambda body: self._steps(kind, body), []
                        )
                    case _:
                        raise self._fault(f"{shorten(repr(step))} cannot narrow a pick of a {kind}")
        return steps

    def _deeds(self, body: n.Body) -> list[Any]:
        deeds: list[Any] = []
        for deed in n.each_node(body):
            with self._within():
                if isinstance(deed, n.Use):
                    deeds += self._use(self._known(deed.rule), self._deeds, [])
                else:
                    deeds.append({type(deed).__name__.lower(): self._deed(deed)})
        return deeds

    def _deed(self, deed: n.Node) -> Any:
        value, text, deeds = self._value, self._text, self._deeds
        match deed:
            case n.If(when, then, otherwise):
                test, branches = value(when), [deeds(then), deeds(otherwise)]
                return [test["not"], *branches[::-1]] if "not" in test else [test, *branches]
            case n.Pick(kind, steps, why, then, otherwise):
                return [
                    self._listable(kind),
                    self._steps(kind, steps),
                    text(why),
                    deeds(then),
                    deeds(otherwise),
                ]
            case n.Say(words, why, amount) if words:
                return [text(words), text(why), value(amount)]
            case n.Gain(cause, why, thaler, workers, vp):
                return [cause, text(why), value(thaler), value(workers), value(vp)]
            case n.Pay(cause, thaler):
                return [cause, value(thaler)]
            case n.Do(operation):
                return operation
            case n.Enqueue(where):
                return value(where)
            case n.Next(jobs, times, following):
                self._names += [
                    name
                    for name in dict.fromkeys(jobs)
                    if name not in self._names and self._known(name)
                ]
                return [jobs, value(times), following]
            case n.Resolve(priority, subsidize):
                return [value(priority), deeds(subsidize)]
        raise self._fault(f"{shorten(repr(deed))} stands where a deed is needed")

    def _text(self, text: str) -> str:
        if not _TEMPLATE.fullmatch(text):
            raise self._fault(f"the brackets or braces of {shorten(text)!r} do not match")
        for field in re.findall(r"\{(\w+)\}", text):
            if field not in _FIELDS:
                raise self._fault(
                    f"a text has no field {shorten(field)!r}{did_you_mean(field, _FIELDS)}"
                )
        return text

    @contextmanager
    def _within(self) -> Iterator[None]:
        self._nodes, self._depth = self._nodes + 1, self._depth + 1
        if self._nodes > MAX_NODES or self._depth > MAX_DEPTH:
            raise self._fault(
                f"written out, the rules pass {MAX_NODES:,} parts or {MAX_DEPTH} levels"
            )
        yield
        self._depth -= 1

    def _fault(self, cause: str) -> InvalidData:
        name, index = self._open[-1]
        return InvalidData(
            cause, f"BaronCard {self._versions[name][index][0].name!r}, rule {name!r}"
        )
