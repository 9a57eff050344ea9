"""A program written against a release keeps working: its names, flags and messages are there."""

import subprocess
import sys
from pkgutil import resolve_name

import pytest

from tests.released import using
from tests.released.fixtures import (
    RELEASES,
    assert_kept,
    command,
    each_case,
    each_release,
    expected,
    output,
)

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def assert_takes(function, parameters, place):
    """Asserts that each call that fitted the released parameters means the same now."""
    signature = using.signature(function)
    now = list(signature.parameters.values())
    for index, (name, kind, _) in enumerate(parameters):
        if kind == "POSITIONAL_OR_KEYWORD":
            assert [(p.name, p.kind.name) for p in now[index : index + 1]] == [(name, kind)], place
        elif kind.startswith("VAR_"):
            assert kind in [p.kind.name for p in now], f"{place} has lost {name}"
    for only_required in (True, False):
        given = [(name, kind) for name, kind, needed in parameters if needed or not only_required]
        try:
            signature.bind(
                *(None for _, kind in given if kind in POSITIONAL),
                **{name: None for name, kind in given if kind == "KEYWORD_ONLY"},
            )
        except TypeError as error:
            pytest.fail(f"{place}: {error}")


@each_case("names")
def test_a_module_has_its_names(release, name, case):
    for module in case["needs"]:
        pytest.importorskip(module)
    module = resolve_name(f"{name}:")
    assert set(case["all"]) <= set(getattr(module, "__all__", ()))
    for path, entry in case["names"].items():
        place = f"{name}:{path}"
        value = resolve_name(place)
        if "parameters" in entry:
            assert_takes(value, entry["parameters"], place)
        if "value" in entry:
            assert_kept(entry["value"], value, place)
        if "same_as" in entry:
            assert value is resolve_name(entry["same_as"]), place
        for base in entry.get("bases", ()):
            assert issubclass(value, resolve_name(base)), f"{place} is no longer a {base}"


@each_release
def test_attributes_need_only_a_bare_import(release):
    # Loading one package can load another, so each path gets a process of its own. Forking saves
    # the time to start Python again.
    script = """
import os, sys
from operator import attrgetter
import nucleum
for path in sys.argv[1:]:
    if not hasattr(os, "fork"):
        attrgetter(path)(nucleum)
    elif os.fork() == 0:
        attrgetter(path)(nucleum)
        os._exit(0)
    elif os.wait()[1]:
        sys.exit(f"nucleum.{path} is gone")
"""
    paths = expected(release, "attributes")
    done = subprocess.run([sys.executable, "-c", script, *paths], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@each_case("commands")
def test_a_command_has_its_flags_and_arguments(release, name, case):
    # With --help the flags are parsed, and nothing is run.
    asking = [*name.split()[1:], "--help"]
    values = [word for flag in case["with_value"] for word in (flag, "1")]
    usage = output(*asking, *values, *case["switches"]).partition("\n\n")[0]
    for flag in case["with_value"]:
        assert command(*asking, flag)[0] == 2, f"{flag} no longer takes a value"
    for flag in case["switches"]:
        assert command(*asking, flag)[0] == 0, f"{flag} now needs a value"
    now, then = using.arguments_in(usage), case["arguments"]
    assert len(now) >= len(then)
    assert now.count("required") <= then.count("required")


@each_release
def test_the_engine_gives_the_same_replies(release):
    case = expected(release, "engine")
    hello, *replies = using.engine_replies([{"command": "hello"}, *case["requests"]])
    assert_kept(case["replies"], replies)
    assert "nucleum" in hello
    for field in ("commands", "bots"):
        assert set(case["hello"][field]) <= set(hello[field])


@each_release
def test_an_external_bot_gets_the_same_messages(release, tmp_path):
    pytest.importorskip("fcntl")
    case = expected(release, "external-bot")
    assert_kept(case["messages"], using.bot_messages(case["options"], tmp_path))


def test_the_first_release_is_among_the_fixtures():
    # Without a folder, every other test here would be skipped in silence.
    assert "0.1.0" in [release.name for release in RELEASES]
