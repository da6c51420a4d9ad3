"""`import bouts`."""

from itertools import permutations

import pytest

from tests.campaign.transfer.sheets import ANN, BEA, CAT, SHEETS, bout, careers, refusal, results, saved
from tests.gm import GM, MAYA

HEAD = "Date,Red,Blue,Result,Method,Title\n"
FIRST = f"2024-01-13,{ANN},{BEA},Win,KO,\n"
INES, TOMAS = "Inês Carvalho", "Tomas Berg"


def example(gm, *options):
    return gm.json("import bouts", SHEETS / "results.csv", "--create-boxers", *options)


def test_the_example_results(empty):
    assert "Champions" in empty.text("import bouts", SHEETS / "results.csv", "--create-boxers")
    assert len(empty.json("bout list")) == 5
    assert empty.reigns("Harbour Belt") == [(INES, 1, False), (TOMAS, 0, True)]
    assert empty.json("title history", "Harbour Belt")[1]["won"] == "2024-10-05"
    assert (empty.json("bout show 2")["date"], bout(empty, 2)) == ("2024-03-02", ("Bram de Wit", "decision", 4))
    assert empty.notes() == []


def test_the_example_record(empty):
    assert "--boxer" in refusal(empty, "bouts", (SHEETS / "record.csv").read_bytes())
    report = empty.json("import bouts", SHEETS / "record.csv", "--create-boxers --boxer", "Ada Quinn")
    assert (report["added"], report["boxers_created"]) == (5, 5)
    assert (empty.record("Ada Quinn"), empty.sheet("Ada Quinn")["record"]["knockouts"]) == ("3-1-1", 2)


@pytest.mark.parametrize(
    "content",
    [
        f"date,place,opponent_1,opponent_2,verdict\n2 March 2024,Leeds,{ANN},{BEA},Jones won via TKO in round 8",
        f"Date,Boxer A,Boxer B,Winner,Method,Rd\n2024-03-02,{ANN},{BEA},{BEA},Technical knockout,8",
        f"Date,Home,Away,Winner,Method\n2024-03-02,{ANN},{BEA},away,TKO 8",
        f"Date,Winner,Loser,Result\n2024-03-02,{BEA},{ANN},TKO8",
        f"date,lbs,opponent,lbs,w-l-d,result,rounds\n2024-03-02,146,{BEA},147,9 0 0,L-TKO,8/12",
        f'No.,Res.,Record,Opponent,Type,"Round, time",Date\n1,Loss[a],0–1,{BEA}[1],TKO[2],"8 (12), 1:29[3]",'
        "2 Mar 2024[4]",
    ],
)
def test_one_bout_in_every_shape(empty, content):
    results(empty, content, "--boxer", ANN)
    assert (bout(empty), empty.json("bout show 1")["date"]) == ((BEA, "tko", 8), "2024-03-02")


def test_day_and_month_order_is_settled_for_the_whole_column(empty):
    unclear = f"{HEAD}Sat 02/03/2024,{ANN},{BEA},Win\n"
    assert "--day-first or --month-first" in refusal(empty, "bouts", unclear)
    shown = f"{unclear}02/13/2024,{ANN},{BEA},Win\n"
    assert "mix" in refusal(empty, "bouts", f"{shown}14/02/2024,{ANN},{BEA},Win\n")
    results(empty, shown)
    results(empty, unclear, "--day-first")
    assert sorted(each["date"] for each in empty.json("bout list")) == ["2024-02-03", "2024-02-13", "2024-03-02"]


def test_unknown_names_are_refused_with_suggestions_or_registered_with_a_warning(gm):
    content = f"{HEAD}2024-01-13,Maya Tores,Dee Okafor,Win\n"
    assert f"Did you mean {MAYA}?" in " ".join(gm.refused("import bouts", saved(content)).split())
    assert f'close to "{MAYA}"' in results(gm, content)["warnings"][0]
    gm.json("boxer merge", "Maya Tores", MAYA)
    assert (gm.record(MAYA), results(gm, content)["added"]) == ("1-0-0", 0)
    gm.json("undo")
    assert (gm.record(MAYA), gm.record("Maya Tores")) == ("0-0-0", "1-0-0")


def test_every_bad_row_is_listed_and_skip_bad_takes_the_rest(empty):
    bad = ["soon,A,B,Win", "2024-01-01,A,a,Win", "2024-01-02,A,B,", "2024-01-03,A,B,Draw,KO", "2024-01-04,A,Unknown,W"]
    content = HEAD + FIRST + "\n".join([*bad, "2024-01-05,A,B,Win", "2024-01-05,B,A,Win"])
    message = refusal(empty, "bouts", content)
    assert [line for line in range(1, 11) if f"line {line}:" in message] == [3, 4, 5, 6, 7, 8, 9]
    report = results(empty, content, "--skip-bad")
    assert (report["added"], report["boxers_created"], len(report["skipped"])) == (1, 2, 7)


def test_a_dry_run_and_a_repeat_write_nothing_and_undo_takes_all_back(empty):
    nothing, head = empty.views(), empty.json("audit")["head"]
    assert (example(empty, "--dry-run")["added"], empty.json("audit")["head"]) == (5, head)
    example(empty)
    everything, head = careers(empty), empty.json("audit")["head"]
    assert (example(empty)["added"], empty.json("audit")["head"]) == (0, head)
    empty.json("undo")
    assert empty.views() == nothing
    assert (example(empty)["added"], careers(empty)) == (5, everything)


@pytest.mark.parametrize("correction", ["--winner 'Bea Jones'", "--draw --date 2024-02-01"])
def test_a_corrected_bout_is_not_brought_back_by_its_file(empty, correction):
    results(empty, HEAD + FIRST)
    empty.json("bout result", ANN, BEA, correction, "--replaces b1")
    assert (results(empty, HEAD + FIRST)["added"], empty.sheet(ANN)["record"]["wins"]) == (0, 0)


@pytest.mark.parametrize("number", ["No.", "Fight no"])
def test_two_records_share_a_bout(empty, number):
    head = f"{number},Date,Opponent,Result,Type\n"
    results(empty, f"{head}7,2024-01-13,{BEA},Win,KO", "--boxer", ANN)
    report = results(empty, f"{head}3,2024-01-13,{ANN},Loss,TKO", "--boxer", BEA)
    assert (report["added"], "differs in method" in report["warnings"][0]) == (0, True)
    assert "disagrees on who won" in refusal(empty, "bouts", f"{head}3,2024-01-13,{ANN},Win,KO", "--boxer", BEA)


def test_a_bout_from_both_sides_is_one_even_where_rows_are_numbered(empty):
    report = results(empty, f"No.,{HEAD}1,{FIRST}2,2024-01-13,{BEA},{ANN},Loss,,\n")
    assert (report["added"], "counts once" in report["warnings"][0]) == (1, True)


def test_only_a_number_makes_a_same_day_rematch(empty):
    assert results(empty, HEAD + FIRST * 2)["added"] == 1
    numbered = f"Bout,{HEAD}1,{FIRST}2,{FIRST}3,2024-01-13,{ANN},{BEA},Loss\n"
    assert [results(empty, numbered)["added"] for _ in range(2)] == [2, 0]
    assert empty.record(ANN) == "2-1-0"


def test_the_same_result_under_another_number_in_another_file_is_one_bout_with_a_warning(empty):
    results(empty, f"Bout,{HEAD}7,{FIRST}")
    report = results(empty, f"Bout,{HEAD}8,{FIRST}")
    assert report["added"] == 0
    assert "numbered 8 and not 7" in report["warnings"][0]


def test_a_day_runs_backwards_in_a_file_that_is_newest_first(empty):
    results(empty, f"{HEAD}2024-02-01,{ANN},{CAT},Loss\n2024-02-01,{ANN},{BEA},Draw\n{FIRST}")
    assert [bout(empty, number)[0] for number in (1, 2, 3)] == [ANN, None, CAT]


def test_the_order_of_imports_changes_no_rating_and_no_title():
    files = [
        f"{HEAD}2024-01-13,{ANN},{BEA},Win,,Belt",
        f"{HEAD}2024-03-01,{ANN},Dot,Loss,,Belt",
        f"{HEAD}2024-05-01,{BEA},{CAT},Win,,Belt",
    ]
    leagues = []
    for number, order in enumerate(permutations(files)):
        gm = GM.founding(f"{number}.ringbook")
        for content in order:
            results(gm, content)
        leagues.append((careers(gm), gm.json("title history Belt")))
        assert gm.reigns() == [(ANN, 0, False), ("Dot", 0, False), (BEA, 0, True)]
    assert all(league[0] == leagues[0][0] for league in leagues)
    assert len({tuple(reign["ended"] for reign in league[1]) for league in leagues}) == 1


def test_titles_as_records_word_them(empty):
    cells = ["Won vacant Belt; Cup", "Retained Belt", "non-title", "For the Belt"]
    results(empty, HEAD + "".join(f"2024-01-1{day},{ANN},{BEA},Win,,{cell}\n" for day, cell in enumerate(cells)))
    assert (empty.reigns("Belt"), empty.reigns("Cup")) == ([(ANN, 2, True)], [(ANN, 0, True)])
    assert len(empty.json("title list")) == 2


def test_a_title_that_the_stored_bout_lacks_draws_a_warning(empty):
    results(empty, HEAD + FIRST)
    report = results(empty, f"{HEAD}2024-01-13,{ANN},{BEA},Win,KO,Belt")
    assert (report["added"], "--replaces b1" in report["warnings"][0]) == (0, True)


def test_an_import_says_when_a_result_is_older_than_the_record_that_a_boxer_joined_with(gm):
    gm.custom("Old Hand", "--record 4-1-0 --date 2024-06-01")
    report = results(gm, f"Date,Winner,Loser\n2024-01-06,Old Hand,{MAYA}\n")
    assert gm.record("Old Hand") == "4-1-0"
    assert report["warnings"] == [
        "Old Hand joined with a record. Earlier results move ratings, but are not added to it."
    ]
