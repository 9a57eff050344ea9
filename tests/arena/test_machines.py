"""A machine that lacks a bot or plays another game gives no result, and bots may use processes."""

import multiprocessing
from pathlib import Path

import msgspec
import pytest

from nucleum import InvalidOptions
from nucleum.arena import run_arena
from nucleum.bots import RandomBot, specs
from nucleum.engine.game import Game
from nucleum.runs.job import Job
from nucleum.runs.plan import ARENA, make_plan
from nucleum.runs.referee import Referee
from nucleum.runs.schedule import Schedule

POOLED = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from neighbour import END

def pick(game):
    return game.legal_actions()[END]

class Bot:
    def __init__(self, method):
        self.method = method

    def choose(self, game):
        if self.method is None:
            return pick(game)
        method, self.method = self.method, None
        with ProcessPoolExecutor(1, get_context(method)) as pool:
            return pool.submit(pick, game).result()
"""


def job_from_afar(*bots, **options):
    """A job as a worker gets it: one that this process has not been checked for."""
    plan = make_plan(ARENA, None, {"max_turns": 30} | options, bots=list(bots), seed=1)
    job = Job.of(plan, on_cluster=True)
    return msgspec.structs.replace(job, token=f"{job.token} elsewhere")


def test_a_worker_with_other_components():
    job = job_from_afar("random", "random")
    other = job_from_afar(
        "random", "random", components={"tiles": {"T50": {"colors": ["wild"] * 2}}}
    )
    assert job.plan.spec_id == other.plan.spec_id
    with pytest.raises(InvalidOptions, match="rules and components has changed"):
        plan = msgspec.structs.replace(other.plan, digests=job.plan.digests)
        Referee(msgspec.structs.replace(job, plan=plan))


def test_a_worker_whose_core_plays_otherwise(monkeypatch):
    job, playout = job_from_afar("random", "random"), Game.playout
    monkeypatch.setattr(Game, "playout", lambda game, n, **given: playout(game, n, 1, **given))
    with pytest.raises(InvalidOptions, match="the engine has changed"):
        Referee(job)


def test_a_worker_with_another_release(monkeypatch):
    job = job_from_afar("random", "random")
    monkeypatch.setattr("nucleum.runs.job.__version__", "0.0.1")
    with pytest.raises(InvalidOptions, match=r"a worker has nucleum 0\.0\.1"):
        Referee(job)


@pytest.mark.parametrize(("bot", "file"), [("own.py:Plain", "own.py"), ("net:weights=w", "w")])
def test_a_worker_with_a_stale_file_or_none(monkeypatch, bot, file):
    row = specs.BuiltIn(lambda seed, weights: RandomBot(seed), files=("weights",))
    monkeypatch.setitem(specs.BUILT_IN, "net", row)
    Path("w").touch()
    job = job_from_afar(bot, "random")
    Path(file).write_text("# An older copy.")
    with pytest.raises(InvalidOptions, match=f"the file {file} has changed"):
        Referee(job)
    Path(file).unlink()
    with pytest.raises(InvalidOptions, match=f"the file {file} is missing"):
        Referee(job)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("absent:Bot", "there is no module absent"),
        ("exec:./absent", "cannot run ./absent"),
        ("late:Imports", "lacks something that it needs: ModuleNotFoundError"),
        ("late:Reads", "lacks something that it needs: FileNotFoundError"),
    ],
)
def test_a_bot_that_is_not_all_there_loses_no_game(bot, cause):
    Path("late.py").write_text(
        "class Imports:\n    def choose(self, game): import absent\n"
        "class Reads:\n    def choose(self, game): open('absent')\n"
    )
    with pytest.raises(InvalidOptions, match=cause):
        Referee(job_from_afar("random", bot)).play(0)


def test_on_the_users_own_machine_a_missing_file_is_the_bots_fault():
    Path("late.py").write_text("class Reads:\n    def choose(self, game): open('absent')")
    assert run_arena(["late:Reads", "random"], 1, seed=1).forfeits[0].kind == "error"


def test_a_bot_that_can_start_here_still_forfeits_if_it_does_not():
    Path("moody.py").write_text(
        "class Bot:\n    def __init__(self, seed): assert seed == 0\n"
        "    def choose(self, game): ..."
    )
    assert run_arena(["moody:Bot", "random"], 1, seed=1).forfeits[0].kind == "error"


def test_a_result_that_these_rules_do_not_give_is_noticed():
    job, replace = job_from_afar("random", "greedy"), msgspec.structs.replace
    result, schedule = Referee(job).play(0).result, Schedule(job.plan)
    first, second = result.seats
    assert schedule.checked_replay(result)
    for change in (
        {"seats": [replace(first, score=first.score + 1), second]},
        {"seats": [replace(first, win=0.25), second]},
        {"actions": result.actions[1:]},
        {"actions": result.actions[:-1]},
    ):
        assert not schedule.checked_replay(replace(result, **change))


def test_a_bots_file_can_use_a_pool_however_it_starts():
    # The name is a library's, and the folder is not among those that Python imports from.
    Path("far").mkdir()
    Path("far/random.py").write_text(POOLED)
    Path("far/neighbour.py").write_text("END = -1")
    bots = [f"far/random.py:Bot:method={each}" for each in multiprocessing.get_all_start_methods()]
    report = run_arena(bots, 1, max_turns=4, time_limit=120)
    assert report.forfeits == [] and all(bot.moves for bot in report.bots.values())
