"""The rules for changing the format, tried on real files; and leagues that release 1.0 spoilt."""

import json
import re
import shutil
from pathlib import Path

import pytest

from events import codec, migrations, schema
from events.gym import Trained
from tests.campaign.audit.test_audit import cover_up
from tests.gm import DEE, GM, ROOT

FORMAT = Path(__file__).parent


@pytest.fixture
def old():
    return GM(shutil.copy(FORMAT / "league-1.ringbook", "."))


def unguarded(gm):
    for (trigger,) in gm.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        gm.sql(f"DROP TRIGGER {trigger}")
    return gm


def test_a_migration_that_adds_a_column_leaves_every_hash_and_the_pages_recipe_valid(old, monkeypatch):
    views, head = old.views(), old.json("audit")["head"]
    monkeypatch.setattr(schema, "FORMAT_VERSION", 2)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, [f"ALTER TABLE {t} ADD COLUMN more" for t in ("entries", "events")])
    assert old.views() == views
    assert old.sql("PRAGMA user_version") == [(2,)]
    old.json("train", DEE, "speed")
    assert old.json("audit --head", head)["errors"] == []
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "format.md").read_text("utf-8"), re.DOTALL)[1], {})


def test_a_migration_that_fails_changes_nothing(old, monkeypatch):
    monkeypatch.setattr(schema, "FORMAT_VERSION", 2)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, ["ALTER TABLE entries ADD COLUMN more", "NONSENSE"])
    assert "Error" in old.refused("boxer list")


def test_an_older_format_is_not_called_newer(old):
    old.sql("PRAGMA user_version = 0")
    assert "older than any release" in old.refused("boxer list")


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("trained", "json_set(data, '$.coach', 'Sam')", "the field 'coach'"),
        ("rule-set", "json_set(data, '$.key', 'gravity')", "the house rule 'gravity'"),
    ],
)
def test_what_a_newer_version_wrote_is_refused_as_that_and_cannot_be_undone(old, kind, change, cause):
    unguarded(old).sql(f"UPDATE events SET data = {change} WHERE type = ?", kind)
    cover_up(old)
    for command in ("boxer list", "undo"):
        message = old.refused(command)
        assert cause in message
        assert "newer ringbook" in message
        assert "damaged" not in message


def test_a_file_of_old_events_is_upcast_and_survives_a_json_tool(old, monkeypatch):
    views = old.views()
    unguarded(old).sql("""UPDATE events SET data = replace(data, '"ability"', '"stat"') WHERE type = 'trained'""")
    cover_up(old)
    monkeypatch.setattr(Trained, "VERSION", 2)
    upcast = lambda was: {"ability" if name == "stat" else name: value for name, value in was.items()}  # noqa: E731
    monkeypatch.setitem(codec.UPCASTS, ("trained", 1), upcast)
    try:
        assert old.views() == views
        old.json("train", DEE, "speed")
        assert old.sql("SELECT version FROM events WHERE type = 'trained'") == [(1,), (2,)]
        spaced = "".join(json.dumps(json.loads(line)) + "\n" for line in old.text("export log -").splitlines())
        copy = GM("copy.ringbook")
        copy.json("import log -", input=spaced)
        assert copy.views() == old.views()
        assert copy.json("audit")["errors"] == []
    finally:
        codec.decode.cache_clear()


def test_a_league_that_was_spoilt_through_the_api_can_have_those_entries_undone():
    """Entry 4 has bonus=1, 5 a datetime, 6 round=True, 7 seed=7.0 and 8 a score of 15.0; 9 trains that boxer."""
    gm = GM(shutil.copy(FORMAT / "faulty" / "spoilt.ringbook", "."))
    assert [line["entry"] for line in gm.json("log") if line["kind"] == "damaged"] == [4, 5, 6, 8]
    assert "ringbook undo 8" in gm.refused("train Ada speed")
    assert "9  " in gm.refused("undo 8")
    gm.json("undo 8 --cascade")
    for entry in (6, 5, 4):
        assert f"ringbook undo {entry}" in gm.refused("boxer list")
        gm.json("undo", entry)
    assert gm.run("audit").exit_code == 1
    gm.json("undo 7")
    assert "damaged" in gm.refused("redo 4")
    gm.json("train Ada speed")
    gm.json("publish site")
    assert gm.sheet("Ada")["xp"]["speed"] == 1
    assert gm.json("audit")["errors"] == []
    copy = GM("copy.ringbook")
    copy.json("import log -", input=gm.text("export log -"))
    assert copy.views() == gm.views()
