import pytest

from nucleum import InvalidData, InvalidOptions
from nucleum.bots.arguments import read_arguments
from nucleum.hosting.seating import parse_seats, recall, remember

UNQUOTED = [
    "a.py:Net:layers=[64,64]",
    'a.py:Net:x={"a":[1,"],"],"b":2}:y="c,\\"d"',
    "[old/a.py:Net",
    "C:\\bots\\a.py:Net",
]


@pytest.mark.parametrize("spec", UNQUOTED)
def test_seats_joined_by_plain_commas_are_read(tmp_path, spec):
    (tmp_path / "g.json.seats").write_text(f"{spec},human,{spec}\n")
    assert recall(tmp_path / "g.json", 3, [spec]) == [spec, "human", spec]


@pytest.mark.parametrize("spec", [*UNQUOTED, "a,b/c.py:Net", "a.py:Net:x=a,b", '"a".py:Net'])
def test_any_spec_is_remembered(tmp_path, spec):
    remember(tmp_path / "g.json", [spec, "human", spec])
    assert recall(tmp_path / "g.json", 3, [spec]) == [spec, "human", spec]


def test_unfinished_json_stays_one_spec():
    assert parse_seats("me, a.py:Net:x=[1,2") == ["human", "a.py:Net:x=[1,2"]


@pytest.mark.parametrize(
    ("text", "cause"), [("human", "must name 2 seats"), ("human,a.py:Net", "not 'a.py:Net'")]
)
def test_a_refusal_names_its_cause(tmp_path, text, cause):
    (tmp_path / "g.json.seats").write_text(text)
    with pytest.raises(InvalidData, match=cause):
        recall(tmp_path / "g.json", 2)


def test_a_value_keeps_its_floats_and_has_no_key_twice():
    assert repr(read_arguments(":x=[1.0,2]")) == "{'x': [1.0, 2]}"
    with pytest.raises(InvalidOptions, match="'a' twice"):
        read_arguments(':x={"a":1,"a":2}')
