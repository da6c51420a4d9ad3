"""The digest: the league's news since a day, as a short story for the group's chat.

It is made from the league as the public knows it, so it can be pasted or sent anywhere.
"""

from datetime import date, timedelta
from typing import TypedDict

from campaign.known import known
from campaign.parsing.arguments import as_day
from campaign.reports.chat import chat_text
from campaign.reports.headlines import Headlines
from campaign.reports.redaction import PUBLIC, Audience
from campaign.story.hiding import hidden_in
from campaign.view import View
from events.entry import Entry
from events.refusal import Refusal
from projections.calendar import Calendar

LONGEST = 2000  # characters, which is one message on Discord
MOST_LINES = {"Retirements": 4}  # however much room there is
USUAL_SPAN = timedelta(weeks=4)  # where the calendar has never advanced


class Digest(TypedDict):
    """The news since a day."""

    since: date
    text: str


def digest(view: View, since: date | None = None) -> Digest:
    """Return the public's news since a day; by default, since the one from which the calendar last advanced."""
    hidden, view = hidden_in(view.whole.legible_book), known(view)
    passages = [each for each in Calendar(view.history).passages if each.since < view.today]
    if not (since := as_day(since)):
        since = passages[-1].since if passages else view.today - min(USUAL_SPAN, view.today - date.min)
    elif since > view.today:
        raise Refusal(f"{since} is still to come: the league's today is {view.today}.")
    told_before = {each.opened_by for each in passages if each.until == since}

    def is_new(entry: Entry) -> bool:
        """Return whether an entry is news. The advance that ended on the first day has had its own digest."""
        return entry.date > since or (entry.date == since and entry.parent not in told_before)

    entries = [entry for entry in view.entries if entry.fact.DATED and is_new(entry)]
    news = Headlines(view, Audience(view, PUBLIC, hidden), entries)
    bouts = {0: "no bouts", 1: "1 bout"}.get(len(news.bouts), f"{len(news.bouts):,} bouts")
    return {"since": since, "text": _fitted(f"{view.book.name}, {since} to {view.today}: {bouts}", news.sections())}


def _fitted(heading: str, sections: dict[str, list[str]]) -> str:
    """Return the text, with as many lines as fit. The longest section gives up its last line first."""
    shown = {
        name: [chat_text(f"• {line}") for line in lines[: MOST_LINES.get(name)]]
        for name, lines in sections.items()
        if lines
    }
    while True:
        parts = [chat_text(heading)]
        for name, lines in shown.items():
            left_out = len(sections[name]) - len(lines)
            parts.append("\n".join([name, *lines, *([f"• And {left_out:,} more."] if left_out else [])]))
        if len(text := "\n\n".join(parts)) <= LONGEST:
            return text
        max(shown.values(), key=lambda lines: sum(map(len, lines))).pop()
