"""The replay page's chart of the chances to win, with its costliest turns."""

from collections.abc import Iterator, Sequence
from html import escape

from nucleum.formats.analysis import TurnReview, costliest
from nucleum.render.svg.elements import FONT
from nucleum.render.svg.symbols import strong
from nucleum.wording.seats import seat_name

# The steps lie where they do in the chart of scores, whose cursor this chart shows too.
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 316, 34, 104
_DASHES = ("none", "7 2", "2 2", "7 2 2 2")
_SMALL = 'font-size="10" fill="#6b6355"'


def verdict(turn: TurnReview) -> str:
    loss = f"{seat_name(turn.seat)} lost {turn.lost:.1f} VP"
    return f"Turn {turn.turn + 1}: {loss}. Better: {turn.best.text}"


def chart(turns: Sequence[TurnReview], steps: int, barons: int) -> str:
    """An SVG element in which each turn is a link to its last step; nothing without turns."""
    if not turns:
        return ""
    xs = {turn.turn: _LEFT + (_RIGHT - _LEFT) * turn.end / steps for turn in turns}
    parts = [
        f'<svg id="chances" viewBox="0 0 360 110" font-family="{FONT}" aria-label="Chances">',
        f'<text y="10" {_SMALL}>Chance to win, and the VP that the costliest turns lost</text>',
        *_grid(),
        '<use href="#cursor" transform="translate(0 20) scale(1 0.53)"/>',
    ]
    for seat in range(len(turns[0].win)):
        points = " ".join(f"{xs[turn.turn]:.1f},{_y(turn.win[seat]):.1f}" for turn in turns)
        style = f'stroke="{strong(seat)}" stroke-width="2" stroke-dasharray="{_DASHES[seat]}"'
        parts.append(f'<polyline points="{points}" fill="none" {style}/>')
    left: float = _LEFT
    for turn in turns:
        chances = ", ".join(
            f"{seat_name(seat, barons)} {win:.0%}" for seat, win in enumerate(turn.win)
        )
        strip = f"M{left:.1f} {_TOP}H{xs[turn.turn]:.1f}V{_BOTTOM}H{left:.1f}"
        shape = f'<path d="{strip}" fill="transparent"/>'
        parts.append(_link(turn, f"After turn {turn.turn + 1}: {chances}", shape, 'tabindex="-1"'))
        left = xs[turn.turn]
    # The worst comes last, so that it lies on top.
    for turn in reversed(costliest(turns)):
        x, color = f"{xs[turn.turn]:.1f}", strong(turn.seat)
        shape = (
            f'<path d="M{x} 28V{_y(turn.win[turn.seat]):.1f}" stroke="{color}"/>'
            f'<circle cx="{x}" cy="22" r="8" fill="#fffdf7" stroke="{color}" stroke-width="2"/>'
            f'<text x="{x}" y="25" font-size="9" text-anchor="middle">{turn.lost:.0f}</text>'
        )
        parts.append(_link(turn, verdict(turn), shape, 'class="costly"'))
    return "".join([*parts, "</svg>"])


def _grid() -> Iterator[str]:
    for win in (0, 0.5, 1):
        yield f'<path d="M{_LEFT} {_y(win)}H{_RIGHT}" stroke="#e4dbc5"/>'
        yield f'<text x="{_LEFT - 3}" y="{_y(win) + 3}" text-anchor="end" {_SMALL}>{win:.0%}</text>'


def _link(turn: TurnReview, title: str, shape: str, attribute: str) -> str:
    return f'<a href="#{turn.end}" {attribute}><title>{escape(title)}</title>{shape}</a>'


def _y(win: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * win
