"""Sending notices, to a receiver on loopback. What they say is tested in tests/campaign/reports/test_notices.py."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.gm import DEE, MAYA, ROOT, SEAN
from tests.receiver import SECRET, Receiver
from tests.served import Server, ServerProcess


@pytest.fixture
def chat():
    with Receiver() as receiver:
        yield receiver


def shows(caller, page, part, words):
    return caller.stream(f"{caller.path}/live/{page}").until(lambda news: words in news["parts"][part])["parts"][part]


@pytest.mark.slow
def test_a_terminals_result_is_sent_once_through_a_kill_and_new_links(played, chat):
    with ServerProcess(played) as server:
        server.restart("--notify", chat.url)
        played.win(MAYA, DEE, "--dry-run")
        played.win(SEAN, DEE)
        assert chat.next().startswith(f"{SEAN} beats {DEE}")
        server.restart()
        server.restart("--new-links")
        played.json("undo")
        assert chat.next().startswith(f"Taken back: {SEAN} beats {DEE}")
    assert chat.heard.empty()


def test_the_links_page_adds_a_chat_tries_it_and_removes_it_without_showing_its_address(server, played, chat):
    played.win(MAYA, DEE)
    server.gm.post("notices", url=chat.url)
    server.gm.post("notices", url=f" {chat.url} ")
    server.gm.post("notices", trial="true")
    assert chat.next().startswith("A trial notice from")
    page = shows(server.gm, "links", "chats", "Sent at")
    [chat_id] = re.findall(r'name="forget" value="(\w+)"', page)
    played.json("backup copy.ringbook")
    kept = [page.encode(), played.path.read_bytes(), Path("copy.ringbook").read_bytes()]
    assert not any(SECRET.encode() in each for each in kept)
    server.gm.post("notices", forget=chat_id)
    assert SECRET not in Path(f"{played.path}.links").read_text("utf-8")
    assert chat.heard.empty()


def test_an_address_that_cannot_be_read_is_refused_without_being_quoted(server, played):
    answer = server.gm.request("POST", "/gm/do/notices", {"url": f"nochat://{SECRET}"})
    for refusal in (answer.json["cause"] + answer.json["hint"], played.refused("serve --notify", f"nochat://{SECRET}")):
        assert "not the address of a chat" in refusal
        assert SECRET not in refusal


def test_notify_nothing_forgets_every_chat(played, chat):
    with Server(played) as server:
        server.restart("--notify", chat.url)
        assert "JSON" in server.gm.page("links.html").text
        server.restart("--notify nothing")
        assert "JSON" not in server.gm.page("links.html").text
    assert SECRET not in Path(f"{played.path}.links").read_text("utf-8")


def test_a_chat_that_fails_shows_on_the_desk_and_one_that_hangs_holds_up_no_other(played, chat):
    with Receiver(hangs=True) as hanging, Receiver(500) as failing:
        options = [f"--notify {each.url}" for each in (hanging, failing, chat)]
        with Server(played, *options) as server:
            assert server.gm.command("bout result", MAYA, DEE, "--winner", MAYA).status == 200
            assert hanging.next() == failing.next() == chat.next()
            assert SECRET not in shows(server.gm, "desk", "unsent", "1 notice could not be sent to JSON")


@pytest.mark.slow
def test_apprise_is_not_imported_by_a_server_without_a_chat(played):
    script = """if True:
        import sys
        from tests.gm import GM
        from tests.served import Server
        with Server(GM(sys.argv[1])) as server:
            server.gm.page("links.html")
        sys.exit("apprise" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script, played.path], cwd=ROOT, check=False).returncode == 0
