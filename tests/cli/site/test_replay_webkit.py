"""A smoke test of the replay in WebKitGTK, the nearest thing on Linux to an iPhone's Safari."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from tests.gm import EXAMPLES

PATIENCE = 30  # seconds


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class WebKit:
    """The little of the WebDriver protocol that one test needs. Playwright drives only its own build of WebKit."""

    def __init__(self, port):
        self.port, self.session = port, ""

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def ask(self, command, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as driver:
            driver.request(method, f"/session{self.session}{command}", json.dumps(body))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def value_of(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def click(self, selector):
        (element,) = self.ask("/element", using="css selector", value=selector).values()
        self.ask(f"/element/{element}/click")


@pytest.fixture
def webkit(tmp_path):
    if missing := [name for name in ("WebKitWebDriver", "xvfb-run") if not shutil.which(name)]:
        give_up = pytest.fail if os.environ.get("RINGBOOK_REQUIRE_WEBKIT") else pytest.skip
        give_up(f"no {' or '.join(missing)} on PATH; Debian has them in webkit2gtk-driver and xvfb")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        browser = WebKit(free.getsockname()[1])
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={browser.port}"]
    environment = os.environ | {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as driver:
        try:
            until(browser.listens)
            browser.session = "/" + browser.ask("", capabilities={})["sessionId"]
            yield browser
            browser.ask("", "DELETE")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)  # the display and the browser go with it


def test_the_replay_links_steps_and_plays_in_webkit(gm, webkit, tmp_path):
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout")
    frames = gm.json("bout replay 1")["frames"]
    knockdown = next(at for at, frame in enumerate(frames, 1) if "uppercut" in frame["line"])
    gm.json("publish site")
    webkit.ask("/url", url=f"{(tmp_path / 'site/bouts/1.html').as_uri()}#m{knockdown}")
    # A desktop window cannot be made as narrow as a phone, so the viewer is given a phone's size.
    webkit.value_of("document.getElementById('viewer').style.cssText = 'width:343px;height:640px;max-height:none'")
    webkit.click("[data-go=back]")
    webkit.click("[data-go=on]")
    assert "Dee Okafor is DOWN!" in webkit.value_of("document.getElementById('now').innerText")
    faces = webkit.value_of("[...document.querySelectorAll('#now .d20')].map(die => die.innerText)")
    assert faces == ["20", "9", "12", "9"]
    assert webkit.value_of("(now => now.scrollHeight <= now.clientHeight)(document.getElementById('now'))")
    webkit.click("[data-go=play]")
    until(lambda: webkit.value_of("location.hash") == f"#m{knockdown + 1}")
    webkit.click("[data-go=last]")
    assert "Maya Torres wins on the cards" in webkit.value_of("document.getElementById('now').textContent")
