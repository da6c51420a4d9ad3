"""Random leagues with every kind of write and correction, held against the plain model at each step."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from campaign import corrections
from campaign.audit import audit_league, rebuild
from campaign.bouts import pencil, record
from campaign.bouts.booking import Booking
from campaign.careers import boxers, titles, training
from campaign.exchange.results.importing import import_bouts
from campaign.exchange.sheets.reading import Reading, Source
from campaign.league import League
from campaign.placement import Stamp
from campaign.reports import bout_lines, sheets, standings
from campaign.reports.tournaments import tournament_show
from campaign.world import calendar, house_rules, tournaments
from campaign.world.season import simulate_season
from events.refusal import Refusal, Unreadable
from tests.campaign.plain_model import Model

TODAY = date(2024, 1, 9)
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
SCORES = {"power": 19, "speed": 14, "footwork": 13, "defense": 12, "conditioning": 10, "ring-iq": 8}
KINDS = {
    "boxer-registered": 1,
    "boxer-renamed": 1,
    "boxers-merged": 2,
    "boxer-edited": 1,
    "trained": 6,
    "specialty-chosen": 3,
    "weighed-in": 1,
    "retired": 1,
    "unretired": 1,
    "title-created": 1,
    "title-awarded": 2,
    "title-vacated": 2,
    "bout-recorded": 12,
    "rule-set": 2,
    "calendar-set": 1,
    "title-kept": 2,
    "tournament-created": 3,
    "tournament": 1,
    "withdrew": 1,
    "fighter-added": 1,
    "pencil-bout-recorded": 1,
    "season": 1,
    "import": 5,
}
chances = st.randoms(use_true_random=True)


@contextmanager
def may_be_refused():
    try:
        yield
    except Refusal as refusal:
        assert not isinstance(refusal, Unreadable)


def act(draft, kind, chance):
    """One write of a kind, with random arguments. It may well be refused."""
    pick, book = chance.choice, draft.book
    one, other = chance.sample([*(boxer.name for boxer in book.boxers.values()), "Ada", "Bo"], 2)
    belt, cup = pick(["Belt", "Belt", "Crown"]), pick(["Cup", "Vase"])
    ability = pick(["power", "power", "speed"])
    match kind:
        case "boxer-registered":
            boxers.add_boxer(draft, pick(NAMES), 145, SCORES, custom=True, career_points=pick([None, 5]))
        case "boxer-renamed":
            boxers.rename_boxer(draft, one, pick(NAMES))
        case "boxers-merged":
            boxers.merge_boxers(draft, one, other)
        case "boxer-edited":
            boxers.edit_boxer(draft, one, {"gym": pick(NAMES)}, {})
        case "trained":
            training.train(draft, one, ability, bonus=pick([True, False]))
        case "specialty-chosen":
            training.choose_specialty(draft, one, f"Focus:{ability}")
        case "weighed-in":
            training.weigh_in(draft, one, pick([145, 145, 150]))
        case "retired" | "unretired":
            (boxers.retire if kind == "retired" else boxers.unretire)(draft, one)
        case "title-created":
            titles.create_title(draft, belt, "welter")
        case "title-awarded":
            titles.award_title(draft, belt, one)
        case "title-vacated":
            titles.vacate_title(draft, belt, stripped=pick([True, False]))
        case "rule-set":
            house_rules.set_rule(draft, *pick([("elo-k", "10"), ("xp-carry-over", "on"), ("sparring-points", "on")]))
        case "calendar-set":
            calendar.set_calendar(draft, TODAY)
        case "tournament-created":
            entrants = dict.fromkeys([one, other, *chance.sample(NAMES[:4], 2)])
            tournaments.create_tournament(draft, cup, "knockout", list(entrants), major=True, title=pick([None, belt]))
        case "tournament":
            tournaments.simulate_tournament(draft, cup, chance.randrange(99))
        case "title-kept":
            implying = [reign.implied_by for title in book.titles.values() for reign in title.reigns]
            titles.keep_title(draft, belt, pick([*filter(None, implying)] or [1]))
        case "withdrew":
            tournaments.withdraw(draft, cup, one)
        case "fighter-added":
            pencil.add_fighter(draft, pencil.read_fighter(pick(NAMES), 5, "Bomb:4"))
        case "pencil-bout-recorded":
            pencil.simulate_bout(draft, "Black Joe", pick([*NAMES[:2], "White Tiger"]), 1)
        case "season":
            simulate_season(draft, 2, chance.randrange(99))
        case "import":
            pairs = [(one, other), chance.sample(NAMES, 2)]
            rows = [
                f"2024-01-0{pick('159')},{red},{blue},{pick(['Win', 'Loss', 'Draw'])},{belt}" for red, blue in pairs
            ]
            sheet = Source("rows", "\n".join(["date,red,blue,result,title", *rows]).encode())
            import_bouts(draft, sheet, Reading(), create_boxers=True)
        case _:
            terms = pick([{}, {"titles": [belt]}, {"titles": [belt]}, {"format": "sparring"}, {"tournament": cup}])
            booking = Booking(rounds=1, seed=chance.randrange(99), **terms)
            if chance.random() < 0.2:
                return record.simulate_bout(draft, one, other, booking)
            result = pick([{"winner": one}, {"winner": other, "method": "ko"}, {"draw": True}, {"no_contest": True}])
            record.record_result(draft, one, other, booking, **result)
    return None


class RandomLeague(RuleBasedStateMachine):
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
            for name in NAMES[:4]:
                boxers.add_boxer(draft, name, 145, SCORES, custom=True)
        for entry in draft.entries:
            self.model.write(entry, TODAY)

    def attempt(self, kind, chance, day=None, before=None, replaces=None):
        stamp = Stamp(date=day, before=before and before.number, replaces=replaces and replaces.number)
        with may_be_refused():
            with self.league.write(stamp) as draft:
                act(draft, kind, chance)
            for entry in draft.entries:
                inherited = day or (before or replaces or entry).date
                self.model.write(entry, entry.date if entry.parent else inherited, before, replaces)

    @rule(chance=chances)
    def write(self, chance):
        for kind in chance.choices(list(KINDS), list(KINDS.values()), k=3):
            dated = [row for row in self.model.surviving() if row.fact.DATED]
            if kind in ("season", "import", "tournament") or chance.random() < 0.3:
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

    def switch(self, how, number, cascade=False):
        with self.league.write() as draft:
            how(draft, number, cascade=cascade)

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
                self.switch(corrections.undo, named and named.number)
        else:
            self.switch(corrections.undo, named and named.number, cascade)
            self.model.undos.append(went)

    @rule(chance=chances)
    def redo(self, chance):
        """It may be refused, since what comes back is judged. What it brings back is the model's own memory."""
        if self.model.undos:
            went = chance.choice([self.model.undos[-1], *self.model.undos])
            with may_be_refused():
                self.switch(corrections.redo, None if went is self.model.undos[-1] else went[0].number)
                self.model.undos.remove(went)
                for row in went:
                    row.off = False

    @rule(chance=chances)
    def undo_then_redo_changes_no_view(self, chance):
        if rows := self.model.surviving():
            before = self.views()
            self.switch(corrections.undo, chance.choice(rows).number, cascade=True)
            self.switch(corrections.redo, None)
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
                s["rating"],
                s["division"],
            )
            for s in listed
        } == {b.name: (b.scores, b.xp, b.points, b.record, b.rating, b.division) for b in boxers}
        book = self.league.book()
        cups = [tournament_show(book, cup) for cup in book.tournaments.values()]
        assert {cup["name"]: cup["winner"] for cup in cups} == self.model.champions()
        assert self.model.unsound == []
        assert {
            name: [[r["holder"], r["won"], r["ended"], r["defenses"]] for r in reigns]
            for name, reigns in lineages.items()
        } == {title.name: title.reigns for title in belts}
        assert {table["division"]: [row["name"] for row in table["boxers"]] for table in tables} == rankings

    @invariant()
    def a_rebuild_changes_nothing(self):
        assert not rebuild(self.league, dry_run=True)["changed"]

    @invariant()
    def no_stored_byte_has_changed(self):
        with closing(sqlite3.connect(self.folder / "league")) as database:
            rows = [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("entries", "events")]
        assert all(now[: len(was)] == was for was, now in zip(self.rows, rows, strict=True))
        self.rows = rows


TestRandomLeague = RandomLeague.TestCase
# No shrinking: it takes minutes, and the steps of a failure are printed anyway.
TestRandomLeague.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
