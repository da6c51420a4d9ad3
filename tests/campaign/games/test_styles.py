"""The house rules of range, repeating and heavy hands, and ringbook's tactics under them."""

from itertools import pairwise
from statistics import mode

import pytest

from campaign.games.frames import frames
from campaign.games.moments import moments_of
from campaign.games.narration import Telling
from campaign.games.ring import moves
from campaign.games.ring.styles import style_named
from campaign.games.rulebooks import begin
from events.detail import DieRolled, PunchLanded, PunchThrown, RepositionTried
from events.values import BLUE, RED, Ability, Plan, Punch, Range, SpecialPunch, Technique
from projections.house_rules import PRESETS, ring_differences
from tests.bouts import fought, opening

REPEAT, EDGE, HEAVY = {"repeat-penalty": 3}, {"range-edge": 4}, {"heavy-hands": 17}
LIVER_SHOT = Technique("Liver shot", punch=SpecialPunch(Punch.HOOK, Ability.POWER, 4, 6))
NAMES = {RED: "Ana", BLUE: "Bo"}
MISS, CLEAN = "head 2 slip 20", "head 12 slip 10"
BLUE_MISSES = f"cross {MISS}"
POWERFUL, QUICK = {"power": 18, "speed": 8, "footwork": 16}, {"power": 8, "speed": 18, "footwork": 16}


def last_attack(lines, rules, **terms):
    """What was added to the last punch's roll, but for its ability."""
    events = fought(f"first red; {lines}", rules=rules, **terms).events
    plus = [event.plus for event in events if isinstance(event, DieRolled) and event.why == "punch"][-1]
    return {reason: amount for reason, amount in plus.items() if reason not in list(Ability)}


def won(distance):
    return f"reposition {distance} footwork 20 footwork 1"


@pytest.mark.parametrize(
    "between",
    [BLUE_MISSES, f"{BLUE_MISSES}; recover; recover", "recover; reposition footwork 1 footwork 9; hook head 2 slip 20"],
)
@pytest.mark.parametrize("first", [MISS, CLEAN])
def test_the_same_punch_again_is_penalised_whether_it_landed_and_whatever_came_between(first, between):
    assert last_attack(f"jab {first}; {between}; jab body 5 slip 9", REPEAT) == {"repeat": -3}


@pytest.mark.parametrize(
    "lines",
    [
        f"jab {MISS}; jab {MISS}",
        f"jab {MISS}; recover; hook {MISS}; {BLUE_MISSES}; jab {MISS}",
        f"jab {MISS}; bell; first red; jab {MISS}",
    ],
    ids=["the opponent's", "the one before last", "the last round's"],
)
def test_only_a_boxers_own_last_punch_in_the_round_counts(lines):
    assert last_attack(lines, REPEAT) == {}


def test_the_penalty_does_not_grow_with_each_repeat():
    assert last_attack("; ".join([f"jab {MISS}"] * 7), REPEAT) == {"repeat": -3}


@pytest.mark.parametrize("order", [('technique "Liver shot"', "hook"), ("hook", 'technique "Liver shot"')])
def test_a_special_punch_repeats_as_its_kind(order):
    lines = "{} head 2 slip 20; recover; {} head 2 slip 20".format(*order)
    assert last_attack(lines, REPEAT, knowing=([LIVER_SHOT], [])) == {"repeat": -3}


@pytest.mark.parametrize(("distance", "sign"), [("inside", 1), ("outside", -1)])
@pytest.mark.parametrize(
    ("punch", "inside"), [("jab", -4), ("cross", -4), ("hook", 4), ("uppercut", 4), ('technique "Liver shot"', 4)]
)
def test_a_range_that_one_boxer_wins_moves_the_others_punches_too(distance, sign, punch, inside):
    added = last_attack(f"{won(distance)}; {punch} {MISS}", EDGE, knowing=([], [LIVER_SHOT]))
    assert added == {"range": sign * inside}


@pytest.mark.parametrize(
    ("lines", "distance"),
    [
        ("", Range.MID),
        ("reposition inside footwork 9 footwork 9", Range.MID),
        (f"{won('inside')}; {won('')}", Range.INSIDE),
        (f"{won('inside')}; {won('outside')}", Range.OUTSIDE),
        (f"{won('inside')}; {won('mid')}", Range.MID),
        (f"{won('inside')}; bell; first red", Range.MID),
    ],
)
def test_each_round_begins_at_mid_and_only_a_won_range_changes_that(lines, distance):
    assert fought(f"first red; {lines}", rules=EDGE).scoreboard()["range"] is distance


def test_by_the_handbook_neither_range_nor_repeating_changes_a_roll():
    assert last_attack(f"{won('inside')}; hook {MISS}; recover; hook {MISS}", None) == {}


@pytest.mark.parametrize(
    ("power", "punch", "stamina"),
    [
        (17, "cross", 3),
        (17, "hook", 3),
        (17, "uppercut", 4),
        (17, "jab", 1),
        (17, 'technique "Liver shot"', 4),
        (16, "hook", 2),
    ],
)
def test_heavy_hands_go_by_the_score_and_add_to_plain_power_punches(power, punch, stamina):
    fight = fought(f"first red; {punch} head 15 slip 10", rules=HEAVY, red={"power": power}, knowing=([LIVER_SHOT], []))
    assert [event.stamina for event in fight.events if isinstance(event, PunchLanded)] == [stamina]


def test_heavy_hands_come_before_the_least_damage_of_a_graze():
    fight = fought("first red; hook head 8 slip 10", rules=HEAVY | {"hook-stamina": 1}, red={"power": 17})
    assert fight.state.blue.stamina == 5


def test_the_commentary_shows_each_new_part_of_a_sum():
    lines = f"first red; {won('inside')}; recover; hook {MISS}; {BLUE_MISSES}; hook {CLEAN}"
    fight = fought(lines, rules=REPEAT | EDGE | HEAVY, red={"power": 17})
    told = [each["text"] for each in list(frames(begin(fight.opening), fight.events, NAMES))[-1]["told"]]
    assert "Ana, punch: d20 12 +3 Power +4 range -3 repeated = 16" in told
    assert "Bo's Stamina 6 - 3 (hook 2 +1 heavy hands) → 3" in told


def replayed(veiled):
    lines = f"first red; {won('inside')}; recover; hook {MISS}; {BLUE_MISSES}; hook {CLEAN}"
    fight = fought(lines, rules=REPEAT | EDGE | HEAVY, red={"power": 17})
    moments = moments_of(fight, Telling((), NAMES, veiled, mixed_dice=False))
    return [f"{each.text} {each.die.working if each.die else ''}".strip() for at in moments for each in at.told]


def test_the_replay_explains_range_and_repeating():
    told = replayed(veiled=())
    assert "The same punch twice running in a round gets −3." in told[3]
    assert "Both are now inside: hooks and uppercuts get +4, and the others −4." in told
    assert "Ana attacks +3 Power, +4 for the range, −3 same punch again" in told


def test_the_replay_of_a_hidden_sheet_tells_only_what_the_crowd_can_work_out():
    told = replayed(veiled=[RED])
    assert "It gets +4 for the range, −3 same punch again." in told
    assert [each for each in told if "+3 Power" in each or "heavy" in each] == []


def played(kind, rules, plans=None, **terms):
    """Red's events of one kind, in ten bouts that ringbook fights."""
    fights = [begin(opening(seed=seed, rules={"stamina": 40} | rules, **terms)).play_out(plans) for seed in range(10)]
    return [event for fight in fights for event in fight.events if isinstance(event, kind) and event.who is RED]


def test_ringbook_varies_its_punches_where_repeating_costs():
    def repeats(rules):
        return sum(one.punch is other.punch for one, other in pairwise(played(PunchThrown, rules)))

    assert repeats(REPEAT) < 0.7 * repeats({})


@pytest.mark.parametrize(("own", "other", "suits"), [(POWERFUL, QUICK, Range.INSIDE), (QUICK, POWERFUL, Range.OUTSIDE)])
def test_ringbook_moves_for_the_range_that_suits_its_boxer(own, other, suits):
    rules = ring_differences(PRESETS["styles"])
    tried = played(RepositionTried, rules, red=own, blue=other)
    assert mode(event.range for event in tried) is suits


def test_a_plan_has_ringbook_move_for_its_range_and_no_other():
    tried = played(RepositionTried, EDGE, {RED: Plan(range=Range.OUTSIDE)}, red=POWERFUL)
    assert {event.range for event in tried} == {Range.OUTSIDE}


def test_a_plans_range_is_not_worth_an_action_without_an_edge():
    assert played(RepositionTried, REPEAT, {RED: Plan(range=Range.OUTSIDE)}, red=QUICK) == []


@pytest.mark.parametrize(("sequences", "move"), [(12, moves.Reposition), (4, moves.Throw)])
def test_a_plans_range_is_not_worth_an_action_near_the_bell(sequences, move):
    fight = fought("first red", rules=EDGE, red=QUICK, sequences=sequences)
    assert type(fight.game.choose(fight.state, 1, {RED: Plan(range=Range.OUTSIDE)})) is move


@pytest.mark.parametrize(
    ("text", "style"),
    [("Out Boxer", "out-boxer"), ("PEEKABOO", "peek-a-boo"), ("counter-puncher", "counterpuncher"), ("Southpaw", None)],
)
def test_a_style_is_known_however_it_is_written(text, style):
    assert style_named(text) == style
