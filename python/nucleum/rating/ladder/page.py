"""A rating as one web page that needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from importlib import resources
from string import Template

from nucleum.engine.game import Game
from nucleum.rating.ladder.report import RatingReport, figures, heading, notes
from nucleum.rating.ladder.reviews import TurnLoss
from nucleum.rating.ladder.suite import GREEDY
from nucleum.render.svg import map_svg, to_svg
from nucleum.render.svg.elements import GLOW
from nucleum.util.text import printable
from nucleum.wording.seats import seat_name

# The ladder's axis, in the units of its picture, and the ratings shown beyond all marks.
_LEFT, _RIGHT, _AXIS = 90, 970, 78
_PADDING = 120


def to_html(report: RatingReport) -> str:
    """The page of `nucleum rate --html`: the bot on the ladder, and its costliest turns."""
    page = (resources.files("nucleum.rating.ladder") / "page.html").read_text(encoding="utf-8")
    turns = "".join(_turn(report, turn) for turn in report.costliest)
    nothing = "No reviewed turn was costly." if report.turns_reviewed else "No turn was reviewed."
    return Template(page).substitute(
        ring=GLOW,
        bot=_text(report.bot),
        heading=_text(heading(report)),
        figures="".join(
            f"<div><dt>{label}</dt><dd><b>{value}</b>{remark}</dd></div>"
            for label, value, remark in (map(_text, each) for each in figures(report))
        ),
        ladder="".join(_ladder(report)),
        notes=_text(*notes(report)),
        turns=turns or f"<p>{nothing}</p>",
    )


def _text(*lines: str) -> str:
    return escape("\n".join(map(printable, lines)))


def _ladder(report: RatingReport) -> Iterator[str]:
    rating = report.rating
    ends = [end for end in (rating.low, rating.high) if end is not None]
    marks = [GREEDY, *(each.rating for each in report.levels), *ends]
    least, most = min(marks) - _PADDING, max(marks) + _PADDING

    def x(value: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (value - least) / (most - least), 1)

    def column(at: float, cells: list[object], kind: str = "") -> Iterator[str]:
        for row, cell in enumerate(cells):
            yield f'<text x="{at}" y="{_AXIS + 28 + 19 * row}" class="{kind}">{cell}</text>'

    yield f'<path class="axis" d="M{_LEFT} {_AXIS}H{_RIGHT}M{x(GREEDY)} {_AXIS}v-12"/>'
    yield from column(0, ["Level", "Rating", "Games", "Won"], "soft label")
    for each in report.levels:
        won = f"{each.wins / each.games:.0%}" if each.games else "-"
        yield f'<circle class="level" cx="{x(each.rating)}" cy="{_AXIS}" r="5"/>'
        yield from column(x(each.rating), [each.level, each.rating, each.games, won])
    if ends:
        low = x(least if rating.low is None else rating.low)
        high = x(most if rating.high is None else rating.high)
        middle = (low + high) / 2 if rating.mean is None else x(rating.mean)
        yield f'<path class="interval" d="M{low} 22H{high}V{_AXIS + 10}H{low}z"/>'
        if rating.mean is not None:
            yield f'<path class="mean" d="M{middle} 22V{_AXIS + 10}"/>'
        yield f'<text class="bot" x="{middle}" y="15">{rating}</text>'
    yield f'<text x="{x(GREEDY)}" y="{_AXIS - 17}" class="soft anchor">Greedy</text>'


def _turn(report: RatingReport, turn: TurnLoss) -> str:
    game = Game.from_record(report.records[turn.game])
    before, better = game.at(turn.start), game.at(turn.start)
    for action in turn.better_actions:
        # The real draws may rule out the rest of a line that suited all the sampled ones.
        if action not in better.legal_actions():
            break
        better.apply(action)
    title = f"Game {turn.game}, turn {turn.turn + 1}, as {seat_name(before.turn_player)}"
    figure = "<figure><figcaption><b>{}</b> {}</figcaption>{}</figure>".format
    return (
        f"<section><h3>{title}: lost {turn.lost:.1f} ± {turn.error:.1f} VP</h3><div class='pair'>"
        f"{figure('Played.', _text(turn.played), map_svg(game.at(turn.end)))}"
        f"{figure('Better.', _text(turn.better), map_svg(better))}</div>"
        f"<details><summary>The whole table before the turn</summary>{to_svg(before)}</details>"
        "</section>"
    )
