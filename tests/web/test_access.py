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
from nucleum.web.app import make_app
from nucleum.web.browser import open_privately
from tests.web.serving import owner_of, serving


def requests_to(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            yield from requests_to(route.routes, prefix + route.path)
        else:
            path = prefix + route.path.replace("{name}", "my-box.toml")
            yield from ((method, path) for method in route.methods)


@pytest.mark.parametrize("secret", [None, "", "wrong", "%C3%BC", "cut short"])
def test_every_route_refuses_a_missing_or_wrong_secret(server, client, folder, secret):
    nucleum.Game().save(folder / "mine.json")
    ((name, right),) = client.cookies.items()
    secret = right[:-1] if secret == "cut short" else secret
    query = "" if secret is None else f"?token={secret}"
    headers = {} if secret is None else {"cookie": f"{name}={secret}"}
    every = [*requests_to(make_app(folder, (), "", print).app.app.routes)]
    assert {("GET", "/"), ("POST", "/api/apply"), ("GET", "/api/box/files")} <= set(every)
    with httpx.Client(base_url=server.address, trust_env=False, headers=headers) as other:
        for method, path in [*every, ("GET", "/static/shared/app.css")]:
            response = other.request(method, path + query, json={"game": "mine.json"})
            assert response.status_code == 403, path
            assert method == "HEAD" or "Open the link" in response.text
        assert not other.cookies


def test_the_link_sets_a_cookie_that_scripts_cannot_read_and_leaves_the_address(server):
    response = httpx.get(f"{server.link}&game=g.json", trust_env=False)
    assert response.headers["location"] == f"{server.address}/?game=g.json"
    assert "HttpOnly" in response.headers["set-cookie"]


def test_two_servers_work_side_by_side_each_with_its_own_secret(server, client, tmp_path):
    with serving(tmp_path) as second:
        borrowed = server.link.replace(server.address, second.address)
        assert client.get(borrowed).status_code == 403
        client.get(second.link)
        for each in (server, second):
            assert client.get(f"{each.address}/api/lobby").status_code == 200
        with owner_of(second.link) as other:
            assert other.get(f"{server.address}/api/lobby").status_code == 403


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
