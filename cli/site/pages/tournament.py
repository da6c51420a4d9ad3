"""What goes on a tournament's page, beyond its bracket or table."""

from typing import TypedDict

from campaign.reports.bout_lines import BoutLine
from campaign.reports.tournaments import TournamentReport, tournament_show
from cli.site.edition import Edition
from projections.book import Tournament
from projections.tournaments import still_in


class TournamentPage(TypedDict):
    """A tournament, with the bouts that settled nothing, and the truth about its title."""

    cup: TournamentReport
    unsettled: list[BoutLine]  # draws and no contests, which are fought again
    title_at_stake: bool


def tournament_page(edition: Edition, tournament: Tournament) -> TournamentPage:
    cup = tournament_show(edition.book, tournament)
    lines = {entry.bout: edition.index.line(entry) for entry in edition.index.by_tournament.get(tournament.id, ())}
    settling = {meeting.bout for meeting in tournament.met.values()}
    return {
        "cup": cup,
        "unsettled": [line for bout, line in lines.items() if bout not in settling and not line["winner"]],
        "title_at_stake": _is_at_stake(edition, tournament, cup, lines),
    }


def _is_at_stake(
    edition: Edition, tournament: Tournament, cup: TournamentReport, lines: dict[int | None, BoutLine]
) -> bool:
    """Return whether the title was at stake in the final; or, until that is decided, whether it still can be."""
    if tournament.rules.title is None:
        return False
    title, final = edition.book.titles[tournament.rules.title], cup["rounds"][-1][0]
    if cup["winner"]:
        fought = lines.get(final["bout"])
        return (
            bool(fought and title.name in fought["titles"])
            and (final["bout"], title.name) not in edition.index.links.not_at_stake
        )
    return not title.closed and title.holder in (None, *still_in(tournament))
