"""Shows games to people: pictures, pages and transcripts."""

from functools import partial
from typing import TYPE_CHECKING

from nucleum.util.lazy import submodule

if not TYPE_CHECKING:
    __getattr__ = partial(submodule, __name__)
