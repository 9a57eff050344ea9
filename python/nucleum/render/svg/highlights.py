"""Rings round what the last action did."""

from nucleum.formats.pieces import plant_name
from nucleum.render.svg.parts import Part, Picture
from nucleum.rules.actions import Action


def ringed(now: Picture, before: Picture, turn_start: Picture, action: Action) -> Picture:
    """A thick ring for what the action named or changed, a thin one for the rest of its turn."""
    named = {action.site, action.rail_space, action.lane, action.contract, action.tile}
    named.add(plant_name(action.plant) if action.plant else None)
    last = _changed(now, before) | {part for part in now.parts if part.block.name in named}
    earlier = _changed(now, turn_start)
    rings = [
        part.ring(3.5 if part in last else 1.5)
        for part in now.parts
        if part in last or part in earlier
    ]
    return now._replace(parts=now.parts + rings)


def _changed(now: Picture, before: Picture) -> set[Part]:
    """A part that only slid to another place has not changed."""
    old = {part.block for part in before.parts}
    return {part for part in now.parts if part.block.name and part.block not in old}
