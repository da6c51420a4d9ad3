"""What each thing that a boxer could do is worth, by the bout's own rules and the effects in force.

A worth is a sum over all 400 pairs of dice. A point of health counts 1, and one of Stamina or of the judges' 2.
"""

from functools import cache, lru_cache

from campaign.games.ring.effects import Roll, labelled
from campaign.games.ring.modifiers import form_of
from campaign.games.ring.punches import answers, punch_modifiers
from campaign.games.ring.rulebook import ANSWERS, Blow, Rulebook
from campaign.games.ring.state import Corner, Ring
from campaign.games.ring.techniques import hindrance
from events.values import OTHER, Ability, Answer, Contest, Lasting, Punch, Range, Side, Technique

FACES = range(1, 21)
PAIRS = len(FACES) ** 2
STAMINA, POINTS = 2, 2
OWN_STAMINA = 5  # a point that is paid is gone for certain, and brings the boxer's own knockdown nearer
HORIZON = 10  # exchanges each way, beyond which the bout may well be over
LAST_LEGS = 2  # the exchanges that a boxer lasts beyond one for each point of Stamina
PREFERRED = (Answer.SLIP, Answer.READ, Answer.BLOCK)  # among equals; a block is last, since it wears the Guard
_PREFERRED_WITH = tuple((answer, ANSWERS[answer]) for answer in PREFERRED)

Worths = tuple[tuple[Punch | Technique, int], ...]
Attack = tuple[int, int, bool]  # the lead over the defense with Power and with Speed, and whether the hands are heavy


def bonus(ring: Ring, side: Side, kind: Roll, ability: Ability) -> int:
    corner = ring.of(side)
    return corner.modifiers[ability] + form_of(ring.rules, corner).sums[kind][ability]


def best_defense(rules: Rulebook, corner: Corner) -> tuple[int, Answer]:
    """Return the highest bonus, and the answer that has it."""
    best, possible, added = None, answers(corner), form_of(rules, corner).sums[Roll.DEFENSE]
    for answer, ability in _PREFERRED_WITH:
        its = corner.modifiers[ability] + added[ability]
        if (best is None or its > best[0]) and answer in possible:
            best = its, answer
    assert best
    return best


def attack_of(rules: Rulebook, corner: Corner, defense: int) -> Attack:
    """Return how a boxer stands as a puncher. `defense` is the bonus that the opponent will answer with."""
    own, added = corner.modifiers, form_of(rules, corner).sums[Roll.PUNCH]
    power, speed = own[Ability.POWER] + added[Ability.POWER], own[Ability.SPEED] + added[Ability.SPEED]
    return power - defense, speed - defense, corner.heavy_hands


@lru_cache(maxsize=1 << 14)
def punch_worths(rules: Rulebook, attack: Attack, distance: Range | None, last: Punch | None) -> Worths:
    """Return what each punch is worth at a range, after the punch `last`."""
    power_lead, speed_lead, heavy_hands = attack
    lead = {Ability.POWER: power_lead, Ability.SPEED: speed_lead}
    blows = [rules.blow(punch, heavy_hands) for punch in rules.blows]
    return tuple(
        (blow.kind, _blow_worth(rules, blow, lead[blow.ability] + _own_bonus(rules, blow, distance, last)))
        for blow in blows
    )


def attack_bonus(ring: Ring, who: Side, blow: Blow) -> int:
    """Return all that would be added to the attack roll, were the boxer to throw this now."""
    return bonus(ring, who, Roll.PUNCH, blow.ability) + _own_bonus(
        ring.rules, blow, ring.range, ring.of(who).last_punch
    )


def _own_bonus(rules: Rulebook, blow: Blow, distance: Range | None, last: Punch | None) -> int:
    return sum(amount for _, amount in punch_modifiers(rules, blow, distance, last))


def greatest(worths: Worths) -> int:
    return max([worth for _, worth in worths])


@lru_cache(maxsize=1 << 12)
def _blow_worth(rules: Rulebook, blow: Blow, lead: int) -> int:
    worth = 0
    for own in FACES:
        for other in FACES:
            margin = own + lead - other
            if rules.lands(own, margin):
                stamina, health = rules.damage(blow, margin, own)
                worth += STAMINA * stamina + health + POINTS * rules.quality(margin).points
    return worth


def technique_worths(ring: Ring, who: Side, defense: int, to_beat: int) -> Worths:
    """Return the worths of the techniques that can be used now, and are worth more than a punch.

    None is paid for with the Stamina that keeps off a check.
    """
    corner, worths = ring.of(who), {}
    for technique in ring.rules.techniques[who]:
        if hindrance(corner, technique) or (technique.cost and corner.stamina - technique.cost <= ring.rules.check_at):
            continue
        worth = -OWN_STAMINA * technique.cost * PAIRS
        if technique.punch:
            blow = Blow.of(technique.punch)
            worth += _blow_worth(ring.rules, blow, attack_bonus(ring, who, blow) - defense)
        if technique.contest:
            worth += _contest_worth(ring, who, technique.name, technique.contest)
        if worth > to_beat:
            worths[technique] = worth
    return tuple(worths.items())


def _contest_worth(ring: Ring, who: Side, name: str, contest: Contest) -> int:
    """Return a contest's worth: the chance of winning it, times what its effect adds to the boxer's punches and takes
    from the opponent's.
    """
    on = OTHER[who] if contest.on_opponent else who
    affected = ring.having(on, ring.of(on).under(labelled(name, contest.gives)))
    gain = _best_punch(affected, who) - _best_punch(ring, who)
    gain += _best_punch(ring, OTHER[who]) - _best_punch(affected, OTHER[who])
    lead = bonus(ring, who, Roll.TECHNIQUE, contest.ability) - bonus(ring, OTHER[who], Roll.TECHNIQUE, contest.against)
    return gain * _exchanges_left(ring, contest.gives.lasting) * contests_won(lead) // PAIRS


@cache
def contests_won(lead: int) -> int:
    """Return how many of the pairs of dice win a contest, for a boxer whose bonus is this far ahead."""
    return sum(min(len(FACES), max(0, own + lead - 1)) for own in FACES)


def _best_punch(ring: Ring, who: Side) -> int:
    defense, _ = best_defense(ring.rules, ring.of(OTHER[who]))
    return greatest(punch_worths(ring.rules, attack_of(ring.rules, ring.of(who), defense), ring.range, None))


def actions_to_the_bell(ring: Ring) -> int:
    """Return how many actions the boxer who is about to act has left in the round, after this one."""
    return (ring.sequences - ring.sequence - 1) // 2


def _exchanges_left(ring: Ring, lasting: Lasting) -> int:
    """Return how many exchanges the boxer who is about to act has left, after this action."""
    in_this_round = actions_to_the_bell(ring)
    in_the_bout = in_this_round + (ring.rounds - ring.round) * ring.sequences // 2
    on_their_feet = min(ring.red.stamina, ring.blue.stamina) + LAST_LEGS
    lasts = {Lasting.NEXT: 1, Lasting.ROUND: in_this_round, Lasting.BOUT: HORIZON}[lasting]
    return min(lasts, in_the_bout, on_their_feet)
