"""Users' text stays text in a chat."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaign.reports.chat import chat_text
from tests.gm import DEE, MAYA, YUKI


@pytest.mark.parametrize(
    ("typed", "pasted"),
    [
        ("*Sugar* Al", "∗Sugar∗ Al"),
        ("||Bo||", "¦¦Bo¦¦"),
        ("_Cy_ ~~Di~~ `Ed`", "ˍCyˍ ∼∼Di∼∼ ˋEdˋ"),
        ("[Flo](https://example.org)", "⟦Flo⟧(https∶//example.org)"),
        ("@everyone <@123> #general", "(at)everyone ‹(at)123› ♯general"),
        ("> Gus\n- Hal\n+ Ida\n2. Jo", "› Gus\n– Hal\n˖ Ida\n2․ Jo"),
        ("Kit :boxing_glove: /leave", "Kit ∶boxingˍglove: ∕leave"),
        ("Lou &lt; \\", "Lou ＆lt; ⧵"),
    ],
)
def test_markup_is_replaced_by_what_looks_like_it(typed, pasted):
    assert chat_text(typed) == pasted


def test_ordinary_text_is_left_alone():
    text = "Bout 3: Seán O'Rourke-Smith v R&B (2030-01-05, 20:30:00), 10-9, +2, and/or 東京."
    assert chat_text(text) == text


@given(st.lists(st.sampled_from([*"*_~`|[]()<>#-+&;:!\\. a1", "amp", "**", "1. "])).map("".join))
def test_markdown_finds_nothing_but_text(typed):
    pasted = chat_text(typed).strip()
    blocks = MarkdownIt().enable("strikethrough").parse(pasted)
    assert [(part.type, part.content) for block in blocks for part in block.children or ()] == [
        ("text", pasted)
    ] * bool(pasted)


def test_a_recap_has_no_markdown_in_its_names(gm):
    gm.json("boxer rename", MAYA, "*Sugar* Al")
    gm.json("boxer rename", DEE, "||Bo||")
    gm.belt("_Belt_")
    gm.json("bout sim", "*Sugar* Al", "||Bo||", "--seed 1 --title _Belt_")
    text = gm.json("bout recap 1")["text"]
    assert text.startswith("Bout 1: ∗Sugar∗ Al v ¦¦Bo¦¦, for ˍBeltˍ")
    assert not re.search("[*|_]", text)


def test_a_recap_of_an_earlier_moment_hides_what_the_league_hides_now(gm):
    entry = gm.json("bout sim", MAYA, YUKI, "--seed 1")["entry"]
    shown = gm.json("bout recap 1")
    gm.json("publish site --hide sheets")
    assert gm.json("bout recap 1 --as-known", entry) == gm.json("bout recap 1") != shown
