"""The names and files that the app takes, and that looking at them changes none."""

import json
import mimetypes
import os
import shutil
import sys

import pytest

import nucleum
from nucleum.web import folder as names
from nucleum.web import pages
from tests.web.clicking import put
from tests.web.serving import owner_of, serving
from tests.web.test_server import NEW, ask

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, and colons in names")
STEMS = ["Friday 19:30", "7\u202fPM", "a\xa0b", "金曜\u3000ゲーム", 'Who? "Me" #1 100%']


def listed(client):
    return {game["name"]: game["fault"] for game in ask(client, "games")["games"]}


@posix
@pytest.mark.parametrize("stem", STEMS)
def test_any_ordinary_name_is_listed_opened_and_taken(client, folder, stem):
    put(folder, nucleum.Game(experiments=("A", "C")), ["human", "human"], f"{stem}.JSON")
    (folder / f"{stem}.TOML").write_text("")
    assert listed(client) == {f"{stem}.JSON": None}
    assert client.get("/api/lobby").json()["components"] == [f"{stem}.TOML"]
    assert client.get("/api/box/files").json()["files"] == [f"{stem}.TOML"]
    assert ask(client, "retry", game=f"{stem}.JSON") == {"name": f"{stem}, from turn 1.json"}
    made = ask(client, "new", **NEW | {"name": f"{stem} 2", "components": f"{stem}.TOML"})
    assert made == {"name": f"{stem} 2.json"}
    assert ask(client, "state", game=made["name"])["view"]["moves"] == 0


@posix
def test_the_screens_open_such_names(visit, folder):
    stem = " ".join(STEMS)
    put(folder, nucleum.Game(experiments=("A", "C")), ["human", "human"], f"{stem}.JSON")
    page = visit("/")
    page.locator("a.game").click()
    page.locator(".hand .choice").first.wait_for()
    assert page.title().startswith("Friday 19:30")
    assert "JSON" not in page.title()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a/b", "slash"),
        (".a", "start with a dot"),
        ("a\tb", "control character"),
        ("ä" * 120, "too long, by 1 of"),
        ("a:b", "on Windows"),
        ("NUL", "device"),
    ],
)
def test_a_refused_name_gets_its_own_cause(client, monkeypatch, name, cause):
    monkeypatch.setattr(names, "_FORBIDDEN", names._EVERYWHERE | names._ON_WINDOWS)
    assert cause in client.post("/api/new", json=NEW | {"name": name}).json()["error"]["message"]


def test_the_longest_name_can_be_played(client):
    for _ in range(2):
        name = ask(client, "new", **NEW | {"name": "a" * 239})["name"]
        version = ask(client, "state", game=name)["version"]
        assert ask(client, "apply", game=name, version=version, actions=["recharge"])


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are not UTF-8")
def test_a_record_that_cannot_be_opened_is_listed_with_the_cause(client, folder):
    (folder / "link.json").symlink_to("missing.json")
    nucleum.Game().save(folder / "Br\udcfcx.json")
    faults = listed(client)
    assert "symbolic link" in faults["link.json"]
    assert "UTF-8" in faults["Br?x.json"]


@pytest.mark.parametrize("arguments", ["layers=[64,64]", 'layers="a,b"', "layers=a,b"])
def test_a_bot_with_a_comma_takes_its_seat(folder, tmp_path, arguments):
    (tmp_path / "net.py").write_text(
        "class Net:\n def __init__(self, layers): pass\n def choose(self, game): return 'recharge'"
    )
    spec = f"{tmp_path}/net.py:Net:{arguments}"
    with serving(folder, [spec]) as server, owner_of(server.link) as client:
        name = ask(client, "new", **NEW | {"seats": [spec, "human"]})["name"]
        state = ask(
            client, "advance", game=name, version=ask(client, "state", game=name)["version"]
        )
    assert [seat["spec"] for seat in state["seats"]] == [spec, "human"]
    assert state["view"]["turn"] == 1


def test_a_request_may_have_whole_floats_and_no_key_twice(client):
    assert ask(client, "new", **NEW | {"seed": 2.0}) == {"name": "g.json"}
    response = client.post("/api/state", content='{"game": "a.json", "game": "g.json"}')
    assert "'game' twice" in response.json()["error"]["message"]


@posix
def test_static_files_are_served_through_links_with_their_own_types(folder, tmp_path, monkeypatch):
    links = shutil.copytree(pages.STATIC, tmp_path / "static", copy_function=os.symlink)
    monkeypatch.setattr(pages, "STATIC", links)
    types = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
    mimetypes.guess_type("")
    for suffix in types:
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/x-other")
    with serving(folder) as server, owner_of(server.link) as client:
        assert client.get("/").status_code == 200
        for file in links.rglob("*.*"):
            response = client.get(f"/static/{file.relative_to(links)}")
            assert response.content == file.read_bytes()
            assert response.headers["content-type"].startswith(types.get(file.suffix, "text/html"))


def test_no_screen_changes_a_file_by_opening_it(visit, folder):
    table = nucleum.Game(1, seed=1, experiments=("A",)).clone(chance="explicit")
    table.apply("recharge")
    table.save(path := folder / "table.json")
    path.write_text(json.dumps(json.loads(path.read_bytes())))
    (folder / "my-box.toml").write_bytes(b"# mine\r\n")

    def files():
        return {each.name: (each.read_bytes(), each.stat().st_ino) for each in folder.iterdir()}

    before = files()
    for screen in ("/", "/table", "/review"):
        visit(f"{screen}?game=table.json").locator(".prompt b").wait_for()
    visit("/box").get_by_text("0 of 20 entered").wait_for()
    assert files() == before
