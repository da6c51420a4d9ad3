"""`serve`, called from Linux over loopback."""

import json
import re
import socket
import struct
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from cli.server.http import limits
from tests.gm import MAYA
from tests.served import PATIENCE, Caller

INTERRUPTED = 130


@contextmanager
def serving(desk):
    """In a console, as a GM has it. Ctrl-C must end it, with its streams, and with nothing more said."""
    with desk.console("ringbook", "serve", "--port", "0") as console:
        console.expect(r"127\.0\.0\.1:(\d+)/in/[-\w]{43}")
        server = SimpleNamespace(port=int(console.match[1]), streams=[])
        server.gm = Caller(server, console.match[0])
        console.expect("phones")
        try:
            yield server
        finally:
            console.sendintr()
            assert not re.search("Traceback|Error", said := console.read()), said
        assert console.wait() == INTERRUPTED
        for stream in server.streams:
            stream.until(lambda data: data is None)


def tokens(desk):
    return json.loads((desk.folder / "league.ringbook.links").read_bytes())["tokens"]


def check_serve_runs_a_bout_and_comes_back_with_the_same_links(desk):
    desk.register("Ann", "Bea")
    with serving(desk) as server:
        assert server.gm.token == tokens(desk)["gm"]
        assert Caller(server).request("GET", "/gm/desk.html").status == 401
        for page, words in (("desk.html", "Desk"), ("links.html", "<svg"), ("rankings.html", MAYA)):
            assert words in server.gm.page(page).text, page
        bout = server.gm.start("Ann", "Bea")["bout"]
        stream = server.gm.stream(f"/api/bouts/{bout}/stream")
        state = server.gm.say("first red", "jab head", "slip", bout=bout)
        stream.until(lambda data: data == state)
        desk.text("bout", "play", "--resume", str(bout), input=b"stop blue\r\naccept\r\n")
        stream.until(lambda data: data["finished"])
        old = tokens(desk)
        assert server.gm.request("POST", "/gm/do/link", {"seat": "watch", "token": old["watch"]}).status == 200
        assert (kept := tokens(desk))["watch"] != old["watch"]
    with serving(desk) as server:
        assert tokens(desk) == kept
        assert server.gm.state(bout)["winner"] == "red"
    assert json.loads(desk.on_linux("audit", "--json"))["errors"] == []
    assert not list(desk.folder.glob(".ringbook-*"))


def check_a_served_league_can_be_copied_over_but_not_moved(desk):
    desk.on_linux("backup", desk.folder / "old.ringbook")
    desk.on_linux("journal", "add", "After the backup")
    with serving(desk) as server:
        for act in ("rename(league, 'away')", "remove(league)", "replace('old.ringbook', league)"):
            _, _, errors = desk.run("python", "-c", f"import os; league = 'league.ringbook'; os.{act}")
            assert "PermissionError" in errors, f"{act}: {errors}"
        desk.paste("copy league.ringbook copy.ringbook")
        assert (desk.folder / "copy.ringbook").read_bytes() == (desk.folder / "league.ringbook").read_bytes()
        assert "After the backup" in server.gm.page("log.html").text
        told = desk.paste("copy /y old.ringbook league.ringbook")
        assert "After the backup" not in server.gm.page("log.html").text, told


def check_serve_outlasts_phones_that_vanish(desk):
    reset = socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
    with serving(desk) as server:
        asks = f"GET /gm/live/league HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.gm.token}\r\n\r\n"
        for has_asked in (False, True) * 10:
            with socket.create_connection(("127.0.0.1", server.port)) as phone:
                phone.setsockopt(*reset)
                if has_asked:
                    phone.sendall(asks.encode())
                    assert b" 200 " in phone.recv(100)
        assert server.gm.page("desk.html").status == 200


def check_serve_outlasts_more_connections_than_windows_can_watch(desk):
    with serving(desk) as server, ExitStack() as stack:
        address = "127.0.0.1", server.port
        first, *_ = [
            stack.enter_context(socket.create_connection(address, PATIENCE))
            for _ in range(2 * limits.Limits().connections)
        ]
        assert first.recv(1) == b""
        assert server.gm.page("desk.html").status == 200


def check_serve_says_that_a_port_is_taken(desk):
    with serving(desk) as server:
        assert "another program is using it" in desk.refused("serve", "--port", str(server.port))
