"""Fitting the network to its targets, with JAX and Optax."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from nucleum.engine.expert import Weights, feature_names
from nucleum.learning.training.games import Samples
from nucleum.learning.training.weights import Arrays, pack, shapes, unpack
from nucleum.learning.training.window import Window

BATCH_SIZE = 512
EPOCHS = 4
"""How often a position is learnt from while it is in the window."""

_WEIGHT_DECAY = 0.05
# The network that plays is a running mean of the learnt ones, over about this many steps.
_AVERAGING_STEPS = 150
# Inputs and outputs are learnt at a scale of about 1. Weights files are in the plain units.
_MIN_STD = 0.3
_VP_SCALE = 15
_INITIAL_SHARPNESS = -2.5
# A game has one winner, which a larger model would memorise. So the sharpness is linear,
# and sees only the features of these groups.
_PROGRESS_GROUPS = ("table", "turn", "turns_left", "end", "end_met", "recharges")
_WIN_WEIGHT = 0.1
_INPUT_LAYERS = ("first.weight", "first.bias"), ("sharpness.weight", "sharpness.bias")

Params = dict[str, Any]


def forward(params: Params, features: jax.Array) -> jax.Array:
    """Each seat's VP to come, as the core computes them. The seats are the last axis but one."""
    first = jax.nn.relu(features @ params["first.weight"] + params["first.bias"])
    own = jax.nn.relu(first @ params["second.weight"] + params["second.bias"])
    rivals = (own.sum(axis=-2, keepdims=True) - own) / (own.shape[-2] - 1)
    third = own @ params["third.own"] + rivals @ params["third.rivals"] + params["third.bias"]
    outputs: jax.Array = jax.nn.relu(third) @ params["out.weight"]
    return outputs


def _loss(
    mean: Any, std: Any, is_progress: Any, params: Params, batch: list[Samples]
) -> tuple[jax.Array, jax.Array]:
    squared_errors, cross_entropies = [], []
    for features, scores, targets, wins in batch:
        inputs = (jnp.asarray(features, jnp.float32) - mean) / std
        finals = scores + forward(params, inputs) * _VP_SCALE
        finals -= finals.mean(axis=1, keepdims=True)
        squared_errors.append(((finals - targets) ** 2).mean(axis=1))
        progress = inputs.mean(axis=1, keepdims=True) @ (params["sharpness.weight"] * is_progress)
        sharpness = jnp.exp((progress + params["sharpness.bias"]).clip(-8, 2))
        logits = sharpness * jax.lax.stop_gradient(finals)
        cross_entropies.append(optax.softmax_cross_entropy(logits, wins))
    error = jnp.concatenate(squared_errors).mean()
    return error / _VP_SCALE**2 + _WIN_WEIGHT * jnp.concatenate(cross_entropies).mean(), error


def _step(
    optimizer: Any, loss: Any, state: Any, batch: list[Samples], share: float
) -> tuple[Any, jax.Array]:
    params, averaged, optimizer_state = state
    gradient, error = jax.grad(loss, has_aux=True)(params, batch)
    changes, optimizer_state = optimizer.update(gradient, optimizer_state, params)
    params = optax.apply_updates(params, changes)
    return (params, optax.incremental_update(params, averaged, share), optimizer_state), error


class Learner:
    """Goes on from these weights, or for None starts from random ones.

    The first positions in the window set the scale of each feature, and the make-up of a batch.
    """

    def __init__(
        self, start: Weights | None, units: int, rate: float, window: Window, seed: int
    ) -> None:
        self._random, self._window = np.random.default_rng(seed), window
        counts = window.newest()
        self._sizes = {
            n: -(-BATCH_SIZE * count // sum(counts.values())) for n, count in counts.items()
        }
        batches = [part.features for _ in range(32) for part in self._batch()]
        rows = np.concatenate([part.reshape(-1, part.shape[-1]) for part in batches], dtype="f4")
        self._mean, std = rows.mean(axis=0), rows.std(axis=0)
        self._std = np.maximum(std, _MIN_STD)
        is_progress = np.array(
            [name.partition(".")[0] in _PROGRESS_GROUPS for name in feature_names()]
        )
        params = self._random_params(units, std > 0) if start is None else self._scaled(start)

        matrices = {name: array.ndim == 2 for name, array in params.items()}
        optimizer = optax.chain(
            optax.clip_by_global_norm(1.0),
            optax.adamw(
                optax.linear_schedule(0, rate, 50),
                b2=0.99,
                weight_decay=_WEIGHT_DECAY,
                mask=matrices,
            ),
        )
        self._state = params, params, optimizer.init(params)
        # A compiled method would tie the learner, and with it the window, to JAX's cache.
        loss = partial(_loss, self._mean, self._std, is_progress)
        self._step = jax.jit(partial(_step, optimizer, loss))

    def learn(self) -> tuple[Weights, float]:
        """Learns for one generation. Gives the new network, and its mean error in VP on the way."""
        epochs = min(EPOCHS, len(self._window) + 1)
        steps = -(-epochs * sum(self._window.newest().values()) // BATCH_SIZE)
        errors = []
        for _ in range(steps):
            self._state, error = self._step(
                self._state, self._batch(), 1 / min(_AVERAGING_STEPS, steps / 4 + 1)
            )
            errors.append(float(error))
        return self._unscaled(jax.device_get(self._state[1])), float(np.sqrt(np.mean(errors)))

    def _batch(self) -> list[Samples]:
        return [self._window.sample(n, size, self._random) for n, size in self._sizes.items()]

    def _random_params(self, units: int, varies: Any) -> Arrays:
        params: Arrays = {}
        for name, shape in shapes(units).items():
            std = shape[0] ** -0.5 * (not name.endswith(".bias") and name != "sharpness.weight")
            params[name] = self._random.normal(0, std, shape).astype(np.float32)
        # A feature that these games never show must stay without effect in others.
        params["first.weight"] *= 0.5 * varies[:, None]
        params["sharpness.bias"] += _INITIAL_SHARPNESS
        return params

    def _scaled(self, weights: Weights) -> Arrays:
        params = unpack(weights)
        for weight, bias in _INPUT_LAYERS:
            params[bias] = params[bias] + self._mean @ params[weight]
            params[weight] = (params[weight].T * self._std).T
        params["out.weight"] = params["out.weight"] / np.float32(_VP_SCALE)
        return params

    def _unscaled(self, learnt: Arrays) -> Weights:
        params = learnt | {"out.weight": learnt["out.weight"] * _VP_SCALE}
        for weight, bias in _INPUT_LAYERS:
            params[weight] = (params[weight].T / self._std).T
            params[bias] = params[bias] - self._mean @ params[weight]
        return pack(params)
