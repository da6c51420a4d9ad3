"""Every route against every role."""

from unittest.mock import Mock

from cli.server.desk.actions import on_the_desk
from cli.server.desk.files import DOWNLOADS
from cli.server.routes import Routes
from tests.gm import DEE, MAYA

ROLES = ("stranger", "watch", "player", "gm")
EVERYONE, LINKED, SPEAKERS, PLAYER, GM = ROLES, ROLES[1:], ROLES[2:], ("player",), ("gm",)
DESK_PAGES = ("table", "desk", "start", "form", "find", "files", "log", "links", "matchmaker", "house-rules", "ready")
PLAYERS_ACTS = (
    *("specialty", "regimen-set", "regimen-clear", "plan-set", "plan-clear", "offers"),
    *("boxer-add", "boxer-edit", "weigh-in", "boxer-turn-pro", "card-book"),
    *("request-withdraw", "request-accept", "request-refuse"),
)
DESK_ACTS = {"start", "seat", "link", "invite", "notices", *(name.replace(" ", "-") for name in on_the_desk())} - {
    *PLAYERS_ACTS
}

ADMITS = {
    "GET /in/{token}": LINKED,
    "GET /{seat}/static/{name}": EVERYONE,
    "GET /": LINKED,
    "GET /feeds/{token}/{name}": (),
    "POST /api/bouts": GM,
    "GET /api/bouts/{bout}": LINKED,
    "POST /api/bouts/{bout}/say": SPEAKERS,
    "GET /api/bouts/{bout}/stream": LINKED,
    "POST /api/commands": SPEAKERS,
    "POST /{seat}/upload": GM,
    **{f"GET /{{seat}}/download/{name}": GM for name in DOWNLOADS},
    "GET /{seat}/": LINKED,
    "GET /{seat}/{path}": LINKED,
    "GET /{seat}/live/league": LINKED,
    "GET /{seat}/screen.html": LINKED,
    "GET /{seat}/live/screen": LINKED,
    **{f"GET /{{seat}}/{page}.html": PLAYER for page in ("corner", "make", "ask")},
    **{f"GET /{{seat}}/live/{page}": PLAYER for page in ("corner", "make", "ask")},
    "POST /{seat}/do/sheet": SPEAKERS,
    "POST /{seat}/do/looked": PLAYER,
    "POST /{seat}/do/say": SPEAKERS,
    **{f"POST /{{seat}}/do/{act}": SPEAKERS for act in PLAYERS_ACTS},
    **{f"GET /{{seat}}/{page}.html": GM for page in DESK_PAGES},
    **{f"GET /{{seat}}/live/{page}": GM for page in DESK_PAGES},
    **{f"POST /{{seat}}/do/{act}": GM for act in DESK_ACTS},
}


def test_every_route_is_in_the_table():
    routes = Routes(Mock(), Mock(), Mock(), Mock()).app().routes
    served = [f"{method} {route.path_format}" for route in routes for method in route.methods - {"HEAD"}]
    assert sorted(served) == sorted(ADMITS)


def ask(caller, route, seat):
    """A useless form, so that one who is let in is then told what it lacks."""
    method, path = route.split()
    path = path.format(
        seat=seat.strip("/"), token=caller.token or "x" * 43, bout=1, name="style.css", path="index.html"
    )
    path += "?do=weigh-in" if path.endswith(("form.html", "ask.html")) else ""
    return caller.request(method, path, {"weight": []} if method == "POST" else None)


def test_each_route_admits_its_roles_and_no_other(server, played):
    server.gm.start(MAYA, DEE)
    callers = dict(zip(ROLES, (server.stranger, server.watch, server.sam, server.gm), strict=True))
    before = played.json("audit")["head"]
    for route, admitted in ADMITS.items():
        for role, caller in callers.items():
            answer = ask(caller, route, caller.path or "gm")
            if role in admitted:
                assert answer.status in ((422,) if route.startswith("POST") else (200, 303)), (route, role)
            else:
                assert answer.status == (401 if role == "stranger" or not admitted else 403), (route, role)
                assert answer.json.keys() == {"cause", "hint"}
    assert played.json("audit")["head"] == before


def test_no_link_works_under_the_path_of_another(server):
    for route, admitted in ADMITS.items():
        if "{seat}" in route and admitted != EVERYONE:
            for caller, other in ((server.sam, server.kim), (server.sam, server.gm), (server.gm, server.sam)):
                assert ask(caller, route, other.path).status == 403, route


def test_a_stranger_cannot_tell_what_exists_and_a_static_file_is_only_one_of_ours(server):
    for method, path in (
        ("GET", "/nothing"),
        ("DELETE", "/api/bouts/1"),
        ("GET", "/api/bouts/9"),
        ("GET", "/gm/x.html"),
    ):
        assert server.stranger.request(method, path).status == 401
        assert server.gm.request(method, path).status == (405 if method == "DELETE" else 404)
    for name in ("..%2f__init__.py", "../routes.py", "%00", "none.css"):
        assert server.stranger.request("GET", f"/gm/static/{name}").status in (401, 404)
    assert server.gm.page("../league.ringbook.links").status == 404
