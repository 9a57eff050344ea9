"""Experiments G to J."""

from nucleum.expansions.eri import shared
from nucleum.rules import (
    CONTRACT_FULFILLED,
    ENERGIZED,
    GOVERNMENT,
    INDUSTRIALIZED_ON_RED,
    RAILWAY_PLACED,
    RAILWAY_PLACED_ON_RED,
    STANDARD_BUILDINGS,
    URBANIZED_ON_RED,
    Buildings,
    Choose,
    Colors,
    CopyTechnology,
    Energize,
    Experiment,
    FulfillBoxedContract,
    FulfilledContracts,
    Gain,
    GainTiles,
    Goal,
    MinesAndTurbines,
    Modifier,
    Patron,
    Sequence,
    TakeTile,
    Technology,
    Unlock,
    Urbanize,
    When,
)

_ON_RED = (URBANIZED_ON_RED, INDUSTRIALIZED_ON_RED, RAILWAY_PLACED_ON_RED)

MARKETEER = Experiment(
    name="G",
    title="Marketeer",
    tiles=shared.starting_tiles("G"),
    extra_contracts=1,
    patron=Patron(3, FulfillBoxedContract()),
    turbine=Modifier(enrich=True),
    technologies=[
        Technology("G1", 1, [When(event, Gain(achievements=1)) for event in _ON_RED]),
        Technology("G2", 1, Modifier(stacked_contracts=True)),
        Technology("G3", 1, TakeTile(discount=2)),
        Technology("G4", 2, When(CONTRACT_FULFILLED, TakeTile(discount=2))),
        Technology("G5", 2, GainTiles(["Deal"])),
        Technology("G6", 2, shared.THALER_AND_ACHIEVEMENTS),
        Technology("G7", 3, Modifier(easier_contracts=1)),
        Technology("G8", 3, Goal(FulfilledContracts(), [7, 9, 11])),
    ],
)

CHIEF_MINER = Experiment(
    name="H",
    title="Chief Miner",
    tiles=shared.starting_tiles("H"),
    patron=Patron(5, Unlock(1, required=True)),
    turbine=When(ENERGIZED, Gain(thaler=2)),
    technologies=[
        Technology("H1", 1, Modifier(flat_coal_price=True)),
        Technology("H2", 1, shared.THALER_AFTER_INDUSTRIALIZE),
        Technology("H3", 1, Modifier(extension=True)),
        Technology("H4", 2, Modifier(industrialize_anywhere=True)),
        Technology("H5", 2, shared.URBANIZE_ANYWHERE),
        Technology("H6", 2, Sequence([Energize(), Gain(achievements=4)])),
        Technology("H7", 3, When(RAILWAY_PLACED, Choose(Gain(workers=1), TakeTile(discount=2)))),
        Technology("H8", 3, Goal(MinesAndTurbines(), [5, 7, 9])),
    ],
)

MADAME_GOVERNOR = Experiment(
    name="I",
    title="Madame Governor",
    tiles=shared.starting_tiles("I"),
    buildings=shared.buildings_with({"Laboratory III": "Special Laboratory III"}),
    patron=Patron(3, TakeTile(free=True, rightmost=True)),
    turbine=When(ENERGIZED, Gain(uranium=1)),
    technologies=[
        Technology("I1", 1, Modifier(flat_coal_price=True)),
        Technology("I2", 1, shared.INCOME_AFTER_ROW),
        Technology("I3", 1, Gain(potential=2)),
        Technology("I4", 2, Modifier(industrialize_anywhere=True)),
        Technology("I5", 2, Urbanize(discount=4, anywhere=True, icon=GOVERNMENT)),
        Technology("I6", 2, shared.THALER_AND_ACHIEVEMENTS),
        Technology("I7", 3, Modifier(shared_railways=True)),
        Technology("I8", 3, Goal(Colors(Buildings(icon=GOVERNMENT, energized=True)), [2, 3, 4])),
    ],
)

MISTRESS_OF_ESPIONAGE = Experiment(
    name="J",
    title="Mistress of Espionage",
    tiles=shared.starting_tiles("J"),
    buildings=[f"Neutral {name}" for name in STANDARD_BUILDINGS],
    ability=Modifier(espionage=True),
    patron=Patron(3, Energize(on_board=True)),
    turbine=Modifier(copy_turbine=True),
    technologies=[
        Technology("J1", 1, shared.THALER_AFTER_CONTRACT),
        Technology("J2", 1, Modifier(move_discount=2)),
        Technology("J3", 1, Modifier(worker_discount=1)),
        Technology("J4", 2, Modifier(two_buildings=True)),
        Technology("J5", 2, CopyTechnology(2)),
        Technology("J6", 2, shared.URANIUM_THEN_ENERGIZE),
        Technology("J7", 3, Sequence([Urbanize(anywhere=True)] * 2)),
        Technology("J8", 3, Goal(Buildings(energized=True), [7, 9, 11])),
    ],
)
