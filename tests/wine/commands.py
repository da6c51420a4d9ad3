"""The main commands, held against what Linux gives."""

import csv
import json
import shutil
from pathlib import Path

from cli.site.publishing.folder import PUBLISHED
from cli.site.publishing.manifest import MANIFEST
from tests.gm import MAYA


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_the_demo_audits_on_both_systems(desk):
    audit = desk.json("audit")
    assert audit["errors"] == []
    assert audit["head"] == json.loads(desk.on_linux("audit", "--json"))["head"]


def check_piped_views_are_the_same_as_on_linux(desk):
    for view in (["boxer", "show", MAYA], ["rankings"], ["status"], ["bout", "replay", "1"], ["explain", MAYA]):
        here, there = (text.replace("'", '"') for text in (desk.text(*view), desk.on_linux(*view)))  # as a hint quotes
        assert here == there, view
    assert "At the table" in desk.text("--help")


def check_a_seed_gives_the_same_bout_as_on_linux(desk):
    desk.register("Ann", "Bea")
    words = ["bout", "sim", "Ann", "Bea", "--dry-run", "--seed", "7"]
    assert desk.json(*words) == json.loads(desk.on_linux(*words, "--json"))


def check_odds_and_balance_share_their_work(desk):
    desk.register("Ann", "Bea")
    for words in (["odds", "Ann", "Bea", "--trials", "20000"], ["balance", "--bouts", "10000"]):
        report, calls = desk.watched(["campaign.lab.trials._try_each"], *words, "--seed", "7", RINGBOOK_CORES="2")
        assert calls["_try_each in a worker"] > 1, calls  # it is given a second chunk once its first has been read
        assert report == json.loads(desk.on_linux(*words, "--seed", "7", "--json")), words


def check_a_season_is_undone_and_redone(desk):
    before = desk.json("rankings")
    desk.json("season", "sim", "--bouts", "10", "--seed", "1")
    after = desk.json("rankings")
    desk.json("undo")
    assert desk.json("rankings") == before != after
    desk.json("redo")
    desk.json("rebuild")
    assert desk.json("rankings") == after


def check_a_recent_correction_gives_what_it_does_on_linux(desk):
    desk.on_linux("season", "sim", "--bouts", "5", "--seed", "1")
    bout = f"b{desk.json('bout', 'list')[-2]['bout']}"
    expected = json.loads(desk.on_linux("undo", bout, "--dry-run", "--json"))
    assert desk.json("undo", bout)["impact"] == expected["impact"]
    assert json.loads(desk.on_linux("audit", "--json"))["errors"] == []


def assert_the_site_is_what_linux_writes(desk, folder):
    shutil.rmtree(fresh := desk.folder / "linux", ignore_errors=True)
    desk.on_linux("publish", fresh)
    ours, theirs = files_in(desk.folder / folder), files_in(fresh)
    differing = {str(name) for name in ours | theirs if ours.get(name) != theirs.get(name)}
    assert Path("index.html") in ours, differing
    assert differing <= {PUBLISHED, MANIFEST}, differing  # which names the Python


def check_publish_shares_its_work(desk):
    desk.on_linux("season", "sim", "--bouts", "600", "--seed", "1")
    _, calls = desk.watched(["cli.site.publishing.folder._do"], "publish", "my site", RINGBOOK_CORES="2")
    assert calls["_do in a worker"] > 1, calls
    assert_the_site_is_what_linux_writes(desk, "my site")


def check_publishing_again_goes_by_the_dates_of_files(desk):
    def published():
        return desk.watched(
            ["cli.site.renderer.Renderer.render", "cli.site.publishing.manifest.has_hash"], "publish", "my site"
        )

    desk.json("publish", "my site")
    report, calls = published()
    pages = sorted((desk.folder / "my site").glob("*/*.bout"))
    assert (report["written"], calls["render"]) == (0, 0), calls
    assert calls["has_hash"] < len(pages), calls
    pages[0].write_bytes(pages[0].read_bytes().swapcase())  # of the same size
    desk.on_linux("season", "sim", "--bouts", "1", "--seed", "1")
    report, calls = published()
    assert 0 < calls["render"] < report["files"] / 2, calls
    assert_the_site_is_what_linux_writes(desk, "my site")


def check_exports_and_backups_come_back(desk):
    older = desk.on_linux("export", "log", "-")
    (desk.folder / "log.jsonl").write_bytes(older.encode())
    desk.register("Ann")
    head = desk.json("backup", "copy #1.ringbook")["head"]
    desk.json("export", "log", "log.jsonl")
    assert (desk.folder / "log.jsonl").read_bytes().decode() == desk.on_linux("export", "log", "-")
    assert desk.json("--league", "again.ringbook", "import", "log", "log.jsonl")["head"] == head
    desk.json("export", "boxers", "boxers.csv")
    with (desk.folder / "boxers.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    desk.json("--league", "new.ringbook", "init")
    desk.json("--league", "new.ringbook", "import", "boxers", "box*.csv")
    assert all(rows)
    assert len(desk.json("--league", "new.ringbook", "boxer", "list")) == len(rows) - 1
    assert not list(desk.folder.glob(".ringbook-*"))
