"""What goes in the hall of fame: the champions who have retired."""

from collections import defaultdict
from typing import NamedTuple, TypedDict

from campaign.reports.sheets import RecordReport, record_report
from cli.site.edition import Edition
from projections.book import Reign, Title
from projections.rankings import is_the_greatest, prestige


class Held(NamedTuple):
    """All of one boxer's reigns with one belt."""

    title: str
    reigns: int
    days: int
    defenses: int
    first_year: int
    last_year: int


class Champion(NamedTuple):
    """A retired champion, with their greatest belt first."""

    name: str
    record: RecordReport
    belts: list[Held]


class FamePage(TypedDict):
    """The retired champions, those who held their best belt longest first."""

    greats: list[Champion]  # who held the greatest professional belt of a division
    others: list[Champion]  # who held a lesser or an amateur belt, and won more bouts than they lost


def hall_of_fame(edition: Edition) -> FamePage:
    book, page = edition.book, FamePage(greats=[], others=[])
    held: dict[int, dict[int, list[Reign]]] = defaultdict(lambda: defaultdict(list))
    for title in sorted(book.titles.values(), key=lambda title: (title.amateur, -prestige(book, title))):
        for reign in title.reigns:
            if book.boxer(reign.holder).retired and reign.how_ended != "overturned":
                held[book.boxer(reign.holder).id][title.id].append(reign)
    for number, reigns in held.items():
        boxer, belts = book.boxers[number], [_held(book.titles[title], own) for title, own in reigns.items()]
        champion = Champion(boxer.name, record_report(boxer.record), belts)
        if any(is_the_greatest(book, book.titles[title]) and not book.titles[title].amateur for title in reigns):
            page["greats"].append(champion)
        elif boxer.record.wins > boxer.record.losses:
            page["others"].append(champion)
    for champions in (page["greats"], page["others"]):
        champions.sort(key=lambda each: (-each.belts[0].days, each.name))
    return page


def _held(title: Title, reigns: list[Reign]) -> Held:
    days = sum(((reign.ended or reign.won) - reign.won).days for reign in reigns)
    last = reigns[-1].ended or reigns[-1].won
    return Held(title.name, len(reigns), days, sum(reign.defenses for reign in reigns), reigns[0].won.year, last.year)
