"""A date is a day, a month and a year, or it is refused."""

from datetime import date, time

import pytest

from campaign.parsing.dates import is_ambiguous, orders_shown, read_date, read_time, time_in
from events.refusal import Refusal
from tests.campaign.transfer.sheets import saved
from tests.gm import EXAMPLES


@pytest.mark.parametrize(
    "text",
    [
        *("2 Sept 2024", "Sept. 2, 2024", "the 2nd of September, 2024", "September the 2nd 2024", "2. September 2024"),
        *("2024 Sep 2", "2024-Sep-02", "2024, September 2nd", "2024SEP02", "2024 2 Sep", "on 2 September 2024."),
        *("2 Sep '24", "Sep 2, ’24", "2 Sep 24", "Sep 2, 24", "Sep-02-24", "02/Sep/24", "02SEP24", "2/9-24"),
        *("Sep 2/24", "2 Sep-24", "2024-09-02 12:00 noon", "2 Sep 2024 8pm Eastern Standard Time"),
        *("Mon Sep  2 20:00:00 2024", "Mon Sep 2 20:00:00 UTC 2024", "Mon, 02 Sep 2024 20:00:00 +0100 (BST)"),
        *("Mon Sep 02 2024 20:00:00 GMT+0200 (Central European Summer Time)", "02/Sep/2024:20:00:00 -0500"),
        *("September 2, 2024 at 8:00 p.m. ET", "8pm, 2 Sep 2024", "20:00 SEPT 2 2024", "2 Sep 2024 - 20h30"),
        *("2024-09-02T23:59:59.999Z", "2024-09-02 19:00-21:00", "2.9.2024, 20:00 Uhr", "Monday - 2 September 2024"),
    ],
)
def test_spellings_of_one_day(text):
    assert read_date(text, day_first=True) == date(2024, 9, 2)


@pytest.mark.parametrize(
    "text",
    [
        *("14–15 June 1926", "March 2-3, 2024", "March 12-13", "March 12/13", "12-13 March", "2 & 3 March 2024"),
        *("2 March - 3 March 2024", "Sat-Sun 2 March 2024", "10-11/06", "2 March 2024-25", "2 March 2024 -"),
        *("2024-03-02 19:00 - 2024-03-03 01:00", "2024-03-02/03", "2 March 2024 2025", "2 3 March 2024"),
        *("32-Mar-24", "0 March 2024", "30 Feb 2024", "29 February 1900", "31/04/2024", "00/03/2024", "2024-13-01"),
        *("2 March 202", "2 March 20245", "2 March 2", "2/3/202", "202-03-02", "March 2024", "2 March", "2 Mar 20:00"),
        *("2 Marchx 2024", "2 March 2024 x", "2024-03-02 19:00 or later", "2024-03-02 25:00", "2024-03-02 sunk"),
        *("2024-03-02 13:00 am", "19:00", ""),
    ],
)
def test_what_is_not_one_whole_date_is_refused(text):
    with pytest.raises(Refusal) as refused:
        read_date(text)
    assert refused.value.cause == f'"{text}" is not a date.'


def test_only_a_real_date_shows_the_order_of_day_and_month():
    texts = ["31/02/2024", "02/03/2024", "14 March 2024", "2024-03-14", "03/14/2024 8pm", "03/15/2024"]
    assert orders_shown(texts) == {False: "03/14/2024 8pm"}
    assert [text for text in [*texts, "03/03/2024"] if is_ambiguous(text)] == ["02/03/2024"]


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        *(("19:00", time(19)), ("7:30 pm", time(19, 30)), ("8PM", time(20)), ("19:00:05", time(19, 0, 5))),
        *(("12 a.m.", time(0)), ("12:15pm", time(12, 15)), ("7.30pm", time(19, 30)), ("19h30", time(19, 30))),
        *(("9:05 CET", time(9, 5)), ("24:00", time(23, 59, 59))),
        *((text, None) for text in ("", "8", "7.30", "25:00", "19:60", "3:1", "8 (12), 1:29", "19:00 Ivy")),
    ],
)
def test_a_time_of_day_alone_or_after_a_date(text, clock):
    assert read_time(text) == clock
    assert time_in(f"02/03/2024 {text}") == clock


def test_a_time_alone_and_a_time_with_a_date_are_told_apart():
    assert read_time("2024-03-02 19:00") is None
    assert time_in("19:00") is None
    assert time_in("2024-03-02T19:00:00+01:00") == time(19)


def test_an_option_and_a_transcript_refuse_a_range(gm):
    bout = EXAMPLES / "bouts" / "decision.bout"
    assert '"March 2-3, 2024" is not a date' in gm.refused("bout record", bout, '--date "March 2-3, 2024"')
    lines = [line for line in bout.read_text("utf-8").splitlines() if not line.startswith("date")]
    dated = saved("\n".join(["date: 32-Mar-24", *lines]), "dated.bout")
    assert '"32-Mar-24" is not a date' in gm.refused("bout record", dated)
