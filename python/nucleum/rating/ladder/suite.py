"""The fixed suite. A change to anything here but the defaults needs a new version in its name."""

from nucleum.editions.options import OptionArguments

SUITE = "standard-1"
OPTIONS: OptionArguments = {"revision": 3}
"""Of its two-player games. The Experiments are dealt as in the arena."""
SEED = 730_001
REVIEW_NODES = 2000

GREEDY = 1000
LEVEL_RATINGS = {
    1: 953,  # ±29
    2: 1062,  # ±26
    3: 1205,  # ±30
    4: 1334,  # ±37
    5: 1498,  # ±43
    6: 1747,  # ±52
    7: 1928,  # ±57
    8: 2025,  # ±60
    9: 2098,  # ±75
    10: 2244,  # ±87
}
"""They define the scale. `make bench-ladder` measures them; these are provisional."""

# The defaults.
PRECISION = 40
GAMES = 1000
REVIEWS = 10
