"""Which pages a league has, and what goes on each. Addresses are ids: no user's text, and safe from renames."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import lru_cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from campaign.bouts.headers import headers
from campaign.bouts.replay import read_bout
from campaign.careers.boxers import STORY
from campaign.games import transcript
from campaign.games.fight import AnyFight
from campaign.games.frames import frames as frames_of
from campaign.reports import Report, bouts, ledger, pencil, records, sheets, standings
from campaign.view import View
from cli.site import charts
from events.detail import Commented
from events.entry import Entry
from events.facts import BoutRecorded, SpecialtyChosen, Switched, Trained
from events.mentions import boxers_of
from events.values import Ability, Record, Side, spelled
from projections.abilities import CAP
from projections.book import Boxer, Title, Working
from projections.career_points import RANKS
from projections.divisions import LIMITS
from projections.names import key
from projections.records import Fought, fought, ratings_before
from projections.training import XP_TO_RISE

MOVERS_SINCE = timedelta(days=90)
LATEST = 10
Page = tuple[str, Callable[[], str]]


def _slug(division: str) -> str:
    return division.lower().replace(" ", "-")


class Site:
    def __init__(self, view: View, hidden: set[str]) -> None:
        self.view, self.hidden, self.book = view, hidden, view.worked_book
        book, entries = self.book, view.entries
        self.finished = [entry for entry in entries if getattr(entry.fact, "result", None)]
        self.bouts_of: dict[int, list[Entry]] = defaultdict(list)
        self.counted: dict[int, list[Fought]] = defaultdict(list)
        self.workings: dict[tuple[int, str], list[Working]] = defaultdict(list)
        for entry in self.finished:
            for boxer in boxers_of(entry.fact):
                self.bouts_of[book.boxer(boxer).id].append(entry)
        for bout in fought(book, self.finished):
            self.counted[bout.boxer].append(bout)
        for working in book.workings or ():
            self.workings[working.boxer, working.of].append(working)
        self.ratings = ratings_before(book)
        self.after = {(w.entry, w.boxer): w.sum for w in book.workings or () if w.of == "record"}
        self.since = date.min + max(
            timedelta(0), (self.finished[-1].date if self.finished else view.today) - date.min - MOVERS_SINCE
        )
        self.rankings = {table["division"]: table for table in standings.rankings(view, since=self.since)}
        self.places = {
            (name, row["id"]): row["place"] for name, table in self.rankings.items() for row in table["boxers"]
        }
        self.titles = standings.title_list(book)
        self.boxers = sheets.boxer_list(view)
        used = {each["division"] for each in (*self.boxers, *self.titles)}
        self.divisions = [name for name in LIMITS if name in used]
        self._fight = lru_cache(maxsize=1)(self._read_fight)  # a bout's page and its transcript are neighbours

        self.jinja = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.jinja.auto_reload = False
        self.jinja.filters |= {"spelled": spelled, "slug": _slug, "record": lambda counts: str(Record(**counts))}
        self.jinja.globals |= {
            "league": book.name,
            "boxer_ids": {boxer.name: boxer.id for boxer in book.boxers.values()},
            "title_ids": {title.name: title.id for title in book.titles.values()},
            "tournament_ids": {each.name: each.id for each in book.tournaments.values()},
            "CAP": CAP,
            "RANKS": RANKS,
            "XP_TO_RISE": XP_TO_RISE,
        }

    def pages(self) -> Iterator[Page]:
        for asset in (files(__package__) / "static").iterdir():
            yield f"static/{asset.name}", partial(asset.read_text, "utf-8")
        yield self._page("index", "home", self._home)
        yield self._page("boxers", "boxers", lambda: {"boxers": self.boxers})
        yield self._page(
            "records", "records", lambda: {"book": records.record_book(self.view), "headings": records.HEADINGS}
        )
        yield self._page("pencil", "pencil", self._pencil)
        yield self._page("ledger", "ledger", self._ledger)
        for division in self.divisions:
            yield self._page(f"divisions/{_slug(division)}", "division", partial(self._division, division))
        for title in self.book.titles.values():
            yield self._page(f"titles/{title.id}", "title", partial(self._title, title))
        for each in self.book.tournaments.values():
            yield self._page(
                f"tournaments/{each.id}", "tournament", partial(standings.tournament_show, self.book, each)
            )
        for boxer in self.book.boxers.values():
            yield self._page(f"boxers/{boxer.id}", "boxer", partial(self._boxer, boxer))
        rolled = self.view.log.with_detail(self.view.upto)
        for entry in self.finished:
            yield self._page(f"bouts/{entry.bout}", "bout", partial(self._bout, entry))
            if entry.number in rolled:
                yield f"bouts/{entry.bout}.bout", partial(self._transcript, entry)

    def _page(self, address: str, template: str, content: Callable[[], Report]) -> Page:
        root = "../" * address.count("/")
        return f"{address}.html", lambda: self.jinja.get_template(f"{template}.html").render(
            content(), root=root, address=address
        )

    def _veiled(self, boxer: Boxer) -> bool:
        return "sheets" in self.hidden and "player" not in boxer.story

    def _home(self) -> Report:
        d20 = [entry for entry in self.finished if isinstance(entry.fact, BoutRecorded)]
        rows = [row | {"division": name} for name, table in self.rankings.items() for row in table["boxers"]]
        order = {name: at for at, name in enumerate(LIMITS)}
        return {
            "titles": sorted(self.titles, key=lambda title: order.get(title["division"], len(order))),
            "latest": [bouts.bout_line(self.book, entry) for entry in d20[: -LATEST - 1 : -1]],
            "movers": sorted((row for row in rows if row["movement"] != 0), key=lambda row: -abs(row["movement"] or 0))[
                :8
            ],
            "since": self.since,
            "boxers": [boxer | {"key": key(boxer["name"])} for boxer in self.boxers],
            "divisions": self.divisions,
            "bouts": len(d20),
        }

    def _division(self, name: str) -> Report:
        ranked = self.rankings.get(name, {"boxers": []})["boxers"]
        return {
            "name": name,
            "limit": None if name == "Heavyweight" else LIMITS[name],
            "ranked": ranked,
            "since": self.since,
            "titles": [title for title in self.titles if title["division"] == name],
            "unranked": [b for b in self.boxers if b["division"] == name and (name, b["id"]) not in self.places],
        }

    def _title(self, title: Title) -> Report:
        reigns = standings.lineage(self.book, title, self.view.today)
        days = [self.view.today, *(day for reign in reigns for day in (reign["won"], reign["ended"]) if day)]
        span = min(days), max(days)
        lanes: dict[str, list[tuple[float, float, Report]]] = defaultdict(list)
        for reign in reigns:
            start, end = (100 * charts.share(day, *span) for day in (reign["won"], reign["ended"] or span[1]))
            lanes[reign["holder"]].append((round(start, 2), round(end - start, 2), reign))
        return {"name": title.name, "division": title.division, "reigns": reigns, "lanes": lanes, "span": span}

    def _boxer(self, boxer: Boxer) -> Report:
        book, veiled = self.book, self._veiled(boxer)
        ratings = [(working.date, working.value) for working in self.workings[boxer.id, "rating"]]
        trained = {ability: self.workings[boxer.id, ability] for ability in Ability if boxer.scores and not veiled}
        days = [working.date for workings in trained.values() for working in workings[1:]] + [boxer.since]
        span = min(days), max([*days, boxer.last_fought or date.min])
        growth = {
            ability: (
                int(first.value),
                charts.steps(first.value, [(w.date, w.value) for w in later], span, first.value - 2, CAP + 1),
            )
            for ability, (first, *later) in trained.items()
        }
        return {
            "boxer": sheets.sheet(book, boxer),
            "place": self.places.get((boxer.division or "", boxer.id)),
            "veiled": veiled,
            "story": {}
            if "stories" in self.hidden
            else {name: boxer.story[name] for name in STORY if name in boxer.story},
            "bouts": [
                bouts.from_corner(book, entry, boxer.id) | {"after": self.after.get((entry.number, boxer.id))}
                for entry in reversed(self.bouts_of[boxer.id])
            ],
            "carried": boxer.balance and boxer.balance.record,
            "rating": ratings and charts.rating(boxer.first_rating, ratings),
            "growth": growth,
            "span": span,
            "stats": records.punches_of(self.counted[boxer.id]),
        }

    def _read_fight(self, number: int) -> AnyFight | None:
        fight = read_bout(self.view, self.view.history.entries[number]).fight()
        if fight and "notes" in self.hidden:
            fight.events = [event for event in fight.events if not isinstance(event, Commented)]
        return fight

    def _without_note(self, entry: Entry) -> Entry:
        return entry._replace(note=None) if "notes" in self.hidden else entry

    def _transcript(self, entry: Entry) -> str:
        fight = self._fight(entry.number)
        assert fight
        return transcript.write(headers(self.book, self._without_note(entry), fight.opening), fight)

    def _bout(self, entry: Entry) -> Report:
        fight = self._fight(entry.number)
        corners = dict(zip(Side, map(self.book.boxer, boxers_of(entry.fact)), strict=False))  # none in pencil boxing
        veiled = [side for side, boxer in corners.items() if self._veiled(boxer)]
        page: dict[str, Any] = {
            "bout": bouts.described(self.book, self._without_note(entry), fight),
            "veiled": veiled,
            "ratings": {side: self.ratings.get((entry.number, boxer.id)) for side, boxer in corners.items()},
            "after": {side: self.after.get((entry.number, boxer.id)) for side, boxer in corners.items()},
        }
        if fight is None:
            return page
        fresh = fight.with_events(())
        frames = list(frames_of(fresh, fight.events, bouts.corner_names(self.book, entry), veiled))
        moments: list[Report] = [dict(each) for each in (fresh.scoreboard(), *frames)]
        shown = ("round", "sequence", "corners", "effects", "cards")
        return page | {
            "frames": frames,
            "moments": [{k: m[k] for k in shown} for m in moments],
            "chart": charts.fight(moments),
        }

    def _pencil(self) -> Report:
        played = [entry for entry in reversed(self.finished) if not isinstance(entry.fact, BoutRecorded)]
        return {
            "fighters": pencil.standings(self.book),
            "bouts": [bouts.bout_line(self.book, entry) for entry in played],
        }

    def _ledger(self) -> Report:
        history = self.view.history
        made = [e for e in history.entries.values() if isinstance(e.fact, Switched) or e.slot != e.number][::-1]
        earlier = [_version_before(history.entries, entry) for entry in made]
        lines, olds = ledger.log_lines(history, made), iter(ledger.log_lines(history, filter(None, earlier)))
        for entry, old, line in zip(made, earlier, lines, strict=True):
            line["was"] = next(olds)["summary"] if old else None
            line["note"] = None if old and old.note == entry.note else self._without_note(entry).note
            named = (entry.fact.on + entry.fact.off)[0] if isinstance(entry.fact, Switched) else entry.number
            about = [each.fact for each in (history.entries[named], old) if each]
            boxers = [self.book.boxers.get(self.book.merged.get(n, n)) for fact in about for n in boxers_of(fact)]
            if (
                isinstance(about[0], Trained | SpecialtyChosen)
                and "sheets" in self.hidden
                and any(not b or self._veiled(b) for b in boxers)
            ):
                line |= {
                    "summary": f"A correction to entry {history.entries[named].slot}, on a hidden sheet",
                    "was": None,
                }
        head = self.view.log.header(self.view.upto)
        return {
            "corrections": lines,
            "entries": self.view.upto,
            "head": head and head[1],
            "no_notes": "notes" in self.hidden,
        }


def _version_before(entries: dict[int, Entry], entry: Entry) -> Entry | None:
    if entry.slot == entry.number:
        return None
    return next(entries[n] for n in range(entry.number - 1, 0, -1) if n in entries and entries[n].slot == entry.slot)
