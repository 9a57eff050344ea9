"""The guided first game: short lessons on prepared positions."""

from nucleum.web.lessons.api import routes

__all__ = ["routes"]
