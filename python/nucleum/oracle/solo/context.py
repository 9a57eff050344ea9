"""A Baron during one step: its cards, what it looks at, and why it picked that."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from nucleum.oracle.box import Box
from nucleum.oracle.solo.map_cache import MapCache
from nucleum.oracle.state import State
from nucleum.oracle.steps import BaronActions, BaronJob
from nucleum.rules.baron import BaronCard, Body
from nucleum.rules.baron.nodes import Kind
from nucleum.rules.solo import LOGIC_FACES, SPECIALIZATIONS, LogicCard

Looks = dict[str, str | None]
"""For each kind, the name of the thing that the Baron looks at. A missing kind counts as None."""

AS_PRINTED, REVERSED = "", "reversed"
MAX_WAITING = 78
_FACES = {face.name: face for face in LOGIC_FACES}


@lru_cache(maxsize=32)
def things(box: Box) -> dict[Kind, Sequence[str]]:
    """The names of all things of each kind, in the ruleset's order."""
    ruleset = box.ruleset
    return {
        "tile": tuple(box.tiles),
        "half": tuple(box.effects),
        "building": tuple(box.buildings),
        "site": tuple(box.urban_sites),
        "industry": tuple(box.industry_sites),
        "city": tuple(box.cities),
        "plant": tuple(box.plants),
        "rail": tuple(box.rail_spaces),
        "way": (AS_PRINTED, REVERSED),
        "contract": tuple(box.contracts),
        "lane": tuple(box.lanes),
        "area": tuple(area.name for area in ruleset.map.coal_areas),
        "setup_card": tuple(box.setup_cards),
        "specialization": SPECIALIZATIONS,
        "space": tuple(str(space) for tier in ruleset.side_board.tiers for space in tier),
    }


@lru_cache(maxsize=32)
def _versions(box: Box) -> dict[str, list[tuple[BaronCard, Body]]]:
    """Each rule's versions, in the order of their cards."""
    assert box.ruleset.solo is not None
    versions: dict[str, list[tuple[BaronCard, Body]]] = {}
    for card in box.ruleset.solo.cards:
        for rule in card.rules:
            versions.setdefault(rule.name, []).append((card, rule.body))
    return versions


class Context:
    def __init__(self, state: State, step: BaronJob | BaronActions, lot: str | None) -> None:
        player = state.players[step.seat]
        assert state.solo and player.baron and player.experiment
        self.state, self.box, self.board, self.solo = state, state.box, state.board, state.solo
        self.step, self.seat, self.player, self.baron = step, step.seat, player, player.baron
        self.experiment, self.stopblock = player.experiment, state.solo_rules.stopblock
        self.things = things(state.box)
        self.cache = MapCache(state, step.seat)
        self.lot = lot
        """What the step's lot fell on, when it runs again."""
        self.looks: Looks = {}
        if isinstance(step, BaronJob):
            self.looks = {"tile": step.tile, "site": step.site, "city": step.city}
        self.reasons: dict[str, str] = {}
        self.option = ""
        self.tiles_taken = 0
        self._inside: dict[str, int] = {}
        """For each rule that is being run, which of its versions."""

    @property
    def in_setup(self) -> bool:
        return self.state.phase == "setup"

    @property
    def is_crowded(self) -> bool:
        """Whether so many steps wait that the Baron adds and draws nothing."""
        return len(self.state.pending) > MAX_WAITING

    @property
    def card(self) -> LogicCard | None:
        return _FACES[self.solo.logic_card] if self.solo.logic_card else None

    @property
    def ahead(self) -> int:
        """The stopblock's place in the queue."""
        return self.baron.queue.index(self.stopblock)

    def has(self, card: BaronCard) -> bool:
        is_patron = card.experiment in (None, self.experiment.name)
        return is_patron and card.specialization in (None, *self.baron.specializations)

    @contextmanager
    def rule(self, name: str) -> Iterator[Body]:
        """The version that counts now. Inside it, the same name means an earlier version."""
        versions = _versions(self.box).get(name, [])
        outer = self._inside.get(name, len(versions))
        held = [place for place in range(outer) if self.has(versions[place][0])]
        self._inside[name] = held[-1] if held else outer
        yield versions[held[-1]][1] if held else ()
        self._inside[name] = outer
