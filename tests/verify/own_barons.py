"""Random Baron cards, made of all that the vocabulary offers."""

from typing import get_args

from nucleum.rules import baron as b
from nucleum.rules.baron.facts import ACTIONS, FACTS, GIFTS
from nucleum.rules.baron.nodes import Cause, Fact, Kind, Link, Op, Operation, Operator, Via
from nucleum.rules.solo import SPECIALIZATIONS, Job
from nucleum.rules.terms import Icon

KINDS = [kind for kind in get_args(Kind) if kind != "half"]
"""Those that can be picked and counted."""
FIELDS = (*get_args(Kind), "option", "why", "amount", "experiment", "queue", "tiebreak")
BY_LOT = ("tile", "building", "setup_card", "area")
BY_CARD = ("building", "lane", "city", "site", "industry", "plant", "rail")
DRAWS = ("roll", "draw_logic_card", "shuffle")
OWN_JOBS = ("scheme", "plot", "ruse")
JOBS = tuple(job.name.lower() for job in Job)
HOOKS = ("further setup", "recharge", "finish", "discard_card", "railway turn", "import_coal")
NEXT = [job for job in JOBS if job not in (*HOOKS, "turn", "follow")]
"""None leads back to an own job, which would take the oracle long to run 1,000 times."""
BOTH = (False, True)
ICONS = [icon.value for icon in Icon]
ARGUMENTS = {
    "tile.shows": ACTIONS,
    "half.rank": ACTIONS,
    "building.has_icon": ICONS,
    "building.of_type": ICONS,
    "building.on_top": ("I", "II", "III", "IV"),
    "site.has_icon": ICONS,
}
AIMS = {
    "unbox_tile": {"tile": b.tile.advanced},
    "take_tile": {"tile": b.tile.in_market},
    "box_tile": {"tile": b.tile.in_market},
    "put_back": {"tile": b.tile.in_queue},
    "take_contract": {"contract": b.contract.on_offer},
    "build": {"site": b.site.empty, "building": b.building.unbuilt},
    "industrialize": {"industry": b.industry.empty},
    "industrialize_special": {"industry": b.industry.empty},
    "lay": {"tile": b.tile.in_queue, "rail": b.rail.matches, "way": 1},
    "place_boat": {"lane": 1},
    "flip": {"site": ~b.site.empty},
    "import_coal": {"area": 1},
    "place_marker": {"space": b.space.above_last > 0},
    "specialize": {"specialization": 1},
    "reveal_park": {"building": b.building.has_icon("park")},
    "reveal_setup_card": {"setup_card": 1},
}
"""What to pick first, so that an operation is often carried out."""


class Maker:
    """`names` holds some things of each kind, for the fact `named`."""

    def __init__(self, random, names):
        self.random, self.names = random, names

    def cards(self, experiment):
        """One for every Baron and, if this Experiment is not None, two that replace its rules."""
        pick, hooks = self.random.choice, self.some(HOOKS, 2, 4)
        lots = (*BY_LOT, "specialization") if experiment else BY_LOT
        rules = {job: self.job(lots) for job in OWN_JOBS}
        rules |= {hook: [b.Use(hook), b.Next(self.some(OWN_JOBS, 1, 3))] for hook in hooks}
        rules[hooks[0]] = [b.Use(hooks[0]), b.Next(OWN_JOBS)]
        if self.chance(0.2):
            deed = b.Do(pick([name for name in get_args(Operation) if name not in DRAWS]))
            rules["spin"] = [b.Next(["spin"], pick([1, 2])), deed]
            rules["marker's reward"] = b.Next(["spin"])
        job = pick(JOBS[Job.FOLLOW : Job.FREE_ENERGIZE])
        rules[job] = b.If(self.value(), rules.get(job, b.Use(job)), self.deeds(2))
        rules["order of actions"] = pick([b.Use("order of actions"), self.value("half")])
        rules["site in the city"] = [self.step("site"), b.Use("site in the city")]
        terms = {
            "die": [self.random.randint(1, 9) for _ in range(3)],
            "reaches_flag": self.chance(0.5),
            "milestone_vp": tuple(self.some(range(9), 4, 4)),
        } | {term: pick(range(4)) for term in ("fee_vp", "inauguration_vp", "leftover_vp")}
        cards = [card("General", rules, **terms)]
        if experiment:
            later = [{job: [b.Use(job), *self.deeds(1)]} for job in self.some(OWN_JOBS, 2, 2)]
            cards.append(card("Patron", later[0], experiment=experiment, government_bonus=True))
            cards.append(card("Expert", later[1], specialization=pick(SPECIALIZATIONS)))
        return cards

    def job(self, lots):
        """It draws first, as validation demands."""
        draws = [b.Do(draw) for draw in self.some(DRAWS[:2], 0, 2)]
        draws += [self.pick(kind, [b.ByCard(self.text())]) for kind in self.some(BY_CARD, 0, 2)]
        kind = self.random.choice(lots)
        lot = self.pick(kind, [b.ByLot(self.text())])
        shuffle = self.pick("tile", [b.Prefer(b.tile.in_queue)], b.Do("shuffle"))
        draws += self.some([lot, shuffle], 0, 1)
        looks = [self.pick(kind) for kind in self.some(KINDS, 0, 8)]
        return [*draws, *looks, *self.deeds(2), self.say(), *self.deeds(1)]

    def deeds(self, depth):
        return [self.deed(depth) for _ in range(self.random.randint(1, 3))]

    def deed(self, depth):
        pick, value, cause = self.random.choice, self.value, self.random.choice(get_args(Cause))
        makers = [
            *[self.say, self.operation] * 4,
            lambda: b.Gain(cause, self.text(), value(), value(), Op("<", [value(), value()])),
            lambda: b.Pay(cause, value()),
            lambda: b.Enqueue(value("tile")),
            lambda: b.Next(self.some(NEXT, 1, 2), pick([1, 2, Op("not", [value()])]), pick(BOTH)),
        ]
        nested = [
            lambda: b.If(value(), self.deeds(depth - 1), self.deeds(depth - 1)),
            lambda: self.pick(pick(KINDS), (), self.deeds(depth - 1), self.deeds(depth - 1)),
            lambda: b.Resolve(value("half"), self.deeds(depth - 1)),
        ]
        return pick(makers + nested * depth)()

    def say(self):
        return b.Say(self.text() or "nods", self.text(), self.value(depth=3))

    def operation(self):
        name = self.random.choice([name for name in get_args(Operation) if name not in DRAWS])
        deed = b.Do(name)
        for kind, aim in reversed(AIMS.get(name, {}).items()):
            if self.chance(0.8):
                deed = b.Pick(kind, [b.Prefer(aim), b.Most(self.value(kind))], then=deed)
        return deed

    def pick(self, kind, last=(), then=(), otherwise=()):
        steps = [self.step(kind) for _ in range(self.random.randint(0, 3))]
        return b.Pick(kind, [*steps, *last], self.text(), then, otherwise)

    def step(self, kind):
        if self.chance(0.1):
            return b.If(self.value(kind), self.step(kind), [self.step(kind)])
        if self.chance(0.1):
            return b.FirstOf([b.Prefer(self.value(kind), self.text()) for _ in "123"], self.text())
        step = self.random.choice([b.Require, *[b.Prefer, b.Most, b.Fewest] * 2])
        return step(self.value(kind), self.text())

    def value(self, kind=None, depth=2):
        """Mostly about this kind. A Count holds no other, which keeps the oracle quick."""
        pick = self.random.choice
        if not depth or self.chance(0.4):
            return pick([self.fact(kind)] * 8 + [pick(range(-3, 6)), b.Picked(pick(KINDS))])
        operator, other, link = pick(get_args(Operator)), pick(KINDS), pick(get_args(Link))
        end = link.partition(".")[2].replace("next", "tile")
        parts = [self.value(kind, depth - 1) for _ in range(3)]
        return pick(
            [
                *[Op(operator, parts[: {"not": 1, "<": 2}.get(operator, pick([2, 3]))])] * 3,
                b.If(*parts),
                Via(link, self.value(end, depth - 1)),
                b.Joined(self.value("plant", 0)),
                *[b.Count(other, self.fact(other))] * (3 if kind is None else 1),
            ]
        )

    def fact(self, kind):
        about = [name for name in FACTS if name.startswith(f"{kind}.")]
        name = self.random.choice(about if about and self.chance(0.8) else list(FACTS))
        if name == "half.gives":
            return b.half.gives(self.random.choice(GIFTS), self.random.choice(["worker", "other"]))
        if name.endswith(".named"):
            names = self.names[name.partition(".")[0]]
            return Fact(name, self.some(names, 1, len(names))) if names else 0
        return Fact(name, self.some(ARGUMENTS[name], 1, 3) if FACTS[name] else ())

    def text(self):
        forms = ("so {%s}", "[, as {%s}]", " {%s}", "[{%s} and {option}]")
        return "".join(self.random.choice(forms) % field for field in self.some(FIELDS, 0, 3))

    def some(self, things, least, most):
        return self.random.sample(list(things), self.random.randint(least, most))

    def chance(self, probability):
        return self.random.random() < probability


def card(name, rules, **fields):
    return b.BaronCard(name, [b.Rule(rule, "", body) for rule, body in rules.items()], **fields)
