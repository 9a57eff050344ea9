"""What fixes a rating run beyond its games, and its folder."""

from typing import Annotated, Any

import msgspec

from nucleum.editions.options import whole_number
from nucleum.engine.game import MAX_PLAYOUTS
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.formats.positions import check_format
from nucleum.rating.endgames.suite import SIZE
from nucleum.rating.ladder import suite
from nucleum.runs.entrants import BotSpec, make_entrants
from nucleum.runs.folder import PLAN, RunFolder, plan_data
from nucleum.runs.plan import ARENA, RATING, RATING_VERSION, Plan, make_plan
from nucleum.util.files import convert
from nucleum.util.spelling import shorten

_WIDEST = 400
_MAX_REVIEWS = 1000


class RatingPlan(Plan, frozen=True, kw_only=True):
    """The contents of `_run.json`. The first bot is the one rated, and the levels follow."""

    suite: str
    ladder: tuple[Annotated[int, msgspec.Meta(ge=0, le=10_000)], ...]
    """The rating of each level."""
    precision: int
    puzzles: int
    reviews: int
    review_nodes: int


class RatingFolder(RunFolder):
    """The folder of `nucleum rate`."""

    _results = (*RunFolder._results, "puzzles.jsonl", "reviews.jsonl")

    def _read_plan(self) -> RatingPlan:
        data = plan_data(self.path)
        with naming_file(self.path / PLAN):
            check_format(data, RATING, RATING_VERSION)
            plan = convert(data, RatingPlan)
            if not 0 < len(plan.ladder) == len(plan.bots) - 1:
                raise InvalidData("must have a rating for each bot but the first", "ladder")
            return plan


def make_rating_plan(
    stored: Plan | None, bot: BotSpec | None, seed: int | None, time_limit: float | None, **own: Any
) -> RatingPlan:
    """As `make_plan`. `own` has `games`, `precision`, `puzzles` and `reviews`, or None for each."""

    def chosen(name: str, default: int, lowest: int, highest: int) -> int:
        wish = getattr(stored, name, default) if own[name] is None else own[name]
        return whole_number(name, wish, lowest, highest)

    fields: dict[str, Any] = {
        # Only whole deals are played.
        "games": chosen("games", suite.GAMES, 0, MAX_PLAYOUTS) // 2 * 2,
        "precision": chosen("precision", suite.PRECISION, 1, _WIDEST),
        "puzzles": chosen("puzzles", SIZE, 0, SIZE),
        "reviews": chosen("reviews", suite.REVIEWS, 0, _MAX_REVIEWS),
    }
    shared: dict[str, Any] = {"games": max(fields["games"], 1), "time_limit": time_limit}
    if isinstance(stored, RatingPlan):
        _check_extends(stored, bot, fields)
        plan = make_plan(ARENA, stored, {}, seed=seed, **shared)
        fields |= {name: getattr(stored, name) for name in ("suite", "ladder", "review_nodes")}
    elif bot is None:
        raise InvalidOptions("name the bot, as mine.py:MyBot: there is no run to resume")
    else:
        bots = [bot, *(f"Level {level}=level:{level}" for level in suite.LEVEL_RATINGS)]
        seed = suite.SEED if seed is None else seed
        plan = make_plan(ARENA, None, suite.OPTIONS, bots=bots, players=2, seed=seed, **shared)
        ladder = tuple(suite.LEVEL_RATINGS.values())
        fields |= {"suite": suite.SUITE, "ladder": ladder, "review_nodes": suite.REVIEW_NODES}
    fields |= {"format": RATING, "version": RATING_VERSION}
    return RatingPlan(**msgspec.structs.asdict(plan) | fields)


def _check_extends(stored: RatingPlan, bot: BotSpec | None, fields: dict[str, Any]) -> None:
    was = stored.bots[0]
    if bot is not None and (now := make_entrants([bot])[0]) != was:
        part = "name" if now.spec == was.spec else "spec"
        first, second = (shorten(getattr(each, part), 200) for each in (was, now))
        raise InvalidOptions(f"the run to resume rates {first}, not {second}")
    if fields["precision"] > stored.precision:
        raise InvalidOptions(
            f"the run to resume has precision {stored.precision}, which can only get smaller"
        )
    for name in ("games", "puzzles", "reviews"):
        if fields[name] < (count := getattr(stored, name)):
            raise InvalidOptions(f"the run to resume has {count} {name}, and can only get more")
