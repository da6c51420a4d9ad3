"""The parts of the notation that moves, rulings and techniques all use."""

from campaign.games.words import LARGEST_BONUS, Words
from events.refusal import Refusal
from events.values import Ability, Lasting, Modifier, Side

SIDES = {str(side): side for side in Side}
ABILITIES = {str(ability): ability for ability in Ability} | {"defence": Ability.DEFENSE}
LASTINGS = {str(lasting): lasting for lasting in Lasting}


def parse_modifier(words: Words) -> Modifier:
    """Read a modifier such as `-1 speed,ring-iq bout` or `+2 all next`."""
    amount = words.signed(f"a signed amount of up to {LARGEST_BONUS}, such as +2 or -1")
    if not amount:
        raise Refusal("An effect of 0 would change no roll.", "`clear` ends an effect.")
    return Modifier(amount, parse_abilities(words.listed()), words.one_of(LASTINGS, "how long it lasts"))


def parse_abilities(items: Words) -> tuple[Ability, ...]:
    """Read a list of abilities, where None stands for all."""
    if items.has("all"):
        items.end()
        return ()
    abilities = [items.one_of(ABILITIES, "all, or abilities")]
    while items.peek():
        abilities.append(items.one_of(ABILITIES, "an ability"))
    return tuple(dict.fromkeys(abilities))


def write_modifier(modifier: Modifier) -> str:
    return f"{modifier.amount:+} {','.join(modifier.abilities) or 'all'} {modifier.lasting}"
