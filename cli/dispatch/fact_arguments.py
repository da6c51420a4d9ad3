"""For each stored fact, the command that writes one, and the values that it would take."""

from collections.abc import Mapping
from typing import Any, NamedTuple, assert_never

from attrs import asdict

from campaign.bouts.bare_result import goes_the_distance
from campaign.bouts.corners import as_typed, missed_by_name
from campaign.bouts.replay import read_bout
from campaign.bouts.terms import own_rounds
from campaign.view import EntryName, View
from campaign.writing.placement import version_to_replace
from events import climb, facts, gym, story
from events.entry import Entry
from events.refusal import Refusal
from events.values import Ability, FirstSheet, Format, Method, Record, Technique
from events.words import run, words
from projections.book import Book

Values = dict[str, Any]  # by the names of a command's parameters


class Origin(NamedTuple):
    """An entry in force, as a command has it.

    An amendment is given only the arguments again. The options are for a form to show: the replacement itself keeps
    them, which is exact where their words would not be.
    """

    entry: Entry
    command: str | None  # none for a pencil bout, of which only the date can change
    values: Values
    is_rolled: bool


def origin_of(view: View, name: EntryName) -> Origin:
    entry = version_to_replace(view, name)
    if not can_amend(entry):
        hint = words("Undo it instead, or amend one of its parts, which ", run("log", all=True), " lists.")
        is_batch = isinstance(entry.fact, facts.BatchOpened)
        raise Refusal(f"Entry {entry.number} is not of a kind that can be amended.", hint if is_batch else "")
    command, values = command_for(view.book, entry.fact, view.history.names)
    return Origin(entry, command, _given(values), bool(entry.bout and read_bout(view, entry).opening))


def values_of_fact(book: Book, fact: facts.Fact) -> Values:
    return _given(command_for(book, fact, {})[1])


def _given(values: Values) -> Values:
    return {name: value for name, value in values.items() if value or value == "" or type(value) is int}


_Fixed = (
    facts.LeagueFounded
    | facts.HidingSet
    | facts.BatchOpened
    | facts.Switched
    | facts.UnreadableFact
    | facts.RequestFact
    | climb.SessionMissed
)


def can_amend(entry: Entry) -> bool:
    return not isinstance(entry.fact, _Fixed) and not (
        isinstance(entry.fact, facts.TitleVacated) and entry.fact.implied
    )


def command_for(book: Book, fact: facts.Fact, ever: Mapping[int, str]) -> tuple[str | None, Values]:
    """Return a fact's command and values. `ever` has the last name of a boxer who has been merged away."""
    names = book.names_ever()
    match fact:
        case facts.BoutRecorded():
            corners, result = book.corner_names(fact), fact.result
            values: Values = {str(side): name for side, name in corners.items()} | _terms(book, fact)
            values["weighed"] = as_typed(corners, fact.terms.weighed)
            values["card"] = names.get(fact.card or 0)
            values["missed_weight"] = [corners[side] for side in missed_by_name(fact.terms)]
            if result:
                values |= _outcome(corners[result.winner] if result.winner else None, result.method, result.written)
                values["round"] = None if goes_the_distance(result) else result.round
            return "bout result", values
        case gym.Trained():
            return "train", {"name": names[fact.boxer], "ability": fact.ability, "bonus": fact.bonus}
        case climb.TurnedPro():
            return "boxer turn-pro", {"name": names[fact.boxer]}
        case climb.MadeAmateur():
            return "boxer edit", {"name": names[fact.boxer], "amateur": True}
        case climb.Aged():
            return "boxer age", {"name": names[fact.boxer], "roll": fact.roll, "lose": list(fact.lost)}
        case climb.RegimenSet():
            goals = [f"{goal.ability}:{goal.score or ''}" for goal in fact.goals]
            return "regimen set", {"name": names[fact.boxer], "goals": goals, "per_week": fact.per_week}
        case climb.PlanSet():
            parts = asdict(fact.plan)
            return "plan set", {"name": names[fact.boxer], "punch": list(parts.pop("punches")), **parts}
        case climb.PlanCleared():
            return "plan clear", {"name": names[fact.boxer]}
        case climb.RegimenCleared():
            return "regimen clear", {"name": names[fact.boxer]}
        case gym.SpecialtyChosen():
            return "specialty", {
                "name": names[fact.boxer],
                "choice": f"{fact.specialty.focus}:{fact.specialty.ability}",
            }
        case facts.WeighedIn():
            return "weigh-in", {"name": names[fact.boxer], "weight": f"{fact.weight.amount} {fact.weight.unit}"}
        case facts.Retired() | facts.Unretired():
            return f"boxer {'retire' if isinstance(fact, facts.Retired) else 'unretire'}", {"name": names[fact.boxer]}
        case facts.BoxerRegistered():
            values = {"name": fact.name, "weight": fact.weight and str(fact.weight), "secret": list(fact.secret)}
            if fact.balance:
                record = None if fact.balance.record == Record() else str(fact.balance.record)
                values |= {"career_points": fact.balance.points or None, "record": record}
            return "boxer add", values | {"pro": fact.pro} | _sheet(fact.sheet) | (fact.story or {})
        case facts.BoxerEdited():
            values = {"name": names[fact.boxer], "weight": fact.weight and str(fact.weight)}
            secrecy = {"secret": list(fact.secret), "reveal": list(fact.reveal)}
            return "boxer edit", values | secrecy | _sheet(fact.sheet) | (fact.story or {})
        case facts.BoxerRenamed():
            return "boxer rename", {
                "old": fact.was if names[fact.boxer] == fact.name else names[fact.boxer],
                "new": fact.name,
            }
        case facts.BoxersMerged():
            return "boxer merge", {"name": ever[fact.boxer], "into": names[fact.into]}
        case facts.TitleCreated():
            return "title create", asdict(fact, filter=lambda field, _: field.name != "title")
        case facts.TitleAwarded():
            return "title award", {"title": names[fact.title], "name": names[fact.boxer]}
        case facts.TitleVacated():
            return f"title {'strip' if fact.how == 'stripped' else 'vacate'}", {"title": names[fact.title]}
        case facts.TitleKept():
            return "title keep", {"title": names[fact.title], "number": str(fact.bout)}
        case facts.TournamentCreated():
            values = {"name": fact.name, "boxers": [names[each] for each in fact.entrants], "kind": fact.draw}
            stakes = {"title": names.get(fact.title or 0), "major": fact.major, "catchweight": fact.catchweight}
            return "tournament create", values | stakes | {"format": fact.format}
        case facts.Withdrew():
            return "tournament withdraw", {"name": names[fact.tournament], "boxer": names[fact.boxer]}
        case facts.FighterAdded():
            sheet = fact.sheet
            values = {"name": sheet.name, "hp": sheet.hp, "special": f"{sheet.special}:{sheet.special_damage}"}
            return "pencil add", values | {"favourite": [f"{each}:{by}" for each, by in sheet.favourites.items()]}
        case facts.TechniqueCreated():
            return "technique create", _technique(fact.sheet)
        case facts.TechniqueLearned() | facts.TechniqueForgotten():
            way = "learn" if isinstance(fact, facts.TechniqueLearned) else "forget"
            return f"technique {way}", {"boxer": names[fact.boxer], "name": names[fact.technique]}
        case facts.LeagueRenamed():
            return "league rename", {"name": fact.name}
        case facts.CalendarSet():
            return ("calendar set", {"today": str(fact.today)}) if fact.today else ("calendar clear", {})
        case facts.RuleSet():
            return "rules set", {"key": fact.key, "value": fact.value}
        case facts.PresetAdopted():
            return "rules preset", {"name": fact.name}
        case facts.PencilBoutRecorded():
            return None, {}
        case _ if isinstance(fact, _Fixed):
            raise AssertionError(fact)
        case _ if isinstance(fact, story.CardCreated | story.DatedStory):
            return _of_the_story(book, fact, names)
        case _:
            assert_never(fact)


def _of_the_story(
    book: Book, fact: story.CardCreated | story.DatedStory, names: Mapping[int, str]
) -> tuple[str, Values]:
    match fact:
        case story.CardCreated():
            return "card create", {"name": fact.name, "on": str(fact.night), "venue": fact.venue or None}
        case story.BoutBooked():
            who = {"name": names[fact.card], "red": names[fact.red], "blue": names[fact.blue]}
            return "card book", who | _terms(book, fact)
        case story.Scratched():
            return "card scratch", {"name": names[fact.card], "boxer": names[fact.boxer]}
        case story.Swapped():
            return "card swap", {"name": names[fact.card], "boxer": names[fact.boxer], "stand_in": names[fact.stand_in]}
        case story.CardMoved():
            return "card move", {"name": names[fact.card], "on": str(fact.night)}
        case story.CardCancelled():
            return "card cancel", {"name": names[fact.card]}
        case story.BoxerProtected():
            return f"boxer {'protect' if fact.protected else 'unprotect'}", {"name": names[fact.boxer]}
        case story.TitleProtected():
            return f"title {'protect' if fact.protected else 'unprotect'}", {"title": names[fact.title]}
        case story.TitleClosed():
            return "title close", {"title": names[fact.title]}
        case story.ConditionAdded():
            values: Values = {"name": names[fact.boxer], "label": fact.condition.label, "out": fact.out}
            more = {"effect": _changes(fact.condition.effects), "until": fact.until and str(fact.until)}
            return "condition add", values | more | {"secret": fact.secret}
        case story.ConditionEnded():
            return "condition end", {"name": names[fact.boxer], "label": fact.label}
        case story.BoxerAdjusted():
            points = f"{fact.points:+}" if fact.points else None
            return "boxer adjust", {"name": names[fact.boxer], "score": _changes(fact.scores), "career_points": points}
        case story.BoutOverturned():
            outcome = _outcome(names.get(fact.winner or 0), fact.method, fact.written)
            return "bout overturn", {"number": str(fact.bout), **outcome}
        case story.JournalWritten():
            boxers = [names[each] for each in fact.boxers]
            return "journal add", {"line": fact.text, "boxer": boxers, "secret": fact.secret}
        case story.Tallied():
            values = {"name": names[fact.boxer], "what": fact.what, "amount": f"{fact.amount:+}"}
            return "tally", values | {"secret": fact.secret}
        case _:
            assert_never(fact)


def _terms(book: Book, bout: facts.BoutRecorded | story.BoutBooked) -> Values:
    """Return a bout's terms, without those that only follow from the others."""
    terms, names = bout.terms, {side: boxer.name for side, boxer in book.corners(bout).items()}
    return {
        "format": None if terms.format is Format.PRO else terms.format,
        "rounds": None if terms.rounds == own_rounds(book, terms.format) else terms.rounds,
        "title": [book.titles[title].name for title in terms.titles],
        "tournament": terms.tournament and book.tournaments[terms.tournament].name,
        "major": terms.major,
        "no_title_point": not terms.title_point,
        "catchweight": terms.catchweight,
        "division": terms.division,
        "purse": as_typed(names, terms.purses),
    }


def _outcome(winner: str | None, method: Method, written: str) -> Values:
    return {
        "winner": winner,
        "draw": method is Method.DRAW,
        "no_contest": method is Method.NO_CONTEST,
        "method": written or (method if winner else None),
    }


def _sheet(sheet: FirstSheet | None) -> Values:
    if sheet is None:
        return {}
    return {
        **{ability.replace("-", "_"): score for ability, score in sheet.scores.items()},
        "specialty": [f"{each.focus}:{each.ability}" for each in sheet.specialties],
        "custom": sheet.custom,
        "xp": [f"{ability}:{earned}" for ability, earned in (sheet.xp or {}).items()],
    }


def _technique(technique: Technique) -> Values:
    values: Values = {"name": technique.name, "cost": technique.cost or None, "uses": technique.uses}
    if punch := technique.punch:
        numbers = asdict(punch)
        values |= {"punch": numbers.pop("kind"), **numbers}
    if contest := technique.contest:
        gives, on = contest.gives, "opponent" if contest.on_opponent else "self"
        values |= {"contest": contest.ability, "against": contest.against, "effect": gives.amount, "on": on}
        values |= {"to": ",".join(gives.abilities) or None, "lasting": gives.lasting}
    return values


def _changes(amounts: Mapping[Ability, int] | None) -> list[str]:
    return [f"{ability}:{amount:+}" for ability, amount in (amounts or {}).items()]
