"""Guards against drift. After a deliberate change, run `python -m tests.verify.golden`."""

import json

import pytest

import nucleum
from tests.verify import golden

ENTRIES = json.loads(golden.PERFT.read_text(encoding="utf-8"))

# The oracle stops where the last level but one has more positions than this.
ORACLE_POSITIONS = 150


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda e: f"{e['playthrough']}+{e['after']}")
def test_perft_counts(engine, entry):
    root, counts = golden.perft_root(engine, entry), entry["counts"]
    if engine is not nucleum.Game:
        counts = counts[: 1 + sum(count <= ORACLE_POSITIONS for count in counts)]
    assert [golden.perft(root, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("name", golden.PLAYTHROUGHS)
def test_a_playthrough_goes_as_it_did(engine, name):
    actions = iter(golden.actions_in(name))
    text = golden.transcript(golden.start(engine, name), lambda game: next(actions))
    assert text == golden.path_of(name).read_text(encoding="utf-8")
