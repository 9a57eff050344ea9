"""The 50 Contracts."""

from nucleum.rules import (
    FACTORY,
    GOLD,
    GOVERNMENT,
    GREEN,
    INITIAL,
    LABORATORY,
    ORANGE,
    PURPLE,
    PURPLE_DECK,
    RESIDENCE,
    SILVER,
    WHITE,
    Achievements,
    ActionTiles,
    AtLeast,
    Buildings,
    Colors,
    Contract,
    ContractDeck,
    Count,
    Effect,
    FulfilledContracts,
    Gain,
    LargestNetwork,
    Mines,
    Railways,
    Structures,
    Turbines,
    Unlock,
    Uranium,
)

_Row = tuple[str, int, Count, list[Effect]]

_INITIAL: list[_Row] = [
    ("C01", 2, Structures(color=GREEN), [Gain(vp=2, thaler=2), Unlock(1)]),
    ("C02", 2, Structures(color=PURPLE), [Unlock(1)]),
    ("C03", 2, Structures(color=WHITE), [Unlock(1)]),
    ("C04", 2, Structures(color=ORANGE), [Unlock(1)]),
]

_SILVER: list[_Row] = [
    ("C05", 2, Buildings(icon=LABORATORY), [Gain(vp=3, uranium=1)]),
    ("C06", 8, ActionTiles(), [Gain(workers=1), Unlock(1)]),
    ("C07", 6, Achievements(), [Gain(vp=4)]),
    ("C08", 5, Railways(), [Gain(vp=2), Unlock(1)]),
    ("C09", 2, Turbines(), [Gain(vp=2, workers=1)]),
    ("C10", 2, Buildings(energized=True), [Gain(vp=2, thaler=2)]),
    ("C11", 2, Buildings(icon=RESIDENCE), [Unlock(1)]),
    ("C12", 2, Buildings(icon=FACTORY), [Gain(vp=2), Unlock(1)]),
    ("C13", 1, Buildings(city="Praha"), [Unlock(1)]),
    ("C14", 4, LargestNetwork(), [Gain(vp=3), Unlock(1)]),
    ("C15", 1, Buildings(icon=GOVERNMENT), [Gain(vp_income=2), Unlock(1)]),
    ("C16", 2, Colors(Buildings()), [Gain(vp=3, thaler=2)]),
    ("C17", 2, Mines(), [Gain(vp=2, thaler=2)]),
]

_GOLD: list[_Row] = [
    ("C18", 5, Structures(color=ORANGE), [Gain(vp=6), Unlock(2)]),
    ("C19", 5, Structures(color=GREEN), [Gain(vp=6, workers=2), Unlock(2)]),
    ("C20", 5, Structures(color=PURPLE), [Gain(vp=6), Unlock(2)]),
    ("C21", 5, Structures(color=WHITE), [Gain(vp=6), Unlock(2)]),
    ("C22", 3, Colors(Buildings()), [Gain(vp=6)]),
    ("C23", 4, Buildings(energized=True), [Gain(vp=6, thaler=3)]),
    ("C24", 1, Buildings(city="Praha", energized=True), [Gain(thaler=4), Unlock(2)]),
    ("C25", 7, Railways(), [Gain(vp=6), Unlock(2)]),
    ("C26", 11, ActionTiles(), [Gain(vp=5, workers=2), Unlock(2)]),
    ("C27", 13, Achievements(), [Gain(vp=8)]),
    ("C28", 3, Buildings(icon=RESIDENCE), [Gain(vp=3), Unlock(2)]),
    ("C29", 3, Buildings(icon=FACTORY), [Gain(vp=5), Unlock(2)]),
    ("C30", 3, Buildings(icon=LABORATORY), [Gain(vp=5, uranium=2)]),
    ("C31", 2, Buildings(icon=GOVERNMENT), [Gain(vp_income=2), Unlock(2)]),
    ("C32", 3, Turbines(), [Gain(vp=5, workers=2)]),
    ("C33", 3, Mines(), [Gain(vp=6, thaler=4)]),
    ("C34", 7, LargestNetwork(), [Gain(vp=6), Unlock(2)]),
    ("C35", 5, FulfilledContracts(), [Gain(vp=2), Unlock(2)]),
]

_PURPLE: list[_Row] = [
    ("C36", 4, Turbines(), [Gain(vp=6), Unlock(3)]),
    ("C37", 17, Achievements(), [Gain(vp=4), Unlock(3)]),
    ("C38", 3, Buildings(icon=GOVERNMENT), [Gain(vp=6), Unlock(3)]),
    ("C39", 4, Mines(), [Gain(vp=6), Unlock(3)]),
    ("C40", 8, Uranium(), [Gain(vp=6), Unlock(3)]),
    ("C41", 6, Structures(color=PURPLE), [Gain(vp=7), Unlock(3)]),
    ("C42", 6, Structures(color=ORANGE), [Gain(vp=7), Unlock(3)]),
    ("C43", 6, Structures(color=GREEN), [Gain(vp=10), Unlock(3)]),
    ("C44", 6, Structures(color=WHITE), [Gain(vp=7), Unlock(3)]),
    ("C45", 4, Buildings(icon=FACTORY), [Gain(vp=5), Unlock(3)]),
    ("C46", 4, Buildings(icon=LABORATORY), [Gain(vp=7), Unlock(3)]),
    ("C47", 4, Buildings(icon=RESIDENCE), [Gain(vp=6), Unlock(3)]),
    ("C48", 6, Buildings(energized=True), [Gain(vp=12)]),
    ("C49", 8, FulfilledContracts(), [Gain(vp=12)]),
    ("C50", 9, Railways(), [Gain(vp=12)]),
]

_DECKS: dict[ContractDeck, list[_Row]] = {
    INITIAL: _INITIAL,
    SILVER: _SILVER,
    GOLD: _GOLD,
    PURPLE_DECK: _PURPLE,
}

CONTRACTS = tuple(
    Contract(name, deck, needs=AtLeast(amount, count), reward=reward)
    for deck, rows in _DECKS.items()
    for name, amount, count, reward in rows
)
