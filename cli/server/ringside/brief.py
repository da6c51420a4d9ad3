"""The brief that opens a player's corner: what they must do now, what is next, and what has happened.

It must fit a phone's first screen, so each list shows its most pressing rows and folds the rest away.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple, TypedDict, cast

from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.lately import Happening, Mark, happenings
from campaign.reports.next_steps import DefenseDue, WhatIsNext
from campaign.reports.recap import bout_recap
from campaign.reports.status import DuePairing, due_pairings
from cli.server.request import PageRequest
from cli.server.ringside.career import Career, career
from cli.server.ringside.looks import last_seen
from cli.server.ringside.seats import own_number
from projections.abilities import CAP

ROWS, MOST_TO_DO, MOST_NEXT = 8, 3, 2  # on the first screen
RECAPS = 3  # of the latest results; an older one links to its replay


class Row(NamedTuple):
    """One row of the brief. `kind` names the macro of live/rows.html that draws it."""

    kind: str
    about: object


class Rows(NamedTuple):
    shown: list[Row]
    folded: list[Row]


class OpenBout(NamedTuple):
    """An unfinished bout of the player's."""

    line: BoutLine
    situation: str
    is_my_move: bool
    is_by_rounds: bool
    waits_for_the_gm: bool


class _Sources(TypedDict):
    """What the brief is made from, besides the player's career."""

    happenings: list[Happening]
    pairings: list[DuePairing]
    defenses: list[DefenseDue]
    recaps: dict[int, str]  # by bout


class _Live(TypedDict):
    bouts: list[OpenBout]


def brief(request: PageRequest) -> dict[str, object]:
    server, view, mark = request.server, request.known, last_seen(request)
    own, bouts, shown = cast(Career, career(request)), _open_bouts(request), own_number(request)
    sources = server.remember(("brief", request.seat, mark.entry, mark.day), lambda: _sources(request, mark))
    to_do = _split(list(_to_do(own, bouts)), MOST_TO_DO)
    coming = _split(list(_coming(own, bouts, sources["pairings"], sources["defenses"])), MOST_NEXT)
    news = _split(list(_news(own, sources["happenings"], mark)), ROWS - len(to_do.shown) - len(coming.shown))
    return {
        "player": request.seat.player,
        "today": view.today,
        "since": mark.day,
        "to_do": to_do,
        "coming": coming,
        "news": news,
        "recaps": sources["recaps"],
        "names_boxers": len(own["boxers"]) > 1,
        "shown_bout": shown,
        "at_the_table": next((each for each in bouts if each.line["bout"] == shown and not each.is_by_rounds), None),
        "boxer_ids": {boxer.name: boxer.id for boxer in view.book.boxers.values()},
        "card_ids": {card.name: card.id for card in view.book.cards.values()},
    }


def _split(rows: list[Row], room: int) -> Rows:
    return Rows(rows[:room], rows[room:])


def _open_bouts(request: PageRequest) -> list[OpenBout]:
    server, player = request.server, request.seat.player or ""
    tables, wanted_in = server.tables, server.tables.waiting_for(player)
    bouts = [
        OpenBout(
            bout_line(request.known.book, table.live.entry),
            table.state.situation,
            number in wanted_in,
            table.live.seats.by_rounds,
            not table.owed,
        )
        for number in tables.unfinished(player)
        if (table := tables.table(number))
    ]
    return cast(_Live, server.audience(request.seat.viewer).page({"bouts": bouts}, _Live))["bouts"]


def _sources(request: PageRequest, mark: Mark) -> _Sources:
    server, view, player = request.server, request.known, request.seat.player or ""
    audience, own = server.audience(request.seat.viewer), {boxer.name for boxer in view.book.played_by(player)}
    told = happenings(view, audience.why_not, player, mark)
    latest = [each["bout"] for each in told if each["kind"] == "result" and each["bout"]][:RECAPS]
    due = (pairing for cup in view.book.tournaments.values() for pairing in due_pairings(view.book, cup))
    holds_a_belt = any(map(view.book.belts, view.book.played_by(player)))
    sources = _Sources(
        happenings=told,
        pairings=[pairing for pairing in due if own & {pairing["red"], pairing["blue"]}],
        defenses=[each for each in WhatIsNext(view).defenses() if each["holder"] in own] if holds_a_belt else [],
        recaps={bout: bout_recap(server.view, bout, also_hidden=audience.hidden)["text"] for bout in latest},
    )
    return cast(_Sources, audience.page(sources, _Sources))


def _to_do(own: Career, bouts: list[OpenBout]) -> Iterator[Row]:
    yield from (Row("move", bout) for bout in bouts if bout.is_my_move)
    unanswered = (each for each in own["call_outs"] if each["state"] == "waits" and not each["is_accepted"])
    yield from (Row("call_out", each) for each in unanswered)
    for boxer in (each for each in own["boxers"] if each["scores"] and not each["retired"]):
        if boxer["specialties_available"] and min(boxer["scores"].values()) < CAP:
            yield Row("specialty", boxer)
        if boxer["regimen"] and not boxer["regimen"]["next"]:
            yield Row("regimen", boxer)
    if not own["boxers"] and not any(each["state"] == "waits" for each in own["requests"]):
        yield Row("first_boxer", next((each for each in own["requests"] if each["can_be_mended"]), None))


def _coming(
    own: Career, bouts: list[OpenBout], pairings: list[DuePairing], defenses: list[DefenseDue]
) -> Iterator[Row]:
    yield from (Row("waiting_bout", bout) for bout in bouts if not bout.is_my_move)
    booked = [(bout, boxer) for boxer in own["boxers"] for bout in boxer["booked"]]
    yield from (Row("booking", each) for each in sorted(booked, key=lambda each: each[0]["date"]))
    pairs = [{line["red"], line["blue"]} for line in (*(bout for bout, _ in booked), *(each.line for each in bouts))]
    unbooked = [each for each in pairings if {each["red"], each["blue"]} not in pairs]
    yield from (Row("pairing", each) for each in unbooked)
    yield from (Row("defense", each) for each in defenses)
    yield from (Row("accepted", each) for each in own["call_outs"] if each["state"] == "waits" and each["is_accepted"])
    yield from (Row("waiting_request", each) for each in own["requests"] if each["state"] == "waits")
    busy = {name for pair in (*pairs, *({each["red"], each["blue"]} for each in unbooked)) for name in pair}
    yield from (Row("unbooked", each) for each in own["boxers"] if not (each["retired"] or each["name"] in busy))


def _news(own: Career, told: list[Happening], mark: Mark) -> Iterator[Row]:
    """Yield the latest result, the figures, what changes the player's plans, and then the rest."""

    def of(kind: str) -> list[Row]:
        return [Row("result" if kind == "result" else "happening", each) for each in told if each["kind"] == kind]

    def is_new(moved_by: int, moved_on: date) -> bool:
        return moved_by > mark.entry or moved_on > mark.day

    yield from (*of("result")[:1], *of("standing"), *of("booking"))
    for each in own["requests"]:
        is_an_answer = each["state"] != "withdrawn" and each["moved_by"] != each["request"]
        if is_an_answer and is_new(each["moved_by"], each["moved_on"]):
            yield Row("answer", each)
    for call in own["call_outs"]:
        was_seen = call["is_accepted"] or call["request"] <= mark.entry
        if was_seen and call["state"] not in ("waits", "refused") and is_new(call["moved_by"], call["moved_on"]):
            yield Row("call_out_ended", call)
    yield from (*of("result")[1:], *of("story"))
