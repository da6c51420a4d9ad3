"""Bouts without a league, and Hypothesis strategies for legal ones."""

from hypothesis import strategies as st

from campaign.games import transcript
from campaign.games.ring.legal import legal_lines
from campaign.games.rulebooks import begin
from events.detail import BoutOpened
from events.values import Ability, Contender

ENDINGS = ("stop", "disqualify", "no-contest", "towel", "cards")
RULINGS = ("deduct", "hurt", "heal", "down", "effect", "clear")


def opening(red=None, blue=None, rounds=4, sequences=12, seed=1):
    """Every score is 10 unless given."""
    sheets = ({ability: (given or {}).get(ability, 10) for ability in Ability} for given in (red, blue))
    return BoutOpened(*(Contender(n, scores) for n, scores in enumerate(sheets, 2)), rounds, sequences, 1, seed)


def fought(lines, *, hurt=None, **terms):
    """Lines are separated by semicolons. `hurt` sets the corners' tracks before the first."""
    fight = begin(opening(**terms))
    for side, tracks in (hurt or {}).items():
        fight.state = fight.state._replace(**{side: getattr(fight.state, side)._replace(**tracks)})
    transcript.play(fight, transcript.read(lines.split(";")), unfinished=True)
    return fight


scores = st.fixed_dictionaries({ability: st.integers(3, 20) for ability in Ability})


@st.composite
def legal_bouts(draw):
    """Any legal moves, a few with typed dice and bonuses, until the bout ends."""
    terms = draw(scores), draw(scores), draw(st.integers(1, 3)), draw(st.integers(1, 12)), draw(st.integers(0, 9999))
    fight, chance = begin(opening(*terms)), draw(st.randoms(use_true_random=True))
    while not fight.verdict:
        lines = legal_lines(fight.state)
        kind = chance.choices((ENDINGS, RULINGS, None), (1, 10, 89))[0]
        usual = [line for line in lines if not line.startswith(ENDINGS + RULINGS)]
        words = chance.choice([line for line in lines if line.startswith(kind)] if kind else usual).split()
        if words[-1] in ("block", "slip", "read") and chance.random() < 0.5:
            words[2:2] = [str(chance.randint(1, 20)), *["bonus", f"{chance.randint(-3, 3):+}"] * chance.randint(0, 1)]
        if words[0] == "technique" and chance.random() < 0.5:
            words += ["power", "defense"]
        fight.play_words(" ".join(words), chance.choice(["", "", "", 'a # "remark"']))
    return fight
