import pytest

from tests.chromium import chromium
from tests.web.serving import DESKTOP, owner_of, secret_of, serving


@pytest.fixture
def folder(tmp_path):
    """The served folder."""
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.fixture
def server(folder):
    with serving(folder) as server:
        yield server


@pytest.fixture
def address(server):
    return server.address


@pytest.fixture
def client(server):
    with owner_of(server.link) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server, address):
    """Opens a path in a new tab. The test fails if a script fails or another address is asked."""
    secret = {"name": "secret", "value": secret_of(server.link)}
    signed_in = {"origins": [{"origin": address, "localStorage": [secret]}]}
    context = browser.new_context(
        base_url=address, reduced_motion="reduce", storage_state=signed_in
    )
    context.set_default_timeout(60_000)
    context.request.get(server.link)
    faults = []

    def check_request(request):
        if not request.url.startswith((f"{address}/", "blob:", "data:")):
            faults.append(request.url)

    def check_message(message):
        # Chromium logs each refusal too, and those are the page's to show.
        if message.type == "error" and "status of 4" not in message.text:
            faults.append(message.text)

    def visit(path, size=DESKTOP):
        page = context.new_page()
        page.set_viewport_size(size)
        page.on("request", check_request)
        page.on("console", check_message)
        page.on("pageerror", faults.append)
        page.goto(path)
        return page

    yield visit
    context.close()
    assert faults == []
