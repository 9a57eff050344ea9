"""Other addresses to listen on, and a proxy in front."""

import io
import subprocess
import sys

import httpx
import psutil
import pytest
import segno

from nucleum import InvalidOptions
from nucleum.web.site import Site, checked_host, checked_url
from tests.web.serving import owner_of, secret_of, serving
from tests.web.test_server import NEW, ask, started

PUBLIC = "https://games.example.test"


@pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")
def test_a_host_is_the_only_address_and_its_link_is_printed_as_a_code(folder):
    command = [sys.executable, "-m", "nucleum", "serve", folder, "--port=0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, "--host", "127.0.0.2"], **pipes) as server:
        try:
            link = server.stdout.readline().split()[-1]
            with owner_of(link) as client:
                host, port = client.base_url.host, client.base_url.port
                (listening,) = psutil.Process(server.pid).net_connections()[:1]
                assert (host, listening.laddr.ip) == ("127.0.0.2", "127.0.0.2")
                assert client.get("/", headers={"host": f"127.0.0.1:{port}"}).status_code == 403
                made = ask(client, "link", game=started(client)["game"], seat=1)
                assert made["link"].startswith(f"http://127.0.0.2:{port}/seat?")
        finally:
            server.kill()
        printed = server.stdout.read()
    segno.make_qr(link).terminal(code := io.StringIO(), compact=True)
    assert code.getvalue() in printed
    assert "plain HTTP" in printed


@pytest.mark.parametrize("keeps_host", [True, False])
def test_behind_a_tls_proxy_only_its_own_origin_is_answered(folder, keeps_host):
    with serving(folder, url=f"{PUBLIC}/") as server:
        assert server.link.startswith(f"{PUBLIC}/?token=")
        secret = secret_of(server.link)
        headers = {"authorization": f"Bearer {secret}", "origin": PUBLIC}
        headers |= {"host": "games.example.test"} if keeps_host else {}
        inner = f"http://127.0.0.1:{server.port}"
        with httpx.Client(base_url=inner, headers=headers, trust_env=False, verify=False) as proxy:
            assert "Secure" in proxy.get(f"/?token={secret}").headers["set-cookie"]
            made = ask(proxy, "link", game=started(proxy)["game"], seat=0)
            assert made["link"].startswith(f"{PUBLIC}/seat?token=")
            assert not made["local"]
            for wrong in [
                {"origin": "http://games.example.test"},
                {"origin": f"{PUBLIC}:8443"},
                {"origin": "https://other.example.test"},
                {"host": "other.example.test", "x-forwarded-host": "games.example.test"},
            ]:
                assert proxy.post("/api/new", json=NEW, headers=wrong).status_code == 403


def test_addresses_are_spelt_as_browsers_do():
    assert checked_url("HTTPS://Bücher.Example:443/") == "https://xn--bcher-kva.example"
    assert checked_url("http://[::1]:8000") == "http://[::1]:8000"
    assert Site.of(checked_host("[0:0::1]", None), 80).origins.keys() == {"[::1]"}
    assert Site.of(checked_host("localhost", None), 5).address == "http://127.0.0.1:5"


@pytest.mark.parametrize(
    ("host", "cause"),
    [("0.0.0.0", "one address"), ("::", "one address"), ("", "IP address"), ("pc", "into --url")],
)
def test_a_host_that_makes_no_link_is_refused(host, cause):
    with pytest.raises(InvalidOptions, match=f"{cause}.*This machine has"):
        checked_host(host, None)


@pytest.mark.parametrize(
    "url", ["", "a.test", "ftp://a.test", f"{PUBLIC}/app", f"{PUBLIC}:x", "https://me@a.test"]
)
def test_a_url_must_be_an_origin(url):
    with pytest.raises(InvalidOptions, match="--url"):
        checked_url(url)
