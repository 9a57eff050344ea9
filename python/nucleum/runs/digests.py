"""Digests of all that decides a run's games, so that one name in its results is one bot."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from statistics import median_low

from nucleum.bots.expert import PlanningBot
from nucleum.bots.specs import BUILT_IN, is_built_in, tidy_spec
from nucleum.editions.tables import compile_tables
from nucleum.engine.expert import load_weights
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.records import RULES_VERSION
from nucleum.runs.bot_files import BotFiles
from nucleum.runs.plan import TABLES, Plan
from nucleum.runs.schedule import Schedule

_TRIAL_GAMES, _TRIAL_MOVES, _TRIAL_BUDGET = 8, 24, 16


def game_digests(game: Game) -> dict[str, str]:
    """Of the game's compiled rules, and of how this engine plays some games from there."""
    trials = [game.playout(_TRIAL_GAMES), game.playout(_TRIAL_GAMES, policy="greedy")]
    played = [(each.scores.tolist(), each.decisions.tolist()) for each in trials]
    return {
        TABLES: _digest(compile_tables(game.ruleset, game.edition.table)),
        "engine": _digest((RULES_VERSION, game.spec_id, played)),
    }


class Machine:
    """What this process plays a plan's games with.

    A release's number is not enough, since anyone can edit a clone and install it.
    """

    def __init__(self, plan: Plan, folder: str | None, import_folders: Sequence[str]) -> None:
        self._plan, self.files = plan, BotFiles(folder, import_folders)
        game = Schedule(plan).start(0)
        self._loaded = game_digests(game)
        for spec in {tidy_spec(bot.spec) for bot in plan.bots if is_built_in(bot.spec)}:
            name = spec.partition(":")[0]
            if BUILT_IN[name].budget:
                self._loaded[f"built-in bot {name}"] = _trial_digest(name, Schedule(plan).start(0))

    def digests(self) -> dict[str, str]:
        """Of the rules, the built-in bots, and the files that the bots' specs lead to."""
        labels = {label for bot in self._plan.bots for label in self.files.of(bot)}
        return self._loaded | file_digests(self.files, labels)

    def check(self, expected: Mapping[str, str]) -> None:
        """Raises `InvalidOptions`, naming the first thing that is not as expected now."""
        check_unchanged(self.files, expected, self._loaded)


def file_digests(files: BotFiles, labels: Iterable[str]) -> dict[str, str]:
    """Of those that exist: a cluster's workers may have a bot that its user's machine lacks."""
    return {label: digest for label in sorted(labels) if (digest := files.digest(label))}


def check_unchanged(
    files: BotFiles, expected: Mapping[str, str], loaded: Mapping[str, str]
) -> None:
    """Compares with what is `loaded` for good, and else with the files as they are now."""
    for label, digest in expected.items():
        if (found := loaded.get(label) or files.digest(label)) != digest:
            raise _differs(label, found)


def merged(known: Mapping[str, str], found: Mapping[str, str]) -> dict[str, str]:
    """Both sets of digests, or `InvalidOptions` if they differ on anything."""
    for label, digest in found.items():
        if known.get(label, digest) != digest:
            raise _differs(label, digest)
    return {**known, **found}


def _differs(label: str, found: str | None) -> InvalidOptions:
    state = "has changed since the run began" if found else "is missing"
    return InvalidOptions(f"the {label} {state}; restore it, or start another run")


def _trial_digest(name: str, game: Game) -> str:
    """Of some moves of a searching bot, and of the shipped weights if it has any."""
    row = BUILT_IN[name]
    bot = row.make(seed=0, **{str(row.budget): median_low(row.choices or [_TRIAL_BUDGET])})
    while not game.is_over and len(game.history) < _TRIAL_MOVES:
        game.apply(bot.choose(game))
    weights = (
        hashlib.sha256(load_weights(None).data).hexdigest()
        if isinstance(bot, PlanningBot)
        else None
    )
    return _digest((game.history, weights))


def _digest(value: object) -> str:
    return hashlib.sha256(str(value).encode()).hexdigest()
