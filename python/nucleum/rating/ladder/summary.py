"""Makes the report from a run's games, puzzles and reviews."""

from collections.abc import Mapping
from statistics import fmean

from nucleum.formats.analysis import costliest
from nucleum.formats.positions import stored_options
from nucleum.rating.endgames.making import BANDS
from nucleum.rating.ladder.games import LadderGames
from nucleum.rating.ladder.plan import RatingPlan
from nucleum.rating.ladder.puzzles import PuzzleResult
from nucleum.rating.ladder.report import LevelResult, RatingReport
from nucleum.rating.ladder.reviews import GameReview, TurnLoss, replayed
from nucleum.runs.reporting import first_forfeits
from nucleum.runs.schedule import Schedule
from nucleum.runs.stand_ins import shared_stand_ins
from nucleum.stats.intervals import Sample


def make_report(
    plan: RatingPlan,
    games: LadderGames,
    puzzles: list[PuzzleResult],
    reviews: Mapping[int, GameReview],
) -> RatingReport:
    """The report on a finished run."""
    turns = [turn for number in games.to_review for turn in reviews[number].turns]
    worst, schedule = costliest(turns), Schedule(plan)
    bands = {band: [each.solved for each in puzzles if each.band == band] for band in BANDS}
    unanswered = [each.forfeit for each in puzzles if each.forfeit]
    lost, interval = _mean_loss(turns)
    return RatingReport(
        suite=plan.suite,
        bot=plan.bots[0].name,
        seed=int(plan.seed),
        options=plan.options,
        rating=games.test.rating(),
        puzzles=fmean(each.solved for each in puzzles) if puzzles else None,
        lost_per_turn=lost,
        games=games.games.total(),
        stopped=games.stop or "budget",
        levels=[
            LevelResult(level, rating, games.games[level], games.wins[level])
            for level, rating in enumerate(plan.ladder, 1)
        ],
        forfeited=games.forfeited,
        forfeits=games.forfeits,
        puzzles_tried=len(puzzles),
        puzzles_by_band={band: fmean(solved) for band, solved in bands.items() if solved},
        puzzles_forfeited=len(unanswered),
        puzzle_forfeits=first_forfeits(unanswered),
        turns_reviewed=len(turns),
        lost_per_turn_interval=interval,
        costliest=worst,
        shared_stand_ins=shared_stand_ins(stored_options(plan.options)),
        records={t.game: replayed(schedule, games.to_review[t.game]).record for t in worst},
    )


def _mean_loss(turns: list[TurnLoss]) -> tuple[float | None, tuple[float, float] | None]:
    """With the game as the interval's unit."""
    # A sample adds up twelfths, so it is given hundredths of a VP.
    sample = Sample()
    for turn in turns:
        sample.add(turn.game, 100 * turn.lost)
    if (found := sample.mean()) is None:
        return None, None
    if found.low is None or found.high is None:
        return found.mean / 100, None
    return found.mean / 100, (max(found.low, 0) / 100, found.high / 100)
