"""What every procedure works with: the table, chance, preferences and notes."""

from collections.abc import Callable, Mapping, Sequence

from nucleum.baron.atlas import Atlas
from nucleum.baron.bits import Bits, members
from nucleum.baron.faces import Faces
from nucleum.baron.patrons import INDUSTRIALIZATION
from nucleum.baron.table import Table
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import LOGIC_FACES, Job, LogicCard, Solo

_NEED_THALER = (Job.URBANIZE, Job.INDUSTRIALIZE, Job.ENERGIZE)


class Wait(Exception):
    """A procedure needs chance. It has changed nothing yet, and runs again afterwards."""

    def __init__(self, push: Callable[[], None] | None = None, lots: Sequence[int] = ()) -> None:
        self.push = push
        """Pushes the engine's step for the die or the Logic deck."""
        self.lots = lots
        """Or else: the ids of equally likely outcomes."""


class Facts:
    """All that the Baron knows of a ruleset."""

    def __init__(self, ruleset: Ruleset, solo: Solo, first_outcome: Mapping[str, int]) -> None:
        self.ruleset, self.solo = ruleset, solo
        self.atlas, self.faces = Atlas(ruleset.map), Faces(ruleset)
        self.stopblock = self.faces.tile_index[solo.stopblock]
        self.track = [space for tier in ruleset.side_board.tiers for space in tier]
        self.patrons = [e.name if e.name in solo.patrons else None for e in ruleset.experiments]
        self.first_outcome = first_outcome


class Baron:
    """The Baron whose step is being worked on. It lives for one call of the driver."""

    __slots__ = ("atlas", "faces", "facts", "outcome", "patron", "rule", "table", "told")

    def __init__(self, facts: Facts, table: Table, outcome: int | None) -> None:
        self.facts, self.atlas, self.faces = facts, facts.atlas, facts.faces
        self.table, self.outcome, self.told = table, outcome, table.told
        self.patron: str | None = None
        self.rule: str | None = None
        """The last rule that narrowed the choice being made."""

    def note(self, template: str, *words: object, rule: str | None = None) -> None:
        """Tell a listener what was done, and by which rule: this one, or the last that decided."""
        if self.told:
            self.table.tell(template.format(*words), rule or self.rule)

    def roll(self) -> int:
        pips = self.table.die
        if pips is None:
            raise Wait(self.table.push_roll)
        return pips

    def card(self) -> LogicCard:
        """The Logic card, which is drawn when it is first needed."""
        face = self.table.logic_card
        if face is None:
            raise Wait(self.table.push_logic_draw)
        return LOGIC_FACES[face]

    def draw(self, kind: str, options: Sequence[int]) -> int:
        """One of these at random, as a chance outcome of that kind. Once in a procedure."""
        if len(options) == 1:
            return options[0]
        start = self.facts.first_outcome[kind]
        if self.outcome is None:
            raise Wait(lots=sorted(start + option for option in options))
        outcome, self.outcome = self.outcome, None
        return outcome - start

    def prefer(self, options: Bits, wanted: Bits, rule: str) -> Bits:
        """The wanted options, or all of them if none is."""
        kept = options & wanted
        if kept and kept != options:
            self.rule = rule
            return kept
        return options

    def break_tie(self, options: Bits, numbers: Sequence[int], noun: str = "city") -> int:
        """The only option, or the one whose number the Logic card asks for."""
        tied = members(options)
        if len(tied) == 1:
            return tied[0]
        end = self.card().tiebreak
        self.rule = f"the Logic card asks for the {end} {noun} number"
        return (max if end == "highest" else min)(tied, key=numbers.__getitem__)

    def pick_city(self, cities: Bits) -> int:
        return self.break_tie(cities, self.atlas.city_numbers)

    def is_available(self, action: int) -> bool:
        """Without Thaler, the actions that cost one are not."""
        if action not in _NEED_THALER or self.table.thaler:
            return True
        return action == Job.INDUSTRIALIZE and bool(self.table.specializations & INDUSTRIALIZATION)

    def gain(
        self, cause: str, rule: str, *, thaler: int = 0, workers: int = 0, vp: int = 0
    ) -> None:
        if self.told:
            amounts = (thaler, "Thaler"), (workers, "Worker" + "s" * (workers > 1)), (vp, "VP")
            gains = ", ".join(f"{amount} {noun}" for amount, noun in amounts if amount)
            self.note("gains {}", gains or "nothing", rule=rule)
        self.table.gain(cause, thaler=thaler, workers=workers, vp=vp)

    def forfeit(self, action: str, why: str) -> None:
        self.note("forfeits {}", action, rule=why)
