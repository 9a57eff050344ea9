"""Any bytes or text give a typed error or a valid game. test_mutations.py changes values."""

import json
import tomllib
import unicodedata
from functools import cache

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nucleum import Game, IllegalAction, load
from nucleum.cli import main
from nucleum.components.export import export_text
from tests.api.games import played
from tests.api.test_mutations import Corpus, check

# The deadline is what catches a hang: a good run takes milliseconds.
SETTINGS = settings(max_examples=100, deadline=20_000, database=None)
RANDOM = st.randoms(use_true_random=True)
SCRAPS = st.binary(max_size=4) | st.sampled_from(
    [
        *(bytes([byte]) for byte in b"\"'[]{},=.#\n\r\\ -0\0"),
        *(b"\xff\xfe", b"\xef\xbb\xbf", b"\xcc\x88", b"\\ud800", b"1e999", b"null"),
        *(b"9" * 5000, b"[" * 5000, b"a." * 5000),
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 3), SCRAPS), min_size=1, max_size=3)


def damaged(data, edits, random):
    for dropped, scrap in edits:
        at = random.randrange(len(data) + 1)
        data = data[:at] + scrap + data[at + dropped :]
    return data


@cache
def sample():
    return played(Game(2, seed=1, expansions=("australia", "eri"), patrons=True), steps=40)


@cache
def entries():
    return [
        text
        for text in export_text(1, ["base", "australia", "eri"], True).split("\n\n")
        if text[0] == "["
    ]


@cache
def corrections():
    # Three tables, so that three deletions always find something.
    empty = {"tiles": {}, "buildings": {}, "logic_cards": {}}
    return Corpus([empty | tomllib.loads(text) for text in entries()])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "file"


@seed(1)
@SETTINGS
@given(edits=EDITS, random=RANDOM)
def test_damaged_records(path, edits, random):
    sample().save(path)
    path.write_bytes(damaged(path.read_bytes(), edits, random))
    check(load, path)


@seed(1)
@settings(SETTINGS, max_examples=60)
@given(edits=EDITS, random=RANDOM)
def test_damaged_position_files(path, edits, random):
    path.write_bytes(damaged(json.dumps(sample().to_dict()).encode(), edits, random))
    assert main(["show", str(path), "--svg", f"{path}.svg"]) in (0, 2)


@seed(1)
@SETTINGS
@given(edits=EDITS, random=RANDOM)
def test_damaged_component_files(path, edits, random):
    path.write_bytes(damaged(random.choice(entries()).encode(), edits, random))
    check(lambda file: Game(components=file, seed=0), path)


@seed(1)
@settings(SETTINGS, max_examples=15)
@given(random=RANDOM)
def test_corrections_with_other_values(random):
    def start(data):
        game = Game(
            3, seed=0, components=data, expansions="australia" if "australia" in str(data) else ()
        )
        assert game.to_svg().endswith("</svg>")
        return game

    check(start, corrections().mutant(random))


@seed(1)
@SETTINGS
@given(text=st.text(st.characters()), edits=EDITS, random=RANDOM)
def test_any_text_is_an_action_or_refused(text, edits, random):
    near = sample().action_text(random.choice(sample().legal_actions())).encode()
    for typed in (text, damaged(near, edits, random).decode(errors="surrogateescape")):
        game = sample().clone()
        try:
            game.apply(typed)
        except IllegalAction:
            assert (game.key(), game.history) == (sample().key(), sample().history)
        else:
            assert game.history[-1] == game.parse_action(typed) in sample().legal_actions()


def test_every_action_parses_as_people_type_it():
    game = Game(4)
    for action in game.edition.table.actions:
        spaced = f" \t{action.text.upper().replace(' ', '  ')}\xa0\r\n"
        for typed in (
            spaced,
            unicodedata.normalize("NFD", action.text),
            action.text.replace("ü", "ue"),
        ):
            assert game.parse_action(typed) == action.id
