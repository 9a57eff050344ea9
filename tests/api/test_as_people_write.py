"""Records and positions as editors save them and as people type their names."""

import json
import unicodedata
from functools import cache

import pytest

from nucleum import Game, InvalidData, load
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
