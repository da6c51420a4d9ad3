"""Everything out again: CSV, the log as JSON Lines, and backups."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from campaign.transfer import json_lines
from tests.campaign.transfer.sheets import careers, results, roster, saved
from tests.gm import DEE, GM, MAYA, SEAN, YUKI

ODD_NAMES = ["=1+1", "'@home", 'Jo "Kid" Li, Jr.', "Kid [red]", "Draw", "Total", "Unknown", "# 1", "Win", "007", "?"]


def exported(gm, what):
    gm.json("export", what, f"{what}.csv")
    return list(csv.DictReader(Path(f"{what}.csv").read_text("utf-8-sig").splitlines()))


def copied(gm, order):
    copy = GM.founding("copy.ringbook")
    for what in order:
        exported(gm, what)
        copy.json("import", what, f"{what}.csv", *["--create-boxers"] * (what == "bouts"))
    return copy


def busy(gm):
    gm.belt("Kings, Queens + Jacks")
    gm.win(MAYA, DEE, "--date 2024-01-13 --method KO --round 2 --title", "Kings, Queens + Jacks")
    gm.win(MAYA, DEE, "--major")
    gm.win(DEE, MAYA)
    gm.win(MAYA, DEE, "--format sparring")
    gm.json("bout result", SEAN, YUKI, "--no-contest")
    gm.json("bout sim", SEAN, DEE, "--seed 1")
    gm.json("train", MAYA, "power")
    gm.json("boxer retire", YUKI)
    gm.custom("Old Hand", "--career-points 9 --record 4-1-0 --specialty", "Jab, jab; cross:speed", "--rival None")
    for name in ODD_NAMES:
        gm.add(name)
        gm.win(name, "Old Hand")
    return gm


@pytest.mark.parametrize("order", [("boxers", "bouts"), ("bouts", "boxers")])
def test_boxers_and_bouts_come_back_with_nothing_counted_twice(gm, order):
    copy = copied(busy(gm), order)
    assert careers(copy) == careers(gm)
    assert copy.reigns("Kings, Queens + Jacks") == [(MAYA, 0, True)]
    assert len(copy.json("bout list")) == len(gm.json("bout list"))
    for league in (gm, copy):
        assert [league.json("import", what, f"{what}.csv")["added"] for what in order] == [0, 0]
        league.win(MAYA, SEAN)
    assert careers(copy) == careers(gm)


def test_the_demo_league_comes_back(demo):
    """Two divisions' ratings differ, since some boxers came with one, and a roster does not carry that."""
    theirs, ours = careers(copied(demo, ("boxers", "bouts"))), careers(demo)
    for career in (*theirs.values(), *ours.values()):
        if career["division"] in ("Flyweight", "Middleweight"):
            del career["rating"]
    assert theirs == ours


def test_a_formula_stays_text(gm):
    gm.add("=1+1")
    gm.win("=1+1", MAYA)
    for what, column in (("boxers", "Name"), ("bouts", "Winner"), ("rankings", "Name")):
        assert exported(gm, what)[0][column] == "'=1+1"
        assert Path(f"{what}.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("what", ["boxers", "log"])
def test_an_export_never_overwrites_a_league(gm, what):
    assert "never overwritten" in " ".join(gm.refused("export", what, gm.path).split())


@pytest.fixture
def lines(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 1 --note", "Seán\u2028watched")
    gm.json("undo")
    return gm.text("export log -").encode().splitlines(keepends=True)


def test_the_log_makes_the_identical_league(demo):
    demo.json("export log log.jsonl")
    copy = GM("copy.ringbook")
    assert copy.json("import log log.jsonl")["head"] == demo.json("audit")["head"]
    assert (copy.views(), copy.text("export log -")) == (demo.views(), Path("log.jsonl").read_text("utf-8"))
    assert "exists" in copy.refused("import log log.jsonl")


def test_a_later_export_only_adds_lines(gm, lines):
    assert json.loads(lines[-1])["count"] == len(lines) - 1
    gm.win(MAYA, DEE)
    assert gm.text("export log -").encode().startswith(b"".join(lines[:-1]))


def test_the_log_survives_windows_and_json_tools(gm, lines):
    text = "".join(json.dumps(json.loads(line)) + "\r\n" for line in lines)
    assert GM("copy.ringbook").json("import log", saved(text.encode("utf-16")))["head"] == gm.json("audit")["head"]


def test_a_damaged_or_shortened_log_is_refused_with_the_line(lines, monkeypatch):
    last = len(lines)
    for damaged, line in [
        ([], 1),
        (lines[:-1], last - 1),
        ([*lines[:-2], lines[-1]], last - 1),
        ([*lines[:3], lines[3][:40]], 4),
        (lines[:2] + lines[3:], 3),
        ([*lines[:2], lines[3], lines[2], *lines[4:]], 3),
        ([each.replace(b"Maya", b"Mayo") for each in lines], 3),
        (lines * 2, last + 1),
    ]:
        assert f"line {line}:" in GM("copy.ringbook").refused("import log", saved(b"".join(damaged)))
    monkeypatch.setattr(json_lines, "LONGEST_LINE", 50)
    assert "limit" in GM("copy.ringbook").refused("import log", saved(b"".join(lines)))


def test_a_backup_is_whole_while_another_command_writes_and_overwrites_nothing(gm):
    head = gm.json("audit")["head"]
    with closing(sqlite3.connect(gm.path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("CREATE TABLE unfinished (x)")
        assert gm.json("backup safe.ringbook")["head"] == head
    assert GM("safe.ringbook").views() == gm.views()
    assert "exists" in gm.refused("backup", saved("mine", "notes.txt"))
    assert Path("notes.txt").read_text() == "mine"


def test_titles_that_look_like_something_else_come_back(gm):
    names = ["yes", "no", "+1", "'x", "# x", "1", "None", "Won Cup", '"yes"', 'a"; b', "=A1", "Cup [1]"]
    for name in names:
        gm.belt(name)
        gm.win(MAYA, DEE, "--title", name)
    gm.win(DEE, MAYA, "--title yes --title +1")
    holders = [[(t["name"], t["holder"]) for t in each.json("title list")] for each in (gm, copied(gm, ["bouts"]))]
    assert holders[0] == holders[1]


def test_other_methods_and_times_come_back(empty):
    cells = ["19:00,ippon", "20:00:30,other", "21:00,Submission (2 on 1)", "22:00,waza-ari"]
    results(empty, "date,winner,loser,time,method\n" + "".join(f"2024-03-01,Ivy,Jo,{cell}\n" for cell in cells))
    rows = exported(empty, "bouts")
    assert [(row["Time of day"], row["Method"]) for row in rows[:2]] == [("19:00:00", "ippon"), ("20:00:30", "other")]
    assert exported(copied(empty, ["bouts"]), "bouts") == rows


def test_an_export_replaces_only_an_earlier_one_of_this_league(gm):
    own = Path(saved("Name,Weight,Notes\nMaya Torres,145,mine\n", "roster.csv"))
    assert "its header" in gm.refused("export boxers", own)
    assert "mine" in own.read_text()
    for kind in ("boxers", "bouts", "rankings"):
        gm.win(MAYA, DEE)
        gm.json("export", kind, f"{kind}.csv")
        gm.json("export", kind, f"{kind}.csv")
        assert "who is not in the league" in GM.founding(Path(f"{kind}.ringbook")).refused(
            "export", kind, f"{kind}.csv"
        )
    assert "its header" in gm.refused("export bouts boxers.csv")
    gm.json("boxer rename", MAYA, "Maya Roe")
    assert gm.json("export boxers boxers.csv")["rows"] == 4


def test_a_log_replaces_only_one_that_it_continues(gm):
    gm.json("export log all.jsonl")
    gm.json("train", MAYA, "speed")
    gm.json("export log all.jsonl")
    whole = Path("all.jsonl").read_bytes()
    assert "holds entries" in gm.refused("export log all.jsonl --as-known 1")
    assert "holds entries" in GM.founding(Path("other.ringbook")).refused("export log all.jsonl")
    assert "not an exported log" in gm.refused("export log", saved("notes", "notes.txt"))
    assert Path("all.jsonl").read_bytes() == whole


def test_secrets_and_missed_weights_survive_an_export(gm):
    gm.json("boxer edit", MAYA, "--stake Bakery --goal Gold --secret stake --secret goal")
    gm.belt()
    gm.win(DEE, YUKI, "--title Belt")
    gm.win(MAYA, DEE, "--title Belt --missed-weight", MAYA)
    gm.path.chmod(0o600)
    copy = GM.founding(Path("copy.ringbook"))
    for kind in ("boxers", "bouts"):
        gm.json("export", kind, f"{kind}.csv")
        copy.json("import", kind, f"{kind}.csv")
    assert Path("boxers.csv").stat().st_mode & 0o777 == 0o600
    assert sorted(copy.sheet(MAYA)["secret"]) == ["goal", "stake"]
    assert copy.reigns() == [(DEE, 0, True)]


def test_a_rosters_own_column_of_secrets_is_left_out(empty):
    assert "names no fields" in roster(empty, "Name,Secret\nAnn,Owes the mob\n")["warnings"][0]


def test_purses_and_weights_on_the_scales_survive_an_export(gm):
    gm.win(MAYA, DEE, "--purse", f"{MAYA}:4000", "--weighed", f"{MAYA}:146.5", "--weighed", f"{DEE}:68kg")
    (line,) = copied(gm, ["bouts"]).json("bout list")
    assert line["purses"] == {"red": 4000}
    assert line["weighed"] == {"red": "146.5 lb", "blue": "68 kg"}
    assert line["missed_weight"] == ["blue"]
