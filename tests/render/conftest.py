import shutil

import pytest
from playwright.sync_api import sync_playwright

# No name resolves, so not even the browser's own services can reach the network.
OFFLINE = ["--host-resolver-rules=MAP * ^NOTFOUND", "--no-proxy-server"]


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if (program := next(filter(None, map(shutil.which, names)), None)) is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if it logs an error or asks for anything but files it opened."""
    context = browser.new_context(offline=True, viewport={"width": 1500, "height": 900})
    page, opened, requests, errors = context.new_page(), set(), set(), []
    page.on("request", lambda request: requests.add(request.url.partition("#")[0]))
    page.on("pageerror", errors.append)
    page.on("console", lambda message: errors.append(message.text))

    def visit(path, fragment=""):
        opened.add(path.as_uri())
        page.goto(path.as_uri() + fragment)
        return page

    yield visit
    context.close()
    assert (requests, errors) == (opened, [])
