"""Runs a test once on each engine, and reports the tests that lack Chromium or Node."""

import os
import shutil
import signal
import sys
from functools import partial

import pytest

pytest.register_assert_rewrite("tests.scenario")

# Programs that pip cannot install, with their Debian packages.
PROGRAMS = {"Chromium": "chromium fonts-liberation", "Node": "nodejs"}


def pytest_configure():
    # A background job inherits an ignored SIGINT, and so would the commands under test.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_runtest_setup(item):
    if "node_example" in item.name and not shutil.which("node"):
        pytest.skip("needs Node on the PATH")


def lacks(report, program):
    return report.skipped and f"needs {program} on the PATH" in str(report.longrepr)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if os.environ.get("CI") == "true" and any(lacks(report, name) for name in PROGRAMS):
        report.outcome, report.longrepr = "failed", f"CI may not skip this. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    for program, packages in PROGRAMS.items():
        if tests := sorted(report.nodeid for report in skipped if lacks(report, program)):
            terminalreporter.section(f"{len(tests)} skipped for lack of {program}", yellow=True)
            terminalreporter.line("\n".join(tests))
            terminalreporter.line(f"Put {program} on the PATH. On Debian: apt install {packages}")


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Loading a bot's file adds its folder, where a later test would find the wrong modules."""
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.fixture(params=["core", "oracle"])
def engine(request):
    """The `Game` class of one engine."""
    if request.param == "core":
        from nucleum import Game
    else:
        from nucleum.oracle import Game
    return Game


@pytest.fixture
def scenario(engine):
    """Call it with a game's options to get a blank `Scenario` on that engine."""
    from tests.scenario import Scenario

    return partial(Scenario, engine)
