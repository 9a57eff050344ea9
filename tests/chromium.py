"""Starts Chromium so that it can reach nothing but this machine's loopback address."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

# No name resolves, so not even the browser's own services can reach the network.
OFFLINE = ["--host-resolver-rules=MAP * ^NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    if (program := next(filter(None, map(shutil.which, names)), None)) is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()
