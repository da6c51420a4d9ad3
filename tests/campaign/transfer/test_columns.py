"""A column's meaning is settled from all its cells, and a column that fails is refused whole."""

import pytest

from tests.campaign.transfer.sheets import bout, example, refusal, results, roster, story

WIN_LOSS_DRAW = "Ivy > Jo, Jo > Ivy, Ivy = Jo"


def series(header, *cells):
    """Ivy against Jo, a day for each cell."""
    return f"date;{header}\n" + "".join(f"2024-03-{day:02};Ivy;Jo;{cell}\n" for day, cell in enumerate(cells, 1))


def read_as(report):
    return {column["column"]: column["field"] for column in report["columns"]}


@pytest.mark.parametrize(
    "cells",
    [
        *(("1", "0", "0.5"), ("1.0", "0.0", "0,5"), ("1", "0", "½"), ("1", "-1", "0"), ("1", "2", "X")),
        *(("1-0", "0-1", "½-½"), ("1:0", "0:1", "1/2-1/2"), ("1 – 0", "0 – 1", "0.5-0.5"), ("3-1", "9-11", "2-2")),
        *(("11-9, 8-11, 11-5", "6-7(4) 2-6", "Draw"), ("3-0 (11-1, 11-2, 11-3)", "1-3", "=")),
        *(("W/L", "L/W", "D/D"), ("W", "L", "T"), ("H", "A", "D"), ("R", "B", "D"), ("V", "D", "N"), ("S", "N", "U")),
        *(("Victoria", "Derrota", "Empate"), ("TRUE", "FALSE", "draw")),
    ],
    ids=" ".join,
)
def test_a_win_a_loss_and_a_draw_in_each_code(empty, cells):
    results(empty, series("red;blue;result", *cells))
    assert story(empty) == WIN_LOSS_DRAW


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("home;away;result", ("Home", "A", "D")),
        ("white;black;winner", ("white", "black", "draw")),
        ("p1;p2;score", ("1", "0", "0.5")),
        ("player 1;player 2;score 1;score 2", ("21;15", "9;21", "10;10")),
        ("red;blue;loser", ("Jo", "Ivy", "Draw")),
        ("red;blue;winner;score", ("Ivy;3-1", "Jo;3-0", ";2-2")),
        ("red;blue;winner;result", ("Ivy;3-1", "Jo;3-0", ";2-2")),
        ("red;blue;winner;red score;blue score", ("Ivy;1;3", "Jo;3;0", ";2;2")),
    ],
)
def test_other_ways_to_say_who_won(empty, header, cells):
    results(empty, series(header, *cells))
    assert story(empty) == WIN_LOSS_DRAW


@pytest.mark.parametrize(
    ("name", "options", "told"),
    [
        ("scores.csv", "", WIN_LOSS_DRAW),
        ("cards.csv", "--map red_cards=red-score --map blue_cards=blue-score", "Ivy > Jo, Lou > Kit, Ivy > Kit"),
        ("score-and-winner.csv", "", "Ivy > Jo, Lou > Kit"),
        ("no-header.csv", "--no-header --map 1=date --map 2=winner --map 3=loser", "Ivy > Jo, Kit > Lou"),
        ("pair.csv", "--map pelea=pair --map desenlace=result --date 2024-03-01", "Ivy > Jo, Lou > Kit"),
        ("undated.csv", "--date 2024-03-01", "Ivy > Jo"),
        ("many-records.csv", "--map owner=red", "Ivy > Jo, Lou > Kit"),
    ],
)
def test_the_examples(empty, name, options, told):
    results(empty, example(name), *[options] if options else [])
    assert story(empty) == told


def test_a_column_of_draws_beside_winner_and_loser(empty):
    results(empty, series("winner;loser;draw", "no", "yes"))
    assert story(empty) == "Ivy > Jo, Ivy = Jo"


@pytest.mark.parametrize(
    ("header", "cells", "cause"),
    [
        ("red;blue;result", ("2", "1", "3"), "holds 1, 2, 3"),
        ("red;blue;result", ("3", "0", "1"), "holds 0, 1, 3"),
        ("red;blue;winner", ("1", "2", "0"), "holds 0, 1, 2"),
        ("red;blue;winner", ("1", "0", "1"), "holds 0, 1"),
        ("red;blue;result", ("W", "W", "P"), "all go one way"),
        ("red;blue;result", ("Win", "tappio", "tappio", "Win", "Win"), "all go one way"),
        ("red;blue;result", ("W", "L", "W", "L", "pat", "pat", "pat"), "3 of its 7 cells"),
        ("red;blue;result", ("W", "", "W", ""), "one-sided"),
        ("red;blue;result;round", ("W;4", "W;4", "W;3", "L;x", "L;x", "L;x"), "one-sided"),
        ("red;blue;winner;result", ("Ivy;W", "Jo;W", "Jo;W"), "disagree on who won in 2 of 3"),
        ("winner;loser;result", ("W", "L"), "read as its loser"),
    ],
)
def test_skip_bad_never_keeps_a_one_sided_remnant(empty, header, cells, cause):
    for options in ((), ("--skip-bad",)):
        message = refusal(empty, "bouts", series(header, *cells), *options)
        assert cause in message
        assert "with --skip-bad" not in message


def test_a_slip_and_bouts_not_fought_are_only_bad_rows(empty):
    content = series("red;blue;result", "W", "L", "Wim", "cancelled", "cancelled", "cancelled", "D")
    assert [row["line"] for row in results(empty, content, "--skip-bad")["skipped"]] == [4, 5, 6, 7]
    assert story(empty) == WIN_LOSS_DRAW


def test_a_score_that_contradicts_the_winner_is_a_bad_row_unless_the_leader_was_stopped(empty):
    content = series("red;blue;winner;result;method", "Jo;1-2;", "Jo;3-0;", "Jo;3-0;KO")
    assert [row["line"] for row in results(empty, content, "--skip-bad")["skipped"]] == [3]


def test_a_record_with_winner_and_loser_columns(empty):
    content = "date,winner,loser,result\n2024-03-01,Ivy,Jo,Win\n2024-03-02,Kit,Ivy,Loss"
    results(empty, content, "--boxer Ivy")
    assert story(empty) == "Ivy > Jo, Kit > Ivy"


def test_boxers_who_go_by_numbers(empty):
    results(empty, "date,p1,p2,winner\n2024-03-01,2,1,1\n2024-03-02,7,2,7")
    assert story(empty) == "1 > 2, 7 > 2"


def test_the_parts_of_a_name_are_joined_in_the_columns_order(empty):
    maps = "--map w_family=winner --map w_given=winner --map l_given=loser --map l_family=loser"
    results(empty, example("two-name-columns.csv"), maps)
    assert [bout(empty, number)[0] for number in (1, 2)] == ["Ivy Marsh", "Ivy Dow"]


def test_methods_that_boxing_lacks_are_kept_as_written(empty):
    report = results(empty, example("other-methods.csv"))
    assert [bout(empty, number)[1] for number in (1, 2, 3, 4)] == ["other", "other", "other", "ko"]
    assert empty.sheet("Ivy Marsh")["record"]["knockouts"] == 1
    assert '"forfeit", "walkover", "submission"' in report["warnings"][0]
    assert "beats Jo Tern by forfeit" in empty.text("bout list")


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        ("W;Submission (rear-naked choke)", ("Ivy", "other", None)),
        ("W;TKO (submission to punches)", ("Ivy", "tko", None)),
        ("W;Forfeit (retired)", ("Ivy", "other", None)),
        ("L;waza-ari", ("Jo", "other", None)),
        ("Jo won by submission in round 2;", ("Jo", "other", 2)),
        ("D;stalemate", (None, "draw", None)),
        ("NC;Overturned", (None, "no-contest", None)),
    ],
)
def test_a_method_cell(empty, cells, read):
    results(empty, series("red;blue;result;method", cells))
    assert bout(empty) == read


@pytest.mark.parametrize("slip", ["TK0", "knockot", "decison"])
def test_a_misspelled_method_is_no_other_method(empty, slip):
    assert "Did you mean" in refusal(empty, "bouts", series("winner;loser;method", "KO", slip))


@pytest.mark.parametrize(
    ("header", "cells"),
    [("type", ("league", "friendly")), ("by", ("Al Herb", "Bo Dean")), ("method", ("3", "4")), ("round", ("SF", "F"))],
)
def test_a_detail_column_that_holds_something_else_is_left_out_with_a_warning(empty, header, cells):
    report = results(empty, series(f"winner;loser;{header}", *cells))
    assert (read_as(report)[header], bout(empty)) == (None, ("Ivy", "decision", None))
    assert report["warnings"][0].startswith(f'Column "{header}" is not read')


def test_bout_result_takes_plain_other_methods_but_no_slip(empty):
    results(empty, series("winner;loser", ""))
    for number, method in enumerate(("other", "forfeit", "Walkover"), 2):
        empty.win("Ivy", "Jo", "--method", method)
        assert bout(empty, number) == ("Ivy", "other", None)
    assert 'no method "knokout"' in empty.refused("bout result Ivy Jo --winner Ivy --method knokout")


@pytest.mark.parametrize(
    ("kind", "content", "options", "cause"),
    [
        ("bouts", example("cards.csv"), "--map red_cards=result --map blue_cards=result", "two columns to one field"),
        ("bouts", example("cards.csv"), "--map red_cards=result --map 4=round", "map one column twice"),
        ("bouts", example("scores.csv"), "--map 9=round", "not there"),
        ("bouts", example("scores.csv"), "--date 2024-01-01", "every row has one"),
        ("bouts", series("red;blue;result;x", "W;1"), "--map x=red-score", "no column is read as blue-score"),
        ("bouts", series("winner;loser;x", "Kit"), "--map x=red", "other columns name the boxers"),
        ("bouts", series("winner;loser;x;x", "1;2"), "--map x=round", "both called"),
        ("bouts", "date,winner,loser\n02/03/2024,A,B\n02/13/2024,A,B", "--day-first --skip-bad", "no date is day"),
        ("boxers", "name,x\nIvy,3", "--map x=knockouts", "no record to hold them"),
        ("boxers", "name,a,b\nIvy,147,66", "--map a=weight --map b=weight-kg", "mapped as the weight"),
        ("boxers", "name,gym\nIvy,Dock", "--no-header --map 1=name --map 2=gym", "is a header"),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_an_option_that_cannot_take_effect_is_refused(empty, kind, content, options, cause):
    assert cause in refusal(empty, kind, content, options)


def test_a_header_comes_before_a_number(empty):
    results(empty, "date,3,2\n2024-03-01,Ivy,Jo", "--map 2=winner --map 3=loser")
    assert story(empty) == "Jo > Ivy"


def test_date_fills_only_the_rows_without_one(empty):
    results(empty, "date,winner,loser\n2024-03-01,Ivy,Jo\n,Kit,Lou", "--date 02/04/2024 --day-first")
    assert [each["date"] for each in empty.json("bout list")] == ["2024-03-01", "2024-04-02"]


def test_date_does_not_silently_overrule_a_column_of_dates(empty):
    report = results(empty, "pvm,winner,loser\n2024-03-01,Ivy,Jo", "--date 2024-05-05")
    assert report["warnings"] == ['Column "pvm" holds dates, but is not read: the bouts are dated by --date.']


def test_a_column_without_a_header_is_listed_and_can_be_mapped(empty):
    assert read_as(roster(empty, example("blank-header.csv"), "--dry-run"))["2"] is None
    roster(empty, example("blank-header.csv"), "--map 2=record")
    assert empty.record("Ivy Marsh") == "4-1-0"


def test_ties_are_draws(empty):
    roster(empty, example("ties.csv"))
    assert empty.record("Ivy Marsh") == "3-1-2"


@pytest.mark.parametrize(
    ("content", "options", "points"),
    [
        (example("table-points.csv"), (), 0),
        (example("table-points.csv"), ("--map points=career-points",), 57),
        ("name,pts,w,l\nIvy Marsh,9,3,0\nJo Tern,3,1,2", (), 0),
        ("name,pts,w,l\nIvy Marsh,7,3,0\nJo Tern,4,1,2", (), 4),
        ("name,career points,w,l\nJo Tern,57,1,2", (), 57),
    ],
)
def test_points_are_read_only_where_the_record_could_have_earned_them(empty, content, options, points):
    report = roster(empty, content, *options)
    assert (empty.sheet("Jo Tern")["career_points"], len(report["warnings"])) == (points, points == 0)


def test_a_rating_is_read_only_where_it_is_mapped(empty):
    roster(empty, example("ratings.csv"))
    assert empty.sheet("Ivy Marsh")["rating"] == 1500
    assert [roster(empty, example("ratings.csv"), "--map rating=rating")["added"] for _ in range(2)] == [2, 0]
    assert [boxer["rating"] for boxer in empty.json("boxer list")] == [1720, 1310]


@pytest.mark.parametrize(("cell", "rating"), [("1,720", 1720), ("1720,5", 1720.5), ("1 720", 1720), ("980.25", 980.25)])
def test_ratings_as_they_are_written(empty, cell, rating):
    roster(empty, f"name;elo\nIvy;{cell}", "--map elo=rating")
    assert empty.sheet("Ivy")["rating"] == rating


def test_name_beside_surname_is_the_first_name(empty):
    roster(empty, "Name,Surname\nIvy,Marsh\nIvy,Dow")
    assert [boxer["name"] for boxer in empty.json("boxer list")] == ["Ivy Dow", "Ivy Marsh"]


def test_a_failed_formula_is_a_bad_row_only_where_it_is_read(empty):
    report = roster(empty, "name,gym,shoe\nIvy,Dock,#REF!\nJo,#REF!,9\n#VALUE!,Pier,9", "--skip-bad")
    assert (report["added"], [row["line"] for row in report["skipped"]]) == (1, [3, 4])


@pytest.mark.parametrize(
    "content",
    [
        "Date,Winner,Loser,Team 1,Team 2\n2024-03-01,Ivy,Jo,Dock,Pier\n2024-03-02,Kit,Ivy,Pier,Dock",
        "Date,Opponent,Result,White\n2024-03-01,Jo,Win,yes\n2024-03-02,Kit,Loss,no",
    ],
)
def test_a_corners_header_over_something_else_is_passed_over(empty, content):
    results(empty, content, "--boxer Ivy")
    assert story(empty) == "Ivy > Jo, Kit > Ivy"


def test_a_header_whose_other_cells_look_like_names_is_still_a_header(empty):
    assert roster(empty, "Name,Best Friend,Home Coach\nIvy Marsh,Al Herb,Bo Dean\nJo Tern,Cy Orr,Bo Dean")["added"] == 2
