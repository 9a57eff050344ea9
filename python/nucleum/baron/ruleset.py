"""What the solo game changes in a ruleset."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import replace

from nucleum.baron import revision_2
from nucleum.baron.cards import BARON, PATRON_CARDS
from nucleum.baron.sly import SLY
from nucleum.components import Components
from nucleum.rules.baron import BaronCard
from nucleum.rules.revising import revised, up_to
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import LogicCard, Solo
from nucleum.rules.terms import Icon

_CORRECTIONS = {2: revision_2.CORRECTIONS}
_REVISIONS = {2: revision_2.revise}

_PIECES: dict[str, Literal["mine", "turbine", "fewest"]] = {
    "mine": "mine",
    "turbine": "turbine",
    "fewest built": "fewest",
}


def with_barons(
    ruleset: Ruleset, components: Components, sly: bool, eri: bool, own: Sequence[BaronCard]
) -> Ruleset:
    """The ruleset with a Baron in every seat but the first. `own` are the user's cards."""
    experiments = tuple(e for e in ruleset.experiments if not (eri and e.name == "J"))
    # A card for every Baron comes before the Patron cards, which build on what it says.
    cards = sorted(
        [BARON, *up_to(components.revision, _CORRECTIONS), *[SLY] * sly, *PATRON_CARDS * eri, *own],
        key=lambda card: (card.specialization is not None, card.experiment is not None),
    )
    terms: dict[str, Any] = {
        field: value for card in cards for field, value in card.terms().items()
    }
    terms["die"] = tuple(sorted(terms["die"]))
    logic_cards = tuple(
        LogicCard(card.tiebreak, tuple(map(Icon, card.urbanize)), _PIECES[card.industrialize])
        for card in components.box.logic_cards.values()
    )
    patrons = {card.experiment for card in cards}
    governors = {card.experiment for card in cards if card.government_bonus}
    first = replace(
        ruleset,
        setup=replace(ruleset.setup, end_conditions=2, offer=2 if eri else None),
        experiments=experiments,
        solo=Solo(
            barons=ruleset.seats - 1,
            sly=sly,
            logic_cards=logic_cards,
            patrons=tuple(e.name for e in experiments if e.name in patrons),
            governors=tuple(e.name for e in experiments if {e.name, None} & governors),
            cards=tuple(cards),
            **terms,
        ),
    )
    return revised(first, components.revision, _REVISIONS)
