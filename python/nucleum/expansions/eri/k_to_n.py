"""Experiments K to N."""

from itertools import combinations

from nucleum.expansions.eri import shared
from nucleum.expansions.eri.shared import TECHNOLOGY_POINT
from nucleum.rules import (
    ENERGIZED,
    GOLD_CONTRACT_FULFILLED,
    INDUSTRIALIZED_ON_RED,
    PARK,
    UNLOCKED,
    URBANIZED_ON_RED,
    Buildings,
    Choice,
    Choose,
    Cities,
    Develop,
    DirectiveDiscount,
    Experiment,
    ForEach,
    Gain,
    GainTiles,
    Goal,
    Industrialize,
    May,
    Modifier,
    Patron,
    Pay,
    PlaceRailway,
    Sequence,
    SpecialVp,
    Structures,
    TakeContract,
    TakeTile,
    Technologies,
    Technology,
    TechnologyPoints,
    Urbanize,
    When,
)


def _two_of(**amounts: int) -> Choice:
    return Choose(*(Gain(**dict(pair)) for pair in combinations(amounts.items(), 2)))


GENIUS = Experiment(
    name="K",
    title="Genius",
    tiles=shared.starting_tiles("K"),
    ability=Modifier(technology_points=True),
    patron=Patron(1, DirectiveDiscount(2)),
    turbine=When(ENERGIZED, TECHNOLOGY_POINT),
    technologies=[
        Technology("K1", 1, shared.INCOME_AFTER_ROW),
        Technology("K2", 1, shared.THALER_AFTER_INDUSTRIALIZE),
        Technology("K3", 1, Sequence([TakeContract(), Gain(achievements=1)])),
        Technology("K4", 1, Gain(workers=2)),
        Technology("K5", 2, GainTiles(["Directive2"])),
        Technology("K6", 2, Modifier(develop_discount=2)),
        Technology("K7", 2, When(GOLD_CONTRACT_FULFILLED, TECHNOLOGY_POINT)),
        Technology("K8", 2, When(URBANIZED_ON_RED, TECHNOLOGY_POINT)),
        Technology("K9", 2, shared.URBANIZE_ANYWHERE),
        Technology("K10", 2, Sequence([Gain(workers=1), TECHNOLOGY_POINT, PlaceRailway()])),
        Technology("K11", 2, shared.URANIUM_THEN_ENERGIZE),
        Technology("K12", 2, shared.EVERY_INCOME),
        Technology("K13", 3, When(UNLOCKED, May(Pay(1, TECHNOLOGY_POINT)))),
        Technology("K14", 3, GainTiles(["XK1", "XK2"])),
        Technology("K15", 3, Goal(Technologies(), [11, 13, 15])),
        Technology("K16", 3, Goal(TechnologyPoints(), [5, 8, 12])),
    ],
)

_PARKS = ("Residence II", "Residence III", "Factory II", "Factory III")

URBANIST = Experiment(
    name="L",
    title="Urbanist",
    tiles=shared.starting_tiles("L"),
    buildings=shared.buildings_with({name: f"Park {name}" for name in _PARKS}),
    patron=Patron(3, _two_of(thaler=2, workers=1, uranium=1, achievements=2)),
    turbine=When(ENERGIZED, ForEach(Buildings(icon=PARK), Gain(thaler=1))),
    technologies=[
        Technology("L1", 1, When(URBANIZED_ON_RED, Gain(achievements=2))),
        Technology("L2", 1, Develop(discount=3)),
        Technology("L3", 1, GainTiles(["Park"])),
        Technology("L4", 2, [Modifier(electricity=1), When(ENERGIZED, Gain(thaler=1))]),
        Technology("L5", 2, Modifier(urbanize_anywhere=True)),
        Technology("L6", 2, Modifier(next_tier=True)),
        Technology("L7", 3, Urbanize(energized=True)),
        Technology("L8", 3, Goal(Buildings(icon=PARK, red=True), [2, 3, 4])),
    ],
)

_BUILT_ON_RED = (URBANIZED_ON_RED, INDUSTRIALIZED_ON_RED)

MASTER_BOOKKEEPER = Experiment(
    name="M",
    title="Master Bookkeeper",
    tiles=shared.starting_tiles("M"),
    ability=Modifier(special_vp=True),
    patron=Patron(4, _two_of(thaler_income=1, worker_income=1, vp_income=1)),
    turbine=When(ENERGIZED, Gain(any_income=1)),
    technologies=[
        Technology("M1", 1, [When(event, Gain(any_income=1)) for event in _BUILT_ON_RED]),
        Technology("M2", 1, shared.INCOME_AFTER_RAILWAY),
        Technology("M3", 1, Develop(discount=3)),
        Technology("M4", 2, Modifier(overflow_bonus=1)),
        Technology("M5", 2, Modifier(constant_potential=2)),
        Technology("M6", 2, shared.EVERY_INCOME),
        Technology("M7", 3, Modifier(double_single_steps=True)),
        Technology("M8", 3, Goal(SpecialVp(), [9, 13, 18])),
    ],
)

SCHOLAR = Experiment(
    name="N",
    title="Scholar",
    tiles=shared.starting_tiles("N"),
    patron=Patron(
        4,
        Choose(
            Urbanize(discount=1, alongside=True), Industrialize(worker_discount=1, alongside=True)
        ),
    ),
    turbine=Modifier(electricity=1),
    technologies=[
        Technology("N1", 1, shared.THALER_AFTER_CONTRACT),
        Technology("N2", 1, Gain(workers=2)),
        Technology("N3", 1, TakeTile(discount=2)),
        Technology("N4", 2, shared.INCOME_AFTER_RAILWAY),
        Technology("N5", 2, Modifier(develop_discount=2)),
        Technology("N6", 2, Gain(uranium=2, thaler=4)),
        Technology("N7", 3, Modifier(energize_new_buildings=True)),
        Technology("N8", 3, Goal(Cities(Structures(), at_least=2), [4, 5, 6])),
    ],
)
