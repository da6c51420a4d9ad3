"""Made-up boxers, legal by the handbook, to fill a league."""

from string import ascii_uppercase

from campaign.careers.boxers import add_boxer
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from events.values import Ability
from projections.abilities import CORE
from projections.creation import STANDARD_ARRAY
from projections.divisions import LIMITS, division_named
from projections.limits import within
from projections.names import key

MOST = 5000
IN_A_DIVISION = 8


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
STYLES = dict(
    zip(CORE, _list("Slugger, Swarmer, Out-boxer, Peek-a-boo, Pressure fighter, Counterpuncher"), strict=True)
)
# The classic divisions are opened first.
_DIVISIONS = _list("Welterweight, Lightweight, Heavyweight, Middleweight, Featherweight, Bantamweight, Flyweight")


def generate_boxers(draft: Draft, count: int, division: str | None = None, seed: int | None = None) -> None:
    """Without a division they fill the league's own, and open more as needed, so that everyone has opponents."""
    within("The number of boxers", count, 1, MOST)
    chance, existing = Chance(seed_or_fresh(seed), "generate"), list(draft.book.boxers.values())
    sizes = {name: [b.name for b in existing if b.division == name] for name in dict.fromkeys([*_DIVISIONS, *LIMITS])}
    wanted = max(1, (len(existing) + count) // IN_A_DIVISION, sum(map(bool, sizes.values())))
    divisions = [division_named(division)] if division else sorted(sizes, key=lambda name: not sizes[name])[:wanted]
    taken = {key(boxer.name) for boxer in existing}
    draft.open_batch(f"Generated: {count} boxer{'s' * (count > 1)}")
    for _ in range(count):
        name = f"{chance.pick(FIRST_NAMES)} {chance.pick(SURNAMES)}"
        while key(name) in taken:
            initial = f" {chance.pick(ascii_uppercase)}." * (len(taken) > 1000)
            name = f"{chance.pick(FIRST_NAMES)}{initial} {chance.pick(SURNAMES)}"
        taken.add(key(name))
        home = min(divisions, key=lambda each: len(sizes[each]))
        limit = LIMITS[home][0]
        weight = 228 + chance.below(35) if home == "Heavyweight" else int(limit) - chance.below(3)
        abilities = chance.shuffled(CORE)  # best first
        focus = chance.pick(abilities[:3])
        story = {"age": str(18 + chance.below(12)), "style": STYLES[abilities[0]]}
        story |= {field: chance.pick(choices) for field, choices in STORIES.items()}
        story |= {"rival": chance.pick(sizes[home]) if sizes[home] else "Yet to be met"}
        scores = dict(zip(map(str, abilities), STANDARD_ARRAY, strict=True))
        add_boxer(draft, name, weight, scores, [f"{chance.pick(FOCUSES[focus])}:{focus}"], story=story)
        sizes[home].append(name)
