"""Records and positions as editors save them and as people type their names."""

import json
import unicodedata
from functools import cache

import pytest

from nucleum import Game, InvalidData, InvalidOptions, load
from nucleum.records import parse_record
from tests.api.games import facts, played

SPELLINGS = {
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "without accents": lambda text: text.replace("ü", "u").replace("ß", "ss"),
    "with e": lambda text: text.replace("ü", "ue"),
    "case and spaces": lambda text: text.replace('"Brüx ', '" BRÜX  ').replace('"Ruhr', '"ruhr'),
}


@cache
def game():
    """It starts from a position, so its record has two."""
    start = played(Game(2, seed=1), steps=300).to_dict()
    assert "Brüx mine" in str(start)
    return played(Game.from_dict(start, seed=2), steps=30)


@pytest.mark.parametrize("respell", SPELLINGS.values(), ids=SPELLINGS)
def test_names_in_a_position(respell):
    clean = json.dumps(game().to_dict(), ensure_ascii=False)
    assert respell(clean) != clean
    assert Game.from_dict(json.loads(respell(clean))).to_dict() == game().to_dict()


@pytest.mark.parametrize("respell", SPELLINGS.values(), ids=SPELLINGS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_names_in_a_record(respell, encoding, tmp_path):
    game().save(path := tmp_path / "game.json")
    path.write_text(respell(path.read_text(encoding="utf-8")), encoding=encoding, newline="\r\n")
    assert facts(load(path)) == facts(game())


def test_a_record_may_leave_out_the_optional_fields(tmp_path):
    game().save(path := tmp_path / "game.json")
    record = json.loads(path.read_bytes())
    del record["position"]["solo"], record["position"]["players"][0]["baron"]
    path.write_text(json.dumps(record))
    assert facts(load(path)) == facts(game())


def test_another_name_is_still_a_fault():
    position = game().to_dict()
    position["board"]["nucleums"] = ["glashuette", "Glasgow"]
    with pytest.raises(InvalidData, match=r"board\.nucleums\[1\].*Glasgow"):
        Game.from_dict(position)


def test_two_spellings_of_one_coal_area_are_a_fault():
    position = game().to_dict()
    position["board"]["coal"]["RUHR"] = {"at_1": 0, "at_2": 0}
    with pytest.raises(InvalidData, match="coal"):
        Game.from_dict(position)


def with_fractions(data):
    return json.loads(json.dumps(data), parse_int=float)


def test_whole_numbers_may_have_a_fraction(tmp_path):
    game().save(path := tmp_path / "game.json")
    path.write_text(json.dumps(with_fractions(json.loads(path.read_bytes()))))
    assert facts(load(path)) == facts(game())
    assert Game.from_dict(with_fractions(game().to_dict())).to_dict() == game().to_dict()
    assert Game(**with_fractions(game().options.to_dict()), seed=2.0).options == game().options
    box = tmp_path / "box.toml"
    box.write_text("revision = 2.0\n[maps.saxony-1-2.cities.Riesa]\nnumber = 60.0\n")
    same = {"revision": 2, "maps": {"saxony-1-2": {"cities": {"Riesa": {"number": 60}}}}}
    assert Game(components=box).options == Game(components=same).options


@pytest.mark.parametrize("seed", [2.5, 2.0**53, float("nan"), float("inf")])
def test_a_float_that_is_no_exact_whole_number_is_refused(seed):
    with pytest.raises(InvalidOptions, match="seed must be a whole number"):
        Game(seed=seed)


def test_an_escaped_colon_does_not_hide_a_repeated_key():
    with pytest.raises(InvalidData, match="the key 'a' twice"):
        parse_record(r'{"a": 1, "a": "\u003a"}')


@pytest.mark.parametrize("key", ["actions", "thaler", "seed"])
def test_a_key_given_twice_is_refused_at_any_depth(key, tmp_path):
    game().save(path := tmp_path / "game.json")
    text = path.read_text(encoding="utf-8").replace(f'"{key}":', f'"{key}": 0, "{key}":', 1)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InvalidData, match=f"the key '{key}' twice"):
        load(path)
