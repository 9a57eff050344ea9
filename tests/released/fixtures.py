"""Finds each release's fixtures, and compares what they hold with what the package gives now."""

import dataclasses
import gzip
import io
import json
from collections.abc import Mapping, Sequence, Set
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from nucleum.cli import main
from tests.released.breaks import without_breaks

HERE = Path(__file__).parent
RELEASES = sorted(path for path in HERE.glob("[0-9]*") if path.is_dir())
ANY = "<any>"
"""Stands for a value that must be there, but may change."""

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def read(path):
    """The bytes of a fixture, which may be stored with gzip."""
    if path.exists():
        return path.read_bytes()
    return gzip.decompress(path.with_name(path.name + ".gz").read_bytes())


@cache
def expected(release, topic):
    """What a release pinned under a topic: nothing, if the topic is newer than the release."""
    path = release / "expected" / f"{topic}.json.gz"
    pinned = json.loads(read(path.with_suffix(""))) if path.exists() else {}
    return without_breaks(pinned, f"{release.name}/{topic}")


def each_case(topic):
    """Runs a test with the `release`, `name` and `case` of everything stored under a topic."""
    cases = [
        pytest.param(release, name, case, id=f"{release.name}-{name}")
        for release in RELEASES
        for name, case in expected(release, topic).items()
    ]
    return pytest.mark.parametrize(("release", "name", "case"), cases)


def unpack(path, folder):
    """Copies a stored file or folder into `folder`, as the release wrote it."""
    target = folder / path.name
    if path.is_dir():
        target.mkdir()
        for inner in path.iterdir():
            unpack(inner.with_name(inner.name.removesuffix(".gz")), target)
    else:
        target.write_bytes(read(path))
    return target


def command(*arguments, typed=""):
    """The exit status and the output of a `nucleum` command."""
    out, stdin = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (b"", typed.encode()))
    with redirect_stdout(out), redirect_stderr(io.StringIO()), patch("sys.stdin", stdin):
        status = main([str(argument) for argument in arguments])
    out.flush()
    return status, out.buffer.getvalue().decode()


def output(*arguments, typed=""):
    status, text = command(*arguments, typed=typed)
    assert status == 0, f"nucleum {arguments} ended with status {status}"
    return text


def plain(value, free=()):
    """A value as JSON-ready data, with `ANY` in each field that `free` names."""
    value = _simplified(value)
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "__struct_fields__"):
        value = {name: getattr(value, name) for name in value.__struct_fields__ if name[0] != "_"}
    if isinstance(value, Mapping):
        return {str(key): ANY if key in free else plain(item, free) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item, free) for item in value]
    return value


def assert_kept(then, now, place="value"):
    """Asserts that `now` holds all of the data `then`. It may have gained keys or attributes."""
    now = _simplified(now)
    if isinstance(then, dict):
        items = {str(key): item for key, item in now.items()} if isinstance(now, Mapping) else None
        for key, item in then.items():
            assert hasattr(now, key) if items is None else key in items, f"{place}.{key} is gone"
            assert_kept(item, getattr(now, key) if items is None else items[key], f"{place}.{key}")
    elif isinstance(then, list):
        assert isinstance(now, list), f"{place} was a list, and is {now!r}"
        assert len(now) == len(then), f"{place} had {len(then)} items, and has {len(now)}"
        for index, item in enumerate(then):
            assert_kept(item, now[index], f"{place}[{index}]")
    elif then != ANY:
        # Statistics may come from another library, and so differ in their last digits.
        wanted = pytest.approx(then, rel=1e-4, abs=1e-6) if isinstance(then, float) else then
        if isinstance(then, float) and place.endswith((".score.low", ".score.high")):
            # Release 0.1.0 took Student's t from a series that is off by up to 0.11%.
            wanted = pytest.approx(then, abs=0.05)
        assert now == wanted, f"{place} was {then!r}, and is {now!r}"


def _simplified(value):
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, slice):
        return [value.start, value.stop]
    if isinstance(value, Set):
        return sorted(value, key=repr)
    if isinstance(value, Sequence) and not isinstance(value, str):
        return list(value)
    return value
