"""Names the extra that an import lacks."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'this environment needs {error.name}: in a clone, run pip install ".[{extra}]"',
            name=error.name,
        ) from None
