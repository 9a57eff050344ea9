"""The 8 Milestone tiles."""

from nucleum import rules as r

MILESTONES = (
    r.MilestoneTile("building-pairs", r.Buildings(), per=2),
    r.MilestoneTile("residences", r.Buildings(icon=r.RESIDENCE)),
    r.MilestoneTile("factories", r.Buildings(icon=r.FACTORY)),
    r.MilestoneTile("laboratories", r.Buildings(icon=r.LABORATORY)),
    r.MilestoneTile("mines", r.Mines()),
    r.MilestoneTile("turbines", r.Turbines()),
    r.MilestoneTile("railway-pairs", r.Railways(), per=2),
    r.MilestoneTile("energized-cities", r.Cities(r.Buildings(energized=True))),
)
