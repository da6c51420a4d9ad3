"""What a player does for themselves, and what they ask the GM for."""

import json
import shlex
from pathlib import Path

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI
from tests.served import ServerProcess

M, D, Y = map(shlex.quote, (MAYA, DEE, YUKI))
NEW = "boxer add Ada --weight 145 --scores '15 14 13 12 10 8' --specialty Jab:speed"


@pytest.fixture(autouse=True)
def in_2031(played):
    played.json("calendar set 2031-01-04")


def asks(caller, *words):
    answer = caller.command(*words)
    assert answer.status == 202, answer.text
    return answer.json["request"]


def test_an_invited_player_asks_for_a_boxer_and_plays_them_once_approved(played):
    with ServerProcess(played, "--invite Pat") as server:
        number = asks(server.players["Pat"], NEW, "--gym Dock")
        server.restart()
        assert "Waits" in server.players["Pat"].page("corner.html").text
    [waiting] = played.json("request list")
    assert played.json("status")["requests"] == [waiting]
    assert (waiting["request"], waiting["player"], waiting["trouble"]) == (number, "Pat", None)
    assert "no boxer" in played.refused("boxer show Ada")
    played.json("calendar advance 1w")
    approved = played.json("request approve", number, "--by GM")
    assert (approved["date"], played.sheet("Ada")["story"]) == ("2031-01-11", {"gym": "Dock", "player": "Pat"})
    assert (played.json("log")[-1]["by"], "Pat's request" in approved["summary"]) == ("GM", True)
    assert "not waiting" in played.refused("request approve", number)
    played.json("undo --by GM")
    assert played.json("request list") == [waiting]


def test_each_kind_of_request_survives_a_rename_and_is_granted(server, played):
    played.json("rules set ladder on")
    words = (
        f"card book Gala {M} {Y} --on 4w",
        f"boxer edit {M} --gym Dock",
        f"weigh-in {M} 146",
        f"boxer turn-pro {M}",
    )
    numbers = [asks(server.sam, each) for each in words]
    played.json("boxer rename", MAYA, "Mia")
    played.json("request approve", *numbers)
    sheet = played.sheet("Mia")
    assert (sheet["story"]["gym"], sheet["weight"], sheet["level"]) == ("Dock", "146 lb", "pro")
    assert sheet["booked"][0]["date"] == "2031-02-01"
    assert "is booked on Gala" in server.watch.page("news.html").text
    assert played.json("audit")["errors"] == []


def test_a_request_is_judged_when_it_is_made_and_again_when_it_is_approved(server, played):
    played.json("card create Gala --on 1w")
    played.json("condition add", SEAN, "flu", "--out")
    assert "is out" in server.sam.command("card book Gala", MAYA, SEAN).json["cause"]
    assert "already a boxer" in server.sam.command(NEW.replace("Ada", D)).json["cause"]
    assert "has passed" in server.sam.command("card book Old", MAYA, DEE, "--on 2030-01-01").json["cause"]
    first, second = asks(server.sam, "card book Gala", MAYA, YUKI), asks(server.kim, "card book Gala", DEE, YUKI)
    assert "none was approved" in played.refused("request approve", first, second)
    played.json("request approve", first)
    assert "already on Gala" in played.json("request list")[0]["trouble"]
    played.json("request decline", second, "--because", "Sam asked first")
    assert "Sam asked first" in server.kim.page("corner.html").text
    assert "Sam asked first" not in server.sam.page("corner.html").text


def test_a_request_whose_boxer_or_night_has_gone_says_so(server, played):
    ada = played.add("Ada")
    asks(server.sam, "card book Gala", MAYA, "Ada", "--on 9w")
    asks(server.sam, "card book Soon", MAYA, DEE, "--on 1d")
    asks(server.kim, "weigh-in", DEE, "140")
    played.json("undo", ada)
    played.json("calendar advance 1w")
    played.json("boxer edit", DEE, "--player Lee")
    troubles = " ".join(each["trouble"] for each in played.json("request list"))
    assert [words in troubles for words in ("no longer in the book", "has passed", "no longer plays")] == [True] * 3


def test_twenty_requests_wait_at_most_and_none_twice(server):
    asks(server.sam, "weigh-in", MAYA, 140)
    assert "already asked" in server.sam.command("weigh-in", MAYA, 140).json["cause"]
    for age in range(20, 39):
        asks(server.sam, "boxer edit", MAYA, "--age", age)
    assert "the limit" in server.sam.command("boxer edit", MAYA, "--age 50").json["cause"]
    asks(server.sam, "weigh-in", MAYA, 141)  # in the place of the first
    asks(server.kim, "weigh-in", DEE, 140)


def test_a_bare_undo_passes_over_what_players_wrote(server, played):
    trained = played.json("train", YUKI, "speed")["entry"]
    assert server.sam.command("request withdraw", asks(server.sam, "weigh-in", MAYA, 146)).status == 200
    assert server.kim.command("request accept", asks(server.sam, "card book G", MAYA, DEE, "--on 1w")).status == 200
    assert server.sam.command("regimen set", MAYA, "power").status == 200
    assert server.sam.command("plan set", MAYA, "--like slugger").status == 200
    assert played.json("undo")["summary"].startswith(f"Undo of entry {trained} ")


def test_a_player_writes_for_nobody_else_and_gives_no_option_that_is_the_gms(server, played):
    head = played.json("audit")["head"]
    others = (
        "regimen set % power",
        "regimen clear %",
        "plan set % --punch jab",
        "plan show %",
        "plan clear %",
        "offers %",
    )
    others += ("boxer edit % --gym X", "weigh-in % 140", "boxer turn-pro %", f"card book G % {Y} --on 1w")
    for words in others:
        assert server.sam.command(words.replace("%", D)).status == 403, words
        for option in ("--date 2031-01-01", "--replaces 3", "--as-known 3", "--note x", "--by Kim"):
            assert server.sam.command(words.replace("%", M), option).status == 403, (words, option)
    for words in (
        *(f"{NEW} {option}" for option in ("--custom", "--pro", "--player Kim", "--recovery 20", "--career-points 9")),
        *(f"boxer edit {M} {option}" for option in ("--player Kim", "--amateur", "--weight 100", "--power 20")),
        *(f"regimen set {M} power --per-week 7", f"card book G {M} {Y} --on 1w --purse {M}:9", f"offers {M} --seed 1"),
        *("request list", "request approve 1", "bout recap 1"),
    ):
        assert server.sam.command(words).status == 403, words
    assert server.sam.command(NEW.replace("10 8'", "10 8 20'")).status == 422
    assert server.sam.do("regimen-set", name=MAYA, goals=["power"], per_week=7).status == 403
    assert server.sam.page(f"ask.html?do=boxer+edit&boxer={played.sheet(DEE)['id']}").status == 404
    assert played.json("audit")["head"] == head


def test_a_players_offers_are_rounded_and_can_be_asked_for(server, played):
    offers = server.sam.command("offers", MAYA).ok
    assert all(round(offer["chance"], 1) == offer["chance"] for offer in offers)
    played.json("request approve", asks(server.sam, shlex.join(offers[0]["words"])))
    assert played.sheet(MAYA)["booked"][0]["blue"] == offers[0]["opponent"]


def test_no_answer_differs_for_a_secret_condition_or_one_that_is_still_ahead(server, played):
    def answers():
        asked = (
            f"offers {M} --on 2w",
            f"card book G {M} {D} --on 2w --dry-run",
            f"card book G {M} {Y} --on 2w --dry-run",
        )
        return [
            {**each, "entry": 0} if isinstance(each := server.sam.command(words).ok, dict) else each for words in asked
        ]

    before = answers()
    played.json("condition add", DEE, "zqx", "--out --effect all:-9 --secret")
    for name in (MAYA, YUKI):
        played.json("condition add", name, "zqx", "--out --date 2031-01-10")
    assert answers() == before
    asks(server.sam, "card book G", MAYA, DEE, "--on 2w")
    assert "zqx" in played.json("request list")[0]["trouble"]
    assert "zqx" not in server.sam.page("corner.html").text


def test_nobody_else_learns_a_plan_a_regimen_or_a_request(server, played):
    markers = ("zqx", "recover at 17", '"recover_at": 17', "Ring IQ to 19")
    for words in (f"plan set {M} --recover-at 17", f"regimen set {M} ring-iq:19"):
        entry = server.sam.command(words).ok["entry"]
        played.json("amend", entry)
    approved, declined, _ = (asks(server.sam, "boxer edit", MAYA, f"--stake zqx{n} --secret stake") for n in range(3))
    played.json("undo", played.json("request approve", approved)["entry"])
    played.json("undo", played.json("request decline", declined, "--because zqxwhy")["entry"])
    server.gm.start(MAYA, DEE, pace="rounds")
    server.sam.say("plan --recover-at 17")
    played.json("publish site")
    seen = "".join(path.read_text("utf-8") for path in Path("site").rglob("*") if path.is_file())
    pages = ["corner", "make", "screen", "index", "news", "ledger", f"boxers/{played.sheet(MAYA)['id']}"]
    for caller in (server.kim, server.watch):
        seen += "".join(caller.page(f"{page}.html").text for page in pages) + json.dumps(caller.state())
    seen += server.kim.page("ask.html?do=card+book").text + server.kim.command("offers", DEE).text
    assert [marker for marker in markers if marker in seen] == []
    own = server.sam.page("corner.html").text
    assert [marker for marker in markers if marker in own] == ["zqx", "recover at 17", "Ring IQ to 19"]
