"""An entry, or a result, in one line of words."""

from collections.abc import Mapping

from events import facts
from events.entry import Entry
from events.history import History
from events.values import RED, Method, Result, spelled

_SPELLED = {Method.KO: "KO", Method.TKO: "TKO", Method.STOPPAGE: "referee's stoppage"}
_SCORED = (Method.DECISION, Method.DRAW)


def how(result: Result) -> str:
    """Such as "TKO in round 3", or "decision, 39-37"."""
    words = _SPELLED.get(result.method, result.method.replace("-", " "))
    if result.written:
        words = result.written if result.method == Method.OTHER else f"{words} ({result.written})"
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


def summary(entry: Entry, names: Mapping[int, str]) -> str:
    def name(number: int) -> str:
        return names.get(number, f"#{number}")

    match fact := entry.fact:
        case facts.BoutRecorded():
            titles = " and ".join(map(name, fact.terms.titles))
            stake = f", for {titles}" if titles else " (sparring)" if fact.terms.format == "sparring" else ""
            return f"Bout {entry.bout}: {verdict(name(fact.red), name(fact.blue), fact.result)}{stake}"
        case facts.PencilBoutRecorded():
            return f"Bout {entry.bout} (pencil): {verdict(name(fact.red), name(fact.blue), fact.result)}"
        case facts.Trained():
            return f"{name(fact.boxer)} trains {spelled(fact.ability)}" + ", with the GM's bonus" * fact.bonus
        case facts.SpecialtyChosen(boxer, specialty):
            return f'{name(boxer)} takes the specialty "{specialty.focus}" ({spelled(specialty.ability)})'
        case facts.WeighedIn():
            return f"{name(fact.boxer)} weighs in at {fact.weight}"
        case facts.Retired():
            return f"{name(fact.boxer)} retires"
        case facts.Unretired():
            return f"{name(fact.boxer)} comes out of retirement"
        case facts.TitleAwarded():
            return f"{name(fact.title)} is awarded to {name(fact.boxer)}"
        case facts.TitleVacated():
            verb = "is stripped of" if fact.how == "stripped" else "vacates"
            return f"{name(fact.boxer)} {verb} {name(fact.title)}" + ", by implication" * (fact.how == "implied")
        case facts.TitleKept():
            return f"{name(fact.title)} stays with its holder, whatever the result of bout {fact.bout}"
        case facts.Illegible():
            return f"A damaged {fact.stored_as} entry: {fact.cause}"
        case facts.Withdrew():
            return f"{name(fact.boxer)} withdraws from {name(fact.tournament)}"
        case facts.RuleSet():
            return f"House rule: {fact.key} is {fact.value}"
        case facts.BoxerRegistered():
            return f"{fact.name} is registered"
        case facts.BoxerEdited():
            changed = [*(fact.story or ()), *["scores"] * bool(fact.sheet), *["weight"] * bool(fact.weight)]
            return f"{name(fact.boxer)} is edited: {', '.join(changed)}"
        case facts.BoxerRenamed():
            return f"{fact.was} is renamed {fact.name}"
        case facts.BoxersMerged():
            return f"{name(fact.boxer)} is merged into {name(fact.into)}"
        case facts.TitleCreated():
            return f"The title {fact.name} is created" + (f" at {fact.division}" if fact.division else "")
        case facts.TournamentCreated():
            return f"The {fact.draw} tournament {fact.name} is drawn, with {len(fact.entrants)} entrants"
        case facts.FighterAdded():
            return f"The pencil fighter {fact.sheet.name} is added"
        case facts.CalendarSet():
            return f"The calendar is set to {fact.today or 'the real date'}"
        case facts.LeagueFounded():
            return f"The league {fact.name} is founded"
        case facts.BatchOpened():
            return fact.what
    return fact.TYPE


def summary_in(history: History, entry: Entry) -> str:
    """Also for an undo or a redo, which is told by what it switched."""
    if not isinstance(fact := entry.fact, facts.Switched):
        return summary(entry, history.names)
    first, *others = fact.on or fact.off
    about = f" ({summary(history.entries[first], history.names)})" if first in history.entries else ""
    along = f", and {len(others)} more with it" if others else ""
    along += f", with {len(fact.off)} in its way undone" if fact.on and fact.off else ""
    return f"{'Redo' if fact.on else 'Undo'} of entry {first}{about}{along}"
