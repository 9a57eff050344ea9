"""A builder of positions, and helpers to play and inspect them as text.

    s = scenario(players=3)
    s.player(thaler=5).lines("Zwickau-Joachimsthal")
    game = s.start("urbanize")
    play(game, "do urbanize", "build Residence I", "site Zwickau 1")
    assert gains(game) == {"thaler": -2}

Whatever takes a `seat` is about seat 0 unless told otherwise.
"""

from tests.scenario.builder import Scenario
from tests.scenario.playing import (
    amounts,
    choices,
    cubes,
    final_score,
    gains,
    legal,
    networks,
    play,
    resolve,
    store_all,
    wagons,
)

__all__ = [
    "Scenario",
    "amounts",
    "choices",
    "cubes",
    "final_score",
    "gains",
    "legal",
    "networks",
    "play",
    "resolve",
    "store_all",
    "wagons",
]
