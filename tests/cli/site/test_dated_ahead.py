"""Players see the league as of its today. Whatever is dated ahead changes nothing that they are sent."""

import re
import shutil
import sqlite3
from pathlib import Path
from typing import get_args

import icalendar
import pytest

from events.facts import Fact
from tests.cli.server.test_secrecy import NO_END, everything
from tests.gm import ARRAY, GM, impact
from tests.served import Server

LATER = "2030-06-01"
NEVER_AHEAD = {"league-founded", "calendar-set", "hiding-set", "switched", "requested", "request-answered"}
NEVER_AHEAD |= {"league-renamed", "request-withdrawn", "request-consented"}
NEVER_AHEAD |= {"session-missed"}  # which is of a day that has passed
PLOT = [
    f"boxer add ZQnewcomer --weight 146 {ARRAY} --specialty ZQjab:speed",
    "boxer edit Ana --gym ZQgym --player ZQplayer",
    "boxer edit Bo --reveal goal",
    "boxer rename Bo ZQbo",
    "boxer merge Ed Cy",
    "title create ZQbelt --division welterweight",
    "title keep Old 2",
    "tournament create ZQcup --kind knockout Cy Di",
    "tournament withdraw Cup Di",
    "pencil add ZQfighter --hp 9 --special ZQblow:5",
    "pencil sim ZQfighter 'Black Joe'",
    "technique create ZQmove --punch jab",
    "technique learn Ana ZQmove",
    "technique forget Ana Feint",
    "rules set elo-k 99",
    "rules set ageing 18",
    "boxer age Ana --roll 1",
    "rules preset distance",
    "train Ana power --times 3",
    "bout sim Ana Cy --title Belt --purse Ana:987654",
    "boxer adjust Ana --score speed:+2 --career-points +9",
    "specialty Ana ZQhook:power",
    "weigh-in Ana 140",
    "bout overturn 3 --no-contest --because ZQtest",
    "title award Old Cy",
    "title strip Old",
    "title protect Belt",
    "title close Old",
    "card create ZQnight --on 2030-08-01",
    "card book Gala Di Flo",
    "card swap Gala Di Cy",
    "card scratch Gala Ana",
    "card move Gala --on 2030-09-09 --because ZQflood",
    "card cancel Gala",
    "boxer protect Cy",
    "boxer retire Di",
    "boxer unretire Gil",
    "boxer edit Flo --amateur",
    "boxer turn-pro Flo",
    "regimen set Ana ring-iq",
    "regimen clear Ana",
    "plan set Ana --like slugger",
    "plan clear Ana",
    "condition add Ana ZQcut --out",
    "condition end Cy flu",
    "journal add ZQline",
    "tally Ana ZQfame +5",
]


@pytest.fixture
def league(trio):
    """A league with something of everything, for the plot to change."""
    for name in ("Di", "Ed", "Flo", "Gil"):
        trio.add(name)
    trio.json("import bouts -", input="date,winner,loser,title\n2029-01-01,Di,Cy,Old\n2029-02-01,Flo,Gil,Old\n")
    for command in (
        "title create Belt --division welterweight",
        "bout sim Ana Bo --seed 1",
        "boxer edit Bo --goal ZQgoal --secret goal",
        "tournament create Cup --kind knockout Di Flo",
        "technique learn Ana Feint",
        "card book Gala Ana Bo --on 2030-07-01",
        "boxer retire Gil",
        "condition add Cy flu",
        "plan set Ana --like swarmer",
        "regimen set Ana speed",
        "rules set ladder on",
    ):
        trio.json(command)
    return trio


def plot(gm):
    return [gm.json(command, "--date", LATER)["entry"] for command in PLOT]


def without_the_head(text):
    """The ledger and the pages' versions show that the log has grown, and no more."""
    return re.sub(r"[0-9a-f]{64}|[0-9a-f]{12}\b|after entry [0-9,]+|Published [^\"]*", "", text)


def site(gm, *options):
    gm.json("publish site", *options)
    return {
        str(path): without_the_head(path.read_text())
        for path in Path("site").rglob("*.*")
        if not path.name.startswith(".")
    }


def served(caller):
    forms = [f"ask.html?do={name}" for name in ("card book", "boxer edit", "plan set", "regimen set")]
    pages = [caller.page(page.replace(" ", "+")).text for page in ("make.html", *forms)]
    commands = ["offers Ana", "plan show Ana", "card book Soon Ana Di --on 30w --dry-run", "weigh-in Ana 100 --dry-run"]
    commands += ["card book Soon Ana ZQnewcomer --on 1w", "card book Gala Ana Cy", "specialty Ana Hook:power"]
    answers = [re.sub(r'"entry":\d+', "", caller.command(words).text) for words in commands]
    return [without_the_head(text) for text in (everything(caller, range(1, 7)), *pages, *answers)]


def test_the_plot_has_every_kind_of_fact_that_can_be_dated_ahead(league):
    first = plot(league)[0]
    written = {kind for (kind,) in league.sql("SELECT kind FROM entries WHERE number >= ?", first)}
    assert written | NEVER_AHEAD == {kind.TYPE for kind in get_args(Fact) if hasattr(kind, "TYPE")}


def test_the_site_is_the_same_with_and_without_it(league):
    before = site(league)
    plot(league)
    assert site(league) == before
    assert league.json("publish site")["waiting"] == league.json("status")["waiting"] >= len(PLOT)


def test_all_that_a_player_and_a_spectator_are_sent_is_the_same_too(league):
    with Server(league, burst=NO_END) as server:
        callers = server.players["Sam"], server.watch
        before = [sorted(each.splitlines()) for caller in callers for each in served(caller)]
        plot(league)
        assert [sorted(each.splitlines()) for caller in callers for each in served(caller)] == before
        assert "Kept from the players until their day" in server.gm.page("desk.html").text


def test_it_arrives_on_its_day(league):
    plot(league)
    league.json("calendar set", LATER)
    told = "".join(site(league).values())
    assert all(f"ZQ{marker}" in told for marker in ("newcomer", "gym", "goal", "bo", "belt", "cup", "test", "line"))


def test_what_is_mended_or_taken_back_before_its_day_is_never_told(league):
    entries = plot(league)
    for entry in entries[:6]:
        league.json("amend", entry, "--because ZQreason")
    for entry in reversed(entries):
        league.json("undo --cascade --because ZQreason", entry)
    assert "ZQ" not in "".join(site(league).values())
    league.json("calendar set 2031-01-01")
    assert "ZQ" not in "".join(site(league).values())


def test_a_bout_is_shown_while_it_is_fought_whatever_its_date(league):
    league.json("boxer rename Bo ZQbo --date", LATER)
    with Server(league, burst=NO_END) as server:
        bout = server.gm.start("Ana", "ZQbo", card="Gala")["bout"]
        assert server.watch.state(bout)["blue"] == "Bo"
        assert "ZQ" not in everything(server.watch, [bout])
        server.gm.say("first red", "stop blue", "accept", bout=bout)
        assert server.watch.request("GET", f"/api/bouts/{bout}").status == 404


def test_a_secret_is_kept_whatever_its_date(trio):
    trio.json("boxer edit Bo --goal ZQgoal")
    trio.json("boxer edit Bo --secret goal --date", LATER)
    assert "ZQ" not in "".join(site(trio).values())
    assert "ZQ" not in "".join(site(trio, "--as-of 2030-01-05").values())


def test_a_newcomer_is_known_once_booked_and_is_left_alone_until_then(trio):
    trio.add("ZQnewcomer", "--date", LATER)
    trio.json("train ZQnewcomer speed")
    trio.json("calendar advance 12w --world --seed 1")
    assert "ZQ" not in "".join(site(trio).values()) + trio.text("offers Ana")
    trio.json("card book Gala Ana ZQnewcomer --on 2030-07-01")
    assert "ZQnewcomer" in site(trio)["site/cards.html"]


def test_without_a_calendar_players_see_up_to_the_last_bout(gm):
    gm.win("Maya Torres", "Dee Okafor", "--date 2140-01-01")
    gm.json("journal add ZQline --date 2139-01-01")
    gm.json("boxer retire 'Dee Okafor' --because ZQafter --date 2140-01-02")
    published = site(gm)
    assert "site/bouts/1.html" in published
    assert "ZQ" not in "".join(published.values())


def test_boxers_who_were_added_before_a_calendar_went_back_do_not_wait(gm):
    gm.json("boxer edit 'Maya Torres' --player Sam")
    gm.win("Maya Torres", "Dee Okafor")  # on the real day, so the calendar takes nothing along
    gm.json("calendar set 1926-01-01")
    assert gm.sheet("Maya Torres")["story"]["player"] == "Sam"
    assert "Yuki Hamada" in site(gm)["site/boxers.html"]


def test_a_sheet_shows_todays_plan_regimen_and_player_and_the_gm_sees_what_is_coming(trio):
    for command in ("plan set Ana --target head", "regimen set Ana power", "boxer edit Ana --player Quin"):
        trio.json(command, "--date", LATER)
    with Server(trio) as server:
        sam = server.players["Sam"]
        assert impact(sam.command("plan set Ana --target body").ok) == ["Ana: plan none → to the body"]
        sam.command("regimen set Ana speed")
        assert sam.command("plan show Ana").ok["coming"] == []
        assert server.players["Quin"].command("plan show Ana").status == 403
        sheet = trio.sheet("Ana")
        assert (sheet["plan"]["target"], sheet["regimen"]["next"], sheet["story"]["player"]) == ("body", "speed", "Sam")
        assert [change["to"] for change in sheet["coming"]] == ["Power; 1 a week", "to the head", "Quin"]
        assert f"From {LATER}: plan to the head" in trio.text("plan show Ana")
        trio.json("calendar set", LATER)
        assert server.players["Quin"].command("plan show Ana").ok["plan"]["target"] == "head"


# The feed and the calendar.


def sequence(gm):
    gm.json("publish site")
    [event] = icalendar.Calendar.from_ical(Path("site/cards.ics").read_bytes()).walk("VEVENT")
    return event["sequence"]


@pytest.mark.parametrize(
    "change", ["condition add Bo flu --out", "boxer rename Bo Bob", "boxer retire Bo", "weigh-in Bo 160"]
)
def test_a_change_to_an_events_text_raises_its_sequence(trio, change):
    trio.json("card book Gala Ana Bo --on 8w")
    first = sequence(trio)
    trio.json("train Bo speed")
    trio.json(change, "--date 2030-01-10")
    assert sequence(trio) == first
    trio.json("calendar advance 1w")
    assert sequence(trio) == first + 1


def written_long_ago(gm):
    """Return a copy of a league in which every entry so far was recorded in 2020."""
    copy = GM(shutil.copy(gm.path, "older.ringbook"))
    with sqlite3.connect(copy.path) as database:
        database.executescript(
            "DROP TRIGGER entries_no_update; UPDATE entries SET recorded = '2020-01-01T00:00:00+00:00'"
        )
    return copy


@pytest.mark.parametrize("change", ["calendar advance 1w", "boxer rename Bo Bob"])
def test_a_post_is_updated_when_its_day_comes_or_a_name_in_it_changes(trio, change):
    trio.win("Ana", "Bo")
    trio.json("journal add Rumour --date 2030-01-10")
    older = written_long_ago(trio)
    older.json(change)
    years = re.findall(r"<updated>(\d+)", site(older)["site/feed.xml"])
    assert "2020" not in years[:2]


# What is private, whatever its date.


def test_a_secret_condition_that_is_given_again_stays_secret_until_it_is_revealed(trio):
    trio.json("condition add Bo ZQhand --effect power:-2 --secret")
    again = trio.json("condition add Bo zqhand --effect power:-1")
    assert f"reveal {again['entry']}" in again["warnings"][0]
    assert "zq" not in "".join(site(trio).values()).lower()
    trio.json("reveal", again["entry"])
    assert "zqhand" in site(trio)["site/news.html"]


def test_money_that_holds_a_purse_is_for_the_gm_and_the_boxers_player(trio):
    trio.win("Ana", "Bo", "--purse Ana:4000")
    trio.json("amend", trio.json("tally Ana money +300")["entry"], "--amount +321")
    assert not re.search("4,?321|4,?000|[+]321", "".join(site(trio).values()))
    with Server(trio) as server:
        callers = server.gm, server.players["Sam"], server.watch
        assert ["4,321" in caller.page("boxers/3.html").text for caller in callers] == [True, True, False]


@pytest.mark.parametrize("way", ["calendar advance 4w --world", "season sim --bouts 1"])
def test_the_ledger_has_no_seed_of_the_world(trio, way):
    trio.json(way, "--seed 918273645")
    trio.json("undo")
    assert "918273645" not in "".join(site(trio).values())
