"""The engines agree where own content mixes revision 2's mechanisms as no built-in one does."""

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


def test_the_engines_agree(revision):
    options = {"content": [LATECOMER, DRIFTER], "experiments": ("X", "Y"), "revision": revision}
    report = compare(0, positions=20, players=[2], expansions=("eri",), patrons=True, **options)
    assert report.difference is None, replayable(report.difference)
