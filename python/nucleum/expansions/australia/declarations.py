"""Australia's Contracts, Milestone tile and Shipping tile."""

from nucleum.rules import (
    GOLD,
    PURPLE_DECK,
    SILVER,
    ActionTiles,
    AtLeast,
    Boats,
    Buildings,
    CoalMines,
    Colors,
    Contract,
    Gain,
    MilestoneTile,
    Mines,
    PlaceBoat,
    TakeTile,
    Tile,
    Unlock,
)

SHIPPING = Tile("Shipping", [PlaceBoat()], chaining=True)
"""Every Experiment starts with one."""

MILESTONES = (MilestoneTile("boats", Boats()),)

REMOVED_CONTRACTS = ("C06", "C13", "C24", "C26")

_MINE_COLORS = Colors(Mines(coal=True))

CONTRACTS = (
    Contract("C06B", SILVER, AtLeast(9, ActionTiles()), [Gain(workers=1), Unlock(1)]),
    Contract("C51", SILVER, AtLeast(1, CoalMines()), [Gain(vp=3), TakeTile(free=True)]),
    Contract("C52", SILVER, AtLeast(2, Boats()), [Gain(worker_income=1), Unlock(1)]),
    Contract("C53", SILVER, AtLeast(2, _MINE_COLORS), [Gain(thaler_income=2), Unlock(1)]),
    Contract("C54", SILVER, AtLeast(1, Buildings(region="Tasmania")), [Unlock(1)]),
    Contract("C26B", GOLD, AtLeast(12, ActionTiles()), [Gain(vp=5, workers=2), Unlock(2)]),
    Contract("C55", GOLD, AtLeast(3, CoalMines()), [Gain(vp=6), TakeTile(free=True, double=True)]),
    Contract("C56", GOLD, AtLeast(4, Boats()), [Gain(vp=3, worker_income=2), Unlock(2)]),
    Contract("C57", GOLD, AtLeast(3, _MINE_COLORS), [Gain(thaler_income=2), Unlock(2)]),
    Contract(
        "C58",
        GOLD,
        AtLeast(2, Buildings(region="Tasmania", energized=True)),
        [Gain(thaler=4), Unlock(2)],
    ),
    Contract(
        "C59", PURPLE_DECK, AtLeast(4, _MINE_COLORS), [Gain(vp=6, thaler_income=2), Unlock(3)]
    ),
)
