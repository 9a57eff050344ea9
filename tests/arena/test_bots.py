"""Users' bots in Python and in other languages, and how they forfeit."""

import json
import shlex
from pathlib import Path

import pytest

import nucleum
from nucleum.arena import run_arena
from tests.arena.runs import eventually, games_in, is_gone

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.js"


def shell_bot(on_choose, on_end=":"):
    Path("bot.sh").write_text(
        f"""while read -r line; do case $line in
        '{{"type":"start"'*) echo '{{"protocol": 1}}';;
        '{{"type":"choose"'*) {on_choose};;
        *) {on_end};;
        esac; printf '%s\\n' "$line" >> heard; done"""
    )
    return "sh=exec:sh bot.sh"


FIRST_LEGAL = 'rest=${line#*\\"id\\":}; echo "{\\"action\\": ${rest%%,*}}"'


def test_the_node_example_beats_random_play():
    report = run_arena([f"js=exec:node {shlex.quote(str(EXAMPLE))}", "random"], 6, seed=1)
    js, random = report.bots.values()
    assert (report.forfeited, report.truncated, js.wins) == (0, 0, 6)
    assert js.elo.mean > 0 == random.elo.mean


def test_a_bot_sees_the_position_and_never_the_luck(capfd):
    run_arena(["own.py:Spy", "random"], 1, seed=1, out="out", records=True, max_turns=12)
    game = nucleum.load("out/records/game-000000.json")
    seen = [tuple(map(int, line.split())) for line in Path("seen").read_text().splitlines()]
    assert len(seen) == games_in("out")[0]["seats"][0]["moves"] > 0
    assert len({game.seed, *(seed for seed, _, _ in seen)}) == len(seen) + 1
    assert all(game.at(moves).key() == key for _, key, moves in seen)
    out, err = capfd.readouterr()
    assert out == "" and "hello from Python" in err and "hello from C" in err


@pytest.mark.parametrize(
    ("fault", "kind", "reason"),
    [
        ("raise", "error", "ZeroDivisionError: division by zero (own.py, line "),
        ("exit", "error", "SystemExit: bye"),
        ("_exit", "died", "exited with status 7"),
        ("signal", "died", "killed by signal 9"),
        ("hang", "timeout", "no answer within 2 s"),
        ("illegal", "illegal", "'experiment A' is not legal"),
        ("none", "illegal", "not NoneType"),
        ("markup", "illegal", "\\x1b[2J[bold]"),
    ],
)
def test_a_python_bot_forfeits_one_game_and_plays_the_next(fault, kind, reason):
    Path("fault").write_text(fault)
    limit = 2 if fault == "hang" else 60
    report = run_arena(["f=own:Faulty", "random"], 2, out="out", time_limit=limit, max_turns=4)
    lost, played = games_in("out")
    assert (lost["forfeit"]["bot"], lost["forfeit"]["kind"]) == ("f", kind)
    assert reason in lost["forfeit"]["reason"] and reason in str(report)
    assert [seat["win"] for seat in lost["seats"]] == [0, 1]
    assert played["forfeit"] is None
    assert (report.forfeited, report.bots["f"].forfeits) == (1, 1)
    assert report.bots["f"].score.mean == played["seats"][1]["score"]
    assert nucleum.load("out/records/game-000000.json").history == lost["actions"]
    if fault == "hang":
        assert eventually(lambda: all(is_gone(int(p)) for p in Path("pids").read_text().split()))


@pytest.mark.parametrize(
    ("script", "kind", "reason"),
    [
        ("echo thinking", "protocol", "it wrote 'thinking'"),
        ("echo '[1]'", "protocol", "Expected `object`"),
        ("yes | tr -d '\\n'", "protocol", "longer than 1 MiB"),
        ("""echo '{"error": "I resign"}'""", "error", "I resign"),
        ("""echo '{"action": 99999}'""", "illegal", "no action 99999"),
        ("exit 3", "died", "exited with status 3"),
    ],
)
def test_a_program_forfeits(script, kind, reason):
    report = run_arena([shell_bot(script), "random", "random"], 6, seed=1)
    assert (report.forfeited, len(report.forfeits)) == (6, 3)
    assert all(each.kind == kind and reason in each.reason for each in report.forfeits)
    assert [bot.wins for bot in report.bots.values()] == [0, 3, 3]
    assert report.ranking()[-1] == "sh"


@pytest.mark.parametrize("on_end", ["exit", "echo goodbye"])
def test_what_a_program_does_after_a_game_costs_it_nothing(on_end):
    assert run_arena([shell_bot(FIRST_LEGAL, on_end), "random"], 3, max_turns=2).forfeited == 0


def test_the_messages_let_a_program_follow_the_game():
    run_arena([shell_bot(FIRST_LEGAL), "random"], 1, seed=1, out="out", max_turns=6)
    heard = Path("heard").read_text()
    _, start, *chooses, end = map(json.loads, heard.splitlines())
    assert (start["type"], start["seat"], end["type"], end["is_over"]) == ("start", 0, "end", True)
    game = nucleum.Game(**start["options"] | {"chance": "explicit"})
    for message in [*chooses, end]:
        for event in message["events"]:
            game.apply(event)
        assert message["position"] == game.to_dict()
        assert [action["id"] for action in message.get("legal", [])] == game.legal_actions()
    assert end["winners"] == game.winners()
    assert games_in("out")[0]["seed"] not in heard


def test_a_program_may_ask_for_the_events_alone():
    bot = shell_bot("""echo '{"action": "recharge"}'""")
    script = Path("bot.sh")
    script.write_text(script.read_text().replace(": 1}", ': 1, "events_only": true}'))
    assert run_arena([bot, "random"], 1, seed=1, max_turns=1).forfeited == 0
    _, _, *later = map(json.loads, Path("heard").read_text().splitlines())
    assert later[0].keys() == {"type", "events"}
    assert later[-1]["events"][0] == "recharge"


def test_a_command_is_not_given_to_a_shell(run):
    shell_bot(FIRST_LEGAL)
    bots = "exec:sh bot.sh 'a,b' $(touch x); touch x,random"
    status, out, _ = run("arena", "--bots", bots, "--games", 1, "--max-turns", 1, "--jobs", 1)
    assert (status, Path("x").exists()) == (0, False)
    assert "'a,b' $(touch x)" in out
