"""A secret condition, a regimen and a purse reach nobody whom they are not for."""

from pathlib import Path

from tests.gm import DEE, MAYA, SEAN, YUKI

MARKERS = ("zqxinjury", "2031-03-09", "987,654", "987654", "Ring IQ to 19")


def everything(caller, gm):
    ids = [sheet["id"] for sheet in gm.json("boxer list")]
    pages = ["index", "news", "ledger", "boxers", "cards", "screen", "bouts/1", *(f"boxers/{each}" for each in ids)]
    pages += [f"cards/{card['id']}" for card in gm.json("card list")]
    paths = [*(f"{page}.html" for page in pages), "corner.html", "feed.xml", "cards.ics", "bouts/1.bout"]
    return "".join(caller.page(path).text for path in paths) + str(caller.state(1)) + str(caller.state(2))


def test_only_the_gm_and_the_boxers_player_know(server, played):
    played.json("calendar set 2031-01-04")
    played.json("tally", MAYA, "money", "+1", "--secret")
    played.json("regimen set", MAYA, "ring-iq:19")
    played.json("amend", played.json("regimen set", MAYA, "ring-iq:19", "power")["entry"], "--per-week 2")
    hurt = played.json("condition add", MAYA, "zqxinjury", "--effect all:-1 --secret")["entry"]
    played.json("bout sim", MAYA, DEE, "--seed 1 --purse", f"{MAYA}:987654")
    server.gm.start(MAYA, SEAN)
    server.gm.say("first red", "jab head slip", bout=2)
    played.json("card book Gala", MAYA, YUKI, "--on 2w --purse", f"{MAYA}:987654")
    played.json("condition add", MAYA, "zqxinjury two", "--out --secret --until 2031-03-09")
    played.json("amend", played.json("condition end", MAYA, "zqxinjury")["entry"], "--because", "a slip")
    played.json("publish site")
    published = "".join(path.read_text("utf-8") for path in Path("site").rglob("*") if path.is_file())
    for seen in (published, everything(server.watch, played), everything(server.lee, played)):
        assert [marker for marker in MARKERS if marker in seen] == []
        assert "In doubt" in seen
        assert "unnamed" in seen
    own = everything(server.sam, played)
    assert [marker for marker in MARKERS if marker not in own] == []
    played.json("reveal", hurt)
    assert "zqxinjury" in server.watch.page("bouts/1.html").text
