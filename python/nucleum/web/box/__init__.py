"""My box: owners enter their components by their faces."""

from pathlib import Path

from starlette.routing import BaseRoute


def routes(folder: Path) -> list[BaseRoute]:
    """The routes under /api/box."""
    return []
