"""A regimen's sessions follow a correction, and the calendar trains no day twice."""

import shutil
from collections import Counter
from datetime import timedelta
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import League, Refusal, Stamp, audit_league, record_result, redo, train, undo
from campaign.careers import boxers, climb
from campaign.story.boxers import add_condition
from campaign.world.clock import advance
from tests.counts import examples
from tests.gm import GM, ROOT, impact


def sheet(gm, name="Ana"):
    shown = gm.sheet(name)
    return shown["scores"], shown["xp"]


def sessions(gm, name="Ana"):
    lines = gm.json("log --kind train --boxer", name)
    return [line for line in lines if line["status"] == "in force" and " trains " in line["summary"]]


@pytest.fixture
def right(trio, tmp_path):
    """A second copy of the league, in which to enter things right the first time."""
    return GM(shutil.copy(trio.path, tmp_path / "right.ringbook"))


def run(gm, *commands):
    return [gm.json(command) for command in commands][-1]


SPEED = "regimen set Ana speed --per-week 2"
HURT = "condition add Ana hurt --out --date 2030-01-14"


@pytest.mark.parametrize(
    ("mended", "as_meant"),
    [
        (
            (SPEED, "calendar advance 9w", "regimen set Ana conditioning --replaces 6"),
            ("regimen set Ana conditioning --per-week 2", "calendar advance 9w"),
        ),
        ((SPEED, "calendar advance 4w", "amend 6 --per-week 5"), (f"{SPEED[:-1]}5", "calendar advance 4w")),
        ((SPEED, "calendar advance 4w", "undo 6"), ("calendar advance 4w",)),
        ((SPEED, "undo 6", "calendar advance 4w", "redo 6"), (SPEED, "calendar advance 4w")),
        (("calendar advance 4w", f"{SPEED} --date 2030-01-07"), (SPEED, "calendar advance 4w")),
        ((SPEED, "calendar advance 6w", HURT), (SPEED, HURT, "calendar advance 6w")),
        (
            (SPEED, HURT, "calendar advance 6w", "amend 7 --until 2030-01-20"),
            (SPEED, f"{HURT} --until 2030-01-20", "calendar advance 6w"),
        ),
        (
            (SPEED, HURT, "calendar advance 6w", "condition end Ana hurt --date 2030-01-21"),
            (SPEED, f"{HURT} --until 2030-01-20", "calendar advance 6w"),
        ),
        ((SPEED, "calendar advance 6w", "boxer retire Ana --date 2030-01-12"), (SPEED, "calendar advance 1w")),
        ((SPEED, "calendar advance 6w", "regimen clear Ana --date 2030-01-12"), (SPEED, "calendar advance 1w")),
        ((SPEED, "calendar advance 2w", "amend 6 --per-week 5", "undo 7"), ()),
        (
            (SPEED, "calendar advance 2w", "undo", "regimen set Ana power --replaces 6", "redo 7"),
            ("regimen set Ana power --per-week 2", "calendar advance 2w"),
        ),
        (
            (SPEED, "calendar advance 4w", "calendar set 2030-01-05", "calendar advance 5w"),
            (SPEED, "calendar advance 5w"),
        ),
        (
            ("calendar set 2030-02-02", "calendar advance 1w", f"{SPEED} --date 2030-01-05"),
            (SPEED, "calendar advance 1w"),
        ),
    ],
)
def test_a_mended_league_has_the_sheet_of_one_that_was_entered_right(trio, right, mended, as_meant):
    run(trio, *mended)
    for command in as_meant:
        right.json(command)
    assert sheet(trio) == sheet(right)
    assert trio.json("audit")["errors"] == []


def test_the_impact_shows_it_and_one_undo_reverses_it_all(trio):
    run(trio, SPEED, "calendar advance 9w")
    before = sheet(trio)
    told = impact(trio.json("regimen set Ana conditioning --replaces 6"))
    assert "Ana: Conditioning 10 → 16" in told
    assert "Ana: the regimen's sessions follow: 12 taken back, 18 recorded" in told
    trio.json("undo")
    assert sheet(trio) == before


def test_nothing_else_sets_it_off_and_an_undo_brings_back_the_very_sessions(trio):
    run(trio, "regimen set Ana power:16 speed", "calendar advance 9w")
    recorded = sessions(trio)
    run(trio, "boxer adjust Ana --score power:+1 --date 2030-01-06", "condition add Ana cut --date 2030-01-06")
    assert sessions(trio) == recorded
    before = sheet(trio)
    run(trio, "amend 6 --per-week 3", "undo", "undo 6", "redo")
    assert sheet(trio) == before


def test_sessions_by_hand_stay(trio):
    run(trio, SPEED, "calendar advance 1w", "train Ana defense --date 2030-01-07", "amend 8 --ability footwork")
    run(trio, "undo 9", "regimen set Ana power --replaces 6")
    assert sorted(line["summary"] for line in sessions(trio)) == ["Ana trains Defense", "Ana trains Footwork"]


def test_an_injury_in_the_course_of_a_day_leaves_its_session(trio):
    run(trio, SPEED, "calendar advance 2d", "condition add Ana hurt --out", "calendar advance 1w")
    trio.json("regimen set Ana power --replaces 6")
    assert [(line["date"], line["summary"]) for line in sessions(trio)] == [("2030-01-07", "Ana trains Power")]


def test_a_bout_stands_on_the_sheets_that_it_had(trio):
    run(trio, SPEED, "calendar advance 4w", "bout sim Ana Bo --seed 1")
    fought = trio.json("bout show 1")
    trio.json("undo 6")
    assert trio.json("bout show 1") == fought
    assert "since been corrected" in trio.notes()[0]


def test_the_worlds_sessions_stay_with_a_note(trio):
    run(trio, "rules set world-training 2", "calendar advance 3w --world --seed 1")
    before = sheet(trio, "Bo")
    trio.json("condition add Bo flu --out --date 2030-01-06 --until 2030-01-19")
    assert sheet(trio, "Bo") == before
    assert trio.notes() == ["Bo trained 4 times while out (flu). That stands all the same."]


def test_the_world_trains_no_day_twice(trio):
    run(trio, SPEED, "calendar advance 4w --world --seed 1", "calendar set 2030-01-05", "calendar advance 6w --world")
    for name in ("Ana", "Bo", "Cy"):
        assert set(Counter(line["date"] for line in sessions(trio, name)).values()) == {1}


def test_a_setting_of_the_calendar_says_what_it_skips(trio):
    [warning] = run(trio, SPEED, "calendar set 2030-02-02")["warnings"]
    assert "skips 8 sessions" in warning
    assert "calendar advance" in warning


def test_in_a_stored_league_a_regimens_sessions_are_those_inside_an_advance():
    gm = GM(shutil.copy(ROOT / "tests" / "format" / "league-3.ringbook", "."))
    first, *_ = gm.json("log --kind regimen --boxer Nia")
    trained = len(sessions(gm, "Nia"))
    gm.json("regimen set Nia recovery --replaces", first["entry"])
    assert [line["summary"] for line in sessions(gm, "Nia")] == ["Nia trains Recovery"] * trained != []


def test_a_season_that_is_far_too_long_is_refused_with_how_far_would_fit(trio):
    run(trio, "rules set ladder on", "boxer generate --count 100 --seed 1")
    for command in ("calendar advance 5200w --world", "season sim --until 5200w"):
        assert "weeks would fit" in trio.refused(command)


# The same, at random.

NAMES = ("Ana", "Bo")
GOALS = ["power", "speed:17", "defense:13", "ring-iq:9", "recovery"]


def a_cause(chance, today):
    """Return a regimen, an injury or a retirement, with its date. Its kind comes first."""
    name, day = chance.choice(NAMES), today + timedelta(chance.randint(-20, 10))
    until, goals, per_week = day + timedelta(chance.randrange(20)), chance.sample(GOALS, 2), chance.randint(1, 7)
    label = f"injury {chance.random()}"
    writes = {
        "regimen": lambda draft: climb.set_regimen(draft, name, goals, per_week),
        "injury": lambda draft: add_condition(draft, name, label, out=True, until=until),
        "retirement": lambda draft: boxers.retire(draft, name),
    }
    [kind] = chance.choices(list(writes), (6, 4, 1))
    return kind, writes[kind], day - timedelta(day == today)  # one of today itself would come after today's session


def write(league, act, **stamp):
    with league.write(Stamp(**stamp)) as draft:
        act(draft)
    return draft.entry


def live_with_mistakes(league, chance):
    """Return the causes that stand at the end, by entry, and all else that happened, in order."""
    standing, undone, rest = {}, {}, []
    for _ in range(14):
        today, step = league.view().today, chance.choice(["advance", "advance", "new", "new", "mend", "undo", "redo"])
        kind, act, day = a_cause(chance, today)
        same_kind = [number for number, cause in standing.items() if cause[0] == kind and day != cause[3]]
        try:
            if step == "advance":
                span, name = f"{chance.randint(1, 15)}d", chance.choice(NAMES)
                rest += [partial(advance, step=span), partial(train, name=name, ability="footwork")]
                rest += [partial(record_result, red="Cy", blue="Di", winner="Cy")]
                for each in rest[-3:]:
                    write(league, each)
            elif step == "mend" and same_kind:
                write(league, act, date=day, replaces=(number := chance.choice(same_kind)))
                standing[number] = kind, act, day, standing[number][3]
            elif step == "undo" and standing:
                number = chance.choice(list(standing))
                write(league, partial(undo, entry=number))
                undone[number] = standing.pop(number)
            elif step == "redo" and undone:
                number = chance.choice(list(undone))
                write(league, partial(redo, entry=number))
                standing[number] = undone.pop(number)
            else:
                standing[write(league, act, date=day)] = kind, act, day, today
        except Refusal as refusal:
            assert "retired" in refusal.cause
    return standing, rest


@settings(max_examples=examples(90))
@given(chance=st.randoms(use_true_random=True))
def test_after_random_corrections_the_sheets_are_those_of_a_league_entered_right(trio_file, tmp_path_factory, chance):
    folder = tmp_path_factory.mktemp("leagues")
    GM(shutil.copy(trio_file, folder / "mended")).add("Di")
    shutil.copy(folder / "mended", folder / "right")
    with League.open(folder / "mended") as mended, League.open(folder / "right") as right:
        standing, rest = live_with_mistakes(mended, chance)
        for _, (_, act, day, _) in sorted(standing.items(), key=lambda each: (each[1][2], each[0])):
            try:
                write(right, act, date=day)
            except Refusal as refusal:
                assert "already retired" in refusal.cause
        for act in rest:
            write(right, act)
        sheets = [[(each.scores, each.xp) for each in league.book().boxers.values()] for league in (mended, right)]
        assert sheets[0] == sheets[1]
        assert audit_league(mended)["errors"] == []
