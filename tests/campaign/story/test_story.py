"""Conditions, adjustments, the journal, tallies, secrets and camps."""

from pathlib import Path

import pytest

from tests.gm import DEE, GM, MAYA, SEAN, YUKI

EXCHANGE = f"red: {MAYA}\nblue: {DEE}\ninitiative 15 5\nred hook head 10 block 10\nstop blue\n"


@pytest.fixture(autouse=True)
def new_year(gm):
    gm.json("calendar set 2024-01-01")


def conditions(gm, *options):
    return [(each["label"], each["out"], each["until"]) for each in gm.sheet(MAYA, *options)["conditions"]]


def sums(gm, bout):
    return " ".join(told["text"] for frame in gm.json("bout replay", bout)["frames"] for told in frame["told"])


def test_a_condition_is_in_force_from_its_date_through_its_last_day_or_until_ended(gm):
    gm.json("condition add", MAYA, "Flu", "--out --date 2024-01-10 --until 2024-01-20")
    days = ("01-09", "01-10", "01-20", "01-21")
    assert [len(conditions(gm, f"--as-of 2024-{day}")) for day in days] == [0, 1, 1, 0]
    assert conditions(gm) == []
    gm.json("calendar set 2024-01-15")
    assert conditions(gm) == [("Flu", True, "2024-01-20")]
    gm.json("condition add", MAYA, "flu", "--out")
    assert conditions(gm) == [("flu", True, None)]
    gm.json("condition end", MAYA, "FLU")
    assert conditions(gm) == []
    assert len(conditions(gm, "--as-of 2024-01-14")) == 1
    assert 'no condition "flu"' in gm.refused("condition end", MAYA, "flu")


def test_a_boxer_who_is_out_has_no_bout_of_any_kind_but_keeps_belt_and_ranking(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt")
    gm.json("condition add", MAYA, "suspended", "--out --until 2024-02-01")
    for command in (("bout sim", MAYA, DEE, "--format sparring"), ("bout result", DEE, MAYA, "--draw")):
        assert "is out on 2024-01-01: suspended, until 2024-02-01" in gm.refused(*command)
    assert gm.ranked()[0] == MAYA
    assert gm.reigns() == [(MAYA, 0, True)]
    gm.win(MAYA, DEE, "--date 2024-02-02")
    gm.json("condition add", MAYA, "suspended", "--unset until --replaces", gm.json("log --kind condition")[0]["entry"])
    assert gm.record(MAYA) == "2-0-0"
    assert "stands all the same" in gm.notes()[0]


def test_a_condition_follows_a_boxer_into_the_ring_by_name_and_stays_with_that_bout(gm):
    added = gm.json("condition add", MAYA, "sore hand", "--effect power:-2 --effect speed:-1")["entry"]
    gm.json("bout record - --seed 1", input=EXCHANGE)
    assert "-1 sore hand = 14" in sums(gm, 1)
    assert "+2 Power -2 sore hand = 10" in sums(gm, 1)
    assert gm.sheet(MAYA)["scores"]["power"] == 14
    gm.json("bout record -", input=gm.text("bout export 1"))
    gm.json("undo", added)
    gm.json("bout record -", input=gm.text("bout export 1"))
    gm.json("bout record - --seed 1", input=EXCHANGE)
    assert sums(gm, 1) == sums(gm, 2) == sums(gm, 3)
    assert "sore hand" not in sums(gm, 4)
    assert gm.notes() == []


def test_the_odds_know_of_a_condition(gm):
    fit = gm.json("odds", MAYA, DEE, "--trials 60 --seed 1")["red"]
    gm.json("condition add", MAYA, "flu", "--effect all:-8")
    assert gm.json("odds", MAYA, DEE, "--trials 60 --seed 1")["red"] < fit / 3


def test_an_adjustment_is_dated_kept_within_bounds_and_explained(gm):
    report = gm.json("boxer adjust", MAYA, "--score power:+9 --score defense:-9 --career-points +6 --date 2024-01-01")
    sheet = gm.sheet(MAYA)
    assert (sheet["scores"]["power"], sheet["scores"]["defense"], sheet["specialties_available"]) == (20, 3, 1)
    assert len(report["warnings"]) == 2
    assert gm.sheet(MAYA, "--as-of 2023-12-31")["scores"]["power"] == 14
    assert gm.json("explain", MAYA)["scores"]["power"]["steps"][-1]["sum"] == "the GM's adjustment: 14 + 9, held at 20"
    gm.json("boxer adjust", MAYA, "--career-points -9")
    assert gm.sheet(MAYA)["career_points"] == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("condition add", MAYA, "cut", "--until 2023-12-31"), "before it begins"),
        (("condition add", MAYA, "cut", "--effect speed"), "ABILITY:±N"),
        (("condition add", MAYA, "cut", "--effect luck:-1"), 'no ability "luck"'),
        (("condition add", MAYA, 'a "cut"'), "quotation mark"),
        (("boxer adjust", MAYA), "nothing to adjust"),
        (("boxer adjust", MAYA, "--score power:0"), "changes nothing"),
        (("tally", MAYA, "money", "1.5"), "whole number"),
        (("journal add", " "), "empty"),
        (("reveal 3",), "no secret"),
        (("boxer edit", MAYA, "--secret shoe"), "no story field"),
        (("boxer edit", MAYA, "--reveal gym"), "is not secret"),
        (("train", MAYA, "power", "--times 0"), "--times"),
        (("camp", MAYA), "NAME:ABILITY"),
    ],
)
def test_bad_input_is_refused_with_its_cause(gm, command, cause):
    assert cause in gm.refused(*command)


def test_journal_lines_stand_among_the_bouts(gm):
    gm.win(MAYA, DEE)
    gm.win(SEAN, MAYA, "--date 2024-03-01")
    gm.json("journal add", "[bold]A letter[/] comes.", "--date 2024-02-01 --boxer", MAYA, "--boxer", DEE)
    gm.json("journal add", "The gym floods.")
    assert [line["text"][:3] for line in gm.json("journal list")] == ["The", "[bo"]
    assert [line["boxers"] for line in gm.json("journal list --boxer", DEE)] == [[MAYA, DEE]]
    assert ["bout" in moment for moment in gm.json("boxer timeline", MAYA)] == [True, False, True]
    sheet = gm.text("boxer show", MAYA)
    assert sheet.index("2024-03-01") < sheet.index("[bold]A letter[/]") < sheet.index("2024-01-01")


def test_tallies_add_up_by_date_under_their_first_spelling(gm):
    gm.json("tally", MAYA, "Money", "+1,500")
    gm.json("tally", MAYA, "money", "-200", "--date 2024-02-01 --note rent")
    assert gm.sheet(MAYA)["tallies"] == {"Money": 1300}
    assert gm.sheet(MAYA, "--as-of 2024-01-31")["tallies"]["Money"] == 1500
    assert gm.json("explain", MAYA)["tallies"]["Money"]["steps"][1]["sum"] == "-200: rent"
    gm.json("tally", MAYA, "bribes", "1", "--secret")
    assert "This entry is secret" in gm.json("tally", MAYA, "bribes", "1")["warnings"][0]


def published(gm):
    gm.json("publish site")
    return b"".join(path.read_bytes() for path in Path("site").rglob("*.*"))


def test_no_secret_reaches_the_site_even_by_way_of_a_correction(gm):
    gm.add("Ada", "--goal MARKER --gym Dockside --secret goal")
    gm.json("boxer add Ada --weight 146 --replaces", gm.sheet("Ada")["id"])
    edit = gm.json("boxer edit", MAYA, "--stake MARKER --secret stake")["entry"]
    gm.json("boxer edit", MAYA, "--stake MARKER2 --note MARKER --replaces", edit)
    line = gm.json("journal add MARKER --secret --boxer", MAYA)["entry"]
    gm.json("journal add MARKER2 --secret --note MARKER --replaces", line)
    gm.json("tally", MAYA, "MARKER", "5", "--secret")
    gm.json("undo --note MARKER")
    gm.json("redo")
    gm.json("journal add MARKER3 --replaces", line)
    assert b"MARKER" not in published(gm)
    assert b"Dockside" in published(gm)
    gm.json("boxer edit Ada --reveal goal")
    assert b"MARKER" in published(gm)


def test_reveal_keeps_the_line_and_its_date(gm):
    entry = gm.json("journal add Fixed. --secret --date 2023-05-01")["entry"]
    gm.json("reveal", entry)
    assert [(line["date"], line["secret"]) for line in gm.json("journal list")] == [("2023-05-01", False)]
    gm.json("undo")
    assert gm.json("journal list")[0]["secret"]


def test_the_story_goes_out_and_in_with_the_log(demo):
    demo.json("export log all.jsonl")
    copy = GM("copy.ringbook")
    copy.json("import log all.jsonl")
    assert all(copy.json(view) == demo.json(view) for view in ("status", "card list", "journal list", "bout list"))


def test_a_camp_is_one_command(gm):
    before = gm.views()
    gm.json("camp", f"{MAYA}:power,speed", f"{DEE}:ring iq", "--times 3")
    assert [gm.sheet(name)["scores"][ability] for name, ability in ((MAYA, "speed"), (DEE, "ring-iq"))] == [11, 15]
    gm.json("undo")
    gm.json("train", MAYA, "power", "--times 2 --bonus")
    assert gm.sheet(MAYA)["scores"]["power"] == 15
    gm.json("undo")
    assert gm.views() == before


def test_the_sheet_splits_the_record_and_the_list_finds_the_players(gm):
    gm.custom("Ada", "--record 2-0-1 --player Sam")
    gm.win("Ada", DEE, "--format amateur")
    gm.win(DEE, "Ada")
    assert "Professional 0-1-0 · Amateur 1-0-0 · Carried in 2-0-1" in gm.text("boxer show Ada")
    assert [boxer["name"] for boxer in gm.json("boxer list --players")] == ["Ada"]


def test_a_long_impact_leads_with_belts_players_and_rivals(gm):
    gm.belt()
    gm.json("boxer generate --count 20 --division welterweight --seed 1")
    gm.win(MAYA, DEE)
    gm.json("boxer edit", DEE, "--player Sam --rival", YUKI)
    gm.json("season sim --bouts 40 --seed 1")
    every, lines = gm.json("undo --dry-run")["impact"], gm.text("undo").splitlines()
    assert "loses Belt" in lines[1]
    assert "more (" in lines[-1]
    assert len(lines) < len({each["subject"] for each in every})
    assert all(any(line.startswith(f"  {name}") for line in lines) for name in (DEE, YUKI))
