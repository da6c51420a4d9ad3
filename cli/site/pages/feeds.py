"""How the site travels: an Atom feed of results and news, and an iCalendar file of cards."""

import re
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from icalendar import Calendar, Event, Timezone

from campaign.reports.bout_lines import BoutLine
from campaign.reports.cards import CardBout, CardReport
from cli.site.edition import Edition
from cli.site.pages import nights
from events.facts import Switched
from projections.book import Card

IN_THE_FEED = 50
RECENT_CARDS = timedelta(weeks=26)
LONGEST_TITLE = 120

_UTC = (
    *("BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000"),
    *("TZOFFSETFROM:+0000", "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE"),
)


class Post(NamedTuple):
    order: tuple[date, int]
    name: str  # of its own, for good
    title: str
    text: str
    address: str
    updated: str


def _identity(edition: Edition, name: str) -> str:
    """Return an id that is the same in every edition and in no other league, from the hash of its first entry."""
    return str(uuid5(NAMESPACE_OID, f"{edition.view.log.identity()}/{name}"))


def _posts(edition: Edition) -> list[Post]:
    """Return the latest results and the latest news, so that a long night does not push out all the news."""
    posts, revisions = [], edition.index.revisions
    for entry in edition.index.boxing[-IN_THE_FEED:]:
        bout = edition.audience.sees(edition.index.line(entry), BoutLine)
        about = " · ".join(filter(None, (str(bout["date"]), bout["card"], bout["format"], *bout["titles"])))
        address, updated = f"bouts/{entry.bout}.html", revisions.of_post(entry.slot)
        posts.append(Post((entry.date, entry.slot), address, bout["verdict"], about, address, updated))
    for item in edition.news[:IN_THE_FEED]:
        title = item["text"] if len(item["text"]) <= LONGEST_TITLE else f"{item['text'][: LONGEST_TITLE - 1]}…"
        address, text = f"news.html#n{item['entry']}", f"{item['date']} · {item['text']}"
        text += f" ({item['because']})" if item["because"] else ""
        updated = revisions.of_post(item["entry"])
        posts.append(Post((item["date"], item["entry"]), address, title, text, address, updated))
    return sorted(posts, reverse=True)


def atom(edition: Edition) -> str:
    posts, entries = _posts(edition), edition.view.history.entries
    removals = [each.recorded for each in entries.values() if each.is_replacement or isinstance(each.fact, Switched)]
    removals += edition.index.revisions.setbacks()
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = max([entries[1].recorded, *removals, *(post.updated for post in posts)])
    _fill(feed, id=f"urn:uuid:{_identity(edition, 'feed')}", title=edition.book.name, updated=updated)
    _fill(SubElement(feed, "author"), name=edition.book.name)
    SubElement(feed, "link", href=f"{edition.url}index.html")
    SubElement(feed, "link", rel="self", href=f"{edition.feeds or edition.url}feed.xml")
    for post in posts:
        entry, urn = SubElement(feed, "entry"), f"urn:uuid:{_identity(edition, post.name)}"
        _fill(entry, id=urn, title=post.title, updated=post.updated, summary=post.text)
        SubElement(entry, "link", href=edition.url + post.address)
    indent(feed)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(feed, encoding="unicode")}\n'


def _fill(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = re.sub("[\ufffe\uffff]", "\ufffd", text)  # XML has no such characters


def calendar(edition: Edition) -> str:
    cards = Calendar({"VERSION": "2.0", "PRODID": "-//ringbook//cards//EN"})
    cards.add("x-wr-calname", _as_text(edition.book.name))
    cards.add_component(
        Timezone.from_ical("\r\n".join(_UTC))
    )  # a calendar must have a component, even while there is no card
    for card in edition.index.cards:
        if edition.view.today - card.night <= RECENT_CARDS:
            cards.add_component(_event(edition, card))
    return str(cards.to_ical(sorted=False), "utf-8")


def _event(edition: Edition, card: Card) -> Event:
    """Return a card as an event of a whole day, since it has no hour."""
    address, report = f"cards/{card.id}.html", edition.audience.sees(nights.shown(edition, card), CardReport)
    written, event = edition.index.revisions.of_card(card.id), Event()
    properties = {
        "uid": str(_identity(edition, address)),
        "dtstamp": datetime.fromisoformat(written[-1]),
        "sequence": len(written) - 1,
        "dtstart": card.night,
        "summary": _as_text(card.name),
        "location": _as_text(card.venue),
        "description": _as_text("\n".join(map(_billed, report["bouts"]))),
        "url": edition.url and edition.url + address,
        "status": "CANCELLED" if card.cancelled else "CONFIRMED",
    }
    for name, value in properties.items():
        if value != "":
            event.add(name, value)
    return event


def _billed(bout: CardBout) -> str:
    told = bout["result"]["verdict"] if bout["result"] else f"{bout['red']} v {bout['blue']}"
    told += f", for {' and '.join(bout['titles'])}" if bout["titles"] else ""
    return f"{told} (in doubt)" if bout["trouble"] else told


def _as_text(text: str) -> str:
    """Keep a backslash from an N after it, since icalendar would turn the two into a line break."""
    return text.replace("\\N", "\\\u2060N")
