"""Experiments A to D, and the Special Directive that each of them starts with."""

from nucleum import rules as r

DIRECTIVE = r.Tile(
    "Directive",
    [
        r.Choose(
            r.Urbanize(discount=1),
            r.Industrialize(discount=1),
            r.Develop(discount=1),
            r.TakeContract(),  # It costs nothing, so there is nothing to discount.
            r.Energize(discount=1),
        )
    ],
)

_WORKER_OR_TILE = r.When(r.ENERGIZED, r.Choose(r.Gain(workers=1), r.TakeTile(discount=2)))

BANKER = r.Experiment(
    name="A",
    title="Banker",
    tiles=["SA1", "SA2", "SA3", "SA4", "Directive"],
    patron=r.Patron(6, r.RemoteUranium(3)),
    turbine=r.Modifier(coal_discount=2),
    technologies=[
        r.Technology("A1", 1, r.When(r.MINE_OR_TURBINE_BUILT, r.Gain(uranium=1))),
        r.Technology("A2", 1, r.When(r.ENERGIZED, r.Gain(thaler=1))),
        r.Technology("A3", 1, r.Urbanize(discount=2)),
        r.Technology("A4", 2, _WORKER_OR_TILE),
        r.Technology("A5", 2, r.Gain(workers=3, thaler=3)),
        r.Technology("A6", 2, r.Energize(electricity=4)),
        r.Technology("A7", 3, r.Modifier(urbanize_discount=2, urbanize_anywhere=True)),
        r.Technology("A8", 3, r.Goal(r.Cities(r.Structures()), [5, 7, 9])),
    ],
)

CAPTAIN_OF_INDUSTRY = r.Experiment(
    name="B",
    title="Captain of Industry",
    tiles=["SB1", "SB2", "SB3", "SB4", "Directive"],
    patron=r.Patron(3, r.AfterIndustrialize(r.Industrialize())),
    turbine=r.When(r.ENERGIZED, r.Gain(achievements=2)),
    technologies=[
        r.Technology("B1", 1, r.When(r.RAILWAY_PLACED, r.Gain(achievements=1))),
        r.Technology("B2", 1, r.Modifier(virtual_turbines=1)),
        r.Technology("B3", 1, r.Industrialize(anywhere=True)),
        r.Technology("B4", 2, r.Modifier(second_reward=True)),
        r.Technology("B5", 2, r.When(r.RAILWAY_PLACED, r.Gain(thaler=2))),
        r.Technology("B6", 2, r.Gain(achievements=8)),
        r.Technology("B7", 3, r.GainTiles(["XB1", "XB2"])),
        r.Technology("B8", 3, r.Goal(r.Markers(at_least=10), [1, 2, 3])),
    ],
)

MISTRESS_INVENTOR = r.Experiment(
    name="C",
    title="Mistress Inventor",
    tiles=["SC1", "SC2", "SC3", "SC4", "Directive"],
    patron=r.Patron(5, r.CountAsBuilding()),
    turbine=r.Modifier(electricity_per_uranium=1),
    technologies=[
        r.Technology("C1", 1, r.When(r.ENERGIZED, r.Gain(thaler=1))),
        r.Technology("C2", 1, r.Modifier(virtual_turbines=1)),
        r.Technology("C3", 1, r.Urbanize(discount=2)),
        r.Technology("C4", 2, _WORKER_OR_TILE),
        r.Technology("C5", 2, r.TakeTile(discount=2, railway=True)),
        r.Technology("C6", 2, r.Energize(electricity=4)),
        r.Technology("C7", 3, r.Modifier(energize_anywhere=True)),
        r.Technology("C8", 3, r.Goal(r.Buildings(energized=True), [4, 6, 8])),
    ],
)

JUNIOR_MINISTER = r.Experiment(
    name="D",
    title="Junior Minister",
    tiles=["SD1", "SD2", "SD3", "SD4", "Directive"],
    patron=r.Patron(8, r.PlaceRailway(from_deck=True)),
    turbine=r.When(r.ENERGIZED, r.Gain(workers=1)),
    technologies=[
        r.Technology("D1", 1, r.When(r.RAILWAY_PLACED, r.Gain(achievements=1))),
        r.Technology("D2", 1, r.When(r.CONTRACT_TAKEN, r.Gain(achievements=1))),
        r.Technology("D3", 1, r.Industrialize(anywhere=True)),
        r.Technology("D4", 2, r.When(r.RAILWAY_PLACED, r.Gain(thaler=2))),
        r.Technology("D5", 2, r.TakeTile(discount=2, railway=True)),
        r.Technology("D6", 2, r.Gain(achievements=8)),
        r.Technology("D7", 3, r.Modifier(wild_railways=True, railway_contract=True)),
        r.Technology("D8", 3, r.Goal(r.Railways(), [6, 8, 10])),
    ],
)

EXPERIMENTS = (BANKER, CAPTAIN_OF_INDUSTRY, MISTRESS_INVENTOR, JUNIOR_MINISTER)
