"""The appendix agrees with the code."""

import io
import json
import re
import tomllib

import numpy as np
import pytest

import nucleum
from nucleum.arena import run_selfplay
from nucleum.editions.actions import OBSERVATION_VERSION
from nucleum.protocol.engine import serve
from nucleum.protocol.requests import COMMANDS
from tests.pages import DOCS, ROOT, blocks, prose
from tests.toolkit.variants import VARIANTS, positions

APPENDIX = DOCS / "appendix"
OBSERVATIONS = prose(APPENDIX / "observations.md")


def first_column(header):
    """The names in all tables of the observations' page with this first heading."""
    tables = re.findall(rf"^\| {header} \|.*\n((?:\|.*\n)+)", OBSERVATIONS, re.MULTILINE)
    cells = re.findall(r"^\|([^|]*)\|", "".join(tables), re.MULTILINE)
    return re.findall(r"`(\w+)`", "".join(cells))


def test_every_part_of_an_observation_is_named_and_no_other():
    games = {name: nucleum.Game(**options) for name, options in VARIANTS.items()}
    parts = {part for game in games.values() for part in game.observation_layout}
    assert sorted(first_column("part")) == sorted(parts)
    assert f"version {OBSERVATION_VERSION} " in OBSERVATIONS
    for name in ("2", "4-everything"):
        assert f"{games[name].observation_size:,} " in OBSERVATIONS


@pytest.mark.parametrize("name", ["4-everything", "solo-everything"])
def test_the_kinds_of_step_are_in_order(name):
    kinds = first_column("kinds of step, in order")
    for game in positions(VARIANTS[name] | {"chance": "explicit"}, 1):
        pending = [step["step"] for step in game.to_dict()["pending"]]
        pending = ["effect" if kind == "turbines" else kind for kind in pending]
        counts = game.observe(0)[game.observation_layout["step_counts"]]
        assert counts.tolist() == [pending.count(kind) for kind in kinds]


def test_the_readings_cite_functions_that_exist():
    page = prose(APPENDIX / "rules.md")
    cited = re.findall(r"`([\w/]+\.rs)` `(\w+)`", page)
    assert len(cited) == page.count(".rs`") > 0
    for file, function in cited:
        source = (ROOT / "rust/core/src" / file).read_text(encoding="utf-8")
        assert re.search(rf"\bfn {function}\b", source), (file, function)


def test_the_whole_vocabulary_is_named():
    words = set(re.findall(r"\w+", prose(APPENDIX / "content.md")))
    things = [getattr(nucleum.rules, name) for name in nucleum.rules.__all__]
    declared = [
        t for t in things if getattr(t, "__struct_config__", None) and t.__struct_config__.tag
    ]
    assert {name for t in declared for name in (t.__name__, *t.__struct_fields__)} <= words
    assert {event.name for event in nucleum.rules.Event} <= words


def test_the_conversation_with_the_engine():
    page, replies = (APPENDIX / "protocols.md").read_text(encoding="utf-8"), io.BytesIO()
    serve(io.BytesIO("\n".join(re.findall(r"(?m)^> (.*)", page)).encode()), replies)
    shown = re.findall(r"(?m)^< (.*)", page)
    assert shown and all(f"| `{command}` |" in page for command in COMMANDS)
    for fields, reply in zip(shown, replies.getvalue().splitlines(), strict=True):
        assert json.loads(fields).items() <= json.loads(reply).items()


def test_the_example_of_corrections():
    [example] = blocks(APPENDIX / "components.md", "toml")
    game = nucleum.Game(players=4, components=tomllib.loads(example))
    assert "Neutral 10" not in [building.name for building in game.ruleset.buildings]


def test_the_events_add_up_to_the_barons_vp():
    exec(blocks(APPENDIX / "events.md", "python")[0], names := {"nucleum": nucleum})
    assert names["vp"] == names["game"].players[1].vp > 0


def test_an_observation_is_unpacked_without_the_reader(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_selfplay(["random"], 1, seed=1, out="data", max_turns=4)
    exec(blocks(APPENDIX / "runs.md", "python")[0], names := {})
    first = next(names["data"].batches(1, shuffle=False))
    assert np.array_equal(names["observation"], first["observation"][0])
