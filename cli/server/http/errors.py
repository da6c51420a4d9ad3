"""A refusal as an answer: its status, and its cause and hint as JSON or as a page."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from campaign.bouts.live.shared_table import NotYours
from campaign.bouts.live.stored import Overtaken
from campaign.bouts.live.table import Stale
from campaign.bouts.live.tables import NoSuchBout
from campaign.reports.redaction import PUBLIC, refusal_for
from events.refusal import Refusal, Replaced, Unavailable

_STATUSES: dict[type[Refusal], int] = {
    NotYours: 403,
    NoSuchBout: 404,
    Stale: 409,
    Overtaken: 409,
    Replaced: 409,
    Unavailable: 503,
}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ringbook</title>
<link rel="icon" href="{prefix}/watch/static/icon.svg">
<link rel="stylesheet" href="{prefix}/watch/static/style.css">
<main><h1>{cause}</h1><p class="lede">{hint}</p>{way_back}</main>
</html>
"""


class Denied(Refusal):
    """The server's own refusal, which is not about the league."""

    def __init__(self, status: int, cause: str, hint: str = "", *, retry_after: int | None = None) -> None:
        super().__init__(cause, hint)
        self.status, self.retry_after = status, retry_after


def no_token() -> Denied:
    return Denied(401, "This needs a link from the GM.", "Open yours again. If it has been replaced, ask for the new.")


def no_page() -> Denied:
    return Denied(404, "There is no such page.", "A correction may have taken it out of the book.")


def refused(request: Request, refusal: Refusal) -> Response:
    status, headers = _STATUSES.get(type(refusal), 422), {}
    if isinstance(refusal, Denied):
        status = refusal.status
        if refusal.retry_after:
            headers["Retry-After"] = str(refusal.retry_after)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    refusal = refusal_for(seat.viewer if (seat := request.state.seat) else PUBLIC, refusal)
    cause = " ".join([refusal.cause, *refusal.details])
    is_the_gm = seat and seat.viewer.gm
    buttons = {each.address: each.label for each in getattr(refusal, "buttons", ()) if is_the_gm}
    if "text/html" in request.headers.get("accept", "") and "/api/" not in request.scope["path"]:
        return HTMLResponse(_page(request, cause, refusal.hint, buttons), status, headers)
    ways_out = {
        "fields": getattr(refusal, "fields", None),
        "buttons": [{"label": label, "address": address} for address, label in buttons.items()],
        "form": is_the_gm and getattr(refusal, "form", None),
    }
    given = {name: way for name, way in ways_out.items() if way}
    return JSONResponse({"cause": cause, "hint": refusal.hint, **given}, status, headers)


def _page(request: Request, cause: str, hint: str, buttons: dict[str, str]) -> str:
    prefix, seat = escape(request.state.prefix), request.state.seat
    ways = buttons | {"": "Back to your seat"} if seat else {}
    way_back = "".join(
        f'<p><a href="{prefix}/{seat.path}/{escape(to)}">{escape(label)}</a></p>' for to, label in ways.items()
    )
    return _PAGE.format(prefix=prefix, cause=escape(cause), hint=escape(hint), way_back=way_back)
