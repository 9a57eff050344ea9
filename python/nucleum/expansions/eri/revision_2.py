"""What revision 2 changes in Energy Research Institute. Its component values are in data/2."""

from msgspec.structs import replace

from nucleum import rules as r
from nucleum.expansions.eri.g_to_j import CHIEF_MINER, MADAME_GOVERNOR
from nucleum.expansions.eri.k_to_n import GENIUS, MASTER_BOOKKEEPER, URBANIST
from nucleum.expansions.eri.shared import TECHNOLOGY_POINT
from nucleum.rules.revising import Amendment, amended
from nucleum.rules.ruleset import Ruleset

_THALER = r.Gain(thaler=1)

AMENDMENTS: tuple[Amendment, ...] = (
    replace(CHIEF_MINER, turbine=r.When(r.AFTER_ENERGIZE, r.Gain(thaler=2))),
    replace(MADAME_GOVERNOR, turbine=r.When(r.AFTER_ENERGIZE, r.Gain(uranium=1))),
    replace(GENIUS, turbine=r.When(r.AFTER_ENERGIZE, TECHNOLOGY_POINT)),
    replace(
        URBANIST, turbine=r.When(r.AFTER_ENERGIZE, r.ForEach(r.Buildings(icon=r.PARK), _THALER))
    ),
    replace(MASTER_BOOKKEEPER, turbine=r.When(r.AFTER_ENERGIZE, r.Gain(any_income=1))),
    r.Technology("H2", 1, r.When(r.AFTER_INDUSTRIALIZE, _THALER)),
    r.Technology("J1", 1, r.When(r.AFTER_FULFILLING, _THALER)),
    r.Technology("K2", 1, r.When(r.AFTER_INDUSTRIALIZE, _THALER)),
    r.Technology("L4", 2, [r.Modifier(electricity=1), r.When(r.AFTER_ENERGIZE, _THALER)]),
    r.Technology("N1", 1, r.When(r.AFTER_FULFILLING, _THALER)),
)


def revise(ruleset: Ruleset) -> Ruleset:
    """The expansion of revision 1 as revision 2 plays it."""
    return amended(ruleset, *AMENDMENTS)
