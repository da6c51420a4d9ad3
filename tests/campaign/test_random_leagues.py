"""Random leagues with every kind of write and correction, held against the plain model at each step."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from campaign.audit import audit_league, rebuild
from campaign.bouts.live.stored import Live
from campaign.bouts.opening import ready_bout
from campaign.bouts.terms import Booking
from campaign.careers import boxers, titles
from campaign.corrections import redoing, undoing
from campaign.games.rulebooks import begin
from campaign.league import League
from campaign.reports import bout_lines, sheets, standings
from campaign.reports.bouts import bout_show
from campaign.reports.cards import card_list, card_show
from campaign.reports.story import journal_lines
from campaign.reports.tournaments import tournament_show
from campaign.schedule import calendar
from campaign.schedule.cards import create_card
from campaign.writing.placement import Stamp
from events.refusal import Refusal, Unreadable
from tests.campaign import aimed_writes
from tests.campaign.from_nothing import check_against_a_fold_from_nothing
from tests.campaign.plain_model import Model
from tests.campaign.plain_story import in_force, standing
from tests.campaign.random_writes import KINDS, NAMES, SCORES, TODAY, act
from tests.counts import examples

chances = st.randoms(use_true_random=True)
OF_TODAY = ("advance", "request", "approval", "refusal")


@pytest.fixture(autouse=True)
def a_month_of_one_day(monkeypatch):
    """These leagues span a few days, and the checkpoint must fall among them."""
    monkeypatch.setattr("campaign.snapshots.snapshot.DAYS_BACK", 1)
    monkeypatch.setattr("campaign.snapshots.snapshot.DAYS_OVERDUE", 1)


@contextmanager
def may_be_refused():
    try:
        yield
    except Refusal as refusal:
        assert not isinstance(refusal, Unreadable)


class RandomLeague(RuleBasedStateMachine):
    kinds, act = KINDS, staticmethod(act)

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.league, self.model, self.rows = League.create(self.folder / "league"), Model(), ([], [])

    def teardown(self):
        assert audit_league(self.league)["errors"] == []
        self.league.close()
        shutil.rmtree(self.folder)

    @initialize()
    def begin(self):
        with self.league.write(Stamp(date=TODAY)) as draft:
            calendar.set_calendar(draft, TODAY)
            titles.create_title(draft, "Belt", "welter")
            create_card(draft, "Gala", TODAY)
            for name in NAMES[:4]:
                boxers.add_boxer(
                    draft, name, 145, SCORES, custom=True, story={"player": "Sam"} if name == "Ada" else {}
                )
        for entry in draft.entries:
            self.model.write(entry, TODAY)

    def attempt(self, kind, chance, day=None, before=None, replaces=None):
        stamp = Stamp(date=day, before=before and before.number, replaces=replaces and replaces.number)
        with may_be_refused():
            with self.league.write(stamp) as draft:
                self.act(draft, kind, chance)
            for entry in self.note_parts(draft):
                inherited = day or (before or replaces or entry).date
                dates_itself = entry.parent or entry.fact.TYPE in ("bout-booked", "scratched", "swapped", "card-moved")
                dates_itself = dates_itself or (entry.bout and getattr(entry.fact, "card", None))
                self.model.write(entry, entry.date if dates_itself else inherited, before, replaces)

    def note_parts(self, draft):
        """Give the model what a correction took along, as it was written, and yield the command's own entries."""
        for entry in draft.entries:
            if entry.parent and entry.is_replacement and entry.fact.TYPE != "boxer-registered":
                self.model.write(entry, entry.date, replaces=self.model.row(entry.slot))
            elif entry.parent and "." in entry.place and getattr(entry.fact, "by_regimen", False):
                self.model.write(entry, entry.date, before=self.model.row(int(entry.place.split(".")[0])))
            elif entry.fact.TYPE != "switched":
                yield entry

    @rule(chance=chances)
    def write(self, chance):
        for kind in chance.choices(list(self.kinds), list(self.kinds.values()), k=3):
            dated = [row for row in self.model.surviving() if row.fact.DATED]
            if kind in ("season", "import", "tournament", "card", "camp", *OF_TODAY) or chance.random() < 0.3:
                self.attempt(kind, chance)
            elif dated and chance.random() < 0.3:
                self.attempt(kind, chance, before=chance.choice(dated))
            else:
                self.attempt(kind, chance, TODAY - timedelta(chance.randrange(4)))

    @rule(chance=chances)
    def replace(self, chance):
        if rows := [row for row in self.model.surviving() if row.fact.TYPE in KINDS]:
            old = chance.choice(rows)
            self.attempt(old.fact.TYPE, chance, chance.choice([None, None, TODAY - timedelta(2)]), replaces=old)

    @rule(chance=chances, reopening=st.booleans())
    def begin_a_live_bout(self, chance, reopening):
        """It is a new bout, or takes the place of an old one."""
        old = chance.choice([row for row in self.bouts() if not row.fact.card] or [None]) if reopening else None
        booking = Booking(rounds=1, titles=chance.choice([[], ["Belt"]]))
        stamp, pair = Stamp(replaces=old and old.number), chance.sample(NAMES[:4], 2)
        with may_be_refused():
            live, _ = Live.start(self.league, stamp, lambda draft: ready_bout(draft, *pair, booking))
            self.model.write(live.entry, old.date if old else live.entry.date, replaces=old)
        for _ in range(chance.randrange(4)):
            self.go_on_with_a_live_bout(chance)

    @rule(chance=chances)
    def go_on_with_a_live_bout(self, chance):
        """Some lines are played, some are taken back, and the bout may be stopped and accepted."""
        if not (going := [row for row in self.bouts() if row.fact.result is None]):
            return
        row = chance.choice(going)
        with may_be_refused():
            live = Live.resume(self.league, Stamp(), row.bout)
            before = bout_show(self.league.view(), row.bout)["taken_back"]
            lost = chance.randint(0, len(live.lines))
            live.commit(len(live.lines) - lost, [])
            assert bout_show(self.league.view(), row.bout)["taken_back"] == before + lost
            fight = begin(live.opening, [event for line in live.lines for event in line])
            for words in ["first red", "jab head slip", f"stop {chance.choice(['red', 'blue'])}"][
                : chance.randint(1, 3)
            ]:
                with may_be_refused():
                    live.commit(len(live.lines), [fight.play_words(words)])
            if fight.result:
                row.fact = live.accept(fight.result).entries[0].fact

    def bouts(self):
        return [row for row in self.model.surviving() if row.fact.TYPE == "bout-recorded"]

    def switch(self, how, number, cascade=False):
        with self.league.write() as draft:
            how(draft, number, cascade=cascade)
        assert list(self.note_parts(draft)) == []

    @rule(chance=chances, cascade=st.booleans())
    def undo(self, chance, cascade):
        """The model says whether it must be refused, and what it takes along."""
        named = chance.choice([None, *self.model.on()])
        if not (row := named or self.model.latest()):
            return
        went = self.model.undo(row)
        self.model.league()
        if self.model.unsound or (went[1:] and not cascade):
            for each in went:
                each.off = False
            with pytest.raises(Refusal, match="while these entries stand"):
                self.switch(undoing.undo, named and named.number)
        else:
            self.switch(undoing.undo, named and named.number, cascade)
            self.model.undos.append(went)

    @rule(chance=chances)
    def redo(self, chance):
        """It may be refused, since what comes back is judged. What it brings back is the model's own memory."""
        if self.model.undos:
            went = chance.choice([self.model.undos[-1], *self.model.undos])
            with may_be_refused():
                self.switch(redoing.redo, None if went is self.model.undos[-1] else went[0].number)
                self.model.undos.remove(went)
                for row in went:
                    row.off = False

    @rule(chance=chances)
    def undo_then_redo_changes_no_view(self, chance):
        if rows := self.model.surviving():
            before = self.views()
            self.switch(undoing.undo, chance.choice(rows).number, cascade=True)
            self.switch(redoing.redo, None)
            assert self.views() == before

    def views(self):
        view = self.league.view()
        lineages = {title.name: standings.title_history(view, title.name) for title in view.book.titles.values()}
        return sheets.boxer_list(view), lineages, standings.rankings(view), bout_lines.bout_list(view)

    @invariant()
    def sheets_titles_brackets_and_rankings_are_the_models(self):
        boxers, belts, rankings = self.model.league()
        listed, lineages, tables, _ = self.views()
        assert {
            s["name"]: (
                s["scores"],
                s["xp"],
                s["career_points"],
                list(s["record"].values()),
                round(s["rating"], 6),
                s["division"],
            )
            for s in listed
        } == {b.name: (b.scores, b.xp, b.points, b.record, round(b.rating, 6), b.division) for b in boxers}
        book = self.league.book()
        cups = [tournament_show(book, cup) for cup in book.tournaments.values()]
        assert {cup["name"]: cup["winner"] for cup in cups} == self.model.champions()
        assert self.model.unsound == []
        assert {
            name: [[r["holder"], r["won"], r["ended"], r["defenses"]] for r in reigns]
            for name, reigns in lineages.items()
        } == {title.name: title.reigns for title in belts}
        assert {(t["division"], t["level"]): [row["name"] for row in t["boxers"]] for t in tables} == rankings

    @invariant()
    def the_story_is_the_models(self):
        boxers, belts, _ = self.model.league()
        view = self.league.view()
        assert {
            s["name"]: (s["techniques"], s["protected"], [each["label"] for each in s["conditions"]], s["tallies"])
            for s in sheets.boxer_list(view)
        } == {b.name: (b.knows, b.protected, [c.label for c in in_force(b, view.today)], b.tallies) for b in boxers}
        assert {
            s["name"]: (s["level"], (r := s["regimen"]) and ([goal["ability"] for goal in r["goals"]], r["per_week"]))
            for s in sheets.boxer_list(view)
        } == {b.name: (self.model.level(b.pro), standing(b.regimens, view.today)) for b in boxers}
        aims = {s["name"]: s["plan"] and s["plan"]["target"] for s in sheets.boxer_list(view)}
        assert aims == {b.name: standing(b.aims, view.today) for b in boxers}
        assert {t["name"]: (t["protected"], bool(t["closed"])) for t in standings.title_list(view.book)} == {
            title.name: (title.protected, title.closed) for title in belts
        }
        shown = [card_show(view, card["name"]) for card in card_list(view)]
        assert {
            card["name"]: (card["date"], card["state"] == "cancelled", card["to_come"], card["fought"])
            for card in shown
        } == {
            card.name: (card.night, card.cancelled, sum(not each.bout for each in card.booked), len(card.bouts))
            for card in self.model.cards.values()
        }
        assert [line["text"] for line in journal_lines(view.book)] == self.model.journal
        assert view.book.rule("stamina") == self.model.rules.get("stamina", "6")

    @invariant()
    def each_request_has_the_models_answer_and_no_second_one(self):
        assert {number: each.state for number, each in self.league.book().requests.items()} == self.model.requests()
        answered = [row.fact.request for row in self.model.surviving() if row.fact.TYPE == "request-answered"]
        assert len(answered) == len(set(answered))

    @invariant()
    def a_rebuild_changes_nothing(self):
        assert not rebuild(self.league, dry_run=True)["changed"]

    @invariant()
    def the_checkpoint_stands_and_gives_what_a_fold_from_nothing_does(self):
        check_against_a_fold_from_nothing(self.league)

    @invariant()
    def no_stored_byte_has_changed(self):
        with closing(sqlite3.connect(self.folder / "league")) as database:
            rows = [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("entries", "events")]
        assert all(now[: len(was)] == was for was, now in zip(self.rows, rows, strict=True))
        self.rows = rows


class RandomStory(RandomLeague):
    """Blind writes seldom meet one another. These are aimed at what the league has, and mostly follow in order."""

    kinds, act = aimed_writes.KINDS, staticmethod(aimed_writes.act)

    @rule(chance=chances)
    def evening(self, chance):
        for kind in chance.choices(list(self.kinds), list(self.kinds.values()), k=12):
            self.attempt(kind, chance)


TestRandomLeague = RandomLeague.TestCase
# No shrinking: it takes minutes, and the steps of a failure are printed anyway.
TestRandomLeague.settings = settings(max_examples=examples(40), stateful_step_count=30, phases=[Phase.generate])
TestRandomStory = RandomStory.TestCase
TestRandomStory.settings = settings(max_examples=examples(30), stateful_step_count=25, phases=[Phase.generate])
