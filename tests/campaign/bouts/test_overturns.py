"""Overturned results, missed weight and closed titles."""

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI

FOUGHT, RULED = "--date 2024-02-03", "--date 2024-03-02"


@pytest.fixture
def belted(gm):
    gm.json("calendar set 2024-06-01")
    gm.belt()
    gm.json("title award Belt", MAYA, "--date 2024-01-01")
    return gm


def standing(gm, name, *options):
    sheet = gm.sheet(name, *options)
    return (*sheet["record"].values(), sheet["career_points"], round(sheet["rating"], 2))


@pytest.mark.parametrize(
    ("ruling", "maya", "dee"),
    [
        (["--no-contest"], (0, 0, 0, 1, 0, 2, 1500), (0, 0, 0, 1, 0, 2, 1500)),
        (["--draw"], (0, 0, 1, 0, 0, 2, 1500), (0, 0, 1, 0, 0, 2, 1500)),
        (["--method dq --winner", MAYA], (1, 0, 0, 0, 0, 3, 1516), (0, 1, 0, 0, 0, 2, 1484)),
    ],
)
def test_the_records_points_ratings_and_belt_change_on_the_overturns_own_date(belted, ruling, maya, dee):
    belted.win(DEE, MAYA, "--title Belt --method ko", FOUGHT)
    before = belted.views()
    belted.json("bout overturn 1", *ruling, RULED)
    assert (standing(belted, MAYA), standing(belted, DEE)) == (maya, dee)
    assert standing(belted, DEE, "--as-of 2024-03-01") == (1, 0, 0, 0, 1, 3, 1516)
    assert [(r["holder"], r["won"], r["how_ended"]) for r in belted.json("title history Belt")] == [
        (MAYA, "2024-01-01", "lost"),
        (DEE, "2024-02-03", "overturned"),
        (MAYA, "2024-03-02", None),
    ]
    assert "overturned" in belted.json("explain", DEE)["career_points"]["steps"][-1]["sum"]
    assert belted.notes() == []
    belted.json("undo")
    assert belted.views() == before


def test_the_exchange_is_made_again_from_the_ratings_that_went_in_and_later_bouts_stand(belted):
    belted.win(MAYA, SEAN, "--date 2024-01-06")
    belted.win(MAYA, DEE, FOUGHT)  # 1516 beats 1500: +15.26
    belted.json("rules set elo-k 10 --date 2024-02-04")
    belted.win(MAYA, YUKI, "--date 2024-02-10")  # 1531.26 beats 1500: +4.55
    belted.json("bout overturn 2 --winner", DEE, RULED)
    assert [standing(belted, name)[-1] for name in (MAYA, DEE, YUKI)] == [1503.81, 1516.74, 1495.45]
    assert belted.json("h2h", MAYA, DEE)["wins"] == {MAYA: 0, DEE: 1}
    assert belted.json("records")["upsets"][0]["name"] == DEE


def test_the_dice_and_the_replay_stay_as_fought(belted):
    belted.json("bout record -", FOUGHT, input=f"red: {MAYA}\nblue: {DEE}\nfirst red\njab head 9 slip 2\nstop blue\n")
    transcript, fought = belted.text("bout export 1"), {"winner": "red", "method": "stoppage"}
    belted.json("bout overturn 1 --no-contest", RULED)
    shown = belted.json("bout show 1")
    assert (shown["winner"], shown["method"]) == (None, "no-contest")
    assert fought.items() <= shown["as_fought"].items()
    for view in ("bout replay 1", "bout show 1 --as-of 2024-03-01"):
        assert fought.items() <= belted.json(view).items()
    assert "as_fought" not in belted.json("bout show 1 --as-of 2024-03-01")
    assert belted.notes() == []
    assert belted.text("bout export 1") == transcript
    assert "Overturned on 2024-03-02" in belted.text("bout replay 1")
    belted.json("export bouts out.csv")
    assert belted.json("import bouts out.csv")["entry"] is None


def test_a_belt_that_has_moved_on_stays_with_a_note(belted):
    belted.win(DEE, MAYA, "--title Belt", FOUGHT)
    belted.win(SEAN, DEE, "--title Belt --date 2024-02-10")
    belted.win(DEE, SEAN, "--title Belt --date 2024-02-17")  # the same holder, in another reign
    impact = belted.json("bout overturn 1 --no-contest", RULED)["impact"]
    assert any("has moved on" in change["text"] for change in impact)
    assert "has moved on" in belted.notes()[0]
    assert belted.reigns()[-1] == (DEE, 0, True)
    assert belted.record(DEE) == "1-1-0"


def test_a_defense_that_is_overturned_no_longer_counts_and_an_appeal_can_follow(belted):
    belted.win(MAYA, DEE, "--title Belt", FOUGHT)
    belted.json("bout overturn 1 --no-contest", RULED)
    assert belted.reigns() == [(MAYA, 0, True)]
    belted.json("bout overturn 1 --winner", DEE)
    assert belted.reigns() == [(MAYA, 0, False), (DEE, 0, True)]
    assert standing(belted, DEE) == (1, 0, 0, 0, 0, 3, 1516)


def test_a_vacant_belt_falls_vacant_again_and_a_retired_heir_does_not_take_one(belted):
    belted.belt("Plate")
    belted.win(DEE, MAYA, "--title Belt --title Plate", FOUGHT)
    belted.json("boxer retire", MAYA, "--date 2024-02-04")
    belted.json("bout overturn 1 --draw", RULED)
    assert [title["holder"] for title in belted.json("title list")] == [None, None]
    assert "retired" in belted.notes()[0]


def test_a_tournament_follows_an_overturn_until_its_boxers_have_fought_on(belted):
    belted.json("tournament create Cup --kind knockout --seeding listed", MAYA, DEE, SEAN)
    belted.win(DEE, SEAN, "--tournament Cup")
    belted.win(DEE, MAYA, "--tournament Cup")
    belted.json("bout overturn 2 --winner", MAYA)
    assert belted.json("tournament show Cup")["winner"] == MAYA
    assert belted.notes() == []
    belted.json("bout overturn 1 --winner", SEAN)
    assert belted.json("tournament show Cup")["winner"] == MAYA
    assert "still counts as it did" in belted.notes()[0]


def test_an_overturn_that_cannot_be_is_refused_and_one_that_loses_its_bout_is_noted(belted):
    belted.win(MAYA, DEE, FOUGHT)
    belted.win(MAYA, DEE, "--format sparring")
    belted.json("pencil sim", "Black Joe", "White Tiger")
    for words, cause in [
        (("1 --draw --date 2024-02-02",), "before it was fought"),
        (("1 --draw --before b1",), "had not been fought"),
        (("1 --winner", MAYA), "already the official result"),
        (("1 --winner", SEAN), "not in this bout"),
        (("1 --draw --method ko",), "A draw cannot"),
        (("2 --draw",), "sparring"),
        (("3 --draw",), "pencil"),
    ]:
        assert cause in belted.refused(f"bout overturn {words[0]}", *words[1:])
    belted.json("bout overturn 1 --winner", DEE)
    belted.win(MAYA, SEAN, "--replaces b1")
    assert belted.record(MAYA) == "1-0-0"
    assert "has no effect" in belted.notes()[0]


@pytest.mark.parametrize(
    ("heavy", "result", "reigns"),
    [
        (MAYA, ["--winner", MAYA], [(MAYA, 0, False)]),
        (MAYA, ["--draw"], [(MAYA, 0, False)]),
        (MAYA, ["--no-contest"], [(MAYA, 0, False)]),
        (MAYA, ["--winner", DEE], [(MAYA, 0, False), (DEE, 0, True)]),
        (DEE, ["--winner", DEE], [(MAYA, 0, True)]),
        (DEE, ["--winner", MAYA], [(MAYA, 1, True)]),
    ],
)
def test_whoever_misses_weight_cannot_leave_with_the_belt(belted, heavy, result, reigns):
    belted.json("weigh-in", heavy, "149")
    assert "Super Welterweight" in belted.refused("bout result", MAYA, DEE, "--title Belt", *result)
    belted.json("bout result", MAYA, DEE, "--title Belt --missed-weight", heavy, *result)
    assert belted.reigns() == reigns


def test_missed_weight_survives_export_and_needs_a_boxer_in_the_bout(belted):
    belted.json("bout sim", MAYA, DEE, "--title Belt --missed-weight", DEE)
    belted.json("bout record - --replaces b1", input=belted.text("bout export 1"))
    assert belted.json("bout show 1")["missed_weight"] == ["blue"]
    assert "not in this bout" in belted.refused("bout sim", MAYA, DEE, "--missed-weight", SEAN)


def test_a_closed_title_keeps_its_history_and_is_never_at_stake_again(belted):
    belted.json("title close Belt", RULED)
    assert belted.json("title history Belt")[0]["how_ended"] == "closed"
    assert belted.json("status")["vacant"] == []
    for command in (
        ("bout sim", MAYA, DEE, "--title Belt"),
        ("title award Belt", DEE),
        ("title close Belt",),
        ("tournament create Cup --kind knockout --title Belt", MAYA, DEE),
    ):
        assert "was closed on 2024-03-02" in belted.refused(*command)
    assert belted.json("season sim --bouts 6")["title_fights"] == []
    belted.win(DEE, MAYA, "--title Belt", FOUGHT)
    assert belted.reigns() == [(MAYA, 0, False), (DEE, 0, False)]
