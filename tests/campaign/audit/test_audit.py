"""Tampering behind the triggers' back, with and without the chain recomputed."""

import json

import pytest

from campaign import League
from events.entry import GENESIS, Header, seal
from tests.gm import DEE, EXAMPLES, MAYA


@pytest.fixture
def book(gm):
    """Entry 7 is a typed bout, 8 a training session, 9 a simulated bout and 10 a bare result."""
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout", "--date 2024-01-01")
    gm.json("train", MAYA, "power", "--date 2024-01-02")
    gm.json("bout sim", MAYA, DEE, "--seed 4 --date 2024-01-03")
    gm.win(MAYA, DEE)
    gm.head = gm.json("audit")["head"]
    for (trigger,) in gm.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        gm.sql(f"DROP TRIGGER {trigger}")
    return gm


def event(book, entry, kind, like="%"):
    return book.sql("SELECT min(id) FROM events WHERE entry = ? AND type = ? AND data LIKE ?", entry, kind, like)[0][0]


def change(book, number, edit):
    data = json.loads(book.sql("SELECT data FROM events WHERE id = ?", number)[0][0])
    edit(data)
    book.sql("UPDATE events SET data = ? WHERE id = ?", json.dumps(data, separators=(",", ":")), number)


def cover_up(book):
    """Renumber the events, recompute every hash and drop the cache, as a careful forger would."""
    for new, (old,) in enumerate(book.sql("SELECT id FROM events ORDER BY id"), 1):
        if new != old:
            book.sql("UPDATE events SET id = ? WHERE id = ?", new, old)
    own = "FROM events WHERE entry = number"
    book.sql(f"UPDATE entries SET first_event = (SELECT min(id) {own}), last_event = (SELECT max(id) {own})")
    previous = GENESIS
    for *header, _ in book.sql("SELECT * FROM entries"):
        previous = seal(
            previous, Header(*header), book.sql("SELECT type, version, data FROM events WHERE entry = ?", header[0])
        )
        book.sql("UPDATE entries SET hash = ? WHERE number = ?", previous, header[0])
    book.sql("DROP TABLE cache")
    book.sql("DROP TABLE IF EXISTS checkpoint")


def errors(book, *options):
    result = book.run("audit", *options, "--json")
    found = json.loads(result.stdout)["errors"]
    assert result.exit_code == bool(found)
    return found


def test_a_reopened_bout_cannot_pass_off_a_typed_die_as_carried_over(book):
    start = book.json("bout export 2")["transcript"].partition("initiative")[0] + "initiative 20 1\n"
    entry = book.json("bout record - --replaces b2 --unfinished", input=start)["entry"]
    change(book, event(book, entry, "bout-opened"), lambda opening: opening["carried"].update({"1.0.red0": 20}))
    change(book, event(book, entry, "die-rolled"), lambda die: die.pop("typed"))
    cover_up(book)
    assert [error["message"] for error in errors(book)] == [
        "The dice that it carries over are not those of the bout it replaces."
    ]


def test_covering_up_nothing_leaves_a_clean_audit_and_the_same_head(book):
    cover_up(book)
    assert errors(book, "--head", book.head) == []


def test_a_head_published_earlier_is_still_found(book):
    book.json("undo")
    assert book.json("audit --head", book.head[:12])["head_entry"] == 10
    assert "not a head hash" in book.refused("audit --head xyz")


@pytest.mark.parametrize(
    ("statement", "entry"),
    [
        ("UPDATE entries SET date = '2023-01-01' WHERE number = 8", 8),
        ("UPDATE entries SET date = 'soon' WHERE number = 8", 8),
        ("UPDATE entries SET author = 'Sam' WHERE number = 9", 9),
        ("UPDATE entries SET first_event = 'x' WHERE number = 9", 9),
        ("UPDATE events SET data = replace(data, 'winner\":\"red', 'winner\":\"blue') WHERE entry = 10", 10),
        ("UPDATE events SET data = replace(data, 'power', 'speed') WHERE entry = 8", 8),
        ("UPDATE events SET data = '{' WHERE entry = 8", 8),
        ("UPDATE events SET version = 9 WHERE entry = 8", 8),
        ("DELETE FROM events WHERE entry = 8", 8),
        ("DELETE FROM entries WHERE number = 8", 8),
    ],
)
def test_the_chain_names_the_entry_that_was_touched(book, statement, entry):
    book.sql(statement)
    assert errors(book)[0]["entry"] == entry


@pytest.mark.parametrize("careful", [False, True])
def test_a_fudged_die_of_ringbooks_is_named(book, careful):
    die = event(book, 9, "die-rolled")
    change(book, die, lambda data: data.update(face=data["face"] % 20 + 1))
    if careful:
        cover_up(book)
    assert (9, 2, die) in [(error["entry"], error["bout"], error["event"]) for error in errors(book)]
    assert errors(book, "2")
    assert not errors(book, "1")


def test_a_changed_typed_die_is_found_at_the_outcome_that_it_does_not_give(book):
    change(book, event(book, 7, "die-rolled", '%"punch"%'), lambda data: data.update(face=14))
    cover_up(book)
    assert [error["event"] for error in errors(book)] == [event(book, 7, "punch-landed")]


def test_a_changed_result_is_found_by_the_dice(book):
    change(book, fact := event(book, 7, "bout-recorded"), lambda data: data["result"].update(winner="blue"))
    cover_up(book)
    (error,) = errors(book)
    assert error["event"] == fact
    assert "winner: recorded blue, but they give red" in error["message"]


def test_a_deleted_or_reordered_die_is_found_by_the_rules(book):
    first = event(book, 9, "die-rolled")
    for old, new in ((first, -1), (first + 1, first), (-1, first + 1)):
        book.sql("UPDATE events SET id = ? WHERE id = ?", new, old)
    book.sql("DELETE FROM events WHERE id = ?", count := event(book, 7, "die-rolled", '%"count"%'))
    cover_up(book)
    assert [(error["bout"], error["event"]) for error in errors(book)] == [(1, count), (2, first - 1)]


@pytest.mark.parametrize(
    "statements",
    [
        ["UPDATE entries SET date = '2023-01-01' WHERE number = 8"],
        ["DELETE FROM entries WHERE number = 10", "DELETE FROM events WHERE entry = 10"],
    ],
)
def test_what_no_die_can_tell_is_caught_by_a_published_head(book, statements):
    for statement in statements:
        book.sql(statement)
    assert errors(book)
    cover_up(book)
    assert errors(book) == []
    assert "not in the chain" in errors(book, "--head", book.head)[0]["message"]


def test_a_wrong_cache_is_an_error_that_rebuild_mends_and_a_missing_one_loses_nothing(book):
    views = book.views()
    book.sql("UPDATE cache SET book = replace(book, 'Yuki', 'Yoko')")
    assert book.views() == views
    assert "rebuild" in errors(book)[0]["message"]
    assert book.json("rebuild")["changed"]
    assert book.views() == views
    assert errors(book) == []
    for spoil in ("UPDATE cache SET book = 'x'", "UPDATE cache SET fold = 0, book = '{}'", "DROP TABLE cache"):
        book.sql(spoil)
        assert book.views() == views
    book.json("train", DEE, "speed")
    assert not book.json("rebuild")["changed"]


@pytest.mark.parametrize("revision", [0, 99])
def test_no_revision_excuses_a_forged_result(book, revision):
    change(book, event(book, 7, "bout-opened"), lambda data: data.update(revision=revision))
    change(book, event(book, 7, "bout-recorded"), lambda data: data["result"].update(winner="blue"))
    cover_up(book)
    (error,) = errors(book)
    assert error["bout"] == 1
    assert f"revision {revision}" in error["message"]
    assert f"revision {revision}" in book.refused("bout replay 1")


def forge_the_cache(gm, old, new):
    """With its checksum made good, which is more than a slip or a failing disk would do."""
    with League.open(gm.path) as league, league.log.writing():
        head, fold, text, _ = league.log.cached()
        assert old.encode() in text
        league.log.save_cache(head, fold, text.replace(old.encode(), new.encode()))


def test_an_edited_cache_puts_no_sheet_into_a_bout(gm):
    gm.sql("""UPDATE cache SET book = replace(book, '"power":14', '"power":20')""")
    gm.json("bout sim", MAYA, DEE)
    assert gm.json("bout show 1")["sheets"]["red"]["power"] == 14
    assert gm.notes() == []


def test_a_sheet_that_the_book_never_held_is_an_error_even_in_a_later_version_of_the_bout(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 1")
    forge_the_cache(gm, '"power":14,"speed":10', '"power":20,"speed":10')
    gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nstop blue")
    gm.json("rebuild")
    for _ in range(2):
        (error,) = errors(gm)
        assert error["bout"] == 2
        assert "never held: Power 20 (now 14)" in error["message"]
        gm.json("bout record - --replaces b2", input=gm.text("bout export 2"))
    gm.json("bout record - --replaces b2 --resheet", input=gm.text("bout export 2"))
    assert errors(gm) == []


def test_so_is_a_pencil_fighter_that_it_never_held(gm):
    forge_the_cache(gm, '"hp":12', '"hp":99')
    gm.json("pencil sim", "Black Joe", "White Tiger")
    gm.json("rebuild")
    assert ["never held" in error["message"] for error in errors(gm)] == [True]


@pytest.mark.parametrize(
    "statements",
    [
        ["UPDATE cache SET book = x'ff00'"],
        ["UPDATE cache SET book = CAST(x'ff' AS TEXT)"],
        ["UPDATE cache SET fold = 'x', head = 7"],
        ["DROP TABLE cache", "CREATE TABLE cache (other)", "INSERT INTO cache VALUES (1)"],
        ["DROP TABLE cache", "CREATE VIEW cache AS SELECT 1"],
        ["CREATE TRIGGER stuck BEFORE DELETE ON cache BEGIN SELECT RAISE(ABORT, 'no'); END"],
    ],
)
def test_a_cache_that_is_wrong_in_any_way_stops_nothing(gm, statements):
    views = gm.views()
    for statement in statements:
        gm.sql(statement)
    assert gm.views() == views
    gm.json("rebuild")
    assert gm.views() == views
    assert errors(gm) == []
    assert not gm.json("rebuild")["changed"]
