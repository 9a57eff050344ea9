"""The three kinds of turn."""

from collections.abc import Iterator

from nucleum.rules.fixed import INCOME_SPACES_PER_SLOT
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.glossary.term import Term, term


def terms(ruleset: Ruleset) -> Iterator[Term]:
    yield term(
        "turn",
        "Turn",
        "Do exactly one of three things: play a tile, lay a tile as a railway, or Recharge.",
    )
    yield term(
        "tile",
        "Action tile",
        """A tile has two halves, each with an effect and a colour. The tiles that you can use are
        your pool. A played tile comes back at your next Recharge; a railway never does.""",
    )
    yield term(
        "play",
        "Playing a tile",
        f"""Move a tile from your pool to a free one of your {ruleset.player_board.tile_slots}
        slots, and use its halves one after the other, in either order. You may skip either or
        both. Before, between or after them you may fulfill one Contract. A discount or bonus on a
        half serves only that half.""",
    )
    yield term(
        "directive",
        "Special Directive",
        """The tile that gives one main action of your choice, with the discount that it shows. It
        has no colours, so it is never a railway.""",
    )
    yield term(
        "railway",
        "Railway",
        """Lay a tile from your pool, either way round, on an empty railway space next to a city or
        to another tile. It costs 1 Worker, paid first, and need not touch your networks. It counts
        for them at once. You then use only the halves that match, and fulfill no Contract.""",
    )
    yield term(
        "match",
        "Match",
        """A half of a new railway matches if the city or the half that it touches has its colour.
        A half that faces an empty space does not. Where two halves match, the older one's owner
        uses it too, even in another's turn. The placer goes first, with the new tile before any
        older ones, and then the others in turn order. Every match may be skipped.""",
    )
    yield term("wild", "Wild", "A wild half or city matches every colour.")
    yield term(
        "inauguration",
        "Inauguration",
        """When a link becomes a line, and the matches are over, each of its owners gains the VP
        income that the link shows: once, or for each of their tiles where it says "per tile".""",
    )
    yield term(
        "recharge",
        "Recharge",
        """Always allowed. In this order: collect your income, place a Milestone marker, lose all
        your Achievements, and take your played tiles back into your pool.""",
    )
    yield term(
        "slots",
        "Slots and income",
        f"""At a Recharge each income track pays the entry of one step: that of its marker, but at
        most step {INCOME_SPACES_PER_SLOT}n - 1 if n slots hold played tiles. Steps count from 0.
        With no tile played you get no income.""",
    )
