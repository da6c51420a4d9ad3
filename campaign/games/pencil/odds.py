"""The exact chances in a pencil bout."""

from collections import Counter

from campaign.games.pencil.rules import HEALING, HITS_A_ROUND, healing, strike
from events.values import Fighter

PRECISION = 1e-14


def red_wins(red: Fighter, blue: Fighter) -> float:
    """Solve the game's Markov chain over (red's HP, blue's HP, hits so far in the round).

    Healing puts loops in the chain, so it is swept until no chance moves. Either side wins a decisive janken
    half the time, which is true of anyone who cannot read the other's hand.
    """
    red_hits, blue_hits = (Counter(strike(fighter, shown)[1] for shown in range(1, 7)) for fighter in (red, blue))
    states = [(r, b, hits) for r in range(1, red.hp + 1) for b in range(1, blue.hp + 1) for hits in range(HITS_A_ROUND)]
    # Nearest the end first, counting the healing to come, so that a sweep mostly reads what it has just settled.
    states.sort(key=lambda state: state[0] + state[1] + state[2] * 2 * HEALING / HITS_A_ROUND)
    index = {state: n for n, state in enumerate(states)}
    won, lost = len(states), len(states) + 1

    def after(r: int, b: int, hits: int) -> int:
        if r <= 0 or b <= 0:
            return lost if r <= 0 else won
        return index[(r + healing(red, r), b + healing(blue, b), 0) if hits == HITS_A_ROUND else (r, b, hits)]

    ways = [
        [(after(r, b - damage, hits + 1), faces / 12) for damage, faces in red_hits.items()]
        + [(after(r - damage, b, hits + 1), faces / 12) for damage, faces in blue_hits.items()]
        for r, b, hits in states
    ]
    chance, moved = [0.5] * len(states) + [1.0, 0.0], 1.0
    while moved > PRECISION:
        old = chance.copy()
        for n, onward in enumerate(ways):
            chance[n] = sum([chance[state] * weight for state, weight in onward])
        moved = max(abs(new - was) for new, was in zip(chance, old, strict=True))
    return chance[index[red.hp, blue.hp, 0]]
