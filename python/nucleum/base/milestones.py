"""The 8 Milestone tiles."""

from nucleum.rules import (
    FACTORY,
    LABORATORY,
    RESIDENCE,
    Buildings,
    Cities,
    MilestoneTile,
    Mines,
    Railways,
    Turbines,
)

MILESTONES = (
    MilestoneTile("building-pairs", Buildings(), per=2),
    MilestoneTile("residences", Buildings(icon=RESIDENCE)),
    MilestoneTile("factories", Buildings(icon=FACTORY)),
    MilestoneTile("laboratories", Buildings(icon=LABORATORY)),
    MilestoneTile("mines", Mines()),
    MilestoneTile("turbines", Turbines()),
    MilestoneTile("railway-pairs", Railways(), per=2),
    MilestoneTile("energized-cities", Cities(Buildings(energized=True))),
)
