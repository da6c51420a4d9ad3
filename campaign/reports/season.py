"""Reports on the writes that move the world on: a season, a card that is run, and a tournament drawn or fought."""

from campaign.draft import Draft
from campaign.reports import Period
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import BookedBout, booked_bout
from campaign.reports.tournaments import TournamentReport, tournament_show
from campaign.reports.writes import WriteReport, written
from campaign.schedule.cards import why_left, without_result
from campaign.world.season import Season
from events.entry import Entry
from events.facts import BoutRecorded, BoxerRegistered, Retired
from events.story import CardCreated
from projections.book import Card, Tournament


class SeasonReport(WriteReport, Period):
    """A simulated season. It ran `from` one game date `to` another, which is now the league's today."""

    bouts: int
    seed: int
    title_fights: list[BoutLine]
    first_bout: int | None
    last_bout: int | None
    cards: list[str]
    retired: list[str]
    debuts: list[str]


class LeftBout(BookedBout):
    """A booking that ringbook did not fight."""

    why: str
    under_way: int | None  # the bout's number, if it has begun


class CardRunReport(WriteReport):
    """What ringbook fought of a card, and what it left for the table."""

    card: str
    fought: list[BoutLine]
    left: list[LeftBout]


class TournamentWriteReport(WriteReport):
    """A write to a tournament, and the tournament as it has left it."""

    tournament: TournamentReport


def season_report(draft: Draft, season: Season) -> SeasonReport:
    numbers, book = [entry.bout for entry in season.bouts], draft.book
    facts = [entry.fact for entry in draft.entries]
    return {
        **written(draft),
        "bouts": len(season.bouts),
        "seed": season.seed,
        "title_fights": [bout_line(draft.book, entry) for entry in season.bouts if _is_title_fight(entry)],
        "from": season.bouts[0].date if season.bouts else season.began,
        "to": season.ended,
        "first_bout": numbers[0] if numbers else None,
        "last_bout": numbers[-1] if numbers else None,
        "cards": [fact.name for fact in facts if isinstance(fact, CardCreated)],
        "retired": [book.boxer(fact.boxer).name for fact in facts if isinstance(fact, Retired)],
        "debuts": [fact.name for fact in facts if isinstance(fact, BoxerRegistered)],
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
        "left": [
            {
                **booked_bout(book, card, booked),
                "why": why_left(book, card, booked) or "It was not possible that night.",
                "under_way": booked.bout,
            }
            for booked in without_result(book, card)
        ],
    }
