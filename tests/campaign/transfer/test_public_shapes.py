"""Files in the shapes of public ones, which are read right or refused with the cause."""

import pytest

from tests.campaign.transfer.sheets import ANN, BEA, CAT, SHEETS, bout, example, refusal, results, roster, story


def belts(gm):
    return {title["name"]: title["holder"] for title in gm.json("title list")}


def names(gm):
    return [sheet["name"] for sheet in gm.json("boxer list")]


@pytest.mark.parametrize("headers", ["winner_names,loser_names", "WinningSide,LosingSide", "match winner,other party"])
def test_a_header_that_says_winner_outranks_the_cells(empty, headers):
    results(empty, example("plural-winner-headers.csv").replace("winner_names,loser_names", headers), "--guess")
    assert empty.record("Orla Finch") == "2-1-0"


@pytest.mark.parametrize("belt", ["Harbour Super Lightweight", "Old Cup"])
def test_a_known_belt_that_shares_a_bout_is_that_belt(empty, belt):
    results(empty, example("two-division-titles.csv").replace("Harbour Super Lightweight", belt))
    assert belts(empty) == {"Harbour Lightweight": "Kit Dow", belt: "Kit Dow"}


def test_two_bodies_belts_in_another_division_are_others(empty):
    rows = f"2020-01-10,{ANN},{BEA},Lightweight,WBC; WBA\n2020-02-10,{CAT},Di Roe,Heavyweight,WBC; WBA\n"
    results(empty, "date,winner,loser,division,titles\n" + rows)
    assert belts(empty) == {"WBC": ANN, "WBA": ANN, "WBC (Heavyweight)": CAT, "WBA (Heavyweight)": CAT}


@pytest.mark.parametrize("verb", ["Defended", "Successfully defends the", "Kept her"])
def test_a_defended_belt_is_the_same_belt(empty, verb):
    results(
        empty, example("defended-title.csv").replace("Defended", verb), "--boxer", "Orla Finch", "--map Notes=title"
    )
    assert belts(empty) == {"Estuary Championship": "Sif Amery"}
    assert [reign["defenses"] for reign in empty.json("title history", "Estuary Championship")] == [1, 0]


@pytest.mark.parametrize("later", ["T15:00:00-05:00", "T18:30Z", " 15:00 UTC-5", " 7:00 pm GMT"])
def test_a_day_goes_by_the_true_time(empty, later):
    results(empty, example("zones-one-day.csv").replace("T15:00:00-05:00", later))
    assert belts(empty) == {"Estuary Belt": "Pia Gault"}
    assert {line["date"] for line in empty.json("bout list")} == {"2024-03-02"}


def test_zones_that_are_only_named_leave_the_order_unknown(empty):
    assert "time zones" in refusal(empty, "bouts", example("zones-one-day.csv").replace("-05:00", " EST"))


def test_wins_without_losses_are_no_record(empty):
    assert "a record needs" in roster(empty, example("wins-and-total.csv"))["warnings"][0]
    assert empty.record("Ivy Marsh") == "0-0-0"


def test_a_rematch_that_ends_otherwise_is_no_repeat(empty):
    assert "--every-row" in refusal(empty, "bouts", example("same-day-rematch.csv"))
    assert results(empty, example("same-day-rematch.csv"), "--every-row")["added"] == 2


def test_a_brackets_round_is_not_read(empty):
    assert "bracket's round" in results(empty, example("bracket-round.csv"))["warnings"][0]
    assert [bout(empty, number)[2] for number in (1, 2, 3)] == [None] * 3


@pytest.mark.parametrize("headers", ["Type,Method", "Level,Method", "Type,Finish"])
def test_a_column_of_amateur_and_pro_is_the_format(empty, headers):
    results(empty, example("amateur-type-column.csv").replace("Type,Method", headers))
    assert [line["format"] for line in empty.json("bout list")] == ["amateur", "amateur", "pro"]
    assert bout(empty, 3)[1] == "ko"


@pytest.mark.parametrize("between", [",", ", ", " & ", " and ", "/"])
def test_a_team_is_a_bad_row(empty, between):
    content = example("teams-as-boxers.csv").replace("h,Rhea", f"h{between}Rhea").replace("d,Sif", f"d{between}Sif")
    assert [row["line"] for row in results(empty, content, "--skip-bad")["skipped"]] == [3, 5]


def test_a_surname_first_is_one_boxer(empty):
    results(empty, 'date,winner,loser\n2024-01-06,"Marsh, Ivy","García López, José María"\n')
    assert len(names(empty)) == 2


def test_a_weight_decides_only_between_neighbouring_divisions(empty):
    report = roster(empty, example("weight-against-division.csv") + "Lou Fen,149,Welterweight\n", "--skip-bad")
    assert [row["line"] for row in report["skipped"]] == [3]
    assert empty.sheet("Lou Fen")["division"] == "Super Welterweight"


@pytest.mark.parametrize("footer", ["\nUpdated by Pat in May,", "Source: the club,", "Heavyweights,"])
def test_a_footer_is_named_and_passed_over(empty, footer):
    report = roster(empty, example("footer.csv").replace("\nUpdated by Pat in May,", footer))
    assert names(empty) == ["Ivy Marsh", "Kit Dow"]
    assert "is not read" in report["warnings"][0]


def test_a_name_alone_is_a_boxer_unless_it_stands_below_the_table(empty):
    assert "boxer or a remark" in refusal(empty, "boxers", "Name,Weight\nIvy Marsh,145\nKit Dow,146\n\nDock Club,")
    assert roster(empty, "Name,Weight\nIvy Marsh,145\nKit Dow,146\nOscar de la Hoya,")["added"] == 3


def test_old_bouts_are_known_after_a_name_has_passed_to_another(empty):
    content = f"date,winner,loser\n2024-01-06,{ANN},{BEA}\n2024-02-06,{CAT},{ANN}\n"
    results(empty, content)
    empty.json("boxer rename", ANN, "Ann Roe")
    empty.json("boxer rename", BEA, ANN)
    assert results(empty, content)["added"] == 0
    assert story(empty) == "Ann > Ann, Cat > Ann"


def test_a_legend_a_gender_and_wide_digits_are_read(empty):
    def read(name, part):
        roster(empty, example(name))
        found = [sheet[part] for sheet in empty.json("boxer list")]
        empty.json("undo")
        return found

    assert [record["losses"] for record in read("record-with-legend.csv", "record")] == [2, 8, 0]
    assert read("womens-divisions.csv", "division") == ["Flyweight", "Minimumweight", "Lightweight"]
    assert read("fullwidth-weight.csv", "weight")[0] == "146.5 lb"


def test_a_womens_title_fight_is_not_for_the_mens_belt(empty):
    rows = f"2024-01-06,{ANN},{BEA},Women's Flyweight,yes\n2024-01-06,{CAT},Di Roe,Flyweight,yes\n"
    results(empty, "date,winner,loser,weight class,title fight\n" + rows)
    assert sorted(belts(empty).values()) == [ANN, CAT]
    assert empty.sheet(ANN)["division"] == "Flyweight"


def test_a_finish_with_its_round(empty):
    results(empty, example("finish-round.csv"))
    assert bout(empty) == ("Ivy Marsh", "tko", 2)
    assert "decision (UD)" in empty.text("bout list")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("draw-with-tiebreak.csv", "has 2 bad rows"),
        ("scheduled-rows.csv", "--skip-bad"),
        ("partly-dated.csv", "--date"),
        ("overturned-row.csv", '"finish" has "Overturned", but "winner" has "Blue"'),
        ("lineage.csv", "title award"),
        ("backslash-quotes.csv", 'written as \\"'),
        ("wide-sheet.ods", "and 10 more"),
    ],
)
def test_a_refusal_names_its_cause_and_the_way_on(empty, name, said):
    assert said in refusal(empty, "bouts", (SHEETS / name).read_bytes())
