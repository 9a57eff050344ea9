"""A stored run goes on as it began, or names what differs."""

import json

import pytest

from nucleum import InvalidOptions
from nucleum.engine.expert import SHIPPED
from nucleum.learning.training import games, train
from nucleum.learning.training.config import variants_for
from nucleum.learning.training.weights import blank
from tests.api.games import python
from tests.released.fixtures import RELEASES, unpack

FOLDER = "Run: A\u3000b"
# JAX warns of any later fork, so whatever learns runs in a process of its own.
TWO_CALLS = """
import gc, sys
from nucleum.cli import main
from nucleum.learning.training import train
from nucleum.learning.training.window import Window

flags = "--start expert --expansion eri --games 4 --nodes 2 --max-turns 4 --revision 1 --seed 1"
assert main(["train", "--out", sys.argv[1], "--generations", "1", *flags.split()]) == 0
gc.disable()
some = {"start": "expert", "players": 2, "max_turns": 4, "seed": 1}
assert len(train(sys.argv[1], resume=True, generations=1, **some)) == 2
print("windows:", sum(type(each) is Window for each in gc.get_objects()))
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A run's folder, and what making and resuming it printed."""
    folder = tmp_path_factory.mktemp("training") / FOLDER
    return folder, python("-c", TWO_CALLS, str(folder))


def test_the_window_is_freed_on_return(trained):
    assert "windows: 0" in trained[1]


def test_the_reports_say_that_they_rest_on_stand_ins(trained):
    folder, printed = trained
    assert "stand-ins" in printed
    assert "stand-ins" in (folder / "strength.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": 2, "units": 64}, "another seed and other units"),
        ({"players": 3}, r"other options \(players\)"),
        ({"every_variant": True}, r"\(every_variant\)"),
        ({"patrons": True, "revision": 2}, r"\(patrons, revision\)"),
        ({"expansions": ()}, r"\(expansions\)"),
    ],
)
def test_an_argument_that_differs_is_named_and_changes_nothing(trained, arguments, cause):
    before = (trained[0] / "checkpoint.json").read_bytes()
    with pytest.raises(InvalidOptions, match=cause):
        train(trained[0], resume=True, **arguments)
    assert (trained[0] / "checkpoint.json").read_bytes() == before


def test_other_weights_to_start_from_are_refused(trained, tmp_path):
    (tmp_path / "other").write_bytes(blank(64).data)
    with pytest.raises(InvalidOptions, match="another start"):
        train(trained[0], resume=True, start=tmp_path / "other")
    old = unpack(RELEASES[1] / "training" / "from-nothing", tmp_path)
    with pytest.raises(InvalidOptions, match="no record of its start"):
        train(old, resume=True, start=SHIPPED)


def test_resuming_names_each_digest_that_differs(trained, tmp_path):
    stored = (trained[0] / "checkpoint.json").read_text()
    names = json.loads(stored)["digests"][0]
    assert len(names) >= 2
    for name, digest in names.items():
        (tmp_path / "checkpoint.json").write_text(stored.replace(digest, "0"))
        with pytest.raises(InvalidOptions, match=name):
            train(tmp_path, resume=True)
    (tmp_path / "checkpoint.json").write_text(stored.replace('"revision": 1', '"revision": 2'))
    with pytest.raises(InvalidOptions, match="rules"):
        train(tmp_path, resume=True)


def test_a_worker_names_each_digest_that_differs():
    (task,) = games.tasks(variants_for(2, False, {}), 4, 1, (blank(64),) * 2, (1, 1))
    assert "expert's search" in task.digests
    for name in task.digests:
        with pytest.raises(InvalidOptions, match=f"a worker .* {name}"):
            games.play(task._replace(digests=task.digests | {name: "0"}))
