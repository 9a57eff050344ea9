"""Works out the values of a Baron's rules. Nothing here changes the position."""

from functools import cache
from math import prod

from nucleum.oracle.solo.facts import SUPPLY_FACTS
from nucleum.oracle.solo.map_facts import ALSO_NEEDS, LINKS, MAP_FACTS
from nucleum.oracle.solo.scene import Looks, Scene
from nucleum.rules.baron.nodes import Body, Count, Fact, If, Joined, Op, Picked, Use, Value, Via

_FACTS = SUPPLY_FACTS | MAP_FACTS
_LARGEST_AMOUNT = 255


def value(scene: Scene, node: Body, looks: Looks) -> int:
    """The value while the Baron looks at these things."""
    match node:
        case Fact():
            return _fact(scene, node, looks)
        case Op():
            return _operate(scene, node, looks)
        case int():
            return node
        case Use():
            with scene.rule(node.rule) as body:
                return value(scene, body, looks)
        case Via():
            return _follow(scene, node, looks)
        case If():
            holds = value(scene, node.when, looks)
            return value(scene, node.then if holds else node.otherwise, looks)
        case Count():
            each = (looks | {node.kind: thing} for thing in scene.things[node.kind])
            return sum(value(scene, node.where, there) != 0 for there in each)
        case Joined():
            plants = (p for p, grid in scene.survey.grids.items() if looks.get("city") in grid)
            each = (looks | {"plant": plant, "city": None} for plant in plants)
            return int(any(value(scene, node.where, there) for there in each))
        case Picked():
            return int(looks.get(node.kind) is not None)
        case ():
            return 0
        case (only,):
            return value(scene, only, looks)
    raise AssertionError(f"validation lets {node!r} pass as a value")


def amount(scene: Scene, node: Value) -> int:
    """A value as a deed uses it."""
    return max(0, min(value(scene, node, scene.looks), _LARGEST_AMOUNT))


def _operate(scene: Scene, node: Op, looks: Looks) -> int:
    parts = (value(scene, part, looks) for part in node.parts)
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


def _fact(scene: Scene, fact: Fact, looks: Looks) -> int:
    things = [looks.get(kind) for kind in _needs(fact.name)]
    if None in things:
        return 0
    if fact.name.endswith(".named"):
        return int(things[0] in fact.of)
    return int(_FACTS[fact.name](scene, *things, *fact.of))


def _follow(scene: Scene, via: Via, looks: Looks) -> int:
    kinds, (end, find) = _needs(via.link), LINKS[via.link]
    things = [looks.get(kind) for kind in kinds]
    if None in things or (thing := find(scene, *things)) is None:
        return 0
    return value(scene, via.value, looks | {kinds[0]: None} | {end: thing})
