"""Who gets in, from where, and how much they may ask."""

import json
import signal
import socket
import stat
import subprocess
import sys

import pytest

from cli.server.http import limits
from cli.server.http.address import Address, listen
from cli.server.http.errors import Denied
from events.refusal import Refusal
from tests.gm import DEE, MAYA, ROOT, YUKI
from tests.served import Caller, Server

USUAL = limits.Limits()


def links_file(gm):
    return gm.path.with_name(f"{gm.path.name}.links")


def test_tokens_are_long_and_kept_in_one_private_file(server, played):
    tokens = [caller.token for caller in (server.gm, server.watch, *server.players.values())]
    assert len(set(tokens)) == 5
    assert min(map(len, tokens)) >= 43
    assert stat.S_IMODE(links_file(played).stat().st_mode) == 0o600
    server.gm.start(MAYA, DEE)
    for command in ("export log log.jsonl", "publish site", "backup copy.ringbook"):
        played.json(command)
    files = [path for path in played.path.parent.rglob("*") if path.is_file()]
    assert [path for path in files if any(token.encode() in path.read_bytes() for token in tokens)] == [
        links_file(played)
    ]
    assert server.sam.request("GET", "/", headers={"Authorization": f"Bearer {server.sam.token[:-1]}"}).status == 401


@pytest.mark.process
def test_one_link_or_all_can_be_replaced(server):
    server.gm.start(MAYA, DEE)
    stream, before = server.sam.stream("/api/bouts/1/stream"), server.links
    assert stream.next()
    form = {"seat": server.sam.path.strip("/"), "token": server.sam.token}
    assert [server.gm.request("POST", "/gm/do/link", form).status for _ in range(2)] == [200, 409]
    assert stream.next() is None
    assert server.sam.page("corner.html").status == 401
    server.restart()
    assert [name for name, link in server.links["players"].items() if link != before["players"][name]] == ["Sam"]
    server.restart("--new-links")
    assert not {server.links["gm"], *server.links["players"].values()} & {before["gm"], *before["players"].values()}
    assert server.kim.page("corner.html").status == 401


def test_a_new_player_gets_a_link_at_once_and_one_who_has_left_loses_theirs(server, played):
    desk = server.gm.stream("/gm/live/links")
    played.json("boxer edit", MAYA, "--player Zoë")
    html = desk.until(lambda news: "Zoë" in news["parts"]["links"])["parts"]["links"]
    assert server.sam.token not in html
    assert server.sam.page("corner.html").status == 401


def test_a_damaged_links_file_is_refused_and_another_leagues_is_not_used(server, played):
    old = server.gm.token
    assert server.kill() == ""
    kept = links_file(played).read_text()
    for damaged in (kept[:-9], kept.replace(old, "guessable"), ""):
        links_file(played).write_text(damaged)
        assert "--new-links" in played.refused("serve --port 0")
    links_file(played).write_text(kept)
    played.path.unlink()
    played.json("init Another")
    played.add("Ada")
    server.begin()
    assert server.gm.token != old


def test_a_link_becomes_a_cookie_for_its_own_path(server):
    answer = server.stranger.request("GET", f"/in/{server.sam.token}")
    cookie, *attributes = answer.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax", f"Path={server.sam.path}/"} <= set(attributes)
    page = server.stranger.request("GET", answer.headers["Location"], headers={"Cookie": cookie})
    assert MAYA in page.text
    assert server.sam.token not in page.text
    assert page.headers["Cache-Control"] == "no-store"
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "frame-ancestors 'none'" in policy


def test_another_sites_page_gets_nowhere(server):
    cookie = server.stranger.request("GET", f"/in/{server.gm.token}").headers["Set-Cookie"].partition(";")[0]

    def write(**headers):
        return server.stranger.request("POST", "/gm/do/calendar-advance", {}, {"Cookie": cookie} | headers).status

    own = server.links["url"]
    assert write(Origin=own) == 422
    assert {write(), *(write(Origin=origin) for origin in ("null", "http://other.example", own + "0"))} == {403}
    hosts = {"localhost": 200, "[::1]": 200, "other.example": 403, "localhost.example": 403, "x@localhost": 403}
    for host, status in hosts.items():
        assert server.gm.request("GET", "/gm/desk.html", headers={"Host": f"{host}:{server.port}"}).status == status


def test_behind_a_proxy_the_links_and_cookies_are_the_proxys(played):
    with Server(played, "--url https://league.example/ring/") as server:
        assert server.links["gm"] == f"https://league.example/ring/in/{server.gm.token}"
        answer = server.stranger.request("GET", f"/ring/in/{server.gm.token}", headers={"Host": "league.example"})
        assert answer.headers["Location"] == "/ring/gm/desk.html"
        assert {"Secure", "Path=/ring/gm/"} <= set(answer.headers["Set-Cookie"].split("; "))
        for origin, status in (("https://league.example", 200), ("https://other.example", 403)):
            assert server.gm.request("GET", "/gm/desk.html", headers={"Origin": origin}).status == status


def test_it_listens_on_loopback_unless_told_otherwise(monkeypatch):
    monkeypatch.setattr("cli.server.http.address.on_the_network", lambda: {"10.0.0.7": "eth0"})
    for lan, bound, host in ((False, "127.0.0.1", "127.0.0.1"), (True, "0.0.0.0", "10.0.0.7")):
        listener, address = listen(0, lan=lan, public="")
        with listener:
            assert (listener.getsockname()[0], address.link("T")) == (bound, f"http://{host}:{address.port}/in/T")
            assert address.answers_to("10.0.0.7:80") == lan
            assert not address.answers_to("other.example")
            with pytest.raises(Refusal, match="another program"):
                listen(address.port, lan=lan, public="")
    assert Address("10.0.0.7", 80, True, "").answers_to(f"{socket.gethostname()}.local")


def test_too_large_a_body_is_refused_declared_or_not(server):
    body = json.dumps({"red": "x" * limits.LARGEST_BODY, "blue": YUKI}).encode()
    assert server.gm.request("POST", "/api/bouts", body).status == 413
    assert server.gm.request("POST", "/api/bouts", iter([body[:9000], body[9000:]])).status == 413
    assert server.gm.request("POST", "/api/bouts", b"", {"Content-Length": str(10**9)}).status == 413


@pytest.mark.limits(burst=20, clock=lambda: 0)
def test_a_flood_is_refused_and_holds_up_no_other_link(server):
    answers = [server.watch.request("GET", "/") for _ in range(20)]  # signing in was the first of the burst
    assert [answer.status == 429 for answer in answers] == [False] * 19 + [True]
    assert answers[-1].headers["Retry-After"] == "1"
    assert server.sam.page("corner.html").status == 200


def test_a_bucket_refills_at_the_stated_rate():
    now = [0.0]
    rate = limits.Rate(limits.Limits(clock=lambda: now[0]))
    for allowed in (USUAL.burst, 2 * USUAL.a_second):
        for _ in range(allowed):
            rate.admit("Sam")
        with pytest.raises(Denied):
            rate.admit("Sam")
        now[0] += 2


@pytest.mark.process
def test_streams_are_limited_but_the_gm_is_never_crowded_out_and_ctrl_c_ends_them_all(server):
    server.gm.start(MAYA, DEE)
    callers, path = [server.watch, *server.players.values()], "/api/bouts/1/stream"
    streams = [caller.stream(path) for caller in callers for _ in range(USUAL.streams_a_link)]
    assert len(streams) == USUAL.streams_in_all
    assert all(stream.next() for stream in streams)
    refused = server.sam.request("GET", path)
    assert (refused.status, server.gm.request("GET", path).status) == (429, 200)
    assert refused.headers["Retry-After"]
    streams.pop().close()
    assert any(callers[-1].request("GET", path).status == 200 for _ in range(200))
    server.process.send_signal(signal.SIGINT)
    assert [stream.next() for stream in streams] == [None] * len(streams)
    assert server.process.wait(30) == 130


def test_the_manual_states_the_limits():
    page = (ROOT / "docs" / "server.md").read_text("utf-8")
    stated = (f"{limits.LARGEST_BODY // 1024} KB", USUAL.burst, USUAL.a_second, USUAL.streams_a_link)
    assert all(f" {figure} " in page for figure in (*stated, USUAL.streams_in_all, USUAL.requests, USUAL.connections))


@pytest.mark.slow
def test_the_servers_libraries_load_only_for_serve(gm):
    def loaded(*words):
        ran = subprocess.run([sys.executable, "-X", "importtime", "-m", "cli", *words], capture_output=True, text=True)
        return {name for name in ("starlette", "uvicorn", "sse_starlette", "segno") if f" {name}\n" in ran.stderr}

    assert loaded("--help") == loaded("rankings") == loaded("publish", "site") == set()
    assert len(loaded("serve", "--hide", "hats")) == 4


def test_a_browser_is_told_of_a_refusal_in_a_page(server):
    html = {"Accept": "text/html"}
    lost = server.sam.request("GET", f"{server.sam.path}/boxers/999.html", headers=html)
    assert lost.status == 404
    assert f'<a href="{server.sam.path}/">' in lost.text
    assert "<h1>This needs a link from the GM.</h1>" in Caller(server).request("GET", "/", headers=html).text
