"""The engines agree where own content mixes later revisions' mechanisms as no built-in one does."""

import pytest

from nucleum import rules as r
from nucleum.verify import compare
from tests.verify.failures import replayable

_WORKER_OR_TILES = r.Choose(r.Pay(1, r.Gain(workers=1)), r.Pay(4, r.Develop()))

LATECOMER = r.Experiment(
    name="X",
    title="Latecomer",
    tiles=["Directive"],
    ability=[r.Modifier(copy_turbine=True), r.When(r.AFTER_ENERGIZE, r.Gain(uranium=1))],
    turbine=[
        r.When(r.AFTER_ENERGIZE, r.Industrialize()),
        r.When(r.AFTER_INDUSTRIALIZE, r.Gain(vp=1)),
    ],
    patron=r.Patron(1, r.CountAsBuilding()),
    technologies=[
        r.Technology("X1", 1, r.When(r.AFTER_FULFILLING, r.Pay(1, r.Develop()))),
        r.Technology("X2", 1, r.FulfillBoxedContract()),
        r.Technology("X3", 1, r.When(r.ENERGIZED, _WORKER_OR_TILES)),
        r.Technology("X4", 2, r.Sequence([r.Industrialize(uranium=2)] * 2 + [r.TakeContract()])),
    ],
)
DRIFTER = r.Experiment(
    name="Y",
    title="Drifter",
    tiles=["Directive"],
    ability=r.Modifier(technology_points=True),
    turbine=r.When(r.AFTER_ENERGIZE, r.Sequence([r.Unlock(1), r.Develop()])),
    patron=r.Patron(1, r.Sequence([r.Urbanize(), r.Gain(thaler=2), r.Energize()])),
    technologies=[
        r.Technology("Y1", 1, r.When(r.AFTER_INDUSTRIALIZE, _WORKER_OR_TILES)),
        r.Technology("Y2", 1, r.When(r.RAILWAY_PLACED, r.Energize())),
        r.Technology("Y3", 1, r.CopyTechnology(2)),
        r.Technology("Y4", 2, r.Unlock(1, required=True)),
    ],
)
FOREMAN = r.Experiment(
    name="Z",
    title="Foreman",
    tiles=["Directive"],
    ability=[r.Modifier(technology_points=True), r.When(r.AFTER_INDUSTRIALIZE, r.Gain(vp=2))],
    turbine=r.When(r.AFTER_ENERGIZE, r.Industrialize()),
    patron=r.Patron(20, r.AfterIndustrialize(r.Develop())),
    technologies=[
        r.Technology("Z1", 1, r.Gain(vp=9)),
        r.Technology("Z2", 1, r.Industrialize(anywhere=True)),
    ],
)


@pytest.mark.parametrize(
    ("revision", "content"),
    [(1, [LATECOMER, DRIFTER]), (2, [LATECOMER, DRIFTER]), (3, [FOREMAN, DRIFTER])],
)
def test_the_engines_agree(revision, content):
    names = tuple(experiment.name for experiment in content)
    options = {"content": content, "experiments": names, "revision": revision}
    report = compare(0, positions=20, players=[2], expansions=("eri",), patrons=True, **options)
    assert report.difference is None, replayable(report.difference)
