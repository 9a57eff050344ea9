"""Experiments G to J."""

from nucleum import rules as r
from nucleum.expansions.eri import shared

_ON_RED = (r.URBANIZED_ON_RED, r.INDUSTRIALIZED_ON_RED, r.RAILWAY_PLACED_ON_RED)

MARKETEER = r.Experiment(
    name="G",
    title="Marketeer",
    tiles=shared.starting_tiles("G"),
    extra_contracts=1,
    patron=r.Patron(3, r.FulfillBoxedContract()),
    turbine=r.Modifier(enrich=True),
    technologies=[
        r.Technology("G1", 1, [r.When(event, r.Gain(achievements=1)) for event in _ON_RED]),
        r.Technology("G2", 1, r.Modifier(stacked_contracts=True)),
        r.Technology("G3", 1, r.TakeTile(discount=2)),
        r.Technology("G4", 2, r.When(r.CONTRACT_FULFILLED, r.TakeTile(discount=2))),
        r.Technology("G5", 2, r.GainTiles(["Deal"])),
        r.Technology("G6", 2, shared.THALER_AND_ACHIEVEMENTS),
        r.Technology("G7", 3, r.Modifier(easier_contracts=1)),
        r.Technology("G8", 3, r.Goal(r.FulfilledContracts(), [7, 9, 11])),
    ],
)

CHIEF_MINER = r.Experiment(
    name="H",
    title="Chief Miner",
    tiles=shared.starting_tiles("H"),
    patron=r.Patron(5, r.Unlock(1, required=True)),
    turbine=r.When(r.ENERGIZED, r.Gain(thaler=2)),
    technologies=[
        r.Technology("H1", 1, r.Modifier(flat_coal_price=True)),
        r.Technology("H2", 1, shared.THALER_AFTER_INDUSTRIALIZE),
        r.Technology("H3", 1, r.Modifier(extension=True)),
        r.Technology("H4", 2, r.Modifier(industrialize_anywhere=True)),
        r.Technology("H5", 2, shared.URBANIZE_ANYWHERE),
        r.Technology("H6", 2, r.Sequence([r.Energize(), r.Gain(achievements=4)])),
        r.Technology(
            "H7", 3, r.When(r.RAILWAY_PLACED, r.Choose(r.Gain(workers=1), r.TakeTile(discount=2)))
        ),
        r.Technology("H8", 3, r.Goal(r.MinesAndTurbines(), [5, 7, 9])),
    ],
)

MADAME_GOVERNOR = r.Experiment(
    name="I",
    title="Madame Governor",
    tiles=shared.starting_tiles("I"),
    buildings=shared.buildings_with({"Laboratory III": "Special Laboratory III"}),
    patron=r.Patron(3, r.TakeTile(free=True, rightmost=True)),
    turbine=r.When(r.ENERGIZED, r.Gain(uranium=1)),
    technologies=[
        r.Technology("I1", 1, r.Modifier(flat_coal_price=True)),
        r.Technology("I2", 1, shared.INCOME_AFTER_ROW),
        r.Technology("I3", 1, r.Gain(potential=2)),
        r.Technology("I4", 2, r.Modifier(industrialize_anywhere=True)),
        r.Technology("I5", 2, r.Urbanize(discount=4, anywhere=True, icon=r.GOVERNMENT)),
        r.Technology("I6", 2, shared.THALER_AND_ACHIEVEMENTS),
        r.Technology("I7", 3, r.Modifier(shared_railways=True)),
        r.Technology(
            "I8", 3, r.Goal(r.Colors(r.Buildings(icon=r.GOVERNMENT, energized=True)), [2, 3, 4])
        ),
    ],
)

MISTRESS_OF_ESPIONAGE = r.Experiment(
    name="J",
    title="Mistress of Espionage",
    tiles=shared.starting_tiles("J"),
    buildings=[f"Neutral {name}" for name in r.STANDARD_BUILDINGS],
    ability=r.Modifier(espionage=True),
    patron=r.Patron(3, r.Energize(on_board=True)),
    turbine=r.Modifier(copy_turbine=True),
    technologies=[
        r.Technology("J1", 1, shared.THALER_AFTER_CONTRACT),
        r.Technology("J2", 1, r.Modifier(move_discount=2)),
        r.Technology("J3", 1, r.Modifier(worker_discount=1)),
        r.Technology("J4", 2, r.Modifier(two_buildings=True)),
        r.Technology("J5", 2, r.CopyTechnology(2)),
        r.Technology("J6", 2, shared.URANIUM_THEN_ENERGIZE),
        r.Technology("J7", 3, r.Sequence([r.Urbanize(anywhere=True)] * 2)),
        r.Technology("J8", 3, r.Goal(r.Buildings(energized=True), [7, 9, 11])),
    ],
)

EXPERIMENTS = (MARKETEER, CHIEF_MINER, MADAME_GOVERNOR, MISTRESS_OF_ESPIONAGE)
