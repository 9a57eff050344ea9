"""What `render()` gives: text, an array of pixels, or a window."""

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from nucleum.engine.game import Game
from nucleum.util.extras import require

if TYPE_CHECKING:
    from nucleum.render.svg.canvas import Canvas

RenderMode: TypeAlias = Literal["ansi", "human", "rgb_array"]

RENDERING: dict[str, Any] = {"render_modes": list(get_args(RenderMode)), "render_fps": 4}
SIDE = 960
"""Video encoders want one size, in multiples of 16."""
_CANVASES = 8
"""Each takes about 20 MB, so the rows of a larger vector environment share them."""


class Renderer:
    """Renders an environment's games, and keeps the last pictures to draw only what changes."""

    def __init__(self) -> None:
        self._canvases: dict[int, Canvas] = {}

    def render(
        self, game: Game, mode: RenderMode | None, row: int = 0
    ) -> str | NDArray[np.uint8] | None:
        if mode == "human":
            _show(self._frame(game, row))
        elif mode == "rgb_array":
            return self._frame(game, row)
        return str(game) if mode == "ansi" else None

    def _frame(self, game: Game, row: int) -> NDArray[np.uint8]:
        require("rl", "drawing", "resvg_py", "PIL")
        from nucleum.render.svg import picture_of
        from nucleum.render.svg.canvas import Canvas

        # It is out of the dict while in use, so that two threads never share one.
        canvas = self._canvases.pop(row % _CANVASES, None) or Canvas(SIDE)
        frame = canvas.frame(picture_of(game))
        self._canvases[row % _CANVASES] = canvas
        return frame


def close_window() -> None:
    _pygame().display.quit()


def _show(frame: NDArray[np.uint8]) -> None:
    pygame = _pygame()
    pygame.display.init()
    window = pygame.display.get_surface() or pygame.display.set_mode((SIDE, SIDE))
    pygame.display.set_caption("Nucleum")
    window.blit(pygame.image.frombuffer(frame, (SIDE, SIDE), "RGB"), (0, 0))
    pygame.event.pump()
    pygame.display.flip()
    pygame.time.wait(1000 // RENDERING["render_fps"])


def _pygame() -> Any:
    # It greets on standard output as it loads, so only an environment with a window imports it.
    require("rl", "drawing", "pygame")
    import pygame

    return pygame
