"""Nothing in a ruleset file or in a user's declarations is dropped unnoticed."""

import json
import runpy
from pathlib import Path

import pytest

from nucleum import Game, InvalidData, InvalidOptions, load
from nucleum._core import Rules
from nucleum.cli.ruleset import FORMAT
from nucleum.editions.own_content import content_data, read_content
from nucleum.editions.tables import compile_tables
from nucleum.rules.baron import BaronCard, Rule, Use

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def game():
    return Game(1, expansions=["australia", "eri"], patrons=True)


@pytest.fixture
def tables(game):
    return {"format": FORMAT, **json.loads(compile_tables(game.ruleset, game.edition.table))}


@pytest.fixture
def declarations(game):
    rules, card = game.ruleset, runpy.run_path(str(EXAMPLES / "own_baron.py"))["SUBSIDIZE"]
    things = (*rules.experiments, *rules.contracts, *rules.milestones)
    return content_data((*things, rules.tiles[0], rules.buildings[0], card))


def each_field(data):
    """An object and a key, once for each key, type of object and key that leads to it."""
    found, waiting = {}, [("", data)]
    for outer, value in waiting:
        if isinstance(value, list):
            waiting += [(outer, item) for item in value]
        elif isinstance(value, dict):
            waiting += value.items()
            # The parts of a Baron's rules have one key each, and stand within any other.
            kind = value.get("type", outer if len(value) > 1 else "")
            for key in value:
                found.setdefault((kind, key), (value, key))
    assert len(found) > 100
    return found.values()


def as_floats(data):
    return json.loads(json.dumps(data), parse_int=float)


def test_each_misspelt_field_of_a_ruleset_is_refused_by_name(tables):
    for holder, key in each_field(tables):
        holder[f"{key}_"] = holder.pop(key)
        with pytest.raises(InvalidData, match=f"unknown [a-z]+ `{key}_`|missing field `{key}`"):
            Rules(json.dumps(tables))
        holder[key] = holder.pop(f"{key}_")
    Rules(json.dumps(tables))


@pytest.mark.parametrize("key", ["format", "seats", "title", "reward", "type", "coal", "fact"])
def test_a_repeated_key_of_a_ruleset_is_refused(tables, key):
    text = json.dumps(tables).replace(f'"{key}": ', f'"{key}": null, "{key}": ', 1)
    with pytest.raises(InvalidData, match=f"duplicate field `{key}`"):
        Rules(text)


def test_what_a_ruleset_cannot_play_is_refused(tables):
    with pytest.raises(InvalidData, match="trailing characters"):
        Rules(json.dumps(tables) * 2)
    tables["solo"]["cards"] = [{"type": "BaronCard", "name": "Mine"}]
    with pytest.raises(InvalidData, match=r"solo\.cards"):
        Rules(json.dumps(tables))


def test_a_ruleset_may_have_whole_floats_and_a_byte_order_mark(game, tables):
    rules = Rules("\ufeff" + json.dumps(as_floats(tables)))
    start = rules.start(game.edition, game.options, 1, None)
    assert start.key() == Game.from_options(game.options, 1).key()
    tables["setup"]["thaler"] = 2.5
    with pytest.raises(InvalidData, match=r"setup\.thaler: invalid type: floating point `2\.5`"):
        Rules(json.dumps(tables))


def test_each_misspelt_field_of_a_declaration_is_refused(declarations):
    for holder, key in each_field(declarations):
        holder[f"{key}_"] = holder.pop(key)
        with pytest.raises(InvalidOptions, match=f"unknown field `{key}_`|field `{key}`"):
            read_content(declarations)
        holder[key] = holder.pop(f"{key}_")


def test_a_declaration_may_have_whole_floats(declarations):
    exact = json.dumps(content_data(read_content(declarations)))
    assert json.dumps(content_data(read_content(as_floats(declarations)))) == exact
    more = [BaronCard("Mine", [Rule("VP income", "", Use("VP income") + n)]) for n in (2.0, 2.5)]
    assert Game(1, content=more[0]).options.content[0].rules[0].body.parts[1] == 2
    with pytest.raises(InvalidOptions, match="got `float`"):
        Game(1, content=more[1])


@pytest.mark.parametrize(
    ("written", "message"),
    [('"fee_vp": 1, "fee_vp": 7', "'fee_vp' twice"), ('"fee": 7', "unknown field `fee`")],
)
def test_the_declarations_of_a_record_are_read_as_strictly(tmp_path, written, message):
    Game(1, content=[BaronCard("Mine", fee_vp=7)]).save(path := tmp_path / "game.json")
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace('"fee_vp": 7', '"fee_vp": 7.0'), encoding="utf-8")
    assert load(path).ruleset.solo.fee_vp == 7
    path.write_text(text.replace('"fee_vp": 7', written), encoding="utf-8")
    with pytest.raises(InvalidData, match=message):
        load(path)
