"""The fixed suite. A change to anything here but the defaults needs a new version in its name."""

from nucleum.editions.options import OptionArguments

SUITE = "standard-1"
OPTIONS: OptionArguments = {"revision": 3}
"""Of its two-player games. The Experiments are dealt as in the arena."""
SEED = 730_001
REVIEW_NODES = 2000

GREEDY = 1000
LEVEL_RATINGS = {
    1: 966,  # ±9
    2: 1105,  # ±8
    3: 1297,  # ±10
    4: 1449,  # ±12
    5: 1609,  # ±14
    6: 1761,  # ±15
    7: 1892,  # ±16
    8: 2070,  # ±18
    9: 2276,  # ±25
    10: 2429,  # ±29
}
"""They define the scale. `make bench-ladder` measured them, with these 95% intervals."""

# The defaults.
PRECISION = 40
GAMES = 1000
REVIEWS = 10
