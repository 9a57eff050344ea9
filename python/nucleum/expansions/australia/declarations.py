"""Australia's Contracts, Milestone tile and Shipping tile."""

from nucleum import rules as r

SHIPPING = r.Tile("Shipping", [r.PlaceBoat()], chaining=True)
"""Every Experiment starts with one."""

MILESTONES = (r.MilestoneTile("boats", r.Boats()),)

REMOVED_CONTRACTS = ("C06", "C13", "C24", "C26")

_MINE_COLORS = r.Colors(r.Mines(coal=True))
_TASMANIA_ENERGIZED = r.Buildings(region="Tasmania", energized=True)

_ROWS: list[tuple[str, r.ContractDeck, int, r.Count, list[r.Effect]]] = [
    ("C06B", r.SILVER, 9, r.ActionTiles(), [r.Gain(workers=1), r.Unlock(1)]),
    ("C51", r.SILVER, 1, r.CoalMines(), [r.Gain(vp=3), r.TakeTile(free=True)]),
    ("C52", r.SILVER, 2, r.Boats(), [r.Gain(worker_income=1), r.Unlock(1)]),
    ("C53", r.SILVER, 2, _MINE_COLORS, [r.Gain(thaler_income=2), r.Unlock(1)]),
    ("C54", r.SILVER, 1, r.Buildings(region="Tasmania"), [r.Unlock(1)]),
    ("C26B", r.GOLD, 12, r.ActionTiles(), [r.Gain(vp=5, workers=2), r.Unlock(2)]),
    ("C55", r.GOLD, 3, r.CoalMines(), [r.Gain(vp=6), r.TakeTile(free=True, double=True)]),
    ("C56", r.GOLD, 4, r.Boats(), [r.Gain(vp=3, worker_income=2), r.Unlock(2)]),
    ("C57", r.GOLD, 3, _MINE_COLORS, [r.Gain(thaler_income=2), r.Unlock(2)]),
    ("C58", r.GOLD, 2, _TASMANIA_ENERGIZED, [r.Gain(thaler=4), r.Unlock(2)]),
    ("C59", r.PURPLE_DECK, 4, _MINE_COLORS, [r.Gain(vp=6, thaler_income=2), r.Unlock(3)]),
]

CONTRACTS = tuple(
    r.Contract(name, deck, r.AtLeast(amount, count), reward)
    for name, deck, amount, count, reward in _ROWS
)
