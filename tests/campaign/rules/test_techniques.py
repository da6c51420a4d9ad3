"""Techniques: what they do in the ring, and how a league defines and teaches them."""

import re
from pathlib import Path

import pytest

from campaign.games.ring.definitions import parse_definition
from campaign.games.words import Words
from events.refusal import Refusal
from tests.bouts import fought
from tests.gm import DEE, MAYA, YUKI

CORNERS = f"red: {MAYA}\nblue: {DEE}\n"
KNOWN = [
    parse_definition(Words(text))
    for text in (
        '"Liver" punch hook speed stamina 3 health 11 accuracy -1 cost 2 uses 1',
        '"Flick" punch jab speed stamina 5 health 1',
        '"Taunt" contest ring-iq defense opponent -2 footwork round cost 3',
        '"Set up" contest speed speed self +3 all next',
    )
]


def used(lines):
    return fought(f"first red; {lines}", knowing=(KNOWN, ()), red={"speed": 14}).state


@pytest.fixture
def taught(gm):
    """Entry 7 creates Liver shot, and in 8 Maya learns it."""
    gm.json("technique create", "Liver shot", "--punch hook --health 20 --accuracy -1 --uses 2")
    gm.json("technique learn", MAYA, "liver SHOT")
    return gm


def listed(gm, name="Liver shot"):
    return next(each for each in gm.json("technique list") if each["name"] == name)


def test_a_special_punch_has_its_own_numbers_and_is_paid_for_win_or_lose():
    ring = used('technique "liver" body 14 slip 10')
    assert (ring.red.stamina, ring.red.points, ring.blue.stamina, ring.blue.body) == (4, 2, 3, 89)
    ring = used('technique "Liver" body 9 block 10')
    assert (ring.red.stamina, ring.blue.guard) == (4, 94)


def test_a_special_punch_floors_as_its_kind_does():
    assert used('technique "Liver" head 19 slip 2 check 1 count 20').blue.knockdowns == 1
    with pytest.raises(Refusal, match="a jab cannot"):
        used('technique "Flick" head 19 slip 2 check 1')


def test_a_contest_gives_its_effect_only_on_a_win():
    won, tied = used('technique "Taunt" 11 10'), used('technique "Taunt" ring-iq 10 defense 10')
    assert ([effect.amount for effect in won.blue.effects], won.red.effects, won.red.stamina) == ([-2], (), 3)
    assert (tied.blue.effects, tied.red.stamina) == ((), 3)
    assert used('technique "Set up" 15 2; recover; cross head 12 slip 10').blue.head == 94


def test_an_unlearned_technique_takes_the_action_and_does_nothing():
    ring = used('recover; technique "Taunt" ring-iq 20 defense 1; technique "Feint"')
    assert (ring.sequence, ring.blue.stamina, ring.red.effects, ring.blue.effects) == (3, 6, (), ())


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ('technique "Liver" body 2 slip 9; recover; technique "Liver" body 2 slip 9', "one use is spent"),
        ('hurt red stamina 4; technique "Taunt"', "3 Stamina"),
        ('technique "Liver"', "needs a target"),
        ('technique "Taunt" head 3 slip 3', "is no punch"),
        ('technique "Taunt" power 3 power 3', "ring-iq against defense"),
        ('recover; technique "Liver" body 2 slip 9', 'Blue has not learned "Liver"'),
        ('technique "Other" 12 3', 'Red has not learned "Other"'),
    ],
)
def test_a_misused_technique_is_refused(lines, named):
    with pytest.raises(Refusal, match=re.escape(named)):
        used(lines)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("x", "either a punch or a contest"),
        ("x --punch jab --contest power", "either a punch or a contest"),
        ("x --punch slap", '"slap"'),
        ("x --punch jab --health 0", "from 1 to 100, not 0"),
        ("x --punch jab --accuracy -21", "not -21"),
        ("x --punch jab --uses 0", "uses must be"),
        ("x --punch jab --cost -1", "cost must be"),
        ("x --punch jab --effect 2", "--effect means nothing"),
        ("x --contest power", "needs an effect"),
        ("x --contest power --effect 1 --to luck", '"luck"'),
        ("'a\"b' --punch jab", "quotation mark"),
        ("FEINT --punch jab", "already a technique"),
    ],
)
def test_a_bad_definition_is_refused(empty, options, named):
    assert named in empty.refused(f"technique create {options}")


def test_a_header_defines_a_technique_once(gm):
    header = 'technique: red "Flick" punch jab speed stamina 1 health 9\n'
    assert "line 4" in gm.refused("bout record -", input=f"{CORNERS}{header * 2}cards")
    gm.json("bout record -", input=f'{CORNERS}{header}first red\ntechnique "Flick" head 15 slip 10\ncards')
    assert gm.json("bout show 1")["corners"]["blue"]["head"] == 91
    assert gm.sheet(MAYA)["techniques"] == []


def test_learning_forgetting_and_undoing(taught):
    assert {"Feint", "Combination", "Force the guard"} < {each["name"] for each in taught.json("technique list")}
    assert (taught.sheet(MAYA)["techniques"], listed(taught)["learned_by"]) == (["Liver shot"], [MAYA])
    assert "already knows" in taught.refused("technique learn", MAYA, "Liver shot")
    assert "has not learned" in taught.refused("technique forget", DEE, "Liver shot")
    assert "no longer knows" in taught.text("technique forget", MAYA, "Liver shot")
    taught.json("undo")
    assert "Liver shot" in taught.text("boxer show", MAYA)
    assert "--cascade" in taught.refused("undo 7")
    taught.json("undo 7 --cascade")
    assert taught.sheet(MAYA)["techniques"] == []
    assert taught.notes() == []


def test_a_bout_has_what_was_known_on_its_date(taught):
    taught.json("technique learn", DEE, "Liver shot", "--date 2024-02-01")
    lines = f'{CORNERS}first blue\ntechnique "Liver shot" body 2 slip 19\ncards'
    assert "has not learned" in taught.refused("bout record - --date 2024-01-31", input=lines)
    taught.json("bout record - --date 2024-02-01", input=lines)


def test_a_merged_boxer_knows_what_either_did(taught):
    taught.json("technique learn", MAYA, "feint")
    taught.json("technique learn", YUKI, "feint")
    taught.json("boxer merge", MAYA, YUKI)
    assert taught.sheet(YUKI)["techniques"] == ["Liver shot", "Feint"]


def test_a_bout_keeps_its_techniques_when_they_are_changed_or_forgotten(taught, monkeypatch):
    shot = 'technique "Liver shot" body 14 slip 10\n'
    taught.json("bout record -", input=f"{CORNERS}first red\n{shot}cards")
    taught.text("bout play", MAYA, DEE, input="first red\n")
    taught.json("technique create", "Liver shot", "--contest power --effect 1 --replaces 7")
    taught.json("technique forget", MAYA, "Liver shot")
    taught.text("bout play --resume 2", input=f"{shot}cards\n")
    monkeypatch.setenv("EDITOR", "sed -i '$a#mended'")
    assert "replacing" in taught.text("bout edit 1")
    taught.json("bout record -", input=taught.text("bout export 1"))
    assert [taught.json("bout show", n)["corners"]["blue"]["body"] for n in (1, 2, 3)] == [80] * 3
    assert taught.notes() == []


def test_an_old_bouts_technique_stays_unlearned_in_its_export(gm):
    gm.json("bout record -", input=f'{CORNERS}first red\ntechnique "feint" power 20 speed 1\ncards')
    gm.json("technique learn", MAYA, "feint")
    gm.json("bout record -", input=gm.text("bout export 1"))
    assert gm.text("bout export 2") == gm.text("bout export 1")


def test_hidden_sheets_give_away_only_the_techniques_that_were_used(taught):
    taught.json("technique create Secret --punch jab")
    taught.json("technique create Secret --punch cross --replaces 9")
    for verb in ("learn", "forget"):
        taught.json("technique", verb, MAYA, "Secret")
        taught.json("undo")
        taught.json("redo")
    taught.json("technique learn", MAYA, "Secret")
    taught.json("bout record -", input=f'{CORNERS}first red\ntechnique "Liver shot" body 14 slip 10\ncards')
    taught.json("publish site --hide sheets")
    assert not [path for path in Path("site").rglob("*.*") if "Secret" in path.read_text("utf-8")]
    page = Path("site/bouts/1.html").read_text("utf-8")
    assert "Liver shot" in page
    assert "+2 Power" not in page
