"""Reports on the writes that move the world on: a season, and a tournament drawn or fought."""

from campaign.draft import Draft
from campaign.reports import Period
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.tournaments import TournamentReport, tournament_show
from campaign.reports.writes import WriteReport, written
from campaign.world.season import Season
from events.entry import Entry
from events.facts import BoutRecorded
from projections.book import Tournament


class SeasonReport(WriteReport, Period):
    """A simulated season. It ran `from` one game date `to` another, which is now the league's today."""

    bouts: int
    seed: int
    title_fights: list[BoutLine]
    first_bout: int | None
    last_bout: int | None


class TournamentWriteReport(WriteReport):
    """A write to a tournament, and the tournament as it has left it."""

    tournament: TournamentReport


def season_report(draft: Draft, season: Season) -> SeasonReport:
    first, last = season.bouts[0], season.bouts[-1]
    return {
        **written(draft),
        "bouts": len(season.bouts),
        "seed": season.seed,
        "title_fights": [bout_line(draft.book, entry) for entry in season.bouts if _is_title_fight(entry)],
        "from": first.date,
        "to": last.date,
        "first_bout": first.bout,
        "last_bout": last.bout,
    }


def _is_title_fight(entry: Entry) -> bool:
    return isinstance(entry.fact, BoutRecorded) and bool(entry.fact.terms.titles)


def tournament_write_report(draft: Draft, tournament: Tournament) -> TournamentWriteReport:
    return {**written(draft), "tournament": tournament_show(draft.book, tournament)}
