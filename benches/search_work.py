"""What `search.py` times. docs/guides/search.md describes it."""

import itertools

import numpy as np

import nucleum
from nucleum.bench.timing import Done, Work
from nucleum.bench.work import root
from nucleum.bots import GreedyBot
from nucleum.engine.native import played_out

GAMES, SIMULATIONS = 128, 64


def positions() -> list[nucleum.Game]:
    """One from each of so many two-player games of Greedy, evenly from the start to the end."""
    games = (played_out(root(2), 1, number, "greedy") for number in range(GAMES))
    return [game.at(len(game.history) * row // GAMES) for row, game in enumerate(games)]


def searches(sharpness: float = 0) -> Work:
    """Each id has a fixed prior. Sharp ones make deep trees, as a trained network does."""
    games, seeds = positions(), itertools.count()
    logits = np.random.default_rng(0).random((GAMES, games[0].num_actions), np.float32)
    answer = np.exp(sharpness * logits), np.full((GAMES, 2), 0.5, np.float32)

    def work() -> Done:
        search = nucleum.Search(games, SIMULATIONS, next(seeds), dtype=np.uint8)
        while search.leaves() is not None:
            search.backup(*answer)
        return Done(int(search.visits.sum()))

    return work


def afterstates(dtype: str) -> Work:
    games, seeds = positions(), itertools.count()
    return lambda: Done(len(nucleum.afterstates(games, next(seeds), dtype=dtype)))


def afterstates_loop(dtype: str) -> Work:
    games, seeds, cells = positions(), itertools.count(), np.dtype(dtype)

    def work() -> Done:
        seed, rows, observations = next(seeds), [], []
        for index, game in enumerate(games):
            seat, turn = game.current_player, game.turn
            for action in game.legal_actions():
                after, bot = game.clone(seed=seed), GreedyBot(seed)
                after.apply(action)
                while not after.is_over and after.turn == turn:
                    after.apply(bot.choose(after))
                observations.append(after.observe(seat, dtype=cells))
                rows.append((index, action, seat, after.scores(), after.is_over, after.returns()))
        arrays = np.array(observations), *map(np.array, zip(*rows, strict=True))
        return Done(len(arrays[0]))

    return work


def mctx_go() -> Work:
    """Gumbel search from the empty board, compiled once, with even priors and the value 0."""
    import jax
    import jax.numpy as jnp
    import mctx
    import pgx

    go, zeros, seeds = pgx.make("go_9x9"), jnp.zeros(GAMES), itertools.count()
    start = jax.jit(jax.vmap(go.init))(jax.random.split(jax.random.key(0), GAMES))

    def logits(state):
        return jnp.where(state.legal_action_mask, 0.0, -1e9)

    def step(params, key, action, state):
        mover, state = state.current_player, jax.vmap(go.step)(state, action)
        reward, discount = state.rewards[jnp.arange(GAMES), mover], state.terminated - 1.0
        return mctx.RecurrentFnOutput(
            reward=reward, discount=discount, prior_logits=logits(state), value=zeros
        ), state

    @jax.jit
    def search(key, state):
        first = mctx.RootFnOutput(prior_logits=logits(state), value=zeros, embedding=state)
        found = mctx.gumbel_muzero_policy(
            (), key, first, step, SIMULATIONS, invalid_actions=~state.legal_action_mask
        )
        return found.action, found.action_weights

    def work() -> Done:
        jax.block_until_ready(search(jax.random.key(next(seeds)), start))
        return Done(GAMES * SIMULATIONS)

    return work
