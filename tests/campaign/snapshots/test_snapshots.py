"""Snapshots never change an answer, whatever is corrected and whatever is done to them."""

import json
import shutil
from datetime import date, timedelta
from functools import partial

import pytest

from campaign import League, View, snapshots
from campaign.snapshots.snapshot import BOOK, RATED, WORKINGS, Snapshot
from campaign.snapshots.storage import older, save
from tests.campaign.from_nothing import check_against_a_fold_from_nothing, check_view
from tests.gm import DEE, EXAMPLES, GM, MAYA, ROOT, SEAN, YUKI

TODAY, EDGE = date(2024, 6, 1), date(2024, 5, 1)  # the checkpoint holds all that is dated before the edge
DAYS = {"long before": date(2024, 2, 1), "just before": EDGE - timedelta(1), "at": EDGE, "after": date(2024, 5, 20)}
MAYAS_ENTRY, TWINS_ENTRY, BELTS_ENTRY = 4, 8, 9
BOUTS = {when: number for number, when in enumerate(DAYS, 1)}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Maya beats Dee for the belt on each of the days, and a hundred sessions of long ago make the past heavy."""
    gm = GM.founding(tmp_path_factory.mktemp("checkpoint") / "league.ringbook")
    gm.json("calendar set 2024-01-01")
    gm.json("import boxers", EXAMPLES / "boxers.csv")
    assert (gm.sheet(MAYA)["id"], gm.add("Twin"), gm.belt()) == (MAYAS_ENTRY, TWINS_ENTRY, BELTS_ENTRY)
    gm.json("calendar set", TODAY)
    plans = [f"{name}:power,speed,footwork,defense,recovery" for name in (MAYA, DEE, SEAN, YUKI)]
    gm.json("camp", *plans, "--times 5 --date 2024-01-02")
    for day in DAYS.values():
        gm.win(MAYA, DEE, "--title Belt --date", day)
        gm.json("train Twin power --date", day)
    gm.win(SEAN, YUKI)
    gm.json("rebuild")
    assert bounds(gm).day == EDGE
    return gm.path


@pytest.fixture
def gm(original, tmp_path):
    return GM(shutil.copy(original, tmp_path))


def bounds(gm):
    with League.open(gm.path) as league:
        return older(league.log).bounds


def check(gm):
    with League.open(gm.path) as league:
        check_against_a_fold_from_nothing(league)
    assert gm.json("audit")["errors"] == []


def answers(gm):
    return [gm.text(*question, "--json") for question in (["explain", MAYA], ["records"], ["boxer list"])]


def without_cache_or_checkpoint(gm):
    bare = GM(shutil.copy(gm.path, "bare.ringbook"))
    bare.sql("DROP TABLE IF EXISTS cache")
    bare.sql("DROP TABLE IF EXISTS checkpoint")
    return bare


def fold_barely(monkeypatch):
    monkeypatch.setattr(snapshots, "source_for", lambda log: partial(snapshots.Books, log))


def correct(gm, kind, when):
    """The reports of its writes."""
    day, bout = DAYS[when], f"b{BOUTS[when]}"
    match kind:
        case "undo":
            return [gm.json("undo", bout)]
        case "redo":
            return [gm.json("undo", bout), gm.json("redo")]
        case "replace":
            return [gm.win(DEE, MAYA, "--title Belt --replaces", bout)]
        case "undo a replacement":
            return [gm.win(DEE, MAYA, "--title Belt --replaces", bout), gm.json("undo")]
        case "move to today":
            return [gm.win(MAYA, DEE, "--replaces", bout, "--date", TODAY)]
        case "move from today":
            return [gm.win(SEAN, YUKI, "--replaces b5 --date", day)]
        case "back-date":
            return [gm.win(YUKI, MAYA, "--date", day)]
        case "put before":
            return [gm.json("title award Belt", DEE, "--before", bout)]
        case "rule":
            return [gm.json("rules set elo-k 10 --date", day), gm.json("rules set xp-per-rise 2 --date", day)]
        case "overturn":
            return [gm.json("bout overturn", bout, "--no-contest"), gm.json("undo"), gm.json("redo")]
        case "tournament":
            made = gm.json("tournament create Cup --kind knockout", SEAN, YUKI, "Twin", "--date", day)
            return [made, gm.json("tournament sim Cup --seed 1 --date", day), gm.json("undo")]
        case "live bout":
            gm.run("bout play", SEAN, DEE, "--seed 1 --date", day, input="first red\n")
            return [gm.json("train", SEAN, "ring-iq"), gm.text("bout play --resume 6", input="stop blue\n")]


KINDS = [
    *("undo", "redo", "replace", "undo a replacement", "move to today", "move from today", "back-date", "put before"),
    *("rule", "overturn", "tournament", "live bout"),
]


@pytest.mark.parametrize("when", DAYS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_correction_gives_what_a_bare_fold_does(gm, kind, when, monkeypatch):
    bare = without_cache_or_checkpoint(gm)
    reports = correct(gm, kind, when)
    check(gm)
    fold_barely(monkeypatch)
    assert reports == correct(bare, kind, when)


@pytest.mark.parametrize(
    "command",
    [
        ("boxer rename", MAYA, "Maya Quinn"),
        ("boxer merge Twin", YUKI),
        ("boxer merge", DEE, "Twin"),
        ("boxer edit", MAYA, "--rival Twin"),
        ("boxer generate --count 2 --experience pro --seed 1",),
        ("title create Plate --division welterweight",),
        ("title create Strap --division welterweight --replaces", BELTS_ENTRY),
        ("undo --cascade", TWINS_ENTRY),
        ("calendar set 2024-03-01",),
        ("calendar set 2025-01-01",),
        ("season sim --bouts 12 --seed 1",),
    ],
    ids=lambda command: command[0],
)
def test_a_change_to_what_exists_reaches_what_the_checkpoint_holds_and_so_do_its_undo_and_redo(gm, command):
    gm.json("rules set xp-per-rise 2 --date 2024-03-01")  # which a boxer who is added later must not feel
    there_and_back = [("redo",), command] if command[0].startswith("undo") else [("undo",), ("redo",)]
    for words in (command, *there_and_back, ("undo b4",)):
        gm.json(*words)
        check(gm)


def test_every_moment_of_the_past_is_what_a_fold_from_nothing_gives(gm):
    first = bounds(gm).known
    for kind in ("replace", "rule", "overturn", "live bout"):
        correct(gm, kind, "after")
    gm.json("undo b3")
    with League.open(gm.path) as league:
        for known in range(first - 2, league.log.head().number + 1):
            for day in (None, *DAYS.values(), TODAY):
                check_view(View(league.log, day, known))
    assert bounds(gm).known == first


def test_long_work_and_every_question_give_the_same_with_a_bare_fold(gm, monkeypatch):
    def year(gm):
        gm.json("journal add Later. --date 2024-08-01")
        gm.json("boxer generate --count 6 --division welterweight --experience pro --seed 1")
        gm.json("card create Gala --on 2024-06-08")
        commands = ("card fill Gala", "card run Gala --seed 1", "season sim --until 2024-12-01 --turnover --seed 1")
        return [*map(gm.json, commands), *answers(gm), gm.json("rankings --as-of 2024-05-25")]

    bare = without_cache_or_checkpoint(gm)
    told = year(gm)
    fold_barely(monkeypatch)
    assert year(bare) == told


def test_the_older_snapshot_follows_the_calendar_a_week_at_a_time(gm):
    days = []
    for _ in range(5):
        gm.json("calendar advance 3d")
        gm.win(SEAN, YUKI)
        days.append((bounds(gm).day - EDGE).days)
    assert days == [0, 0, 9, 9, 9]
    check(gm)


def test_a_live_bout_that_the_checkpoint_has_passed_still_counts_once_it_is_finished(gm):
    gm.run("bout play", YUKI, DEE, "--seed 1", input="first red\n")
    gm.json("calendar advance 60d")
    gm.win(MAYA, SEAN)
    assert bounds(gm).day > TODAY
    gm.text("bout play --resume 6", input="stop blue\n")
    assert gm.record(YUKI) == "1-1-0"
    check(gm)


@pytest.mark.parametrize("kind", ["undo", "replace", "back-date", "overturn"])
@pytest.mark.parametrize("when", ["just before", "after"])
def test_one_that_a_writer_left_behind_is_used_only_if_it_still_stands(gm, kind, when):
    """As one that knows of no checkpoint would."""
    gm.sql("CREATE TABLE kept AS SELECT * FROM checkpoint")
    correct(gm, kind, when)
    for statement in ("DROP TABLE checkpoint", "ALTER TABLE kept RENAME TO checkpoint", "DROP TABLE cache"):
        gm.sql(statement)
    assert answers(gm) == answers(without_cache_or_checkpoint(gm))
    assert gm.json("audit")["errors"] == []
    gm.json("train", MAYA, "ring-iq")
    check(gm)


ALTERED = [
    "UPDATE checkpoint SET data = replace(data, 'Maya', 'Maia') WHERE part = 'book'",
    "UPDATE checkpoint SET data = replace(data, '2024-05-01', '2024-05-25') WHERE part = 'bounds'",
    "UPDATE checkpoint SET data = 'x' WHERE part = 'bounds'",
    "UPDATE checkpoint SET data = '' WHERE part = 'rated'",
    f"UPDATE checkpoint SET data = replace(data, 'starts', 'stops') WHERE part = '{WORKINGS}'",
    f"UPDATE checkpoint SET (data, checksum) = (SELECT data, checksum FROM checkpoint WHERE part = 'rated') "
    f"WHERE part = '{WORKINGS}'",
    "UPDATE checkpoint SET data = x'ff00' WHERE part = 'book'",
    "UPDATE checkpoint SET head = 'other'",
    "DELETE FROM checkpoint WHERE part = 'book'",
]
ABSENT = [
    ["DROP TABLE checkpoint"],
    ["UPDATE checkpoint SET fold = fold + 1, data = replace(data, 'Maya', 'Maia')"],
    ["DROP TABLE checkpoint", "CREATE TABLE checkpoint (other)", "INSERT INTO checkpoint VALUES (1)"],
    ["DROP TABLE checkpoint", "CREATE VIEW checkpoint AS SELECT 1"],
]
WRONG = "The checkpoint differs from a fold of the log. `ringbook rebuild` mends it."


def errors(gm):
    return [error["message"] for error in json.loads(gm.run("audit --json").stdout)["errors"]]


@pytest.mark.parametrize("statement", ALTERED)
def test_one_that_is_altered_is_ignored_reported_and_mended(gm, statement):
    bare = without_cache_or_checkpoint(gm)
    gm.sql(statement)
    assert answers(gm) == answers(bare)
    assert errors(gm) == [WRONG]
    assert gm.json("undo b4 --dry-run") == bare.json("undo b4 --dry-run")
    assert gm.json("rebuild")["changed"]
    assert not gm.json("rebuild")["changed"]
    check(gm)


@pytest.mark.parametrize("statement", ALTERED)
def test_one_that_is_altered_is_not_carried_forward(gm, statement):
    gm.sql(statement)
    gm.json("calendar advance 20d")
    gm.win(SEAN, YUKI)
    check(gm)


@pytest.mark.parametrize("statements", ABSENT)
def test_one_that_is_missing_or_of_another_version_is_no_error_and_the_next_write_makes_one(gm, statements):
    before = answers(gm)
    for statement in statements:
        gm.sql(statement)
    assert answers(gm) == before
    assert errors(gm) == []
    gm.json("train", MAYA, "ring-iq")
    assert bounds(gm).day == EDGE
    check(gm)


def test_one_from_a_copy_that_went_another_way_is_ignored_and_reported(gm):
    copy = GM(shutil.copy(gm.path, "copy.ringbook"))
    copy.json("undo b1")
    gm.json("undo b2")
    gm.sql("DELETE FROM checkpoint")
    for row in copy.sql("SELECT * FROM checkpoint"):
        gm.sql("INSERT INTO checkpoint VALUES (?, ?, ?, ?, ?)", *row)
    assert answers(gm) == answers(without_cache_or_checkpoint(gm))
    assert errors(gm) == [WRONG]


@pytest.mark.parametrize(
    ("part", "old", "new", "claims"),
    [
        (BOOK, "Maya", "Maia", {}),
        (RATED, '"W"', '"L"', {}),
        (WORKINGS, "starts", "stops", {}),
        (BOOK, "", "", {"day": TODAY}),
        (BOOK, "", "", {"slot": 3}),
        (BOOK, "", "", {"overturned": (1,)}),
        (BOOK, "", "", {"merged": (MAYAS_ENTRY,)}),
    ],
)
def test_one_that_is_forged_with_good_checksums_is_found_by_the_audit(gm, part, old, new, claims):
    old, new = old.encode(), new.encode()
    with League.open(gm.path) as league, league.log.writing():
        view, true = league.view(), older(league.log)
        assert old in true.read(part)
        forged = Snapshot(
            true.bounds._replace(**claims),
            lambda each: true.read(each).replace(old, new) if each == part else true.read(each),
        )
        save(league.log, view.last_fact, view.book, forged)
    assert errors(gm) == [WRONG]
    gm.json("rebuild")
    check(gm)


def test_a_view_outlives_the_checkpoint_that_it_began_with(gm):
    with League.open(gm.path) as league:
        view = league.view()
        view.entry(1)
        gm.json("undo b1")
        check_view(view)


@pytest.mark.parametrize("has_one", [True, False])
def test_a_read_only_league_answers_and_tries_corrections_and_stays_as_it_is(gm, has_one):
    expected = answers(gm), gm.json("undo b4 --dry-run"), gm.json("undo b1 --dry-run")
    if not has_one:
        gm.sql("DROP TABLE checkpoint")
    content = gm.path.read_bytes()
    gm.path.chmod(0o444)
    assert (answers(gm), gm.json("undo b4 --dry-run"), gm.json("undo b1 --dry-run")) == expected
    assert "read-only" in gm.refused("undo b4")
    assert gm.path.read_bytes() == content


def test_a_league_from_release_1_0_gains_one_with_its_first_write():
    gm = GM(shutil.copy(ROOT / "tests" / "format" / "league-1.ringbook", "."))
    before = answers(gm)
    assert gm.sql("SELECT name FROM sqlite_master WHERE name = 'checkpoint'") == []
    gm.json("undo b1")
    check(gm)
    gm.json("redo")
    check(gm)
    assert answers(gm) == before
    assert bounds(gm).day > date.min
