"""Importing this module registers "python_nucleum" with OpenSpiel; it needs that extra.

- The parameters are `reward`, `"win"` or `"margin"`, and the options of `Game` but `seed`, `chance`
  and `content`, as in `python_nucleum(players=3,expansions=australia+eri)`. `components` is a path.
  One that such a text cannot hold, as with a comma, is kept as a `file:` address.
- `new_initial_state(position)` starts from a `Game`, its `to_dict()`, or that as JSON text.
- Chance is explicit. Actions and outcomes have the same ids as in `Game`, and `state.game` is a
  copy of the position. An illegal action raises `IllegalAction`.
- A Baron is no player: only its rolls and draws are nodes. A game that reaches the turn cap is
  terminal.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import numpy as np

from nucleum.editions.options import Options, Reward, one_of
from nucleum.engine.game import Game
from nucleum.engine.native import observation_list
from nucleum.envs._arguments import at_position
from nucleum.envs._rewards import margin_bound, rewards
from nucleum.rules.terms import CHANCE
from nucleum.util.extras import require
from nucleum.util.files import parse_json

require("openspiel", "this module", "pyspiel")
import pyspiel  # noqa: E402
from open_spiel.python.observation import IIGObserverForPublicInfoGame  # noqa: E402

__all__: list[str] = []

# OpenSpiel has neither None nor lists: 0 and "" stand for the default, and "+" joins names.
_PARAMETERS = {
    "players": 2,
    "expansions": "",
    "experiments": "",
    "offer": 0,
    "patrons": False,
    "auction": False,
    "barons": 0,
    "sly": False,
    "beginner": False,
    "components": "",
    "revision": 0,
    "conversions": "when_short",
    "max_turns": 0,
    "reward": "win",
}

# OpenSpiel wants a longest game, which the rules do not give. These are far above any average.
_DECISIONS_PER_TURN, _SPARE_DECISIONS = 100, 1000

_Type = pyspiel.GameType


def _game_type(utility: object) -> Any:
    return _Type(
        short_name="python_nucleum",
        long_name="Nucleum",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.PERFECT_INFORMATION,
        utility=utility,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any]) -> None:
        given = {name: value for name, value in params.items() if value != _PARAMETERS.get(name)}
        self._reward = one_of("reward", given.pop("reward", "win"), Reward)
        for name in ("expansions", "experiments"):
            if given.get(name, "random") != "random":
                given[name] = str(given[name]).split("+")
        if path := given.get("components"):
            given["components"], written = _path_and_parameter(path)
            params = {**params, "components": written}
        self._root = root = Game(seed=0, chance="explicit", **given)
        utility, bounds = _utility(root.options, self._reward)
        info = pyspiel.GameInfo(
            num_distinct_actions=root.num_actions,
            # Outcomes keep their own ids, which follow those of the actions.
            max_chance_outcomes=len(root.edition.table.actions),
            num_players=root.num_players,
            max_game_length=_DECISIONS_PER_TURN * root.options.max_turns + _SPARE_DECISIONS,
            **bounds,
        )
        super().__init__(_game_type(utility), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)

    def new_initial_state(self, position: str | dict[str, Any] | Game | None = None) -> _State:
        """The setup, or a position: as a game, as its `to_dict()` or as JSON text."""
        data = parse_json(position) if isinstance(position, str) else position
        return _State(self, self._root.clone() if data is None else at_position(self._root, data))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if isinstance(iig_obs_type, dict):
            # Without a type, OpenSpiel's C++ side passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        plain = iig_obs_type is None or (
            iig_obs_type.public_info and not iig_obs_type.perfect_recall
        )
        if plain and not params:
            return _Observer(self._root)
        # It gives the history, and refuses any parameters.
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep copies of its attributes, and serializes it by pickle."""

    def __init__(self, game: _Game, start: Game) -> None:
        super().__init__(game)
        self._game, self._reward = start, game._reward

    @property
    def game(self) -> Game:
        """A copy of the position as a `nucleum.Game` with explicit chance."""
        return self._game.clone()

    def current_player(self) -> int:
        # Chance is -1 in both libraries.
        seat = self._game.current_player
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self._game.is_over

    def returns(self) -> list[float]:
        return rewards(self._game, self._reward)[: self.num_players()]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._game.chance_outcomes()

    def observation_tensor(self, *player: int) -> list[float]:
        # OpenSpiel's own method observes twice and copies each part. It still words the errors.
        seat = player[0] if len(player) == 1 else None if player else self._game.current_player
        if isinstance(seat, int | np.integer) and 0 <= seat < self.num_players():
            return observation_list(self._game, int(seat))
        return super().observation_tensor(*player)  # type: ignore[no-any-return]

    def legal_actions(self, *player: int) -> list[int]:
        # OpenSpiel's own method calls back into Python several times.
        if not player or player == (self._game.current_player,):
            return self._game.legal_actions()
        return super().legal_actions(*player)  # type: ignore[no-any-return]

    def is_chance_node(self) -> bool:
        return self._game.current_player == CHANCE

    def _legal_actions(self, player: int) -> list[int]:
        return self._game.legal_actions()

    def _apply_action(self, action: int) -> None:
        self._game.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._game.action_text(action)

    def __str__(self) -> str:
        return str(self._game)


class _Observer:
    def __init__(self, root: Game) -> None:
        self.tensor = np.zeros(root.observation_size, np.float32)
        self.dict = {name: self.tensor[part] for name, part in root.observation_layout.items()}

    def set_from(self, state: _State, player: int) -> None:
        state._game.observe(player, self.tensor)

    def string_from(self, state: _State, player: int) -> str:
        return str(state)


def _path_and_parameter(path: str) -> tuple[str, str]:
    """The path to read, and a form of it that survives OpenSpiel's text for a game."""
    if path.startswith("file:/"):
        return url2pathname(urlsplit(path).path), path
    # That text has no quoting, and takes a bare number or "True" for what it looks like.
    plain = path.endswith(".toml") and not set(path) & set(",=()\n")
    return path, path if plain else Path(path).absolute().as_uri()


def _utility(options: Options, reward: Reward) -> tuple[object, dict[str, float]]:
    """A Baron is no player, so its share is missing from the sum."""
    if reward == "win":
        bounds = {"min_utility": 0.0, "max_utility": 1.0}
        if options.players > 1:
            return _Type.Utility.CONSTANT_SUM, bounds | {"utility_sum": 1.0}
    else:
        most = margin_bound(options)
        bounds = {"min_utility": -most, "max_utility": most}
        if options.players == 2:
            return _Type.Utility.ZERO_SUM, bounds | {"utility_sum": 0.0}
    return _Type.Utility.GENERAL_SUM, bounds


pyspiel.register_game(_game_type(_Type.Utility.GENERAL_SUM), _Game)
