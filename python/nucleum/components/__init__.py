"""Component data: its format, the built-in values, and a user's corrections to them."""

from nucleum.components.built_in import LATEST_REVISION
from nucleum.components.corrections import Corrections, read_corrections
from nucleum.components.loading import Components, load_components
from nucleum.components.provenance import Status, Value, list_values
from nucleum.components.schema import EXPANSIONS, Expansion

__all__ = [
    "EXPANSIONS",
    "LATEST_REVISION",
    "Components",
    "Corrections",
    "Expansion",
    "Status",
    "Value",
    "list_values",
    "load_components",
    "read_corrections",
]
