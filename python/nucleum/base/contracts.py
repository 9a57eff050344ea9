"""The 50 Contracts."""

from nucleum import rules as r

_Row = tuple[str, int, r.Count, list[r.Effect]]

_INITIAL: list[_Row] = [
    ("C01", 2, r.Structures(color=r.GREEN), [r.Gain(vp=2, thaler=2), r.Unlock(1)]),
    ("C02", 2, r.Structures(color=r.PURPLE), [r.Unlock(1)]),
    ("C03", 2, r.Structures(color=r.WHITE), [r.Unlock(1)]),
    ("C04", 2, r.Structures(color=r.ORANGE), [r.Unlock(1)]),
]

_SILVER: list[_Row] = [
    ("C05", 2, r.Buildings(icon=r.LABORATORY), [r.Gain(vp=3, uranium=1)]),
    ("C06", 8, r.ActionTiles(), [r.Gain(workers=1), r.Unlock(1)]),
    ("C07", 6, r.Achievements(), [r.Gain(vp=4)]),
    ("C08", 5, r.Railways(), [r.Gain(vp=2), r.Unlock(1)]),
    ("C09", 2, r.Turbines(), [r.Gain(vp=2, workers=1)]),
    ("C10", 2, r.Buildings(energized=True), [r.Gain(vp=2, thaler=2)]),
    ("C11", 2, r.Buildings(icon=r.RESIDENCE), [r.Unlock(1)]),
    ("C12", 2, r.Buildings(icon=r.FACTORY), [r.Gain(vp=2), r.Unlock(1)]),
    ("C13", 1, r.Buildings(city="Praha"), [r.Unlock(1)]),
    ("C14", 4, r.LargestNetwork(), [r.Gain(vp=3), r.Unlock(1)]),
    ("C15", 1, r.Buildings(icon=r.GOVERNMENT), [r.Gain(vp_income=2), r.Unlock(1)]),
    ("C16", 2, r.Colors(r.Buildings()), [r.Gain(vp=3, thaler=2)]),
    ("C17", 2, r.Mines(), [r.Gain(vp=2, thaler=2)]),
]

_GOLD: list[_Row] = [
    ("C18", 5, r.Structures(color=r.ORANGE), [r.Gain(vp=6), r.Unlock(2)]),
    ("C19", 5, r.Structures(color=r.GREEN), [r.Gain(vp=6, workers=2), r.Unlock(2)]),
    ("C20", 5, r.Structures(color=r.PURPLE), [r.Gain(vp=6), r.Unlock(2)]),
    ("C21", 5, r.Structures(color=r.WHITE), [r.Gain(vp=6), r.Unlock(2)]),
    ("C22", 3, r.Colors(r.Buildings()), [r.Gain(vp=6)]),
    ("C23", 4, r.Buildings(energized=True), [r.Gain(vp=6, thaler=3)]),
    ("C24", 1, r.Buildings(city="Praha", energized=True), [r.Gain(thaler=4), r.Unlock(2)]),
    ("C25", 7, r.Railways(), [r.Gain(vp=6), r.Unlock(2)]),
    ("C26", 11, r.ActionTiles(), [r.Gain(vp=5, workers=2), r.Unlock(2)]),
    ("C27", 13, r.Achievements(), [r.Gain(vp=8)]),
    ("C28", 3, r.Buildings(icon=r.RESIDENCE), [r.Gain(vp=3), r.Unlock(2)]),
    ("C29", 3, r.Buildings(icon=r.FACTORY), [r.Gain(vp=5), r.Unlock(2)]),
    ("C30", 3, r.Buildings(icon=r.LABORATORY), [r.Gain(vp=5, uranium=2)]),
    ("C31", 2, r.Buildings(icon=r.GOVERNMENT), [r.Gain(vp_income=2), r.Unlock(2)]),
    ("C32", 3, r.Turbines(), [r.Gain(vp=5, workers=2)]),
    ("C33", 3, r.Mines(), [r.Gain(vp=6, thaler=4)]),
    ("C34", 7, r.LargestNetwork(), [r.Gain(vp=6), r.Unlock(2)]),
    ("C35", 5, r.FulfilledContracts(), [r.Gain(vp=2), r.Unlock(2)]),
]

_PURPLE: list[_Row] = [
    ("C36", 4, r.Turbines(), [r.Gain(vp=6), r.Unlock(3)]),
    ("C37", 17, r.Achievements(), [r.Gain(vp=4), r.Unlock(3)]),
    ("C38", 3, r.Buildings(icon=r.GOVERNMENT), [r.Gain(vp=6), r.Unlock(3)]),
    ("C39", 4, r.Mines(), [r.Gain(vp=6), r.Unlock(3)]),
    ("C40", 8, r.Uranium(), [r.Gain(vp=6), r.Unlock(3)]),
    ("C41", 6, r.Structures(color=r.PURPLE), [r.Gain(vp=7), r.Unlock(3)]),
    ("C42", 6, r.Structures(color=r.ORANGE), [r.Gain(vp=7), r.Unlock(3)]),
    ("C43", 6, r.Structures(color=r.GREEN), [r.Gain(vp=10), r.Unlock(3)]),
    ("C44", 6, r.Structures(color=r.WHITE), [r.Gain(vp=7), r.Unlock(3)]),
    ("C45", 4, r.Buildings(icon=r.FACTORY), [r.Gain(vp=5), r.Unlock(3)]),
    ("C46", 4, r.Buildings(icon=r.LABORATORY), [r.Gain(vp=7), r.Unlock(3)]),
    ("C47", 4, r.Buildings(icon=r.RESIDENCE), [r.Gain(vp=6), r.Unlock(3)]),
    ("C48", 6, r.Buildings(energized=True), [r.Gain(vp=12)]),
    ("C49", 8, r.FulfilledContracts(), [r.Gain(vp=12)]),
    ("C50", 9, r.Railways(), [r.Gain(vp=12)]),
]

_DECKS: dict[r.ContractDeck, list[_Row]] = {
    r.INITIAL: _INITIAL,
    r.SILVER: _SILVER,
    r.GOLD: _GOLD,
    r.PURPLE_DECK: _PURPLE,
}

CONTRACTS = tuple(
    r.Contract(name, deck, needs=r.AtLeast(amount, count), reward=reward)
    for deck, rows in _DECKS.items()
    for name, amount, count, reward in rows
)
