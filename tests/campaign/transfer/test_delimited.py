"""Quotes and separators in text files."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.parsing.values import tidy
from tests.campaign.transfer.books import cells, grid
from tests.campaign.transfer.sheets import refusal, roster


def test_a_nickname_keeps_its_quotes_and_an_open_quote_is_a_bad_row(empty):
    content = 'name,gym\n"Sugar" Ivy Marsh,Dock\n"Kid Tern,Pier\n'
    assert "line 3: A quotation mark opens here and is never closed" in refusal(empty, "boxers", content)
    roster(empty, content, "--skip-bad")
    assert [boxer["name"] for boxer in empty.json("boxer list")] == ['"Sugar" Ivy Marsh']


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((text, text) for text in ('Ivy "Sugar" Marsh', '"Sugar" Ivy "Kid"', '"Sugar, Sweet" Ivy', "Ivy 5'11\"")),
        ('"""Sugar"" Ivy Marsh"', '"Sugar" Ivy Marsh'),
        ('"Ivy "Sugar" Marsh"', 'Ivy "Sugar" Marsh'),
        ('""Sugar" Ivy Marsh"', '"Sugar" Ivy Marsh'),
        (' "Marsh, Ivy" ', "Marsh, Ivy"),
        ('"Ivy\n\nMarsh, the ""Kid"""', 'Ivy Marsh, the "Kid"'),
    ],
)
def test_quotes_in_a_cell(written, meant):
    assert cells(f"Name,Gym\n{written},Dock\nJo,{written}")[1:] == [[meant, "Dock"], ["Jo", meant]]


@pytest.mark.parametrize("later", ["Lou,Bay", '"Lou",Bay', '"Sugar" Lou,Bay', 'Lou,Bay 2"', 'Lou",Bay'])
@pytest.mark.parametrize("between", ["", "Jo,Dock\n"])
def test_an_open_quote_swallows_no_rows(between, later):
    rows = grid(f'Name,Gym\n"Kid Tern,Pier\n{between}{later}\n').rows
    assert [row.line for row in rows if row.fault] == [2]
    assert len(rows) == (4 if between else 3)


@given(st.lists(st.lists(st.text('ab ";', min_size=1) | st.just("a, b\nc"), min_size=2, max_size=2), max_size=4))
def test_what_the_csv_module_writes_is_read_back(rows):
    file = io.StringIO()
    csv.writer(file).writerows([["Name", "Gym"], *rows])
    tidied = [[tidy(cell) for cell in row] for row in rows]
    assert cells(file.getvalue())[1:] == [row for row in tidied if any(row)]


@pytest.mark.parametrize(
    ("content", "last"),
    [
        ("Liga, 2024, ronda 1, Madrid, final\nFecha;Rojo;Azul\n2/3/24;Ivy;Jo\n", ["2/3/24", "Ivy", "Jo"]),
        ("Marsh, Ivy;66,5\nTern, Jo;70,2\n", ["Tern, Jo", "70,2"]),
        ("Ivy\ta, b, c, d\nJo\te\n", ["Jo", "e"]),
        ("Ivy,Gold; Silver; Tin\nJo,Gold\n", ["Jo", "Gold"]),
        ("Name\nIvy; Kid\nJo; Sugar\n", ["Jo; Sugar"]),
        ("sep=|\nIvy|a;b\n", ["Ivy", "a;b"]),
    ],
)
def test_the_separator_is_found_without_a_known_header(content, last):
    assert cells(content)[-1] == last
