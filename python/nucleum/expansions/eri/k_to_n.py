"""Experiments K to N."""

from itertools import combinations

from nucleum import rules as r
from nucleum.expansions.eri import shared
from nucleum.expansions.eri.shared import TECHNOLOGY_POINT


def _two_of(**amounts: int) -> r.Choice:
    return r.Choose(*(r.Gain(**dict(pair)) for pair in combinations(amounts.items(), 2)))


GENIUS = r.Experiment(
    name="K",
    title="Genius",
    tiles=shared.starting_tiles("K"),
    ability=r.Modifier(technology_points=True),
    patron=r.Patron(1, r.DirectiveDiscount(2)),
    turbine=r.When(r.ENERGIZED, TECHNOLOGY_POINT),
    technologies=[
        r.Technology("K1", 1, shared.INCOME_AFTER_ROW),
        r.Technology("K2", 1, shared.THALER_AFTER_INDUSTRIALIZE),
        r.Technology("K3", 1, r.Sequence([r.TakeContract(), r.Gain(achievements=1)])),
        r.Technology("K4", 1, r.Gain(workers=2)),
        r.Technology("K5", 2, r.GainTiles(["Directive2"])),
        r.Technology("K6", 2, r.Modifier(develop_discount=2)),
        r.Technology("K7", 2, r.When(r.GOLD_CONTRACT_FULFILLED, TECHNOLOGY_POINT)),
        r.Technology("K8", 2, r.When(r.URBANIZED_ON_RED, TECHNOLOGY_POINT)),
        r.Technology("K9", 2, shared.URBANIZE_ANYWHERE),
        r.Technology("K10", 2, r.Sequence([r.Gain(workers=1), TECHNOLOGY_POINT, r.PlaceRailway()])),
        r.Technology("K11", 2, shared.URANIUM_THEN_ENERGIZE),
        r.Technology("K12", 2, shared.EVERY_INCOME),
        r.Technology("K13", 3, r.When(r.UNLOCKED, r.May(r.Pay(1, TECHNOLOGY_POINT)))),
        r.Technology("K14", 3, r.GainTiles(["XK1", "XK2"])),
        r.Technology("K15", 3, r.Goal(r.Technologies(), [11, 13, 15])),
        r.Technology("K16", 3, r.Goal(r.TechnologyPoints(), [5, 8, 12])),
    ],
)

_PARKS = ("Residence II", "Residence III", "Factory II", "Factory III")

URBANIST = r.Experiment(
    name="L",
    title="Urbanist",
    tiles=shared.starting_tiles("L"),
    buildings=shared.buildings_with({name: f"Park {name}" for name in _PARKS}),
    patron=r.Patron(3, _two_of(thaler=2, workers=1, uranium=1, achievements=2)),
    turbine=r.When(r.ENERGIZED, r.ForEach(r.Buildings(icon=r.PARK), r.Gain(thaler=1))),
    technologies=[
        r.Technology("L1", 1, r.When(r.URBANIZED_ON_RED, r.Gain(achievements=2))),
        r.Technology("L2", 1, r.Develop(discount=3)),
        r.Technology("L3", 1, r.GainTiles(["Park"])),
        r.Technology("L4", 2, [r.Modifier(electricity=1), r.When(r.ENERGIZED, r.Gain(thaler=1))]),
        r.Technology("L5", 2, r.Modifier(urbanize_anywhere=True)),
        r.Technology("L6", 2, r.Modifier(next_tier=True)),
        r.Technology("L7", 3, r.Urbanize(energized=True)),
        r.Technology("L8", 3, r.Goal(r.Buildings(icon=r.PARK, red=True), [2, 3, 4])),
    ],
)

_BUILT_ON_RED = (r.URBANIZED_ON_RED, r.INDUSTRIALIZED_ON_RED)

MASTER_BOOKKEEPER = r.Experiment(
    name="M",
    title="Master Bookkeeper",
    tiles=shared.starting_tiles("M"),
    ability=r.Modifier(special_vp=True),
    patron=r.Patron(4, _two_of(thaler_income=1, worker_income=1, vp_income=1)),
    turbine=r.When(r.ENERGIZED, r.Gain(any_income=1)),
    technologies=[
        r.Technology("M1", 1, [r.When(event, r.Gain(any_income=1)) for event in _BUILT_ON_RED]),
        r.Technology("M2", 1, shared.INCOME_AFTER_RAILWAY),
        r.Technology("M3", 1, r.Develop(discount=3)),
        r.Technology("M4", 2, r.Modifier(overflow_bonus=1)),
        r.Technology("M5", 2, r.Modifier(constant_potential=2)),
        r.Technology("M6", 2, shared.EVERY_INCOME),
        r.Technology("M7", 3, r.Modifier(double_single_steps=True)),
        r.Technology("M8", 3, r.Goal(r.SpecialVp(), [9, 13, 18])),
    ],
)

SCHOLAR = r.Experiment(
    name="N",
    title="Scholar",
    tiles=shared.starting_tiles("N"),
    patron=r.Patron(
        4,
        r.Choose(
            r.Urbanize(discount=1, alongside=True),
            r.Industrialize(worker_discount=1, alongside=True),
        ),
    ),
    turbine=r.Modifier(electricity=1),
    technologies=[
        r.Technology("N1", 1, shared.THALER_AFTER_CONTRACT),
        r.Technology("N2", 1, r.Gain(workers=2)),
        r.Technology("N3", 1, r.TakeTile(discount=2)),
        r.Technology("N4", 2, shared.INCOME_AFTER_RAILWAY),
        r.Technology("N5", 2, r.Modifier(develop_discount=2)),
        r.Technology("N6", 2, r.Gain(uranium=2, thaler=4)),
        r.Technology("N7", 3, r.Modifier(energize_new_buildings=True)),
        r.Technology("N8", 3, r.Goal(r.Cities(r.Structures(), at_least=2), [4, 5, 6])),
    ],
)

EXPERIMENTS = (GENIUS, URBANIST, MASTER_BOOKKEEPER, SCHOLAR)
