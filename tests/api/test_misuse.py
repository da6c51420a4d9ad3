"""The Python API, used wrongly as well as rightly: nothing is lost, and nothing unreadable is stored."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import campaign
from campaign import Booking, League, Refusal, Stamp, add_boxer, record_bout, record_result, simulate_bout, train
from campaign.reports.ledger import log
from campaign.transfer.json_lines import export_log, import_log
from events.log import Log
from tests.counts import examples
from tests.gm import DEE, MAYA

SCORES = {"power": 15, "speed": 14, "footwork": 13, "defense": 12, "conditioning": 10, "ring-iq": 8}


@pytest.fixture
def league(gm):
    with League.open(gm.path) as opened:
        yield opened


@pytest.mark.parametrize(
    "write",
    [
        lambda draft: train(draft, MAYA, "power", bonus=1),
        lambda draft: add_boxer(draft, "Ada", 145, SCORES | {"power": 15.0}, ["Jab:speed"]),
        lambda draft: record_result(draft, MAYA, DEE, winner=MAYA, method="KO", round=True),
        lambda draft: simulate_bout(draft, MAYA, DEE, Booking(seed=7.0)),
        lambda draft: simulate_bout(draft, MAYA, DEE, Booking(major="yes")),
    ],
)
def test_a_value_that_could_not_be_read_back_is_refused_and_the_draft_goes_on(gm, league, write):
    with league.write() as draft:
        with pytest.raises(Refusal, match="cannot be stored"):
            write(draft)
        train(draft, DEE, "speed")
    assert [line["kind"] for line in gm.json("log")[2:]] == ["train"]
    assert gm.notes() == []


def test_a_datetime_is_its_date_and_other_things_are_no_date(gm, league):
    noon = datetime(2024, 3, 1, 12, 30)
    with league.write(Stamp(date=noon)) as draft:
        record_result(draft, MAYA, DEE, winner=MAYA)
    assert gm.json("bout show 1")["date"] == "2024-03-01"
    assert campaign.rankings(league.view(noon), since=noon)[0]["boxers"][0]["name"] == MAYA
    with pytest.raises(Refusal, match="not a date"), league.write(Stamp(date="2024-03-01")):
        pass


ODD = [0, 1, 2, 3.0, 7.5, True, False, None, "3", "", 2**70, -1, Decimal(3), float("nan"), b"x", (1,), "\ud800"]


def oddly(usual):
    return st.one_of(*[st.just(usual)] * 3, st.sampled_from(ODD))


def calls(write, *arguments, **options):
    made = st.tuples(st.tuples(*arguments), st.fixed_dictionaries(options))
    return made.map(lambda given: lambda draft: write(draft, *given[0], **given[1]))


BOOKINGS = st.builds(
    Booking, rounds=oddly(1), major=oddly(True), title_point=oddly(False), catchweight=oddly(True), seed=oddly(5)
)
CORNERS = st.just("Ada"), st.just("Bo")
WRITES = st.one_of(
    calls(train, st.just("Ada"), oddly("power"), bonus=oddly(True)),
    calls(campaign.weigh_in, st.just("Ada"), oddly(146)),
    calls(campaign.create_title, oddly("Belt"), st.just("welter")),
    calls(simulate_bout, *CORNERS, BOOKINGS),
    calls(record_result, *CORNERS, BOOKINGS, winner=st.just("Ada"), method=oddly("ko"), round=oddly(1)),
    calls(
        add_boxer,
        oddly("Cy"),
        oddly(145),
        oddly(15).map(lambda power: SCORES | {"power": power}),
        custom=oddly(True),
        career_points=oddly(4),
        xp=oddly(1).map(lambda xp: {"speed": xp}),
        story=oddly("20").map(lambda age: {"age": age}),
    ),
)
STAMPS = st.tuples(oddly("why"), oddly("Sam"), st.just(False), st.none() | st.dates() | st.datetimes())


@settings(max_examples=examples(120))
@given(st.lists(st.tuples(STAMPS, WRITES), min_size=3, max_size=3))
def test_whatever_commits_can_be_read_exported_imported_and_undone(tmp_path_factory, writes):
    folder = tmp_path_factory.mktemp("odd")
    with League.create(folder / "league") as league:
        with league.write() as draft:
            for name in ("Ada", "Bo"):
                add_boxer(draft, name, 145, SCORES, ["Jab:speed"])
        untouched, committed = campaign.boxer_list(league.view()), []
        for stamp, write in writes:
            with suppress(Refusal, TypeError, AttributeError, ArithmeticError):  # Python's own word on a wrong type
                with league.write(Stamp(*stamp)) as draft:
                    write(draft)
                committed.append(draft.entry)
        assert [line["entry"] for line in log(league.view())][3:] == committed
        assert campaign.audit_league(league)["errors"] == []

        export_log(league.view(), exported := io.BytesIO())
        with Log.creating(folder / "copy") as copy:
            import_log(copy, io.BytesIO(exported.getvalue()))
            assert campaign.boxer_list(League(copy).view()) == campaign.boxer_list(league.view())

        for entry in reversed(committed):
            with league.write() as draft:
                campaign.undo(draft, entry)
        assert campaign.boxer_list(league.view()) == untouched


def test_each_transcript_in_a_draft_has_its_own_date_and_note(gm, league):
    gm.json("calendar set 2024-12-01")
    with league.write() as draft:
        for day, note in (("2024-02-01", "winter"), ("2024-09-09", "autumn")):
            record_bout(draft, f"red: {MAYA}\nblue: {DEE}\ndate: {day}\nnote: {note}\nstop blue")
        train(draft, MAYA, "power")
    assert [(line["date"], line["note"]) for line in gm.json("log")[-3:]] == [
        ("2024-02-01", "winter"),
        ("2024-09-09", "autumn"),
        ("2024-12-01", None),
    ]


@pytest.mark.parametrize("stamp", [Stamp(), Stamp(dry_run=True)])
def test_a_draft_ends_with_its_block(league, stamp):
    with league.write(stamp) as draft:
        train(draft, MAYA, "power")
    for late in (lambda: train(draft, MAYA, "power"), lambda: campaign.undo(draft)):
        with pytest.raises(Refusal, match="draft has ended"):
            late()


def test_a_nested_write_is_named_and_the_outer_one_goes_on(gm, league):
    with league.write() as outer:
        train(outer, MAYA, "power")
        with pytest.raises(Refusal, match="nested"), league.write():
            pass
        train(outer, MAYA, "power")
    assert gm.sheet(MAYA)["xp"]["power"] == 2


def test_a_closed_league_and_a_borrowed_draft_are_named(league):
    with league.write() as draft, ThreadPoolExecutor() as pool, pytest.raises(Refusal, match="thread that opened it"):
        pool.submit(train, draft, MAYA, "power").result()
    league.close()
    with pytest.raises(Refusal, match="has been closed"):
        league.view()


def test_threads_that_share_a_league_store_just_what_they_acknowledge(gm, league):
    def write(number):
        with league.write(Stamp(note=str(number))) as draft:
            record_result(draft, MAYA, DEE, winner=MAYA)
        assert campaign.bout_show(league.view(), draft.bout)["note"] == str(number)
        return draft.bout

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(write, range(21))) == list(range(1, 22))
    assert gm.record(MAYA) == "21-0-0"
    assert gm.notes() == []


def spoil(report):
    for part in list(report.values() if isinstance(report, dict) else report):
        if isinstance(part, dict | list):
            spoil(part)
    report.clear()


def test_reports_are_copies(demo):
    with League.open(demo.path) as league:
        view = league.view()

        def reports():
            return [
                campaign.boxer_show(view, MAYA),
                campaign.boxer_list(view),
                campaign.bout_show(view, 1),
                campaign.rankings(view, since=date(2024, 1, 1)),
                campaign.title_history(view, "Harbour Belt"),
            ]

        first = repr(reports())
        spoil(reports())
        assert repr(reports()) == first


def test_a_lone_string_is_one_title_or_one_specialty(gm, league):
    gm.belt()
    with league.write() as draft:
        add_boxer(draft, "Ada", 145, SCORES, "Jab:speed")
        record_result(draft, "Ada", DEE, Booking(titles="Belt"), winner="Ada")
    assert gm.reigns() == [("Ada", 0, True)]
    assert gm.sheet("Ada")["scores"]["speed"] == 16
