"""A network as named arrays, and as a weights file. docs/appendix/weights.md gives the format."""

import json
import zlib
from collections.abc import Mapping

import numpy as np
import safetensors.numpy
from numpy.typing import ArrayLike, NDArray

from nucleum.engine.expert import Weights, feature_names

WIDTH = 32
CONTEXT, KINDS, TERMS, HIDDEN = 64, 24, 32, 16
BY_FEATURE = ("first.weight", "sharpness.weight", "context.weight")

Arrays = dict[str, NDArray[np.float32]]
Shapes = dict[str, tuple[int, ...]]


def value_shapes(units: int) -> Shapes:
    """Each array's shape, in the order of the checksum."""
    return {
        "first.weight": (len(feature_names()), units),
        "first.bias": (units,),
        "second.weight": (units, WIDTH),
        "second.bias": (WIDTH,),
        "third.own": (WIDTH, WIDTH),
        "third.rivals": (WIDTH, WIDTH),
        "third.bias": (WIDTH,),
        "out.weight": (WIDTH,),
        "sharpness.bias": (1,),
        "sharpness.weight": (len(feature_names()),),
    }


def policy_shapes() -> Shapes:
    """The arrays that follow those of the value network, if the file has a policy."""
    return {
        "context.weight": (len(feature_names()), CONTEXT),
        "context.bias": (CONTEXT,),
        "tuning.weight": (KINDS, CONTEXT, TERMS + HIDDEN),
        "tuning.bias": (KINDS, TERMS + HIDDEN),
        "hidden.weight": (KINDS, TERMS, HIDDEN),
        "logit.weight": (KINDS, HIDDEN),
    }


def blank(units: int) -> Weights:
    """A network that expects no more VP of anyone, and has no policy."""
    return pack({name: np.zeros(shape) for name, shape in value_shapes(units).items()})


def pack(arrays: Mapping[str, ArrayLike]) -> Weights:
    has_policy = "context.weight" in arrays
    order = value_shapes(0) | (policy_shapes() if has_policy else {})
    cells = {name: np.ascontiguousarray(arrays[name], "<f4") for name in order}
    names = " ".join(feature_names())
    checksum = zlib.crc32(b"".join([names.encode(), *(array.data for array in cells.values())]))
    notes = {"format": f"nucleum-expert {1 + has_policy}", "features": names}
    return Weights(safetensors.numpy.save(cells, notes | {"crc32": str(checksum)}))


def unpack(weights: Weights) -> Arrays:
    """The arrays, with zeros for the features that are newer than the file."""
    stored: Arrays = safetensors.numpy.load(weights.data)
    # The library reads the notes only from a path.
    header = json.loads(weights.data[8 : 8 + int.from_bytes(weights.data[:8], "little")])
    notes = header["__metadata__"]
    known = value_shapes(0) | ({} if notes["format"].endswith(" 1") else policy_shapes())
    arrays = {name: stored[name] for name in known}
    places = {name: place for place, name in enumerate(notes["features"].split())}
    order = [places.get(name, -1) for name in feature_names()]
    for name in arrays.keys() & BY_FEATURE:
        arrays[name] = np.concatenate([arrays[name], np.zeros_like(arrays[name][:1])])[order]
    return arrays
