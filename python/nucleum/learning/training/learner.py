"""Fitting the value network and the policy to their targets, with JAX and Optax."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from nucleum.engine.expert import Weights
from nucleum.learning.training import policy, value
from nucleum.learning.training.weights import BY_FEATURE, Arrays, pack, policy_shapes, unpack
from nucleum.learning.training.window import ExampleWindow, Window

BATCH_SIZE = 512
POLICY_BATCH_SIZE = 256
EPOCHS = 4
"""How often a position is learnt from while it is in the window."""
POLICY_EPOCHS = 2

_WEIGHT_DECAY = 0.05
_POLICY_RATE_FACTOR = 2
# The network that plays is a running mean of the learnt ones, over about so many generations and
# this share of the run so far. Late in a run, noise outweighs what a generation has to teach.
_AVERAGED_GENERATIONS, _AVERAGED_SHARE = 0.4, 0.05
# Inputs are learnt at a scale of about 1. Weights files are in the plain units.
_MIN_STD = 0.3


class Fit(NamedTuple):
    """A new network, and how it did on its batches."""

    weights: Weights
    miss: float
    """The root of the value's mean squared error, in VP."""
    hits: float
    """The share of decisions at which the policy's favourite was the best action."""


def _step(
    optimizer: Any, loss: Any, scale: Any, state: Any, batch: list[Any], share: float
) -> tuple[Any, jax.Array]:
    (params, averaged, optimizer_state), (mean, std) = state, scale
    batch = [part._make([(jnp.float32(part[0]) - mean) / std, *part[1:]]) for part in batch]
    gradient, measure = jax.grad(loss, has_aux=True)(params, batch)
    changes, optimizer_state = optimizer.update(gradient, optimizer_state, params)
    params = optax.apply_updates(params, changes)
    return (params, optax.incremental_update(params, averaged, share), optimizer_state), measure


class _Descent:
    """One network's optimizer. The first field of each part of a batch holds the features."""

    def __init__(self, params: Arrays, loss: Any, rate: float, scale: Any) -> None:
        decays = {name: array.ndim > 1 and "bias" not in name for name, array in params.items()}
        schedule = optax.linear_schedule(0, rate, 50)
        optimizer = optax.chain(
            optax.clip_by_global_norm(1.0),
            optax.adamw(schedule, b2=0.99, weight_decay=_WEIGHT_DECAY, mask=decays),
        )
        self._state = params, params, optimizer.init(params)
        # A compiled method would tie the learner, and with it the window, to JAX's cache.
        self._step = jax.jit(partial(_step, optimizer, loss, scale))

    def run(self, steps: int, batch: Callable[[], list[Any]], span: float) -> tuple[Arrays, float]:
        """The parameters averaged over `span` such runs, and the mean of the loss's measure."""
        total, share = 0.0, 1 / (span * steps + 1)
        for _ in range(steps):
            self._state, measure = self._step(self._state, batch(), share)
            total += float(measure)
        return jax.device_get(self._state[1]), total / max(steps, 1)


class Learner:
    """Goes on from these weights, or for None starts from random ones.

    The first positions in the window set the scale of each feature.
    """

    def __init__(
        self,
        start: Weights | None,
        units: int,
        rate: float,
        windows: tuple[Window, ExampleWindow],
        seed: int,
    ) -> None:
        self._random, (self._window, self._examples) = np.random.default_rng(seed), windows
        self._sizes: dict[int, int] = {}
        self._make_up_batch()
        batches = [part.features for _ in range(32) for part in self._positions()]
        rows = np.concatenate([part.reshape(-1, part.shape[-1]) for part in batches], dtype="f4")
        self._mean, std = rows.mean(axis=0), rows.std(axis=0)
        self._std = np.maximum(std, _MIN_STD)

        params = value.random_params(units, self._random) | policy.random_params(self._random)
        for name in BY_FEATURE:
            # A feature that these games never show must stay without effect in others.
            params[name] = (params[name].T * (std > 0)).T
        if start is not None:
            params = value.widened(self._scaled(unpack(start)), params)
        of_policy, scale = (
            {name: params.pop(name) for name in policy_shapes()},
            (self._mean, self._std),
        )
        self._value = _Descent(params, value.loss, rate, scale)
        self._policy = _Descent(of_policy, policy.loss, _POLICY_RATE_FACTOR * rate, scale)

    def learn(self, generations: int) -> Fit:
        """Learns for one generation, which follows so many others."""
        span = _AVERAGED_GENERATIONS + _AVERAGED_SHARE * generations
        self._make_up_batch()
        epochs = min(EPOCHS, len(self._window) + 1)
        steps = -(-epochs * sum(self._window.newest().values()) // BATCH_SIZE)
        of_value, error = self._value.run(steps, self._positions, span)
        steps = -(-POLICY_EPOCHS * self._examples.newest // POLICY_BATCH_SIZE)
        of_policy, hits = self._policy.run(
            steps, lambda: [self._examples.sample(POLICY_BATCH_SIZE, self._random)], span
        )
        return Fit(pack(self._unscaled(of_value | of_policy)), error**0.5, hits)

    def _make_up_batch(self) -> None:
        """Each change of a batch's shape compiles the step again, so it changes only if it must."""
        counts = self._window.positions()
        if counts.keys() != self._sizes.keys():
            total = sum(counts.values())
            self._sizes = {
                seats: -(-BATCH_SIZE * count // total) for seats, count in counts.items()
            }

    def _positions(self) -> list[Any]:
        return [self._window.sample(n, size, self._random) for n, size in self._sizes.items()]

    def _scaled(self, params: Arrays) -> Arrays:
        for weight in params.keys() & BY_FEATURE:
            bias = weight.replace("weight", "bias")
            params[bias] = params[bias] + self._mean @ params[weight]
            params[weight] = (params[weight].T * self._std).T
        return params | {"out.weight": params["out.weight"] / np.float32(value.VP_SCALE)}

    def _unscaled(self, params: Arrays) -> Arrays:
        for weight in BY_FEATURE:
            bias = weight.replace("weight", "bias")
            params[weight] = (params[weight].T / self._std).T
            params[bias] = params[bias] - self._mean @ params[weight]
        return params | {"out.weight": params["out.weight"] * value.VP_SCALE}
