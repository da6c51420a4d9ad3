"""`publish` refuses a folder in which something of the GM's would be uploaded, and says who remembers `--hide`."""

import gzip
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.gm import DEE, GM, MAYA
from tests.served import Server

COPIES = ("backup", "export log", "export boxers", "export bouts")


@pytest.fixture
def site(gm):
    gm.win(MAYA, DEE)
    gm.json("publish site")
    return Path("site")


@pytest.mark.parametrize("command", COPIES)
@pytest.mark.parametrize("name", ["friday.png", "boxers/old.html", ".kept/deep/notes"])
def test_a_backup_or_an_export_is_refused_whatever_it_is_called(gm, site, command, name):
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    gm.json(command, site / name)
    assert f"{name} is a" in gm.refused("publish site --hide notes")


def test_a_folder_that_is_new_to_ringbook_is_searched_before_anything_is_written(gm):
    Path("new").mkdir()
    gm.json("export boxers new/roster.tsv")
    assert "roster.tsv" in gm.refused("publish new")
    assert [path.name for path in Path("new").iterdir()] == ["roster.tsv"]


@pytest.mark.parametrize("command", ["export log", "export bouts"])
def test_an_export_that_powershell_has_saved_as_utf_16_is_refused(gm, site, command):
    gm.json(command, "plain")
    (site / "saved").write_text(Path("plain").read_text("utf-8-sig"), "utf-16")
    assert "saved is an" in gm.refused("publish site")


def test_a_packed_backup_is_refused(gm, site):
    (site / "one").write_bytes(gzip.compress(gm.path.read_bytes()))
    with ZipFile(site / "two", "w") as archive:
        archive.writestr("readme", "Hello")
        archive.write(gm.path, "inner")
    assert gm.refused("publish site").count("holds a league") == 2


def test_the_links_are_refused(gm, site):
    with Server(gm):
        shutil.copy(f"{gm.path}.links", site / "copy.txt")
    assert "copy.txt is the file of the server's links" in gm.refused("publish site")


@pytest.mark.parametrize("to", ["league.ringbook", ".", ".."])
def test_a_link_to_the_league_or_to_a_folder_that_holds_it_is_refused(gm, site, to):
    (site / "static/more").symlink_to(Path(to).resolve())
    assert "static/more is a link to" in gm.refused("publish site")


def test_a_league_that_is_opened_by_a_link_in_the_folder_is_refused(gm):
    Path("new").mkdir()
    (link := Path("new/league.ringbook")).symlink_to(gm.path.resolve())
    assert "league.ringbook is a link to the league" in GM(link).refused("publish new")


def test_a_backup_in_a_linked_folder_is_refused(gm, site):
    Path("elsewhere").mkdir()
    gm.json("backup elsewhere/friday")
    (site / "pictures").symlink_to(Path("elsewhere").resolve())
    assert "pictures/friday is a league" in gm.refused("publish site")


def test_files_without_secrets_may_stay(gm, site):
    gm.json("export rankings site/rankings.csv")
    (site / "league.ringbook").write_text("Only the name")
    (site / "torn.zip").write_bytes(b"PK\x03\x04torn")
    (site / "torn.gz").write_bytes(b"\x1f\x8btorn")
    for name, to in (("circle", "."), ("dangling", "nowhere"), ("loop", "loop")):
        (site / name).symlink_to(to)
    assert gm.json("publish site")["removed"] == 0


def test_an_edited_page_that_the_league_no_longer_has_is_refused_until_it_is_gone(gm):
    boxer = gm.add("Ada")
    gm.json("journal add Zqxline --boxer Ada")
    gm.json("publish site")
    page = Path(f"site/boxers/{boxer}.html")
    page.write_text(page.read_text("utf-8") + "<!-- mine -->", "utf-8")
    gm.json("undo", boxer, "--cascade")
    assert f"boxers/{boxer}.html" in gm.refused("publish site")
    page.unlink()
    gm.json("publish site")
    assert not [path for path in Path("site").rglob("*.*") if b"Zqxline" in path.read_bytes()]


def test_a_read_only_league_says_that_only_the_folder_remembers(gm):
    gm.path.chmod(0o444)
    for options in ("--hide stories", "--url ''"):
        result = gm.run("publish site", options)
        assert "Only this folder remembers to hide stories" in result.stdout
        assert "That holds until" not in result.stdout
        assert "read-only" in result.stderr


def test_a_read_only_league_says_that_it_goes_on_hiding(gm):
    assert "That holds until --hide nothing" in gm.text("publish site --hide stories")
    gm.path.chmod(0o444)
    assert "The league still hides stories" in gm.text("publish site --hide nothing")
