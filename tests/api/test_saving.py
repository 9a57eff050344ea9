import errno
import os
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import nucleum
from nucleum.engine.game_file import FileChanged, GameFile

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, pipes and devices")


@pytest.fixture
def game():
    return nucleum.Game(seed=1, experiments=("A", "C"))


@pytest.fixture
def path(tmp_path, game):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def after(game, *actions):
    game = game.clone()
    for action in actions:
        game.apply(action)
    return game


@posix
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o750])
def test_a_file_keeps_its_mode_and_its_link(game, path, mode):
    path.chmod(mode)
    link = path.with_name("link.json")
    link.symlink_to(path)
    after(game, "recharge").save(link)
    assert (stat.S_IMODE(path.stat().st_mode), link.is_symlink()) == (mode, True)
    assert nucleum.load(path).turn == 1
    assert set(path.parent.iterdir()) == {path, link}


@posix
def test_a_pipe_is_written_through(game, path):
    pipe = path.with_name("pipe")
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        game.save(pipe)
        assert reader.read() == path.read_bytes()
    assert pipe.is_fifo()


@posix
@pytest.mark.parametrize("mode", ["wb", "ab"])
def test_a_redirected_descriptor_keeps_what_comes_before_and_after(game, path, mode):
    log, link = path.with_name("log"), path.with_name("stdout")
    with log.open(mode, buffering=0) as file:
        link.symlink_to(f"/dev/fd/{file.fileno()}")
        file.write(b"before\n")
        game.save(link)
        file.write(b"after\n")
    assert log.read_bytes() == b"before\n" + path.read_bytes() + b"after\n"


@pytest.mark.parametrize("nameless", [True, False])
@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failure_leaves_the_old_file_and_no_other(game, path, monkeypatch, nameless, failure):
    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    if not nameless:
        monkeypatch.setattr("nucleum.util.writing._nameless_file", lambda _: None)
    with pytest.raises(type(failure)):
        after(game, "recharge").save(path)
    assert (nucleum.load(path).turn, list(path.parent.iterdir())) == (0, [path])


@pytest.mark.skipif(sys.platform != "linux", reason="needs files without a name")
def test_a_kill_while_saving_leaves_no_scratch_file(path):
    script = (
        "import os, sys; from nucleum.util.files import write_atomically;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); write_atomically(sys.argv[1], b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == -9
    assert (nucleum.load(path).turn, list(path.parent.iterdir())) == (0, [path])


def test_a_protected_file_is_refused(game, path, monkeypatch):
    # Root may write whatever the mode says.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PermissionError, match=r"game\.json"):
        after(game, "recharge").save(path)
    assert nucleum.load(path).turn == 0


def test_a_sitting_overwrites_only_what_it_has_seen(path):
    first, second = GameFile(path), GameFile(path)
    idle = first.load()
    second.save(after(second.load(), "recharge"))
    first.save(idle)
    assert (first.changed(), second.changed()) == (True, False)
    with pytest.raises(FileChanged):
        first.save(after(idle, "play SA1"))
    with pytest.raises(FileChanged):
        GameFile(path).save(idle)
    assert [first.save_beside(idle).path.name for _ in "12"] == ["game-2.json", "game-3.json"]
    first.save(after(first.load(), "recharge"))
    assert nucleum.load(path).turn == 2


@posix
def test_a_sitting_that_cannot_lock_writes_nothing(path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    file = GameFile(path)
    moved = after(file.load(), "recharge")
    monkeypatch.setattr("fcntl.flock", fail)
    with pytest.raises(OSError, match="No locks"):
        file.save(moved)
    assert nucleum.load(path).turn == 0


def test_of_sittings_that_save_at_once_one_wins(game, path):
    together = threading.Barrier(6)

    def sit(action):
        file = GameFile(path)
        moved = after(file.load(), action)
        together.wait()
        try:
            file.save(moved)
        except FileChanged:
            return None
        return moved.history

    with ThreadPoolExecutor(6) as pool:
        saved = list(filter(None, pool.map(sit, game.legal_actions()[:6])))
    assert saved == [nucleum.load(path).history]
