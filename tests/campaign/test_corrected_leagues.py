"""A league that was entered with mistakes, and corrected, equals the same league entered right from the start."""

from datetime import date, timedelta
from random import Random

import pytest

from campaign import Booking, League, Refusal, Stamp, audit_league, record_result, redo, undo
from campaign.careers import boxers, titles, training
from campaign.reports import bout_lines, sheets, standings
from campaign.reports.tournaments import tournament_show
from campaign.schedule import calendar, tournaments
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.results.importing import import_bouts
from campaign.world.season import Plan, simulate_season

NAMES = ["Ada Quinn", "Bo Lund", "Cy Marsh", "Di Tern", "Ed Fen", "Flo Dow"]
SCORES = {"power": 15, "speed": 14, "footwork": 13, "defense": 12, "conditioning": 10, "ring-iq": 8}
START = date(2024, 1, 1)
NUMBERS = ("id", "entry", "bout", "round", "rounds")  # a typed result has its format's rounds, and these rows have none


def result(winner, loser, booking):
    return lambda draft: record_result(draft, winner, loser, booking, winner=winner)


def imported(day, winner, loser):
    sheet = Source("rows", f"date,winner,loser,title\n{day},{winner},{loser},Belt".encode())
    return lambda draft: import_bouts(draft, sheet, Reading(), create_boxers=True)


class Careful:
    def __init__(self, path):
        self.league = League.create(path)
        self.write(lambda draft: calendar.set_calendar(draft, START))
        self.write(lambda draft: titles.create_title(draft, "Belt", "welter"))
        for name in NAMES:
            self.write(lambda draft, name=name: boxers.add_boxer(draft, name, 145, SCORES, ["Jab:speed"]))

    def write(self, act, **stamp):
        with self.league.write(Stamp(**stamp)) as draft:
            act(draft)
        return draft

    def views(self):
        """Without the numbers of entries and bouts, of which the mistakes have used some."""
        view = self.league.view()
        cups = [tournament_show(view.book, cup) for cup in view.book.tournaments.values()]
        cups = [(cup["winner"], cup["rounds"]) for cup in cups]
        lineage = standings.title_history(view, "Belt")
        return unnumbered(
            [sheets.boxer_list(view), standings.rankings(view), bout_lines.bout_list(view), lineage, cups]
        )


def unnumbered(report):
    if isinstance(report, dict):
        return {key: unnumbered(value) for key, value in report.items() if key not in NUMBERS}
    return list(map(unnumbered, report)) if isinstance(report, list | tuple) else report


class Clumsy(Careful):
    """Makes a mistake at most steps, and mends them only when something is about to be built on them."""

    def __init__(self, path, chance):
        super().__init__(path)
        self.chance, self.to_mend, self.slips = chance, [], set()

    def later(self, slip, act, **stamp):
        self.slips.add(slip)
        self.to_mend.append(lambda: self.write(act, **stamp))

    def mend(self):
        while self.to_mend:
            self.to_mend.pop(0)()

    def enter(self, kind, day, right, one, other, booking):
        slip = self.chance.choice(["wrong winner", "late", "extra import", "extra season", "misspelt", "undone"])
        if kind == "built":
            self.mend()
            entry = self.write(right, date=day).entry
            self.write(lambda draft: undo(draft, entry))
            self.write(redo)
        elif slip == "late":
            self.later(slip, right, date=day)
        elif slip == "wrong winner" and kind != "train":
            wrong = imported(day, other, one) if kind == "import" else result(other, one, booking)
            bout = next(entry.bout for entry in self.write(wrong, date=day).entries if entry.bout)
            terms = Booking(titles=["Belt"]) if kind == "import" else booking
            self.later(slip, result(one, other, terms), replaces=f"b{bout}")
        elif slip == "misspelt" and kind == "import":
            ghost = f"{one} {day}"
            self.write(imported(day, ghost, other))
            self.later(slip, lambda draft: boxers.merge_boxers(draft, ghost, one))
        elif slip == "undone":
            entry = self.write(right, date=day).entry
            self.write(lambda draft: undo(draft, entry))
            self.later(slip, lambda draft: redo(draft, entry))
        else:
            self.write(right, date=day)
            season = lambda draft: simulate_season(draft, Plan(2, day + timedelta(90)), 1)  # noqa: E731
            long_ago = START + (day - START) / 2 + timedelta(1)
            extra = self.write(season if slip == "extra season" else imported(long_ago, f"Ghost {day}", other)).entry
            self.later("extra", lambda draft: undo(draft, extra))


def step(chance, careful, day):
    """One true event. What is `built` depends on the league as it stands: its sheets, seeds or holder."""
    one, other = chance.sample(NAMES, 2)
    seed, cups = chance.randrange(99), [cup.name for cup in careful.league.book().tournaments.values()]
    booking, draw = chance.choice([Booking(), Booking(titles=["Belt"])]), chance.choice(["knockout", "round-robin"])
    entrants, cup = chance.sample(NAMES, 3), cups[-1] if cups else "None"
    steps = [
        *[("result", result(one, other, booking))] * 4,
        *[("import", imported(day, one, other))] * 4,
        *[("train", lambda draft: training.train(draft, one, "power", bonus=True))] * 2,
        ("built", lambda draft: tournaments.create_tournament(draft, f"Cup {day}", draw, entrants)),
        ("built", lambda draft: tournaments.simulate_tournament(draft, cup, seed)),
        ("built", lambda draft: simulate_season(draft, Plan(3), seed)),
        ("built", lambda draft: titles.vacate_title(draft, "Belt")),
    ]
    return *chance.choice(steps), one, other, booking


@pytest.mark.parametrize("seed", range(8))
def test_a_corrected_league_is_the_league_entered_right(seed):
    chance, day = Random(seed), START
    careful, clumsy = Careful("careful"), Clumsy("clumsy", chance)
    for _ in range(30):
        day = max(day, careful.league.view().today) + timedelta(2)
        kind, right, *about = step(chance, careful, day)
        try:
            careful.write(right, date=day)
        except Refusal:
            continue
        try:
            clumsy.enter(kind, day, right, *about)
        except Refusal:  # a mistake is in the way, which is how a GM comes to notice one
            clumsy.mend()
            clumsy.write(right, date=day)
    clumsy.mend()
    assert len(clumsy.slips) >= 3
    assert clumsy.views() == careful.views()
    report = audit_league(clumsy.league)
    assert (report["errors"], report["notes"]) == ([], [])
