import json
import re

import pytest

from nucleum import Game, records
from tests.api.games import played
from tests.scenario import Scenario, play

NAMES = ("Blue", "Yellow", "Red")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def replay(run, path):
    def replay(game):
        game.save(path)
        status, out, err = run("replay", path)
        assert (status, err) == (0, "")
        return out

    return replay


def test_a_whole_game_shows_every_turn_action_and_score(replay):
    game = played(Game(3, seed=1))
    out = replay(game)
    assert re.findall(r"^Turn (\d+)$", out, re.MULTILINE) == [str(n + 1) for n in range(game.turn)]
    rest = " ".join(out.split())
    for entry in game.log():
        rest = rest[rest.index(entry.text) + len(entry.text) :]
    assert re.search(r"^Total +(\S+) +(\S+) +(\S+)$", out, re.MULTILINE).groups() == tuple(
        map(str, game.scores())
    )
    assert out.endswith(f"Over after {game.turn} turns: {NAMES[game.winners()[0]]} wins.\n")


def test_an_unfinished_game(replay):
    game = Game(2, seed=1, experiments=("A", "C"))
    play(game, "recharge")
    out = replay(game)
    assert "Setup\n  The table is set: Blue +4 Thaler, +2 Workers;" in out
    assert (
        "Turn 1\n  Blue recharges and places a Milestone marker on 0 (2 Thaler + 1 Worker now, "
        in out
    )
    assert out.startswith("A game of 2 players, revision 3\n")
    assert "Score so far" in out
    assert out.endswith("Unfinished after 1 turn: Yellow decides next.\n")


def test_the_score_has_only_rows_that_the_game_can_use(replay):
    plain = replay(Game(2, seed=1, experiments=("A", "C")))
    assert "Leftover resources" in plain
    assert "Auction bid" not in plain and "Special VP" not in plain
    assert "Auction bid" in replay(Game(2, seed=1, expansions=("eri",), auction=True))
    assert "Special VP" in replay(Game(2, seed=1, expansions=("eri",), experiments=("M", "C")))


def test_a_decision_out_of_turn_is_shown_under_its_seat(replay):
    game = Game(2, seed=1)
    while game.turn == 0 or game.current_player == game.turn_player:
        game = played(Game(2, seed=game.seed + 1) if game.is_over else game, len(game.history), 1)
    turn, seat = game.turn, game.current_player
    game.apply(game.legal_actions()[-1])
    assert f"  {NAMES[seat]} " in replay(game).split(f"Turn {turn + 1}\n")[1].split("Turn")[0]


def test_a_game_that_has_not_begun(replay):
    out = replay(Game(2, chance="explicit"))
    assert "No actions yet" in out
    assert out.endswith("chance decides next.\n")


def test_the_score_shows_special_vp_and_bids(replay):
    s = Scenario(Game, expansions="eri", experiments=("M", "A")).player(special_vp=7)
    assert re.search(r"^Special VP +7 +0$", replay(s.start()), re.MULTILINE)
    game = Game(2, seed=1, auction=True)
    play(game, "bid 2", "bid 5", "pass")
    assert re.search(r"^Auction bid +0 +-5$", replay(game), re.MULTILINE)


def test_a_truncated_tie(replay):
    game = Game(2, seed=1, experiments=("A", "C"), max_turns=2)
    play(game, "recharge", "recharge")
    assert replay(game).endswith("Truncated after 2 turns: Blue and Yellow share the win.\n")


def test_a_start_position_and_a_change_of_conversions(replay):
    start = Scenario(Game).player(thaler=37).start()
    game = start.clone(conversions="any_time")
    play(game, "convert worker")
    out = replay(game)
    assert str(start) in out
    assert "  Conversions are now offered at any time\n  Blue exchanges: 1 Worker conv" in out


def tamper(path, text):
    played(Game(2, seed=1), steps=30).save(path)
    record = json.loads(path.read_bytes())
    record["actions"][40] = text
    path.write_text(json.dumps(record))


def test_a_bad_record_prints_nothing_but_the_cause(refused, path):
    assert "cannot be read" in refused("replay", path)
    tamper(path, "experiment A")
    assert f"{path}: actions[40]: 'experiment A' is not legal" in refused("replay", path)


def test_an_outdated_record_is_listed_with_a_warning(run, path, monkeypatch):
    tamper(path, "[bold]old\x1b[2J")
    monkeypatch.setattr(records, "RULES_VERSION", records.RULES_VERSION + 1)
    status, out, err = run("replay", path)
    assert status == 0
    assert "no longer replays" in err
    assert "\n  [bold]old\\x1b[2J\n" in out
    assert "Score so far" in out
