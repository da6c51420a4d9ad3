"""Reports on the writes that move the world on: a season, a card that is run, and a tournament drawn or fought."""

from collections import Counter

from campaign.draft import Draft
from campaign.known import after
from campaign.reports import Period
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import BookedBout, booked_bout
from campaign.reports.digest import digest
from campaign.reports.requests import WaitingRequest, spoiled_by
from campaign.reports.status import AgendaItem, agenda
from campaign.reports.tournaments import TournamentReport, tournament_show
from campaign.reports.writes import WriteReport, written
from campaign.schedule.undercard import why_left, without_result
from campaign.world.clock import Advance
from campaign.world.season import Season
from events.climb import TurnedPro
from events.entry import Entry
from events.facts import BoutRecorded, BoxerRegistered, Retired
from events.gym import Trained
from events.story import CardCreated
from projections.book import Book, Card, Tournament


class SeasonReport(WriteReport, Period):
    """A season, or an advance. It ran `from` one game date `to` another, which is now the league's today."""

    digest: str  # its news, for the group's chat
    bouts: int
    seed: int | None  # none if the world stood still
    title_fights: list[BoutLine]
    first_bout: int | None
    last_bout: int | None
    cards: list[str]
    retired: list[str]
    debuts: list[str]
    turned_pro: list[str]
    sessions: dict[str, int]  # of each regimen, by boxer
    reached: list[AgendaItem]


class LeftBout(BookedBout):
    """A booking that ringbook did not fight."""

    why: str
    under_way: int | None  # the bout's number, if it has begun


class AdvanceReport(SeasonReport):
    """An advance of the calendar."""

    stopped_at: str | None  # a card that has bouts left for the table
    left: list[LeftBout]


class CardRunReport(WriteReport):
    """What ringbook fought of a card, and what it left for the table."""

    card: str
    fought: list[BoutLine]
    left: list[LeftBout]


class TournamentWriteReport(WriteReport):
    """A write to a tournament, and the tournament as it has left it."""

    tournament: TournamentReport


def season_report(draft: Draft, season: Season | Advance) -> SeasonReport:
    bouts, book = [entry for entry in draft.entries if entry.bout], draft.book
    numbers = [entry.bout for entry in bouts]
    facts = [entry.fact for entry in draft.entries]
    trained = (book.boxer(fact.boxer) for fact in facts if isinstance(fact, Trained) and fact.by_regimen)
    return {
        **written(draft),
        "warnings": [*draft.warnings, *map(_spoiled, spoiled_by(draft))],
        "digest": digest(after(draft), min(draft.today, season.ended))["text"],
        "bouts": len(bouts),
        "seed": season.seed,
        "title_fights": [bout_line(draft.book, entry) for entry in bouts if _is_title_fight(entry)],
        "from": bouts[0].date if bouts and isinstance(season, Season) else season.began,
        "to": season.ended,
        "first_bout": numbers[0] if numbers else None,
        "last_bout": numbers[-1] if numbers else None,
        "cards": [fact.name for fact in facts if isinstance(fact, CardCreated)],
        "retired": [book.boxer(fact.boxer).name for fact in facts if isinstance(fact, Retired)],
        "debuts": [fact.name for fact in facts if isinstance(fact, BoxerRegistered)],
        "turned_pro": [book.boxer(fact.boxer).name for fact in facts if isinstance(fact, TurnedPro)],
        "sessions": dict(Counter(boxer.name for boxer in trained)),
        "reached": [item for item in agenda(draft.base) if item["date"] <= season.ended],
    }


def _spoiled(request: WaitingRequest) -> str:
    asked = f"{request['player']}'s request {request['request']} ({request['summary']})"
    return f"{asked} can no longer be approved. {request['trouble']}"


def advance_report(draft: Draft, advance: Advance) -> AdvanceReport:
    card = advance.stopped_by
    return {
        **season_report(draft, advance),
        "stopped_at": card.name if card else None,
        "left": _left(draft.book, card) if card else [],
    }


def _is_title_fight(entry: Entry) -> bool:
    return isinstance(entry.fact, BoutRecorded) and bool(entry.fact.terms.titles)


def tournament_write_report(draft: Draft, tournament: Tournament) -> TournamentWriteReport:
    return {**written(draft), "tournament": tournament_show(draft.book, tournament)}


def card_run_report(draft: Draft, card: Card) -> CardRunReport:
    book = draft.book
    return {
        **written(draft),
        "card": card.name,
        "fought": [bout_line(book, entry) for entry in draft.entries if entry.bout],
        "left": _left(book, card),
    }


def _left(book: Book, card: Card) -> list[LeftBout]:
    return [
        {
            **booked_bout(book, card, booked),
            "why": why_left(book, card, booked) or "It was not possible that night.",
            "under_way": booked.bout,
        }
        for booked in without_result(book, card)
    ]
