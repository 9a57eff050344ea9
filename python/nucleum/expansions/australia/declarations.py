"""Australia's Contracts, Milestone tile and Shipping tile."""

from nucleum import rules as r

SHIPPING = r.Tile("Shipping", [r.PlaceBoat()], chaining=True)
"""Every Experiment starts with one."""

MILESTONES = (r.MilestoneTile("boats", r.Boats()),)

REMOVED_CONTRACTS = ("C06", "C13", "C24", "C26")

_MINE_COLORS = r.Colors(r.Mines(coal=True))

CONTRACTS = (
    r.Contract("C06B", r.SILVER, r.AtLeast(9, r.ActionTiles()), [r.Gain(workers=1), r.Unlock(1)]),
    r.Contract("C51", r.SILVER, r.AtLeast(1, r.CoalMines()), [r.Gain(vp=3), r.TakeTile(free=True)]),
    r.Contract("C52", r.SILVER, r.AtLeast(2, r.Boats()), [r.Gain(worker_income=1), r.Unlock(1)]),
    r.Contract("C53", r.SILVER, r.AtLeast(2, _MINE_COLORS), [r.Gain(thaler_income=2), r.Unlock(1)]),
    r.Contract("C54", r.SILVER, r.AtLeast(1, r.Buildings(region="Tasmania")), [r.Unlock(1)]),
    r.Contract(
        "C26B", r.GOLD, r.AtLeast(12, r.ActionTiles()), [r.Gain(vp=5, workers=2), r.Unlock(2)]
    ),
    r.Contract(
        "C55",
        r.GOLD,
        r.AtLeast(3, r.CoalMines()),
        [r.Gain(vp=6), r.TakeTile(free=True, double=True)],
    ),
    r.Contract(
        "C56", r.GOLD, r.AtLeast(4, r.Boats()), [r.Gain(vp=3, worker_income=2), r.Unlock(2)]
    ),
    r.Contract("C57", r.GOLD, r.AtLeast(3, _MINE_COLORS), [r.Gain(thaler_income=2), r.Unlock(2)]),
    r.Contract(
        "C58",
        r.GOLD,
        r.AtLeast(2, r.Buildings(region="Tasmania", energized=True)),
        [r.Gain(thaler=4), r.Unlock(2)],
    ),
    r.Contract(
        "C59",
        r.PURPLE_DECK,
        r.AtLeast(4, _MINE_COLORS),
        [r.Gain(vp=6, thaler_income=2), r.Unlock(3)],
    ),
)
