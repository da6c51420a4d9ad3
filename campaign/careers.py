"""What a GM does with boxers: register, edit, train, weigh, retire and merge them."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from campaign import typed
from campaign.arguments import one_or_more
from campaign.draft import Draft
from events import facts
from events.refusal import Refusal
from events.values import Ability, Balance, FirstSheet, Record, spelled
from projections import boxers
from projections.book import Book
from projections.fold import fold
from projections.identity import has_scores
from projections.names import key, pick
from projections.objections import HasWeight
from projections.titles import out_of_division

STORY = ("age", "identity", "hometown", "style", "gym", "reason", "goal", "rival", "stake", "player")
MOST_POINTS = 100_000
HIGHEST_RATING = 10_000


def is_standard(scores: Mapping[Ability, int]) -> bool:
    core = sorted((scores[ability] for ability in boxers.CORE), reverse=True)
    return tuple(core) == boxers.STANDARD_ARRAY and scores[Ability.RECOVERY] == boxers.FIRST_RECOVERY


def full_scores(given: Mapping[str, int]) -> dict[Ability, int]:
    scores = {Ability.RECOVERY: boxers.FIRST_RECOVERY} | {typed.read_ability(name): n for name, n in given.items()}
    if missing := [spelled(ability) for ability in Ability if ability not in scores]:
        raise Refusal(f"The sheet has no score for {', '.join(missing)}.", "A sheet needs all six core scores.")
    return {ability: scores[ability] for ability in Ability}


def first_sheet(
    given: Mapping[str, int], specialties: Sequence[str], custom: bool, xp: Mapping[str, int] | None = None
) -> FirstSheet:
    scores = full_scores(given)
    if not custom and not is_standard(scores):
        raise Refusal(
            f"The six core scores must be {', '.join(map(str, boxers.STANDARD_ARRAY))} in some order, and Recovery "
            f"{boxers.FIRST_RECOVERY}; these are {', '.join(map(str, scores.values()))}.",
            "That is the standard array. --custom takes a sheet as it stands.",
        )
    for ability, score in scores.items():
        typed.within(spelled(ability), score, boxers.LOWEST, boxers.CAP)
    if len(specialties) > boxers.MOST_SPECIALTIES:
        raise Refusal(f"A boxer has at most {boxers.MOST_SPECIALTIES} specialties, not {len(specialties)}.")
    earned = {typed.read_ability(name): n for name, n in (xp or {}).items() if n}
    for ability, amount in earned.items():
        typed.within(f"{spelled(ability)} XP", amount, 0, boxers.XP_TO_RISE - 1)
    return FirstSheet(scores, tuple(map(typed.read_specialty, specialties)), custom, earned or None)


def opening_balance(
    points: int | None, record: Record | None, covers_day: bool = False, rating: float | None = None
) -> Balance | None:
    if rating is not None and not 0 <= rating <= HIGHEST_RATING:
        raise Refusal(f"A rating must be from 0 to {HIGHEST_RATING:,}, not {rating:g}.")
    typed.within("Career Points", points or 0, 0, MOST_POINTS)
    if record and record.knockouts > record.wins:
        raise Refusal(f"A record of {record} cannot hold {record.knockouts} knockouts.")
    if points or (record and record.bouts):
        return Balance(points, record, covers_day, rating)
    return None if rating is None else Balance(rating=rating)


def clean_story(story: Mapping[str, str]) -> dict[str, str]:
    told = {pick("story field", field, STORY): typed.clean_text(str(text), field) for field, text in story.items()}
    if told.get("age"):
        told["age"] = str(typed.within("Age", typed.read_number(told["age"], "Age"), 1, 999))
    return told


def _one_specialty(specialties: Sequence[str]) -> None:
    if len(specialties) != 1:
        raise Refusal(
            f"A new boxer starts with one specialty, not {len(specialties)}.",
            'Give it as --specialty "Left hook:power". --custom takes a sheet as it stands.',
        )


def add_boxer(
    draft: Draft,
    name: str,
    weight: str | float | None,
    scores: Mapping[str, int],
    specialties: Sequence[str] = (),
    *,
    story: Mapping[str, str] | None = None,
    custom: bool = False,
    xp: Mapping[str, int] | None = None,
    career_points: int | None = None,
    record: str | None = None,
) -> None:
    """Register a boxer. In a replacement, whatever is not given again is kept."""
    slot, specialties = draft.spot().slot, one_or_more(specialties)
    old = draft.replaced.fact if draft.replaced else None
    if not isinstance(old, facts.BoxerRegistered):
        old = None
    if weight is None and not old:
        raise Refusal("A new boxer needs a weight.")
    kept = old or facts.BoxerRegistered(slot, name)
    sheet = _sheet_over(kept.sheet, scores, specialties, custom, xp) if scores or specialties or xp or not old else None
    sheet = sheet or kept.sheet
    carried_in = xp or career_points is not None or record is not None
    if carried_in and not (custom or kept.balance or (kept.sheet and kept.sheet.custom)):
        raise Refusal("A new boxer has no XP, Career Points or record yet.", "--custom takes a sheet as it stands.")
    told = (kept.story or {}) | clean_story(story or {})
    fact = facts.BoxerRegistered(
        slot,
        typed.clean_name(name),
        weight=kept.weight if weight is None else typed.read_weight(str(weight)),
        division=kept.division if weight is None else None,
        sheet=evolve(sheet, custom=True) if sheet and custom else sheet,
        balance=_balance_over(kept.balance or Balance(), career_points, record),
        story={field: text for field, text in told.items() if text} or None,
    )
    draft.record(fact)


def _sheet_over(
    old: FirstSheet | None,
    scores: Mapping[str, int],
    specialties: Sequence[str],
    custom: bool,
    xp: Mapping[str, int] | None,
) -> FirstSheet:
    """A custom sheet stays one, unless a whole standard sheet is given in its place."""
    given = {str(typed.read_ability(name)): score for name, score in scores.items()}
    anew = given.keys() >= set(boxers.CORE) and len(specialties) == 1 and is_standard(full_scores(given))
    if old and (custom or not anew):
        given, custom = {str(ability): score for ability, score in old.scores.items()} | given, custom or old.custom
    if old:
        specialties = specialties or [f"{each.focus}:{each.ability}" for each in old.specialties]
        xp = {str(ability): earned for ability, earned in (old.xp or {}).items()} | dict(xp or {})
    sheet = first_sheet(given, specialties, custom, xp)
    if not custom and not (old and sheet.specialties == old.specialties and not old.custom):
        _one_specialty(specialties)
    return sheet


def _balance_over(old: Balance, points: int | None, record: str | None) -> Balance | None:
    return opening_balance(
        old.points if points is None else points,
        old.record if record is None else typed.read_record(record),
        old.covers_day,
        old.rating,
    )


def edit_boxer(
    draft: Draft,
    name: str,
    story: Mapping[str, str],
    scores: Mapping[str, int],
    specialties: Sequence[str] = (),
    *,
    custom: bool = False,
    weight: str | None = None,
) -> None:
    """Change the story, or give a boxer who came without them their first scores or weight."""
    boxer, sheet = draft.book.find_boxer(name), None
    old = draft.replaced.fact if draft.replaced else None
    again = old if isinstance(old, facts.BoxerEdited) and old.boxer == boxer.id else facts.BoxerEdited(boxer.id)
    if scores or specialties:
        if boxer.scores and not again.sheet:  # said before the new sheet is read, which may well be a part of one
            raise has_scores(draft.book, boxer).refusal()
        sheet = first_sheet(scores, specialties, custom or not is_standard(full_scores(scores)))
        if not sheet.custom and specialties:
            _one_specialty(specialties)
    if weight and boxer.weight and not again.weight:  # a weigh-in would hide it
        raise HasWeight(boxer.id, boxer.name).refusal()
    if not (story or sheet or weight):
        raise Refusal("There is nothing to change.", "Give a story field, such as --gym.")
    weighed = typed.read_weight(weight) if weight else None
    draft.record(facts.BoxerEdited(boxer.id, clean_story(story) or None, sheet, weighed))


def _before_replaced(draft: Draft, name: str) -> Book:
    """The rename or merge that is being replaced may have taken this name out of the book."""
    old = draft.replaced
    if old and isinstance(old.fact, facts.BoxerRenamed | facts.BoxersMerged):
        book = fold(entry for entry in draft.history.effective if entry.slot != old.slot)
        if any(key(boxer.name) == key(name) for boxer in book.boxers.values()):
            return book
    return draft.book


def rename_boxer(draft: Draft, old: str, new: str) -> None:
    boxer, name = _before_replaced(draft, old).find_boxer(old), typed.clean_name(new)
    if name == boxer.name:
        raise Refusal(f"{name} is already the boxer's name.")
    draft.record(facts.BoxerRenamed(boxer.id, name, boxer.name))


def merge_boxers(draft: Draft, name: str, into: str) -> None:
    book = _before_replaced(draft, name)
    gone, kept = book.find_boxer(name), book.find_boxer(into)
    if gone.scores and kept.scores and gone is not kept:
        draft.warnings.append(f"Both have a first sheet. {kept.name}'s is the one that counts.")
    draft.record(facts.BoxersMerged(gone.id, kept.id))
    seen: dict[object, set[int]] = {}
    for entry in draft.history.effective:
        if isinstance(bout := entry.fact, facts.BoutRecorded) and bout.imported:
            pair = frozenset(draft.book.boxer(boxer).id for boxer in bout.boxers)
            spelt = seen.setdefault((pair, entry.date), set(bout.boxers))
            if kept.id in pair and spelt != set(bout.boxers):
                draft.warnings.append(
                    f"Bout {entry.bout} on {entry.date} now stands twice. `ringbook undo b{entry.bout}` drops the copy."
                )


def train(draft: Draft, name: str, ability: str, *, bonus: bool = False) -> None:
    draft.record(facts.Trained(draft.book.find_boxer(name).id, typed.read_ability(ability), bonus))


def choose_specialty(draft: Draft, name: str, specialty: str) -> None:
    draft.record(facts.SpecialtyChosen(draft.book.find_boxer(name).id, typed.read_specialty(specialty)))


def weigh_in(draft: Draft, name: str, weight: str | float) -> None:
    number = draft.book.find_boxer(name).id
    draft.record(facts.WeighedIn(number, typed.read_weight(str(weight))))
    boxer = draft.book.boxer(number)
    draft.warnings += [
        f"{boxer.name} still holds {title.name}, a {title.division} title, until it is vacated or stripped."
        for title in draft.book.belts(boxer)
        if out_of_division(title, boxer)
    ]


def retire(draft: Draft, name: str) -> None:
    draft.record(facts.Retired(draft.book.find_boxer(name).id))


def unretire(draft: Draft, name: str) -> None:
    draft.record(facts.Unretired(draft.book.find_boxer(name).id))
