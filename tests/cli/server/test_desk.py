"""The forms of the GM's desk and of a player's corner: each writes what its command writes."""

import html
import shutil

import pytest

from tests.gm import ARRAY, DEE, GM, MAYA, SEAN, YUKI

SCORES = {"power": "15", "speed": "14", "footwork": "13", "defense": "12", "conditioning": "10", "ring_iq": "8"}


def last_entry(gm):
    return gm.json("log")[-1]


def test_a_form_writes_the_events_that_its_command_writes(server, played):
    played.belt()
    played.json("calendar set 2024-01-01")
    twin = GM(shutil.copy(played.path, "twin.ringbook"))
    new_boxer = {"name": "Ada", "weight": "10st 5", **SCORES, "specialty": [{"focus": "Jab", "ability": "speed"}]}
    result = {"red": MAYA, "blue": DEE, "winner": DEE, "method": "ko", "round": "2", "title": ["Belt"]}
    for act, form, command in (
        (
            "boxer-add",
            new_boxer | {"gym": "Docks"},
            f"boxer add Ada --weight '10st 5' {ARRAY} --specialty Jab:speed --gym Docks",
        ),
        ("train", {"name": "Ada", "ability": "power", "bonus": "true"}, "train Ada power --bonus"),
        ("bout-result", result, f"bout result '{MAYA}' '{DEE}' --winner '{DEE}' --method ko --round 2 --title Belt"),
        ("calendar-advance", {"step": "2w"}, "calendar advance 2w"),
    ):
        shown = server.gm.did(act, **form)["show"]
        typed = twin.json(command, "--by GM")
        assert typed.get("digest", typed["summary"]) in html.unescape(shown)
    query = "SELECT type, data FROM events ORDER BY rowid"
    headers = "SELECT number, date, author, note, parent, slot, place FROM entries"
    assert played.sql(query) == twin.sql(query)
    assert played.sql(headers) == twin.sql(headers)


def test_a_form_from_a_stale_tab_does_nothing(server, played):
    form = {"version": server.gm.page("live/league").ok["version"], "name": MAYA, "ability": "speed"}
    assert ["written" in server.gm.request("POST", "/gm/do/train", form).ok for _ in range(2)] == [True, False]
    assert played.sheet(MAYA)["xp"]["speed"] == 1


def test_an_undo_shows_its_impact_and_waits_to_be_confirmed(server, played):
    played.belt()
    entry = played.win(MAYA, DEE, "--title Belt")["entry"]
    for way, holder in (("undo", None), ("redo", MAYA)):
        before = played.path.read_bytes()
        shown = server.gm.did(way, entry=str(entry), dry_run=True)["show"]
        assert "Nothing is written yet" in shown
        assert 'data-kind="belt"' in shown
        assert played.path.read_bytes() == before
        server.gm.did(way, entry=str(entry), note="Asked twice")
        assert played.json("title list")[0]["holder"] == holder
        assert (last_entry(played)["by"], last_entry(played)["note"]) == ("GM", "Asked twice")


def test_an_undo_names_what_stands_in_its_way(server, played):
    played.win(MAYA, DEE)
    entry = str(played.sheet(MAYA)["id"])
    assert "stand in its way" in server.gm.did("undo", entry=entry, dry_run=True)["show"]
    assert server.gm.do("undo", entry=entry).status == 422
    server.gm.did("undo", entry=entry, cascade=True)
    assert played.json("bout list") == []


def test_the_undercard_leaves_the_players_bouts_for_the_table(server, played):
    played.add("Ada")
    played.json("card create Gala --on 2020-01-04")
    for pair in (("Ada", YUKI), (MAYA, DEE)):
        played.json("card book Gala", *pair)
    assert "<b>Dee Okafor</b></a>" in server.sam.page("corner.html").text
    assert "left for the table" in server.gm.did("card-run", name="Gala")["show"]
    assert [(bout["red"], bout["blue"]) for bout in played.json("bout list")] == [("Ada", YUKI)]


def test_a_corner_can_be_left_to_ringbook_and_taken_back(server):
    assert server.gm.did("start", red=MAYA, blue=YUKI, seats={"auto": ["blue"]})["go"] == "table.html?bout=1"
    state = server.gm.say("first blue")
    assert (state["waiting"]["for"], state["waiting"]["what"]) == ("red", "answer")
    server.gm.did("seat", bout=1, version=state["version"], seats={})
    assert server.gm.state()["waiting"]["for"] == "blue"


def test_a_player_takes_a_specialty_for_their_own_boxer_once_it_is_earned(server, played):
    form = {"name": SEAN, "choice": {"focus": "Pivot", "ability": "footwork"}}
    assert server.lee.do("specialty", **form).status == 422
    played.json("boxer adjust", SEAN, "--career-points +6")
    assert "You have earned 1 specialty" in server.lee.page("corner.html").text
    assert server.sam.do("specialty", **form).status == 403
    server.lee.did("specialty", **form)
    assert played.sheet(SEAN)["specialties"][-1]["focus"] == "Pivot"
    assert last_entry(played)["by"] == "Lee"


def test_a_served_page_shows_what_a_terminal_has_just_written(server, played):
    assert "bouts/1.html" not in server.watch.page("index.html").text
    played.win(MAYA, DEE)
    assert "bouts/1.html" in server.watch.page("index.html").text
    assert server.watch.page("bouts/1.html").status == 200
    played.json("undo")
    assert server.watch.page("bouts/1.html").status == 404


def test_a_hint_names_the_forms_field_and_not_the_commands_option(server):
    refused = server.gm.do("boxer-add", name="Ada", weight="145", **SCORES).json
    assert refused["hint"].endswith("made in another way, give “Any scores”.")
    assert refused["fields"] == ["specialty", "custom"]
    assert server.gm.do("bout-result", red=MAYA, blue="Nobody", draw=True).json["fields"] == ["blue"]


@pytest.mark.parametrize("more", [{"times": "many"}, {"shoes": "9"}, {"ability": ["speed"]}, {"ability": None}])
def test_values_that_do_not_fit_a_command_are_refused(server, more):
    assert server.gm.do("train", **{"name": MAYA, "ability": "speed"} | more).status == 422


def test_a_form_knows_nothing_of_the_host_and_names_no_author(server, played):
    assert server.gm.do("train", name="Maya", ability="sp").status == 422
    assert server.gm.do("train", name=MAYA, ability="speed", by="Pat").status == 403
    assert server.sam.do("specialty", name=MAYA, choice="Pivot:speed", replaces="3").status == 403
    assert server.sam.do("specialty", name=MAYA, choice="Pivot:speed", cleared=["by"]).status == 403


def test_a_second_bout_for_one_boxer_draws_a_warning(server):
    assert "show" not in server.gm.did("start", red=MAYA, blue=DEE)
    assert f"{MAYA} is also in bout 1" in server.gm.did("start", red=SEAN, blue=MAYA)["show"]


def test_a_pencil_seat_shows_its_player_however_the_name_was_typed(server):
    server.gm.did("start", pencil="true", red="Black Joe", blue="White Tiger", seats={"red": "sam"})
    assert '<option value="Sam" selected>' in server.gm.page("table.html").text


def test_a_result_leaves_a_players_corner_once_the_league_moves_on(server, played):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "stop blue", "accept")
    assert "The result is in the book" in server.sam.page("corner.html").text
    played.json("train", DEE, "speed")
    assert 'class="ring"' not in server.sam.page("corner.html").text


def test_an_unfinished_bout_keeps_its_seats_when_it_is_amended(server, played):
    server.gm.did("start", red=MAYA, blue=YUKI, seats={"auto": ["blue"]})
    played.json("amend b1 --rounds 6")
    assert 'value="blue" checked' in server.gm.page("table.html").text
    assert played.json("audit")["errors"] == []
