import io
import os
import re
import select
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import nucleum
from nucleum.hosting.metadata import Metadata, write_metadata
from tests.arena.runs import eventually

PEOPLE = ("--seats", "human,human", "--experiments", "A,C", "--seed", 1)
AGAINST_A_BOT = ("--seats", "human,random", "--experiments", "A,C", "--seed", 1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")


@pytest.fixture
def play(run, monkeypatch):
    """Plays game.json with these lines as the input, and gives the output."""

    def play(lines, *flags):
        data = "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status, out, err = run("play", "game.json", "--hint", "random", *flags)
        assert (status, err) == (0, "")
        return out

    return play


def saved():
    game = nucleum.load("game.json")
    return [game.action_text(action) for action in game.history]


def test_choices_are_numbered_and_say_what_they_do(play):
    out = play(["9", "LAY  bruex-praha 1"], *PEOPLE)
    assert "   1  Recharge  [+2 Thaler, +1 Worker, \N{MINUS SIGN}3 VP at the end, " in out
    assert "then: no tile to take back, then: marker on 0]\n" in out
    assert (
        "   9  Place the tile SA3 as a railway: Urbanize (white) | Industrialize (purple)\n" in out
    )
    assert "Leipzig-Riesa 1: white toward Leipzig, purple toward Riesa  [" in out
    assert "toward Riesa  [\N{MINUS SIGN}1 Worker, matches Urb" in out
    assert saved() == ["rail SA3", "lay Brüx-Praha 1"]


def test_mistyped_input_asks_again(play):
    mistakes = ["0", "11", "-1", "9" * 5000, "hnit", "buy T01", "\udcfc", "undo", "about", "q x"]
    out = play([*mistakes, " 2. "], *PEOPLE)
    assert out.count("Try again: ") == len(mistakes)
    assert "the choices run from 1 to 10" in out
    assert "did you mean 'hint'?" in out
    assert saved() == ["play SA1"]


def test_looking_things_up_changes_nothing(play):
    out = play(["hint", "map", "about a3", "about A", "scores", "help", "quit", "1"], *PEOPLE)
    number, text = out.split("Hint: ")[1].splitlines()[0].split(" ", 1)
    game = nucleum.load("game.json")
    assert text == f"({game.action_text(game.legal_actions()[int(number) - 1])})"
    assert "  Leipzig 2: empty, for a Laboratory or Government\n" in out
    assert "A3: level 1, at once: Urbanize" in out
    assert "Score so far" in out
    assert saved() == []


def test_a_hint_is_the_experts_whole_turn(play):
    out = play(["hint"], *PEOPLE, "--hint", "expert")
    game = nucleum.load("game.json")
    best = nucleum.analyze(game).lines[0]
    assert f"({game.action_text(best.actions[0])})\nThe whole turn: " in out
    assert len(best.actions) > 1
    assert best.text in " ".join(out.split())


def test_undo_takes_back_the_bots_answer_too(play):
    play(["play SA1", "done"], *AGAINST_A_BOT)
    assert len(saved()) > 2
    assert "Took back: done" in play(["undo"])
    assert saved() == ["play SA1"]


def test_a_game_resumes_with_its_seats_and_its_flags(play):
    play(["play SA1"], *AGAINST_A_BOT)
    assert "Resuming game.json: Blue is human, Yellow is random" in play([])
    play(["done"], *AGAINST_A_BOT, "--svg", "board.svg")
    game = nucleum.load("game.json")
    assert game.turn == 2
    assert Path("board.svg").read_text(encoding="utf-8") == game.to_svg()
    Path("game.json.seats").unlink()
    assert "Blue is human, Yellow is human" in play([])


@pytest.mark.parametrize("lines", [["quit"], ["play SA1", "done", "quit"]])
def test_a_sitting_never_overwrites_the_moves_of_another(play, monkeypatch, lines):
    typed = iter(lines)

    def meanwhile(_):
        if not saved():
            other = nucleum.load("game.json")
            other.apply("recharge")
            other.save("game.json")
        return next(typed)

    monkeypatch.setattr("builtins.input", meanwhile)
    out = play([], *PEOPLE)
    assert saved() == ["recharge"]
    if lines[:-1]:
        assert "This game goes on in game-2.json" in out
        assert "To go on: nucleum play game-2.json" in out
        assert len(nucleum.load("game-2.json").history) == 2
    else:
        assert sorted(map(str, Path().glob("game*"))) == ["game.json", "game.json.seats"]


def test_a_real_table_is_asked_for_its_draws(play):
    game = nucleum.Game(1, seed=1, experiments=("A",)).clone(chance="explicit")
    game.apply("recharge")
    game.save("game.json")
    rolls = [game.action_text(each) for each in game.legal_actions()]
    out = play(["hint", "1", "undo", "2"])
    assert "What came up?" in out
    assert "no hint for a draw" in out
    assert saved()[len(game.history) :] == [rolls[1]]
    assert nucleum.load("game.json").options.chance == "explicit"


@pytest.mark.parametrize("seats", ["human", "human,random"])
def test_a_real_table_is_played_from_its_setup_to_its_end(play, seats):
    nucleum.Game(len(seats.split(",")), chance="explicit", max_turns=6).save("game.json")
    assert "Final score" in play(["table", "map", "scores", *["1"] * 400], "--seats", seats)


def test_a_bot_with_a_comma_plays_and_is_named_again(play, monkeypatch):
    Path("net.py").write_text(
        "class Net:\n"
        " def __init__(self, layers): assert layers == [64, 64]\n"
        " def choose(self, game): return 'recharge'\n"
    )
    out = play([], *PEOPLE, "--seats", "net.py:Net:layers=[64,64],human")
    assert saved() == ["recharge"]
    assert "--seats 'net.py:Net:layers=[64,64],human'" in out


def test_a_whole_game(play):
    out = play(["1"] * 50, *AGAINST_A_BOT, "--max-turns", 8)
    assert nucleum.load("game.json").is_over
    assert "Final score" in out
    assert "name another file for a new one" in play(["1"])


def test_every_choice_of_a_game_with_the_expansions_has_words(play):
    flags = ("--expansion", "australia", "--expansion", "eri", "--patrons", "--auction")
    out = play(
        ["2", "3", "5", "1", "4"] * 25 + ["map"], "--seats", "me,random", "--seed", 2, *flags
    )
    assert nucleum.load("game.json").turn > 20
    assert "Sydney-Hobart by sea" in out


def test_the_baron_gives_its_reasons(play):
    out = play(["1"] * 12 + ["undo", "map"], "--barons", 2, "--seed", 1)
    log = [entry for entry in nucleum.load("game.json").log() if entry.seat]
    assert "Blue is human, Yellow Baron, Red Baron" in out
    assert sum(entry.rule is not None for entry in log) > 10
    rest = " ".join(out.split())
    for entry in log:
        rest = rest[rest.index(f"{entry.text} Why: {entry.rule}" if entry.rule else entry.text) :]


def test_bad_flags_leave_the_files_alone(play, refused):
    start = ("play", "game.json", "--hint", "random")
    assert "there is no bot 'clever'" in refused(*start, "--seats", "human,clever")
    assert "holds the game itself" in refused(*start, *PEOPLE, "--svg", "game.json")
    assert list(Path().iterdir()) == []
    play(["2"], *PEOPLE)
    assert "differs in its beginner and seed" in refused(*start, "--beginner", "--seed", 2)
    assert "number of seats" in refused(*start, "--seats", "human,human,human")
    Path("game.json.seats").write_text("human,bot.py:Bot")
    assert "give --seats" in refused(*start)
    assert saved() == ["play SA1"]
    Path("game.json").write_text("my notes")
    assert "not a complete JSON document" in refused(*start)
    assert Path("game.json").read_text() == "my notes"


def test_a_bot_gets_a_copy_and_its_failure_loses_nothing(run, monkeypatch):
    Path("bot.py").write_text(
        "class Bot:\n"
        "    def choose(self, game):\n"
        "        game.apply('recharge')\n"
        "        raise ValueError(f'same luck: {game.seed == 1}')\n"
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO("play SA1\ndone\n"))
    flags = ("--hint", "random", *PEOPLE, "--seats", "human,bot.py:Bot")
    status, _, err = run("play", "game.json", *flags)
    assert (status, err.count("\n")) == (2, 1)
    assert "ValueError: same luck: False (bot.py, line 4)" in err
    assert saved() == ["play SA1", "done"]


def until(terminal, *wanted):
    """Reads until all these have been shown, in order."""
    shown = b""
    while not re.search(b".*".join(map(re.escape, wanted)), shown, re.DOTALL):
        assert select.select([terminal], [], [], 120)[0], shown
        shown += os.read(terminal, 4096)


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
@pytest.mark.parametrize(("key", "status"), [(b"\x03", 130), (b"\x04", 0), (None, -9)])
def test_ctrl_c_ctrl_d_and_a_kill_lose_nothing(key, status):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "nucleum", "play", "game.json", "--hint=random", *PEOPLE]
    with subprocess.Popen([*map(str, command)], preexec_fn=lambda: os.login_tty(theirs)) as child:
        try:
            until(ours, b"Blue> ")
            os.write(ours, b"3\x7f2\r")
            until(ours, b"Do nothing more", b"Blue> ")
            if key:
                # Python's readline misses a signal that comes between the prompt and its wait.
                eventually(lambda: psutil.Process(child.pid).status() == psutil.STATUS_SLEEPING)
                os.write(ours, key)
                until(ours, b"Saved. To go on: nucleum play game.json --seats human,human")
                child.wait(120)
        finally:
            child.kill()
            os.close(ours)
            os.close(theirs)
    assert (child.returncode, saved()) == (status, ["play SA1"])


def test_other_seats_are_kept_only_once_a_move_is_made(play):
    play([], *AGAINST_A_BOT)
    seats = Path("game.json.seats")
    play([], "--seats", "human,human")
    assert seats.read_text() == "human,random\n"
    play(["play SA1"], "--seats", "human,human")
    assert seats.read_text() == "human,human\n"


def stored(seats, names=(), resigned=()):
    """A game as the app keeps it."""
    game = nucleum.Game(len(seats), seed=1, experiments=("A", "B", "C")[: len(seats)])
    game.save("game.json")
    Path("game.json.seats").write_text(",".join(seats))
    write_metadata(Path("game.json"), Metadata.of(game, names, resigned))


def test_a_seat_keeps_the_name_that_it_has_in_the_app(play):
    stored(["human", "human"], ["Ann", ""])
    out = play(["recharge"])
    assert "Ann (Blue) is human, Yellow is human." in out
    assert "Ann (Blue)> " in out and "Yellow> " in out


def test_a_game_that_a_resignation_has_ended_is_not_played_on(play):
    stored(["human", "human"], ["Ann", "Bo"], [0])
    assert "Ann (Blue) resigned, and Yellow wins." in play(["recharge"])
    assert saved() == []


def test_a_bot_plays_on_for_a_seat_that_has_resigned(play):
    stored(["human"] * 3, resigned=[0])
    out = play([])
    assert "Blue has resigned, and is level:5" in out
    assert "Blue> " not in out and nucleum.load("game.json").current_player == 1
    assert Path("game.json.seats").read_text() == "human,human,human"
