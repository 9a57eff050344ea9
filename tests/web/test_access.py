"""The app opens only to whoever has its link."""

import stat
import threading
import webbrowser
from pathlib import Path
from queue import Queue
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pytest
from starlette.routing import Mount

import nucleum
from nucleum.web.app import all_routes
from nucleum.web.browser import open_privately
from nucleum.web.game_store import GameStore
from nucleum.web.seat_links import digest
from nucleum.web.site import Site
from tests.web.serving import owner_of, secret_of, serving
from tests.web.test_server import ask, link_for, started

# What a seat's link may ask, and of those what only the seat that decides may.
SEATS_OWN = {"apply", "previews", "energize", "undo", "resign"}
SEATS_ROUTES = {
    f"/api/{name}" for name in (*SEATS_OWN, "state", "stamp", "components", "advance", "score")
}


def requests_to(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            inner = [*requests_to(route.routes, prefix + route.path)]
            yield from inner or [("GET", f"{prefix}{route.path}/shared/app.css")]
        else:
            path = prefix + route.path.replace("{name}", "my-box.toml")
            yield from ((method, path) for method in route.methods)


@pytest.fixture
def every(folder):
    """The method and the path of all that the app answers."""
    found = [*requests_to(all_routes(GameStore(folder, ()), Site.of("127.0.0.1", 1)))]
    known = {"/", "/seat", "/static/shared/app.css", "/api/box/files", *SEATS_ROUTES}
    assert known <= {path for _, path in found}
    return found


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def body_for(path, seen):
    """A request that the route would grant to Blue."""
    if path in ("/api/apply", "/api/previews", "/api/energize"):
        return seen | {"actions": ["do develop"]}
    if path == "/api/score":
        return {"game": seen["game"], "moves": 0}
    if path in ("/api/undo", "/api/advance"):
        return seen
    return {"game": seen["game"]} | ({"seat": 0} if path == "/api/resign" else {})


def blue_has_played(client):
    seen = started(client)
    return seen | {"version": ask(client, "apply", **seen, actions=["play SA1"])["version"]}


def test_every_route_refuses_a_missing_wrong_or_ended_secret(server, client, folder, every):
    seen = blue_has_played(client)
    replaced, revoked = (link_for(client, seen["game"], 0) for _ in range(2))
    ask(client, "revoke", game=seen["game"], seat=0)
    right, before = link_for(client, seen["game"], 1), contents(folder)
    wrong = ["", "wrong", "%C3%BC", secret_of(server.link)[:-1], secret_of(right)[:-1]]
    with httpx.Client(base_url=server.address, trust_env=False, verify=False) as other:
        for secret in [None, *wrong, secret_of(replaced), secret_of(revoked)]:
            cookies = (
                f"nucleum-{server.port}{end}={digest(secret or '')}" for end in ("", "-seat")
            )
            headers = {"authorization": f"Bearer {secret}".strip(), "cookie": "; ".join(cookies)}
            for method, path in every:
                response = other.request(
                    method,
                    path if secret is None else f"{path}?token={secret}",
                    json=body_for(path, seen),
                    headers={} if secret is None else headers,
                )
                assert response.status_code == 403, (secret, path)
                assert method == "HEAD" or "Open the link" in response.text
        assert not other.cookies
    assert contents(folder) == before


@pytest.mark.parametrize("whose", ["another seat's", "another game's"])
def test_every_route_refuses_another_seats_secret(client, folder, every, whose):
    seen, same_game = blue_has_played(client), whose == "another seat's"
    link = link_for(client, *((seen["game"], 1) if same_game else (started(client)["game"], 0)))
    granted = {"/static/shared/app.css"}
    if same_game:
        granted |= SEATS_ROUTES - {f"/api/{name}" for name in SEATS_OWN}
    before = contents(folder)
    with owner_of(link) as other:
        for method, path in every:
            status = other.request(method, path, json=body_for(path, seen)).status_code
            assert status == (200 if path in granted else 403), path
            if method == "GET" and path != "/seat":
                assert other.get(f"{path}?token={secret_of(link)}").status_code == 403, path
    assert contents(folder) == before


def test_the_cookies_which_other_ports_see_open_no_data(server, client, every):
    seen = blue_has_played(client)
    response = client.get(link_for(client, seen["game"], 0))
    assert "HttpOnly" in response.headers["set-cookie"]
    assert len(client.cookies) == 2
    for value in list(client.cookies.values()):
        assert client.get(f"/?token={value}").status_code == 403
        assert client.get(f"/seat?token={value}").status_code == 403
        for method, path in every:
            headers = {"authorization": f"Bearer {value}"}
            response = client.request(method, path, json=body_for(path, seen), headers=headers)
            assert response.status_code == 403 or not path.startswith("/api/"), path
            assert seen["game"] not in response.text


def test_two_servers_work_side_by_side_each_with_its_own_secret(server, client, tmp_path):
    with serving(tmp_path) as second:
        borrowed = server.link.replace(server.address, second.address)
        assert client.get(borrowed).status_code == 403
        assert client.get(f"{second.address}/api/lobby").status_code == 403
        client.get(second.link)
        for each in (server, second):
            assert client.get(f"{each.address}/").status_code == 200


def test_the_browser_comes_in_by_a_private_file(browser, server, folder, monkeypatch):
    nucleum.Game().save(folder / "mine.json")
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    arguments = [server.link, server.link_followed]
    (opener := threading.Thread(target=open_privately, args=arguments, daemon=True)).start()
    given = opened.get(timeout=60)
    file = Path(url2pathname(urlsplit(given).path))
    assert server.link.rpartition("=")[2] not in given
    assert stat.S_IMODE(file.parent.stat().st_mode) == 0o700
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(given, wait_until="commit")
        page.get_by_text("mine", exact=True).wait_for()
        assert page.url == f"{server.address}/"
    opener.join(60)
    assert not file.parent.exists()
