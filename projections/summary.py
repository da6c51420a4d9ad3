"""An entry, or a result, in one line of words."""

from collections.abc import Callable, Mapping
from typing import assert_never

from events import climb, facts, gym, story
from events.entry import Entry
from events.history import History
from events.values import RED, FirstSheet, Format, Method, Result, Side, spelled
from projections import conditions, plans, regimens
from projections.abilities import CORE
from projections.book import Title
from projections.names import word

_SPELLED = {Method.KO: "KO", Method.TKO: "TKO", Method.STOPPAGE: "referee's stoppage"}
_SAYS_NO_MORE = {"dq", "dsq", "nc", "d", "knockout", "technicalknockout"}  # than the method's own name
_SCORED = (Method.DECISION, Method.DRAW)


def how(result: Result) -> str:
    """Return how a bout ended, such as "TKO in round 3" or "decision, 39-37"."""
    words = _SPELLED.get(result.method, result.method.replace("-", " "))
    if result.method == Method.OTHER:
        words = result.written or words
    elif result.written and word(result.written) not in _SAYS_NO_MORE:
        words += f" ({result.written})"
    if result.method not in _SCORED:
        return words + (f" in round {result.round}" if result.round else "")
    totals = sorted(map(sum, zip(*result.cards, strict=True)), reverse=True)
    return words + (f", {totals[0]}-{totals[1]}" if totals else "")


def verdict(red: str, blue: str, result: Result | None) -> str:
    if result is None:
        return f"{red} v {blue}, unfinished"
    if result.winner is None:
        return f"{red} v {blue}, {how(result)}"
    winner, loser = (red, blue) if result.winner == RED else (blue, red)
    return f"{winner} beats {loser} by {how(result)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def title_terms(title: Title | facts.TitleCreated) -> str:
    """Return whom a title is for, such as "for amateurs in the top 3"; nothing if it asks for nothing."""
    asked = [
        *([f"of the rank {title.needs}"] if title.needs else []),
        *([f"in the top {title.top}"] if title.top else []),
    ]
    whom = f"for {'amateurs' if title.amateur else 'challengers'} {' and '.join(asked)}".strip()
    terms = [whom] if asked or title.amateur else []
    if weeks := title.defend_within:
        terms.append(f"to be defended within {weeks} week{'s' * (weeks > 1)}")
    return ", ".join(terms)


def summary(entry: Entry, names: Mapping[int, str]) -> str:
    def name(number: int) -> str:
        return names.get(number, f"#{number}")

    match fact := entry.fact:
        case facts.BoutRecorded():
            told = f"Bout {entry.bout}: {verdict(name(fact.red), name(fact.blue), fact.result)}"
            for side in fact.terms.missed_weight:
                told += f" ({name(fact.red if side is RED else fact.blue)} missed weight)"
            if fact.terms.tournament:
                told += f", in {name(fact.terms.tournament)}"
            if fact.terms.titles:
                return f"{told}, for {' and '.join(map(name, fact.terms.titles))}"
            return f"{told} (sparring)" if fact.terms.format is Format.SPARRING else told
        case facts.PencilBoutRecorded():
            return f"Bout {entry.bout} (pencil): {verdict(name(fact.red), name(fact.blue), fact.result)}"
        case gym.Trained():
            told = f"{name(fact.boxer)} trains {spelled(fact.ability)}" + f", {fact.times} sessions" * (fact.times > 1)
            return f"{told}, with the GM's bonus" if fact.bonus else told
        case gym.SpecialtyChosen(boxer, specialty):
            return f'{name(boxer)} takes the specialty "{specialty.focus}" ({spelled(specialty.ability)})'
        case facts.WeighedIn():
            return f"{name(fact.boxer)} weighs in at {fact.weight}"
        case facts.Retired():
            return f"{name(fact.boxer)} retires"
        case facts.Unretired():
            return f"{name(fact.boxer)} comes out of retirement"
        case climb.TurnedPro():
            return f"{name(fact.boxer)} turns professional"
        case climb.MadeAmateur():
            return f"{name(fact.boxer)} counts as an amateur"
        case climb.Aged():
            lost = f", and loses a point of {', '.join(map(spelled, fact.lost))}" if fact.lost else ""
            return f"{name(fact.boxer)} rolls {fact.roll} for age{lost}"
        case climb.RegimenSet():
            return f"{name(fact.boxer)} has a regimen: {regimens.in_words(fact)}"
        case climb.RegimenCleared():
            return f"{name(fact.boxer)} has no regimen now"
        case climb.SessionMissed():
            return f"{name(fact.boxer)} does not train"
        case climb.PlanSet():
            return f"{name(fact.boxer)} has a plan: {plans.in_words(fact.plan)}"
        case climb.PlanCleared():
            return f"{name(fact.boxer)} has no plan now"
        case facts.Requested():
            return f"{fact.player} asks: {asked_for(fact, names)}"
        case facts.RequestAnswered():
            return f"Request {fact.request} is {'approved' if fact.approved else 'declined'}"
        case facts.RequestWithdrawn():
            return f"{fact.player}'s request {fact.request} is withdrawn"
        case facts.RequestConsented():
            return f"{fact.player} {'accepts' if fact.accepted else 'refuses'} the call-out in request {fact.request}"
        case facts.TitleAwarded():
            return f"{name(fact.title)} is awarded to {name(fact.boxer)}"
        case facts.TitleVacated():
            verb = "is stripped of" if fact.how == "stripped" else "vacates"
            told = f"{name(fact.boxer)} {verb} {name(fact.title)}"
            return f"{told}, by implication" if fact.implied else told
        case facts.TitleKept():
            return f"{name(fact.title)} stays with its holder, whatever the result of bout {fact.bout}"
        case facts.UnreadableFact():
            return f"A damaged {fact.stored_as} entry: {fact.cause}"
        case facts.Withdrew():
            return f"{name(fact.boxer)} withdraws from {name(fact.tournament)}"
        case facts.RuleSet():
            return f"House rule: {fact.key} is {fact.value}"
        case facts.PresetAdopted():
            beyond_the_ring = (fact.others or {}).keys() - {"fight-in-style"}
            return f"House rules: the {'league' if beyond_the_ring else 'ring'} follows the preset {fact.name}"
        case facts.TechniqueCreated():
            return f"The technique {fact.sheet.name} is created"
        case facts.TechniqueLearned():
            return f"{name(fact.boxer)} learns {name(fact.technique)}"
        case facts.TechniqueForgotten():
            return f"{name(fact.boxer)} forgets {name(fact.technique)}"
        case facts.BoxerRegistered():
            return f"{fact.name} is registered"
        case facts.BoxerEdited():
            changed = [*(fact.story or ()), *(["scores"] if fact.sheet else []), *(["weight"] if fact.weight else [])]
            changed += [f"{field} made secret" for field in fact.secret] + [f"{each} revealed" for each in fact.reveal]
            return f"{name(fact.boxer)} is edited: {', '.join(changed)}"
        case facts.BoxerRenamed():
            return f"{fact.was} is renamed {fact.name}"
        case facts.BoxersMerged():
            return f"{name(fact.boxer)} is merged into {name(fact.into)}"
        case facts.TitleCreated():
            told = f"The title {fact.name} is created" + (f" at {fact.division}" if fact.division else "")
            return ", ".join(filter(None, (told, title_terms(fact))))
        case facts.TournamentCreated():
            return f"The {fact.draw} tournament {fact.name} is drawn, with {len(fact.entrants)} entrants"
        case facts.FighterAdded():
            return f"The pencil fighter {fact.sheet.name} is added"
        case facts.CalendarSet() if fact.advanced_from:
            return f"The calendar advances to {fact.today}"
        case facts.CalendarSet():
            along = ", and the entries made before it are dated that day" if fact.along else ""
            return f"The calendar is set to {fact.today or 'the real date'}{along}"
        case facts.HidingSet():
            return f"Hidden from the players: {', '.join(fact.hidden) or 'nothing'}"
        case facts.LeagueFounded():
            return f"The league {fact.name} is founded"
        case facts.LeagueRenamed():
            return f"The league is renamed {fact.name}"
        case facts.BatchOpened():
            return fact.what
        case facts.Switched():
            return f"{'Redo' if fact.on else 'Undo'} of entry {(fact.on or fact.off)[0]}"
        case story.CardCreated():
            return f"{fact.name} is announced for {fact.night}"
        case _ if isinstance(fact, story.DatedStory):
            return _story(fact, name)
        case _:
            assert_never(fact)


def _story(fact: story.DatedStory, name: Callable[[int], str]) -> str:
    match fact:
        case story.BoutBooked():
            told = f"{name(fact.red)} v {name(fact.blue)} is booked on {name(fact.card)}"
            return f"{told}, for {' and '.join(map(name, fact.terms.titles))}" if fact.terms.titles else told
        case story.Scratched():
            return f"{name(fact.boxer)} is scratched from {name(fact.card)}"
        case story.Swapped():
            return f"{name(fact.stand_in)} stands in for {name(fact.boxer)} on {name(fact.card)}"
        case story.CardMoved():
            return f"{name(fact.card)} is moved to {fact.night}"
        case story.CardCancelled():
            return f"{name(fact.card)} is cancelled"
        case story.BoxerProtected(subject) | story.TitleProtected(subject):
            return f"{name(subject)} is {'protected' if fact.protected else 'no longer protected'}"
        case story.TitleClosed():
            return f"{name(fact.title)} is closed"
        case story.ConditionAdded():
            told = conditions.in_words(fact.condition, fact.out, fact.until)
            return f"{name(fact.boxer)} has a {'secret ' * fact.secret}condition: {told}"
        case story.ConditionEnded():
            return f"{name(fact.boxer)} is over a condition: {fact.label}"
        case story.BoxerAdjusted():
            changed = [f"{spelled(ability)} {amount:+}" for ability, amount in (fact.scores or {}).items()]
            changed += [f"Career Points {fact.points:+}"] if fact.points else []
            return f"{name(fact.boxer)} is adjusted: {', '.join(changed)}"
        case story.BoutOverturned():
            winner = None if fact.winner is None else list(Side)[fact.boxers.index(fact.winner)]
            red, blue = map(name, fact.boxers)
            ruled = verdict(red, blue, Result(fact.method, winner, written=fact.written))
            return f"Bout {fact.bout} is overturned: {ruled}"
        case story.JournalWritten():
            return f"{'Secret journal' if fact.secret else 'Journal'}: {fact.text}"
        case story.Tallied():
            return f"{name(fact.boxer)}: {fact.what} {fact.amount:+,}" + (", in secret" if fact.secret else "")
        case _:
            assert_never(fact)


def asked_for(request: facts.Requested, names: Mapping[int, str]) -> str:
    """Return all that a request asks for, since the GM decides from this line."""

    def name(number: int) -> str:
        return names.get(number, f"#{number}")

    match asked := request.asked:
        case facts.BoxerRegistered(sheet=FirstSheet() as sheet):
            scores = ", ".join(f"{spelled(ability)} {sheet.scores[ability]}" for ability in CORE)
            chosen = [f"{each.focus} ({spelled(each.ability)})" for each in sheet.specialties]
            return "; ".join([f"A new boxer, {asked.name}", str(asked.weight), scores, *chosen, *_story_in(asked)])
        case facts.BoxerRegistered():
            return f"A new boxer, {asked.name}"
        case facts.BoxerEdited():
            revealed = [f"{field} revealed" for field in asked.reveal]
            return "; ".join([f"{name(asked.boxer)}'s story", *_story_in(asked), *revealed])
        case facts.WeighedIn():
            return f"{name(asked.boxer)} weighs in at {asked.weight}"
        case climb.TurnedPro():
            return f"{name(asked.boxer)} turns professional"
        case story.BoutBooked(card, red, blue, terms):
            new = request.new_card
            told = [f"{name(red)} v {name(blue)}", f"on {new.name if new else name(card)}"]
            told += [str(new.night)] if new and str(new.night) not in new.name else []
            told += [f"for {' and '.join(map(name, terms.titles))}"] if terms.titles else []
            told += [f"at {terms.division}"] if terms.division else []
            told += [f"{terms.rounds} rounds"] if terms.rounds else []
            return ", ".join(told + [f"a purse of {purse:,}" for purse in (terms.purses or {}).values()])
        case _:
            assert_never(asked)


def _story_in(fact: facts.BoxerRegistered | facts.BoxerEdited) -> list[str]:
    told = [f"{field}: {text or 'erased'}" for field, text in (fact.story or {}).items() if field != "player"]
    return told + [f"{field} kept secret" for field in fact.secret]


def summary_in(history: History, entry: Entry) -> str:
    """Return an entry in one line. An undo or a redo is told by what it switched."""
    told, fact = summary(entry, history.names), entry.fact
    if not isinstance(fact, facts.Switched):
        return told
    first, *others = fact.on or fact.off
    if first in history.entries:
        told += f" ({summary(history.entries[first], history.names)})"
    if others:
        told += f", and {len(others)} more with it"
    if fact.on and fact.off:
        told += f", with {len(fact.off)} in its way undone"
    return told
