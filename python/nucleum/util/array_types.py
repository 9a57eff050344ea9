"""Types of numpy arrays for annotations, so that playing need not wait for numpy to load."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Int32s = NDArray[np.int32]
    UInt8s = NDArray[np.uint8]
    UInt32s = NDArray[np.uint32]
    Float64s = NDArray[np.float64]
    Float32s = NDArray[np.float32]
    Bools = NDArray[np.bool_]
else:
    Int32s = UInt8s = UInt32s = Float64s = Float32s = Bools = Any
