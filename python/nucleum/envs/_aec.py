"""The PettingZoo environment."""

from typing import Any, ClassVar, SupportsIndex, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from nucleum.engine.determinization import with_other_draws
from nucleum.engine.game import Game
from nucleum.engine.native import score_arrays
from nucleum.envs._arguments import EnvArguments, any_seed, reset_option
from nucleum.envs._episodes import Episodes
from nucleum.envs._frames import RENDERING
from nucleum.envs._rewards import step_rewards
from nucleum.errors import IllegalAction, InvalidOptions


class AecEnv(AECEnv):  # type: ignore[misc]
    """Seat n is the agent "player_n". An agent often acts several times running."""

    metadata: ClassVar = {"name": "nucleum_v0", "is_parallelizable": False, **RENDERING}
    rewards: dict[str, float]
    infos: dict[str, dict[str, Any]]

    def __init__(self, **options: Unpack[EnvArguments]) -> None:
        super().__init__()
        if options.get("masked_out") == "lose":
            raise InvalidOptions("in PettingZoo, masked_out must be 'raise' or 'random'")
        self._episodes = Episodes(options, masked_out="raise")
        # Made by the first reset, so that copies of a new environment deal different games.
        self._random: np.random.Generator | None = None
        self.render_mode = self._episodes.render_mode
        root = self._episodes.root
        self.possible_agents = [f"player_{seat}" for seat in range(root.num_players)]
        self.action_spaces = {
            agent: spaces.Discrete(root.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._episodes.observation_space(),
                action_mask=spaces.Box(0, 1, (root.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """A copy of the game under way, with its history and other future draws."""
        return with_other_draws(self._episodes.game)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the first game of `seed`, or the next, from `options["position"]` if given."""
        seed, start = any_seed(seed), self._episodes.start(reset_option(options, "position"))
        if seed is not None or self._random is None:
            self._random = np.random.default_rng(seed)
        game, rng = self._episodes.deal(start, self._random, seeded=seed is not None)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._replaced = dict.fromkeys(self.agents, False)
        self._advance_to(game, game, rng)

    def step(self, action: SupportsIndex | None) -> None:
        before = self._episodes.game
        if before.is_over and self.agents:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction("None is only for an agent that has finished and not yet left")
        assert self._random is not None, "there is a game only after a reset"
        rng = self._episodes.episode_rng(self._random)
        game, replaced = self._episodes.after(before, action, rng)
        assert game is not None, "no agent forfeits here"
        self._replaced[self.agent_selection] = replaced
        # PettingZoo's `last` gives an agent what it has earned since its own last action.
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._advance_to(before, game, rng)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise InvalidOptions(f"there is no agent {agent!r}; there are {self.possible_agents}")
        episodes = self._episodes
        observation, mask = episodes.observe(episodes.game, self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def render(self) -> Any:
        return self._episodes.render()

    def close(self) -> None:
        self._episodes.close()

    def _advance_to(self, before: Game, game: Game, rng: np.random.Generator) -> None:
        self._episodes.set_game(game, rng)
        agents, kind, over = self.agents, self._episodes.reward, game.is_over
        self.agent_selection = agents[game.current_player or 0]
        self.rewards, self.infos, scores = {}, {}, score_arrays(game, len(agents))
        for agent in agents:
            self.rewards[agent] = 0.0
            self.infos[agent] = {"scores": scores.pop(), "masked_out": self._replaced[agent]}
        # The flags change only at a reset and at the end.
        if over or game is before:
            self.terminations = dict.fromkeys(agents, over and not game.truncated)
            self.truncations = dict.fromkeys(agents, game.truncated)
        if over or kind == "score":
            # A Baron has a seat, after the players', and is no agent.
            self.rewards = dict(zip(agents, step_rewards(before, game, kind), strict=False))
            self._accumulate_rewards()
