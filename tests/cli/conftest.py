"""Fixtures: a real Chromium, for the published site."""

import os
import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    found = os.environ.get("RINGBOOK_CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not found:
        (pytest.fail if os.environ.get("RINGBOOK_REQUIRE_CHROMIUM") else pytest.skip)(
            "no Chromium on PATH or in RINGBOOK_CHROMIUM"
        )
    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=found, args=quiet) as chromium:
        yield chromium


@pytest.fixture
def visit(browser, published):
    """Opens pages of the module's `published` site on a phone.

    Fails the test on any console error, failed load or request to a network.
    """
    trouble, pages = [], []

    def opened(address, **options):
        pages.append(page := browser.new_page(**{"viewport": {"width": 375, "height": 667}} | options))
        page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("requestfailed", lambda request: "ABORTED" in request.failure or trouble.append(request.url))
        page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
        page.goto(f"{published.site.as_uri()}/{address}")
        return page

    yield opened
    for page in pages:
        page.close()
    assert trouble == []
