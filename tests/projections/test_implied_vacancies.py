"""An imported title bout without its holder implies a vacancy, which lasts just as long as its cause."""

import shutil

import pytest

from tests.gm import DEE, GM, MAYA, ROOT, YUKI


def imported(gm, *rows):
    text = "\n".join(["date,red,blue,result,title", *rows])
    return gm.json("import bouts - --create-boxers", input=text)


@pytest.fixture(params=["now", "by release 1.0"])
def two_imports(request):
    """Al beats Bo in bout 1, and Cy beats Di in bout 2, both for the Belt."""
    if request.param != "now":
        return GM(shutil.copy(ROOT / "tests" / "format" / "faulty" / "implied.ringbook", "."))
    gm = GM.founding("league.ringbook")
    imported(gm, "2024-01-01,Al,Bo,Win,Belt")
    imported(gm, "2024-02-01,Cy,Di,Win,Belt")
    return gm


def test_the_belt_moves_on(two_imports):
    assert two_imports.reigns() == [("Al", 0, False), ("Cy", 0, True)]
    assert two_imports.notes() == []


@pytest.mark.parametrize("correction", ["undo b2", "undo", "bout result Cy Di --winner Cy --replaces b2 --unset title"])
def test_without_the_second_bout_the_champion_keeps_it(two_imports, correction):
    two_imports.json(correction)
    assert two_imports.reigns() == [("Al", 0, True)]
    assert two_imports.notes() == []


def test_another_first_champion_gives_it_up_too(two_imports):
    two_imports.win("Bo", "Al", "--title Belt --replaces b1")
    assert two_imports.reigns() == [("Bo", 0, False), ("Cy", 0, True)]
    assert two_imports.notes() == []


def test_a_gm_can_rule_that_the_champion_keeps_it(two_imports):
    assert "implies no vacancy" in two_imports.refused("title keep Belt 1")
    two_imports.json("title keep Belt 2")
    two_imports.win("Cy", "Di", "--title Belt --method ko --replaces b2")
    assert two_imports.reigns() == [("Al", 0, True)]
    assert two_imports.record("Cy") == "1-0-0"
    two_imports.json("undo")
    two_imports.json("undo")
    assert two_imports.reigns() == [("Al", 0, False), ("Cy", 0, True)]


def test_a_stored_vacancy_that_the_gm_undid_is_that_ruling():
    gm = GM(shutil.copy(ROOT / "tests" / "format" / "faulty" / "kept.ringbook", "."))
    assert gm.reigns() == [("Al", 0, True)]
    gm.win("Di", "Cy", "--title Belt --replaces b2")
    assert gm.reigns() == [("Al", 0, True)]
    gm.json("redo")
    assert gm.reigns() == [("Al", 0, False), ("Di", 0, True)]


def test_a_merge_makes_one_reign_of_two_spellings(empty):
    rows = ["2024-01-01,Maya Torres,Al,Win", "2024-02-01,Maya Tores,Bo,Win", "2024-03-01,Maya Torres,Cy,Draw"]
    imported(empty, *(f"{row},Belt" for row in rows))
    empty.json("boxer merge", "Maya Tores", MAYA)
    assert empty.reigns() == [(MAYA, 2, True)]
    assert empty.notes() == []


def follow(gm, impact, kind):
    (text,) = [change["text"] for change in impact if change["kind"] == kind]
    gm.json(text.split(": ringbook ")[1])


def test_the_import_says_what_it_implies_and_how_to_overrule_it(empty):
    imported(empty, "2024-01-01,Al,Bo,Win,King's Belt")
    follow(empty, imported(empty, "2024-02-01,Cy,Di,Win,King's Belt")["impact"], "implied")
    assert empty.reigns("King's Belt") == [("Al", 0, True)]


def test_a_title_bout_typed_late_gives_the_command_that_mends_a_later_one(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --date 2024-01-01")
    gm.win(DEE, MAYA, "--title Belt --date 2024-03-01")
    follow(gm, gm.win(YUKI, MAYA, "--title Belt --date 2024-02-01")["impact"], "note")
    assert gm.reigns() == [(MAYA, 0, False), (YUKI, 0, False), (DEE, 0, True)]
    assert gm.notes() == []
