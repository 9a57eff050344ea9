"""Content that mixes the mechanisms as no built-in Experiment does."""

from nucleum import rules as r

_TILES = [
    r.Tile("Wharf", [r.PlaceBoat(free=True), r.Industrialize(discount=1)], [r.WILD, r.GREEN]),
    r.Tile("Cable", [r.Energize(remote=1), r.Urbanize(energized=True)], [r.WHITE, r.PURPLE]),
    r.Tile("Errand", [r.TakeContract(), r.Gain(potential=1)], chaining=True),
    r.Tile(
        "Depot", [r.Gain(potential=1), r.TakeTile(double=True)], [r.ORANGE, r.WILD], deck="base"
    ),
]
_PYLONS = [
    r.Building(
        name=f"Pylon {level}",
        icons=[r.FACTORY, r.PARK],
        level=level,
        cost=level,
        need=2 * level,
        benefit=[r.Gain(thaler=1), r.Unlock(level)],
        vp=1,
        vp_per_building=True,
    )
    for level in (1, 2)
]
_ENGINEER = r.Experiment(
    name="X",
    title="Engineer",
    tiles=["Wharf", "Cable", "Directive"],
    ability=r.Modifier(enrich=True, copy_turbine=True),
    turbine=[r.Modifier(two_buildings=True), r.When(r.ENERGIZED, r.Gain(vp_income=1))],
    patron=r.Patron(2, r.RemoteUranium(2)),
    extra_contracts=1,
    technologies=[
        r.Technology("X1", 1, r.Modifier(energize_new_buildings=True, extension=True)),
        r.Technology("X2", 1, r.When(r.CONTRACT_TAKEN, r.ForEach(r.Boats(), r.Gain(vp_income=1)))),
        r.Technology("X3", 2, r.Modifier(double_single_steps=True, overflow_bonus=2)),
        r.Technology("X4", 2, r.FulfillBoxedContract()),
        r.Technology("X5", 3, r.CopyTechnology(3)),
        r.Technology("X6", 3, r.Goal(r.Cities(r.Mines(coal=True)), [1, 3], [2, 9])),
    ],
)
_AGENT = r.Experiment(
    name="Y",
    title="Agent",
    tiles=["Errand", "Directive"],
    buildings=[building.name for building in _PYLONS],
    ability=r.Modifier(espionage=True, technology_points=True),
    turbine=r.Modifier(energize_anywhere=True, flat_coal_price=True),
    patron=r.Patron(1, r.AfterIndustrialize(r.Urbanize(energized=True))),
    technologies=[
        r.Technology("Y1", 1, r.Modifier(energize_new_buildings=True, shared_railways=True)),
        r.Technology("Y2", 1, r.When(r.ROW_CLEARED, r.May(r.Pay(1, r.Unlock(2))))),
        r.Technology("Y3", 2, r.PlaceRailway(from_deck=True)),
        r.Technology("Y4", 2, r.Modifier(stacked_contracts=True, easier_contracts=2)),
        r.Technology("Y5", 3, r.Unlock(2, required=True)),
    ],
)

CONTENT = [
    *_TILES,
    *_PYLONS,
    _ENGINEER,
    _AGENT,
    r.Contract("Harbour", r.SILVER, r.AtLeast(1, r.Boats()), [r.PlaceBoat(), r.Unlock(1)]),
    r.Contract("Dear", r.GOLD, r.AtLeast(2, r.Structures(red=True)), [r.Energize(electricity=3)]),
    r.MilestoneTile("pits", r.Colors(r.CoalMines())),
]
