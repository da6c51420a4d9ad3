"""The names and stories from which made-up boxers are drawn."""

from events.values import Ability
from projections.abilities import CORE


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
