"""What the pages' forms do. Each act is the call that its command makes, logged under whoever holds the link.

A form sends back the version that it was looking at, so a second tap, or a tab that has fallen behind, does nothing.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypedDict

from campaign.bouts import pencil
from campaign.bouts.bare_result import record_result
from campaign.bouts.live.shared_table import NotYours
from campaign.bouts.opening import ReadyBout, ready_bout
from campaign.careers.boxers import add_boxer
from campaign.careers.camp import run_camp
from campaign.careers.training import choose_specialty
from campaign.corrections import redo, undo
from campaign.draft import Draft
from campaign.parsing.values import clean_name
from campaign.reports.season import card_run_report
from campaign.reports.writes import WriteReport, written
from campaign.schedule.calendar import advance
from campaign.schedule.cards import run_card
from campaign.writing.placement import Stamp
from cli.server import forms
from cli.server.errors import Denied
from cli.server.links import Role
from cli.server.pages import GM, PLAYER, render
from cli.server.seats import boxers_of
from cli.server.visit import Visit
from events.detail import SeatsTaken
from events.refusal import Refusal
from events.values import BLUE, RED


class Outcome(TypedDict, total=False):
    show: str  # HTML, for the page's dialog
    go: str  # the page to open


class Act(NamedTuple):
    roles: frozenset[Role]
    form: type[Any]
    do: Callable[[Visit, Any], Outcome]


def _stamp(visit: Visit, form: forms.Form, *, dry_run: bool = False) -> Stamp:
    if form.version != visit.evening.version:
        raise _behind()
    return Stamp(form.note, visit.evening.author(visit.seat), dry_run, because=form.because)


def _behind() -> Denied:
    return Denied(409, "The league has changed since this page showed it.", "Nothing was written. Look, and try again.")


def _write(visit: Visit, form: forms.Form, act: Callable[[Draft], object], *, dry_run: bool = False) -> WriteReport:
    with visit.evening.league.write(_stamp(visit, form, dry_run=dry_run)) as draft:
        if draft.base.version != form.version:  # a terminal got in before the lock
            raise _behind()
        act(draft)
    return written(draft)


def _shown(report: WriteReport, **more: object) -> Outcome:
    return {"show": render("written", {"report": report, "confirm": None, **more})}


# At the table.


def _say(visit: Visit, said: forms.SaidAt) -> Outcome:
    evening, seat = visit.evening, visit.seat
    table = evening.tables.say(said.bout, str(said.version), said.words, evening.author(seat), seat.player)
    if accepted := table.table.accepted:
        return _shown(written(accepted, table.live.entry._replace(fact=accepted.entries[0].fact)))
    return {}


def _start(visit: Visit, form: forms.Start) -> Outcome:
    def make(draft: Draft) -> ReadyBout:
        if form.pencil:
            return pencil.book_bout(draft, form.red, form.blue)
        return ready_bout(draft, form.red, form.blue, form.terms.booking())

    by, seats = _stamp(visit, form).by or "", _seats(form.seats)
    number, warnings = visit.evening.tables.start(make, seats, by)
    _invite(visit, seats)
    outcome: Outcome = {"go": f"table.html?bout={number}"}
    if warnings:
        outcome["show"] = render("notice", {"heading": f"Bout {number} has begun", "warnings": warnings})
    return outcome


def _reseat(visit: Visit, form: forms.Reseat) -> Outcome:
    table = visit.evening.tables.table_at(form.bout, form.version)
    table.take_seats(_seats(form.seats), visit.evening.author(visit.seat))
    return {}


def _seats(form: forms.Seats) -> SeatsTaken:
    named = {RED: form.red, BLUE: form.blue}
    players = {side: clean_name(name, "player's name") for side, name in named.items() if name}
    return SeatsTaken(forms.are_typed(form.dice), tuple(dict.fromkeys(form.auto)), players or None)


def _invite(visit: Visit, seats: SeatsTaken) -> None:
    for name in (seats.players or {}).values():
        visit.evening.links.invite(name)


# At the desk.


def _run_card(visit: Visit, form: forms.RunCard) -> Outcome:
    cards = []  # the work is done again if a terminal writes meanwhile
    draft = visit.evening.league.write_unlocked(
        _stamp(visit, form), lambda draft: cards.append(run_card(draft, form.card))
    )
    return _shown(card_run_report(draft, cards[-1]))


def _result(visit: Visit, form: forms.Result) -> Outcome:
    def record(draft: Draft) -> None:
        record_result(
            draft,
            form.red,
            form.blue,
            form.terms.booking(),
            winner={"red": form.red, "blue": form.blue}.get(form.outcome),
            draw=form.outcome == "draw",
            no_contest=form.outcome == "no-contest",
            method=form.method,
            round=form.round,
        )

    return _shown(_write(visit, form, record))


def _add_boxer(visit: Visit, form: forms.NewBoxer) -> Outcome:
    def add(draft: Draft) -> None:
        specialties = [f"{form.focus}:{form.ability}"] if form.focus else []
        add_boxer(draft, form.name, form.weight, form.scores, specialties, story=form.story, custom=form.custom)

    return _shown(_write(visit, form, add))


def _train(visit: Visit, form: forms.Training) -> Outcome:
    sessions = [(form.boxer, form.ability)]
    return _shown(_write(visit, form, lambda draft: run_camp(draft, sessions, form.times, bonus=form.bonus)))


def _advance(visit: Visit, form: forms.Advance) -> Outcome:
    return _shown(_write(visit, form, lambda draft: advance(draft, form.step)))


def _switch(visit: Visit, form: forms.Switch) -> Outcome:
    """Until it is confirmed, a dry run. That takes along whatever stands in the way, and says so."""
    switch = undo if form.way == "undo" else redo

    def tried(*, cascade: bool) -> WriteReport:
        return _write(visit, form, lambda draft: switch(draft, form.entry, cascade=cascade), dry_run=not form.confirmed)

    if form.confirmed:
        return _shown(tried(cascade=form.cascade))
    try:
        return _shown(tried(cascade=False), confirm=form, along=())
    except Refusal as refusal:
        if not refusal.details:
            raise
        return _shown(tried(cascade=True), confirm=form, along=refusal.details)


def _replace_link(visit: Visit, form: forms.Link) -> Outcome:
    if form.seat == visit.seat.path:
        raise Refusal("The desk cannot replace its own link.", "`ringbook serve --new-links` replaces them all.")
    if not visit.evening.links.is_current(form.seat, form.token):
        raise Denied(409, "That link has already been replaced.")
    visit.evening.links.replace(form.seat)
    return {}


# In a corner.


def _specialty(visit: Visit, form: forms.Specialty) -> Outcome:
    own = {boxer["id"]: boxer["name"] for boxer in boxers_of(visit.evening, visit.seat)}
    if form.boxer not in own:
        raise NotYours("That boxer is not yours.")
    report = _write(visit, form, lambda draft: choose_specialty(draft, own[form.boxer], f"{form.focus}:{form.ability}"))
    return {"show": render("notice", {"heading": report["summary"], "warnings": ()})}  # its impact is the GM's to see


# A hint names a command's option. These are the fields that stand for them.
_FIELDS = {
    'Give it as --specialty "Left hook:power".': "Name it under Specialty.",
    "--custom": "“Any scores, as they stand”",
    "--catchweight": "a catchweight, under “Titles and other stakes”",
}


def perform(act: Act, visit: Visit, form: object) -> Outcome:
    try:
        return act.do(visit, form)
    except Refusal as refusal:
        for option, field in _FIELDS.items():
            refusal.hint = refusal.hint.replace(option, field)
        raise


ACTS = {
    "say": Act(GM | PLAYER, forms.SaidAt, _say),
    "start": Act(GM, forms.Start, _start),
    "seat": Act(GM, forms.Reseat, _reseat),
    "run-card": Act(GM, forms.RunCard, _run_card),
    "result": Act(GM, forms.Result, _result),
    "boxer": Act(GM, forms.NewBoxer, _add_boxer),
    "train": Act(GM, forms.Training, _train),
    "calendar": Act(GM, forms.Advance, _advance),
    "switch": Act(GM, forms.Switch, _switch),
    "link": Act(GM, forms.Link, _replace_link),
    "specialty": Act(PLAYER, forms.Specialty, _specialty),
}
