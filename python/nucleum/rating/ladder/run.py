"""Rates a bot: games against the levels, then puzzles, then a review of some of the games."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from nucleum.arena.tournament.journal import Journal, game_journal
from nucleum.arena.tournament.playing import Runner, add_record, begin_run
from nucleum.errors import InvalidData, InvalidOptions
from nucleum.rating.endgames.suite import puzzles as package_puzzles
from nucleum.rating.ladder.games import LadderGames
from nucleum.rating.ladder.plan import RatingFolder, RatingPlan, make_rating_plan
from nucleum.rating.ladder.puzzles import PuzzleResult, PuzzleResults, try_puzzle
from nucleum.rating.ladder.report import RatingReport
from nucleum.rating.ladder.reviews import GameReview, review_game
from nucleum.rating.ladder.summary import make_report
from nucleum.runs.entrants import BotSpec
from nucleum.runs.plan import RATING
from nucleum.runs.pools import Workers
from nucleum.runs.schedule import Schedule
from nucleum.util.files import StrPath

_Progress = Callable[[int, int, str], object]


def rate(
    bot: BotSpec | None = None,
    *,
    seed: int | None = None,
    precision: int | None = None,
    games: int | None = None,
    puzzles: int | None = None,
    reviews: int | None = None,
    out: StrPath | None = None,
    resume: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    progress: _Progress | None = None,
) -> RatingReport:
    """Rate a bot on the scale where Greedy is 1000, as `nucleum rate` does.

    The arguments that are not listed are those of `run_arena`. As there, a script needs the guard
    `if __name__ == "__main__"`.

    Args:
        bot: Anything that `run_arena` takes as one of its bots.
        seed: Gives fresh deals. Default: the suite's own.
        precision: The games stop once the interval is within so many points of the rating.
            Default: 40.
        games: They stop after so many at the latest, rounded down to whole deals. Default: 1,000.
        puzzles: Only the first so many. Default: all 500.
        reviews: So many games are reviewed for the VP lost a turn. Default: 10.
        progress: Is called with the number done, the number expected, and what it counts:
            "games", "puzzles" or "reviews".
    """
    workers = Workers(jobs, cluster)
    if out is None and resume:
        raise InvalidOptions("resume needs a folder: give out")
    sizes = {"precision": precision, "games": games, "puzzles": puzzles, "reviews": reviews}
    with ExitStack() as stack:
        folder = None if out is None else stack.enter_context(RatingFolder(out, RATING, resume))
        plan = make_rating_plan(folder.stored if folder else None, bot, seed, time_limit, **sizes)
        run = _Run(plan, folder, progress or (lambda *_: None))
        if not (run.is_over and folder and folder.stored):
            with begin_run(workers, plan, folder, run.game_journal) as runner:
                run.play_games(runner)
                run.try_puzzles(runner)
                run.review_games(runner)
        return make_report(plan, run.games, run.puzzles.in_order(), run.reviews)


class _Run:
    """What a run has found so far, beginning with what its folder holds."""

    def __init__(self, plan: RatingPlan, folder: RatingFolder | None, progress: _Progress) -> None:
        self._plan, self._progress = plan, progress
        self._path = path = folder.path if folder else None
        self.games, self.puzzles = LadderGames(plan), PuzzleResults(plan.puzzles)
        self.reviews: dict[int, GameReview] = {}
        self.game_journal = game_journal(path)
        self._puzzle_journal = Journal(path, "puzzle", PuzzleResult, lambda r: (r.puzzle, r))
        self._review_journal = Journal(path, "review", GameReview, lambda r: (r.game, r))
        self.game_journal.read(self.games.add)
        self._puzzle_journal.read(self.puzzles.add)
        self._review_journal.read(self._add_review)

    @property
    def is_over(self) -> bool:
        is_reviewed = self.games.to_review.keys() <= self.reviews.keys()
        return bool(self.games.stop) and is_reviewed and not self.puzzles.missing()

    def play_games(self, runner: Runner) -> None:
        while not self.games.stop:
            self._progress(*self.games.progress(), "games")
            for result in runner.play(self.games.missing()):
                self.games.add(result)
                self._progress(*self.games.progress(), "games")
                if self.games.stop:
                    break

    def try_puzzles(self, runner: Runner) -> None:
        every, work = package_puzzles(), partial(try_puzzle, runner.job)
        with self._puzzle_journal.appending() as append:
            while missing := [every[number] for number in self.puzzles.missing()]:
                self._progress(*self.puzzles.progress(), "puzzles")
                for result, files_read in runner.pool.map(work, missing, ordered=False):
                    runner.note_files(files_read)
                    append(result)
                    self.puzzles.add(result)
                    self._progress(*self.puzzles.progress(), "puzzles")

    def review_games(self, runner: Runner) -> None:
        chosen = self.games.to_review
        work = partial(review_game, runner.job, self._plan.review_nodes)
        missing = [result for number, result in chosen.items() if number not in self.reviews]
        with self._review_journal.appending() as append:
            if missing:
                self._progress(len(self.reviews), len(chosen), "reviews")
            for review in runner.pool.map(work, missing, ordered=False):
                if self._path:
                    add_record(self._path, Schedule(self._plan), chosen[review.game])
                append(review)
                self._add_review(review)
                self._progress(len(self.reviews), len(chosen), "reviews")

    def _add_review(self, review: GameReview) -> None:
        if not self.games.holds(review.game) or any(t.game != review.game for t in review.turns):
            raise InvalidData("reviews no game that games.jsonl holds")
        self.reviews[review.game] = review
