"""The demo's tour: what is worth a look in the league that it has made."""

from typing import TypedDict

from campaign.demo.climb import NOVICE
from campaign.demo.story import BELT, CARD, CUP, HERO, HOME_DIVISION, Demo
from campaign.reports.bout_lines import bout_list
from campaign.reports.bouts import BoutReport, ReplayReport, bout_replay, bout_show
from campaign.reports.cards import CardReport, card_show
from campaign.reports.digest import Digest, digest
from campaign.reports.records import AwardReport, YearBooks
from campaign.reports.sheets import BoxerReport, boxer_show
from campaign.reports.standings import DivisionRanking, ReignReport, rankings, title_history
from campaign.reports.status import StatusReport, status
from campaign.reports.story import Moment, timeline
from campaign.reports.writes import WriteReport, written
from campaign.view import View


class LeagueSize(TypedDict):
    """How much there is in a league."""

    boxers: int
    bouts: int
    events: int


class TourReport(TypedDict):
    """The player's boxer, her division and its belt, one correction, and a fight night and its aftermath."""

    entry: int  # the last
    name: str
    counts: LeagueSize
    boxer: BoxerReport
    rankings: list[DivisionRanking]
    title: str
    lineage: list[ReignReport]
    title_fight: BoutReport
    opponent: str
    tournament: str
    correction: WriteReport
    card: CardReport
    main_event: ReplayReport  # its first round
    overturn: WriteReport
    climber: str
    climb: list[Moment]
    digest: Digest
    year: int
    awards: list[AwardReport]  # of that year
    status: StatusReport
    league: str  # the path of its file
    dry_run: bool


def tour_report(view: View, demo: Demo, path: str, *, dry_run: bool) -> TourReport:
    bouts = bout_list(view)
    for_the_belt = [bout for bout in bouts if BELT in bout["titles"]]
    longest = max(for_the_belt, key=lambda bout: bout["round"] or 0)
    return {
        "entry": view.upto,
        "name": view.book.name,
        "counts": {"boxers": len(view.book.boxers), "bouts": len(bouts), "events": view.head.last_event},
        "boxer": boxer_show(view, HERO),
        "rankings": rankings(view, HOME_DIVISION, level="pro"),
        "title": BELT,
        "lineage": title_history(view, BELT),
        "title_fight": bout_show(view, longest["bout"]),
        "opponent": demo.sparring_partner,
        "tournament": CUP,
        "correction": written(demo.correction),
        "card": card_show(view, CARD),
        "main_event": bout_replay(view, demo.main_event, only_round=1),
        "overturn": written(demo.overturn),
        "climber": NOVICE,
        "climb": timeline(view, NOVICE),
        "digest": digest(view),
        "year": view.today.year - 1,
        "awards": YearBooks(view).of(view.today.year - 1, top=1)[1],
        "status": status(view),
        "league": path,
        "dry_run": dry_run,
    }
