"""The cards that make up the Barons of a game."""

from nucleum.baron import (
    boat,
    contract,
    develop,
    energize,
    industrialize,
    railway,
    recharge,
    setup,
    subsidize,
    turn,
    urbanize,
)
from nucleum.baron.genius import GENIUS, SPECIALIZATIONS
from nucleum.baron.patrons import BOOKKEEPER, CHIEF_MINER, GOVERNOR, MARKETEER, SCHOLAR, URBANIST
from nucleum.rules.baron import BaronCard

_CHAPTERS = (
    setup,
    turn,
    railway,
    urbanize,
    industrialize,
    develop,
    contract,
    energize,
    boat,
    subsidize,
    recharge,
)

BARON = BaronCard(
    "Baron von Automat",
    [rule for chapter in _CHAPTERS for rule in chapter.RULES],
    die=(1, 1, 2, 2, 3, 4),
    reaches_flag=False,
    fee_vp=1,
    inauguration_vp=1,
    leftover_vp=1,
    milestone_vp=(2, 4, 6, 8),
)

PATRON_CARDS = (
    MARKETEER,
    CHIEF_MINER,
    GOVERNOR,
    GENIUS,
    URBANIST,
    BOOKKEEPER,
    SCHOLAR,
    *SPECIALIZATIONS,
)
"""They come with Energy Research Institute."""
