"""`VecGame`: many games that step in one call."""

from collections.abc import Sequence
from threading import RLock
from typing import Any, Literal, SupportsIndex, TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from nucleum._core import Batch
from nucleum._core import Game as NativeGame
from nucleum.editions.options import OptionArguments, Options, make_seed, one_of, whole_number
from nucleum.engine.determinization import with_other_draws
from nucleum.engine.game import MAX_THREADS, Game
from nucleum.engine.opponents import make_lineup
from nucleum.engine.vec_arrays import VecArrays
from nucleum.engine.vec_inputs import action_ids, row_flags
from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.util.locking import locked

MAX_GAMES = 100_000

StepReward: TypeAlias = Literal["win", "margin", "score"]

# A pickle leaves these out, since they are derived from the games.
_REBUILT = ("_batch", "_arrays", "_views", "_cache", "observations", "masks", "current_player")


class VecGame(VecArrays):
    """`n` games with the same options, stepped in one call and without the GIL.

    After `reset` and `step`, each array has a row for each game. A game that ends is replaced at
    once by a new one. A row's games depend only on the seed, the row and its actions. A `VecGame`
    works in a forked child, and a pickle or a copy goes on exactly as the original; loading one
    replays the games. Ctrl-C while an opponent searches undoes the whole call.

    `options`, `spec_id`, `num_seats`, `num_actions`, `observation_size` and `observation_layout`
    are as in `Game`.

    Args:
        n: Up to 100,000.
        seed: Fixes all deals. None takes one from the system.
        threads: Up to 256. The results do not depend on it.
        reuse: With False, `observations`, `masks`, `current_player`, `rewards`, `terminated` and
            `truncated` are new after each call. With True they are filled again in full, and you
            may edit them between calls. With `"read_only"`, numpy refuses to write them, so a step
            writes only what changed; a library that ignores that flag, as `torch.from_numpy` does,
            must not write in place. Copy what you keep beyond the next call.
        reward: `"win"` pays `game.returns()` at the end. `"margin"` pays at the end a seat's score
            less the best of the others, in VP. `"score"` pays at every step the change in its
            `game.scores()`, which can be negative. A truncated game is paid by its scores too.
        dtype: Of the observations: float32, or uint8 for each cell times 16, capped at 255. The
            fastest steps are with uint8 and any `reuse`; for float32, with `"read_only"`.
        opponents: `"random"`, `"greedy"` or `"mcts:SIMULATIONS"`, or a list with one for each seat
            clockwise from yours. They play inside `reset` and `step`, and cannot see future draws.
            A solo game takes `"greedy"` or `[]`, and has only its Barons. With None you play every
            seat.
        seat: With `opponents`, your seat, which `current_player` gives. None draws one for each
            game.
        **options: Those of `Game`, with sampled chance.
    """

    __module__ = "nucleum"

    def __init__(
        self,
        n: int,
        seed: int | None = 0,
        threads: int = 1,
        reuse: bool | Literal["read_only"] = False,
        *,
        players: int = 2,
        reward: StepReward = "win",
        dtype: DTypeLike = np.float32,
        opponents: str | Sequence[str] | None = None,
        seat: int | None = None,
        **options: Unpack[OptionArguments],
    ) -> None:
        if options.get("chance", "sampled") != "sampled":
            raise InvalidOptions("a VecGame makes its own draws: chance must be 'sampled'")
        self.n = whole_number("n", n, 1, MAX_GAMES)
        threads = whole_number("threads", threads, 1, MAX_THREADS)
        kind: StepReward = one_of("reward", reward, StepReward)
        read_only = isinstance(reuse, str) and reuse == "read_only"
        if not (read_only or isinstance(reuse, bool)):
            raise InvalidOptions("reuse must be True, False or 'read_only'")
        self._reuse, self._lock = reuse, RLock()
        root = Game(players, seed=0, **options | {"chance": "explicit"})
        self.options: Options = root.clone(chance="sampled").options
        self.num_seats, self.num_actions = root.num_seats, root.num_actions
        self.spec_id, self.observation_size = root.spec_id, root.observation_size
        self.observation_layout = root.observation_layout
        lineup = make_lineup(opponents, seat, self.options)
        self._arguments = (root, self.n, kind, threads, dtype, read_only, lineup)
        self._batch = Batch(*self._arguments)
        self.dtype = np.dtype(dtype)
        self._first_fill(make_seed(seed), None)
        self._untouched = True

    @property
    def reward(self) -> StepReward:
        """The kind of reward that `rewards` holds."""
        return self._arguments[2]

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        return f"<{self.n} nucleum games of {self.num_seats} seats>"

    @locked
    def __getstate__(self) -> dict[str, Any]:
        # Copies, since another thread may fill the arrays again while they are being pickled.
        kept = {
            name: value.copy() if isinstance(value, np.ndarray) else value
            for name, value in vars(self).items()
            if name not in (*_REBUILT, "_lock")
        }
        return {"fields": kept, "games": self._batch.save(), "last_player": self.last_player}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state["fields"], _lock=RLock())
        outcome = self.rewards, self.terminated, self.truncated
        self._batch = Batch(*self._arguments)
        self._batch.restore(state["games"])
        self._first_fill(None, np.zeros(self.n, np.bool_))
        for array, stored in zip(self._arrays[3:], outcome, strict=True):
            array[:] = stored
        self._cache["actors"] = state["last_player"].copy()

    @locked
    def reset(self, seed: int | None = None, *, where: ArrayLike | None = None) -> None:
        """Start new games: the first ones of `seed`, or else the next ones.

        A new `VecGame` already holds its seed's first games, and its first `reset()` keeps them.
        With `where`, a bool for each game, the games that it leaves out stay as they are.
        """
        if seed is not None or where is not None or not self._untouched:
            seed = None if seed is None else make_seed(seed)
            self._fill(self._batch.reset, seed, self._flags(where))
        self._untouched = False

    @locked
    def step(
        self,
        actions: NDArray[np.integer[Any]] | Sequence[SupportsIndex],
        *,
        where: ArrayLike | None = None,
    ) -> None:
        """Take one action in each game. If one is illegal, `IllegalAction` names its game.

        No game changes then. With `where`, a bool for each game, the games that it leaves out
        ignore their action, wait and pay nothing.
        """
        refused = self._fill(self._batch.step, action_ids(actions, self.n), self._flags(where))
        if refused is not None:
            try:
                self.game(refused).apply(np.asarray(actions)[refused])
            except IllegalAction as error:
                raise IllegalAction(f"game {refused}: {error}") from None
        self._untouched = False

    @locked
    def sample_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game, drawn from the seed."""
        return self._batch.sample()

    @locked
    def greedy_actions(self) -> NDArray[np.int64]:
        """The action that `GreedyBot` takes in each game. Asking changes no game and no luck."""
        return self._batch.greedy()

    @locked
    def game(self, i: int) -> Game:
        """A copy of the game under way in row `i`, with its history and other future draws."""
        game = self._batch.game(whole_number("i", i, 0, self.n - 1), False)
        assert game is not None, "every row holds a game"
        return with_other_draws(NativeGame.__new__(Game, game))

    @locked
    def final_game(self, i: int) -> Game | None:
        """A copy of the last game that ended in row `i`, if any has."""
        game = self._batch.game(whole_number("i", i, 0, self.n - 1), True)
        return None if game is None else NativeGame.__new__(Game, game)

    def _flags(self, where: object) -> NDArray[np.bool_] | None:
        return None if where is None else row_flags("where", where, self.n)
