"""Amateurs and professionals, and the belts that must be earned."""

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI


@pytest.fixture
def ladder(gm):
    gm.json("calendar set 2024-01-06")
    gm.json("rules set ladder on")
    return gm


def levels(gm, *options):
    return {sheet["name"]: sheet["level"] for sheet in gm.json("boxer list", *options)}


def test_turning_the_ladder_on_says_who_is_a_professional(gm):
    gm.add("Ada", "--pro")
    gm.custom("Bo", "--career-points 9")
    gm.custom("Cy", "--career-points 8")
    gm.win(MAYA, DEE)
    gm.win(SEAN, YUKI, "--format amateur")
    gm.win("Cy", YUKI, "--format sparring")
    assert set(levels(gm).values()) == {None}
    assert "ladder on" in gm.refused("boxer turn-pro", SEAN)
    told = {each["subject"]: each["text"] for each in gm.json("rules set ladder on")["impact"]}
    assert told["Professionals"] == f"Ada, Bo, {DEE}, {MAYA}"
    gm.json("boxer edit", MAYA, "--amateur --gym Dock")
    assert [name for name, level in levels(gm).items() if level == "pro"] == ["Ada", "Bo", DEE]


def test_each_level_meets_its_own_in_its_own_format(ladder):
    ladder.belt()
    ladder.add("Ada", "--pro")
    assert ladder.json("bout show", ladder.win(MAYA, DEE)["bout"])["format"] == "amateur"
    assert "Ada is a professional" in ladder.refused("bout sim Ada", MAYA)
    assert "cannot box in the pro format" in ladder.refused("bout sim", MAYA, DEE, "--format pro")
    assert "is a professional title" in ladder.refused("bout sim", MAYA, DEE, "--title Belt")
    assert "Ada is a professional" in ladder.refused("tournament create Cup --kind knockout Ada", MAYA)
    assert "Ada is a professional" in ladder.refused("card book Gala --on 1w Ada", MAYA)
    ladder.json("bout sim Ada", MAYA, "--format sparring")
    ladder.json("import bouts -", input=f"date,winner,loser,format\n2024-01-06,Ada,{SEAN},amateur\n")
    assert levels(ladder)[MAYA] == levels(ladder)[SEAN] == "amateur"


def test_turning_pro_keeps_the_career_and_vacates_amateur_belts(ladder):
    ladder.json("title create Gloves --division welterweight --amateur")
    ladder.win(MAYA, DEE, "--title Gloves")
    before = ladder.sheet(MAYA)
    turned = ladder.json("boxer turn-pro", MAYA, "--date 2024-01-06")
    assert "Professional Prospect" in turned["warnings"][0]
    assert ladder.json("title history Gloves")[0]["how_ended"] == "turned professional"
    assert all(ladder.sheet(MAYA)[part] == before[part] for part in ("career_points", "rating", "record"))
    assert "already a professional" in ladder.refused("boxer turn-pro", MAYA)
    tables = [(each["level"], each["boxers"][0]["name"]) for each in ladder.json("rankings")]
    assert tables == [("pro", MAYA), ("amateur", DEE)]
    assert ladder.ranked("--level amateur") == [DEE]
    ladder.json("undo")
    assert ladder.sheet(MAYA) == before


def test_an_amateur_title_makes_its_bouts_amateur_without_the_ladder_and_by_amendment(gm):
    gm.json("amend", gm.belt(), "--amateur")
    assert gm.json("bout show", gm.win(MAYA, DEE, "--title Belt")["bout"])["format"] == "amateur"
    assert gm.json("rankings")[0]["level"] is None


def test_a_belt_is_awarded_only_at_its_own_level(ladder):
    ladder.belt()
    ladder.json("title create Gloves --division welterweight --amateur")
    ladder.json("boxer turn-pro", DEE)
    assert f"a professional title, and {MAYA} is an amateur" in ladder.refused("title award Belt", MAYA)
    assert f"an amateur title, and {DEE} is a professional" in ladder.refused("title award Gloves", DEE)
    ladder.json("title award Belt", DEE)
    ladder.json("title award Gloves", MAYA)
    assert [(table["level"], len(table["boxers"])) for table in ladder.json("rankings")] == [("pro", 1), ("amateur", 1)]


def test_a_shot_takes_the_rank_and_a_place_among_the_contenders_champions_not_counted(gm):
    gm.json("title create Belt --division welterweight --needs", "rising amateur", "--top 1")
    gm.json("title award Belt", YUKI)
    assert "3 Career Points away; and a place in the top 1" in gm.refused("bout sim", MAYA, YUKI, "--title Belt")
    for winner in (MAYA, MAYA, DEE, DEE, DEE):
        gm.win(winner, SEAN)
    assert "they are contender 2" in gm.refused("card book Gala --on 1w --title Belt", MAYA, YUKI)
    assert gm.sheet(DEE)["within_reach"][0]["lacks"] is None
    gm.win(DEE, YUKI, "--title Belt")
    gm.json("undo b3")
    gm.json("undo b4")
    assert gm.reigns()[-1][0] == DEE
    assert "has not earned a shot" in gm.notes()[0]


def test_the_world_gives_only_earned_shots(empty):
    empty.json("calendar set 2024-01-06")
    empty.json("rules set ladder on")
    empty.json("rules set stoppage-rest 45")
    empty.json("title create Belt --division welterweight --needs Contender --top 2")
    empty.json("title create Gloves --division welterweight --amateur --top 3")
    empty.json("boxer generate --count 10 --division welterweight --seed 1")
    empty.json("calendar advance 200w --world --seed 1")
    assert empty.reigns()
    assert empty.reigns("Gloves")
    assert empty.notes() == []


def test_a_card_is_filled_from_one_level_and_without_belts(ladder):
    ladder.json("boxer generate --count 4 --division welterweight --experience pro --seed 1")
    ladder.belt()
    ladder.json("card create Gala --on 6w")
    ladder.json("card fill Gala --level pro --no-titles")
    assert [(bout["format"], bout["titles"]) for bout in ladder.json("card show Gala")["bouts"]] == [("pro", [])] * 2


def test_a_roster_keeps_its_levels_through_a_spreadsheet(ladder, tmp_path):
    ladder.json("boxer adjust", DEE, "--career-points +12")
    ladder.json("boxer turn-pro", MAYA)
    ladder.json("export boxers", tmp_path / "roster.csv")
    copy = type(ladder).founding(tmp_path / "copy.ringbook")
    copy.json("rules set ladder on")
    copy.json("import boxers", tmp_path / "roster.csv")
    assert levels(copy) == levels(ladder)


def test_a_level_that_cannot_be_read_is_a_bad_row(ladder):
    roster = "Name,Level\nAda,Pro.\nBo,Am\nCy,Profi\nDi,\n"
    assert '"Profi" is not a level' in ladder.refused("import boxers -", input=roster)
    ladder.json("import boxers - --skip-bad", input=roster)
    assert [levels(ladder).get(name) for name in ("Ada", "Bo", "Cy", "Di")] == ["pro", "amateur", None, "amateur"]


def test_a_column_of_another_games_levels_is_left_out(ladder):
    report = ladder.json("import boxers -", input="Name,Level\nAda,3\nBo,12\n")
    assert report["added"] == 2
    assert "calls nobody pro or amateur" in report["warnings"][0]


def test_a_row_with_another_level_is_not_taken_as_already_there(ladder):
    assert ladder.json("import boxers -", input=f"Name,Level\n{MAYA},amateur\n")["already_there"] == 1
    assert "already registered" in ladder.refused("import boxers -", input=f"Name,Level\n{MAYA},pro\n")
