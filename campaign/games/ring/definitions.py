"""A technique's definition: its limits, its one line in a transcript's header, and its words for a reader.

"Liver shot" punch hook power stamina 4 health 6 accuracy -1 cost 1 uses 2
"Feint" contest ring-iq ring-iq self +3 power,speed round
"""

from campaign.games.ring.effects import describe
from campaign.games.ring.notation import PUNCHES
from campaign.games.ring.vocabulary import ABILITIES, parse_modifier, write_modifier
from campaign.games.words import LARGEST_BONUS, Words
from campaign.parsing.values import clean_name
from events.refusal import Refusal
from events.values import Contest, SpecialPunch, Technique, spelled
from projections.house_rules import ACCURACY, DAMAGE
from projections.limits import within

MOST_COST = MOST_USES = 100
ON = {"self": "self", "opponent": "opponent"}


def checked(technique: Technique) -> Technique:
    if any(mark in technique.name for mark in '"“”'):
        raise Refusal("A technique's name cannot hold a quotation mark, since the notation puts it in them.")
    within("A technique's cost", technique.cost, 0, MOST_COST)
    if technique.uses is not None:
        within("A technique's uses", technique.uses, 1, MOST_USES)
    if punch := technique.punch:
        within("A punch's damage to Stamina", punch.stamina, DAMAGE[0], DAMAGE[-1])
        within("A punch's damage to health", punch.health, DAMAGE[0], DAMAGE[-1])
        within("A punch's accuracy", punch.accuracy, ACCURACY[0], ACCURACY[-1])
    if technique.contest:
        within("An effect's size", abs(technique.contest.gives.amount), 1, LARGEST_BONUS)
    return technique


def parse_definition(words: Words) -> Technique:
    name = clean_name(words.quoted("the technique's name in quotes"), "technique's name")
    is_punch = words.one_of({"punch": "punch", "contest": "contest"}, "its kind") == "punch"
    punch, contest = (_punch(words), None) if is_punch else (None, _contest(words))
    cost = words.number("its cost") if words.has("cost") else 0
    uses = words.number("its uses") if words.has("uses") else None
    words.end()
    return checked(Technique(name, punch, contest, cost, uses))


def _punch(words: Words) -> SpecialPunch:
    kind, ability = words.one_of(PUNCHES, "a punch"), words.one_of(ABILITIES, "an ability")
    stamina, health = _damage(words, "stamina"), _damage(words, "health")
    accuracy = words.signed("a signed accuracy, such as +1") if words.has("accuracy") else 0
    return SpecialPunch(kind, ability, stamina, health, accuracy)


def _damage(words: Words, track: str) -> int:
    if not words.has(track):
        raise words.unexpected(f'"{track}" and a number')
    return words.number(f"the damage to {track}")


def _contest(words: Words) -> Contest:
    ability, against = words.one_of(ABILITIES, "an ability"), words.one_of(ABILITIES, "the opponent's ability")
    on = words.one_of(ON, "whom it affects")
    return Contest(ability, against, parse_modifier(words), on_opponent=on == "opponent")


def write_definition(technique: Technique) -> str:
    words = [f'"{technique.name}"']
    if punch := technique.punch:
        words.append(f"punch {punch.kind} {punch.ability} stamina {punch.stamina} health {punch.health}")
        if punch.accuracy:
            words.append(f"accuracy {punch.accuracy:+}")
    if contest := technique.contest:
        on = "opponent" if contest.on_opponent else "self"
        words.append(f"contest {contest.ability} {contest.against} {on} {write_modifier(contest.gives)}")
    if technique.cost:
        words.append(f"cost {technique.cost}")
    if technique.uses is not None:
        words.append(f"uses {technique.uses}")
    return " ".join(words)


def in_words(technique: Technique) -> str:
    parts = []
    if punch := technique.punch:
        accuracy = f" {punch.accuracy:+}" if punch.accuracy else ""
        damage = f"{punch.stamina} Stamina and {punch.health} health"
        parts.append(f"A punch ({punch.kind}) with {spelled(punch.ability)}{accuracy}, for {damage}")
    if contest := technique.contest:
        whom = "the opponent" if contest.on_opponent else "the boxer"
        roll = f"{spelled(contest.ability)} against {spelled(contest.against)}"
        parts.append(f"{roll}; a win gives {whom} {describe(contest.gives)}")
    if technique.cost:
        parts.append(f"costs {technique.cost} Stamina")
    if technique.uses is not None:
        parts.append("once a bout" if technique.uses == 1 else f"{technique.uses} times a bout")
    return "; ".join(parts)
