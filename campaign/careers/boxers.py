"""What a GM does with boxers: register, edit, rename, merge and retire them."""

from collections.abc import Iterator, Mapping, Sequence

from campaign.draft import Draft
from campaign.parsing import values
from campaign.parsing.arguments import one_or_more
from events import facts
from events.climb import MadeAmateur
from events.entry import Entry
from events.refusal import Refusal
from events.story import BoxerProtected
from events.values import Balance, FirstSheet, Scores
from events.words import either, option, run, words
from projections import creation
from projections.abilities import CORE
from projections.book import Book
from projections.fold import fold
from projections.identity import has_scores
from projections.limits import within
from projections.names import key, pick
from projections.objections.conflicts import HasWeight

STORY = ("age", "identity", "hometown", "style", "gym", "reason", "goal", "rival", "stake", "player")


def _by_ability(given: Mapping[str, int]) -> Scores:
    return {values.read_ability(name): number for name, number in given.items()}


def full_scores(given: Mapping[str, int]) -> Scores:
    return creation.all_seven(_by_ability(given))


def first_sheet(
    book: Book, scores: Mapping[str, int], specialties: Sequence[str], custom: bool, xp: Mapping[str, int] | None = None
) -> FirstSheet:
    earned = {ability: amount for ability, amount in _by_ability(xp or {}).items() if amount}
    sheet = FirstSheet(full_scores(scores), tuple(map(values.read_specialty, specialties)), custom, earned or None)
    creation.check_sheet(book, sheet)
    return sheet


def clean_story(story: Mapping[str, str]) -> dict[str, str]:
    told = {pick("story field", field, STORY): values.clean_text(str(text), field) for field, text in story.items()}
    if told.get("age"):
        told["age"] = str(within("Age", values.read_number(told["age"], "Age"), 1, 999))
    return told


def story_fields(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(pick("story field", name, STORY) for name in one_or_more(names)))


def _secrecy(secret: Sequence[str], reveal: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    hidden, shown = story_fields(secret), story_fields(reveal)
    if both := next((field for field in hidden if field in shown), None):
        raise Refusal(f"The field {both} cannot be both secret and revealed.")
    return hidden, shown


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
    secret: Sequence[str] = (),
    reveal: Sequence[str] = (),
    pro: bool = False,
) -> int:
    """Register a boxer, and return the entry, which is also their id.

    `scores` spreads 15, 14, 13, 12, 10 and 8 over the six core abilities, and there is one specialty, such as
    "Left hook:power". With `custom` the sheet is taken as it stands, and may carry in `xp`, `career_points` and a
    `record` such as "4-1-0". `secret` names the fields of the story that stay off the site. With `pro`, they
    are a professional. In a replacement,
    whatever is not given again is kept, and a field stays secret unless it is in `reveal`.
    """
    slot, specialties, keep = draft.spot().slot, one_or_more(specialties), draft.replacement.keep
    replaced = draft.replacement.stored(facts.BoxerRegistered)
    old = replaced or facts.BoxerRegistered(slot, name)
    if weight is None and not replaced:
        raise Refusal("A new boxer needs a weight.")
    in_mid_career = custom or old.balance or (old.sheet and old.sheet.custom)
    if not in_mid_career and (xp or career_points is not None or record is not None):
        raise Refusal("A new boxer has no XP, Career Points or record yet.", creation.AS_IT_STANDS)
    stays_without_scores = replaced and not (old.sheet or scores or specialties or xp)
    hidden, shown = _secrecy(secret, reveal)
    was, tally = old.balance or Balance(), None if record is None else values.read_record(record)
    fact = facts.BoxerRegistered(
        slot,
        values.clean_name(name),
        weight=old.weight if weight is None else values.typed_weight(weight),
        division=old.division if weight is None else None,
        sheet=None if stays_without_scores else _sheet_over(draft, old.sheet, scores, specialties, custom, xp),
        balance=creation.opening_balance(
            keep("career-points", career_points, was.points, Balance().points),
            keep("record", tally, was.record, Balance().record),
            was.covers_day,
            was.rating,
        ),
        story={field: text for field, text in _story_over(draft, old.story, story).items() if text} or None,
        secret=tuple(field for field in story_fields([*old.secret, *hidden]) if field not in shown),
        pro=keep("pro", pro or None, old.pro, None),
    )
    return draft.record(fact).number


def _story_over(draft: Draft, old: Mapping[str, str] | None, given: Mapping[str, str] | None) -> dict[str, str]:
    was, told = old or {}, clean_story(given or {})
    kept = {
        field: draft.replacement.keep(field, told.get(field), was.get(field), None) for field in (*was, *told, *STORY)
    }
    return {field: text for field, text in kept.items() if text is not None}


def _sheet_over(
    draft: Draft,
    old: FirstSheet | None,
    scores: Mapping[str, int],
    specialties: Sequence[str],
    custom: bool,
    xp: Mapping[str, int] | None,
) -> FirstSheet:
    """Return a first sheet. A custom one stays so, unless a whole standard sheet is given in its place."""
    keep = draft.replacement.keep
    given = {str(values.read_ability(name)): score for name, score in scores.items()}
    anew = given.keys() >= set(CORE) and len(specialties) == 1 and creation.is_standard(full_scores(given))
    if old and (custom or not anew):
        given = {str(ability): score for ability, score in old.scores.items()} | given
        custom = keep("custom", custom or None, old.custom, False)
    if old:
        had = [f"{each.focus}:{each.ability}" for each in old.specialties]
        specialties = keep("specialty", specialties or None, had, [])
        xp = keep("xp", xp or None, {str(ability): earned for ability, earned in (old.xp or {}).items()}, {})
    sheet = first_sheet(draft.book, given, specialties, custom, xp)
    if old is None or old.custom or sheet.specialties != old.specialties:  # a roster may have given none, or several
        creation.check_first_specialty(sheet)
    return sheet


def edit_boxer(
    draft: Draft,
    name: str,
    story: Mapping[str, str],
    scores: Mapping[str, int],
    specialties: Sequence[str] = (),
    *,
    custom: bool = False,
    weight: str | None = None,
    secret: Sequence[str] = (),
    reveal: Sequence[str] = (),
    amateur: bool = False,
) -> None:
    """Change the story, give a boxer who came without them their first scores or weight, or make them an amateur."""
    boxer = draft.book.find_boxer(name)
    if draft.replacement.stored(MadeAmateur) is not None or amateur:
        is_more = bool(story or scores or specialties or weight or secret or reveal)
        if is_more and draft.replaced:
            raise Refusal("A level and the rest of an edit are two entries, and cannot replace one.")
        if is_more:
            draft.open_batch(f"{boxer.name} is edited", by_hand=True, private=True)
        draft.record(MadeAmateur(boxer.id))
        if not is_more:
            return
    old = draft.replacement.stored(facts.BoxerEdited) or facts.BoxerEdited(boxer.id)
    own = old if draft.book.boxer(old.boxer) is boxer else facts.BoxerEdited(boxer.id)  # what it had given this boxer
    sheet = old.sheet
    if (scores or specialties or sheet) and boxer.scores and not own.sheet:
        raise has_scores(draft.book, boxer).refusal()  # before the new sheet is read, which may be a part of one
    if old.sheet and (scores or specialties):
        sheet = _sheet_over(draft, old.sheet, scores, specialties, custom, None)
    elif scores or specialties:
        sheet = first_sheet(draft.book, scores, specialties, custom or not creation.is_standard(full_scores(scores)))
        if specialties:
            creation.check_first_specialty(sheet)
    weighed = draft.replacement.keep("weight", values.typed_weight(weight) if weight else None, old.weight, None)
    if weighed and boxer.weight and not own.weight:  # a weigh-in would hide it
        raise HasWeight(boxer.id, boxer.name).refusal()
    hidden, shown = _secrecy(secret, reveal)
    if known := next((field for field in shown if field not in (*boxer.secret, *own.reveal)), None):
        raise Refusal(f"{boxer.name}'s {known} is not secret.")
    hidden += tuple(field for field in old.secret if field not in hidden + shown)  # mending a secret keeps it one
    shown = draft.replacement.keep(
        "reveal", shown or None, tuple(each for each in own.reveal if each not in hidden), ()
    )
    told = _story_over(draft, old.story, story)
    if not (told or sheet or weighed or hidden or shown):
        raise Refusal("There is nothing to change.", words("Give a story field, such as ", option("gym"), "."))
    draft.record(facts.BoxerEdited(boxer.id, told or None, sheet, weighed, hidden, shown))


def _before_replaced(draft: Draft, name: str) -> Book:
    """Return the Book in which to look up a name.

    The rename or merge that is being replaced may have taken this name out of the book.
    """
    old = draft.replaced
    if old and isinstance(old.fact, facts.BoxerRenamed | facts.BoxersMerged):
        book = fold(entry for entry in draft.history.effective if entry.slot != old.slot)
        if any(key(boxer.name) == key(name) for boxer in book.boxers.values()):
            return book
    return draft.book


def rename_boxer(draft: Draft, old: str, new: str) -> None:
    boxer, name = _before_replaced(draft, old).find_boxer(old), values.clean_name(new)
    if name == boxer.name:
        raise Refusal(f"{name} is already the boxer's name.")
    draft.record(facts.BoxerRenamed(boxer.id, name, boxer.name))


def merge_boxers(draft: Draft, name: str, into: str) -> None:
    book = _before_replaced(draft, name)
    gone, kept = book.find_boxer(name), book.find_boxer(into)
    if gone.scores and kept.scores and gone is not kept:
        draft.warnings.append(f"Both have a first sheet. {kept.name}'s is the one that counts.")
    if doubled := list(_doubled_bouts(draft, book, gone.id, kept.id)):
        where = either("", words(", in the ", run("log")))
        hint = words("Undo each copy first", where, ". One that was a rematch can be redone after the merge.")
        raise Refusal("Some bouts were imported under both names, and would count twice:", hint, details=doubled)
    draft.record(facts.BoxersMerged(gone.id, kept.id))


def _doubled_bouts(draft: Draft, book: Book, gone: int, kept: int) -> Iterator[str]:
    seen: dict[object, tuple[Entry, facts.BoutRecorded]] = {}
    for entry in draft.history.effective:
        if isinstance(bout := entry.fact, facts.BoutRecorded) and bout.imported and bout.result:
            corners = {side: kept if boxer.id == gone else boxer.id for side, boxer in book.corners(bout).items()}
            winner = bout.result.winner and corners[bout.result.winner]
            first, its = seen.setdefault((frozenset(corners.values()), entry.date, winner), (entry, bout))
            is_same_time = its.time == bout.time or not (its.time and bout.time)
            fought_as = [{book.boxer(boxer).id for boxer in each.boxers} for each in (its, bout)]
            if is_same_time and fought_as[0] != fought_as[1]:
                yield f"Bout {entry.bout} is bout {first.bout} again, on {entry.date}: ringbook undo b{entry.bout}"


def retire(draft: Draft, name: str) -> None:
    old = draft.replacement.stored(facts.Retired)
    draft.record(facts.Retired(draft.directory.find_boxer(name).id, by_world=bool(old and old.by_world)))


def unretire(draft: Draft, name: str) -> None:
    draft.record(facts.Unretired(draft.directory.find_boxer(name).id))


def protect_boxer(draft: Draft, name: str, protected: bool) -> None:
    draft.record(BoxerProtected(draft.directory.find_boxer(name).id, protected))
