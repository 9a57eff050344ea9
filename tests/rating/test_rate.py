"""`rate` and `nucleum rate`, on a short ladder with ratings of the tests' own."""

import json
import shlex
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from nucleum import Game, InvalidData, InvalidOptions, review
from nucleum.arena import run_arena, tables
from nucleum.rating import puzzles, rate, to_html
from nucleum.rating.ladder import suite
from tests.arena.conftest import folder, refused, run
from tests.arena.runs import games_in

__all__ = ["folder", "refused", "run"]

SMALL = {"precision": 200, "puzzles": 4, "reviews": 2}
ONLY_PUZZLES = {"games": 0, "puzzles": 4}

# Gives the answer that it has for a position, and else does what its argument says.
PROGRAM = """
import json, sys, time
answers = json.load(open("answers.json"))
for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        known = [text for position, text in answers if position == message.get("position")]
        print(json.dumps({"protocol": 1}), flush=True)
    elif message["type"] == "choose":
        action = known.pop() if known else eval(sys.argv[1])
        print(json.dumps({"action": action}), flush=True)
"""


@pytest.fixture(autouse=True)
def short_ladder(monkeypatch):
    monkeypatch.setattr(suite, "LEVEL_RATINGS", {1: 1000, 2: 1100, 3: 1300})
    monkeypatch.setattr(suite, "REVIEW_NODES", 10)


def program(otherwise, solves=()):
    Path("program.py").write_text(PROGRAM)
    answers = [(each.position, each.solution) for each in solves]
    Path("answers.json").write_text(json.dumps(answers))
    return "p=exec:" + shlex.join([sys.executable, "-S", "program.py", otherwise])


def stop_at(stage, count):
    def progress(done, total, counted):
        assert done <= total
        if (counted, done) == (stage, count):
            raise KeyboardInterrupt

    return progress


def test_its_games_are_the_arenas_and_its_figures_add_up():
    report = rate("greedy", **SMALL, out="out")
    games = games_in("out")
    assert (report.stopped, report.games, report.seed) == ("precision", len(games), suite.SEED)
    assert report.rating.mean - 200 <= report.rating.low < report.rating.high
    run_arena(["greedy", "Level 2=level:2"], 4, seed=suite.SEED, revision=3, out="arena")
    assert games[2:4] == games_in("arena")[2:4]
    for each in report.levels:
        met = [game for game in games if f"Level {each.level}" in str(game["seats"])]
        wins = [seat["win"] for game in met for seat in game["seats"] if seat["bot"] == "greedy"]
        assert (each.games, each.wins) == (len(wins), sum(wins))
    assert tables("out")["seats"].num_rows == 2 * report.games

    played = {number: Game.load(f"out/records/game-{number:06}.json") for number in (0, 3)}
    own = {(n, t.turn): t for n, g in played.items() for t in review(g, 10) if t.seat == n % 2}
    assert report.turns_reviewed == len(own)
    lost = sorted((turn.lost for turn in own.values()), reverse=True)
    assert report.lost_per_turn == pytest.approx(sum(lost) / len(lost), abs=0.01)
    assert [turn.lost for turn in report.costliest] == pytest.approx(lost[:5], abs=0.01)
    for turn in report.costliest:
        same = own[turn.game, turn.turn]
        assert (turn.start, turn.end) == (same.start, same.end)
        assert (turn.played, turn.better) == (same.text, same.best.text)


def test_neither_jobs_nor_interruptions_nor_extending_change_the_report():
    whole = rate("greedy", **SMALL, seed=5, jobs=2)
    short = rate("greedy", precision=300, games=5, puzzles=1, reviews=0, seed=5, out="out")
    assert (short.stopped, short.games, whole.stopped) == ("budget", 4, "precision")
    for stage, count in (("games", 9), ("puzzles", 3), ("reviews", 1)):
        with pytest.raises(KeyboardInterrupt):
            rate(**SMALL, games=1000, out="out", resume=True, progress=stop_at(stage, count))
    assert rate(out="out", resume=True) == whole


def test_a_stored_run_keeps_its_scale_and_names_a_damaged_line(monkeypatch):
    first = rate("greedy", games=8, puzzles=1, reviews=2, out="out")
    monkeypatch.setattr(suite, "LEVEL_RATINGS", {1: 500, 2: 600})
    assert rate(out="out", resume=True) == first
    path = Path("out/games.jsonl")
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join([lines[0], lines[1].replace("Level 1", "Level 2"), *lines[2:]]))
    with pytest.raises(InvalidData, match="line 2: has another opponent"):
        rate(out="out", resume=True)
    path.write_text("".join([lines[0], *lines[2:]]))
    assert rate(out="out", resume=True) == first


def test_a_weak_bot_gets_a_bound():
    report = rate("random", puzzles=0, reviews=0)
    assert (report.stopped, report.rating.mean, report.rating.low) == ("bound", None, None)
    assert report.rating.high < 700 and f"under {report.rating.high}" in str(report)
    assert (report.puzzles, report.lost_per_turn) == (None, None)
    assert "No turn was reviewed" in to_html(report)


def test_a_program_solves_the_puzzles_that_it_knows():
    bot = program('message["legal"][0]["id"]', solves=puzzles()[1:4])
    report = rate(bot, **ONLY_PUZZLES)
    assert (report.puzzles, report.puzzles_forfeited, report.rating.high) == (0.75, 0, None)


def test_a_python_bot_gets_each_puzzles_position_with_other_luck():
    report = rate("own.py:Spy", **ONLY_PUZZLES)
    seen = [tuple(map(int, line.split())) for line in Path("seen").read_text().splitlines()]
    assert [key for _, key, moves in seen if not moves] == [p.game.key() for p in puzzles()[:4]]
    assert len({seed for seed, *_ in seen}) == len(seen)
    assert (report.puzzles_tried, report.puzzles_forfeited) == (4, 0)


def test_a_bot_that_always_dies_loses_and_is_not_tried_for_long():
    report = rate(program("sys.exit(7)"), out="out")
    assert (report.stopped, report.games, report.forfeited) == ("forfeits", 20, 20)
    assert report.rating.mean is None and sum(each.wins for each in report.levels) == 0
    assert (report.puzzles, report.puzzles_tried, report.puzzles_forfeited) == (0, 10, 10)
    assert "puzzle 0, p, died: exited with status 7" in str(report)
    assert rate(out="out", resume=True) == report


def test_a_hang_costs_one_puzzle():
    bot = program("time.sleep(600)", solves=puzzles()[:1])
    report = rate(bot, games=0, puzzles=2, time_limit=1)
    assert [(each.game, each.kind) for each in report.puzzle_forfeits] == [(1, "timeout")]
    assert report.puzzles == 0.5


def test_a_changed_bot_is_not_resumed():
    bot = program("sys.exit()")
    rate(bot, games=0, puzzles=1, out="out")
    Path("program.py").write_text(PROGRAM + "# changed")
    with pytest.raises(InvalidOptions, match=r"program\.py has changed"):
        rate(puzzles=2, out="out", resume=True)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts, self.links = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.texts.append(data)


def test_the_command_gives_json_and_a_page_on_which_a_name_stays_text(run):
    name = "<script>$bot&.py"
    Path(name).write_text("from nucleum.bots import GreedyBot")
    flags = "--games", 2, "--puzzles", 1, "--reviews", 1, "--jobs", 1, "--json", "--out", "out"
    status, out, _ = run("rate", f"{name}:GreedyBot", *flags, "--html", "out/page.html")
    data, page = json.loads(out), Page(Path("out/page.html").read_text(encoding="utf-8"))
    assert (status, data["suite"], data["seed"]) == (0, suite.SUITE, str(suite.SEED))
    assert list(data["rating"]) == ["mean", "low", "high"] and data["lost_per_turn"] > 0
    assert f"{name}:GreedyBot" in page.texts and "script" not in page.tags
    assert all(link.startswith("#") for link in page.links)
    assert page.tags.count("figure") == 2 * len(data["costliest"]) > 0
    assert all(f" {turn['better']}" in page.texts for turn in data["costliest"])


def test_bad_input_is_refused_before_any_game(refused):
    rate("greedy", games=2, puzzles=0, reviews=0, out="out")
    Path("used").mkdir()
    Path("used/puzzles.jsonl").write_text("mine")
    resume = "--out", "out", "--resume"
    for cause, *flags in (
        ("name the bot",),
        ("there is no bot", "gredy"),
        ("precision must be", "greedy", "--precision", 0),
        ("puzzles must be", "greedy", "--puzzles", 501),
        ("name a .html file", "greedy", "--html", "own.py"),
        ("there is no folder", "greedy", "--html", "absent/page.html"),
        ("needs a folder", "greedy", "--resume"),
        ("already holds a run", "greedy", "--out", "out"),
        ("belongs to no run", "greedy", "--out", "used"),
        ("rates greedy, not random", "random", *resume),
        ("has seed", "--seed", 1, *resume),
        ("can only get more", "--games", 0, *resume),
        ("can only get smaller", "--precision", 100, *resume),
    ):
        assert cause in refused("rate", *flags)
    assert 'must be "nucleum-arena"' in refused("arena", *resume)
