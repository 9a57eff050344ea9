"""The policy in JAX, and its loss."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from nucleum.learning.training.games import Examples
from nucleum.learning.training.weights import TERMS, Arrays, policy_shapes

# An action that trailed the best by this many VP gets 1/e of its share of the target.
_TEMPERATURE = 0.6
# A new policy follows Greedy: this term is the gap to its highest price.
_GREEDY_TERM, _GREEDY_WEIGHT = 1, 2.5
_LEFT_OUT = -1e9


def forward(params: dict[str, Any], roots: Any, kinds: Any, terms: Any) -> jax.Array:
    """The logits by decision and action, as the core computes them."""
    context = jax.nn.relu(roots @ params["context.weight"] + params["context.bias"])
    tunings = jnp.einsum("dc,kct->dkt", context, params["tuning.weight"]) + params["tuning.bias"]
    # On a processor, products with one-hot rows are quicker than gathers and their gradients.
    is_kind = jax.nn.one_hot(kinds, len(params["tuning.bias"]))
    tuning = is_kind @ tunings
    hidden = jnp.einsum("dat,kth->dakh", terms, params["hidden.weight"])
    hidden = jax.nn.relu((hidden * is_kind[..., None]).sum(axis=2) + tuning[..., TERMS:])
    linear = (terms * tuning[..., :TERMS]).sum(axis=-1)
    logits: jax.Array = linear + (hidden * (is_kind @ params["logit.weight"])).sum(axis=-1)
    return logits


def loss(params: dict[str, Any], batch: list[Examples]) -> tuple[jax.Array, jax.Array]:
    """The cross-entropy on normalised features, and the share of decisions that it gets right."""
    ((roots, terms, kinds, regrets, counts),) = batch
    logits = forward(params, roots, kinds, jnp.asarray(terms, jnp.float32))
    # A sampled action stands for several.
    offsets = jnp.where(counts > 0, jnp.log(counts), _LEFT_OUT)
    targets = jax.nn.softmax(offsets - regrets / _TEMPERATURE)
    favourites = jnp.where(counts > 0, logits, _LEFT_OUT).argmax(axis=1)
    hits = jnp.take_along_axis(regrets, favourites[:, None], axis=1) < 0.01
    return optax.softmax_cross_entropy(logits + offsets, targets).mean(), hits.mean()


def random_params(random: np.random.Generator) -> Arrays:
    shapes = policy_shapes()
    stds = {"context.weight": 0.5 * shapes["context.weight"][0] ** -0.5, "hidden.weight": 0.25}
    params = {
        name: random.normal(0, stds.get(name, 0), shape).astype(np.float32)
        for name, shape in shapes.items()
    }
    params["tuning.bias"][:, _GREEDY_TERM] = _GREEDY_WEIGHT
    return params
