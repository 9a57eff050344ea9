"""Both ways of waiting on a bot's pipes give the same lines and keep the same deadlines."""

import sys

import pytest

from nucleum.runs.game_result import Fault
from nucleum.runs.processes import pipes, program, program_cache

LONG = b"x" * 500_000


@pytest.fixture(params=[pipes.SystemPipes, pipes.ThreadedPipes], ids=["system", "threaded"])
def start(request, monkeypatch):
    monkeypatch.setattr(program, "SystemPipes", request.param)
    started = []

    def start(script):
        started.append(program.Program([sys.executable, "-S", "-u", "-c", script], None))
        return started[-1]

    yield start
    for each in started:
        each.kill()


def test_lines_longer_than_a_pipe_and_lines_that_come_early(start):
    bot = start("print(input() + '\\nearly'); input(); print('last'); input(); input()")
    assert [bot.ask(line, 60) for line in (LONG, b"", b"")] == [LONG, b"early", b"last"]


@pytest.mark.parametrize(
    ("script", "line", "seconds", "kind"),
    [
        ("import time; time.sleep(600)", LONG, 0.1, "timeout"),
        ("input(); print('half', end=''); input()", b"", 0.1, "timeout"),
        ("input(); print('half', end='')", b"", 60, "died"),
        ("pass", LONG, 60, "died"),
        ("while True: print('x' * 9999, end='')", b"", 60, "protocol"),
    ],
    ids=["never reads", "half a line", "dies in a line", "dies unasked", "endless line"],
)
def test_a_fault_never_holds_the_caller_up(start, script, line, seconds, kind):
    with pytest.raises(Fault) as caught:
        start(script).ask(line, seconds)
    assert caught.value.kind == kind


def test_a_kept_process_is_closed_once_it_is_idle(start, monkeypatch):
    monkeypatch.setattr(program_cache, "_IDLE_SECONDS", 0.05)
    bot = start("import sys; sys.stdin.read()")
    program_cache.keep(("run", "bot"), bot)
    assert bot.killed.wait(60)
    assert program_cache.take(("run", "bot")) is None
