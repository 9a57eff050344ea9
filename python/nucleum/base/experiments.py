"""Experiments A to D, and the Special Directive that each of them starts with."""

from nucleum.rules import (
    CONTRACT_TAKEN,
    ENERGIZED,
    MINE_OR_TURBINE_BUILT,
    RAILWAY_PLACED,
    AfterIndustrialize,
    Buildings,
    Choose,
    Cities,
    CountAsBuilding,
    Develop,
    Energize,
    Experiment,
    Gain,
    GainTiles,
    Goal,
    Industrialize,
    Markers,
    Modifier,
    Patron,
    PlaceRailway,
    Railways,
    RemoteUranium,
    Structures,
    TakeContract,
    TakeTile,
    Technology,
    Tile,
    Urbanize,
    When,
)

DIRECTIVE = Tile(
    "Directive",
    [
        Choose(
            Urbanize(discount=1),
            Industrialize(discount=1),
            Develop(discount=1),
            TakeContract(),  # It costs nothing, so there is nothing to discount.
            Energize(discount=1),
        )
    ],
)

_WORKER_OR_TILE = When(ENERGIZED, Choose(Gain(workers=1), TakeTile(discount=2)))

BANKER = Experiment(
    name="A",
    title="Banker",
    tiles=["SA1", "SA2", "SA3", "SA4", "Directive"],
    patron=Patron(6, RemoteUranium(3)),
    turbine=Modifier(coal_discount=2),
    technologies=[
        Technology("A1", 1, When(MINE_OR_TURBINE_BUILT, Gain(uranium=1))),
        Technology("A2", 1, When(ENERGIZED, Gain(thaler=1))),
        Technology("A3", 1, Urbanize(discount=2)),
        Technology("A4", 2, _WORKER_OR_TILE),
        Technology("A5", 2, Gain(workers=3, thaler=3)),
        Technology("A6", 2, Energize(electricity=4)),
        Technology("A7", 3, Modifier(urbanize_discount=2, urbanize_anywhere=True)),
        Technology("A8", 3, Goal(Cities(Structures()), [5, 7, 9])),
    ],
)

CAPTAIN_OF_INDUSTRY = Experiment(
    name="B",
    title="Captain of Industry",
    tiles=["SB1", "SB2", "SB3", "SB4", "Directive"],
    patron=Patron(3, AfterIndustrialize(Industrialize())),
    turbine=When(ENERGIZED, Gain(achievements=2)),
    technologies=[
        Technology("B1", 1, When(RAILWAY_PLACED, Gain(achievements=1))),
        Technology("B2", 1, Modifier(virtual_turbines=1)),
        Technology("B3", 1, Industrialize(anywhere=True)),
        Technology("B4", 2, Modifier(second_reward=True)),
        Technology("B5", 2, When(RAILWAY_PLACED, Gain(thaler=2))),
        Technology("B6", 2, Gain(achievements=8)),
        Technology("B7", 3, GainTiles(["XB1", "XB2"])),
        Technology("B8", 3, Goal(Markers(at_least=10), [1, 2, 3])),
    ],
)

MISTRESS_INVENTOR = Experiment(
    name="C",
    title="Mistress Inventor",
    tiles=["SC1", "SC2", "SC3", "SC4", "Directive"],
    patron=Patron(5, CountAsBuilding()),
    turbine=Modifier(electricity_per_uranium=1),
    technologies=[
        Technology("C1", 1, When(ENERGIZED, Gain(thaler=1))),
        Technology("C2", 1, Modifier(virtual_turbines=1)),
        Technology("C3", 1, Urbanize(discount=2)),
        Technology("C4", 2, _WORKER_OR_TILE),
        Technology("C5", 2, TakeTile(discount=2, railway=True)),
        Technology("C6", 2, Energize(electricity=4)),
        Technology("C7", 3, Modifier(energize_anywhere=True)),
        Technology("C8", 3, Goal(Buildings(energized=True), [4, 6, 8])),
    ],
)

JUNIOR_MINISTER = Experiment(
    name="D",
    title="Junior Minister",
    tiles=["SD1", "SD2", "SD3", "SD4", "Directive"],
    patron=Patron(8, PlaceRailway(from_deck=True)),
    turbine=When(ENERGIZED, Gain(workers=1)),
    technologies=[
        Technology("D1", 1, When(RAILWAY_PLACED, Gain(achievements=1))),
        Technology("D2", 1, When(CONTRACT_TAKEN, Gain(achievements=1))),
        Technology("D3", 1, Industrialize(anywhere=True)),
        Technology("D4", 2, When(RAILWAY_PLACED, Gain(thaler=2))),
        Technology("D5", 2, TakeTile(discount=2, railway=True)),
        Technology("D6", 2, Gain(achievements=8)),
        Technology("D7", 3, Modifier(wild_railways=True, railway_contract=True)),
        Technology("D8", 3, Goal(Railways(), [6, 8, 10])),
    ],
)

EXPERIMENTS = (BANKER, CAPTAIN_OF_INDUSTRY, MISTRESS_INVENTOR, JUNIOR_MINISTER)
