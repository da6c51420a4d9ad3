"""The log's rates and size, beside the `eventsourcing` library's on SQLite, inside one process."""

import gc
import itertools
import time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate

from campaign.audit import audit_league
from campaign.league import League
from events import codec
from events.detail import DieRolled
from events.entry import LINE, Header, Stored, seal
from events.log import Log
from tests.benchmarks.measure import Row, interleaved

A_BOUT = 200  # events in a transaction
BOUTS = 250
RATE = "{:,.0f}/s"


class Bout(Aggregate):
    class Rolled(Aggregate.Event):
        who: str
        why: str
        sides: int
        face: int
        typed: bool
        plus: dict

        def apply(self, bout):
            bout.last_face = self.face


def _rate(count, work):
    codec.decode.cache_clear()
    gc.collect()
    started = time.perf_counter()
    work()
    return count / (time.perf_counter() - started)


def rows(leagues):
    small, large = (League.open(leagues.after[n]) for n in leagues.sizes)
    every = (codec.decode(*row) for entry in large.log.stored(large.log.head().number) for row in entry.rows)
    dice = list(itertools.islice((event for event in every if isinstance(event, DieRolled)), A_BOUT * BOUTS))
    bouts = [dice[at : at + A_BOUT] for at in range(0, len(dice), A_BOUT)]
    paths, theirs = (leagues.scratch / f"appended-{n}" for n in itertools.count()), {}

    def sealed(head, batch):
        number, previous, last = head
        for events in batch:
            number += 1
            now = "2026-01-01T00:00:00+00:00"
            header = Header(
                number, now[:10], now, None, None, None, number, str(number), LINE, number, last + 1, last + len(events)
            )
            encoded = [codec.encode(event) for event in events]
            previous, last = seal(previous, header, encoded), header.last_event
            yield Stored(header, previous, encoded)

    def append(batches):
        with Log.creating(next(paths)) as log:

            def work():
                for batch in batches:
                    with log.writing():
                        log.append(sealed(log.head(), batch))

            return _rate(len(dice), work)

    def their_append():
        path = theirs["path"] = next(paths)
        app = theirs["app"] = Application(
            env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
        )
        theirs["ids"] = []

        def work():
            for events in bouts:
                bout = Bout()
                for d in events:
                    bout.trigger_event(
                        Bout.Rolled, who=d.who.value, why=d.why, sides=d.sides, face=d.face, typed=d.typed, plus=d.plus
                    )
                app.save(bout)
                theirs["ids"].append(bout.id)

        return _rate(len(dice) + len(bouts), work)

    def read(league):
        for entry in league.log.stored(league.log.head().number):
            for row in entry.rows:
                codec.decode(*row)

    def their_read():
        app, start = theirs["app"], 1
        while page := app.recorder.select_notifications(start, 5000):
            for notification in page:
                app.mapper.to_domain_event(notification)
            start = page[-1].id + 1

    def their_load():
        for each in theirs["ids"]:
            theirs["app"].repository.get(each)

    def audit():
        assert not audit_league(small)["errors"]

    ours, stored = small.log.head().last_event, len(dice) + len(bouts)
    rates = interleaved(
        {
            "their append": their_append,
            "append": lambda: append([[bout] for bout in bouts]),
            "bulk": lambda: append([bouts]),
            "their read": lambda: _rate(stored, their_read),
            "read": lambda: _rate(ours, lambda: read(small)),
            "their load": lambda: _rate(stored, their_load),
            "audit": lambda: _rate(ours, audit),
        },
        7,
    )
    theirs["app"].close()
    beside = "eventsourcing"
    yield Row("Append dice, a bout a transaction", rates["append"], rates["their append"], RATE, beside, at_least=1)
    yield Row("Append dice in bulk", rates["bulk"], rates["their append"], RATE, beside, at_least=3)
    yield Row("Read and decode the log", rates["read"], rates["their read"], RATE, beside, at_least=2)
    size = leagues.after[leagues.sizes[1]].stat().st_size / large.log.head().last_event
    yield Row("Bytes an event", size, theirs["path"].stat().st_size / stored, "{:.0f}", beside, at_most=0.5)
    yield Row(
        "`audit`, each bout fought again", rates["audit"], rates["their load"], RATE, f"{beside}, loading", at_least=1
    )
