"""Made-up boxers, legal by the handbook, to fill a league."""

from string import ascii_uppercase

from campaign.careers.boxers import add_boxer
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from events.values import Ability, Scores
from projections.abilities import CORE
from projections.creation import STANDARD_ARRAY, all_seven
from projections.divisions import LIMITS, division_named
from projections.limits import within
from projections.names import key
from projections.training import SPECIALTY_BONUS

MOST = 5000
IN_A_DIVISION = 8
CROWDED = 1000  # with more boxers than this, names run short, and new ones may take a middle initial


def _list(text: str) -> list[str]:
    return text.split(", ")


FIRST_NAMES = _list(
    "Abel, Adaeze, Amara, Anton, Bea, Bruno, Camila, Cass, Dario, Delia, Eddie, Elif, Emeka, Farah, Felix, Gloria, "
    "Goran, Hana, Hector, Imani, Ivo, Jade, Joaquín, Jonah, Kaito, Keisha, Lars, Leila, Lucho, Mabel, Malik, Marta, "
    "Nadia, Nico, Noor, Odile, Omar, Paloma, Pavel, Priya, Rafa, Renée, Rocco, Ruth, Sana, Silas, Sofia, Tariq, "
    "Tess, Theo, Uma, Vera, Viktor, Wanda, Wes, Ximena, Yara, Yusuf, Zeke, Zoë"
)
SURNAMES = _list(
    "Abara, Adler, Baptiste, Bellamy, Brandt, Calloway, Castellano, Chen, Costa, Dahl, Delgado, Devlin, Dubois, "
    "Eze, Falk, Ferreira, Flynn, Gallo, Greer, Haddad, Halloran, Holt, Ibarra, Ito, Jansen, Kamara, Keane, Kovač, "
    "Lacroix, Lindqvist, Maddox, Marino, Mbeki, Moreau, Nakamura, Navarro, Novak, Nowak, Obi, Ortega, Park, Petrov, "
    "Quill, Rahman, Reyes, Rourke, Sato, Sesay, Sloane, Tanaka, Thorne, Ueda, Valdez, Vance, Varga, Walsh, Whitlock, "
    "Yilmaz, Zamora, Zielinski"
)
STORIES = {
    "identity": _list("she/her, he/him, they/them, she/her, he/him"),
    "hometown": _list(
        "Accra, Belfast, Cebu, Detroit, Gdańsk, Glasgow, Guadalajara, Havana, Lagos, Leeds, Marseille, Naples, "
        "Osaka, Philadelphia, Porto, San Juan"
    ),
    "gym": _list("Anvil Street, Canal Works, Dockside, Five Points, Iron Bell, Northgate, Old Market, St Jude's"),
    "reason": _list(
        "To clear the family's debts, To prove an old coach wrong, Nothing else quiets the noise, "
        "A promise made at a funeral, To be seen at last, For the love of the craft"
    ),
    "goal": _list("Win the city championship, Go a year unbeaten, Make the national squad, Top a bill at home"),
    "stake": _list(
        "A younger brother who copies everything, The lease on the gym, A night job that cannot be lost, "
        "A mother who does not know, A place at college, A hand that never healed right"
    ),
}
FOCUSES = {
    Ability.POWER: _list("Left hook, Overhand right, Liver shot"),
    Ability.SPEED: _list("Double jab, Fast hands, Lead right"),
    Ability.FOOTWORK: _list("Pivot, Ring cutting, Lateral movement"),
    Ability.DEFENSE: _list("High guard, Shoulder roll, Parrying"),
    Ability.CONDITIONING: _list("Roadwork, Iron chin, Late rounds"),
    Ability.RING_IQ: _list("Feints, Counter timing, Film study"),
    Ability.RECOVERY: _list("Corner calm, Deep breathing, Second wind"),
}
STYLES: dict[Ability, str] = dict(
    zip(CORE, _list("Slugger, Swarmer, Out-boxer, Peek-a-boo, Pressure fighter, Counterpuncher"), strict=True)
)
# The classic divisions are opened first.
_DIVISIONS = _list("Welterweight, Lightweight, Heavyweight, Middleweight, Featherweight, Bantamweight, Flyweight")


def generate_boxers(draft: Draft, count: int, division: str | None = None, seed: int | None = None) -> None:
    """Without a division they fill the league's own, and open more as needed, so that everyone has opponents."""
    within("The number of boxers", count, 1, MOST)
    chance = Chance(seed_or_fresh(seed), "generate")
    rosters: dict[str, list[str]] = {name: [] for name in (*_DIVISIONS, *LIMITS)}
    for boxer in draft.book.boxers.values():
        if boxer.division:
            rosters[boxer.division].append(boxer.name)
    divisions = [division_named(division)] if division else _divisions_to_fill(rosters, len(draft.book.boxers) + count)
    taken = {key(boxer.name) for boxer in draft.book.boxers.values()}

    draft.open_batch(f"Generated: {count} {'boxer' if count == 1 else 'boxers'}")
    for _ in range(count):
        name = _new_name(chance, taken)
        home = min(divisions, key=lambda each: len(rosters[each]))
        _make_up(draft, chance, name, home, rivals=rosters[home])
        taken.add(key(name))
        rosters[home].append(name)


def _divisions_to_fill(rosters: dict[str, list[str]], boxers: int) -> list[str]:
    """All that are in use, and as many more as a league of this many boxers has room for."""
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


def _make_up(draft: Draft, chance: Chance, name: str, division: str, rivals: list[str]) -> None:
    """Register a boxer whose specialty and style suit their best abilities."""
    weight = _pounds(chance, division)
    best_first, strength = _talents(chance)
    story = {"age": str(18 + chance.below(12)), "style": STYLES[best_first[0]]}
    for field, choices in STORIES.items():
        story[field] = chance.pick(choices)
    story["rival"] = chance.pick(rivals) if rivals else "Yet to be met"
    scores = dict(zip(map(str, best_first), STANDARD_ARRAY, strict=True))
    add_boxer(draft, name, weight, scores, [f"{chance.pick(FOCUSES[strength])}:{strength}"], story=story)


def _talents(chance: Chance) -> tuple[list[Ability], Ability]:
    """The core abilities from best to worst, and that of the specialty."""
    best_first: list[Ability] = chance.shuffled(CORE)
    return best_first, chance.pick(best_first[:3])


def novice_scores(chance: Chance) -> Scores:
    """Those that a made-up boxer would start with, for one who is never registered."""
    best_first, strength = _talents(chance)
    scores = all_seven(dict(zip(best_first, STANDARD_ARRAY, strict=True)))
    scores[strength] += SPECIALTY_BONUS
    return scores


def _pounds(chance: Chance, division: str) -> int:
    """Just inside the division's limit, where it has one."""
    if division == "Heavyweight":
        return 228 + chance.below(35)
    return int(LIMITS[division][0]) - chance.below(3)
