"""Unicode is read in any of its forms. A code page is only proposed, with the option that reads it."""

import pytest

from campaign.transfer.formats.text import UnsureEncoding, decode
from tests.campaign.transfer.sheets import SHEETS, refusal, roster

TEXT = "name,gym\nSeán O’Brien,Dock\nИван Петров,山田\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_option(encoding):
    assert decode(TEXT.encode(encoding)).text == TEXT


@pytest.mark.parametrize("text", ["name\nC+AGE-\n", "name\n~{<:Ky~}\n", "# coding: latin-1\nSeán\n"])
def test_what_looks_like_another_encoding_is_still_utf8(text):
    assert decode(text.encode()).text == text


def test_one_accent_far_down_is_seen():
    with pytest.raises(UnsureEncoding):
        decode(b"Ada Quinn,145\n" * 30_000 + "Seán".encode("cp1252"))


@pytest.mark.parametrize("name", ["Hélène Lefèvre", "João Simões", "Søren Kjær", "Niccolò", "Ivy “Sugar” Marsh"])
def test_the_western_reading_is_always_among_those_proposed(name):
    with pytest.raises(UnsureEncoding) as unsure:
        decode(f"name\n{name}\n".encode("cp1252"))
    assert unsure.value.samples["cp1252"] == [name]


@pytest.mark.parametrize("options", [(), ("--guess",)])
def test_a_code_page_is_never_stored_unconfirmed(empty, options):
    content = (SHEETS / "baltic.csv").read_bytes()
    refused = refusal(empty, "boxers", content, *options)
    assert "Rūta Dow" in refused
    assert "--encoding cp1257" in refused
    assert empty.json("boxer list") == []
    roster(empty, content, "--encoding cp1257")
    assert empty.sheet("Rūta Dow")["name"] == "Rūta Dow"
