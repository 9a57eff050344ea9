"""Random content and corrections, with the numbers at their limits as often as not."""

from typing import get_args

from nucleum import rules as r
from nucleum.rules.counts import Count
from nucleum.rules.terms import Event

ACTIONS = (r.Urbanize, r.Industrialize, r.Develop, r.TakeContract, r.Energize, r.TakeTile)
PLAIN = ("thaler", "workers", "achievements", "vp", "thaler_income", "worker_income", "vp_income")
GROWING = (r.Achievements(), r.SpecialVp())
"""The counts that a gain for each of them multiplies."""
COUNTS = [kind() for kind in get_args(Count) if kind not in (r.Cities, r.Colors, r.Markers)]
COUNTS += [r.Markers(0), r.Cities(r.Structures()), *GROWING * 4]


class Wild:
    def __init__(self, random):
        self.random, self.pick = random, random.choice

    def options(self):
        """Keywords of `Game`. Validation may refuse them."""
        expansions = self.pick([(), ("australia", "eri")])
        return {
            "players": self.pick([1, 2, 2, 3]),
            "expansions": expansions,
            "patrons": bool(expansions),
            "revision": self.pick([1, 2, 3]),
            "conversions": self.pick(["when_short", "any_time"]),
            "content": self.content(),
            "components": self.corrections(),
        }

    def amount(self, most=40):
        return self.pick([0, 1, 2, most, most])

    def some(self, things, most):
        return self.random.sample(list(things), self.random.randint(1, min(most, len(things))))

    def filled(self, kind, fields):
        blank, values = kind(), {}
        for field in fields:
            if isinstance(getattr(blank, field), bool):
                values[field] = self.random.random() < 0.5
            elif field != "icon":
                most = {"any_income": 4, "potential": 2, "remote": 15}.get(field, 40)
                values[field] = self.amount(most)
        return kind(**values)

    def gain(self):
        if self.random.random() < 0.4:
            gain = self.filled(r.Gain, self.some((*PLAIN, "potential"), 4))
            return r.ForEach(self.pick(COUNTS), gain)
        return self.filled(r.Gain, self.some(r.Gain.__struct_fields__, 5))

    def action(self):
        kind = self.pick(ACTIONS)
        return self.filled(kind, self.some(kind.__struct_fields__, 3))

    def effect(self):
        level = self.pick([1, 2, 3])
        makers = [
            *[self.gain, self.action] * 3,
            lambda: self.pick([r.Unlock(level), r.Unlock(level, True), r.CopyTechnology(level)]),
            lambda: self.pick([r.PlaceRailway(), r.PlaceRailway(from_deck=True), r.PlaceBoat()]),
            lambda: r.Pay(self.amount(), self.gain()),
            lambda: r.Choose(self.action(), self.gain()),
            lambda: r.Sequence([self.action(), self.gain()]),
        ]
        return self.pick(makers)()

    def ability(self, but=("espionage", "technology_points")):
        if self.random.random() < 0.3:
            return r.When(self.pick(list(Event)), self.gain())
        fields = [name for name in r.Modifier.__struct_fields__ if name not in (*but, "extension")]
        return self.filled(r.Modifier, self.some(fields, 14))

    def content(self):
        halves = [[self.effect(), self.effect()] for _ in range(3)] + [[self.gain(), self.gain()]]
        tiles = [r.Tile(f"Z{n}", pair, [r.WILD, r.WILD]) for n, pair in enumerate(halves)]
        tiles.append(r.Tile("Chain", [self.effect()], chaining=True))
        buildings = [
            r.Building(
                name=f"Hall {level}",
                icons=[r.FACTORY],
                level=level,
                cost=self.amount(),
                need=self.pick([1, 2, 24]),
                benefit=[self.gain(), r.Unlock(3)],
                vp=self.amount(),
                vp_per_building=True,
            )
            for level in (1, 2, 3)
        ]
        powers = [self.ability() for _ in range(9)] + [self.effect(), self.gain()]
        experiment = r.Experiment(
            name="Z",
            title="Wild",
            tiles=[*(tile.name for tile in tiles), "Directive"],
            buildings=[building.name for building in buildings],
            ability=[self.ability(but=()) for _ in range(self.pick([1, 2, 12]))],
            turbine=[self.ability(), self.ability()],
            patron=r.Patron(self.amount(), self.effect()),
            technologies=[r.Technology(f"Z-{n}", 1 + n % 3, p) for n, p in enumerate(powers)],
        )
        milestones = [r.MilestoneTile(f"z{n}", self.pick(COUNTS)) for n in range(4)]
        needs = r.AtLeast(self.pick([0, 1, 40]), self.pick(COUNTS))
        contract = r.Contract("ZC", r.INITIAL, needs, [self.effect(), self.gain()])
        return [*tiles, *buildings, experiment, *milestones, contract]

    def corrections(self):
        steps = self.pick([2, 32])
        tracks = ("thaler", "thaler_track_vp", "workers", "worker_track_vp", "vp", "final_bonus")
        income = {track: [self.amount(99) for _ in range(steps)] for track in tracks}
        row = {"cost": self.amount(99), "capacity": self.pick([1, 7])}
        world = {
            "coal": {"Ruhr": {"wagons": self.amount(15)}},
            "cities": {"Praha": {"vp_multiplier": 99}, "Brüx": {"mining": ["black+99"] * 4}},
            "inauguration": {n: {"vp_income": self.amount(), "per": "tile"} for n in "123"},
        }
        sections = {
            "player_board": {
                "income": income,
                "tile_slots": self.pick([1, 16]),
                "rows": {"1": row},
            },
            "side_board": {"market_prices": [self.amount(99) for _ in range(5)]},
            "maps": {"saxony-1-2": world, "saxony-3-4": world},
        }
        return {key: sections[key] for key in self.some(sections, 3)}
