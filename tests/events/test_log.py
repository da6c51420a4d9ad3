"""The file: append-only, all or nothing, and plain about what is wrong with it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from campaign import League, Refusal, Stamp, train
from tests.gm import DEE, GM, MAYA


@pytest.mark.parametrize("table", ["entries", "events"])
@pytest.mark.parametrize(
    "statement",
    ["DELETE FROM {0}", "UPDATE {0} SET rowid = rowid", "INSERT OR REPLACE INTO {0} SELECT * FROM {0} LIMIT 1"],
)
def test_the_triggers_refuse_every_change(gm, table, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        gm.sql(statement.format(table))


def test_a_league_is_one_marked_file_in_which_every_die_is_a_row(gm):
    gm.json("bout sim", MAYA, DEE)
    assert [path.name for path in Path().iterdir()] == ["league.ringbook"]
    assert [gm.sql(f"PRAGMA {name}")[0][0] for name in ("application_id", "user_version", "journal_mode")] == [
        0x52494E47,
        1,
        "delete",
    ]
    faces = gm.sql("SELECT json_extract(data, '$.face') FROM events WHERE type = 'die-rolled'")
    assert len(faces) == gm.text("bout export 1").count("~")


def test_a_write_that_fails_half_way_leaves_nothing(gm):
    before = gm.path.read_bytes()
    with League.open(gm.path) as league, pytest.raises(Refusal), league.write() as draft:
        train(draft, MAYA, "power")
        train(draft, "Nobody", "power")
    assert gm.path.read_bytes() == before


def test_long_work_is_done_again_when_another_writer_gets_in_first(gm):
    seen = []

    def work(draft):
        seen.append(draft.book.find_boxer(MAYA).xp["power"])
        if len(seen) == 1:
            gm.json("train", MAYA, "power")
        train(draft, MAYA, "power")

    with League.open(gm.path) as league:
        league.write_unlocked(Stamp(), work)
    assert (seen, gm.sheet(MAYA)["xp"]["power"]) == ([0, 1], 2)


def test_nothing_is_overwritten_and_a_typo_creates_nothing(gm):
    for command in ("init", "demo"):
        assert "already exists" in gm.refused(command)
    assert "no league at" in GM("typo.ringbook").refused("boxer list")
    assert "Cannot create" in GM("no/such/folder").refused("init")
    assert GM("dry.ringbook").json("init --dry-run")["dry_run"]
    assert [path.name for path in Path().iterdir()] == ["league.ringbook"]


@pytest.mark.parametrize("name", ["my league.ringbook", "what?mode=ro", "no#1", "100%20sure", "liga ñ/é"])
def test_any_path_just_works(name):
    Path(name).parent.mkdir(exist_ok=True)
    gm = GM.founding(name)
    gm.add("Ada")
    gm.json("backup", f"{name}?copy")
    assert GM(f"{name}?copy").sheet("Ada") == gm.sheet("Ada")
    assert sorted(path.name for path in Path(name).parent.iterdir()) == [Path(name).name, f"{Path(name).name}?copy"]


def test_a_file_that_is_no_league_is_refused():
    Path("empty").touch()
    Path("text").write_text("Dear diary, " * 100)
    GM("other").sql("CREATE TABLE entries (number)")
    for name in ("empty", "text", "other"):
        assert "not a ringbook league" in GM(name).refused("train Ada power")
    assert "folder" in GM(".").refused("log")


def test_a_league_from_a_newer_version_is_refused(gm):
    gm.sql("PRAGMA user_version = 2")
    assert "upgrade ringbook" in gm.refused("boxer list")


@pytest.mark.parametrize("keep", [50, 4096, 40960, -4096, -100])
def test_a_truncated_league_is_refused(demo, keep):
    demo.path.write_bytes(demo.path.read_bytes()[:keep])
    for command in ("boxer list", "undo"):
        assert any(cause in demo.refused(command) for cause in ("damaged", "not a ringbook league"))


@pytest.mark.parametrize("share", [0.01, 0.2, 0.5, 0.9])
def test_a_corrupt_page_gets_a_message_and_audit_finds_it(demo, share):
    content = bytearray(demo.path.read_bytes())
    at = int(len(content) * share) // 4096 * 4096
    content[at : at + 4096] = b"\xa5" * 4096
    demo.path.write_bytes(content)
    assert demo.run("audit").exit_code == 1
    for command in ("boxer list", "bout list", "export log out.jsonl", "undo b1"):
        result = demo.run(command)
        assert result.exit_code == 0 or ("damaged" in result.stderr and demo.path.read_bytes() == content)


@pytest.mark.parametrize("folder", [False, True])
def test_a_read_only_league_can_be_read_but_not_written(gm, folder):
    locked = gm.path.parent if folder else gm.path
    locked.chmod(0o555)
    try:
        assert "read-only" in gm.refused("train", MAYA, "power")
        assert gm.notes() == []
        assert gm.json("train", MAYA, "power", "--dry-run")["impact"]
    finally:
        locked.chmod(0o755)


def test_a_locked_league_is_refused(gm, monkeypatch):
    monkeypatch.setattr("events.database.LOCK_WAIT", 0.05)
    with closing(sqlite3.connect(gm.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in gm.refused("train", MAYA, "power")
        assert gm.sheet(MAYA)["name"] == MAYA
