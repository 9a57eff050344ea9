import json

import pytest

from nucleum import Game, InvalidData, records
from tests.api.games import facts, played


@pytest.fixture
def path(tmp_path):
    played(Game(2, seed=1), steps=40).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def edit(path, change):
    record = json.loads(path.read_bytes())
    change(record)
    path.write_text(json.dumps(record))


def refusal(engine, path):
    before = path.read_bytes()
    with pytest.raises(InvalidData) as caught:
        engine.load(path)
    assert caught.value.file == str(path)
    assert path.read_bytes() == before
    return str(caught.value)


TAMPERING = [
    (lambda r: r["actions"].insert(0, "recharge"), "actions[0]: 'recharge' is not legal"),
    (lambda r: r["actions"].insert(1, r["actions"][0]), "actions[1]: 'draw T"),
    (lambda r: r["actions"].insert(3, "win"), "actions[3]: there is no action 'win'"),
    (lambda r: r["actions"].insert(3, 7), "actions[3]: Expected `str`"),
    (lambda r: r["actions"].pop(), "is not what the actions lead to"),
    (lambda r: r["position"]["players"][1].update(vp=69), "position.players[1].vp: is not what"),
    (lambda r: r["options"].update(players=9), "options: players must be"),
    (lambda r: r["options"].update(beginner=True), "position"),
    (lambda r: r["options"].update(components="box.toml"), "options.components: Expected"),
    (lambda r: r["luck"].update(seed=str(2**64)), "luck.seed: must be below"),
    (lambda r: r.update(start={}), "start: Object missing required field"),
    (lambda r: r.update(format="nucleum-position"), 'format: must be "nucleum-record"'),
    (lambda r: r.update(version=99), "version: is newer"),
    (lambda r: r.update(rules=99), "rules: is newer"),
    (lambda r: r.update(comment="hello"), "unknown field `comment`"),
    (lambda r: r.pop("luck"), "missing required field `luck`"),
    (lambda r: r.update(actions=["done"] * 100_001), "limit of 100,000 actions"),
    (lambda r: r["position"].update(phase="x" * 2**20), "position: is larger than the limit"),
]


@pytest.mark.parametrize(("change", "cause"), TAMPERING, ids=[cause for _, cause in TAMPERING])
def test_a_tampered_record(engine, path, change, cause):
    edit(path, change)
    assert cause in refusal(engine, path)


DAMAGE = {
    "empty": (lambda data: b"", "not a complete JSON document"),
    "truncated": (lambda data: data[: len(data) // 2], "not a complete JSON document"),
    "oversized": (lambda data: data + b" " * 2**24, "larger than the limit of 16 MiB"),
    "a list": (lambda data: b"[" + data + b"]", "must be a JSON object"),
    "deep": (lambda data: b"[" * 100_000, "nests deeper"),
    "nested": (lambda data: data.replace(b"null", b"[" * 40 + b"]" * 40), "nests deeper"),
    "binary": (lambda data: b"\x80\x81" + data, "not UTF-8"),
    "long number": (lambda data: data.replace(b'"rules": ', b'"rules": ' + b"9" * 5000), "range"),
}


@pytest.mark.parametrize(("damage", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file(engine, path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    assert cause in refusal(engine, path)


def test_a_missing_file(engine, tmp_path):
    with pytest.raises(InvalidData, match=r"none\.json: cannot be read"):
        engine.load(tmp_path / "none.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_still_loads(path, encoding):
    expected = facts(Game.load(path))
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert facts(Game.load(path)) == expected


def test_an_older_record_that_still_replays_keeps_its_history(engine, path, monkeypatch):
    monkeypatch.setattr(records, "RULES_VERSION", records.RULES_VERSION + 1)
    assert len(engine.load(path).history) == 40


def test_an_older_record_that_does_not_opens_at_its_last_position(engine, path, monkeypatch):
    position = engine.load(path).to_dict()
    edit(path, lambda record: record["actions"].insert(30, "an action of old"))
    monkeypatch.setattr(records, "RULES_VERSION", records.RULES_VERSION + 1)
    with pytest.warns(records.OutdatedRecord, match="no longer replays"):
        game = engine.load(path)
    assert (game.to_dict(), game.history) == (position, [])
    assert records.read_record(path).actions[30] == "an action of old"
