"""What users stored with a release opens whole, and goes on as it would have."""

import json
import pickle
from pkgutil import resolve_name

import pytest

import nucleum
from nucleum import _core
from nucleum.bots import ExpertBot
from nucleum.learning.training import train
from tests.released import using
from tests.released.fixtures import assert_kept, each_case, output, read, unpack
from tests.released.playing import opened, play_on


@each_case("records")
def test_a_record_opens_with_its_history(release, name, case, tmp_path):
    path = unpack(release / "records" / name, tmp_path)
    stored = json.loads(path.read_bytes())
    assert nucleum.records.read_record(path).actions == stored["actions"]
    game = nucleum.load(path)
    game.save(tmp_path / "again.json")
    assert nucleum.load(tmp_path / "again.json").history == game.history
    assert_kept(case, opened(game))


@each_case("positions")
def test_a_position_plays_on(release, name, case):
    position = json.loads(read(release / "positions" / name))
    for chance, result in case.items():
        assert_kept(result, play_on(nucleum.Game.from_dict(position, seed=1, chance=chance)))


@each_case("pickles")
def test_a_pickle_opens_and_works(release, name, case):
    for module in case["needs"]:
        pytest.importorskip(module)
    value = pickle.loads(read(release / "pickles" / name))
    if case["type"]:
        assert isinstance(value, resolve_name(case["type"]))
    assert_kept(case["result"], using.USES[case["use"]](value, case["options"]))


@each_case("components")
def test_a_component_export_gives_the_same_games(release, name, case, tmp_path):
    path = unpack(release / "components" / name, tmp_path)
    output("components", "check", path)
    for each in case:
        game = nucleum.Game(**each["options"], components=path)
        assert game.spec_id == each["spec_id"]
        assert_kept(each["result"], play_on(game))


@each_case("rulesets")
def test_the_core_reads_a_ruleset_file(release, name, case):
    text = read(release / "rulesets" / name).decode()
    _core.Rules(text)
    stored, game = json.loads(text), nucleum.Game(**case["options"])
    assert stored["spec_id"] == game.spec_id
    assert stored["action_texts"] == [*map(game.action_text, range(len(stored["action_texts"])))]
    assert_kept(case["result"], play_on(game))
    assert stored.keys() <= json.loads(output("ruleset", *case["flags"])).keys()


@each_case("runs")
def test_a_run_reports_the_same_and_extends(release, name, case, tmp_path):
    pytest.importorskip("fcntl")
    if case["command"] == "selfplay":
        pytest.importorskip("pyarrow")
    folder = unpack(release / "runs" / name, tmp_path)
    if "batch" in case:
        assert_kept(case["batch"], using.selfplay_batch(folder))
    assert_kept(case["finished"], using.resume(case["command"], folder))
    assert_kept(case["extended"], using.resume(case["command"], folder, "--games", case["games"]))
    for record in (release / "runs" / name).glob("records/*"):
        kept = record.with_suffix("")
        assert (folder / "records" / kept.name).read_bytes() == read(kept)
        assert nucleum.load(folder / "records" / kept.name).is_over


@each_case("play")
def test_play_resumes_with_the_same_seats(release, name, case, tmp_path):
    path = unpack(release / "play" / name, tmp_path)
    unpack(release / "play" / f"{name}.seats", tmp_path)
    output("play", path, typed="\n".join([*case["typed"], "quit", ""]))
    game = nucleum.load(path)
    assert game.history[: len(case["history"])] == case["history"]
    assert len(game.history) > len(case["history"]), "the bot has not taken its seat"
    assert game.current_player == 0
    for reader in ("replay", "show"):
        assert output(reader, path)


@each_case("app")
def test_the_app_keeps_names_resignations_and_deleted_games(release, name, case, tmp_path):
    assert_kept(case, using.app_games(unpack(release / "app" / name, tmp_path)))


@each_case("puzzles")
def test_a_suite_of_puzzles_opens_and_its_solutions_hold(release, name, case, tmp_path):
    puzzles = nucleum.rating.read_puzzles(unpack(release / "puzzles" / name, tmp_path))
    assert_kept(case, puzzles)
    assert all(puzzle.is_solved_by(puzzle.solution) for puzzle in puzzles)


@each_case("weights")
def test_weights_load_and_play(release, name, case, tmp_path):
    path = unpack(release / "weights" / name, tmp_path)
    assert using.beats_random(ExpertBot(20, seed=1, weights=path), case)
    assert nucleum.analyze(nucleum.Game(**case), nodes=20, weights=path).lines


@each_case("training")
def test_a_training_run_goes_on_after_its_generations(release, name, case, tmp_path):
    pytest.importorskip("optax")
    folder = unpack(release / "training" / name, tmp_path)
    *earlier, _ = train(folder, resume=True, generations=1)
    assert_kept(case, earlier)
