import contextlib
import os
import signal
import subprocess
import sys

import pytest

import nucleum
from tests.api.games import python

COMMAND = [sys.executable, "-m", "nucleum"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def test_the_version():
    assert python("-m", "nucleum", "--version") == f"nucleum {nucleum.__version__}\n"


def test_no_arguments_list_the_commands(run):
    status, out, _ = run()
    assert status == 0
    commands = ("simulate", "replay", "soak", "verify", "components")
    assert all(f"  {name} " in out for name in commands)


def test_components_is_mounted(run, refused):
    assert "stand-in" in run("components").out
    assert "none.toml: cannot be read" in refused("components", "--components", "none.toml")


def test_a_usage_error_is_one_line(refused):
    assert "nucleum simulate --help" in refused("simulate", "--player-count", 2)
    assert "FILE" in refused("replay")
    assert "dance" in refused("dance")


def test_text_from_users_is_neither_markup_nor_escapes(refused):
    assert "[red]a[/b]:smile:\\x1b[2J\\n: cannot" in refused("replay", "[red]a[/b]:smile:\x1b[2J\n")
    assert "\x1b" not in refused("simulate", "--\x1b]0;title\x07")


def test_a_terminal_without_umlauts_still_gets_the_text():
    environment = os.environ | {"PYTHONIOENCODING": "iso8859-5"}
    done = subprocess.run([*COMMAND, "components", "--all"], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")


@posix
def test_a_closed_pipe_ends_quietly():
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([*COMMAND, "simulate", "--games=1"], stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert done.stderr == b""


@posix
def test_ctrl_c_ends_quietly():
    with subprocess.Popen(
        [*COMMAND, "soak", "--games=1000000", "--threads=1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline().startswith(b"Seed")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120) == (b"", b"")
        finally:
            process.kill()
    assert process.returncode == 130


@posix
def test_a_terminal_gets_a_progress_bar_on_standard_error():
    ours, theirs = os.openpty()
    command = [*COMMAND, "simulate", "--games=20", "--json"]
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    shown = b""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as child:
        os.close(theirs)
        # Linux reports the end of a terminal as an error.
        with contextlib.suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
        assert child.stdout.read().startswith(b"{")
    assert b"20/20" in shown
