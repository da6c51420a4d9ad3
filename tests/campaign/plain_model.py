"""A second, naive statement of the career rules: one list of facts, edited in place and read from the top."""

from collections import defaultdict
from types import SimpleNamespace as Thing

ABILITIES = ("power", "speed", "footwork", "defense", "conditioning", "ring-iq", "recovery")
UNDATED = ("boxer-registered", "boxer-renamed", "boxers-merged", "title-created")


def division(weight):
    return next(name for name, limit in (("Welterweight", 147), ("Super Welterweight", 154)) if weight.amount <= limit)


class Model:
    def __init__(self):
        self.rows = []  # in order within a day; undone and replaced rows stay, so that they can come back

    def row(self, number):
        return next(row for row in self.rows if row.number == number)

    def write(self, entry, day, before=None, replaces=None):
        row = Thing(number=entry.number, fact=entry.fact, date=day, parent=entry.parent, off=False)
        row.slot = replaces.slot if replaces else entry.number
        row.place = replaces.place if replaces and not before else entry.number
        neighbour = before or replaces
        at = next(
            (n for n, other in enumerate(self.rows) if neighbour and other.place == neighbour.place), len(self.rows)
        )
        self.rows.insert(at, row)

    def surviving(self):
        off = {row.number for row in self.rows if row.off}
        off |= {row.number for row in self.rows if row.parent in off}
        on = [row for row in self.rows if row.number not in off and row.slot not in off]
        return [row for row in on if not any(other.slot == row.slot and other.number > row.number for other in on)]

    def league(self):
        rows = self.surviving()
        self.boxers, self.titles, self.merged, self.rules = {}, {}, {}, {"elo-k": "32"}
        for row in sorted(
            (row for row in rows if row.fact.TYPE in UNDATED), key=lambda row: (UNDATED[0] != row.fact.TYPE, row.slot)
        ):
            self.identify(row.fact, row.date)
        for row in sorted((row for row in rows if row.fact.TYPE not in UNDATED), key=lambda row: row.date):
            self.happen(row.fact, row.date)
        return self.boxers.values(), self.titles.values(), self.rankings()

    def who(self, number):
        return self.who(self.merged[number]) if number in self.merged else self.boxers[number]

    def identify(self, fact, day):
        if fact.TYPE == "boxer-registered":
            carried = fact.balance.points if fact.balance else None
            boxer = self.boxers[fact.boxer] = Thing(
                id=fact.boxer, name=fact.name, scores=dict(fact.sheet.scores), xp=dict.fromkeys(ABILITIES, 0),
                held=len(fact.sheet.specialties), waiting=[], points=carried or 0, counts_from=day if carried else None,
                record=[0] * 5, rating=1500, retired=False, division=division(fact.weight),
            )  # fmt: skip
            for specialty in () if fact.sheet.custom else fact.sheet.specialties:
                boxer.scores[specialty.ability] += 2
        elif fact.TYPE == "boxer-renamed":
            self.who(fact.boxer).name = fact.name
        elif fact.TYPE == "title-created":
            self.titles[fact.title] = Thing(name=fact.name, division=fact.division, reigns=[], holder=None)
        elif (gone := self.who(fact.boxer)) is not (kept := self.who(fact.into)):
            if gone.counts_from and not kept.counts_from:
                kept.points, kept.counts_from = gone.points, gone.counts_from
            self.merged[self.boxers.pop(gone.id).id] = kept.id

    def crown(self, title, boxer, day):
        if title.holder:
            title.reigns[-1][2] = day
        title.holder = boxer
        if boxer:
            title.reigns.append([boxer.name, day, None, 0])

    def specialise(self, boxer):
        while boxer.waiting and boxer.held < min(5, 1 + boxer.points // 6):
            if boxer.scores[ability := boxer.waiting.pop(0)] < 20:
                boxer.scores[ability], boxer.held = min(20, boxer.scores[ability] + 2), boxer.held + 1

    def happen(self, fact, day):
        boxer = self.who(fact.boxer) if hasattr(fact, "boxer") else None
        match fact.TYPE:
            case "rule-set":
                self.rules[fact.key] = fact.value
            case "trained" if boxer.scores[fact.ability] < 20:
                boxer.xp[fact.ability] += 1 + fact.bonus
                if boxer.xp[fact.ability] >= 3:
                    boxer.scores[fact.ability] += 1
                    carry = self.rules.get("xp-carry-over") == "on" and boxer.scores[fact.ability] < 20
                    boxer.xp[fact.ability] = boxer.xp[fact.ability] - 3 if carry else 0
            case "specialty-chosen" if boxer.scores[fact.specialty.ability] < 20:
                boxer.waiting.append(fact.specialty.ability)
                self.specialise(boxer)
            case "weighed-in":
                boxer.division = division(fact.weight)
            case "retired" | "unretired":
                boxer.retired = fact.TYPE == "retired"
                for title in self.titles.values():
                    if title.holder is boxer and boxer.retired:
                        self.crown(title, None, day)
            case "title-awarded" if not boxer.retired and self.titles[fact.title].holder is not boxer:
                self.crown(self.titles[fact.title], boxer, day)
            case "title-vacated" if self.titles[fact.title].holder is boxer:
                self.crown(self.titles[fact.title], None, day)
            case "bout-recorded" if fact.result:
                self.bout(fact, day)

    def bout(self, fact, day):
        pair, method, terms = (self.who(fact.red), self.who(fact.blue)), fact.result.method, fact.terms
        winner = {"red": pair[0], "blue": pair[1], None: None}[fact.result.winner]
        for title in (self.titles[number] for number in terms.titles):
            if title.holder is None or title.holder is pair[0] or title.holder is pair[1]:
                if winner and winner is not title.holder:
                    self.crown(title, winner, day)
                elif title.holder and method != "no-contest":
                    title.reigns[-1][3] += 1
        sparring, ratings = terms.format == "sparring", [boxer.rating for boxer in pair]
        for boxer, own, other in zip(pair, ratings, ratings[::-1], strict=True):
            won = boxer is winner
            if not sparring:
                boxer.record[0 if won else 1 if winner else 2 if method == "draw" else 3] += 1
                boxer.record[4] += won and method in ("ko", "tko", "stoppage")
            if method == "no-contest":
                continue
            if not sparring:
                score = won if winner else 0.5
                boxer.rating += int(self.rules["elo-k"]) * (score - 1 / (1 + 10 ** ((other - own) / 400)))
            if (not sparring or self.rules.get("sparring-points") == "on") and day >= (boxer.counts_from or day):
                boxer.points += 1 + won + bool(terms.titles or terms.major)
                self.specialise(boxer)

    def rankings(self):
        tables = defaultdict(list)
        for name in ("Welterweight", "Super Welterweight"):
            holders = [title.holder.id for title in self.titles.values() if title.holder and title.division == name]
            for boxer in self.boxers.values():
                if boxer.id in holders or (boxer.division == name and any(boxer.record) and not boxer.retired):
                    tables[name].append((boxer.id not in holders, -boxer.rating, -boxer.record[0], boxer.name))
        return {name: [row[-1] for row in sorted(rows)] for name, rows in tables.items()}
