"""The machine's own Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find():
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("RINGBOOK_CHROMIUM") or next(filter(None, on_path), None)


@contextmanager
def launch():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find(), args=QUIET) as browser:
        yield browser
