"""Any bytes or text give a typed error or a valid game. test_mutations.py changes values."""

import json
import tomllib
import unicodedata
from functools import cache, partial

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nucleum import Game, IllegalAction, load
from nucleum.cli import main
from nucleum.components.export import export_text
from tests.api.games import played
from tests.api.test_mutations import Corpus, check, try_mutants

SCRAPS = [
    *(bytes([byte]) for byte in b"\"'[]{},=.#\n\r\\ -0\0"),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"\xcc\x88", b"\\ud800", b"1e999", b"null"),
    *(b"9" * 5000, b"[" * 5000, b"a." * 5000),
]


def damaged(data, random):
    """Mostly one edit, since more hardly ever leave a file that reads."""
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        at, dropped = random.randrange(len(data) + 1), random.choice((0, 0, 0, 1, 2, 3))
        scrap = random.choice((random.randbytes(random.randint(0, 4)), random.choice(SCRAPS)))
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


@pytest.fixture
def try_damaged(tmp_path):
    """Call it with files' contents, and a function that says whether a path is accepted."""

    def run(originals, accepts, count):
        def attempt(random):
            (path := tmp_path / "file").write_bytes(damaged(random.choice(originals), random))
            return accepts(path)

        try_mutants(attempt, count, fewest=2)

    return run


def test_damaged_records(try_damaged, tmp_path):
    sample().save(tmp_path / "game.json")
    try_damaged([(tmp_path / "game.json").read_bytes()], partial(check, load), 200)


def test_damaged_position_files(try_damaged):
    def shows(path):
        status = main(["show", str(path), "--svg", f"{path}.svg"])
        assert status in (0, 2)
        return status == 0

    try_damaged([json.dumps(sample().to_dict()).encode()], shows, 100)


def test_damaged_component_files(try_damaged):
    starts = partial(check, lambda file: Game(components=file, seed=0))
    try_damaged([entry.encode() for entry in entries()], starts, 100)


def test_corrections_with_other_values():
    def start(data):
        game = Game(
            3, seed=0, components=data, expansions="australia" if "australia" in str(data) else ()
        )
        assert game.to_svg().endswith("</svg>")
        return game

    try_mutants(lambda random: check(start, corrections().mutant(random)), 15, fewest=1)


def is_played(text):
    game = sample().clone()
    try:
        game.apply(text)
    except IllegalAction:
        assert (game.key(), game.history) == (sample().key(), sample().history)
        return False
    assert game.history[-1] == game.parse_action(text) in sample().legal_actions()
    return True


@seed(1)
@settings(deadline=20_000, database=None)
@given(st.text(st.characters()))
def test_any_text_is_an_action_or_refused(text):
    is_played(text)


def test_damaged_action_texts():
    def attempt(random):
        text = sample().action_text(random.choice(sample().legal_actions()))
        return is_played(damaged(text.encode(), random).decode(errors="surrogateescape"))

    try_mutants(attempt, 200, fewest=2)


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
