import numpy as np
import pytest
import safetensors.numpy
from safetensors import safe_open

from nucleum import Game, InvalidData
from nucleum.bots import ExpertBot, make_bot
from nucleum.engine.expert import SHIPPED, feature_names, load_weights
from nucleum.learning.training import weights
from tests.expert.games import finish, greedy_game, start_of_turn

DATA = SHIPPED.read_bytes()


def edited(notes=(), **arrays):
    with safe_open(SHIPPED, "numpy") as file:
        notes = file.metadata() | dict(notes)
    arrays = {name.replace("_", "."): array for name, array in arrays.items()}
    arrays = safetensors.numpy.load(DATA) | arrays
    return safetensors.numpy.save({k: v for k, v in arrays.items() if v is not None}, notes)


def test_the_shipped_weights_are_small():
    assert len(DATA) < 5_000_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no whole safetensors file"),
        (DATA[:-1], "no whole safetensors file"),
        (DATA[:-400] + bytes([DATA[-400] ^ 1]) + DATA[-399:], "checksum differs"),
        (safetensors.numpy.save({"x": np.zeros(3)}), "not weights of the format"),
        (edited({"format": "nucleum-expert 3"}), "not weights of the format"),
        (edited({"format": "nucleum-expert 1"}), "checksum differs"),
        (edited(logit_weight=None), "logit.weight: is missing"),
        (edited(out_weight=None), "out.weight: is missing"),
        (edited(out_weight=np.zeros(3, "f4")), r"out.weight: must be float32 of shape \[32\]"),
        (edited(out_weight=np.zeros(32, "f8")), "out.weight: must be float32"),
        (edited(out_weight=np.full(32, np.nan, "f4")), "a weight is no number"),
        (edited(first_bias=np.zeros(65, "f4")), "a multiple of 64 units"),
        (bytes(5 * 2**20), "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file(data, cause, tmp_path):
    (path := tmp_path / "w.safetensors").write_bytes(data)
    with pytest.raises(InvalidData, match=cause) as caught:
        ExpertBot(weights=path)
    assert caught.value.file == str(path)


def test_a_feature_that_this_release_lacks(monkeypatch):
    arrays = weights.unpack(load_weights(None))
    monkeypatch.setattr(weights, "feature_names", lambda: ("moon.phase", *feature_names()[1:]))
    with pytest.raises(InvalidData, match=r"moon\.phase.*no feature of this release"):
        weights.pack(arrays)


def test_a_file_may_leave_out_features_and_order_them_freely(monkeypatch):
    arrays, game = weights.unpack(load_weights(None)), start_of_turn(greedy_game(), 20)
    for name in weights.BY_FEATURE:
        arrays[name][-30:] = 0
    whole = weights.pack(arrays)
    monkeypatch.setattr(weights, "feature_names", lambda: feature_names()[:-30][::-1])
    partial = weights.pack(arrays | {name: arrays[name][:-30][::-1] for name in weights.BY_FEATURE})
    assert partial.forecast(game) == whole.forecast(game)


def test_a_spec_names_a_file(tmp_path):
    (path := tmp_path / "blank.safetensors").write_bytes(weights.blank(64).data)
    bots = make_bot(f"expert:9:weights={path}", 1), ExpertBot(9, 1, weights=path), ExpertBot(9, 1)
    named, given, shipped = (finish(Game(seed=1, max_turns=12), bot).history for bot in bots)
    assert named == given != shipped
