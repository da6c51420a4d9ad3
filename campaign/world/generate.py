"""Made-up boxers, legal by the handbook, to fill a league."""

from collections.abc import Iterable
from datetime import date
from string import ascii_uppercase

from attrs import evolve

from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.games.ring import styles
from campaign.world.invented_names import FIRST_NAMES, FOCUSES, STORIES, STYLES, SURNAMES
from campaign.world.talent import DECK, next_card
from campaign.world.veterans import EXPERIENCE, NOVICE, seasoned
from campaign.writing.placement import Placement
from events.facts import BoxerRegistered
from events.values import Ability, FirstSheet, Scores, Specialty, Weight
from projections.abilities import CORE
from projections.book import Boxer
from projections.creation import STANDARD_ARRAY, all_seven
from projections.divisions import LIMITS, division_named
from projections.limits import within
from projections.names import key, pick
from projections.specialties import SPECIALTY_BONUS

MOST = 5000
IN_A_DIVISION = 8
NAMES_TRIED = 6  # in a world that is dealt its talent, for one that shares no part with a name in the division
CROWDED = 1000  # with more boxers than this, names run short, and new ones may take a middle initial


# The classic divisions are opened first.
_DIVISIONS = (
    "Welterweight",
    "Lightweight",
    "Heavyweight",
    "Middleweight",
    "Featherweight",
    "Bantamweight",
    "Flyweight",
)


def generate_boxers(
    draft: Draft, count: int, division: str | None = None, seed: int | None = None, experience: str = NOVICE
) -> None:
    """Register some made-up boxers.

    Without a division they fill the league's own, and open more as needed, so that everyone has opponents.
    """
    within("The number of boxers", count, 1, MOST)
    experience = pick("experience", experience, EXPERIENCE)
    chance = Chance(seed_or_fresh(seed), "generate")
    rosters: dict[str, list[str]] = {name: [] for name in (*_DIVISIONS, *LIMITS)}
    for boxer in draft.book.boxers.values():
        if boxer.division:
            rosters[boxer.division].append(boxer.name)
    divisions = [division_named(division)] if division else _divisions_to_fill(rosters, len(draft.book.boxers) + count)
    taken = {key(boxer.name) for boxer in draft.book.boxers.values()}
    played = _played(draft.book.boxers.values())

    draft.open_batch(f"Generated: {count} {'boxer' if count == 1 else 'boxers'}")
    for _ in range(count):
        name = _new_name(chance, taken)
        home = min(divisions, key=lambda each: len(rosters[each]))
        novice = _make_up(
            draft.spot().slot, chance, name, home, rosters[home], played, next_card(draft.book, home, chance)
        )
        draft.record(novice if experience == NOVICE else seasoned(draft.book, novice, experience, chance))
        taken.add(key(name))
        rosters[home].append(name)


def debut(draft: Draft, chance: Chance, division: str, day: date) -> None:
    """Register one young novice, in the middle of a season."""
    spot = draft.spot(day)
    draft.record(evolve(made_up_novice(draft, chance, division, spot, range(18, 23)), debut=True), (), spot)


def made_up_novice(draft: Draft, chance: Chance, division: str, spot: Placement, ages: range) -> BoxerRegistered:
    """Return a novice to register in a spot, with a name that nobody has."""
    book = draft.book_at(spot)
    boxers = book.boxers.values()
    peers = (each for each in boxers if each.division == division and not each.retired and each.joins <= spot.date)
    rivals, card = [each.name for each in peers], next_card(book, division, chance)
    taken, in_use = {key(boxer.name) for boxer in boxers}, {word for rival in rivals for word in rival.split()}
    names = [_new_name(chance, taken) for _ in range(1 if card is None else NAMES_TRIED)]
    name = min(names, key=lambda name: len(in_use.intersection(name.split())))
    return _make_up(spot.slot, chance, name, division, rivals, _played(boxers), card, ages)


def _played(boxers: Iterable[Boxer]) -> set[str]:
    """Return the players' boxers, whose rivals are for the table to choose."""
    return {boxer.name for boxer in boxers if "player" in boxer.story}


def _divisions_to_fill(rosters: dict[str, list[str]], boxers: int) -> list[str]:
    """Return the divisions that are in use, and as many more as a league of this many boxers has room for."""
    in_use = [division for division, names in rosters.items() if names]
    empty = [division for division, names in rosters.items() if not names]
    wanted = max(1, boxers // IN_A_DIVISION, len(in_use))
    return (in_use + empty)[:wanted]


def _new_name(chance: Chance, taken: set[str]) -> str:
    name = f"{chance.pick(FIRST_NAMES)} {chance.pick(SURNAMES)}"
    while key(name) in taken:
        initial = chance.pick(ascii_uppercase)  # drawn even if unused, so that a seed keeps making the same boxers
        first, last = chance.pick(FIRST_NAMES), chance.pick(SURNAMES)
        name = f"{first} {initial}. {last}" if len(taken) > CROWDED else f"{first} {last}"
    return name


def _make_up(
    slot: int,
    chance: Chance,
    name: str,
    division: str,
    rivals: list[str],
    played: set[str],
    card: int | None,
    ages: range = range(18, 30),
) -> BoxerRegistered:
    """Return a novice whose specialty and style suit their best abilities. `card` is their place in the deck."""
    weight = _pounds(chance, division)
    best_first, strength = _talents(chance)
    if card is not None and DECK[card].styles:
        best_first = list(styles.STYLES[chance.pick(DECK[card].styles)].build)
        strength = best_first[0]
    story = {"age": str(ages[chance.below(len(ages))]), "style": STYLES[best_first[0]]}
    for field, choices in STORIES.items():
        story[field] = chance.pick(choices)
    rival = chance.pick(rivals) if rivals else None
    story["rival"] = rival if rival and rival not in played else "Yet to be met"
    scores = all_seven(dict(zip(best_first, STANDARD_ARRAY, strict=True)))
    sheet = FirstSheet(scores, (Specialty(chance.pick(FOCUSES[strength]), strength),))
    return BoxerRegistered(slot, name, Weight(float(weight)), sheet=sheet, story=story, talent=card)


def _talents(chance: Chance) -> tuple[list[Ability], Ability]:
    """Return the core abilities from best to worst, and that of the specialty."""
    best_first: list[Ability] = chance.shuffled(CORE)
    return best_first, chance.pick(best_first[:3])


def novice_scores(chance: Chance) -> Scores:
    """Return the scores that a made-up boxer would start with, for one who is never registered."""
    best_first, strength = _talents(chance)
    scores = all_seven(dict(zip(best_first, STANDARD_ARRAY, strict=True)))
    scores[strength] += SPECIALTY_BONUS
    return scores


def _pounds(chance: Chance, division: str) -> int:
    """Return a weight just inside the division's limit, where it has one."""
    if division == "Heavyweight":
        return 228 + chance.below(35)
    return int(LIMITS[division][0]) - chance.below(3)
