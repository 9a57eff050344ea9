"""The libraries that only some runs need."""

from importlib.util import find_spec

from nucleum.errors import InvalidOptions


def require(module: str, extra: str, purpose: str) -> None:
    """Refuses `purpose` if the module is missing, and names the extra that installs it."""
    if find_spec(module) is None:
        raise InvalidOptions(f'{purpose} needs {module}: in a clone, run pip install ".[{extra}]"')
