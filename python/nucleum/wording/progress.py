"""How near the end is, and how each part of a score arises."""

from collections.abc import Iterator, Sequence

from nucleum.editions.index import Index
from nucleum.formats.progress import EndProgress, ScoreSource
from nucleum.formats.views import Board, Player
from nucleum.rules.fixed import KINGS_DAYS
from nucleum.util.text import counted
from nucleum.wording.amounts import UNITS, amount_words
from nucleum.wording.components import end_conditions, milestone_count, power_words

_TIMES = "\N{MULTIPLICATION SIGN}"
_BARONS_END = "Every Baron has recharged three times, which is enough by itself"

_CAUSES = {
    "setup": "At the start",
    "income": "VP income at Recharges",
    "income_overflow": "Income steps beyond the end of a track",
    "kings_day": "King's Day",
    "end_condition": "End conditions met",
    "technology": "Technologies, or VP in place of them",
    "patron": "The Patron",
    "fee": "Fees for Turbines",
    "fulfill": "Fulfilled Contracts",
    "contract": "Contract actions",
    "energize": "Energizing",
    "recharge": "Rewards of Milestone markers",
    "railway": "Railways",
    "inauguration": "Finished lines",
    "subsidize": "Subsidizing",
    "urbanize": "Urbanizing",
    "industrialize": "Industrializing",
}


def end_progress(index: Index, players: Sequence[Player], board: Board) -> list[EndProgress]:
    """Each end condition of the game with its count."""
    words = end_conditions(index.ruleset) | {"barons": _BARONS_END}
    counts = list(_counts(index, players, board))
    met = {*board.end_conditions, *(name for name, n, *_ in counts if name == "barons" and not n)}
    return [
        EndProgress(name, name in met, missing, seat, words[name], text)
        for name, missing, seat, text in counts
    ]


def _counts(
    index: Index, players: Sequence[Player], board: Board
) -> Iterator[tuple[str, int, int | None, str]]:
    solo, contracts = index.ruleset.solo, board.silver_left + board.gold_left
    barons = solo.barons if solo else 0
    people = players[: len(players) - barons]
    yield "tiles", board.tiles_left, None, f"{counted(board.tiles_left, 'tile')} left"
    yield "contracts", contracts, None, f"{counted(contracts, 'Contract')} left"

    recharging = players[len(people) :] or people
    have = sum(min(KINGS_DAYS, player.recharges) for player in recharging)
    need = KINGS_DAYS * len(recharging)
    yield "barons" if solo else "recharges", need - have, None, f"{have} of {need} Recharges"

    boards = [(p, index.experiments[p.experiment].technologies) for p in people if p.experiment]
    if boards:
        player, every = min(boards, key=lambda pair: len(pair[1]) - len(pair[0].technologies))
        have, need = len(player.technologies), len(every)
        yield "technologies", need - have, player.seat, f"{have} of {need} Technologies"
    else:
        least = min(len(experiment.technologies) for experiment in index.experiments.values())
        yield "technologies", least, None, f"0 of {least} Technologies"

    player = max(players if solo and solo.reaches_flag else people, key=lambda each: each.vp)
    yield "vp", max(0, board.flag - player.vp), player.seat, f"{player.vp} of {board.flag} VP"


def source_words(index: Index, source: ScoreSource) -> str:
    """The `text` of a source, from its other fields."""
    count, each = source.count or 0, source.each
    match source:
        case ScoreSource(row="track"):
            return _CAUSES.get(str(source.cause), "Other rewards")
        case ScoreSource(milestone=str(name)):
            words = f"{milestone_count(index.milestones[name])}: {count} {_TIMES} {each} VP"
            marker = "Final marker" if source.last else "Marker"
            return f"{marker} on {source.space}, for {words}" if source.space else f"For {words}"
        case ScoreSource(row="goals", technology=name):
            goal = power_words(index.technologies[name].effect) if name else "A goal"
            return f"{goal}; the count is {count}"
        case ScoreSource(row="leftovers"):
            held = [(getattr(source, unit), unit) for unit in ("uranium", "workers", "thaler")]
            return ", ".join(amount_words(*pair) for pair in held if pair[0]) or "Nothing is left"
        case ScoreSource(building=str(name)):
            times = f": {count} {_TIMES} {each} VP" * (count != 1)
            return f"{name} on {source.site}{times}"
        case ScoreSource(track=str(track)):
            name = UNITS[f"{track.removesuffix('s')}_income"][0]
            return f"{name} marker on step {count}"
        case ScoreSource(row="penalty"):
            return f"{counted(count, 'marker')} on space 0"
    return "The bid in the auction" if source.row == "auction" else "Kept off the VP track"
