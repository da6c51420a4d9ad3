"""Which rule each fact goes to. Each yields any objections: the ways in which the fact does not fit the Book."""

from collections.abc import Iterator
from typing import assert_never

from events import climb, facts, gym, story
from events.entry import Entry
from events.refusal import FromNewerVersion
from events.values import RED
from projections import (
    adjustments,
    ageing,
    agenda,
    cards,
    conditions,
    divisions,
    identity,
    journal,
    ladder,
    overturns,
    plans,
    protection,
    regimens,
    requests,
    results,
    specialties,
    techniques,
    titles,
    tournaments,
    training,
)
from projections.book import Book, Boxer, KnownTechnique, PencilFighter, Title, Tournament
from projections.house_rules import RULES, preset_values
from projections.objections import AnyObjection
from projections.objections.careers import RetirementUnchanged


def dated(book: Book, entry: Entry, fact: facts.DatedFact) -> Iterator[AnyObjection]:
    if book.last and book.last[0] < entry.date:
        cards.pass_nights(book, entry.date)
    book.last = entry.date, entry.place
    match fact:
        case gym.Trained():
            yield from training.train(book, entry, fact)
        case facts.BoutRecorded():
            yield from results.record_bout(book, entry, fact)
        case gym.SpecialtyChosen():
            yield from specialties.choose_specialty(book, entry, book.boxer(fact.boxer), fact.specialty)
        case facts.WeighedIn():
            divisions.weigh(book.boxer(fact.boxer), fact.weight)
        case facts.Retired():
            yield from _set_retired(book.boxer(fact.boxer), retired=True)
            book.boxer(fact.boxer).retired_by_world = fact.by_world
            titles.give_up_on_retiring(book, entry, book.boxer(fact.boxer))
        case facts.Unretired():
            yield from _set_retired(book.boxer(fact.boxer), retired=False)
        case climb.TurnedPro():
            yield from ladder.turn_pro(book, entry, book.boxer(fact.boxer))
            titles.give_up_on_turning_pro(book, entry, book.boxer(fact.boxer))
        case climb.MadeAmateur():
            yield from ladder.set_level(book, entry, book.boxer(fact.boxer), pro=False)
        case climb.Aged():
            yield from ageing.age(book, entry, fact)
        case climb.RegimenSet() | climb.RegimenCleared():
            yield from regimens.change(book.boxer(fact.boxer), fact, entry.date)
        case climb.SessionMissed():
            pass  # it has done its work by replacing the session
        case climb.PlanSet() | climb.PlanCleared():
            yield from plans.change(book.boxer(fact.boxer), fact, entry.date)
        case facts.TitleAwarded():
            yield from titles.award(book, entry, book.titles[fact.title], book.boxer(fact.boxer))
        case facts.TitleVacated():
            yield from titles.vacate(book, entry, fact)
        case facts.Withdrew():
            if objection := tournaments.withdraw(book.tournaments[fact.tournament], book.boxer(fact.boxer)):
                yield objection
        case facts.RuleSet():
            _set_rules(book, entry, {fact.key: fact.value})
        case facts.PresetAdopted():
            _set_rules(book, entry, preset_values({**fact.rules, **(fact.others or {})}))
        case facts.TechniqueLearned():
            yield from techniques.learn(book, fact)
        case facts.TechniqueForgotten():
            yield from techniques.forget(book, fact)
        case facts.PencilBoutRecorded():
            _count_pencil_bout(book, entry, fact)
        case _ if isinstance(fact, story.DatedStory):
            yield from _story(book, entry, fact)
        case _:
            assert_never(fact)


def _story(book: Book, entry: Entry, fact: story.DatedStory) -> Iterator[AnyObjection]:
    match fact:
        case story.BoutBooked() | story.Scratched() | story.Swapped() | story.CardMoved() | story.CardCancelled():
            yield from cards.change(book, entry, fact)
        case story.BoxerProtected():
            yield from protection.protect(book.boxer(fact.boxer), fact.protected)
        case story.TitleProtected():
            yield from protection.protect(book.titles[fact.title], fact.protected)
        case story.TitleClosed():
            yield from titles.close(entry, book.titles[fact.title])
        case story.ConditionAdded():
            conditions.add(entry, book.boxer(fact.boxer), fact)
        case story.ConditionEnded():
            yield from conditions.end(entry, book.boxer(fact.boxer), fact.label)
        case story.BoxerAdjusted():
            yield from adjustments.adjust(book, entry, fact)
        case story.BoutOverturned():
            yield from overturns.overturn(book, entry, fact)
        case story.JournalWritten():
            journal.write(book, entry, fact)
        case story.Tallied():
            journal.tally(book, entry, fact)
        case _:
            assert_never(fact)


def undated(book: Book, entry: Entry, fact: facts.UndatedFact) -> Iterator[AnyObjection]:
    book.last_arrival = max(book.last_arrival, agenda.due_on(book, entry))
    match fact:
        case facts.LeagueFounded() | facts.LeagueRenamed():
            book.name = fact.name
        case facts.CalendarSet():
            if fact.today and not book.calendar:
                agenda.leave_real_date(book, entry)
            book.calendar = fact.today
            book.furthest = max(filter(None, (book.furthest, fact.today)), default=None)
        case facts.HidingSet():
            book.hidden = fact.hidden
        case facts.BoxerRegistered():
            identity.register(book, entry, fact)
        case facts.BoxerEdited():
            yield from identity.edit(book, entry, fact)
        case facts.BoxerRenamed():
            identity.rename(book, entry, fact)
        case facts.BoxersMerged():
            yield from identity.merge(book, entry, fact)
        case facts.TitleCreated():
            terms = fact.division, fact.amateur, fact.needs, fact.top, fact.defend_within
            book.titles[fact.title] = Title(fact.title, fact.name, entry.number, *terms, joins=entry.date)
        case facts.TitleKept():
            book.titles[fact.title].kept_through.append(fact.bout)
        case facts.TournamentCreated():
            entrants = list(dict.fromkeys(book.boxer(entrant).id for entrant in fact.entrants))
            book.tournaments[fact.tournament] = Tournament(fact.tournament, fact.name, entry.number, fact, entrants)
        case facts.FighterAdded():
            book.fighters[fact.fighter] = PencilFighter(fact.fighter, fact.sheet.name, entry.number, fact.sheet)
        case facts.TechniqueCreated():
            book.techniques[fact.technique] = KnownTechnique(fact.technique, fact.sheet.name, entry.number, fact.sheet)
        case story.CardCreated():
            cards.create(book, entry, fact)
        case facts.Requested():
            requests.ask(book, entry, fact)
        case facts.RequestAnswered() | facts.RequestWithdrawn() | facts.RequestConsented():
            yield from requests.update(book, entry, fact)
        case facts.UnreadableFact():
            book.illegible[entry.number] = fact.cause
        case facts.BatchOpened() | facts.Switched():
            pass  # they say which entries count, which History has already settled
        case _:
            assert_never(fact)


def _set_rules(book: Book, entry: Entry, values: dict[str, str]) -> None:
    if unknown := values.keys() - RULES.keys():
        raise FromNewerVersion(f"the house rule {min(unknown)!r}")
    if (weeks := values.get("defend-within")) and weeks != book.rule("defend-within"):
        book.defenses_from = None if weeks == "never" else entry.date
    book.rules |= values
    if "specialty-points" in values:
        for boxer in book.boxers.values():
            specialties.admit_waiting(book, entry, boxer)


def _set_retired(boxer: Boxer, *, retired: bool) -> Iterator[AnyObjection]:
    if boxer.retired == retired:
        yield RetirementUnchanged(boxer.id, boxer.name, retired)
    boxer.retired = retired


def _count_pencil_bout(book: Book, entry: Entry, bout: facts.PencilBoutRecorded) -> None:
    """Count a pencil bout. Ruling: pencil fighters have wins and losses, and no Career Points, rating or division."""
    if bout.result:
        winner, loser = (bout.red, bout.blue) if bout.result.winner is RED else (bout.blue, bout.red)
        book.fighters[winner].wins += 1
        book.fighters[loser].losses += 1
    else:
        book.unfinished[entry.bout or 0] = []
