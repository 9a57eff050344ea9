"""What `render()` gives: text, an array of pixels, or a window."""

import io
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from nucleum.engine.game import Game
from nucleum.util.extras import require

RenderMode: TypeAlias = Literal["ansi", "human", "rgb_array"]

RENDERING: dict[str, Any] = {"render_modes": list(get_args(RenderMode)), "render_fps": 4}
WIDTH = HEIGHT = 960
"""Video encoders want one size, in multiples of 16."""


def rendered(game: Game, mode: RenderMode | None) -> str | NDArray[np.uint8] | None:
    if mode == "human":
        _show(game)
    elif mode == "rgb_array":
        return _pygame().surfarray.array3d(_picture(game)).swapaxes(0, 1).copy()  # type: ignore[no-any-return]
    return str(game) if mode == "ansi" else None


def close_window() -> None:
    _pygame().display.quit()


def _show(game: Game) -> None:
    pygame, picture = _pygame(), _picture(game)
    pygame.display.init()
    window = pygame.display.get_surface() or pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Nucleum")
    window.blit(picture, (0, 0))
    pygame.event.pump()
    pygame.display.flip()
    pygame.time.wait(1000 // RENDERING["render_fps"])


def _picture(game: Game) -> Any:
    """The whole table, fitted into the frame."""
    require("rl", "drawing", "resvg_py")
    import resvg_py

    pygame = _pygame()
    png = resvg_py.svg_to_bytes(game.to_svg(), width=WIDTH, height=HEIGHT)
    table, frame = pygame.image.load(io.BytesIO(png)), pygame.Surface((WIDTH, HEIGHT), depth=24)
    frame.fill(table.get_at((0, 0)))
    frame.blit(table, (0, 0))
    return frame


def _pygame() -> Any:
    # It greets on standard output as it loads, so only an environment that draws imports it.
    require("rl", "drawing", "pygame")
    import pygame

    return pygame
