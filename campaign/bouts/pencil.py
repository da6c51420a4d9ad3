"""What a GM does in pencil boxing: add fighters, and record or simulate bouts and gauntlets."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.headers import corners_named, transcript_seed, transcript_spot
from campaign.bouts.opening import ReadyBout, check_opponents, replaced_opening
from campaign.bouts.same_dice import keep_seats
from campaign.bouts.seeds import seeded
from campaign.draft import Draft
from campaign.games import transcript
from campaign.games.dice import Chance, seed_or_fresh
from campaign.games.fight import AnyFight
from campaign.games.pencil.rules import FAVOURITE_DAMAGE, FAVOURITES, REVISION
from campaign.games.rulebooks import begin
from campaign.parsing.values import clean_name, read_number
from events.detail import PencilBoutOpened
from events.entry import Entry
from events.facts import FighterAdded, PencilBoutRecorded
from events.refusal import Refusal
from events.values import RED, Fighter
from events.words import option, words
from projections.book import Book
from projections.limits import within
from projections.names import pick

MOST_HP = 100
HEADERS = ("red", "blue", "date", "seed", "note", "red-hp")  # all that a pencil transcript may have


def add_fighter(
    draft: Draft, name: str, hp: int | None, special: str | None, favourites: Sequence[str] = ()
) -> Fighter:
    stored = draft.replacement.stored(FighterAdded)
    if stored:
        fighter = evolve(stored.sheet, name=clean_name(name))
    elif hp is None or special is None:
        raise Refusal(words("A new fighter needs ", option("hp"), " and ", option("special"), "."))
    else:
        fighter = Fighter(clean_name(name), hp, "", 0, {})
    if hp is not None:
        fighter = evolve(fighter, hp=within("HP", hp, 1, MOST_HP))
    if special is not None:
        move, colon, damage = special.rpartition(":")
        if not colon:
            raise Refusal(f'"{special}" is not a special.', 'Write NAME:DAMAGE, as in "Big Magnum:4".')
        strength = within("A special's damage", read_number(damage, "Damage"), 1, MOST_HP)
        fighter = evolve(fighter, special=clean_name(move, "special's name"), special_damage=strength)
    strikes = draft.replacement.keep("favourite", dict(map(_favourite, favourites)) or None, fighter.favourites, {})
    draft.record(FighterAdded(draft.spot().slot, fighter := evolve(fighter, favourites=strikes)))
    return fighter


def _favourite(text: str) -> tuple[str, int]:
    strike, colon, own = text.partition(":")
    # Below 2, a fighter could do less in a round than the opponent heals, and the bout might never end.
    amount = within("A favourite's damage", read_number(own, "Damage"), 2, MOST_HP) if colon else FAVOURITE_DAMAGE
    return pick("favourite strike", strike, FAVOURITES), amount


def book_bout(
    draft: Draft, red: str, blue: str, seed: int | None = None, red_hp: int | None = None, *, resheet: bool = False
) -> ReadyBout:
    one, other = draft.directory.find_fighter(red), draft.directory.find_fighter(blue)
    check_opponents(one, other)
    sheets = {one.id: one.sheet, other.id: other.sheet}
    old, was = draft.replacement.stored(PencilBoutRecorded), replaced_opening(draft)
    if old and isinstance(was, PencilBoutOpened):
        if not resheet and sheets.keys() == {old.red, old.blue}:
            sheets = {old.red: was.red, old.blue: was.blue}
        was_hurt = old.red == one.id and was.red_hp != was.red.hp
        red_hp = draft.replacement.keep("red-hp", red_hp, was.red_hp if was_hurt else None, None)
    full = sheets[one.id].hp
    hp = full if red_hp is None else within("Red's HP", red_hp, 1, full)
    opening = PencilBoutOpened(sheets[one.id], sheets[other.id], hp, REVISION, seed_or_fresh(seed))
    return ReadyBout(PencilBoutRecorded(one.id, other.id), begin(opening), draft.spot())


def book_transcript(
    draft: Draft,
    script: transcript.Transcript,
    seed: int | None = None,
    names: tuple[str, str] | None = None,
    *,
    resheet: bool = False,
    unfinished: bool = True,
) -> ReadyBout:
    if name := next((name for name in script.headers if name not in HEADERS), None):
        raise Refusal(f'A pencil bout takes no "{name}" header.', line=script.headers[name][0].number)
    spot = transcript_spot(draft, script)
    red, blue = corners_named(script, draft.directory.find_fighter, names)
    hp = script.header("red-hp")
    with transcript.at_line(hp.number if hp else None):
        red_hp = read_number(hp.text, "red-hp") if hp else None
    ready = book_bout(draft, red, blue, transcript_seed(script, seed), red_hp, resheet=resheet)
    assert isinstance(ready.fight.opening, PencilBoutOpened)
    return ready._replace(fight=begin(seeded(draft, ready.fight.opening, seed, unfinished=unfinished)), spot=spot)


def record_bout(
    draft: Draft, text: str, seed: int | None = None, *, unfinished: bool = False, resheet: bool = False
) -> None:
    script = transcript.read(transcript.split_lines(text))
    ready = book_transcript(draft, script, seed, resheet=resheet, unfinished=unfinished)
    transcript.play(ready.fight, script, unfinished=unfinished)
    keep_seats(draft, ready.record(draft))


def simulate_bout(draft: Draft, red: str, blue: str, seed: int | None = None) -> None:
    ready = book_bout(draft, red, blue, seed)
    ready.fight.play_out()
    ready.record(draft)


class Gauntlet(NamedTuple):
    """How far a fighter got."""

    hero: str
    bouts: list[tuple[Entry, AnyFight]]
    beaten: int
    completed: bool


def line_up(book: Book, hero: str, opponents: Sequence[str]) -> list[str]:
    """Return the names of a gauntlet's fighters, the hero first, if all of its bouts could be fought."""
    fighters = [book.find_fighter(name) for name in (hero, *opponents)]
    for other in fighters[1:]:
        check_opponents(fighters[0], other)
    return [fighter.name for fighter in fighters]


def hp_left(fight: AnyFight) -> int:
    return fight.scoreboard()["corners"][RED]["hp"]


def gauntlet(
    draft: Draft, hero: str, opponents: Sequence[str], seed: int | None = None, *, carry: bool = False
) -> Gauntlet:
    """Fight one fighter against each opponent in turn, until the first loss.

    With `carry`, their damage goes with them.
    """
    hero, *opponents = line_up(draft.directory, hero, opponents)
    what = f"Gauntlet: {hero} against {', '.join(opponents)}"
    if carry:
        what += ", with HP carried over"
    draft.open_batch(what)

    seeds = Chance(seed_or_fresh(seed), "gauntlet")
    bouts, beaten, hp = [], 0, None
    for opponent in opponents:
        ready = book_bout(draft, hero, opponent, seeds.seed(), hp)
        fight = ready.fight.play_out()
        bouts.append((ready.record(draft), fight))
        assert fight.verdict
        if fight.verdict.winner is not RED:
            break
        beaten += 1
        if carry:
            hp = hp_left(fight)
    return Gauntlet(hero, bouts, beaten, completed=beaten == len(opponents))
