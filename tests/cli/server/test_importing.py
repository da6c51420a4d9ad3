"""An import from the desk: its questions, and what each answer does."""

import json
import re
from urllib.parse import urlencode

import pytest

from tests.cli.server.reading import terminal_talk, text_of
from tests.gm import DEE, EXAMPLES, MAYA

TYPO = f"Date,Red,Blue,Winner\n2024-01-06,Maya Tores,{DEE},Maya Tores\n2024-01-13,{MAYA},{DEE},{DEE}\n"
BAD_DATE = f"2024-13-45,{MAYA},{DEE},{DEE}\n"


def upload(server, content, **asked):
    asked = {"name": "../x.csv", "version": server.gm.page("live/league").ok["version"]} | asked
    body = content.encode() if isinstance(content, str) else content
    return server.gm.request("POST", f"/gm/upload?{urlencode({'asked': json.dumps(asked)})}", body).ok


def press(server, content, reply):
    """Press a reply's first button."""
    return upload(server, content, **json.loads(re.search("data-values='(.*?)'", reply["part"])[1]))


@pytest.mark.parametrize(
    ("answer", "record", "boxers"), [(f"is {MAYA}", "1-1-0", 4), ("new", "0-1-0", 5), ("skip", "0-1-0", 4)]
)
def test_an_unknown_name_is_a_boxer_of_the_league_a_new_one_or_skipped(server, played, answer, record, boxers):
    asked = upload(server, TYPO)["part"]
    assert re.findall("<option[^>]*>(.*?)<", asked)[1:4] == [f"This is {MAYA}", "A new boxer", "Skip its rows"]
    preview = upload(server, TYPO, names=[{"name": "Maya Tores", "answer": answer}])
    assert played.json("bout list") == []
    assert press(server, TYPO, preview)["written"]
    assert (played.record(MAYA), len(played.json("boxer list"))) == (record, boxers)


@pytest.mark.parametrize("option", ["skip_bad", "create_boxers"])
def test_no_other_answer_settles_a_likely_typo(server, option):
    assert "Confirm" not in upload(server, TYPO, reading={option: True})["part"]


def test_a_bad_row_is_listed_beside_the_names_with_a_way_to_skip_it(server, played):
    content, names = TYPO + BAD_DATE, [{"name": "Maya Tores", "answer": f"is {MAYA}"}]
    for reply in (upload(server, content), upload(server, content, names=names)):
        assert re.search("line 4: .*Skip the bad rows.*The first rows", text_of(reply["part"]))
    press(server, content, upload(server, content, names=names, reading={"skip_bad": True}))
    assert len(played.json("bout list")) == 2


def test_a_rosters_likely_typo_is_asked_about_too(server, played):
    content = "Name,Weight\nMaya Tores,145\nZed,150\n"
    assert f"This is {MAYA}" in upload(server, content)["part"]
    press(server, content, upload(server, content, names=[{"name": "Maya Tores", "answer": "skip"}]))
    assert len(played.json("boxer list")) == 5


def test_each_column_has_a_list_that_keeps_what_was_chosen(server, played):
    content = f"Xa,Xb,Xc,Xd\n2024-01-06,{MAYA},{DEE},{DEE}\n"
    assert upload(server, content)["part"].count('name="reading.mapping[]"') == 4
    twice = upload(server, content, what="bouts", reading={"mapping": ["Xa=round", "Xb=round"]})["part"]
    assert re.findall('value="(X.=round)" selected', twice) == ["Xa=round", "Xb=round"]
    mapping = ["Xa=date", "Xb=red", "Xc=blue", "Xd=winner"]
    press(server, content, upload(server, content, what="bouts", reading={"mapping": mapping}))
    assert played.record(DEE) == "1-0-0"


@pytest.mark.slow
def test_no_example_file_gets_a_question_in_a_terminals_words(server):
    for path in sorted((EXAMPLES / "spreadsheets").iterdir()):
        for holds in ("boxers", "bouts"):
            assert terminal_talk(upload(server, path.read_bytes(), what=holds)["part"]) == [], path.name


def test_a_file_that_is_too_large_is_refused_unread(server):
    assert server.gm.request("POST", "/gm/upload", b"", {"Content-Length": str(11 << 20)}).status == 413
