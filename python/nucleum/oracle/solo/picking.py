"""A `Pick`: all things of a kind, narrowed down step by step."""

from collections.abc import Sequence

from nucleum.oracle.solo.chance import draw_logic_card, draw_lot
from nucleum.oracle.solo.context import Context
from nucleum.oracle.solo.map_facts import CITY_OF, building_on
from nucleum.oracle.solo.texts import reason
from nucleum.oracle.solo.values import value
from nucleum.rules.baron import nodes
from nucleum.rules.baron.nodes import Body, Kind, Value, each_node


def pick(context: Context, node: nodes.Pick) -> bool:
    """Look at the first thing that is left, and give whether there is one."""
    candidates = _Candidates(context, node.kind)
    candidates.narrow(node.steps)
    thing = next(iter(candidates.left), None)
    context.looks[node.kind] = thing
    if node.kind in CITY_OF and thing:
        context.looks["city"] = CITY_OF[node.kind](context, thing)
    if node.kind == "site" and thing and (building := building_on(context, thing)):
        context.looks["building"] = building
    context.reasons[node.kind] = context.reasons[node.kind] or reason(context, node.why)
    return thing is not None


class _Candidates:
    def __init__(self, context: Context, kind: Kind) -> None:
        self._context, self._kind = context, kind
        self.left = list(context.things[kind])
        context.reasons[kind] = ""

    def narrow(self, steps: Body) -> None:
        for step in each_node(steps):
            if self.left:
                self._take(step)

    def _take(self, step: nodes.Node) -> None:
        context = self._context
        match step:
            case nodes.Use():
                with context.rule(step.rule) as body:
                    self.narrow(body)
            case nodes.If():
                self.narrow(
                    step.then if value(context, step.when, context.looks) else step.otherwise
                )
            case nodes.Require():
                self.left = self._meeting(step.when)
                if not self.left:
                    self._explain(step.why)
            case nodes.FirstOf():
                self._first_of(step)
            case _ if len(self.left) < 2:
                pass
            case nodes.Prefer():
                self._keep(self._meeting(step.when), step.why)
            case nodes.Most() | nodes.Fewest():
                values = self._values(step.value)
                best = (max if isinstance(step, nodes.Most) else min)(values.values())
                self._keep([thing for thing in values if values[thing] == best], step.why)
            case nodes.ByLot():
                if drawn := draw_lot(context, self._kind, self.left):
                    self._keep([drawn], step.why)
            case nodes.ByCard():
                if kept := self._by_card():
                    self.left = kept
                    self._explain(step.why)
            case _:
                raise AssertionError(f"validation lets {step!r} pass as a step of a Pick")

    def _values(self, node: Value) -> dict[str, int]:
        context = self._context
        return {
            thing: value(context, node, context.looks | {self._kind: thing}) for thing in self.left
        }

    def _meeting(self, condition: Value) -> list[str]:
        return [thing for thing, holds in self._values(condition).items() if holds]

    def _keep(self, kept: list[str], why: str) -> None:
        if 0 < len(kept) < len(self.left):
            self.left = kept
            self._explain(why)

    def _explain(self, why: str) -> None:
        if why:
            self._context.reasons[self._kind] = self._filled(why)

    def _filled(self, why: str) -> str:
        return reason(self._context, why, so_far=self._context.reasons[self._kind])

    def _first_of(self, step: nodes.FirstOf) -> None:
        for option in step.options:
            if kept := self._meeting(option.when):
                self.left = kept
                if option.why:
                    self._context.option = self._filled(option.why)
                return
        self.left = []
        self._explain(step.why)

    def _by_card(self) -> list[str]:
        """Those that the Logic card keeps; none if it is not used."""
        context, box = self._context, self._context.box
        cities = {city for thing in self.left for city in self._cities(thing)}
        if self._kind not in ("building", "lane") and len(cities) < 2:
            return []
        draw_logic_card(context)
        if context.card is None:
            return []
        extreme = max if context.card.tiebreak == "highest" else min
        if self._kind == "building":
            order = context.card.urbanize
            types = {name: box.buildings[name].icons[0] for name in self.left}
            first = next((icon for icon in order if icon in types.values()), None)
            return [name for name in types if first in (None, types[name])]
        if self._kind == "lane":
            number = extreme(box.lanes[lane].number for lane in self.left)
            return [lane for lane in self.left if box.lanes[lane].number == number]
        in_order = (city for city in box.cities.values() if city.name in cities)
        city = context.looks["city"] = extreme(in_order, key=lambda city: city.number).name
        return [thing for thing in self.left if city in self._cities(thing)]

    def _cities(self, thing: str) -> Sequence[str]:
        """The cities that the thing is in or at."""
        if self._kind == "rail":
            return self._context.box.link_of[thing].between
        if self._kind in CITY_OF and (city := CITY_OF[self._kind](self._context, thing)):
            return [city]
        return [thing] if self._kind == "city" else []
