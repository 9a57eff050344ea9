"""What `Game` explains: why an action is not legal, and how far things have come."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, SupportsIndex

import msgspec
from msgspec.structs import replace

from nucleum.editions.action_list import WORDING
from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.errors import InvalidOptions
from nucleum.formats.progress import ContractProgress, EndProgress, PlantOutput, ScoreSource
from nucleum.formats.reasons import Reason
from nucleum.formats.results import Score
from nucleum.interface.copying import atomic_read
from nucleum.interface.game import BaseGame
from nucleum.wording.progress import end_progress, source_words
from nucleum.wording.reasons import reason_words


class Explaining(BaseGame):
    """The explanations of the core, with their words."""

    __slots__ = ()

    if TYPE_CHECKING:
        # `Game` supplies these.

        def _why_not(self, action: int) -> str | None: ...
        def _reasons(
            self, after: int | None, first: int, end: int
        ) -> list[tuple[int, str]] | None: ...
        def _contract_progress(self, seat: int, names: list[str]) -> list[tuple[int, int]]: ...
        def _score_sources(self, seat: int) -> str: ...
        def _plant_output(self, seat: int, plant: str, copied: int | None) -> str | None: ...
        def score_breakdown(self) -> list[Score]: ...

    def why_not(self, action: SupportsIndex | str) -> Reason | None:
        """Why an action is not legal now. None exactly if `legal_actions()` lists it.

        Of several causes it gives one that no resource would mend, if there is one. An amount that
        is missing is exact: with so much more, that reason is gone, and with less it is not.
        Thaler come last, so with those the action is legal.
        """
        action_id = self.describe(action).id
        json = self._why_not(action_id)
        return None if json is None else _reason(self._edition, action_id, json)

    @atomic_read
    def reasons(
        self, after: SupportsIndex | str | None = None, *, kind: str | None = None
    ) -> list[Reason]:
        """All that the deciding player sees and cannot choose, by ascending id, each with why not.

        These are the Buildings while one is being picked, the sites while a site is, and so on. It
        leaves out what this decision is not about, and things that are elsewhere.

        `after` is a legal action. The list is then for the seat's next decision in this turn, even
        if the engine would take that itself, and in that case for the further choices of the same
        action too. So `after="play T07"` says which half of the tile could not be used at once. It
        is empty if a draw or another seat's decision comes first.

        With `kind`, it has only actions of that kind, such as "do" or "build", and is quicker.
        """
        if not (kind is None or (isinstance(kind, str) and kind in WORDING)):
            raise InvalidOptions(f"kind must be one of {', '.join(WORDING)}")
        first = None if after is None else self.check_legal(after).id
        found = self._reasons(first, *_ids_of(self._edition, kind))
        return [_reason(self._edition, *pair) for pair in found or ()]

    @atomic_read
    def contract_progress(self, seat: int) -> dict[str, ContractProgress]:
        """How near the seat is to each Contract that it holds or that is on offer, by name."""
        self._contract_progress(seat, [])
        board, held = self.board, self.players[seat].contracts
        names = [name for names in (*held, board.offer, board.purple) for name in names if name]
        return {
            name: ContractProgress(have, need, f"{min(have, need)} of {need}")
            for name, (have, need) in zip(names, self._contract_progress(seat, names), strict=True)
        }

    @atomic_read
    def end_progress(self) -> list[EndProgress]:
        """Each end condition with its count. `ruleset.setup.end_conditions` must be met."""
        return end_progress(index_of(self._edition), self.players, self.board)

    @atomic_read
    def score_sources(self, seat: int) -> list[ScoreSource]:
        """How the seat's score arises: each marker, Building, goal and so on, with its VP.

        Those of one `row` add up to that field of `score_breakdown()[seat]`, unless it is at its
        limit. The VP on the track are read from the log, so the time grows with the game.
        """
        scored = msgspec.json.decode(self._score_sources(seat), type=list[ScoreSource])
        sources = [*self._track_sources(seat), *scored, *self._single_sources(seat)]
        index, rows = index_of(self._edition), Score.__struct_fields__
        sources.sort(key=lambda source: rows.index(source.row))
        return [replace(source, text=source_words(index, source)) for source in sources]

    def plant_output(self, seat: int, plant: str, *, copied: int | None = None) -> PlantOutput:
        """The electricity that the seat gets at the plant of this city, by where it comes from.

        `copied` is the seat whose Turbine effect it copies.
        """
        if (json := self._plant_output(seat, plant, copied)) is None:
            cities = ", ".join(each.city for each in self.ruleset.map.plants)
            raise InvalidOptions(f"plant must be one of {cities}")
        return msgspec.json.decode(json, type=PlantOutput)

    def _track_sources(self, seat: int) -> Iterator[ScoreSource]:
        totals: Counter[str | None] = Counter()
        for entry in self.log():
            for change in entry.changes:
                if change.resource == "vp" and change.seat == seat:
                    cause = entry.kind if change.cause == "effect" else change.cause
                    totals[cause] += change.amount
        return (ScoreSource(row="track", vp=vp, cause=cause) for cause, vp in totals.items())

    def _single_sources(self, seat: int) -> Iterator[ScoreSource]:
        score = self.score_breakdown()[seat]
        for row in ("penalty", "special", "auction"):
            if vp := getattr(score, row):
                count = self.players[seat].markers.count(0) if row == "penalty" else None
                yield ScoreSource(row=row, vp=vp, count=count)

    def _cause_of_refusal(self, action: int) -> str | None:
        reason = self.why_not(action)
        return reason.text if reason and reason.kind != "not_asked" else None


@lru_cache(maxsize=256)
def _ids_of(edition: Edition, kind: str | None) -> tuple[int, int]:
    """The first id of a kind, or of all kinds, and the one after its last."""
    choices = edition.table.actions[: edition.table.num_actions]
    ids = [action.id for action in choices if kind in (None, action.kind)]
    return (ids[0], ids[-1] + 1) if ids else (0, 0)


@lru_cache(maxsize=16384)
def _reason(edition: Edition, action: int, json: str) -> Reason:
    reason = Reason(action=action, text="", **msgspec.json.decode(json))
    text = reason_words(index_of(edition), edition.table.actions[action], reason)
    return replace(reason, text=text)
