"""A network as named arrays, and as a weights file. docs/appendix/weights.md gives the format."""

import json
import zlib
from collections.abc import Mapping

import numpy as np
import safetensors.numpy
from numpy.typing import ArrayLike, NDArray

from nucleum.engine.expert import Weights, feature_names

FORMAT = "nucleum-expert 1"
WIDTH = 32
BY_FEATURE = ("first.weight", "sharpness.weight")

Arrays = dict[str, NDArray[np.float32]]


def shapes(units: int) -> dict[str, tuple[int, ...]]:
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


def blank(units: int) -> Weights:
    """A network that expects no more VP of anyone."""
    return pack({name: np.zeros(shape) for name, shape in shapes(units).items()})


def pack(arrays: Mapping[str, ArrayLike]) -> Weights:
    cells = {name: np.ascontiguousarray(arrays[name], "<f4") for name in shapes(0)}
    names = " ".join(feature_names())
    checksum = zlib.crc32(b"".join([names.encode(), *(array.data for array in cells.values())]))
    notes = {"format": FORMAT, "features": names, "crc32": str(checksum)}
    return Weights(safetensors.numpy.save(cells, notes))


def unpack(weights: Weights) -> Arrays:
    """The arrays, with zeros for the features that are newer than the file."""
    arrays: Arrays = safetensors.numpy.load(weights.data)
    # The library reads the notes only from a path.
    header = json.loads(weights.data[8 : 8 + int.from_bytes(weights.data[:8], "little")])
    places = {name: place for place, name in enumerate(header["__metadata__"]["features"].split())}
    order = [places.get(name, -1) for name in feature_names()]
    for name in BY_FEATURE:
        arrays[name] = np.concatenate([arrays[name], np.zeros_like(arrays[name][:1])])[order]
    return arrays
