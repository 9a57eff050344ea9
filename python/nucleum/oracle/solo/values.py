"""Works out the values of a Baron's rules. Nothing here changes the position."""

from functools import cache
from math import prod

from nucleum.oracle.solo.context import Context, Looks
from nucleum.oracle.solo.facts import SUPPLY_FACTS
from nucleum.oracle.solo.map_facts import ALSO_NEEDS, LINKS, MAP_FACTS
from nucleum.rules.baron.nodes import Body, Count, Fact, If, Joined, Op, Picked, Use, Value, Via

_FACTS = SUPPLY_FACTS | MAP_FACTS
_LARGEST_AMOUNT = 255


def value(context: Context, node: Body, looks: Looks) -> int:
    """The value while the Baron looks at these things."""
    match node:
        case Fact():
            return _fact(context, node, looks)
        case Op():
            return _operate(context, node, looks)
        case int():
            return node
        case Use():
            with context.rule(node.rule) as body:
                return value(context, body, looks)
        case Via():
            return _follow(context, node, looks)
        case If():
            holds = value(context, node.when, looks)
            return value(context, node.then if holds else node.otherwise, looks)
        case Count():
            each = (looks | {node.kind: thing} for thing in context.things[node.kind])
            return sum(value(context, node.where, there) != 0 for there in each)
        case Joined():
            plants = (p for p, grid in context.cache.grids.items() if looks.get("city") in grid)
            each = (looks | {"plant": plant, "city": None} for plant in plants)
            return int(any(value(context, node.where, there) for there in each))
        case Picked():
            return int(looks.get(node.kind) is not None)
        case ():
            return 0
        case (only,):
            return value(context, only, looks)
    raise AssertionError(f"validation lets {node!r} pass as a value")


def amount(context: Context, node: Value) -> int:
    """A value as a deed uses it."""
    return max(0, min(value(context, node, context.looks), _LARGEST_AMOUNT))


def _operate(context: Context, node: Op, looks: Looks) -> int:
    parts = (value(context, part, looks) for part in node.parts)
    match node.operator:
        case "and":
            return int(all(parts))
        case "or":
            return int(any(parts))
        case "not":
            return int(not next(parts))
        case "+":
            return sum(parts)
        case "*":
            return prod(parts)
        case "<":
            return int(next(parts) < next(parts))


@cache
def _needs(name: str) -> tuple[str, ...]:
    """The kinds at which the Baron must look for this fact or link."""
    kind = name.partition(".")[0]
    return () if kind in ("baron", "card") else (kind, *ALSO_NEEDS.get(name, ()))


def _fact(context: Context, fact: Fact, looks: Looks) -> int:
    things = [looks.get(kind) for kind in _needs(fact.name)]
    if None in things:
        return 0
    if fact.name.endswith(".named"):
        return int(things[0] in fact.of)
    return int(_FACTS[fact.name](context, *things, *fact.of))


def _follow(context: Context, via: Via, looks: Looks) -> int:
    kinds, (end, find) = _needs(via.link), LINKS[via.link]
    things = [looks.get(kind) for kind in kinds]
    if None in things or (thing := find(context, *things)) is None:
        return 0
    return value(context, via.value, looks | {kinds[0]: None} | {end: thing})
