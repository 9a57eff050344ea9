"""The libraries that only an extra installs."""

from importlib.util import find_spec

from nucleum.errors import InvalidOptions


class MissingExtra(InvalidOptions, ModuleNotFoundError):
    """A call needs a library that is not installed."""


def require(extra: str, purpose: str, *modules: str) -> None:
    """Refuses `purpose` if one of the modules is missing, and names the extra that installs it."""
    for module in modules:
        if find_spec(module) is None:
            error = MissingExtra(
                f'{purpose} needs {module}: in a clone, run pip install ".[{extra}]"'
            )
            error.name = module
            raise error
