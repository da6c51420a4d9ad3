"""What the hand-made forms do: those of a live bout, and of the links."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import to_builtins

from campaign.bouts import pencil
from campaign.bouts.opening import ReadyBout, ready_bout
from campaign.draft import Draft
from campaign.parsing.values import clean_name
from campaign.reports.writes import written
from cli.server.desk.early import too_early
from cli.server.desk.repeats import Repeat, check_not_repeated
from cli.server.http import bodies
from cli.server.http.errors import Denied
from cli.server.http.links import Role
from cli.server.pages import GM, PLAYER, Reply, ask_about, render
from cli.server.request import PageRequest
from cli.server.ringside import asking, looks
from events.detail import SeatsTaken
from events.refusal import Refusal
from events.values import BLUE, RED


class Act(NamedTuple):
    roles: frozenset[Role]
    form: type[Any]
    do: Callable[[PageRequest, Any], Reply]


def _say(request: PageRequest, said: bodies.SaidAt) -> Reply:
    server, seat = request.server, request.seat
    is_a_fix = not (seat.player or said.sure) and said.words.lower().startswith("fix")
    if is_a_fix and (misfit := server.tables.table_at(said.bout, str(said.version)).table.misfit_of(said.words)):
        return {"show": render("dropping", {"misfit": misfit, "said": to_builtins(said) | {"sure": True}})}
    table = server.tables.say(said.bout, str(said.version), said.words, server.author(seat), seat.player)
    if accepted := table.table.accepted:
        report = written(accepted, table.live.entry._replace(fact=accepted.entries[0].fact))
        return {"show": render("written", {"report": report, "preview": None, "way_back": None})}
    return {}


def _start(request: PageRequest, form: bodies.Start) -> Reply:
    def make(draft: Draft) -> ReadyBout:
        if form.pencil:
            ready = pencil.book_bout(draft, form.red, form.blue)
        else:
            ready = ready_bout(draft, form.red, form.blue, form.terms.booking({RED: form.red, BLUE: form.blue}))
        check_not_repeated(draft, [ready.fact], form.version)
        return ready

    card = None if form.early else form.terms.card
    if card and (early := too_early(request.server.view.book, card, [form.red, form.blue])):
        again = {"command": "start", "values": to_builtins(form) | {"early": True}}
        return {"show": render("early", {"early": early, "version": request.server.version, **again}), "asks": True}
    by, seats = request.server.author(request.seat), _seats(form.seats)
    try:
        number, warnings = request.server.tables.start(make, seats, by)
    except Repeat as repeat:
        return ask_about(repeat, "start", to_builtins(form))
    _invite(request, seats)
    outcome: Reply = {"go": f"table.html?bout={number}"}
    if warnings:
        outcome["show"] = render("notice", {"heading": f"Bout {number} has begun", "warnings": warnings})
    return outcome


def _reseat(request: PageRequest, form: bodies.Reseat) -> Reply:
    table = request.server.tables.table_at(form.bout, form.version)
    table.take_seats(_seats(form.seats), request.server.author(request.seat))
    return {}


def _seats(form: bodies.Seats) -> SeatsTaken:
    named = {RED: form.red, BLUE: form.blue}
    players = {side: clean_name(name, "player's name") for side, name in named.items() if name}
    return SeatsTaken(
        bodies.are_typed(form.dice), tuple(dict.fromkeys(form.auto)), players or None, bodies.is_by_rounds(form.pace)
    )


def _invite(request: PageRequest, seats: SeatsTaken) -> None:
    for name in (seats.players or {}).values():
        request.server.links.invite(name)


def _replace_link(request: PageRequest, form: bodies.Link) -> Reply:
    if form.seat == request.seat.path:
        raise Refusal("The desk cannot replace its own link.", "`ringbook serve --new-links` replaces them all.")
    if not request.server.links.is_current(form.seat, form.token):
        raise Denied(409, "That link has already been replaced.")
    request.server.links.replace(form.seat)
    return {}


def _invite_player(request: PageRequest, form: bodies.Invitation) -> Reply:
    request.server.links.invite(clean_name(form.player, "player's name"))
    return {}


def _change_notices(request: PageRequest, form: bodies.Notices) -> Reply:
    notifier = request.server.notifier
    if form.trial:
        notifier.send_a_trial()
    elif form.forget:
        notifier.forget(form.forget)
    else:
        notifier.add(form.url.strip())
    return {}


def _note_a_look(request: PageRequest, looked: bodies.Looked) -> Reply:
    looks.note_a_look(request, looked)
    return {}


def _draft_sheet(request: PageRequest, form: bodies.DraftSheet) -> Reply:
    return {"part": render("live/draft", asking.draft_sheet(request.known.book, form))}


ACTS = {
    "invite": Act(GM, bodies.Invitation, _invite_player),
    "sheet": Act(GM | PLAYER, bodies.DraftSheet, _draft_sheet),
    "looked": Act(PLAYER, bodies.Looked, _note_a_look),
    "say": Act(GM | PLAYER, bodies.SaidAt, _say),
    "start": Act(GM, bodies.Start, _start),
    "seat": Act(GM, bodies.Reseat, _reseat),
    "notices": Act(GM, bodies.Notices, _change_notices),
    "link": Act(GM, bodies.Link, _replace_link),
}
