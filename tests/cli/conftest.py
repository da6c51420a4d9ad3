"""Fixtures: a real Chromium, for the published site."""

import os

import pytest

from tests import chromium


@pytest.fixture(scope="module")
def browser():
    if not chromium.find():
        (pytest.fail if os.environ.get("RINGBOOK_REQUIRE_CHROMIUM") else pytest.skip)(
            "no Chromium on PATH or in RINGBOOK_CHROMIUM"
        )
    with chromium.launch() as launched:
        yield launched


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
