"""The value network in JAX, and its loss."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from nucleum.engine.expert import feature_names
from nucleum.learning.training.games import Samples
from nucleum.learning.training.weights import Arrays, value_shapes

VP_SCALE = 15
"""Outputs are learnt in units of this many VP."""

_INITIAL_SHARPNESS = -2.5
# A game has one winner, which a larger model would memorise. So the sharpness is linear,
# and sees only the features of these groups.
_PROGRESS_GROUPS = ("table", "turn", "turns_left", "end", "end_met", "recharges")
_WIN_WEIGHT = 0.1


def forward(params: dict[str, Any], features: jax.Array) -> jax.Array:
    """Each seat's VP to come, as the core computes them. The seats are the last axis but one."""
    return _joined(params, _own(params, features))


def _own(params: dict[str, Any], rows: jax.Array) -> jax.Array:
    first = jax.nn.relu(rows @ params["first.weight"] + params["first.bias"])
    return jax.nn.relu(first @ params["second.weight"] + params["second.bias"])


def _joined(params: dict[str, Any], own: jax.Array) -> jax.Array:
    rivals = (own.sum(axis=-2, keepdims=True) - own) / (own.shape[-2] - 1)
    third = own @ params["third.own"] + rivals @ params["third.rivals"] + params["third.bias"]
    outputs: jax.Array = jax.nn.relu(third) @ params["out.weight"]
    return outputs


def loss(params: dict[str, Any], batch: list[Samples]) -> tuple[jax.Array, jax.Array]:
    """The loss on normalised features, and the mean squared error in VP."""
    is_progress = np.array([name.partition(".")[0] in _PROGRESS_GROUPS for name in feature_names()])
    # One product for all numbers of seats is quicker than one for each.
    rows = jnp.concatenate([part.features.reshape(part.scores.size, -1) for part in batch])
    owns = jnp.split(_own(params, rows), np.cumsum([part.scores.size for part in batch])[:-1])
    squared_errors, cross_entropies = [], []
    for own, (features, scores, targets, wins) in zip(owns, batch, strict=True):
        finals = scores + _joined(params, own.reshape(*scores.shape, -1)) * VP_SCALE
        finals -= finals.mean(axis=1, keepdims=True)
        squared_errors.append(((finals - targets) ** 2).mean(axis=1))
        progress = features[..., is_progress].mean(axis=1, keepdims=True)
        log_sharpness = progress @ params["sharpness.weight"][is_progress]
        sharpness = jnp.exp((log_sharpness + params["sharpness.bias"]).clip(-8, 2))
        logits = sharpness * jax.lax.stop_gradient(finals)
        cross_entropies.append(optax.softmax_cross_entropy(logits, wins))
    error = jnp.concatenate(squared_errors).mean()
    return error / VP_SCALE**2 + _WIN_WEIGHT * jnp.concatenate(cross_entropies).mean(), error


def random_params(units: int, random: np.random.Generator) -> Arrays:
    params: Arrays = {}
    for name, shape in value_shapes(units).items():
        std = shape[0] ** -0.5 * (not name.endswith(".bias") and name != "sharpness.weight")
        params[name] = random.normal(0, std, shape).astype(np.float32)
    params["first.weight"] *= 0.5
    params["sharpness.bias"] += _INITIAL_SHARPNESS
    return params


def widened(params: Arrays, fresh: Arrays) -> Arrays:
    """The same function with the units of `fresh`, of which the added ones have no effect yet."""
    units = len(params["first.bias"])
    added = {
        "first.weight": np.hstack([params["first.weight"], fresh["first.weight"][:, units:]]),
        "first.bias": np.hstack([params["first.bias"], fresh["first.bias"][units:]]),
        "second.weight": np.vstack([params["second.weight"], 0 * fresh["second.weight"][units:]]),
    }
    return fresh | params | added
