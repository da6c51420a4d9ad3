"""The GM's rulings in the ring. Every score is 10, so a total is the die and whatever was ruled."""

import json
import re
from pathlib import Path

import pytest

from campaign.games.ring.legal import settled
from campaign.games.rulebooks import begin
from events.detail import DieRolled
from events.refusal import Refusal
from events.values import BLUE, RED, Method
from tests.bouts import fought, opening
from tests.campaign.audit.test_audit import change, cover_up, errors, event
from tests.gm import DEE, EXAMPLES, MAYA

RULINGS = EXAMPLES / "rulings"
RESULTS = json.loads((RULINGS / "results.json").read_text())
CORNERS = f"red: {MAYA}\nblue: {DEE}\n"
EVERY_RULING = """initiative advantage 14 3 9
deduct blue 1 "low blow"
hurt blue body 10 "a fall"
heal blue body 4
effect blue "cut eye" -1 speed,ring-iq bout
red jab head disadvantage 15 7 read 2
down blue count 14 "a push"
clear blue "cut eye"
bell
deduct red 2
towel blue
"""


def totals(fight):
    return [each.total for each in fight.events if isinstance(each, DieRolled)]


@pytest.mark.parametrize("name", RESULTS)
def test_each_example_gives_its_result_recorded_exported_and_live(gm, name):
    for key, value in RESULTS[name]["rules set first"].items():
        gm.json("rules set", key, value)
    gm.json("bout record", RULINGS / name, "--seed 1")
    gm.json("bout record -", input=(export := gm.text("bout export 1")))
    gm.text("bout play --seed 1", input=(RULINGS / name).read_text("utf-8"))
    for number in (1, 2, 3):
        assert RESULTS[name]["bout show"].items() <= gm.json("bout show", number).items()
        assert gm.text("bout export", number) == export
    assert gm.notes() == []


@pytest.mark.parametrize(
    "ruling",
    ["deduct red 1", "hurt red stamina 9", "heal red head 1", "down red count 20", 'effect red "x" +1 all bout'],
)
def test_a_ruling_takes_no_sequence_and_spends_no_lost_action(ruling):
    ring = fought(f"first blue; down blue count 20; {ruling}; stop red").state
    assert (ring.sequence, ring.turn, ring.blue.action_lost) == (0, BLUE, True)


@pytest.mark.parametrize(
    ("lines", "cards"),
    [
        ("first red; deduct red 1; bell", [(9, 10)]),
        ("first red; jab head 12 slip 10; deduct red 1; deduct red 1; bell; first red; bell", [(8, 9), (10, 10)]),
        ("first red; deduct blue 99; bell", [(10, 0)]),
        ("first red; bell; deduct blue 2; first red; bell; deduct red 11", [(10, 8), (0, 10)]),
        ("first red; down blue count 10; bell", [(10, 8)]),
        ("first red; hurt blue head 60; bell", [(10, 10)]),
    ],
)
def test_the_cards(lines, cards):
    assert list(fought(lines).state.cards) == cards


def test_a_track_moves_within_its_bounds_and_brings_no_check():
    fight = fought("first red; hurt blue stamina 50; hurt blue guard 500; hurt red body 9; heal red body 50")
    assert (fight.state.blue.stamina, fight.state.blue.guard, fight.state.red.body) == (0, 0, 100)
    assert not totals(fight)
    assert not fight.verdict


@pytest.mark.parametrize(
    ("lines", "method", "winner"),
    [
        ("first red; hurt blue head 100", Method.KO, RED),
        ("first red; bell; hurt red body 100", Method.TKO, BLUE),
        ("first red; down blue count 9", Method.KO, RED),
        ("first red; down blue count 10; down blue count 10; down blue", Method.TKO, RED),
        ("first red; towel red", Method.TKO, BLUE),
        ("cards", Method.DRAW, None),
        ("first red; jab head 19 slip 2; cards", Method.DRAW, None),
        ("first red; jab head 12 slip 10; bell; first red; down red count 10; cards", Method.DECISION, RED),
        ("first red; bell; deduct red 1; cards", Method.DECISION, BLUE),
    ],
)
def test_endings(lines, method, winner):
    verdict = fought(lines).verdict
    assert (verdict.method, verdict.winner) == (method, winner)


def test_lost_actions_do_not_add_up():
    ring = fought("first blue; down blue count 10; down blue count 10; red recover; blue recover").state
    assert (ring.sequence, ring.blue.knockdowns) == (3, 2)


def test_both_boxers_can_have_lost_an_action():
    both = "first red; down red count 10; down blue count 10"
    fight = begin(opening())
    for line in both.split("; "):
        fight.play_words(line)
    ring = settled(fight.state)
    assert (ring.turn, ring.sequence) == (RED, 2)
    assert fought(f"{both}; blue skip; red recover").state.sequence == 3
    for line in ("round 2", "first blue", "corner red power"):
        assert len(fought(f"{both}; {line}", sequences=2).state.cards) == 1
    assert fought(both, sequences=2, rounds=1).verdict.method is Method.DRAW


def test_fixing_two_knockdowns_away_takes_both_lost_actions_with_them(gm):
    lines = "first red\ndown red count 20\ndown blue count 20\nrecover\nfix 2 # no\nfix 3 # nor that\n"
    gm.text("bout play", MAYA, DEE, input=lines)
    assert gm.text("bout export 1").endswith("# nor that\nred recover\n")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('effect red "a" +2 speed bout; initiative 9 5; jab head 5 slip 9; bell; initiative 9 5', [11, 5, 7, 9, 11, 5]),
        ('effect red "a" +2 speed next; initiative 9 5; jab head 5 slip 9', [11, 5, 5, 9]),
        ('effect red "a" +2 power next; initiative 9 5; hook head 5 slip 9', [9, 5, 7, 9]),
        ('first red; effect red "a" +2 all round; bell; initiative 9 5', [9, 5]),
        ('first red; bell; effect red "a" +2 all round; initiative 9 5; bell; initiative 9 5', [11, 5, 9, 5]),
        ('effect red "a" +2 all bout; effect red "b" -5 all bout; initiative 9 5', [6, 5]),
        ('effect red "a" +2 all bout; effect red "A" -1 all bout; initiative 9 5', [8, 5]),
        ('effect red "bonus" +2 all bout; initiative 9 bonus +1 5', [12, 5]),
        ('effect red "a" +2 all bout; clear red "A"; initiative 9 5', [9, 5]),
        (
            'first red; effect blue "a" +3 conditioning bout; uppercut head 19 slip 2 check 1 count 7',
            [19, 2, 4, 10],
        ),
        ("initiative advantage 3 14 disadvantage 3 14 bonus +1", [14, 4]),
    ],
)
def test_what_is_added_to_a_roll(lines, expected):
    assert totals(fought(lines)) == expected


def test_the_die_that_counts_is_the_natural_one():
    assert fought("first red; jab head disadvantage 20 1 bonus +30 slip 2").state.blue.head == 100
    assert fought("first red; jab head advantage 1 20 slip 14").state.blue.head == 95


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("deduct red 1", "no card to deduct from"),
        ("first red; deduct red 0", "deduction must be from 1 to 99, not 0"),
        ("first red; deduct red 1 low blow", 'a reason in quotes, such as "low blow"'),
        ("hurt red chin 1", '"chin"'),
        ("heal red head 1000", "from 1 to 999, not 1000"),
        ("first red; bell; down red", "between rounds"),
        ("first red; down red count 10; down red count 10; down red count 10", "No count is due"),
        ('effect red "a" +0 all bout', "effect of 0"),
        ('effect red "a" +1 luck bout', '"luck"'),
        ('effect red "a" +1 all ever', '"ever"'),
        ('clear red "cut"', 'no effect "cut"'),
        ("towel red; cards", "already over"),
        ("first red; jab head advantage 3 21 slip 2", "cannot show 21"),
        ("first red; hook head advantage 19 slip 2 check 3", "left out"),
    ],
)
def test_an_illegal_ruling_is_refused_by_name_and_line(lines, named):
    with pytest.raises(Refusal, match=re.escape(named)) as refused:
        fought(lines)
    assert refused.value.line == lines.count(";") + 1


def test_both_replays_show_each_ruling_as_the_gms(gm):
    gm.json("bout record -", input=CORNERS + EVERY_RULING)
    gm.json("publish site")
    printed, page = gm.text("bout replay 1"), Path("site/bouts/1.html").read_text("utf-8").replace("&#39;", "'")
    for replay in (printed, page):
        assert replay.count("GM's ruling") >= 8
        for words in ("(low blow)", "(a push)", "corner retirement"):
            assert words in replay
    assert "GM's advantage: 14 and 3" in printed
    assert "now 8-7" in printed
    assert '<b class="d20">14</b> <s class="d20">3</s>' in " ".join(page.split())
    assert "now Maya Torres 8, Dee Okafor 7" in page


def test_an_edit_keeps_every_ruling(gm, monkeypatch):
    gm.json("bout record -", input=CORNERS + EVERY_RULING)
    before = gm.text("bout export 1")
    monkeypatch.setenv("EDITOR", "sed -i s/towel.blue/cards/")
    gm.text("bout edit 1")
    assert gm.text("bout export 1") == before.replace("towel blue", "cards")
    assert gm.json("bout show 1")["method"] == "decision"
    assert gm.notes() == []


@pytest.mark.parametrize(
    ("kind", "like", "forged"),
    [
        ("points-deducted", "%blue%", {"points": 2}),
        ("points-deducted", "%red%", {"points": 1}),
        ("track-moved", "%fall%", {"by": -2}),
        ("track-moved", '%"by":4%', {"by": 0}),
        ("effect-ruled", "%", {"on": "red"}),
        ("effect-cleared", "%", {"label": "other"}),
        ("knockdown-ruled", "%", {"on": "red"}),
        ("towel-thrown", "%", {"who": "red"}),
        ("die-rolled", "%disadvantage%", {"face": 15}),
    ],
)
def test_audit_catches_a_forged_ruling_though_the_chain_is_mended(gm, kind, like, forged):
    entry = gm.json("bout record -", input=CORNERS + EVERY_RULING)["entry"]
    for (trigger,) in gm.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        gm.sql(f"DROP TRIGGER {trigger}")
    change(gm, event(gm, entry, kind, like), lambda data: data.update(forged))
    cover_up(gm)
    assert [error["bout"] for error in errors(gm)] == [1]
