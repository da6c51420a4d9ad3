"""The server at its edges: addresses, proxies, feeds, idle connections and Ctrl-C."""

import re
import signal
import socket
import sqlite3
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from cli.server.http import address
from events.refusal import Refusal
from tests.gm import DEE, MAYA
from tests.served import PATIENCE, Server, ServerProcess


def test_the_bare_address_leads_a_browser_to_its_last_seat(server):
    cookies = server.stranger.request("GET", f"/in/{server.sam.token}").headers.get_all("Set-Cookie")
    (at_the_root,) = (cookie.partition(";")[0] for cookie in cookies if "Path=/;" in cookie)
    assert server.sam.token not in at_the_root
    for asked, page in (("/", "corner"), ("/?page=bouts/1.html", "bouts/1"), ("/?page=//example.org", "corner")):
        answer = server.stranger.request("GET", asked, headers={"Cookie": at_the_root})
        assert answer.headers["Location"] == f"{server.sam.path}/{page}.html"
    assert (
        server.stranger.request("GET", f"{server.sam.path}/corner.html", headers={"Cookie": at_the_root}).status == 401
    )


def test_the_feeds_token_opens_the_two_feeds_alone_until_it_is_replaced(server, played):
    played.json("journal add Plot --secret")
    played.win(MAYA, DEE)
    token = re.search(r"/feeds/([^/]+)/cards.ics", server.sam.page("index.html").text)[1]
    feed = server.stranger.request("GET", f"/feeds/{token}/feed.xml").text
    assert MAYA in feed
    assert "Plot" not in feed
    assert "BEGIN:VCALENDAR" in server.stranger.request("GET", f"/feeds/{token}/cards.ics").text
    for path in (f"/feeds/{token}/index.html", f"/in/{token}", "/watch/index.html", "/api/bouts/1"):
        assert server.stranger.request("GET", path, headers={"Authorization": f"Bearer {token}"}).status == 401
    server.gm.request("POST", "/gm/do/link", {"seat": "feeds", "token": token}).ok  # noqa: B018
    assert server.stranger.request("GET", f"/feeds/{token}/feed.xml").status == 401
    assert token not in server.sam.page("index.html").text


def test_a_league_page_carries_the_version_that_its_stream_is_compared_with(server, played):
    shown = re.search(r'<body data-version="(\w+)"', server.sam.page("index.html").text)[1]
    assert server.sam.page("live/league").ok["version"] == shown
    played.win(MAYA, DEE)
    assert server.sam.page("live/league").ok["version"] != shown


@pytest.mark.parametrize(
    ("url", "host", "prefix"),
    [
        ("https://bücher.example/ríng", "xn--bcher-kva.example", "/r%C3%ADng"),
        ("https://x.example/watch", "x.example", "/watch"),
    ],
)
def test_a_proxy_may_have_any_name_and_path_and_strip_it_or_not(played, url, host, prefix):
    with Server(played, f"--url {url}") as server:
        headers = {"Host": host, "Origin": f"https://{host}"}
        for left_on in ("", prefix):
            assert server.watch.request("GET", f"{left_on}/watch/screen.html", headers=headers).status == 200


@pytest.mark.limits(burst=20, clock=lambda: 0)
def test_strangers_at_one_address_do_not_use_up_the_sign_ins(server):
    answers = (server.stranger.request("GET", "/in/wrong") for _ in range(21))
    assert any(answer.status == 429 for answer in answers)
    assert {server.stranger.request("GET", f"/in/{server.sam.token}").status for _ in range(19)} == {303}


def test_the_links_prefer_a_real_network_to_a_tunnel_and_the_gm_can_choose(monkeypatch):
    adapters = {"lo": "127.0.1.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.5"}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)

    def host(chosen=""):
        listener, at = address.listen(0, lan=True, public="", host=chosen)
        listener.close()
        return at.host

    for routed in ("10.8.0.2", None):
        monkeypatch.setattr(address, "_sends_from", lambda routed=routed: routed)
        assert host() == "192.168.1.5"
    assert host("10.8.0.2") == "10.8.0.2"
    with pytest.raises(Refusal, match="not an address of this machine"):
        host("10.0.0.1")
    del found[1:]
    assert host() == address.LOOPBACK


def calls(server, stack, many):
    return [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE)) for _ in range(many)]


@pytest.mark.limits(connections=10)
def test_connections_that_ask_nothing_lock_nobody_out(server):
    server.gm.start(MAYA, DEE)
    stream = server.watch.stream("/api/bouts/1/stream")
    with ExitStack() as stack:
        oldest, *_ = calls(server, stack, 15)
        server.gm.say("first red")
        assert oldest.recv(1) == b""
    assert stream.until(lambda state: state["waiting"]["what"] == "action")


@pytest.mark.limits(requests=10)
def test_past_the_limit_of_requests_the_answer_is_json(server):
    with ExitStack() as stack:
        for at, call in enumerate(calls(server, stack, 10)):
            token = (server.sam, server.kim)[at % 2].token
            head = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: 9"
            call.sendall(f"POST /api/bouts/1/say HTTP/1.1\r\n{head}\r\n\r\n".encode())
        answers = (server.gm.request("GET", "/") for _ in range(200))
        assert next(answer for answer in answers if answer.status == 503).json["cause"] == "The server is busy."


def test_ctrl_c_does_not_wait_for_another_programs_lock(played, monkeypatch):
    with ServerProcess(played) as server, closing(sqlite3.connect(played.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(TimeoutError):
            monkeypatch.setattr("tests.served.PATIENCE", 0.5)
            server.gm.page("desk.html")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 130
