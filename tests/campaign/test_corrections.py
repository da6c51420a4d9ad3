"""Undo, redo, replacement, back-dating and time travel."""

from tests.gm import ARRAY, DEE, EXAMPLES, MAYA, SEAN, YUKI


def test_undo_alone_walks_backwards_and_redo_forwards(gm):
    states = [gm.views()]
    for command in (
        ("train", MAYA, "power"),
        ("bout sim", MAYA, DEE),
        ("boxer rename", DEE, "Di"),
        ("boxer retire Di",),
    ):
        gm.json(*command)
        states.append(gm.views())
    for state in states[-2::-1]:
        gm.json("undo")
        assert gm.views() == state
    for state in states[1:]:
        gm.json("redo")
        assert gm.views() == state
    assert "nothing to redo" in gm.refused("redo")


def test_what_cannot_be_switched_is_refused_with_the_way_out(empty):
    assert "nothing to undo" in empty.refused("undo")
    assert "founding" in empty.refused("undo 1")
    ada = empty.add("Ada")
    assert "has not been undone" in empty.refused("redo", ada)
    switch = empty.json("undo")["entry"]
    assert f"redo {ada}" in empty.refused("undo", switch)
    assert "already undone" in empty.refused("undo", ada)
    assert "no entry 99" in empty.refused("undo 99")
    assert "no bout 4" in empty.refused("undo b4")


def test_dependencies_are_listed_taken_along_and_brought_back_by_one_redo(gm):
    ada = gm.add("Ada")
    session, bout = gm.json("train Ada power")["entry"], gm.win("Ada", MAYA)["entry"]
    before, message = gm.views(), gm.refused("undo", ada)
    assert f"{session}  Ada trains Power" in message
    assert f"{bout}  Bout 1" in message
    assert "--cascade" in message
    gm.json("undo", ada, "--cascade")
    assert gm.json("bout list") == []
    assert gm.sheet(MAYA)["rating"] == 1500
    assert f"needs entry {ada}" in gm.refused("redo", session)
    gm.json("redo", ada)
    assert gm.views() == before


def test_no_undo_or_redo_may_double_a_name(gm):
    rename = gm.json("boxer rename", MAYA, "May")["entry"]
    second = gm.add(MAYA)
    gm.json("train", MAYA, "power")
    assert f"{second}  Maya Torres is registered" in gm.refused("undo", rename)
    gm.json("undo", rename, "--cascade")
    assert (gm.sheet(MAYA)["scores"]["power"], gm.sheet(MAYA)["xp"]["power"]) == (14, 0)
    third = gm.add("May")
    assert f"{third}  May is registered" in gm.refused("redo", rename)


def test_a_replacement_keeps_the_bouts_number_place_and_date_and_can_be_undone(gm):
    gm.belt()
    first = gm.win(MAYA, DEE, "--title Belt --date 2024-01-01")
    gm.win(MAYA, YUKI, "--title Belt --date 2024-01-01")
    told = gm.text("bout result", MAYA, DEE, "--winner", DEE, "--title Belt --replaces b1 --by Sam --note misread")
    assert "loses Belt" in told
    assert "gains Belt" in told
    assert "the belt does not move" in told
    assert [(bout["bout"], bout["date"]) for bout in gm.json("bout list")] == [(1, "2024-01-01"), (2, "2024-01-01")]
    assert (gm.reigns(), gm.record(MAYA)) == ([(DEE, 0, True)], "1-1-0")
    line = next(line for line in gm.json("log") if line["entry"] == first["entry"])
    assert (line["status"], line["replaced_by"]["by"], line["replaced_by"]["note"]) == ("replaced", "Sam", "misread")
    gm.json("undo b1")
    assert (gm.reigns(), gm.notes()) == ([(MAYA, 1, True)], [])
    gm.json("redo b1")
    gm.json("undo", first["entry"])
    assert [bout["bout"] for bout in gm.json("bout list")] == [2]
    assert gm.win(MAYA, SEAN)["bout"] == 3


def test_a_replacement_is_of_the_same_kind_and_keeps_the_id(gm):
    ada = gm.add("Ada")
    session = gm.json("train Ada power")["entry"]
    assert "cannot be replaced" in gm.refused("weigh-in Ada 140 --replaces", session)
    gm.json("boxer add Ida --weight 130 --custom", ARRAY, "--replaces", ada)
    assert (gm.sheet("Ida")["xp"]["power"], gm.sheet("Ida")["id"]) == (1, ada)
    gm.json("train", MAYA, "power", "--replaces", session)
    assert (gm.sheet("Ida")["xp"]["power"], gm.sheet(MAYA)["xp"]["power"]) == (0, 1)


def test_a_replaced_bout_keeps_its_frozen_sheets_unless_resheeted(gm):
    gm.json("bout record", EXAMPLES / "bouts" / "stoppage.bout", "--date 2024-02-01")
    for _ in range(2):
        gm.json("train", MAYA, "speed", "--bonus --date 2024-01-01")
    assert gm.notes() == ["Maya Torres fought on a sheet that has since been corrected: Speed 10 (now 11)."]
    for option, speed in (("--note same", 10), ("--resheet", 11)):
        gm.json("bout record - --replaces b1", option, input=gm.text("bout export 1"))
        assert gm.json("bout show 1")["sheets"]["red"]["speed"] == speed
    assert gm.notes() == []


def test_a_late_title_fight_takes_its_place_and_stripping_touches_only_the_holder_it_meant(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --date 2024-01-01")
    gm.json("title strip Belt --date 2024-06-01")
    assert "held by Maya" in gm.refused("bout result", YUKI, DEE, "--draw --title Belt --date 2024-03-01")
    gm.win(YUKI, MAYA, "--title Belt --date 2024-03-01")
    assert gm.reigns() == [(MAYA, 0, False), (YUKI, 0, True)]
    assert "Maya Torres does not hold Belt" in gm.notes()[0]


def test_before_places_an_entry_within_its_day(gm):
    gm.win(MAYA, DEE, "--date 2024-01-01")
    gm.win(MAYA, YUKI, "--before b1")
    gm.win(MAYA, SEAN, "--before b1")
    gm.win(DEE, SEAN, "--before b2")
    assert [(bout["bout"], bout["date"]) for bout in gm.json("bout list")] == [(n, "2024-01-01") for n in (4, 2, 3, 1)]
    assert "within one day" in gm.refused("train", MAYA, "power", "--before b1 --date 2024-02-02")


def test_a_specialty_that_is_no_longer_earned_waits_until_it_is(gm):
    for _ in range(3):
        gm.win(MAYA, DEE, "--date 2024-01-01")
    gm.json("specialty", MAYA, "Jab:speed", "--date 2024-02-01")
    assert "not earned" in gm.refused("specialty", DEE, "Jab:speed")
    assert "waits until it is earned" in gm.text("undo b1")
    assert gm.sheet(MAYA)["scores"]["speed"] == 10
    assert len(gm.notes()) == 1
    gm.win(MAYA, DEE)
    assert (gm.sheet(MAYA)["scores"]["speed"], gm.notes()) == (12, [])


def test_training_that_a_correction_puts_past_the_cap_adds_nothing(empty):
    empty.custom("Ada", "--power 19")
    late = empty.json("train Ada power --date 2024-05-01")["entry"]
    empty.json("train Ada power --bonus --date 2024-01-01")
    impact = empty.json("train Ada power --date 2024-01-02")["impact"]
    assert [change["subject"] for change in impact if change["kind"] == "note"] == [f"Entry {late}"]
    assert (empty.sheet("Ada")["scores"]["power"], empty.sheet("Ada")["xp"]["power"]) == (20, 0)
    assert f"Entry {late} is without effect" in empty.text("explain Ada")


def test_a_dry_run_gives_the_same_impact_and_writes_nothing(demo):
    before = demo.path.read_bytes()
    dry = demo.json("undo b1 --dry-run")
    assert demo.path.read_bytes() == before
    assert dry["impact"]
    assert dry["impact"] == demo.json("undo b1")["impact"]


def test_as_of_is_the_game_date_and_as_known_is_the_book_as_it_was(gm):
    wrong = gm.win(MAYA, DEE, "--date 2024-03-01")["entry"]
    gm.win(DEE, MAYA, "--replaces b1")
    gm.add("Ada")
    assert (gm.record(MAYA), gm.record(MAYA, "--as-known", wrong)) == ("0-1-0", "1-0-0")
    assert (gm.record(MAYA, "--as-of 2024-02-29"), gm.record(MAYA, "--as-of 2024-03-01")) == ("0-0-0", "0-1-0")
    assert gm.sheet("Ada", "--as-of 1999-01-01")["name"] == "Ada"
    assert len(gm.json("boxer list --as-known 2")) == 4  # an import is known whole
    assert gm.json("bout show 1 --as-known", wrong)["red"] == MAYA


def test_the_calendar_gives_the_default_date_and_a_later_one_draws_a_warning(gm):
    gm.json("calendar set 1926-09-23")
    assert gm.json("train", MAYA, "power")["date"] == "1926-09-23"
    assert "after the league's today" in gm.run("train", MAYA, "power", "--date 1927-01-01").stderr
    gm.json("calendar clear")
    assert not gm.json("calendar")["own"]


def test_a_merge_joins_two_histories_and_can_be_undone(gm):
    gm.add("M. Torres")
    gm.win("M. Torres", DEE)
    gm.win(MAYA, YUKI)
    before = gm.views()
    gm.json("boxer merge", "M. Torres", MAYA)
    assert (gm.record(MAYA), len(gm.json("boxer list"))) == ("2-0-0", 4)
    assert "bout between the two" in gm.refused("boxer merge", DEE, MAYA)
    gm.json("undo")
    assert gm.views() == before


def test_the_log_filters_and_opens_an_entry_down_to_its_dice(gm):
    gm.json("train", MAYA, "power", "--date 2024-01-01")
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout", "--date 2024-02-01")
    gm.json("undo 7 --by Sam --note", "wrong boxer")

    def listed(*options):
        return [line["entry"] for line in gm.json("log", *options)]

    assert (listed(), listed("--boxer", MAYA), listed("--kind train")) == ([1, 2, 7, 8, 9], [3, 7, 8, 9], [7])
    assert listed("--since 2024-01-02 --until 2024-12-31") == [8]
    assert "undone in entry 9" in gm.text("log")
    assert "by Sam: wrong boxer" in gm.text("log")
    dice = [event["data"]["face"] for event in gm.json("log --entry b1")["events"] if event["type"] == "die-rolled"]
    assert dice[:6] == [9, 10, 12, 5, 13, 12]


def test_explain_ends_each_working_on_the_sheets_own_number(demo):
    sheet, why = demo.sheet(MAYA), demo.json("explain", MAYA)
    assert {ability: made["steps"][-1]["value"] for ability, made in why["scores"].items()} == sheet["scores"]
    assert (why["career_points"]["steps"][-1]["value"], why["rating"]["steps"][-1]["value"]) == (
        sheet["career_points"],
        sheet["rating"],
    )
    assert "1500.0 + 32 × (" in why["rating"]["steps"][0]["sum"]


def test_a_redrawn_tournament_can_take_a_newer_boxer_and_shows_what_it_displaces(gm):
    cup = gm.json("tournament create Cup --kind knockout", MAYA, DEE)["entry"]
    gm.win(MAYA, DEE, "--tournament Cup")
    gm.add("Ada")
    assert "no longer belongs" in gm.text("tournament create Cup --kind knockout", MAYA, DEE, "Ada", "--replaces", cup)


def test_a_rename_can_be_replaced_by_the_old_name_which_otherwise_gets_a_hint(gm):
    rename = gm.json("boxer rename", MAYA, "Mya")
    assert rename["summary"] == "Maya Torres is renamed Mya"
    assert "former name of Mya" in gm.refused("explain", MAYA)
    gm.json("boxer rename", MAYA, "May", "--replaces", rename["entry"])
    assert gm.sheet("May")["id"] == 3


def test_redo_reverses_a_cascade_that_took_a_bouts_older_version(gm):
    gm.win(MAYA, DEE)
    gm.win(YUKI, DEE, "--replaces b1")
    gm.json("undo 3")
    for name in ("b1", 8):
        gm.json("undo b1 --cascade")
        gm.json("redo", name)
        assert gm.record(YUKI) == "1-0-0"


def test_the_log_credits_the_next_version(gm):
    gm.win(MAYA, DEE)
    gm.win(MAYA, DEE, "--replaces b1 --major --note first")
    gm.win(MAYA, DEE, "--replaces b1 --note second")
    assert [line["replaced_by"]["note"] for line in gm.json("log --kind bout")[:2]] == ["first", "second"]


def test_the_log_as_of_a_date_leaves_out_what_came_later(demo):
    later = [line["kind"] for line in demo.json("log --as-of 2023-06-01") if line["date"] > "2023-06-01"]
    assert set(later) == {"tournament", "title", "boxer"}  # what exists is never hidden
