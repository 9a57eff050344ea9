"""What the solo game changes in a ruleset."""

from typing import Literal

from msgspec.structs import replace

from nucleum.baron.patrons import GOVERNOR, PATRONS
from nucleum.components import Components
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import LogicCard, Solo
from nucleum.rules.terms import Icon

_PIECES: dict[str, Literal["mine", "turbine", "fewest"]] = {
    "mine": "mine",
    "turbine": "turbine",
    "fewest built": "fewest",
}


def with_barons(ruleset: Ruleset, components: Components, sly: bool, eri: bool) -> Ruleset:
    """The ruleset with a Baron in every seat but the first."""
    cards = tuple(
        LogicCard(card.tiebreak, tuple(map(Icon, card.urbanize)), _PIECES[card.industrialize])
        for card in components.box.logic_cards.values()
    )
    return replace(
        ruleset,
        setup=replace(ruleset.setup, end_conditions=2, offer=2 if eri else None),
        experiments=tuple(e for e in ruleset.experiments if not (eri and e.name == "J")),
        solo=Solo(
            barons=ruleset.seats - 1,
            sly=sly,
            logic_cards=cards,
            patrons=PATRONS if eri else (),
            governors=(GOVERNOR,) if eri else (),
        ),
    )
