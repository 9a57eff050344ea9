"""A released revision never changes: the same seed and actions give the same game."""

import json

import nucleum
from tests.released import playing
from tests.released.fixtures import assert_kept, each_case, each_release


@each_case("games")
def test_a_whole_game_is_the_same_at_every_decision(release, name, case):
    game = nucleum.Game(**case["options"])
    assert_kept(case["result"], playing.play_on(game, case["policy"]))
    if "events" in case:
        assert playing.events(game) == case["events"]
    if "baron_log" in case:
        # Later releases may tell more steps between the released ones.
        steps = iter(playing.baron_steps(game))
        for step in case["baron_log"]:
            assert step in steps, f"the Baron's log lacks {step}, or has it out of order"


@each_case("editions")
def test_ids_texts_and_layout_are_the_same(release, name, case):
    assert_kept(case["edition"], playing.edition(nucleum.Game(**case["options"])))


@each_case("batches")
def test_playouts_and_vec_games_are_the_same(release, name, case):
    assert_kept(case["playouts"], playing.playouts(case["options"]))
    assert_kept(case["vec"], playing.vec_steps(case["options"]))
    if "opponents" in case:
        assert playing.vec_against_bots(case["options"]) == case["opponents"]


@each_release
def test_playthroughs_read_the_same(release):
    paths = sorted((release / "playthroughs").iterdir())
    assert paths
    for path in paths:
        lines = path.read_text(encoding="utf-8").splitlines()
        actions = [line.partition(": ")[2] for line in lines if line.startswith("  ")]
        assert playing.playthrough(json.loads(lines[0]), playing.chooser(actions)) == lines
