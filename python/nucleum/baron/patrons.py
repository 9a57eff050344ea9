"""The Baron's Patron cards, by Experiment. Each procedure applies those that concern it."""

MARKETEER = "G"
CHIEF_MINER = "H"
GOVERNOR = "I"
GENIUS = "K"
URBANIST = "L"
BOOKKEEPER = "M"
SCHOLAR = "N"

PATRONS = (MARKETEER, CHIEF_MINER, GOVERNOR, GENIUS, URBANIST, BOOKKEEPER, SCHOLAR)

# The Genius's Specializations, as bits in the order of `rules.solo.SPECIALIZATIONS`.
DEVELOPMENT, INDUSTRIALIZATION, URBANIZATION, CONTRACTS = 1, 2, 4, 8

PARK_TILE = "Park"
GENIUS_TILES = ("XK1", "XK2")
