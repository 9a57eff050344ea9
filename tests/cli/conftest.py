from typing import NamedTuple

import pytest

from nucleum.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def refused(run):
    """Runs a command that must fail with one line and status 2, and gives the line."""

    def refused(*arguments):
        status, out, err = run(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return refused
