"""The handbook's tables and worked examples for the ring, and one test for each ruling."""

from hashlib import sha256

import pytest
from hypothesis import given
from msgspec.structs import replace

from campaign.games import transcript
from campaign.games.dice import face
from campaign.games.game import dice_in
from campaign.games.ring import tactics
from campaign.games.ring.moves import Recover
from campaign.games.ring.rulebook import rulebook
from campaign.games.rulebooks import begin
from events import detail
from events.refusal import Refusal
from tests.bouts import fought, legal_bouts, opening

FLOORED = "uppercut body 19 slip 1 check 1 count 20"  # from full Stamina, to 2


def effects(fight):
    return fight.scoreboard()["effects"]["red"]


def plus(fight, why):
    """The modifiers of the last such roll, less the ability's own."""
    return dict(list([die for die in dice_in(fight.events) if die.why == why][-1].plus.items())[1:])


def refusal(lines, **terms):
    with pytest.raises(Refusal) as raised:
        fought(lines, **terms)
    return str(raised.value)


@pytest.mark.parametrize(
    ("punch", "margin", "stamina", "health", "points"),
    [
        *[("jab", 1, 1, 1, 1), ("jab", 5, 1, 3, 2), ("jab", 10, 2, 5, 3)],
        *[("cross", 4, 1, 4, 1), ("cross", 9, 2, 6, 2), ("cross", 10, 3, 8, 3)],
        *[("hook", 3, 1, 6, 1), ("hook", 5, 2, 8, 2), ("hook", 11, 3, 10, 3)],
        *[("uppercut", 1, 2, 8, 1), ("uppercut", 5, 3, 10, 2), ("uppercut", 18, 4, 12, 3)],
    ],
)
def test_each_punch_at_each_margin(punch, margin, stamina, health, points):
    ring = fought(f"first red; {punch} head {1 + margin} slip 1", blue={"conditioning": 20}).state
    assert (11 - ring.blue.stamina, 100 - ring.blue.head, ring.blue.body, ring.red.points) == (
        stamina,
        health,
        100,
        points,
    )


@pytest.mark.parametrize(
    ("line", "attack", "defense"),
    [("jab head 5 block 19", "speed", "defense"), ("cross head 5 slip 19", "power", "footwork"),
     ("hook body 5 read 19", "power", "ring-iq"), ("uppercut body 5 parry 19", "power", "defense")],
)  # fmt: skip
def test_each_punch_and_answer_rolls_its_own_ability(line, attack, defense):
    fight = fought(f"first red; {line}", red={attack: 17}, blue={defense: 7})
    assert [die.plus for die in dice_in(fight.events)] == [{attack: 3}, {defense: -2}]


def test_a_round_is_twelve_shared_sequences():
    fight = fought("first blue" + "; jab head 2 slip 19" * 12)
    assert [event.who for event in fight.events if isinstance(event, detail.PunchThrown)] == ["blue", "red"] * 6
    assert fight.state.cards == ((10, 10),)


def test_the_bell_ends_a_round_early_and_does_nothing_straight_after_its_last_sequence():
    assert fought("first red; bell").state.cards == ((10, 10),)
    full = "first red" + "; jab head 2 slip 19" * 12
    for rounds in (1, 2):
        assert fought(full + "; bell", rounds=rounds).events == fought(full, rounds=rounds).events
    assert "No round is under way" in refusal("first red; bell; bell")


def test_initiative_is_speed_with_the_head_penalty_and_a_tie_is_rolled_again():
    assert fought("initiative 9 10", red={"speed": 14}).state.turn == "red"
    assert fought("initiative 9 10", red={"speed": 14}, hurt={"red": {"head": 50}}).state.turn is None
    assert fought("initiative 9 9; initiative 3 4").state.turn == "blue"
    assert "already settled" in refusal("initiative 9 8; initiative 3 4")


def test_a_tie_goes_to_the_defender():
    assert fought("first red; hook head 10 slip 10").state.blue.head == 100


def test_a_natural_one_always_fails_and_still_wears_a_guard():
    blue = fought("first red; hook head 1 bonus +15 block 2").state.blue
    assert (blue.head, blue.guard, blue.stamina) == (100, 96, 6)


def test_naturals_mean_nothing_on_other_rolls():
    assert fought("first red; jab head 5 slip 1 bonus +9").state.blue.head == 100
    assert fought("first red; jab head 19 bonus +2 slip 20").state.blue.head == 99
    assert effects(fought("first red; reposition footwork 1 bonus +5 footwork 2")) == ["position +1"]


def test_a_natural_twenty_must_still_win_and_adds_after_the_minimum():
    assert fought("first red; jab head 20 slip 19 bonus +1").state.blue.head == 100
    ring = fought("first red; jab head 20 slip 19").state
    assert (ring.blue.stamina, ring.blue.head, ring.red.points) == (4, 97, 1)


@pytest.mark.parametrize(("punch", "wear"), [("jab", 2), ("cross", 3), ("hook", 4), ("uppercut", 5)])
def test_a_block_wears_the_guard_and_nothing_else(punch, wear):
    ring = fought(f"first red; {punch} head 2 block 19").state
    assert (ring.blue.guard, ring.blue.head, ring.blue.stamina, ring.red.points) == (100 - wear, 100, 6, 0)


def test_a_guard_at_zero_cannot_block():
    assert fought("first red; hook head 2 block 19", hurt={"blue": {"guard": 1}}).state.blue.guard == 0
    assert "cannot block" in refusal("first red; hook head 2 block 19", hurt={"blue": {"guard": 0}})


@pytest.mark.parametrize(("health", "penalty"), [(51, None), (50, -1), (26, -1), (25, -2), (1, -2)])
@pytest.mark.parametrize(
    ("area", "line", "why"),
    [("guard", "first blue; jab head 2 block 19", "defense"), ("body", "first red; hook head 2 slip 19", "punch"),
     ("head", "first red; jab head 2 slip 19", "punch"), ("head", "first blue; jab head 2 read 19", "defense")],
)  # fmt: skip
def test_penalties_are_inclusive_and_the_lower_replaces_the_higher(area, line, why, health, penalty):
    assert plus(fought(line, hurt={"red": {area: health}}), why).get(area) == penalty


def test_penalties_touch_no_dc_and_no_recovery():
    fight = fought(f"first red; {FLOORED}; bell", red={"power": 14}, hurt={"red": {"body": 10}, "blue": {"body": 30}})
    assert next(event.dc for event in fight.events if isinstance(event, detail.KnockdownChecked)) == 14
    assert (fight.state.blue.stamina, fight.state.blue.body) == (3, 23)


def test_winded_touches_punches_and_defenses_only():
    winded = {"red": {"stamina": 0}, "blue": {"stamina": 0}}
    fight = fought(
        "initiative 9 1; reposition footwork 1 footwork 9; hook head 19 slip 1 check 1 count 20", hurt=winded
    )
    assert {die.why for die in dice_in(fight.events) if "winded" in die.plus} == {"punch", "defense"}
    assert plus(fight, "punch") == plus(fight, "defense") == {"winded": -2}


@pytest.mark.parametrize(("target", "method"), [("head", "ko"), ("body", "tko")])
def test_an_area_at_zero_ends_the_bout_with_no_check_or_knockdown(target, method):
    fight = fought(f"first red; uppercut {target} 19 slip 1", hurt={"blue": {target: 3}})
    assert (fight.verdict.method, fight.verdict.winner, fight.state.blue.knockdowns) == (method, "red", 0)
    assert (getattr(fight.state.blue, target), len(dice_in(fight.events))) == (0, 2)


def test_a_check_is_due_at_two_stamina_after_the_damage_and_meeting_the_dc_passes():
    assert "has 3 Stamina left" in refusal("first red; hook head 19 slip 1 check 5")
    assert "a jab cannot" in refusal("first red; jab head 19 slip 1 check 5", hurt={"blue": {"stamina": 1}})
    assert fought("first red; uppercut body 19 slip 1 check 12").state.blue.knockdowns == 0
    assert (
        fought("first red; uppercut body 19 slip 1 check 12 count 20", hurt={"blue": {"body": 62}}).state.blue.downs
        == 1
    )


def test_ten_beats_the_count_and_a_third_knockdown_needs_none():
    assert fought("first red; uppercut body 19 slip 1 check 1 count 10").verdict is None
    assert (
        fought("first red; uppercut body 19 slip 1 check 1 count 10", hurt={"blue": {"body": 60}}).verdict.method
        == "ko"
    )
    twice = f"first red; {FLOORED}; {FLOORED}; "
    assert fought(twice + "uppercut body 19 slip 1 check 1").verdict.method == "tko"
    assert "knockdown 3 ends the bout" in refusal(twice + FLOORED)


def test_a_lost_action_uses_a_sequence_and_carries_over_the_bell():
    assert fought(f"first red; {FLOORED}; red jab head 2 slip 19").state.sequence == 3
    assert fought(f"first red; {FLOORED}; bell; first blue; red recover").state.sequence == 2
    assert "not blue's turn" in refusal(f"first red; {FLOORED}; blue jab head 2 slip 19")
    assert "no lost action" in refusal("first red; skip")


def test_an_unwritten_lost_action_is_spent_before_a_corner_and_at_the_end_but_not_before_a_stoppage():
    assert fought(f"first red; {FLOORED}; corner red power", sequences=2).state.cards == ((10, 8),)
    assert fought(f"first red; {FLOORED}", sequences=2, rounds=1).verdict.method == "decision"
    assert fought(f"first red; {FLOORED}; stop blue", sequences=2).state.cards == ()


def test_recover_is_not_allowed_twice_running_and_is_legal_at_full_stamina():
    assert fought("first red; recover; recover", hurt={"blue": {"stamina": 0}}).state.blue.stamina == 1
    assert fought("first red; recover").state.red.stamina == 6
    assert "two actions running" in refusal("first red; recover; jab head 2 slip 19; recover")
    assert fought("first red; recover; bell; first red; recover").state.sequence == 1
    assert fought(f"first blue; recover; {FLOORED}; jab head 2 slip 19; blue recover").state.blue.stamina == 3


def test_a_reposition_gives_one_on_the_next_opposed_roll_to_the_boxer_who_tried_it():
    for lost in ("10 ring-iq 10", "3 ring-iq 19"):
        ring = fought(f"first red; reposition inside footwork {lost}").state
        assert (ring.red.effects, ring.blue.effects, ring.range) == ((), (), None)
    won = "first red; reposition inside footwork 11 ring-iq 10; "
    fight = fought(won + "jab head 2 slip 19; jab head 2 slip 19")
    assert [die.plus.get("position") for die in dice_in(fight.events)[2:]] == [None, 1, None, None]
    assert fight.state.range == "inside"
    fight = fought(won + "bell; corner red power; initiative 9 1; hook head 2 slip 19")
    assert plus(fight, "punch") == {"position": 1, "corner": 1}


def test_a_corner_calls_between_rounds_and_waits_for_an_exchange():
    assert "between rounds" in refusal("corner red power")
    assert "between rounds" in refusal("first red; corner red power")
    assert effects(fought("first red; bell; corner red speed; initiative 9 1; recover; bell")) == ["corner: Speed +1"]
    assert effects(fought("first red; bell; corner red speed; first red; bell; corner red power")) == [
        "corner: Power +1"
    ]
    fight = fought(f"first red; bell; corner blue conditioning; first red; {FLOORED}")
    assert (plus(fight, "check"), plus(fight, "count"), fight.state.blue.effects) == ({"corner": 1}, {}, ())


def test_a_technique_uses_the_action_and_changes_nothing_else():
    before = fought("first red; reposition footwork 9 footwork 1; recover").state
    after = fought(
        'first red; reposition footwork 9 footwork 1; recover; technique "Feint #2" ring-iq 14 power 9'
    ).state
    assert after == replace(before, sequence=3, turn="blue")


@pytest.mark.parametrize(
    ("knockdowns", "points", "card"),
    [(0, 0, (10, 10)), (0, 4, (10, 9)), (0, -5, (8, 10)), (1, -9, (10, 8)), (-1, 0, (8, 10)), (2, 0, (10, 7))],
)
def test_scoring_goes_by_net_knockdowns_and_then_by_points(knockdowns, points, card):
    assert rulebook().score_round(knockdowns, points) == card


def test_a_stopped_round_is_not_scored_and_a_stop_between_rounds_belongs_to_the_last():
    assert fought("first red; jab head 19 slip 1; stop blue").result.cards == ()
    result = fought("first red; bell; round 2; disqualify red").result
    assert (result.round, result.method, result.winner) == (1, "disqualification", "blue")


@pytest.mark.parametrize(("score", "stamina", "health"), [(3, 1, 1), (10, 1, 5), (14, 3, 7)])
def test_rest_comes_after_every_round_but_the_last(score, stamina, health):
    terms = {
        "red": {"conditioning": score, "recovery": score},
        "hurt": {"red": {"stamina": 0, "head": 50, "guard": 99}},
    }
    red = fought("first red; bell", **terms).state.red
    assert (red.stamina, red.head, red.guard) == (stamina, 50 + health, 100)
    assert fought("first red; bell", rounds=1, **terms).state.red.head == 50


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("first red; jab head 21 slip 2", "line 2: A d20 cannot show 21"),
        ("first red; jab head 0 slip 2", "cannot show 0"),
        ("first red; jab knee 2 slip 2", 'a target (head, body), but found "knee"'),
        ("first red; jab head 2", "blue's answer"),
        ("first red; hook head slip 2 check 4", "nobody could know"),
        ("first red; uppercut head 19 slip 1 count 4", "nobody could know"),
        ("first red; jab head 2 bonus 2 slip 2", "signed bonus"),
        ("round 2", "not round 2"),
        ("first red; round 2", "Round 1 is not over"),
        ("no-contest; first red", "already over"),
        ("first red; reposition power 3 footwork 3", "footwork, ring-iq"),
        ("first red; rounds: 3", "Headers go at the top"),
    ],
)
def test_a_wrong_line_is_refused_with_its_reason(lines, message):
    assert message in refusal(lines)


def test_case_spacing_and_synonyms_make_no_difference():
    loose = fought("FIRST   Red;; \tStraight HEAD 9  Parry 12 ; Reposition Ring IQ 3 footwork 4")
    assert loose.events == fought("first red; red cross head 9 block 12; blue reposition ring-iq 3 footwork 4").events


def test_ringbooks_dice_are_pinned_and_a_marked_die_that_the_seed_does_not_give_is_typed():
    own = int(sha256(b"1:1.1.act").hexdigest()[:16], 16) % 20 + 1
    assert face(1, "1.1.act", 20) == own
    for written, expected in (
        ("", (own, False)),
        (f"~{own}", (own, False)),
        (f"~{own % 20 + 1}", (own % 20 + 1, True)),
    ):
        die = dice_in(fought(f"first red; jab head {written} slip 2").events)[0]
        assert (die.face, die.typed) == expected


def test_ringbook_boxes_sensibly():
    def choice(seed=1, **terms):
        return tactics.choose(fought("first red", **terms).state, seed, {})

    assert choice(blue={"ring-iq": 18}).answer == "read"
    assert choice(blue={"defense": 20}, hurt={"blue": {"guard": 0}}).answer != "block"
    for area in ("head", "body"):
        assert {choice(seed, hurt={"blue": {area: 40}}).target for seed in range(20)} == {area}
    assert isinstance(choice(hurt={"red": {"stamina": 0}}), Recover)
    assert not isinstance(choice(hurt={"red": {"stamina": 1}}), Recover)


@given(legal_bouts())
def test_any_legal_bout_keeps_its_bounds_and_ends(fight):
    state = fight.with_events(()).state
    for event in fight.events:
        state = fight.game.evolve(state, event)
        assert state.round <= fight.opening.rounds
        assert state.sequence <= fight.opening.sequences
        for boxer in (state.red, state.blue):
            assert all(0 <= health <= 100 for health in (boxer.guard, boxer.body, boxer.head))
            assert 0 <= boxer.stamina <= boxer.max_stamina
            assert boxer.knockdowns <= 3
    assert state == fight.state
    deducted = any(isinstance(event, detail.PointsDeducted) for event in fight.events)
    assert all(0 <= min(card) <= max(card) <= 10 for card in fight.result.cards)
    assert deducted or all(max(card) == 10 and min(card) >= 7 for card in fight.result.cards)


@given(legal_bouts())
def test_export_then_record_gives_the_same_bout(fight):
    again = begin(fight.opening)
    transcript.play(again, transcript.read(transcript.write([], fight).splitlines()))
    assert again.events == fight.events


def test_a_seed_repeats_a_simulated_bout():
    one, same, other = (begin(opening(seed=seed)).play_out().events for seed in (5, 5, 6))
    assert one == same != other
