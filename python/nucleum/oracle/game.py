"""The oracle's `Game`: the public playing interface."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, Unpack

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.editions.options import (
    ChanceMode,
    ConversionMode,
    OptionArguments,
    Options,
    make_options,
    make_seed,
    one_of,
    whole_number,
)
from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.formats.events import Event
from nucleum.formats.positions import Position
from nucleum.formats.results import EnergizeOption, Score
from nucleum.interface.game import BaseGame
from nucleum.oracle.decisions import Draw
from nucleum.oracle.energize_options import energize_options
from nucleum.oracle.luck import other_seed
from nucleum.oracle.networks import networks
from nucleum.oracle.play import Play
from nucleum.oracle.scoring import score, winners
from nucleum.oracle.state import Observer
from nucleum.oracle.writing import write_position
from nucleum.records import Record
from nucleum.rules.effects import Energize
from nucleum.rules.terms import CHANCE
from nucleum.util.locking import locked

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_LARGEST_MODIFIER = 40


class Game(BaseGame):
    """A game of Nucleum in plain Python, with the options, ids and positions of `nucleum.Game`."""

    __slots__ = _ENGINE_SLOTS = ("_lock", "_play")
    _checks_positions = False

    def __init__(
        self, players: int = 2, *, seed: int | None = None, **options: Unpack[OptionArguments]
    ) -> None:
        self._play = Play(make_options(players, options), make_seed(seed), None)
        self._lock = RLock()

    @property
    def options(self) -> Options:
        """The options in force, with every default filled in."""
        return self._play.state.options

    @property
    def seed(self) -> int:
        """The seed of the draws to come."""
        return self._play.seed

    @property
    def observer(self) -> Observer | None:
        """Told `(category, name)` as rules come into play. A copy of the game starts without one.

        The categories, with what they name: "action" and "out_of_turn" (an action's kind);
        "trigger", "immediate", "modifier" and "goal" (a Technology, a Turbine such as "turbine 1"
        or "turbine B", or an Experiment's own ability, such as "ability K"); "patron" (its
        Experiment); "contract"; "end_condition"; "nested" ("railway" or "follower"); "fee"
        ("turbine"); "fuel" ("boat" or "coal_mine"); and for a Baron "baron_job", "baron_patron"
        (its Experiment) and "specialization".
        Goals are told whenever scores are asked for.
        """
        return self._play.state.observer

    @observer.setter
    def observer(self, observer: Observer | None) -> None:
        self._play.state.observer = observer

    @property
    @locked
    def position(self) -> Position:
        """A snapshot of the whole table, with the fields of docs/appendix/positions.md."""
        return self._play.position()

    @property
    @locked
    def current_player(self) -> int | None:
        """Who decides now: a seat or `CHANCE`; None once the game is over."""
        stop = self._play.stop
        if stop is None:
            return None
        return CHANCE if isinstance(stop, Draw) else stop.seat

    @property
    @locked
    def turn_player(self) -> int:
        """The seat whose turn it is. Another seat may be deciding."""
        return self._play.state.turn_player

    @property
    @locked
    def turn(self) -> int:
        """Turns finished, by all seats together."""
        return self._play.state.turn

    @property
    @locked
    def is_over(self) -> bool:
        """Whether the game has ended, by the rules or by `max_turns`."""
        return self._play.stop is None

    @property
    @locked
    def truncated(self) -> bool:
        """Whether `max_turns` ended the game."""
        return self._play.state.phase == "truncated"

    @locked
    def legal_actions(self) -> list[int]:
        """Ascending ids; at a chance node, those of the outcomes."""
        return self._play.legal()

    def legal_mask(self, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """A flag for each action id; all false at a chance node."""
        import numpy as np

        size = self.num_actions
        mask = np.empty(size, dtype=np.bool_) if out is None else out
        fits = isinstance(mask, np.ndarray) and mask.dtype == np.bool_ and mask.shape == (size,)
        if not fits or not mask.flags.writeable:
            raise InvalidOptions(f"out must be a writable numpy array of {size} booleans")
        mask[:] = False
        mask[[action for action in self.legal_actions() if action < size]] = True
        return mask

    @locked
    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each outcome's id and probability at a chance node; empty elsewhere."""
        weights = self._play.weights()
        total = sum(weights.values())
        return [(outcome, weights[outcome] / total) for outcome in sorted(weights)]

    @locked
    def apply(self, action: SupportsIndex | str, /) -> None:
        """Take an action, given as its id or its text."""
        described = self.describe(action)
        if not self._play.accepts(described.text):
            raise self._refusal(described.id)
        self._play.apply(described.id)

    @property
    @locked
    def history(self) -> list[int]:
        """The actions so far; with explicit chance, the outcomes too."""
        return [self._play.log[place] for place in self._play.history_places()]

    @locked
    def undo(self) -> None:
        """Take back the last entry of `history`, with its luck."""
        places, observer = self._play.history_places(), self.observer
        if not places:
            raise IllegalAction("there is nothing to undo")
        self._play = self._play.rewound(places[-1])
        self.observer = observer

    @locked
    def at(self, n: int) -> Self:
        """A copy of this game after the first `n` entries of `history`."""
        places = self._play.history_places()
        n = whole_number("n", n, 0, len(places))
        if n == len(places):
            return self.clone()
        return self._share_attributes(self._of(self._play.rewound(places[n])))

    @locked
    def clone(
        self,
        *,
        seed: int | None = None,
        chance: ChanceMode | None = None,
        conversions: ConversionMode | None = None,
    ) -> Self:
        """A copy with the same past; with the same future draws too, unless `seed` is given."""
        play, options = self._play.copy(), self.options
        if seed is not None:
            play.seed = other_seed(make_seed(seed), play.seed, play.first_seed)
        play.change_modes(
            options.chance if chance is None else one_of("chance", chance, ChanceMode),
            options.conversions
            if conversions is None
            else one_of("conversions", conversions, ConversionMode),
        )
        return self._share_attributes(self._of(play))

    @locked
    def key(self) -> int:
        """A 64-bit hash of the position, without the options and the turn count."""
        position = msgspec.structs.replace(write_position(self._play.state), turn=0)
        digest = hashlib.blake2b(msgspec.json.encode(position), digest_size=8).digest()
        return int.from_bytes(digest, "little")

    @locked
    def score_breakdown(self) -> list[Score]:
        """For each seat, what final scoring would give now."""
        return [score(self._play.state, seat) for seat in range(self.num_seats)]

    def scores(self) -> list[int]:
        """Each seat's score, as final scoring would give it now."""
        return [each.total for each in self.score_breakdown()]

    @locked
    def winners(self) -> list[int]:
        """The seats with the highest score; empty until the game is over."""
        return winners(self._play.state) if self.is_over else []

    def returns(self) -> list[float]:
        """The winners share 1; everyone else gets 0."""
        winners = self.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.num_seats)]

    @locked
    def networks(self, seat: int) -> list[frozenset[str]]:
        """The seat's networks, ordered by their first city."""
        return networks(self._play.state, self._seat(seat))

    @locked
    def energize_options(
        self, seat: int, *, electricity: int = 0, discount: int = 0
    ) -> list[EnergizeOption]:
        """The cheapest way to power each Building that an Energize with these modifiers could."""
        effect = Energize(
            electricity=whole_number("electricity", electricity, 0, _LARGEST_MODIFIER),
            discount=whole_number("discount", discount, 0, _LARGEST_MODIFIER),
        )
        return energize_options(self._play.state, self._seat(seat), effect)

    @locked
    def to_svg(self) -> str:
        """The whole table as an SVG picture, with the last action ringed."""
        from nucleum.render.svg import to_svg

        return to_svg(self)

    def _seat(self, seat: int) -> int:
        return whole_number("seat", seat, 0, self.num_seats - 1)

    @locked
    def _read_atomically(self, read: Callable[[Self], Any]) -> Any:
        return read(self)

    @classmethod
    def _unpickle(cls, record: bytes) -> Self:
        return cls._of(Game.from_record(msgspec.json.decode(record, type=Record))._play)

    @classmethod
    def _of(cls, play: Play) -> Self:
        game = cls.__new__(cls)
        game._play, game._lock = play, RLock()
        return game

    @classmethod
    def from_options(cls, options: Options, seed: int, start: Position | None = None) -> Self:
        """A game with checked options, at `start` or else at the setup."""
        return cls._of(Play(options, seed, start))

    @property
    def _edition(self) -> Edition:
        return self._play.edition

    @locked
    def _position_json(self) -> bytes:
        return msgspec.json.encode(write_position(self._play.state))

    def _start_json(self) -> bytes | None:
        return msgspec.json.encode(self._play.start) if self._play.start else None

    def _action_log(self) -> list[int]:
        return list(self._play.log)

    def _events(self, since: int) -> list[Event]:
        return self._play.journal.since(since, self.options.chance)

    def _history_length(self) -> int:
        return self._play.journal.progress.history_length(self.options.chance)
