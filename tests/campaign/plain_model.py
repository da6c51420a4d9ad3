"""A second, naive statement of the career rules: one list of facts, edited in place and read from the top."""

from collections import defaultdict
from datetime import timedelta
from types import SimpleNamespace as Thing

from tests.campaign import plain_story

ABILITIES = ("power", "speed", "footwork", "defense", "conditioning", "ring-iq", "recovery")
UNDATED = (
    "boxer-registered",
    "title-created",
    "title-kept",
    "tournament-created",
    "boxer-renamed",
    "boxers-merged",
    "card-created",
    "technique-created",
)
CREATIONS = (
    "boxer-registered",
    "title-created",
    "tournament-created",
    "fighter-added",
    "card-created",
    "technique-created",
)


def needs(fact):
    """The ids that a fact mentions."""
    if fact.TYPE == "requested":
        return set()
    terms = getattr(fact, "terms", None)
    named = [
        getattr(fact, field, None)
        for field in ("boxer", "into", "red", "blue", "title", "tournament", "card", "technique", "stand_in")
    ]
    named += getattr(fact, "boxers", ())
    named += [*getattr(fact, "entrants", ()), *(terms.titles if terms else ()), terms and terms.tournament]
    return {number for number in named if number and number > 0}


def division(weight):
    return next(name for name, limit in (("Welterweight", 147), ("Super Welterweight", 154)) if weight.amount <= limit)


class Model:
    def __init__(self):
        self.rows = []  # in order within a day; undone and replaced rows stay, so that they can come back
        self.undos = []  # oldest first: the rows that each took, the one asked for leading

    def row(self, number):
        return next(row for row in self.rows if row.number == number)

    def write(self, entry, day, before=None, replaces=None):
        row = Thing(number=entry.number, fact=entry.fact, date=day, parent=entry.parent, bout=entry.bout, off=False)
        row.slot = replaces.slot if replaces else entry.number
        row.place = replaces.place if replaces and not before else entry.number
        neighbour = before or replaces
        at = next(
            (n for n, other in enumerate(self.rows) if neighbour and other.place == neighbour.place), len(self.rows)
        )
        self.rows.insert(at, row)

    def surviving(self):
        on = self.on()
        return [row for row in on if not any(other.slot == row.slot and other.number > row.number for other in on)]

    def latest(self):
        commands = (row for row in self.surviving() if row.parent is None and row.fact.TYPE != "requested")
        return max(commands, key=lambda row: row.number, default=None)

    def requests(self):
        """What has become of each request, by entry. The first thing to end it stands."""
        states = {}
        for row in sorted(self.surviving(), key=lambda row: row.number):
            fact = row.fact
            if fact.TYPE == "requested":
                states |= {number: "replaced" for number in fact.withdraws if states.get(number) == "waits"}
                states[row.number] = "waits"
            elif fact.TYPE == "request-answered" and states.get(fact.request) in ("waits", "replaced"):
                states[fact.request] = "approved" if fact.approved else "declined"
            elif fact.TYPE == "request-withdrawn" and states.get(fact.request) == "waits":
                states[fact.request] = "withdrawn"
            elif fact.TYPE == "request-consented" and states.get(fact.request) == "waits" and not fact.accepted:
                states[fact.request] = "refused"
        return states

    def undo(self, row):
        """Switch a row off, and then whatever is left without something that it needs. Returns all that went."""
        was_on = self.on()
        went, row.off = [row], True
        while True:
            alive = self.surviving()
            slots = {each.slot for each in alive}
            stranded = [each for each in alive if not needs(each.fact) <= slots]
            stranded += [
                each
                for each in was_on
                if each.slot != each.number
                and each.fact.TYPE in CREATIONS
                and self.row(each.slot).parent == row.number
                and not each.off
            ]
            if not stranded:
                return went
            for each in stranded:
                each.off = True
            went += stranded

    def on(self):
        off = {row.number for row in self.rows if row.off}
        off |= {row.number for row in self.rows if row.parent in off}
        return [row for row in self.rows if row.number not in off and row.slot not in off]

    def league(self):
        """Identities first, merges last of them; then what happened. `unsound` says what must never be left so."""
        rows, self.unsound = self.surviving(), []
        self.boxers, self.titles, self.cups, self.merged, self.rules = {}, {}, {}, {}, {"elo-k": "32"}
        self.cards, self.techniques, self.fought, self.journal = {}, {-11: "Feint"}, {}, []
        undated = [row for row in rows if row.fact.TYPE in UNDATED]
        for row in sorted(undated, key=lambda row: (UNDATED.index(row.fact.TYPE), row.slot)):
            self.identify(row.fact, row.date)
        for cup in self.cups.values():
            cup.entrants = [self.who(number).id for number in cup.entrants]
            if len(set(cup.entrants)) < len(cup.entrants):
                self.unsound.append("entered twice")
        fighters = [row.fact.sheet for row in rows if row.fact.TYPE == "fighter-added"]
        for things in (self.boxers.values(), self.titles.values(), self.cups.values(), self.cards.values(), fighters):
            if len({thing.name for thing in things}) < len(things):
                self.unsound.append("doubled name")
        if len(set(self.techniques.values())) < len(self.techniques):
            self.unsound.append("doubled name")
        for row in sorted((row for row in rows if row.fact.TYPE not in UNDATED), key=lambda row: row.date):
            self.happen(row)
        return self.boxers.values(), self.titles.values(), self.rankings()

    def who(self, number):
        return self.who(self.merged[number]) if number in self.merged else self.boxers[number]

    def identify(self, fact, day):
        if fact.TYPE == "boxer-registered":
            carried, sheet = fact.balance.points if fact.balance else None, fact.sheet
            boxer = self.boxers[fact.boxer] = Thing(
                id=fact.boxer, name=fact.name, scores=dict(sheet.scores) if sheet else {},
                xp=dict.fromkeys(ABILITIES, 0) if sheet else {}, held=0, waiting=[], points=carried or 0,
                counts_from=day if carried else None, record=[0] * 5, rating=1500, retired=False,
                division=fact.weight and division(fact.weight), knows=[], conditions=[], tallies={}, protected=False,
                pro=fact.pro, regimens=[], aims=[], rest=None,
            )  # fmt: skip
            assert not sheet or (sheet.custom and not sheet.specialties), boxer
        elif fact.TYPE == "boxer-renamed":
            self.boxers[fact.boxer].name = fact.name
        elif fact.TYPE == "title-created":
            self.titles[fact.title] = Thing(
                name=fact.name, division=fact.division, reigns=[], holder=None, kept=[], closed=False, protected=False,
                amateur=fact.amateur,
            )  # fmt: skip
        elif fact.TYPE == "card-created":
            self.cards[fact.card] = Thing(name=fact.name, night=fact.night, cancelled=False, booked=[], bouts=[])
        elif fact.TYPE == "technique-created":
            self.techniques[fact.technique] = fact.sheet.name
        elif fact.TYPE == "title-kept":
            self.titles[fact.title].kept.append(fact.bout)
        elif fact.TYPE == "tournament-created":
            self.cups[fact.tournament] = Thing(name=fact.name, entrants=fact.entrants, won={}, settled_by={}, gone=[])
        elif fact.boxer in self.merged or (gone := self.who(fact.boxer)) is (kept := self.who(fact.into)):
            self.unsound.append("merged twice")
        else:
            if gone.counts_from and not kept.counts_from:
                kept.points, kept.counts_from = gone.points, gone.counts_from
            kept.scores, kept.xp = kept.scores or gone.scores, kept.xp or gone.xp
            kept.division, kept.pro = kept.division or gone.division, kept.pro or gone.pro
            self.merged[self.boxers.pop(gone.id).id] = kept.id

    def bracket(self, cup):
        """A knockout of up to four: its winner, each open pairing, and its final. None is an opponent to come."""
        still_open = []

        def winner(one, other):
            if one and other and frozenset((one, other)) in cup.won:
                return cup.won[frozenset((one, other))]
            for gone in cup.gone if one and other else ():
                if gone in (one, other):
                    return other if gone == one else one
            return still_open.append({one, other})

        first, second, *rest = cup.entrants
        if rest:
            first, second = winner(first, rest[1]) if rest[1:] else first, winner(second, rest[0])
        return winner(first, second), still_open, {first, second}

    def champions(self):
        winners = {cup.name: self.bracket(cup)[0] for cup in self.cups.values()}
        return {name: winner and self.boxers[winner].name for name, winner in winners.items()}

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

    def happen(self, row):
        fact, day = row.fact, row.date
        boxer = self.who(fact.boxer) if hasattr(fact, "boxer") else None
        match fact.TYPE:
            case "rule-set":
                self.rules[fact.key] = fact.value
            case "trained" if boxer.scores.get(fact.ability, 20) < 20:
                boxer.xp[fact.ability] += 1 + fact.bonus
                if boxer.xp[fact.ability] >= 3:
                    boxer.scores[fact.ability] += 1
                    carry = self.rules.get("xp-carry-over") == "on" and boxer.scores[fact.ability] < 20
                    boxer.xp[fact.ability] = boxer.xp[fact.ability] - 3 if carry else 0
            case "specialty-chosen" if boxer.scores.get(fact.specialty.ability, 20) < 20:
                boxer.waiting.append(fact.specialty.ability)
                self.specialise(boxer)
            case "weighed-in":
                boxer.division = division(fact.weight)
            case "retired" | "unretired":
                boxer.retired = fact.TYPE == "retired"
                for title in self.titles.values():
                    if title.holder is boxer and boxer.retired:
                        self.crown(title, None, day)
            case "title-awarded" if self.titles[fact.title].closed:
                pass
            case "title-awarded" if not boxer.retired and self.titles[fact.title].holder is not boxer:
                self.crown(self.titles[fact.title], boxer, day)
            case "title-vacated" if self.titles[fact.title].holder is boxer:
                self.crown(self.titles[fact.title], None, day)
            case "withdrew" if any(boxer.id in pairing for pairing in self.bracket(self.cups[fact.tournament])[1]):
                self.cups[fact.tournament].gone.append(boxer.id)
            case "bout-recorded" if self.who(fact.red) is self.who(fact.blue):
                self.unsound.append("in both corners")
            case "bout-recorded" if fact.result:
                self.bout(fact, day, row.bout)
            case _:
                plain_story.happen(self, fact, day, boxer)

    def bout(self, fact, day, number):
        pair, method, terms = (self.who(fact.red), self.who(fact.blue)), fact.result.method, fact.terms
        winner = {"red": pair[0], "blue": pair[1], None: None}[fact.result.winner]
        cup, ids = self.cups.get(terms.tournament), frozenset(boxer.id for boxer in pair)
        if cup and winner and ids in self.bracket(cup)[1]:
            cup.won[ids], cup.settled_by[ids] = winner.id, number
        if fact.card:
            plain_story.put_on_card(self.cards[fact.card], pair, number)
        heavy = [boxer for side, boxer in zip(("red", "blue"), pair, strict=True) if side in terms.missed_weight]
        belts = []
        for title in (title for title in map(self.titles.get, terms.titles) if not title.closed):
            if fact.imported and title.holder and title.holder.id not in ids and number not in title.kept:
                self.crown(title, None, day)
            if title.holder is None or title.holder is pair[0] or title.holder is pair[1]:
                holder, keeper = title.holder, plain_story.keeper(title.holder, winner, heavy)
                if keeper is not holder:
                    self.crown(title, keeper, day)
                elif holder:
                    title.reigns[-1][3] += plain_story.defends(holder, winner, method)
                reign = title.reigns[-1] if holder and keeper is holder else None
                belts.append(Thing(title=title, holder=holder, keeper=keeper, reigns=len(title.reigns), defended=reign))
        sparring, ratings = terms.format == "sparring", [boxer.rating for boxer in pair]
        if not sparring:
            self.fought[number] = Thing(
                pair=pair, ratings=ratings, k=int(self.rules["elo-k"]), winner=winner, method=method, belts=belts,
                heavy=heavy, cup=cup, number=number,
            )  # fmt: skip
        for boxer, own, other in zip(pair, ratings, ratings[::-1], strict=True):
            won = boxer is winner
            if not sparring:
                boxer.record[0 if won else 1 if winner else 2 if method == "draw" else 3] += 1
                boxer.record[4] += won and method in ("ko", "tko", "stoppage")
                boxer.pro = boxer.pro or terms.format != "amateur"
                if winner and not won and method in ("ko", "tko", "stoppage") and "stoppage-rest" in self.rules:
                    boxer.rest = Thing(label="rest", first=day, last=day + timedelta(1), ended=None)
            if purse := (terms.purses or {}).get("red" if boxer is pair[0] else "blue"):
                boxer.tallies["money"] = boxer.tallies.get("money", 0) + purse
            if method == "no-contest":
                continue
            if not sparring:
                score = won if winner else 0.5
                boxer.rating += int(self.rules["elo-k"]) * (score - 1 / (1 + 10 ** ((other - own) / 400)))
            if (not sparring or self.rules.get("sparring-points") == "on") and day >= (boxer.counts_from or day):
                boxer.points += 1 + won + bool(terms.titles or terms.major)
                self.specialise(boxer)

    def level(self, is_pro):
        return ("pro" if is_pro else "amateur") if "ladder" in self.rules else None

    def rankings(self):
        tables = defaultdict(list)
        belts = {((t.division, self.level(not t.amateur)), t.holder.id) for t in self.titles.values() if t.holder}
        ranked = [boxer for boxer in self.boxers.values() if boxer.division and any(boxer.record) and not boxer.retired]
        for table, number in belts | {((boxer.division, self.level(boxer.pro)), boxer.id) for boxer in ranked}:
            boxer = self.boxers[number]
            tables[table].append(((table, number) not in belts, -boxer.rating, -boxer.record[0], boxer.name))
        return {table: [row[-1] for row in sorted(rows)] for table, rows in tables.items() if table[0]}
