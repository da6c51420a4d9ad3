"""Bouts without a league, and Hypothesis strategies for legal ones."""

from contextlib import suppress

from hypothesis import strategies as st
from msgspec.structs import replace

from campaign.games import transcript
from campaign.games.dice import Die, Face
from campaign.games.ring.legal import legal_lines
from campaign.games.ring.vocabulary import write_modifier
from campaign.games.rulebooks import begin
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import (
    Ability,
    Contender,
    Contest,
    Lasting,
    Luck,
    Modifier,
    Punch,
    Side,
    SpecialPunch,
    Technique,
    Track,
)
from projections.house_rules import ACCURACY, DAMAGE, RING_RULES, ring_differences

ENDINGS = ("stop", "disqualify", "no-contest", "towel", "cards")
RULINGS = ("deduct", "hurt", "heal", "down", "effect", "clear")


def opening(red=None, blue=None, rounds=4, sequences=12, seed=1, rules=None, knowing=((), ())):
    """Every score is 10 unless given. `knowing` is red's techniques, and blue's."""
    sheets = ({ability: (given or {}).get(ability, 10) for ability in Ability} for given in (red, blue))
    corners = map(Contender, (2, 3), sheets, map(tuple, knowing))
    return BoutOpened(*corners, rounds, sequences, 1, seed, rules)


def fought(lines, *, hurt=None, **terms):
    """Lines are separated by semicolons. `hurt` sets the corners' tracks before the first."""
    fight = begin(opening(**terms))
    for side, tracks in (hurt or {}).items():
        fight.state = replace(fight.state, **{side: replace(getattr(fight.state, side), **tracks)})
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


def _among(numbers):
    """Mostly low enough for a bout to last, but often one of the two ends."""
    return st.sampled_from(numbers[:12]) | st.sampled_from((numbers[0], numbers[-1])) | st.sampled_from(numbers)


house_rules = st.fixed_dictionaries({}, optional={key: _among(rule.numbers) for key, rule in RING_RULES.items()})
abilities = st.sampled_from(Ability)
modifiers = st.builds(
    Modifier,
    st.integers(-99, 99).filter(bool),
    st.lists(abilities, max_size=3, unique=True).map(tuple),
    st.sampled_from(Lasting),
)
_names = st.sampled_from(["Feint", "ring iq", "bonus", "No. 1 # body", "Gancho al hígado", "one: two", "position"])
_limits = {"cost": _among(range(101)), "uses": st.none() | st.integers(1, 3)}
_punches = st.builds(SpecialPunch, st.sampled_from(Punch), abilities, _among(DAMAGE), _among(DAMAGE), _among(ACCURACY))
_contests = st.builds(Contest, abilities, abilities, modifiers, st.booleans())
techniques = st.builds(Technique, _names, punch=_punches, contest=st.none(), **_limits) | st.builds(
    Technique, _names, punch=st.none(), contest=_contests, **_limits
)


@st.composite
def openings(draw):
    """Any sheets, under any house rules, with any techniques."""
    terms = draw(scores), draw(scores), draw(st.integers(1, 4)), draw(st.integers(1, 12)), draw(st.integers(0, 9999))
    known = st.lists(techniques, max_size=3, unique_by=lambda technique: technique.name)
    return opening(*terms, ring_differences(draw(house_rules)) or None, (draw(known), draw(known)))


@st.composite
def ruled_bouts(draw):
    """ringbook's moves from any opening, some with advantage, among many rulings of any size."""
    fight, chance = begin(draw(openings())), draw(st.randoms(use_true_random=True))
    effects = draw(st.lists(modifiers, min_size=1, max_size=3))
    while not fight.verdict:
        if chance.random() < 0.25:
            with suppress(Refusal):
                fight.play_words(_any_ruling(chance, effects))
            continue
        move = fight.game.choose(fight.state, fight.dice.seed, {})
        if hasattr(move, "attack") and chance.random() < 0.3:
            luck, face = chance.choice(list(Luck)), Face(chance.choice([None, 1, 11, 20]))
            move = move._replace(**{chance.choice(["attack", "defense"]): Die(face, chance.randint(-1, 1), luck)})
        fight.play(move)
    return fight


def _any_ruling(chance, effects):
    side, reason = chance.choice(list(Side)), chance.choice(["", '"a # reason: ring iq"'])
    label, amount = chance.choice(['"cut eye"', '"Feint"', '"bonus"']), chance.choice([1, 2, 3, 5, 12, 40, 99])
    usual = [
        f"deduct {side} {amount} {reason}",
        f"hurt {side} {chance.choice(list(Track))} {amount} {reason}",
        f"heal {side} {chance.choice(list(Track))} {amount} {reason}",
        f"down {side} {chance.choice(['', 'count 20', 'count advantage 20'])} {reason}",
        f"effect {side} {label} {write_modifier(chance.choice(effects))}",
        f"clear {side} {label}",
    ]
    return chance.choice([*usual * 8, f"towel {side}", "cards"])
