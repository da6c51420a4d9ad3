"""What is hidden belongs to the league, for every site and server."""

from pathlib import Path

from tests.gm import MAYA
from tests.served import Server


def head(gm):
    return gm.json("log --all")[-1]["entry"]


def test_it_holds_for_every_folder_and_is_written_only_on_a_change(gm):
    before = head(gm)
    gm.json("publish one --hide nothing")
    for command in (
        "publish one --hide stories",
        "publish one --hide stories",
        "publish two",
        "publish three --as-known 1",
    ):
        assert gm.json(command)["hidden"] == ["stories"]
    assert head(gm) == before + 1
    assert gm.json("publish one")["written"] == 0
    gm.json("publish one --hide nothing")
    assert gm.json("publish four")["hidden"] == []
    assert gm.json("publish two")["hidden"] == ["stories"]


def test_a_bare_undo_passes_over_it(gm):
    gm.json("train", MAYA, "speed")
    gm.json("publish one --hide sheets")
    gm.json("undo")
    assert gm.sheet(MAYA)["xp"]["speed"] == 0
    assert gm.json("publish two")["hidden"] == ["sheets"]


def test_a_read_only_league_is_published_by_what_the_folder_remembers(gm):
    gm.path.chmod(0o444)
    before = head(gm)
    assert gm.json("publish site --hide notes")["hidden"] == gm.json("publish site")["hidden"] == ["notes"]
    assert head(gm) == before
    gm.path.chmod(0o644)
    gm.json("publish site")
    assert gm.json("publish other")["hidden"] == ["notes"]


def test_a_refused_folder_changes_nothing(gm):
    Path("mine").mkdir()
    Path("mine/index.html").write_text("mine")
    gm.json("publish site --hide notes")
    assert "did not write" in gm.refused("publish mine --hide nothing")
    assert gm.json("publish other")["hidden"] == ["notes"]


def test_an_edited_page_is_not_left_behind_while_something_is_hidden(gm):
    gm.json("publish site")
    page = Path(f"site/boxers/{gm.sheet(MAYA)['id']}.html")
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    gm.json("undo", gm.sheet(MAYA)["id"])
    assert page.name in gm.refused("publish site --hide stories")


def test_a_folder_that_holds_the_league_is_refused(gm):
    for folder in (gm.path.parent, gm.path.resolve().parent.parent):
        assert "holds the league" in gm.refused("publish", folder)


def test_a_server_hides_what_the_league_does_and_tells_the_league(gm):
    gm.json("boxer edit", MAYA, "--gym MARKER")
    page = f"boxers/{gm.sheet(MAYA)['id']}.html"
    with Server(gm) as server:
        assert "MARKER" in server.watch.page(page).text
        gm.json("publish site --hide stories")
        assert "MARKER" not in server.watch.page(page).text
    with Server(gm, "--hide", "notes"):
        assert gm.json("publish other")["hidden"] == ["notes", "stories"]
