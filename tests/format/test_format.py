"""A league stored by any release opens whole, and the format's page covers every event."""

import json
import re
import shutil
from pathlib import Path

import attrs
import pytest

from events import values
from events.codec import TYPES
from events.schema import metadata
from tests.gm import GM, MAYA, ROOT

FIXTURES = sorted(Path(__file__).parent.glob("*.ringbook"))
PAGE = (ROOT / "docs" / "format.md").read_text("utf-8")


def cut_to(answer, promised):
    """An answer without the keys that it has gained since."""
    if isinstance(promised, dict):
        return {key: cut_to(answer[key], value) for key, value in promised.items()}
    if isinstance(promised, list):
        return [cut_to(*pair) for pair in zip(answer, promised, strict=True)]
    return pytest.approx(answer, abs=1e-9) if isinstance(promised, float) else answer


@pytest.mark.parametrize("cache", [True, False])
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_a_stored_league_gives_its_answers_and_takes_new_entries(fixture, cache):
    gm = GM(shutil.copy(fixture, "."))
    if not cache:
        gm.sql("DROP TABLE cache")
    answers = json.loads(fixture.with_suffix(".json").read_text())
    for question, promised in answers.items():
        answer = gm.json(question)
        if question == "rules":  # later releases have more of them
            answer = [next(rule for rule in answer if rule["key"] == old["key"]) for old in promised]
        if question.startswith("bout export"):  # later releases always say it
            for each in (answer, promised):
                each["transcript"] = each["transcript"].replace("league-rules: no\n", "")
        assert cut_to(answer, promised) == promised, question
    gm.json("train", MAYA, "speed")
    assert gm.json("audit --head", answers["audit"]["head"])["errors"] == []


def test_the_fixtures_hold_every_event_type():
    assert {kind for path in FIXTURES for (kind,) in GM(shutil.copy(path, ".")).sql("SELECT type FROM events")} == set(
        TYPES
    )


@pytest.mark.parametrize("name", TYPES)
def test_every_event_type_is_on_the_page_with_its_fields(name):
    (row,) = re.findall(rf"^- (?:`[\w-]+`, )?`{name}`(?:[:,].*)?$", PAGE, re.MULTILINE)
    for field in attrs.fields(TYPES[name]):
        assert (f"`{field.name}`" if field.default is attrs.NOTHING else f"[`{field.name}`]") in row


def test_every_column_and_every_field_of_a_value_is_on_the_page():
    fields = [
        field.name
        for kind in vars(values).values()
        if isinstance(kind, type) and attrs.has(kind)
        for field in attrs.fields(kind)
    ]
    columns = [column.name for table in metadata.tables.values() for column in table.columns]
    assert [name for name in fields + columns if f"`{name}`" not in PAGE] == []
