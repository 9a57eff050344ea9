"""What fixes the results of a run. A run's folder keeps it."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from nucleum.editions.options import (
    Options,
    flag,
    implies_solo,
    make_options,
    make_seed,
    whole_number,
)
from nucleum.engine.game import MAX_PLAYOUTS, Game
from nucleum.errors import InvalidOptions
from nucleum.formats.positions import stored_options
from nucleum.records import RULES_VERSION
from nucleum.runs.entrants import Entrant, make_entrants
from nucleum.util.spelling import shorten
from nucleum.util.version import __version__

ARENA = "nucleum-arena"
SELFPLAY = "nucleum-selfplay"
RATING = "nucleum-rating"
VERSION = 1
"""The version of an arena's folder, and of the way in which a seed gives any run's games."""
SELFPLAY_VERSION = 2
"""The newest format of a self-play folder."""
RATING_VERSION = 1
"""The newest format of the folder of `nucleum rate`."""

TABLES = "text of the rules and components"
"""The only digest that may differ between two releases that play the same games."""

GAMES = 200
SEQUENTIAL_GAMES = 10_000
ALPHA = 0.05
TIME_LIMIT = 10.0
LONGEST_TIME_LIMIT = 86_400
MAX_SHARD_GAMES = 1000


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    """The contents of `_run.json`, which docs/appendix/runs.md describes."""

    format: str
    version: int
    nucleum: str
    rules: int
    spec_id: str
    bots: tuple[Entrant, ...]
    options: dict[str, Any]
    seed: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,20}\Z")]
    games: int
    time_limit: float
    pick: bool
    """Whether the bots pick Experiments in play, where the options leave that open."""
    records: bool
    shard_games: int | None
    alpha: float | None = None
    """The error rate of the sequential test; None without one."""
    digests: dict[str, str] = {}
    """Of all that decided the games when the run began. Releases up to 0.2.0 kept none."""


def make_plan(kind: str, stored: Plan | None, given: Mapping[str, Any], **overrides: Any) -> Plan:
    """The plan of a new run, or of `stored` if the game's options and the overrides agree with it.

    An override is `players`, `sequential` or a field of the plan. None stands for the default, or
    the stored value.
    """
    overrides = {name: override for name, override in overrides.items() if override is not None}

    def chosen(name: str, default: Any) -> Any:
        return overrides.get(name, getattr(stored, name, default))

    if "bots" in overrides:
        bots = make_entrants(overrides["bots"])
    elif stored is not None:
        bots = stored.bots
    else:
        raise InvalidOptions("name the bots, as greedy,random: there is no run to resume")
    if stored is not None:
        # An option that is newer than the run has the value that it implied then.
        kept = _plain(stored_options(stored.options))
        stored = msgspec.structs.replace(stored, options=kept)
    given = {name: value for name, value in given.items() if value is not None}
    given = {**(stored.options if stored else {}), **given}
    by_bots = len(bots) if kind == ARENA and len(bots) <= 4 else 2
    usual = given.pop("players", 1 if implies_solo(given) else by_bots)
    options = make_options(overrides.get("players", usual), given)
    if options.chance != "sampled":
        raise InvalidOptions("chance must be 'sampled': bots do not make the draws")
    alpha = _alpha(overrides.get("sequential"), chosen("alpha", None), len(bots))
    seated = min(len(bots), options.players)
    deal = math.comb(len(bots), seated) * seated if kind == ARENA else 1
    # Only whole deals are fair to every bot, and only two or more give intervals.
    usual_games = max(-(-(SEQUENTIAL_GAMES if alpha else GAMES) // deal), 2) * deal
    games = whole_number("games", chosen("games", usual_games), 1, MAX_PLAYOUTS)
    # Enough shards to keep every core busy in a short run.
    shard_games = chosen("shard_games", min(-(-games // 32), 100))
    plan = Plan(
        format=kind,
        version=VERSION,
        nucleum=__version__,
        rules=RULES_VERSION,
        spec_id=Game.from_options(options, 0, None).spec_id,
        bots=bots,
        options=_plain(options),
        seed=str(make_seed(overrides.get("seed", stored and int(stored.seed)))),
        games=games,
        time_limit=_seconds(chosen("time_limit", TIME_LIMIT)),
        pick=bool(chosen("pick", kind == SELFPLAY)),
        records=bool(chosen("records", False)),
        shard_games=None
        if kind == ARENA
        else whole_number("shard_games", shard_games, 1, MAX_SHARD_GAMES),
        alpha=alpha,
        digests=_kept_digests(stored),
    )
    if plan.pick and kind == ARENA and options.experiments is not None:
        raise InvalidOptions(
            "Experiments are either picked or given: leave out pick or experiments"
        )
    if stored is not None:
        _check_same(plan, stored)
    return plan


def _plain(options: Options) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(options.to_dict()), type=dict[str, Any])


def _kept_digests(stored: Plan | None) -> dict[str, str]:
    if stored is None:
        return {}
    upgraded = stored.nucleum != __version__
    return {name: each for name, each in stored.digests.items() if name != TABLES or not upgraded}


def _seconds(value: object) -> float:
    if isinstance(value, int | float) and 0 < value <= LONGEST_TIME_LIMIT:
        return float(value)
    raise InvalidOptions(f"time_limit must be above 0 and at most {LONGEST_TIME_LIMIT} seconds")


def _alpha(sequential: object, alpha: object, bots: int) -> float | None:
    if not (alpha is not None if sequential is None else flag("sequential", sequential)):
        if alpha is not None:
            raise InvalidOptions("a run with an alpha is sequential")
        return None
    if bots != 2:
        raise InvalidOptions(f"a sequential test compares 2 bots, not {bots}")
    alpha = ALPHA if alpha is None else alpha
    if isinstance(alpha, float) and 1e-12 <= alpha <= 0.5:
        return alpha
    raise InvalidOptions(f"alpha must be from 1e-12 to 0.5, not {shorten(repr(alpha))}")


def _check_same(plan: Plan, stored: Plan) -> None:
    def terms(each: Plan) -> dict[str, object]:
        names = [
            bot.spec if bot.name == bot.spec else f"{bot.name}={bot.spec}" for bot in each.bots
        ]
        fixed = ("seed", "time_limit", "pick", "shard_games", "alpha", "rules", "spec_id")
        return {"bots": ",".join(names), **each.options, **{n: getattr(each, n) for n in fixed}}

    if plan.alpha and not stored.alpha:
        raise InvalidOptions("the run to resume is not sequential")
    now = terms(plan)
    for name, value in terms(stored).items():
        if now.get(name) != value:
            was, wanted = (shorten(str(each), 200) for each in (value, now.get(name)))
            raise InvalidOptions(f"the run to resume has {name} {was}, not {wanted}")
    if plan.games < stored.games:
        raise InvalidOptions(f"the run to resume has {stored.games} games, and can only get more")
