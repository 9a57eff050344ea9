"""What must be the same on every machine that plays a run's games."""

import hashlib
from contextlib import suppress
from pathlib import Path

from nucleum.arena.plan import Plan, release
from nucleum.arena.schedule import Schedule
from nucleum.editions.tables import compile_tables
from nucleum.errors import InvalidOptions
from nucleum.formats.records import RULES_VERSION

_TRIAL_GAMES = 8


def fingerprint(plan: Plan, folder: str | None) -> dict[str, str]:
    """A digest of each thing that decides the plan's games here, under its name in errors.

    A release's number is not enough, since anyone can edit a clone and install it.
    """
    game = Schedule(plan).start(0)
    trials = [game.playout(_TRIAL_GAMES), game.playout(_TRIAL_GAMES, policy="greedy")]
    played = [(each.scores.tolist(), each.decisions.tolist()) for each in trials]
    digests = {
        "rules or components": _digest(compile_tables(game.ruleset, game.edition.table).encode()),
        "engine": _digest(repr((RULES_VERSION, game.spec_id, played)).encode()),
    }
    for bot in plan.bots:
        for path in bot.files(folder):
            # A cluster's workers may have a bot that its user's machine lacks.
            with suppress(OSError):
                digests[f"file {path.name} of the bot {bot.name}"] = _file_digest(path)
    return digests


def check_machine(plan: Plan, folder: str | None, expected: dict[str, str]) -> None:
    """Raises `InvalidOptions` unless this machine plays as the one that gave `expected`."""
    if plan.nucleum != release():
        raise InvalidOptions(f"a worker has nucleum {release()}, not {plan.nucleum}")
    found = fingerprint(plan, folder)
    for name, digest in expected.items():
        if name not in found:
            raise InvalidOptions(f"a worker lacks the {name}")
        if found[name] != digest:
            raise InvalidOptions(f"a worker does not have the same {name} as the run began with")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _file_digest(path: Path) -> str:
    if not path.is_file():
        raise FileNotFoundError
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
