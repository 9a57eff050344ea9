import pytest

from tests.chromium import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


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
