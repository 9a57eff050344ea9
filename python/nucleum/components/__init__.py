"""Component data: its format, the built-in values, and a user's corrections to them."""

from nucleum.components.corrections import Corrections, read_corrections
from nucleum.components.loading import LATEST_REVISION, Components, load_components
from nucleum.components.provenance import Status, Value, list_values

__all__ = [
    "LATEST_REVISION",
    "Components",
    "Corrections",
    "Status",
    "Value",
    "list_values",
    "load_components",
    "read_corrections",
]
