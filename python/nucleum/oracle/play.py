"""A state in play: where it has stopped, the log of how it got there, and its luck."""

from collections import Counter
from typing import Self

import msgspec

from nucleum import records
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import ChanceMode, ConversionMode, Options
from nucleum.formats.events import Kind
from nucleum.formats.positions import Position
from nucleum.oracle import luck
from nucleum.oracle.box import box_for
from nucleum.oracle.decisions import Decision, Draw, Moves, Stream
from nucleum.oracle.holdings import tell_starting_holdings
from nucleum.oracle.journal import Journal
from nucleum.oracle.loop import next_stop
from nucleum.oracle.reading import read_position
from nucleum.oracle.setup import new_state
from nucleum.oracle.steps import Actions
from nucleum.oracle.writing import write_position


class Play:
    def __init__(self, options: Options, seed: int, start: Position | None) -> None:
        """A game at `start`, or at the setup, run on to its first stop."""
        self._place(options, seed, start)
        self._run_on()

    def _place(self, options: Options, seed: int, start: Position | None) -> None:
        self.edition = edition_for(options)
        box = box_for(self.edition)
        self.state = read_position(box, options, start) if start else new_state(box, options)
        self.journal = self.state.journal = Journal()
        tell_starting_holdings(self.state)
        self.seed = self.first_seed = seed
        self.start = start
        self.first_conversions = options.conversions
        self.log: list[int] = []
        self.drawn: Counter[Stream] = Counter()
        self.stop: Decision | Draw | None = None
        self._written: bytes | None = None

    def position(self) -> Position:
        """A new snapshot. The state is written once for each stop, as that is slow."""
        self._written = self._written or msgspec.json.encode(write_position(self.state))
        return msgspec.json.decode(self._written, type=Position)

    def legal(self) -> list[int]:
        return sorted(map(self._id, self.stop.moves)) if self.stop else []

    def accepts(self, text: str) -> bool:
        return text in self._moves()

    def weights(self) -> dict[int, int]:
        """The weight of each outcome by id, at a draw."""
        if not isinstance(self.stop, Draw):
            return {}
        return {self._id(text): self.stop.weight(text) for text in self.stop.moves}

    def apply(self, action: int) -> None:
        """Take a legal action or outcome, and run on to the next stop."""
        self.log.append(action)
        self._take(action, "draw" if isinstance(self.stop, Draw) else "choice")
        self._run_on()

    def change_modes(self, chance: ChanceMode, conversions: ConversionMode) -> None:
        options = self.state.options
        if conversions != options.conversions:
            self.log.append(records.SWITCH)
            self.state.tell("switch", subject=conversions)
        self.state.options = msgspec.structs.replace(
            options, chance=chance, conversions=conversions
        )
        self._run_on()

    def history_places(self) -> list[int]:
        """The places in the log of the entries that a caller applied, or could have."""
        table, explicit = self.edition.table, self.state.options.chance == "explicit"
        return [
            place
            for place, entry in enumerate(self.log)
            if entry != records.SWITCH and (explicit or entry < table.num_actions)
        ]

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._place(self.state.options, self.seed, write_position(self.state))
        twin.start, twin.first_conversions = self.start, self.first_conversions
        twin.first_seed = self.first_seed
        twin.state.barons_steps = self.state.barons_steps
        twin.state.presence_moves = self.state.presence_moves
        twin._run_on()
        twin.log, twin.drawn = list(self.log), self.drawn.copy()
        twin.journal = twin.state.journal = self.journal.copy()
        return twin

    def rewound(self, place: int) -> Self:
        """The game just before that place in the log, with the present seed and modes."""
        now = self.state.options
        first = msgspec.structs.replace(now, chance="explicit", conversions=self.first_conversions)
        past = type(self)(first, self.seed, self.start)
        past.first_seed = self.first_seed
        for entry in self.log[:place]:
            if entry != records.SWITCH:
                past.apply(entry)
            elif past.state.options.conversions == "any_time":
                past.change_modes("explicit", "when_short")
            else:
                past.change_modes("explicit", "any_time")
        past.change_modes(now.chance, now.conversions)
        return past

    def _run_on(self) -> None:
        """Take every decision with one answer, and every draw if chance is sampled."""
        self._written = None
        while True:
            self.stop = stop = next_stop(self.state)
            if isinstance(stop, Draw) and self.state.options.chance == "sampled":
                drawn = self.drawn[stop.stream]
                self.log.append(luck.sample(self.seed, stop.stream, drawn, self.weights()))
                self._take(self.log[-1], "draw")
            elif isinstance(stop, Decision) and len(stop.moves) == 1 and not stop.opens_turn:
                self._take(self.legal()[0], "forced")
            else:
                return

    def _take(self, action_id: int, kind: Kind) -> None:
        assert self.stop is not None
        state, stop, action = self.state, self.stop, self.edition.table.actions[action_id]
        step = state.pending[0] if state.pending and state.action is None else None
        source = step.window if isinstance(step, Actions) and kind != "draw" else None
        state.tell(kind, stop.seat, action=action_id, source=source)
        state.note("action", action.kind)
        if isinstance(stop, Draw):
            self.drawn[stop.stream] += 1
        elif state.phase == "play" and stop.seat != state.turn_player and action.kind != "done":
            state.note("out_of_turn", action.kind)
        self._moves()[action.text]()

    def _moves(self) -> Moves:
        if isinstance(self.stop, Draw):
            return self.stop.unlisted | self.stop.moves
        return self.stop.moves if self.stop else {}

    def _id(self, text: str) -> int:
        return self.edition.table.lookup(text).id
