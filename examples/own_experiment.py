"""Declare an Experiment and a Contract of your own, play a random game with them, and save it."""

import random
import sys

import nucleum
from nucleum import rules as r

TILES = [
    r.Tile("Survey", [r.Industrialize(uranium=1), r.TakeContract()], [r.PURPLE, r.ORANGE]),
    r.Tile("Camp", [r.Urbanize(), r.Gain(workers=1)], [r.WHITE, r.WILD]),
    r.Tile("Assay", [r.Energize(), r.Develop()], [r.PURPLE, r.GREEN]),
]
PROSPECTOR = r.Experiment(
    name="P",
    title="Prospector",
    tiles=["Survey", "Camp", "Assay", "Directive"],
    ability=r.When(r.RAILWAY_PLACED, r.Gain(thaler=1)),
    turbine=r.Modifier(electricity=1),
    technologies=[
        r.Technology("P1", 1, r.Choose(r.Gain(uranium=2), r.Gain(thaler=3))),
        r.Technology("P2", 2, r.When(r.ENERGIZED, r.ForEach(r.Mines(), r.Gain(vp=1)))),
        r.Technology("P3", 3, r.Goal(r.Colors(r.Mines()), [2, 3, 4])),
    ],
)
STOCKPILE = r.Contract(
    "Stockpile", r.SILVER, r.AtLeast(4, r.Uranium()), [r.Gain(vp=3), r.Unlock(1)]
)
CONTENT = [*TILES, PROSPECTOR, STOCKPILE]

game = nucleum.Game(players=2, seed=1, content=CONTENT, experiments=("P", "A"))
choose = random.Random(1).choice
while not game.is_over:
    game.apply(choose(game.legal_actions()))
print("Scores:", game.scores())
if len(sys.argv) > 1:
    game.save(sys.argv[1])  # The record holds the declarations, so it loads without this file.
