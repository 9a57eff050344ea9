"""My box: owners enter their components by their faces."""

from nucleum.web.box.api import routes

__all__ = ["routes"]
